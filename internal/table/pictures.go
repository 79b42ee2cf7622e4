package table

import (
	"context"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/picture"
	"github.com/deckhand-rpg/deckhand/internal/secrets"
	"github.com/deckhand-rpg/deckhand/internal/store"
)

const (
	// MaxPlayerPictureBytes limits what one player has uploaded, so that nobody but the host can fill a table.
	MaxPlayerPictureBytes = 10 << 20
	// newcomers stands for a seat in the uploads of all who are still choosing a hero.
	newcomers = "invite"

	deletePicturesEvery = 30 * time.Minute
)

// Pictures gives the pictures of all tables and libraries.
func (h *Hub) Pictures() picture.Gallery { return h.library.Pictures() }

// SeatUploader lets the host add pictures to a table, and anyone else who plays a character there.
func (h *Hub) SeatUploader(ctx context.Context, id, secret string) (uploader picture.Uploader, _ error) {
	err := h.withTable(ctx, id, func(t *table) error {
		st := t.room.openedBy(secrets.Hash(secret))
		switch {
		case st == nil:
			return fault.New(fault.Denied, "That secret opens no seat at this table.")
		case st == t.room.host():
			uploader = h.tableUploader(id)
		case len(t.room.runs(st)) > 0:
			uploader = h.playerUploader(id, st.ID)
		default:
			return fault.New(fault.Denied, "Only the host and the players can add pictures to a table.")
		}
		return nil
	})
	return uploader, err
}

// InviteUploader lets someone who is joining a table add their hero's portrait.
func (h *Hub) InviteUploader(ctx context.Context, id, invite string) (picture.Uploader, error) {
	err := h.withTable(ctx, id, func(t *table) error {
		if err := t.room.checkInvite(invite); err != nil {
			return err
		}
		if t.room.Settings.Closed {
			return fault.New(fault.Denied, "This table is closed to new players.")
		}
		return nil
	})
	return h.playerUploader(id, newcomers), err
}

// tableUploader keeps the last tenth of a table's storage for play.
func (h *Hub) tableUploader(id string) picture.Uploader {
	checkRoom := func(ctx context.Context, bytes int64) error {
		quota := h.cfg.Quota.TableBytes
		heads, err := h.cfg.Store.Heads(ctx, id)
		if quota > 0 && heads[id].Bytes+bytes > quota-quota/10 {
			return fault.Refuse(
				"This table has no room for that picture in the %s that this server allows it. A picture goes a day after nothing uses it, and whoever runs the server can raise --max-table-storage.",
				humanize.Bytes(uint64(quota)))
		}
		return err
	}
	return picture.Uploader{Uploader: store.Uploader{Holder: id}, CheckRoom: checkRoom}
}

func (h *Hub) playerUploader(id, seatID string) picture.Uploader {
	player := store.Uploader{Holder: id, Seat: seatID}
	checkRoom := func(ctx context.Context, bytes int64) error {
		used, err := h.cfg.Store.PictureBytes(ctx, player)
		if err != nil {
			return err
		}
		if used+bytes > MaxPlayerPictureBytes {
			return fault.Refuse("A player can add %d MB of pictures to a table. Ask the host to add this one.",
				MaxPlayerPictureBytes>>20)
		}
		return h.tableUploader(id).CheckRoom(ctx, bytes)
	}
	return picture.Uploader{Uploader: player, CheckRoom: checkRoom}
}

// AddPicture stores a file as a picture, and gives its ID.
func (h *Hub) AddPicture(ctx context.Context, by picture.Uploader, file []byte) (string, error) {
	id, err := h.Pictures().Add(ctx, by, file)
	return id, h.logError("", err)
}

func (h *Hub) deleteUnusedPictures(context.Context) {
	_ = h.logError("", h.Pictures().DeleteUnused()) // It is tried again at the next interval.
}
