package store

import "context"

func (r reader) Page(ctx context.Context, table string, id int) (Page, error) {
	page := Page{ID: id}
	err := r.row(ctx, []any{&page.Body}, `SELECT body FROM pages WHERE table_id = $1 AND id = $2`, table, id)
	return page, err
}
