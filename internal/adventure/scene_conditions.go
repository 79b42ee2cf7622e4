package adventure

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// holds reports whether the party meets every condition.
func (s *State) holds(n *Needs) bool {
	if s.heroWhoMeets(n, engine.Nobody) == engine.Nobody {
		return false
	}
	lacksItem := slices.ContainsFunc(n.Item, func(item string) bool { return !s.carries(item) })
	lacksDeed := slices.ContainsFunc(n.Deed, func(deed string) bool { return !s.Deeds.has(deed) })
	barred := slices.ContainsFunc(n.Unless, s.Deeds.has) || slices.ContainsFunc(n.Unless, s.carries)
	return !lacksItem && !lacksDeed && !barred && s.countersMeet(n)
}

// heroWhoMeets is a hero with the class and the spell that are needed: the preferred one if they will do. It may be
// Nobody.
func (s *State) heroWhoMeets(n *Needs, preferred engine.ID) engine.ID {
	found := engine.Nobody
	for _, m := range s.party() {
		hasClass := len(n.Class) == 0 || n.Class.has(s.classID(m))
		hasSpell := n.Spell == "" || s.Has(m.ID, n.Spell)
		if hasClass && hasSpell && (found == engine.Nobody || m.ID == preferred) {
			found = m.ID
		}
	}
	return found
}

func (s *State) carries(item string) bool {
	return s.Carried.has(item) || s.owner(item) != engine.Nobody
}

// owner is a hero who has a spell, miracle or item of the game's, or Nobody.
func (s *State) owner(name string) engine.ID {
	for _, m := range s.party() {
		if s.Has(m.ID, name) {
			return m.ID
		}
	}
	return engine.Nobody
}

func (s *State) classID(m engine.Member) string {
	for _, classes := range [...][]engine.Class{s.rules.catalog.Classes, s.rules.catalog.OptionalClasses} {
		for i := range classes {
			if classes[i].Name == m.Class {
				return classes[i].ID
			}
		}
	}
	return m.Class
}
