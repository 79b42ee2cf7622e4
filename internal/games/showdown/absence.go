package showdown

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// mostHeld is as far as the GM can fill a hand.
const mostHeld = 2 * handLimit

// Health is the shape of a health row whose cards have been handed in.
type Health struct {
	FaceDown int `json:"faceDown,omitempty"`
	FaceUp   int `json:"faceUp,omitempty"`
	Wounds   int `json:"wounds,omitempty"`
}

func (h Health) total() int { return h.FaceDown + h.FaceUp + h.Wounds }

func (c *Character) health() Health { return Health{len(c.FaceDown), len(c.FaceUp), len(c.Wounds)} }

// healed is W14 for a row that has no cards.
func (h Health) healed(wounds int) Health {
	wounds = min(wounds, h.Wounds)
	return Health{FaceDown: h.FaceDown + h.FaceUp + wounds, Wounds: h.Wounds - wounds}
}

func (c *Character) keptSize() Size { return Size{Hand: c.HandSize, Health: c.Kept.total()} }

// owed is how many cards Rejoin deals.
func (c *Character) owed() int {
	if c.LeftWith == nil {
		return c.class().cardsFor(c.keptSize())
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

// heldZones is the piles whose size is kept for a hero who leaves a fight.
func (c *Character) heldZones() [4]heldZone {
	return [...]heldZone{
		{engine.HandZone, &c.Hand}, {zoneOther, &c.Other}, {zonePredictions, &c.Predictions}, {zoneSetAside, &c.SetAside},
	}
}

func (s *State) HasGM() bool { return !s.Duel }

func (s *State) Person(id engine.ID) (engine.Person, bool) {
	c := s.character(id)
	if c == nil {
		return engine.Person{}, false
	}
	person := engine.Person{Member: c.member(), Text: c.Profile.Value.Text, Status: &c.Status, Hero: !c.Foe && !c.Dead, Owed: c.owed()}
	person.Fighting = s.fighting()
	if c.alive() {
		person.Hand, person.Room = &c.Hand, mostHeld-len(c.Hand)
	}
	return person, true
}

// HandChanged has nothing to do: a hand can be any size (W7).
func (*State) HandChanged(engine.ID, int, *engine.Env) {}

func (s *State) SetAppearance(id engine.ID, looks engine.Appearance) {
	c := s.character(id)
	profile := *c.Profile.Value
	profile.Name, profile.Face, profile.Text = looks.Name, looks.Face, looks.Text
	c.Profile = engine.NewDoc(profile)
}

// PlayOut counts a Poison that is waiting for its answer as an attack. Withdraw takes the damage.
func (s *State) PlayOut(id engine.ID, env *engine.Env) {
	for s.threatens(s.character(id)) {
		answer, _ := s.Fallback(s.Awaited[0])
		s.Do(&answer, env)
	}
}

func (s *State) threatens(c *Character) bool {
	attacked := s.Action.Kind == kindAttack && s.Action.defender().Who == c.ID
	return s.asks(stagePoison, c) || attacked && (s.Stage == stageCommit || s.Stage == stagePray)
}

// Withdraw lets a blow that has landed do its damage first. A prayer's debt, a Poison and a Shield stay with the hero.
func (s *State) Withdraw(id engine.ID, env *engine.Env) {
	c := s.character(id)
	if s.Stage == stageDamage && s.Hurt == id {
		s.absorb(c, env)
	}
	debt := c.Debt
	s.release(c, env)
	c.Debt = debt
	if s.fighting() {
		c.LeftWith = map[string]int{}
		for _, zone := range c.heldZones() {
			c.LeftWith[zone.id] = len(*zone.pile)
		}
	}
	c.Kept = c.health()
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

// handIn discards a character's cards, remembering the shape of their health.
func (s *State) handIn(c *Character) {
	c.Kept = c.health()
	s.discardAll(c)
}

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
	for range c.Kept.Wounds {
		c.Wounds.Add(c.FaceDown.Take(0))
	}
	for range c.Kept.FaceUp {
		c.turnUp()
	}
	c.Kept = Health{}
	if s.fighting() && !slices.Contains(s.Fight.Order, id) {
		s.Fight.Order = append(s.Fight.Order, id)
	}
	s.tellDraw(c, c.Hand, "W7", env)
	s.tellCards(c, "%v still has wounds, now %v", c.Wounds, "W12", env)
}
