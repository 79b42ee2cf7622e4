// This file offers and shows the powers that packs write (W30). Package power words them.

package showdown

import (
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// offerPowers offers a character's actions, or their draw actions.
func (m *menu) offerPowers(when power.Trigger) { m.offerEach(m.powers().Actions(m.c.ID, when)) }

// offerEach lists the moves of powers, with their cards in the order and the look that a hand has.
func (m *menu) offerEach(moves []engine.Move) {
	for _, move := range moves {
		if move.Cards != nil {
			options := move.Cards.Options
			slices.SortStableFunc(options, func(a, b engine.CardOption) int { return m.compareCards(a.Card, b.Card) })
			for i := range options {
				shown := m.shownInHand(m.c, options[i].Card)
				options[i].Look = shown.Look
				options[i].Note = shown.Note
			}
		}
		m.offer(move.Command.Verb, move)
	}
}

// drawActionNames names what a character may do in place of drawing, for all that others can tell.
func (s *State) drawActionNames(c *Character) []string {
	var names []string
	if s.classDrawActionAvailable(c) {
		names = append(names, powerName(c.class().DrawAction))
	}
	for _, p := range s.powers().Powers(c.ID) {
		if p.When == power.AsDraw && s.couldUse(c, power.AsDraw) {
			names = append(names, "use "+p.Name)
		}
	}
	if s.hasCover(c) {
		names = append(names, "change row")
	}
	return names
}

// couldUse is whether, for all that others can tell, a character has an action or a draw action from a pack.
func (s *State) couldUse(c *Character, when power.Trigger) bool {
	return c.HasPowers && s.powers().CouldUse(c.ID, when)
}

// ownPowerTags is what powers have done to a character.
func (s *State) ownPowerTags(c *Character) []engine.Tag {
	if !c.alive() {
		return nil
	}
	var tags []engine.Tag
	if s.isHeld(c) {
		tags = append(tags, statusTag(engine.Harm, "Held · cannot attack"))
	}
	for _, bonus := range c.Bonuses {
		tags = append(tags, bonus.Tag())
	}
	return append(tags, s.powers().BonusTags(c.ID)...)
}

// isHeld is whether a hold is on a character's present turn, or on their next.
func (s *State) isHeld(c *Character) bool { return c.Held || (s.Fight.Held && s.current() == c) }

// ownPowerTraits explains the same things on a sheet.
func (s *State) ownPowerTraits(c *Character) []engine.Trait {
	var traits []engine.Trait
	add := func(name, words string) { traits = append(traits, engine.Trait{Name: name, Text: words, Rule: "W30"}) }
	if c.isSummoned() {
		add("Summoned", "Fights for "+s.name(c.Summoner)+" until the encounter ends.")
	}
	if c.alive() && s.isHeld(c) {
		add("Held", "Cannot attack for one turn, but can defend and do anything else.")
	}
	for _, bonus := range c.Bonuses {
		add(bonus.Name, bonus.Describe()+" "+bonus.Lasting()+".")
	}
	return traits
}

// withOddsNote adds to what an attack's odds assume the powers and the peeked cards that they leave out.
func (v *forecaster) withOddsNote(assumed string, attacker, defender *Character) string {
	notes := []string{assumed, v.powers().OddsNote(attacker.ID, defender.ID)}
	var seen card.Pile
	if v.viewer.CanSee(attacker.ID) {
		v.powers().Glimpsed(attacker.ID, defender.ID, &seen)
	}
	if len(seen) > 0 {
		notes = append(notes, "They leave out that you saw "+seen.Pretty()+".")
	}
	return strings.Join(slices.DeleteFunc(notes, func(note string) bool { return note == "" }), " ")
}
