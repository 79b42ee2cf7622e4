package store

import "context"

func (r reader) PackByLink(ctx context.Context, link string) (Pack, error) {
	p := Pack{Link: link}
	err := r.row(ctx, []any{&p.Owner, &p.ID, &p.Revision, &p.Saved, &p.About, &p.Body},
		`SELECT owner, id, revision, saved, about, body FROM packs WHERE link = $1 AND link <> ''`, link)
	p.Size = int64(len(p.Body))
	return p, err
}

func (d *database) SetPackLink(ctx context.Context, owner, id, link string) (string, error) {
	ctx, cancel := d.withTimeout(ctx)
	defer cancel()
	var now string
	err := reader{d.dialect, d.write}.row(ctx, []any{&now},
		`UPDATE packs SET link = CASE WHEN link = '' OR $3 = '' THEN $3 ELSE link END
		WHERE owner = $1 AND id = $2 RETURNING link`, owner, id, link)
	return now, err
}
