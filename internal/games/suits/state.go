package suits

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// State is a game of Four Suits.
type State struct {
	engine.Core
	Settings Settings    `json:"options"`
	Cast     []Character `json:"cast,omitempty"`
	// Round is zero outside rounds.
	Round    int    `json:"round,omitempty"`
	FoesHalf bool   `json:"foesHalf,omitempty"`
	Action   Action `json:"action"`
	// SetAside holds the action that a power's test has interrupted, until the test is over (S40).
	SetAside []Action `json:"setAside,omitempty"`
	// Powers is what powers and magic have yet to do, and the uses that have been made of them.
	Powers power.Queue `json:"powers"`
	// Checked is how the latest check went, for as long as the GM can overrule it. Turned is the undead that it routed.
	Checked []CheckResult `json:"checked,omitempty"`
	Turned  []engine.ID   `json:"turned,omitempty"`

	rules *Rules
	// pendingEvents gathers the events of one command, so that later steps can add lines to them.
	pendingEvents []engine.Event
}

// character finds one of the cast. It is nil for the GM and for strangers. The pointer lasts until the cast changes.
func (s *State) character(id engine.ID) *Character {
	// This is a short cut: until someone leaves, the IDs are 1, 2, 3 and so on in cast order.
	if i := uint(id - 1); i < uint(len(s.Cast)) && s.Cast[i].ID == id {
		return &s.Cast[i]
	}
	for i := range s.Cast {
		if s.Cast[i].ID == id {
			return &s.Cast[i]
		}
	}
	return nil
}

// everyone visits the cast in order (D6).
func (s *State) everyone(visit func(*Character) bool) {
	for i := range s.Cast {
		if !visit(&s.Cast[i]) {
			return
		}
	}
}

func (s *State) idsWhere(test func(*Character) bool) []engine.ID {
	var ids []engine.ID
	for c := range s.everyone {
		if test(c) {
			ids = append(ids, c.ID)
		}
	}
	return ids
}

func (s *State) anyone(test func(*Character) bool) bool {
	for c := range s.everyone {
		if test(c) {
			return true
		}
	}
	return false
}

func (s *State) Roster() []engine.Member {
	roster := make([]engine.Member, len(s.Cast))
	for i := range s.Cast {
		roster[i] = s.Cast[i].member()
	}
	return roster
}

func (s *State) Piles(visit func(pile *card.Pile, seenBy engine.ID)) {
	for c := range s.everyone {
		visit(&c.Hand, c.ID)
		visit(&c.FaceDown, c.ID)
		visit(&c.Spent, engine.Everyone)
		visit(&c.Protection, engine.Everyone)
	}
	s.Action.piles(visit)
	for i := range s.SetAside {
		s.SetAside[i].piles(visit)
	}
}

func (a *Action) piles(visit func(pile *card.Pile, seenBy engine.ID)) {
	visit(&a.InPlay, engine.Everyone)
	visit(&a.DefenceCard, engine.Everyone)
	visit(&a.Peek, a.Actor)
}

func (s *State) Docs(visit func(engine.AnyDoc)) {
	s.SharedDocs(visit)
	for c := range s.everyone {
		visit(&c.Profile)
	}
}

func (s *State) Save() (engine.Saved, error) { return engine.Save(s, format) }

func (s *State) Clone() engine.State {
	clone := &State{}
	clone.copyFrom(s)
	return clone
}

// copyFrom makes s equal to another state, reusing its own memory.
func (s *State) copyFrom(from *State) {
	s.CopyCore(&from.Core)
	s.Settings = from.Settings
	s.Round = from.Round
	s.FoesHalf = from.FoesHalf
	s.Checked = engine.Reuse(s.Checked, from.Checked)
	s.Turned = engine.Reuse(s.Turned, from.Turned)
	s.rules = from.rules
	s.Cast = engine.CopyEach(s.Cast, from.Cast, (*Character).copyFrom)
	s.Action.copyFrom(&from.Action)
	s.SetAside = engine.CopyEach(s.SetAside, from.SetAside, (*Action).copyFrom)
	s.Powers.CopyFrom(&from.Powers)
}

func (s *State) CopyFrom(from engine.State) { s.copyFrom(from.(*State)) }
