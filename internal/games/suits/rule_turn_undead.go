package suits

import (
	"cmp"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
)

// Turning undead: S32.

// toughestUndead is the difficulty of S32, or zero with none present.
func (s *State) toughestUndead() int {
	toughest := 0
	for c := range s.everyone {
		if c.isUndeadPresent() {
			toughest = max(toughest, c.toughness())
		}
	}
	return toughest
}

func (c *Character) isUndeadPresent() bool { return c.profile().Undead && !c.isOut() }

func (c *Character) baseTurning() Total {
	return Total{Suit: c.training(content.TurnUndead)}.forCheck(c)
}

func (s *State) checkTurn(c *Character, cmd *engine.Command) *engine.Refusal {
	switch {
	case c.training(content.TurnUndead) == card.NoSuit:
		return engine.Refuse("S7", "%s is not trained to turn undead.", c.name())
	case s.toughestUndead() == 0:
		return engine.Refuse("S32", "There are no undead here to turn.")
	case c.TriedTurn:
		return engine.Refuse("S32", "%s has already tried to turn undead this encounter.", c.name())
	}
	return cmp.Or(s.checkAction(c), c.checkOneCard(cmd.Cards, "S32"))
}

func (s *State) doTurn(c *Character, cmd *engine.Command, env *engine.Env) {
	s.spendAction(c)
	c.TriedTurn = true
	a := s.begin(kindCheck, c.ID, engine.Nobody)
	s.startCheck(&a.Offence, c, c.baseTurning(), cmd.Cards)
	c.Hand.Move(&c.Spent, cmd.Cards...)
	s.trumpFlip(env)
	success := s.totalOf(&a.Offence) > s.toughestUndead()
	s.SetResult(success)
	s.Checked = append(s.Checked, CheckResult{Who: c.ID, Ability: content.TurnUndead, Success: success, Turning: true})
	if env.Logging() {
		s.logTurning(success, env)
	}
	if success {
		s.routUndead()
	}
}

func (s *State) routUndead() {
	for undead := range s.everyone {
		if undead.isUndeadPresent() {
			undead.Fled = true
			s.Turned = append(s.Turned, undead.ID)
		}
	}
}
