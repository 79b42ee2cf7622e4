package table

import (
	"context"

	"github.com/deckhand-rpg/deckhand/internal/fault"
)

var errNotOwner = fault.New(fault.Denied, "That key does not own this table.")

// checkOwner refuses a key that is not one of a table's owner's.
func (h *Hub) checkOwner(ctx context.Context, key, tableOwner string) error {
	owner, err := h.library.Owner(ctx, key)
	if err == nil && owner != tableOwner {
		return errNotOwner
	}
	return err
}
