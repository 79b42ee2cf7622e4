package suits

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// Changing row, under the option range: S41. Package power says who can reach whom.

// reachesFar is whether a character's plain attacks reach any row.
func (c *Character) reachesFar() bool {
	return c.profile().Class.ReachesFar() || c.training(content.Ranged) != card.NoSuit
}

func (s *State) checkRow(c *Character, _ *engine.Command) *engine.Refusal {
	if !s.Settings.Rows {
		return engine.Refuse("S41", "This table has no rows: the option range is off.")
	}
	return s.checkAction(c)
}

func (s *State) doRow(c *Character, _ *engine.Command, env *engine.Env) {
	s.spendAction(c)
	c.Back = !c.Back
	if env.Logging() {
		env.Log(c.event(engine.Say("%v goes to the %v row", c.strong(), power.RowName(c.Back)), nil, "S41"))
	}
}
