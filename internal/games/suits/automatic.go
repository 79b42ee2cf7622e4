package suits

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
)

// What a table with automatic flow plays by itself.

// Automatic has no turns to end, since the half does not wait for anyone who has nothing left to do: see hasTurn.
func (s *State) Automatic() (engine.Command, bool) {
	if s.awaitsHidingDifficulty() {
		ruling := s.answer(engine.GM, verbDifficulty)
		ruling.Number = s.difficultyFor(s.actor())
		return ruling, s.Check(&ruling) == nil
	}
	t := s.tally()
	if !s.isIdle() || !t.anyFoes || s.outcomeOf(&t) != undecided {
		return engine.Command{}, false
	}
	return s.fallbackTurn(engine.GM)
}

// awaitsHidingDifficulty is whether someone has asked to hide in a fight (S26). Other uses of stealth, which the player
// describes in words, are left to the GM.
func (s *State) awaitsHidingDifficulty() bool {
	call := &s.Action.Call
	if !s.inRounds() || !s.isAsked(engine.GM, askDifficulty) || !content.SameName(call.Ability, content.Stealth) {
		return false
	}
	return call.Words == "" || s.actor().canUse(content.Backstab)
}
