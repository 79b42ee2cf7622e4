package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

const (
	fullReload     = 3
	studyCards     = 3
	desperateDraws = 4
)

// hands is the hand in use, and then the other hand or nil (W25).
func (c *Character) hands() [2]*card.Pile {
	if c.has(TwoHands) {
		return [2]*card.Pile{&c.Hand, &c.Other}
	}
	return [2]*card.Pile{&c.Hand}
}

func (c *Character) switchHands() {
	if !c.has(TwoHands) {
		return
	}
	c.Hand, c.Other = c.Other, c.Hand
	switch c.LastPlayed {
	case engine.HandZone:
		c.LastPlayed = zoneOther
	case zoneOther:
		c.LastPlayed = engine.HandZone
	}
}

func (s *State) checkReload(c *Character, _ *engine.Command) *engine.Refusal {
	if r := s.checkDrawAction(c, Reload); r != nil {
		return r
	}
	if len(c.Hand)+len(c.Other) == 0 && !s.Settings.FullReload {
		return engine.Refuse("W25", "You have no cards to swap.")
	}
	return nil
}

// reload discards the old cards only after all the new ones are drawn (W25).
func (s *State) reload(c *Character, _ *engine.Command, env *engine.Env) {
	old := [2]int{len(c.Hand), len(c.Other)}
	for i, hand := range c.hands() {
		if hand != nil && s.Settings.FullReload {
			s.Deck.Draw(hand, max(old[i], fullReload), env)
		} else if hand != nil {
			s.Deck.Draw(hand, old[i], env)
		}
	}
	for i, hand := range c.hands() {
		for n := 0; hand != nil && n < old[i]; n++ {
			s.Deck.Discards.Add(hand.Take(0))
		}
	}
	s.tellReload(c, old[0]+old[1], env)
	s.Fight.Step = stepMain
}

func (s *State) checkStudy(c *Character, _ *engine.Command) *engine.Refusal {
	return s.checkDrawAction(c, Study)
}

// study is W26.
func (s *State) study(c *Character, _ *engine.Command, env *engine.Env) {
	c.Studied = true
	s.tellPlain(c, "studies instead of drawing", "W26", env)
	s.Fight.Step = stepMain
}

func (s *State) checkUnleash(c *Character, _ *engine.Command) *engine.Refusal {
	if r := s.checkDrawAction(c, Study); r != nil {
		return r
	}
	if !c.Studied {
		return engine.Refuse("W26", "You can unleash only on the turn after you Study.")
	}
	return nil
}

func (s *State) unleash(c *Character, _ *engine.Command, env *engine.Env) {
	c.Studied = false
	for range studyCards {
		c.Unleashed.Add(s.Deck.Flip(env))
	}
	s.tellUnleash(c, env)
	s.discardBlocked(c, &c.Unleashed, env)
	s.Fight.Step = stepVolley
}

func (s *State) volleying(c *Character) bool { return s.Fight.Step == stepVolley && s.current() == c }

func (s *State) afterVolleyAttack(env *engine.Env) {
	wizard, target := s.current(), s.character(s.Action.defender().Who)
	if wizard == nil {
		return
	}
	enemy := func(c *Character) bool { return c.standing() && !s.allies(wizard, c) }
	felledLast := target != nil && !s.allies(wizard, target) && s.count(enemy) == 0
	if felledLast || s.Settings.StudyBest {
		s.endVolley(wizard, env)
	}
}

func (s *State) endVolley(c *Character, env *engine.Env) {
	s.tellCards(c, "%v discards %v, left over from the Study", c.Unleashed, "W26", env)
	s.Deck.Discard(&c.Unleashed)
	s.endTurn()
}

// canBeDesperate is W27 but for the moment.
func (s *State) canBeDesperate(c *Character) bool {
	return c.has(Desperate) && len(c.FaceDown) > 0 && !s.volleying(c)
}

func (s *State) checkDesperate(c *Character, _ *engine.Command) *engine.Refusal {
	switch r := checkPower(c, Desperate); {
	case r != nil:
		return r
	case len(c.FaceDown) == 0:
		return engine.Refuse("W27", "You have no face-down health card to turn up.")
	case s.volleying(c):
		return engine.Refuse("W27", "You cannot do that in a turn in which you unleashed a Study.")
	case s.asks(stageCommit, c):
		return nil
	case s.checkTurn(c) != nil:
		return engine.Refuse("W27", "You can do that before you act on your turn, or just before you must play a card.")
	}
	return s.checkFree(c)
}

func (s *State) desperate(c *Character, _ *engine.Command, env *engine.Env) {
	turned := c.turnUp()
	s.tellDesperate(c, turned, s.drawInto(&c.Hand, desperateDraws, env), env)
}

// forget clears what Duelists and the table remember (W28).
func (s *State) forget() {
	s.MemoryShuffles, s.LastOfSuit = s.Deck.Shuffles, s.LastOfSuit[:0]
	for i := range s.Cast {
		s.Cast[i].LostTo = card.None
	}
}

func (s *State) forgetIfShuffled() {
	if s.MemoryShuffles != s.Deck.Shuffles {
		s.forget()
	}
}

func (s *State) lastOfSuit(suit card.Suit) card.Card {
	for _, c := range s.LastOfSuit {
		if c.Suit() == suit {
			return c
		}
	}
	return card.None
}

func (s *State) rememberSuit(played card.Card) {
	s.LastOfSuit.Remove(s.lastOfSuit(played.Suit()))
	s.LastOfSuit.Add(played)
}

func (s *State) rememberLoss(winner *Party) {
	for i := range s.Action.Parties {
		p := &s.Action.Parties[i]
		if c := s.holder(p.Who); p != winner && c.has(Riposte) {
			c.LostTo = winner.Counts
		}
	}
}

// riposteFor is the card that a Duelist would take by discarding one of a suit, or None.
func (s *State) riposteFor(c *Character, suit card.Suit) card.Card {
	remembered := c.LostTo
	if s.Settings.RiposteBySuit {
		remembered = s.lastOfSuit(suit)
	}
	if !s.Deck.Discards.Has(remembered) {
		return card.None
	}
	return remembered
}

func (s *State) checkRiposte(c *Character, cmd *engine.Command) *engine.Refusal {
	if r := s.checkDrawAction(c, Riposte); r != nil {
		return r
	}
	switch r := checkOne(c.Hand, cmd.Cards, inHand); {
	case r != nil || s.riposteFor(c, cmd.Cards[0].Suit()) != card.None:
		return r
	case s.Settings.RiposteBySuit:
		return engine.Refuse("W28", "The discards hold no card played in %s for you to take.", cmd.Cards[0].Suit().Name())
	}
	return engine.Refuse("W28", "The discards hold no card that you have lost against.")
}

func (s *State) riposte(c *Character, cmd *engine.Command, env *engine.Env) {
	given := cmd.Cards[0]
	taken := s.riposteFor(c, given.Suit())
	s.Deck.Discards.Move(&c.Hand, taken)
	c.Hand.Move(&s.Deck.Discards, given)
	if s.Settings.RiposteBySuit {
		s.LastOfSuit.Remove(taken)
	} else {
		c.LostTo = card.None
	}
	s.tellRiposte(c, given, taken, env)
	s.Fight.Step = stepMain
}

func (s *State) checkForesee(c *Character, cmd *engine.Command) *engine.Refusal {
	if r := s.checkDrawAction(c, Foresee); r != nil {
		return r
	}
	return checkOne(c.Predictions, cmd.Cards, "one of your predictions")
}

// foresee is W29.
func (s *State) foresee(c *Character, cmd *engine.Command, env *engine.Env) {
	taken := cmd.Cards[0]
	c.Predictions.Move(&c.Hand, taken)
	s.tellForesee(c, taken, s.drawInto(&c.Predictions, 1, env), env)
	s.Fight.Step = stepMain
}

func (s *State) renewPredictions(env *engine.Env) {
	for i := range s.Cast {
		if c := &s.Cast[i]; c.alive() && c.has(Foresee) {
			s.Deck.Discard(&c.Predictions)
			s.tellPredictions(c, s.drawInto(&c.Predictions, c.class().Predictions, env), env)
		}
	}
}
