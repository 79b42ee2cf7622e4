package suits

import (
	"cmp"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
)

// Protection: S31.

// protection is a side's bonus: the highest card that still counts (S31).
func (s *State) protection(foes bool) int {
	best := 0
	for c := range s.everyone {
		if c.Foe == foes {
			best = max(best, s.protectionFrom(c))
		}
	}
	return best
}

func (s *State) protectionFrom(c *Character) int {
	return s.protectionBonus(s.highest(c.Protection[c.ExpiredProtection:]))
}

// protectionBonus is what a card adds when it is laid down as Protection. A half is rounded up.
func (s *State) protectionBonus(laid card.Card) int {
	if s.Settings.HalfProtection {
		return (s.value(laid) + 1) / 2
	}
	return s.value(laid)
}

// isProtecting is whether a character has a Protection card down whose bonus still counts.
func (c *Character) isProtecting() bool { return len(c.Protection) > c.ExpiredProtection }

// takeOldestProtection gives up a Protection card, and its bonus with it.
func (c *Character) takeOldestProtection() card.Card {
	c.ExpiredProtection = max(c.ExpiredProtection-1, 0)
	return c.Protection.Take(0)
}

func (s *State) protectionWindow(*engine.Env) {
	side := s.target().Foe
	s.openWindow(askProtect, func(c *Character) bool {
		return c.Foe == side && len(c.Hand) > 0 && c.canUse(content.Protection)
	})
}

func (s *State) checkProtect(c *Character, cmd *engine.Command) *engine.Refusal {
	r := cmp.Or(
		c.checkSpecial(content.Protection),
		s.checkInRounds("S31", "Protection"),
		c.checkOneCard(cmd.Cards, "S31"),
	)
	switch {
	case r != nil:
		return r
	case s.isAsked(c.ID, askProtect):
		return nil
	case !s.isHalfOf(c):
		return engine.Refuse("S31", "Protection is played in your own side’s half, or just as one of your side is attacked.")
	}
	return s.CheckIdle(c)
}

func (s *State) doProtect(c *Character, cmd *engine.Command, env *engine.Env) {
	s.spendSpecial(c, content.Protection, cmd.Cards[0])
	c.Hand.Move(&c.Protection, cmd.Cards...)
	s.markAnswered(c.ID)
	if env.Logging() {
		s.logProtection(c, cmd.Cards[0], env)
	}
}
