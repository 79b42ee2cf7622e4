package library

import (
	"context"

	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/picture"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// MaxPictureBytes limits the pictures that one owner's library uses or has uploaded.
const MaxPictureBytes = 200 << 20

// Pictures gives the server's pictures, which libraries and tables share.
func (l *Library) Pictures() picture.Gallery {
	return picture.Gallery{Store: l.cfg.Store, Now: l.cfg.Now, CheckRoom: l.cfg.CheckRoom}
}

// Uploader lets an owner add pictures, for packs and adventures that are at no table yet.
func (l *Library) Uploader(ctx context.Context, key string) (picture.Uploader, error) {
	owner, err := l.checkedOwner(ctx, key)
	if err != nil {
		return picture.Uploader{}, err
	}
	library := store.Uploader{Holder: owner}
	checkRoom := func(ctx context.Context, bytes int64) error {
		used, err := l.cfg.Store.PictureBytes(ctx, library)
		if used+bytes > MaxPictureBytes {
			return fault.Refuse("Your library has the %d MB of pictures that it can hold. One goes a day after nothing uses it.",
				MaxPictureBytes>>20)
		}
		return err
	}
	return picture.Uploader{Uploader: library, CheckRoom: checkRoom}, nil
}

// unzip gives an upload with its YAML in place of any zip that held it.
func unzip(upload *wire.PackFile) (*wire.PackFile, *picture.Archive, error) {
	archive, err := picture.Unzip(upload.Name, upload.File)
	if err != nil {
		return nil, nil, err
	}
	text := *upload
	text.Name = archive.Name
	text.File = archive.Text
	return &text, archive, nil
}

// Load saves a YAML file, or a zip of one with its pictures, in place of anything with the same key.
func (l *Library) Load(ctx context.Context, upload *wire.PackFile) (listing wire.LibraryPack, _ error) {
	text, archive, err := unzip(upload)
	if err != nil {
		return listing, err
	}
	uploader, err := l.Uploader(ctx, upload.Owner)
	if err != nil {
		return listing, err
	}
	err = l.Pictures().Unpack(ctx, uploader, archive, func() (err error) {
		listing, err = l.loadText(ctx, text)
		return err
	})
	return listing, err
}
