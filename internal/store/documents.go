package store

import (
	"context"
	"database/sql"
)

// Documents visits every document that a table's states have ever used, in no useful order.
func (r reader) Documents(ctx context.Context, table string, visit func(body []byte)) error {
	_, err := collect(ctx, r, func(rows *sql.Rows, _ *struct{}) error {
		var body []byte
		err := rows.Scan(&body)
		if err == nil {
			visit(body)
		}
		return err
	}, `SELECT body FROM content WHERE table_id = $1 ORDER BY id`, table)
	return err
}
