package table

import (
	"context"
	"errors"

	"github.com/deckhand-rpg/deckhand/internal/picture"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/tablefile"
)

// writePictures adds the pictures that the rest of a table's file names.
func (x *exporter) writePictures(ctx context.Context) error {
	for _, id := range x.to.NamedPictures() {
		file, err := x.from.PictureFile(ctx, id, store.LargePicture)
		if errors.Is(err, store.ErrNotFound) {
			continue
		}
		if err == nil {
			err = x.to.WritePicture(&tablefile.Picture{ID: id, File: file})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// restorePicture decodes a file's picture and encodes it afresh, as if it had been uploaded.
func (im *importer) restorePicture(ctx context.Context, from *tablefile.Picture) error {
	table := store.Uploader{Holder: im.pass.Table}
	checkRoom := func(ctx context.Context, bytes int64) error {
		used, err := im.hub.cfg.Store.PictureBytes(ctx, table)
		if err != nil {
			return err
		}
		return im.hub.cfg.Quota.checkImportedBytes(used + bytes)
	}
	uploader := picture.Uploader{Uploader: table, CheckRoom: checkRoom}
	added, err := im.hub.Pictures().Restore(ctx, uploader, from.ID, from.File)
	if added {
		im.addedPictures = append(im.addedPictures, from.ID)
	}
	return err
}

// discardPictures deletes those that an import had stored before it failed.
func (im *importer) discardPictures() {
	if im.addedPictures != nil {
		_ = im.hub.logError(im.pass.Table, im.hub.cfg.Store.DiscardPictures(im.addedPictures)) // They go in a day anyway.
	}
}
