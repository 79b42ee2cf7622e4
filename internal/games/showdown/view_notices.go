// This file tells a hero who cannot play as usual why not, and what can be done about it.

package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// notice is nil for a hero who is in play, for the GM's side, and in a duel, whose prompts say it all.
func (s *State) notice(c *Character) *engine.Prompt {
	switch {
	case c.Foe || s.Duel || c.isSummoned():
		return nil
	case c.Away == engine.Retired:
		return prompt(c.name()+" has retired", "Make a new hero to play on, or ask the GM to bring this one back.")
	case c.Dead:
		return prompt(c.name()+" is dead", "Make a new hero to play on, or ask the GM to revive this one.")
	case c.Absent() && s.fighting():
		return prompt(c.name()+" is sitting out", "Open your sheet to ask the GM to deal you in, or wait out the fight.")
	case c.Absent():
		return prompt(c.name()+" is sitting out", "Open your sheet and choose Return to play when you are ready.")
	case c.Bleeding > 0:
		return prompt(c.name()+" is down and bleeding",
			"You die in %v, or if hit again. You get up when an ally stops the bleeding, or the fight ends.",
			text.Count(c.Bleeding, "turn"))
	case c.Skips:
		return prompt(c.name()+" misses the next turn", "The GM has ruled so. You can still defend.")
	}
	return nil
}
