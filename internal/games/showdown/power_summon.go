// This file holds the creatures that powers summon (W30).

package showdown

import (
	"cmp"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
)

// summonsOf is the entries that a class's powers need, for a Profile to keep. It is nil if they summon nothing.
func (r *Rules) summonsOf(class *content.Class) *content.Pack {
	var excerpt content.Pack
	r.excerptSummoned(&excerpt, class.OwnPowers)
	if len(excerpt.Opponents) == 0 {
		return nil
	}
	return &excerpt
}

// packWith is where to find a creature: among the entries that someone has kept, or else in the table's packs.
func (s *State) packWith(monster string) *content.Pack {
	for i := range s.Cast {
		kept := s.Cast[i].Profile.Value.Summons
		if kept != nil && content.IndexOf(kept.Opponents, monster) >= 0 {
			return kept
		}
	}
	return &s.rules.pack
}

// readSummoned is the creature that a power summons by the name of a pack's opponent, if there is one.
func (s *State) readSummoned(monster string) (profile Profile, size content.Size, known bool) {
	from := s.packWith(monster)
	o, known := content.Find(from.Opponents, monster)
	class, _ := content.Find(from.Classes, o.Class)
	profile = Profile{
		Name: o.Name, Face: cmp.Or(o.Face, class.Face, content.DefaultFoeFace), Text: o.Text, Notes: o.Notes,
		Class: class.With(o.OwnPowers, o.Position),
	}
	if from != &s.rules.pack {
		profile.Summons = from
	}
	return profile, o.SizeOr(class.SizeUnder(s.Settings.classSizes())), known
}

func (h *powerHost) RoomFor(_ engine.ID, monster string) int {
	profile, size, known := h.state().readSummoned(monster)
	if !known {
		return 0
	}
	room := max(engine.MaxCast-len(h.Cast), 0)
	cards := profile.Class.CardsDealt(size)
	for room > 0 && h.Deck.CheckDeal(room*cards) != nil {
		room--
	}
	return room
}

func (h *powerHost) Summon(by engine.ID, monster string, n int, env *engine.Env) {
	s := h.state()
	creature, size, _ := s.readSummoned(monster)
	newcomer := Character{Foe: s.character(by).Foe, Summoner: s.character(by).master()}
	for range n {
		profile := creature
		profile.Name = engine.FreeName(s.Roster(), profile.Name, n > 1)
		newcomer.Profile = engine.NewDoc(profile)
		s.addCharacter(newcomer, size, env)
	}
}

func (c *Character) isSummoned() bool { return c.Summoner != engine.Nobody }

// master is whoever a summoned creature fights for. Anyone else is their own.
func (c *Character) master() engine.ID {
	if c.isSummoned() {
		return c.Summoner
	}
	return c.ID
}
