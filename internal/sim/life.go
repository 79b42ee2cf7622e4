package sim

import "github.com/deckhand-rpg/deckhand/internal/engine"

// FoeLife is the damage that would put every foe out, as a fight begins.
func (a *Arena) FoeLife() int {
	var now engine.FightStatus
	a.start.ReadFightStatus(&now)
	return now.Life[engine.Foes]
}
