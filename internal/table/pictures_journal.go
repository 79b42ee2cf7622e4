package table

import (
	"context"

	"github.com/deckhand-rpg/deckhand/internal/journal"
	"github.com/deckhand-rpg/deckhand/internal/picture/pictureid"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// illustrations lists the heroes' own portraits, and the pictures of the handouts that have been shared with the seat.
func (q *seatQuery) illustrations(ctx context.Context) ([]journal.Illustration, error) {
	var all []journal.Illustration
	add := func(title, picture string) {
		if pictureid.Valid(picture) {
			all = append(all, journal.Illustration{Title: title, Picture: picture})
		}
	}
	for _, hero := range q.room.heroes() {
		add(hero.Name, pictureid.OfFace(hero.Face))
	}
	var listed wire.Reply
	err := q.listPages(ctx, &wire.Ask{}, &listed)
	for _, p := range listed.Pages {
		if p.Kind == wire.PageHandout && p.Shared {
			add(p.Title, p.Picture)
		}
	}
	return all, err
}
