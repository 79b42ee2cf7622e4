package store

import (
	"context"
	"database/sql"
)

// tableParts lists the SQL tables that hold a game table's rows, apart from heads and tables.
var tableParts = []string{"steps", "topics", "states", "content", "pages", "last_looks", "notices"}

func (d *database) Delete(table string) error {
	j := &job{}
	// Deleting the head first waits for any step that is being written, and makes later ones fail.
	j.add(`DELETE FROM heads WHERE table_id = $1`, sanitize(table))
	for _, part := range tableParts {
		j.add(`DELETE FROM `+part+` WHERE table_id = $1`, sanitize(table))
	}
	j.add(`DELETE FROM picture_uses WHERE holder = $1`, sanitize(table))
	j.add(`DELETE FROM tables WHERE id = $1`, sanitize(table))
	return d.run(j)
}

func (d *database) Usage(ctx context.Context, owner string) (u Usage, err error) {
	err = d.row(ctx, []any{&u.Tables, &u.Owned, &u.Bytes}, `SELECT (SELECT count(*) FROM tables),
		(SELECT count(*) FROM tables WHERE owner = $1),
		CAST((SELECT coalesce(sum(bytes), 0) FROM heads) + (SELECT coalesce(sum(length(body)), 0) FROM packs)
		+ (SELECT coalesce(sum(bytes), 0) FROM pack_changes)
		+ (SELECT coalesce(sum(bytes), 0) FROM pictures) AS BIGINT)`, owner)
	return u, err
}

func (d *database) Abandoned(ctx context.Context, before int64) ([]string, error) {
	return collect(ctx, d.reader, func(rows *sql.Rows, id *string) error { return rows.Scan(id) },
		`SELECT id FROM tables JOIN heads ON table_id = id WHERE played < $1`, before)
}

func (d *database) Setting(ctx context.Context, name, initial string) (value string, err error) {
	stored, err := d.exec(ctx, `INSERT INTO settings (name, value) VALUES ($1, $2) ON CONFLICT DO NOTHING`, name, initial)
	if err != nil {
		return "", err
	}
	if stored > 0 {
		return sanitize(initial), nil
	}
	err = d.row(ctx, []any{&value}, `SELECT value FROM settings WHERE name = $1`, name)
	return value, err
}

// SetSetting writes nothing if the value is unchanged, so that a server can start on a full disk.
func (d *database) SetSetting(ctx context.Context, name, value string) error {
	_, err := d.exec(ctx, `INSERT INTO settings (name, value) VALUES ($1, $2)
		ON CONFLICT (name) DO UPDATE SET value = excluded.value WHERE settings.value <> excluded.value`, name, value)
	return err
}
