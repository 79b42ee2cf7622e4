package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// What the engine's common verbs need of Four Suits: see engine.CommonVerbHost.

func (*State) HasGM() bool { return true }

func (s *State) Person(id engine.ID) (engine.Person, bool) {
	c := s.character(id)
	if c == nil {
		return engine.Person{}, false
	}
	person := engine.Person{Member: c.member(), Text: c.profile().Text, Status: &c.Status, Fighting: s.inRounds()}
	if !c.isMonster() {
		emptySlots := c.Burned + s.spareSpent(c) + c.Damage
		person.Hand = &c.Hand
		person.Room = emptySlots + content.MaxLevel - c.Level
		person.Hero = !c.Foe
		person.Owed = c.slotsToFill()
	}
	return person, true
}

// slotsToFill is how many cards someone who is sitting out gets when they return.
func (c *Character) slotsToFill() int { return c.Level - c.Damage - c.Burned }

// spareSpent counts spent cards, apart from those that the action in progress may yet burn or give back.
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

// HandChanged keeps the slots adding up to the Level (S2): a card lost leaves its slot burned, and a card gained fills
// an empty slot or makes a new one.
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
	c.Burned -= burned
	c.Damage -= healed
	c.Level += levels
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

func (s *State) SetAppearance(id engine.ID, appearance engine.Appearance) {
	s.character(id).editProfile(func(p *Profile) {
		p.Name = appearance.Name
		p.Face = appearance.Face
		p.Text = appearance.Text
	})
}

// PlayOut finishes an attack on someone who is leaving, with everyone's fallback answers.
func (s *State) PlayOut(id engine.ID, env *engine.Env) {
	for s.isHostileActionOn(id) {
		if asked := s.character(s.Action.Asked[0]); asked != nil && !s.Action.Asking.isWindow() {
			nameCards(asked, asked.Hand, "show your hand", "The attack is played out before anyone leaves.", env)
		}
		answer, _ := s.Fallback(s.Action.Asked[0])
		s.do(&answer, env)
	}
}

// isHostileActionOn is whether someone is the target of an attack, or of a spell of the other side's.
func (s *State) isHostileActionOn(id engine.ID) bool {
	a := s.outerAction()
	if a.Target != id {
		return false
	}
	return a.isAttack() || a.Kind == kindCast && s.actor().Foe != s.target().Foe
}

// leftSpent is the key in LeftWith for the slots that were spent. The rest follow from the Level (S2).
const leftSpent = "spent"

// Withdraw gives a hero nothing back of what they spent on the action in progress.
// A Protection card's slot stays out for the encounter, as burned.
func (s *State) Withdraw(id engine.ID, env *engine.Env) {
	a := &s.Action
	c := s.character(id)
	// Calling off the action would give these back, so they are noted first.
	round := c.thisRound
	prayed := slices.Clone(c.Prayed)
	spent := len(c.Spent)
	burned := c.Burned
	a.Uses = slices.DeleteFunc(a.Uses, func(use SpecialUse) bool { return use.Who == id })
	s.releaseFromAction(c, env)
	if a.Target == id {
		s.callOff(env)
	}
	c.thisRound, c.Prayed = round, prayed
	if s.inRounds() {
		c.LeftWith = map[string]int{leftSpent: spent}
	}
	if c.isProtecting() {
		s.logProtectionEnds(c, env)
	}
	c.Burned = burned + len(c.Protection)
	c.ExpiredProtection = 0
	s.discardAll(c)
}

// Rejoin fills the slots that were spent with spent cards, which are replaced when the round ends (S12).
func (s *State) Rejoin(id engine.ID, env *engine.Env) {
	c := s.character(id)
	spent := min(c.LeftWith[leftSpent], c.slotsToFill())
	s.draw(c, c.slotsToFill()-spent, env)
	for range spent {
		c.Spent.Add(s.Deck.FlipFor(engine.FlipCall{By: id, Why: "It fills a spent slot until the round ends."}, env))
	}
	if spent > 0 {
		s.addLine("%v’s spent slots take %v, until the round ends.", c.name(), slices.Clone(c.Spent))
	}
}
