package suits

import (
	"math"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
)

// GM flips, and setting a card against one: S25, S27, S29, S33 and S39.

func (s *State) gmFlip(env *engine.Env) { s.gmFlips(1, env) }

// gmFlips turns up cards for the GM, and opens one window for altering them (S28).
func (s *State) gmFlips(n int, env *engine.Env) {
	a := &s.Action
	a.ClosedFlips = len(a.Flips)
	for range n {
		a.Flips = append(a.Flips, Flip{Card: s.flipFor(engine.GM, s.gmFlipWords(env), env)})
	}
	s.openWindow(askAlter, func(c *Character) bool { return c.canUse(content.Alter) })
}

// gmFlipWords says what a GM flip is for, to someone who makes it with real cards.
func (s *State) gmFlipWords(env *engine.Env) string {
	switch a := &s.Action; {
	case env.Real == nil:
		return ""
	case a.isByMonster() && len(a.Flips) > 0:
		return "It is the extra flip that " + s.actor().name() + "’s trump has earned."
	case a.isByMonster():
		return "It is the flip for " + s.actor().name() + "’s attack on " + s.target().name() + "."
	}
	return "It is the GM’s flip against " + s.actor().name() + "."
}

// pietyFlips turns up two cards if the actor played their own suit, and otherwise one (S29).
func (s *State) pietyFlips(env *engine.Env) {
	if s.Action.Offence.awaitsTrump() {
		s.gmFlips(2, env)
	} else {
		s.gmFlips(1, env)
	}
}

// gmValue is the highest flip, which is the only one except in piety.
func (s *State) gmValue() int {
	best := 0
	for _, flip := range s.Action.Flips {
		best = max(best, s.value(flip.Card))
	}
	return best
}

// flipsBeaten is the values of the GM's flip that a total has the better of. For a spell that means not being burned.
func (s *State) flipsBeaten(k actionKind, t *Total, trumpFlip int) (least, most int) {
	switch k {
	case kindCast:
		return 0, s.sum(t.Cards) // S33
	case kindHeal, kindPray, kindPietyTest:
		return s.sum(t.Cards) + 1, math.MaxInt // S29
	}
	return 0, s.totalWithFlip(t, trumpFlip) - 1
}

func (s *State) actorBeatsFlip(gm int) bool {
	least, most := s.flipsBeaten(s.Action.Kind, &s.Action.Offence, 0)
	return gm >= least && gm <= most
}

// beginAgainstFlip starts a special or a prayer, whose card is discarded and replaced at once (S25, S27, S29).
func (s *State) beginAgainstFlip(k actionKind, c *Character, target engine.ID, base Total, cards card.Pile) {
	s.spendAction(c)
	a := s.begin(k, c.ID, target)
	a.Offence.start(base, cards...)
	a.Redraw = true
	c.Hand.Move(&a.InPlay, cards...)
}

// resolveAgainstFlip records and logs the result, and says whether the actor succeeded.
func (s *State) resolveAgainstFlip(env *engine.Env) bool {
	success := s.Action.succeeds(s.actorBeatsFlip(s.gmValue()))
	s.SetResult(success)
	if env.Logging() {
		s.logAgainstFlip(success, env)
	}
	return success
}
