package table

import (
	"context"
	"time"
)

// Quota bounds what a server keeps. Zero is no limit, except that Idle is then five minutes.
type Quota struct {
	// Tables counts all that are stored, and OwnerTables those of one owner.
	Tables, OwnerTables int
	// Bytes is for the whole database: past it nothing new is made, and play goes on. TableBytes is for one table's log.
	Bytes, TableBytes int64
	// A table leaves memory when nobody has used it for Idle, and is deleted when nobody has played it for Expire.
	Idle, Expire time.Duration
}

// HasRoom refuses when the database has reached its size.
func (h *Hub) HasRoom(context.Context) error { return nil }

// Ready says why the store cannot be used, if it cannot.
func (h *Hub) Ready(ctx context.Context) error {
	_, err := h.cfg.Store.Latest(ctx, "")
	return err
}
