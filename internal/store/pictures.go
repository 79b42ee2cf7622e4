package store

import (
	"context"
	"errors"
)

// Pictures keeps pictures for as long as something that is stored names them. picture_uses.go notes what does.
type Pictures interface {
	PictureReader
	// AddPicture leaves any picture with the same ID as it is.
	AddPicture(picture Picture) error
	// RenewPicture reports whether a picture exists. If nothing uses it, it counts as unused only from now.
	RenewPicture(ctx context.Context, id string, now int64) (bool, error)
	// PictureBytes adds up the pictures that a table or a library uses or has uploaded, or with a Seat only those that
	// the seat uploaded.
	PictureBytes(ctx context.Context, of Uploader) (int64, error)
	// KeepServerPictures keeps those that the server's own packs use, in place of any that were kept so before.
	KeepServerPictures(ctx context.Context, ids []string) error
	// DeleteUnusedPictures notes which pictures are unused now, and deletes those that have been so since a cutoff.
	DeleteUnusedPictures(now, cutoff int64) error
	// DiscardPictures deletes at once those of some pictures that nothing uses.
	DiscardPictures(ids []string) error
}

// PictureReader is the part of Pictures that an export needs.
type PictureReader interface {
	// PictureFile gives one size of a picture, or else ErrNotFound.
	PictureFile(ctx context.Context, id string, size PictureSize) ([]byte, error)
}

// PictureSize picks one of a picture's files.
type PictureSize int

const (
	LargePicture PictureSize = iota
	SmallPicture
)

// Picture is a new picture. It has no Small if Large is small enough.
type Picture struct {
	ID string
	Uploader
	At           int64
	Large, Small []byte
}

// Uploader says whose quota a picture counts towards before anything uses it.
type Uploader struct {
	// Holder is a table's ID, or the hash of an owner's key. Seat may name who at that table.
	Holder, Seat string
}

func (d *database) AddPicture(p Picture) error {
	var small any
	if p.Small != nil {
		small = p.Small
	}
	j := &job{}
	j.add(`INSERT INTO pictures (id, bytes, unused_since) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`,
		p.ID, len(p.Large)+len(p.Small), p.At)
	j.add(`INSERT INTO picture_files (id, small, large) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, p.ID, small, p.Large)
	j.add(insertUse, p.Holder, useUpload, p.Seat, p.ID)
	return d.run(j)
}

func (r reader) PictureFile(ctx context.Context, id string, size PictureSize) (file []byte, err error) {
	column := `large`
	if size == SmallPicture {
		column = `coalesce(small, large)`
	}
	err = r.row(ctx, []any{&file}, `SELECT `+column+` FROM picture_files WHERE id = $1`, id)
	return file, err
}

func (d *database) RenewPicture(ctx context.Context, id string, now int64) (bool, error) {
	found, err := d.exec(ctx, `UPDATE pictures SET unused_since = $2 WHERE id = $1`, id, now)
	return found > 0, err
}

// pictureBytes is SQL for the size of the pictures whose uses meet a condition.
func pictureBytes(condition string) string {
	return `(SELECT CAST(coalesce(sum(pictures.bytes), 0) AS BIGINT) FROM pictures
		WHERE id IN (SELECT picture FROM picture_uses WHERE ` + condition + `))`
}

func (r reader) PictureBytes(ctx context.Context, of Uploader) (bytes int64, err error) {
	condition, args := `holder = $1`, []any{of.Holder}
	if of.Seat != "" {
		condition += ` AND kind = $2 AND part = $3`
		args = append(args, useUpload, of.Seat)
	}
	err = r.row(ctx, []any{&bytes}, `SELECT `+pictureBytes(condition), args...)
	return bytes, err
}

// pictureIsUsed is a condition on a row of pictures.
const pictureIsUsed = `EXISTS (SELECT 1 FROM picture_uses WHERE picture = pictures.id AND kind <> '` + useUpload + `')`

func (d *database) DeleteUnusedPictures(now, cutoff int64) error {
	// Each is a transaction of its own, so that on PostgreSQL none holds a lock while it waits for a step's.
	statements := []statement{
		{query: `DELETE FROM picture_uses WHERE kind = '` + useRoom + `'
			AND NOT EXISTS (SELECT 1 FROM tables WHERE id = holder AND ` + d.roomNamesPicture + `)`},
		{query: `UPDATE pictures SET unused_since = NULL WHERE unused_since IS NOT NULL AND ` + pictureIsUsed},
		{`UPDATE pictures SET unused_since = $1 WHERE unused_since IS NULL AND NOT ` + pictureIsUsed, []any{now}},
	}
	var errs []error
	for _, s := range statements {
		errs = append(errs, d.run(&job{statements: []statement{s}}))
	}
	if err := errors.Join(errs...); err != nil {
		return err
	}
	return d.deletePictures(`unused_since <= $1`, cutoff)
}

func (d *database) DiscardPictures(ids []string) error {
	return d.deletePictures(`id `+d.inList, jsonList(ids))
}

// deletePictures deletes the unused pictures that meet a condition.
func (d *database) deletePictures(condition string, arg any) error {
	j := &job{}
	j.add(`DELETE FROM pictures WHERE `+condition+` AND NOT `+pictureIsUsed, arg)
	j.add(`DELETE FROM picture_files WHERE NOT EXISTS (SELECT 1 FROM pictures WHERE pictures.id = picture_files.id)`)
	j.add(`DELETE FROM picture_uses WHERE kind = $1 AND NOT EXISTS (SELECT 1 FROM pictures WHERE id = picture)`, useUpload)
	return d.run(j)
}
