package table

import (
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/picture"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// showPicture puts a picture on every screen, perhaps with a spot marked on it, or with none puts it away.
func (s *step) showPicture(_ *seat, ask *wire.Ask) error {
	asked := ask.Show
	if asked == nil || asked.Picture == "" {
		s.room.Shown = nil
		return nil
	}
	if err := picture.CheckName(asked.Picture); err != nil {
		return err
	}
	spot := asked.Spot
	if spot != nil && (min(spot.X, spot.Y) < 0 || max(spot.X, spot.Y) > 1) {
		return fault.Refuse("A spot’s x and y are from 0 to 1.")
	}
	shown := &wire.Shown{Picture: asked.Picture, Spot: spot, At: s.now}
	if previous := s.room.Shown; previous != nil {
		shown.At = max(s.now, previous.At+1)
	}
	s.room.Shown = shown
	return nil
}
