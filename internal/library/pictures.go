package library

import (
	"context"

	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/picture"
	"github.com/deckhand-rpg/deckhand/internal/secrets"
	"github.com/deckhand-rpg/deckhand/internal/store"
)

// MaxPictureBytes limits the pictures that one owner's library uses or has uploaded.
const MaxPictureBytes = 200 << 20

// Pictures gives the server's pictures, which libraries and tables share.
func (l *Library) Pictures() picture.Gallery {
	return picture.Gallery{Store: l.cfg.Store, Now: l.cfg.Now, CheckRoom: l.cfg.CheckRoom}
}

// Uploader lets an owner add pictures, for packs and adventures that are at no table yet.
func (l *Library) Uploader(owner string) (picture.Uploader, error) {
	library := store.Uploader{Holder: secrets.Hash(owner)}
	checkRoom := func(ctx context.Context, bytes int64) error {
		used, err := l.cfg.Store.PictureBytes(ctx, library)
		if used+bytes > MaxPictureBytes {
			return fault.Refuse("Your library has the %d MB of pictures that it can hold. One goes a day after nothing uses it.",
				MaxPictureBytes>>20)
		}
		return err
	}
	return picture.Uploader{Uploader: library, CheckRoom: checkRoom}, secrets.Check("owner key", owner)
}

// withPictures stores the pictures that came in a zip, and calls save. If that fails, none of them is kept.
func (l *Library) withPictures(ctx context.Context, owner string, archive *picture.Archive, save func() error) error {
	uploader, err := l.Uploader(owner)
	if err != nil {
		return err
	}
	return l.cfg.Report(l.Pictures().Unpack(ctx, uploader, archive, save))
}
