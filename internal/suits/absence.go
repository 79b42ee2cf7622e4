package suits

import "github.com/deckhand-rpg/deckhand/internal/engine"

// This file is what the engine's common verbs need of Four Suits.

func (*State) HasGM() bool { return true }

func (s *State) Person(id engine.ID) (engine.Person, bool) {
	c := s.find(id)
	if c == nil {
		return engine.Person{}, false
	}
	person := engine.Person{Member: c.member(), Text: c.profile().Text, Marks: &c.Marks}
	if !c.isMonster() {
		person.Hand, person.Room = &c.Hand, c.Burned+s.spareSpent(c)+c.Damage+maxLevel-c.Level
		person.Hero, person.Owed = !c.Foe, c.owed()
	}
	return person, true
}

func (c *Creature) owed() int { return c.Level - c.Damage - c.Burned }

// spareSpent leaves out a card that the action in progress may yet burn or give back.
func (s *State) spareSpent(c *Creature) int {
	if a := &s.Action; a.Actor == c.ID && !a.Redraw {
		return max(len(c.Spent)-len(a.Offence.Cards), 0)
	}
	return len(c.Spent)
}

// HandChanged keeps S2's sum: a card lost leaves its slot burned, and a card gained fills an empty slot or makes a new one.
func (s *State) HandChanged(id engine.ID, n int, env *engine.Env) {
	c := s.find(id)
	if n < 0 {
		c.Burned -= n
		s.addLine("%v’s slot is burned until the encounter ends.", c.name())
		return
	}
	burned := min(n, c.Burned)
	spent := min(n-burned, s.spareSpent(c))
	healed := min(n-burned-spent, c.Damage)
	levels := n - burned - spent - healed
	for range spent {
		s.Deck.Discards.Add(c.Spent.Take(0))
	}
	c.Burned, c.Damage, c.Level = c.Burned-burned, c.Damage-healed, c.Level+levels
	if burned+spent > 0 {
		s.addLine("That refills %v of %v’s.", engine.Count(burned+spent, "slot"), c.name())
	}
	if healed > 0 {
		s.addLine("%v heals %v damage.", c.name(), healed)
	}
	if levels > 0 {
		s.tellLevel(c, c.Level, env)
	}
}

func (s *State) Redescribe(id engine.ID, looks engine.Looks) {
	s.find(id).revise(func(p *Profile) { p.Name, p.Face, p.Text = looks.Name, looks.Face, looks.Text })
}

// Withdraw first pays for a blow that has landed. A Protection card's slot stays out for the encounter, as burned.
func (s *State) Withdraw(id engine.ID, env *engine.Env) {
	a, c := &s.Action, s.find(id)
	if s.isAsked(id, askPayment) {
		s.pay(c, s.cheapestPayment(c, a.Blow), env)
	}
	if s.release(c, env); a.Target == id {
		s.callOff(env)
	}
	c.Burned, c.Lapsed = c.Burned+len(c.Protection), 0
	s.discardAll(c)
}

func (s *State) Rejoin(id engine.ID, env *engine.Env) {
	c := s.find(id)
	s.draw(c, c.owed(), env)
}
