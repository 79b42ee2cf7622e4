// This file holds the Duelist's Riposte (W28), and the memory of played cards that it needs.

package showdown

import (
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
)

var ripostePower = powerRules{
	describe: describeRiposte,
	sheetTag: riposteTag,
	drawAction: &drawAction{
		available:     (*State).canRiposte,
		promising:     (*State).riposteMayPay,
		offer:         (*menu).offerRiposte,
		plan:          (*State).planRiposte,
		addCandidates: (*State).addRiposteCandidates,
	},
}

func describeRiposte(settings Settings) engine.Trait {
	trait := engine.Trait{Name: "Riposte", Rule: "W28"}
	trait.Text = "Instead of drawing, swap one of your cards for the card that last beat you."
	if settings.RiposteBySuit {
		trait.Text = "Instead of drawing, swap one of your cards for the last card that anyone played in its suit."
	}
	return trait
}

func riposteTag(s *State, c *Character) *engine.Tag {
	if s.canRiposte(c) {
		return readyTag()
	}
	return nil
}

func (s *State) checkRiposte(c *Character, cmd *engine.Command) *engine.Refusal {
	if r := s.checkDrawAction(c, content.Riposte); r != nil {
		return r
	}
	if r := checkOneCard(c.Hand, cmd.Cards, inHand); r != nil {
		return r
	}
	switch suit := cmd.Cards[0].Suit(); {
	case s.riposteCard(c, suit) != card.None, cmd.Cards[0] == card.Unnamed && s.canRiposte(c):
		return nil
	case s.Settings.RiposteBySuit:
		return engine.Refuse("W28", "The discards hold no card played in %s for you to take.", suit.Name())
	}
	return engine.Refuse("W28", "The discards hold no card that you have lost against.")
}

func (s *State) doRiposte(c *Character, cmd *engine.Command, env *engine.Env) {
	given := cmd.Cards[0]
	taken := s.riposteCard(c, given.Suit())
	s.Deck.Discards.Move(&c.Hand, taken)
	c.Hand.Move(&s.Deck.Discards, given)
	if s.Settings.RiposteBySuit {
		s.LastOfSuit.Remove(taken)
	} else {
		c.LostTo = card.None
	}
	s.logRiposte(c, given, taken, env)
	s.Fight.Step = stepMain
}

// riposteCard is the card that a Duelist would take by discarding one of a suit, or None.
func (s *State) riposteCard(c *Character, suit card.Suit) card.Card {
	remembered := c.LostTo
	if s.Settings.RiposteBySuit {
		remembered = s.lastOfSuit(suit)
	}
	if remembered == card.Unnamed || !s.Deck.Discards.Has(remembered) {
		return card.None
	}
	return remembered
}

// rememberLoss has each Duelist who lost a conflict remember the card that won it.
func (s *State) rememberLoss(winner *Participant) {
	for i := range s.Action.Participants {
		p := &s.Action.Participants[i]
		if c := s.characterOrGM(p.Who); p != winner && c.has(content.Riposte) {
			c.LostTo = winner.Effective
		}
	}
}

// rememberSuit notes the latest card of its suit, for the option "riposte: suit".
func (s *State) rememberSuit(played card.Card) {
	s.LastOfSuit.Remove(s.lastOfSuit(played.Suit()))
	s.LastOfSuit.Add(played)
}

func (s *State) lastOfSuit(suit card.Suit) card.Card {
	for _, c := range s.LastOfSuit {
		if c.Suit() == suit {
			return c
		}
	}
	return card.None
}

// forgetPlayedCards clears what Duelists and the table remember (W28).
func (s *State) forgetPlayedCards() {
	s.MemoryShuffles = s.Deck.Shuffles
	s.LastOfSuit = s.LastOfSuit[:0]
	for i := range s.Cast {
		s.Cast[i].LostTo = card.None
	}
}

func (s *State) forgetIfShuffled() {
	if s.MemoryShuffles != s.Deck.Shuffles {
		s.forgetPlayedCards()
	}
}

func (s *State) logRiposte(c *Character, given, taken card.Card, env *engine.Env) {
	if env.Logging() {
		env.Log(c.event("W28", "%v ripostes, discarding %v to take %v", given, taken))
	}
}

func (s *State) canRiposte(c *Character) bool {
	hasCard := func(suit card.Suit) bool { return s.riposteCard(c, suit) != card.None }
	return len(c.Hand) > 0 && slices.ContainsFunc(card.Suits[:], hasCard)
}

// riposteMayPay is whether a card above the average could be taken.
func (s *State) riposteMayPay(c *Character) bool {
	isGood := func(suit card.Suit) bool { return s.value(s.riposteCard(c, suit)) > middleCard }
	return slices.ContainsFunc(card.Suits[:], isGood)
}

func (m *menu) offerRiposte() {
	move := m.powerMove(content.Riposte)
	move.Cards = m.handChoice(verbRiposte)
	if taken := m.riposteCard(m.c, card.NoSuit); taken != card.None {
		move.Hint = fmt.Sprintf("Instead of drawing, swap one of your cards for %s.", taken.Pretty())
	}
	m.offer(verbRiposte, move)
}

// planRiposte makes the swap that gains most, if it gains more than drawing a poor card would.
func (s *State) planRiposte(c *Character, plan *engine.Plan) {
	if c.LostTo == card.None && !s.Settings.RiposteBySuit {
		return
	}
	most := poorCard
	for _, held := range c.Hand {
		taken := s.riposteCard(c, held.Suit())
		gain := s.value(taken)
		if !c.blocked(held) {
			gain -= s.value(held)
		}
		if gain > most && !c.blocked(taken) {
			most = gain
			plan.Start(c.ID, verbRiposte).With(held)
		}
	}
}

func (s *State) addRiposteCandidates(c *Character, _ []engine.ID, plans *engine.Plans) {
	plans.Add(c.ID, verbRiposte).With(s.worstCard(c))
}
