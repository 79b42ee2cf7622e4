package table

import "github.com/deckhand-rpg/deckhand/internal/engine"

// In a duel the host may be a player, so the host's role gives no way to the other player's cards or seat.

func (r *room) isDuel() bool { return r.NoGM && !r.Solo }

// checkExport refuses the owner's export of a duel that is being fought, since the file holds both hands.
func (s *step) checkExport() error {
	if s.room.isDuel() && s.game.View(engine.Viewer{}).Round > 0 {
		return refuse("A duel can be exported once it is over, because the file would show both hands.")
	}
	return nil
}
