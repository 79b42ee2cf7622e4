// This file holds the rules under "Sitting out and retiring". The verbs themselves are the engine's.

package showdown

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
)

// HealthCounts is how many health cards of each kind a character has, without the cards themselves.
type HealthCounts struct {
	FaceDown int `json:"faceDown,omitempty"`
	FaceUp   int `json:"faceUp,omitempty"`
	Wounds   int `json:"wounds,omitempty"`
}

func (h HealthCounts) total() int { return h.FaceDown + h.FaceUp + h.Wounds }

func (c *Character) healthCounts() HealthCounts {
	return HealthCounts{FaceDown: len(c.FaceDown), FaceUp: len(c.FaceUp), Wounds: len(c.Wounds)}
}

// healed is recovery (W9, W14) for someone who holds no cards: up to a number of wounds heal, and so does all that is
// face up.
func (h HealthCounts) healed(wounds int) HealthCounts {
	wounds = min(wounds, h.Wounds)
	return HealthCounts{FaceDown: h.FaceDown + h.FaceUp + wounds, Wounds: h.Wounds - wounds}
}

// keptSize is the size that a dead or absent character is dealt on returning.
func (c *Character) keptSize() content.Size {
	return content.Size{Hand: c.HandSize, Health: c.Kept.total()}
}

// cardsOnReturn is how many cards Rejoin deals.
func (c *Character) cardsOnReturn() int {
	if c.LeftWith == nil {
		return c.class().CardsDealt(c.keptSize())
	}
	cards := c.Kept.total()
	for _, zone := range c.heldZones() {
		cards += c.LeftWith[zone.id]
	}
	return cards
}

type heldZone struct {
	id   string
	pile *card.Pile
}

// heldZones is the piles whose size is kept for a hero who sits out.
func (c *Character) heldZones() [4]heldZone {
	return [...]heldZone{
		{engine.HandZone, &c.Hand}, {zoneOther, &c.Other}, {zonePredictions, &c.Predictions}, {zoneSetAside, &c.SetAside},
	}
}

// PlayOut finishes an attack on a hero who is leaving. A Poison that waits for their answer counts as one. Any damage
// is left for Withdraw.
func (s *State) PlayOut(id engine.ID, env *engine.Env) {
	for s.underAttack(s.character(id)) {
		answer, _ := s.Fallback(s.Awaited[0])
		s.Do(&answer, env)
	}
}

func (s *State) underAttack(c *Character) bool {
	if s.asks(questionPoison, c) {
		return true
	}
	a := &s.Action
	if s.Suspended.Kind != "" {
		a = &s.Suspended
	}
	attacked := a.Kind == actionAttack && a.defender().Who == c.ID
	undecided := s.Asking != questionDamage && a.Step != attackOver
	return attacked && undecided
}

// Withdraw discards a hero's cards, once they have taken any damage that is due. A prayer's debt, a Poison and a
// Shield stay with them.
func (s *State) Withdraw(id engine.ID, env *engine.Env) {
	c := s.character(id)
	if s.Asking == questionDamage && s.Victim == id {
		s.takeHitUnasked(c, env)
	}
	debt := c.Debt // calling off the action would forgive a prayer that was made in it
	s.removeFromAction(c, env)
	c.Debt = debt
	for _, a := range []*Action{&s.Action, &s.Suspended} {
		// An attack that was settled by its outcome is over with its cards still face down (W32).
		if p := a.participant(id); p != nil && p.isFaceDown() {
			s.Deck.Discard(&p.Played)
		}
	}
	c.LeftWith = map[string]int{}
	for _, zone := range c.heldZones() {
		c.LeftWith[zone.id] = len(*zone.pile)
	}
	c.Kept = c.healthCounts()
	for _, pile := range c.piles() {
		s.Deck.Discard(pile)
	}
	for i := range s.Effects {
		if e := &s.Effects[i]; e.On == id {
			e.Threshold = s.thresholdOf(e)
			s.Deck.Discard(&e.Cards)
		}
	}
}

// Rejoin deals a hero back in, with health as it was. They get as many cards as they left with, unless a fight has
// ended or a new day has begun since.
func (s *State) Rejoin(id engine.ID, env *engine.Env) {
	c := s.character(id)
	if c.LeftWith == nil {
		s.deal(c, c.keptSize(), env)
	} else {
		for _, zone := range c.heldZones() {
			s.Deck.Draw(zone.pile, c.LeftWith[zone.id], env)
		}
		s.dealHealth(c, c.Kept.total(), env)
	}
	nameCards(c, c.FaceDown[:c.Kept.Wounds], "turn up new cards for your wounds", "Lay them sideways.", env)
	for range c.Kept.Wounds {
		c.Wounds.Add(c.FaceDown.Take(0))
	}
	for range c.Kept.FaceUp {
		c.turnUp(env)
	}
	c.Kept = HealthCounts{}
	if s.fighting() && !slices.Contains(s.Fight.Order, id) {
		s.Fight.Order = append(s.Fight.Order, id)
	}
	s.logDraw(c, c.Hand, "W7", env)
	s.logCards(c, "%v still has wounds, now %v", c.Wounds, "W12", env)
}
