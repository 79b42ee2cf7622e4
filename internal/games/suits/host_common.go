package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// This file is what the engine's common verbs need of Four Suits.

func (*State) HasGM() bool { return true }

func (s *State) Person(id engine.ID) (engine.Person, bool) {
	c := s.character(id)
	if c == nil {
		return engine.Person{}, false
	}
	person := engine.Person{Member: c.member(), Text: c.profile().Text, Status: &c.Status, Fighting: s.inRounds()}
	if !c.isMonster() {
		person.Hand, person.Room = &c.Hand, c.Burned+s.spareSpent(c)+c.Damage+maxLevel-c.Level
		person.Hero, person.Owed = !c.Foe, c.slotsToFill()
	}
	return person, true
}

func (c *Character) slotsToFill() int { return c.Level - c.Damage - c.Burned }

// spareSpent leaves out a card that the action in progress may yet burn or give back.
func (s *State) spareSpent(c *Character) int {
	a := &s.Action
	if a.Actor != c.ID || a.Redraw {
		return len(c.Spent)
	}
	inUse := len(a.Offence.Cards)
	if a.Spell != card.None && !a.SpellBurned {
		inUse++
	}
	return max(len(c.Spent)-inUse, 0)
}

// HandChanged keeps S2's sum: a card lost leaves its slot burned, and a card gained fills an empty slot or makes a new one.
func (s *State) HandChanged(id engine.ID, n int, env *engine.Env) {
	c := s.character(id)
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
		s.addLine("That refills %v of %v’s.", text.Count(burned+spent, "slot"), c.name())
	}
	if healed > 0 {
		s.addLine("%v heals %v damage.", c.name(), healed)
	}
	if levels > 0 {
		s.logLevel(c, c.Level, env)
	}
}

func (s *State) SetAppearance(id engine.ID, looks engine.Appearance) {
	s.character(id).editProfile(func(p *Profile) { p.Name, p.Face, p.Text = looks.Name, looks.Face, looks.Text })
}

// PlayOut counts a spell of the other side's as an attack.
func (s *State) PlayOut(id engine.ID, env *engine.Env) {
	a := &s.Action
	for a.Target == id && (a.isAttack() || a.Kind == kindCast && s.actor().Foe != s.target().Foe) {
		answer, _ := s.Fallback(a.Asked[0])
		s.do(&answer, env)
	}
}

// leftSpent is the key in LeftWith for the slots that were spent. All others are accounted for by S2.
const leftSpent = "spent"

// Withdraw gives a hero nothing back of what they spent on the action in progress.
// A Protection card's slot stays out for the encounter, as burned.
func (s *State) Withdraw(id engine.ID, env *engine.Env) {
	a, c := &s.Action, s.character(id)
	round, prayed, spent, burned := c.thisRound, slices.Clone(c.Prayed), len(c.Spent), c.Burned
	a.Uses = slices.DeleteFunc(a.Uses, func(use SpecialUse) bool { return use.Who == id })
	s.releaseFromAction(c, env)
	if a.Target == id {
		s.callOff(env)
	}
	c.thisRound, c.Prayed = round, prayed
	if s.inRounds() {
		c.LeftWith = map[string]int{leftSpent: spent}
	}
	if len(c.Protection) > c.ExpiredProtection {
		s.logProtectionEnds(c, env)
	}
	c.Burned, c.ExpiredProtection = burned+len(c.Protection), 0
	s.discardAll(c)
}

// Rejoin fills the slots that were spent with spent cards, which are replaced when the round ends (S12).
func (s *State) Rejoin(id engine.ID, env *engine.Env) {
	c := s.character(id)
	spent := min(c.LeftWith[leftSpent], c.slotsToFill())
	s.draw(c, c.slotsToFill()-spent, env)
	for range spent {
		c.Spent.Add(s.Deck.Flip(env))
	}
	if spent > 0 {
		s.addLine("%v’s spent slots take %v, until the round ends.", c.name(), slices.Clone(c.Spent))
	}
}
