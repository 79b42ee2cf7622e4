package picture

import (
	"context"
	"errors"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/picture/pictureid"
	"github.com/deckhand-rpg/deckhand/internal/store"
)

// KeptUnused is how long a picture is kept once nothing uses it.
const KeptUnused = 24 * time.Hour

// ErrMissing is the same for a picture that has gone and for one that never was.
var ErrMissing = fault.New(fault.Missing, "There is no such picture.")

// Gallery is the pictures in a store.
type Gallery struct {
	Store store.Pictures
	Now   func() time.Time
	// CheckRoom gives a fault if the server is too full to store more.
	CheckRoom func(context.Context) error
}

// An Uploader is whoever adds a picture.
type Uploader struct {
	store.Uploader
	// CheckRoom gives a fault if they may not store so many more bytes.
	CheckRoom func(ctx context.Context, bytes int64) error
}

// Add converts a file, and stores it under a new ID.
func (g Gallery) Add(ctx context.Context, by Uploader, file []byte) (string, error) {
	id := pictureid.New()
	if err := g.add(ctx, by, id, file); err != nil {
		return "", err
	}
	return id, nil
}

// Restore is Add for a picture that comes with its ID, from an export. If the server has that picture it is left as it
// is, since an ID must always give the same one.
func (g Gallery) Restore(ctx context.Context, by Uploader, id string, file []byte) (added bool, _ error) {
	exists, err := g.Store.RenewPicture(ctx, id, g.Now().UnixMilli())
	if exists || err != nil {
		return false, err
	}
	err = g.add(ctx, by, id, file)
	return err == nil, err
}

func (g Gallery) add(ctx context.Context, by Uploader, id string, file []byte) error {
	if err := g.checkRoom(ctx, by, 0); err != nil {
		return err
	}
	sizes, err := Convert(ctx, file)
	if err != nil {
		return err
	}
	if err := g.checkRoom(ctx, by, len(sizes.Large)+len(sizes.Small)); err != nil {
		return err
	}
	return g.Store.AddPicture(store.Picture{
		ID: id, Uploader: by.Uploader, At: g.Now().UnixMilli(), Large: sizes.Large, Small: sizes.Small,
	})
}

func (g Gallery) checkRoom(ctx context.Context, by Uploader, bytes int) error {
	if err := g.CheckRoom(ctx); err != nil {
		return err
	}
	return by.CheckRoom(ctx, int64(bytes))
}

// File gives one size of a picture, or else ErrMissing.
func (g Gallery) File(ctx context.Context, id string, size store.PictureSize) ([]byte, error) {
	if !pictureid.Valid(id) {
		return nil, ErrMissing
	}
	file, err := g.Store.PictureFile(ctx, id, size)
	if errors.Is(err, store.ErrNotFound) {
		return nil, ErrMissing
	}
	return file, err
}

// CheckName refuses what cannot be the value of a field "picture". None at all is fine.
func CheckName(name string) error {
	if name != "" && !pictureid.ValidName(name) {
		return fault.Refuse("%.40q is not a picture. Upload one, and give the id that it gets.", name)
	}
	return nil
}

// DeleteUnused deletes the pictures that nothing has used for KeptUnused. Several nodes may call it at once.
func (g Gallery) DeleteUnused() error {
	now := g.Now()
	return g.Store.DeleteUnusedPictures(now.UnixMilli(), now.Add(-KeptUnused).UnixMilli())
}
