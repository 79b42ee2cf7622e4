// This file holds health cards (W10), taking damage (W11) and wounds (W12).

package showdown

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// dealHealth adds cards at the right end of the row (W10). They go to no hand, so D4 never skips them.
func (s *State) dealHealth(c *Character, n int, env *engine.Env) {
	for range n {
		s.Deck.Deal(&c.FaceDown, env)
	}
}

// hitsLeft is how many more hits a character can survive (W13).
func (c *Character) hitsLeft() int { return 2*len(c.FaceDown) + len(c.FaceUp) }

// damage deals one damage, from an attack or from Poison (W11, W13).
func (s *State) damage(c *Character, env *engine.Env) {
	// A collapsed hero can make no move, so health cards gained since the collapse soak up nothing.
	if c.Bleeding == 0 && c.hitsLeft() > 0 {
		s.Victim = c.ID
		s.ask(questionDamage)
		return
	}
	var by *Character
	if s.Action.Kind == actionAttack {
		by = s.actor()
	}
	s.killOrCollapse(c, by, env)
	if by == nil {
		s.noteFall(c)
	}
	s.afterDamage(env)
}

// afterDamage goes on with whatever dealt the damage: an attack finishes, and the question of a Poison is closed.
func (s *State) afterDamage(env *engine.Env) {
	s.Victim = engine.Nobody
	if s.Action.Kind == actionAttack {
		s.landAttack(env)
	} else {
		s.closeQuestion()
	}
}

// dropDamage is afterDamage for damage that will not be taken, and so sets off no power.
func (s *State) dropDamage(env *engine.Env) {
	s.Victim = engine.Nobody
	if s.Action.Kind == actionAttack {
		s.endAttack(env)
	} else {
		s.closeQuestion()
	}
}

func (s *State) checkTakingDamage(c *Character) *engine.Refusal {
	if !s.asks(questionDamage, c) {
		return engine.Refuse("W11", "You have no damage to take.")
	}
	return nil
}

func (s *State) checkFlip(c *Character, _ *engine.Command) *engine.Refusal {
	if r := s.checkTakingDamage(c); r != nil {
		return r
	}
	if len(c.FaceDown) == 0 {
		return engine.Refuse("W11", "You have no face-down health card left, so you must take a wound.")
	}
	if !s.mayTurnUp(c) {
		return engine.Refuse("W11", "A heavy hit leaves a wound.")
	}
	return nil
}

func (s *State) doFlip(c *Character, _ *engine.Command, env *engine.Env) {
	turned := c.turnUp(env)
	s.logDamage(c, turned, false, env)
	s.afterDamage(env)
}

// turnUp turns the leftmost face-down health card up (W11).
func (c *Character) turnUp(env *engine.Env) card.Card {
	nameCards(c, c.FaceDown[:1], "turn up a health card", "It is the leftmost one that is face down.", env)
	turned := c.FaceDown.Take(0)
	c.FaceUp.Add(turned)
	return turned
}

func (s *State) checkWound(c *Character, cmd *engine.Command) *engine.Refusal {
	if r := s.checkTakingDamage(c); r != nil {
		return r
	}
	return checkOneCard(c.FaceUp, cmd.Cards, "one of your face-up health cards")
}

func (s *State) doWound(c *Character, cmd *engine.Command, env *engine.Env) {
	wound := cmd.Cards[0]
	c.FaceUp.Move(&c.Wounds, wound)
	s.logDamage(c, wound, true, env)
	s.afterDamage(env)
}

// hasOnePossibleWound is whether a hit leaves no choice: no card may be turned up, and the face-up ones are all alike.
func (s *State) hasOnePossibleWound(c *Character) bool {
	return !s.mayTurnUp(c) && slices.Min(c.FaceUp) == slices.Max(c.FaceUp)
}

// takeHitUnasked chooses for a character how to take a hit. The wound is picked from public cards alone, so it tells
// nothing of the hand.
func (s *State) takeHitUnasked(c *Character, env *engine.Env) {
	if s.mayTurnUp(c) {
		turned := c.turnUp(env)
		s.logDamage(c, turned, false, env)
		return
	}
	wound := slices.MinFunc(c.FaceUp, s.compareCards)
	c.FaceUp.Move(&c.Wounds, wound)
	s.logDamage(c, wound, true, env)
}

// takeHitsUnasked takes as many of some hits as a character can survive, and returns how many are left.
func (s *State) takeHitsUnasked(c *Character, hits int, env *engine.Env) (excess int) {
	for ; hits > 0 && c.hitsLeft() > 0; hits-- {
		s.takeHitUnasked(c, env)
	}
	return hits
}

// takeHitsBack turns wounds back into face-up cards, from the oldest, and then replaces face-up cards.
func (s *State) takeHitsBack(c *Character, hits int, env *engine.Env) {
	for ; hits > 0 && len(c.Wounds) > 0; hits-- {
		c.FaceUp.Add(c.Wounds.Take(0))
	}
	fresh := min(hits, len(c.FaceUp))
	for range fresh {
		s.Deck.Discards.Add(c.FaceUp.Take(0))
	}
	s.dealHealth(c, fresh, env)
}

// blockingWound is the wound that forbids playing a card, or None (W12).
func (c *Character) blockingWound(held card.Card) card.Card {
	for _, wound := range c.Wounds {
		if wound.Rank() == held.Rank() && held != card.Unnamed {
			return wound
		}
	}
	return card.None
}

func (c *Character) blocked(held card.Card) bool { return c.blockingWound(held) != card.None }

func (c *Character) canPlay() bool {
	return slices.ContainsFunc(c.Hand, func(held card.Card) bool { return !c.blocked(held) })
}

// discardBlocked discards the cards of a pile that wounds block, and returns their number.
func (s *State) discardBlocked(c *Character, pile *card.Pile, env *engine.Env) int {
	before := len(s.Deck.Discards)
	s.discardBlockedByWord(c, pile, env)
	for _, held := range *pile {
		if c.blocked(held) {
			s.Deck.Discards.Add(held)
		}
	}
	*pile = slices.DeleteFunc(*pile, c.blocked)
	s.logCards(c, "%v discards %v, blocked by wounds", s.Deck.Discards[before:], "W12", env)
	return len(s.Deck.Discards) - before
}
