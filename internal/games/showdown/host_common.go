// This file implements engine.CommonVerbHost. Its PlayOut, Withdraw and Rejoin are in rule_sitting_out.go.

package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
)

// maxHandByOverride is the most cards that the GM can fill a hand to.
const maxHandByOverride = 2 * content.HandLimit

func (s *State) HasGM() bool { return !s.Duel }

func (s *State) Person(id engine.ID) (engine.Person, bool) {
	c := s.character(id)
	if c == nil {
		return engine.Person{}, false
	}
	person := engine.Person{
		Member:   c.member(),
		Text:     c.Profile.Value.Text,
		Status:   &c.Status,
		Hero:     !c.Foe && !c.Dead && !c.isSummoned(),
		Owed:     c.cardsOnReturn(),
		Fighting: s.fighting(),
	}
	if c.alive() {
		person.Hand = &c.Hand
		person.Room = maxHandByOverride - len(c.Hand)
	}
	return person, true
}

// HandChanged has nothing to do: a hand can be any size (W7).
func (*State) HandChanged(engine.ID, int, *engine.Env) {}

func (s *State) SetAppearance(id engine.ID, appearance engine.Appearance) {
	c := s.character(id)
	profile := *c.Profile.Value
	profile.Name = appearance.Name
	profile.Face = appearance.Face
	profile.Text = appearance.Text
	c.Profile = engine.NewDoc(profile)
}
