package showdown

import (
	"errors"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// State is one game of Showdown.
type State struct {
	engine.Core
	rules    *Rules
	Settings Settings `json:"options"`
	Duel     bool     `json:"duel,omitempty"`
	// Scripted is set in a scenario, where no hand is a secret.
	Scripted bool `json:"scripted,omitempty"`

	Trump   card.Suit   `json:"trump,omitempty"`
	GM      Character   `json:"gm"`
	Cast    []Character `json:"cast,omitempty"`
	Effects []Effect    `json:"effects,omitempty"`
	Fight   Fight       `json:"fight"`
	Action  Action      `json:"action"`

	// Stage is the open question, and Awaited whoever must answer it or take their turn.
	Stage   Stage       `json:"stage,omitempty"`
	Awaited []engine.ID `json:"awaited,omitempty"`
	// Hurt is who takes the damage of stageDamage.
	Hurt engine.ID `json:"hurt,omitempty"`

	// LastOfSuit names the card last played in each suit. Like LostTo, it holds until the shuffle after MemoryShuffles (W28).
	LastOfSuit     card.Pile `json:"lastOfSuit,omitempty"`
	MemoryShuffles int       `json:"memoryShuffles,omitempty"`
}

// Stage is a kind of question that holds the table up.
type Stage string

const (
	stageNone    Stage = ""
	stageRuling  Stage = "ruling"
	stageCommit  Stage = "commit"
	stagePray    Stage = "pray"
	stageDamage  Stage = "damage"
	stagePoison  Stage = "poison"
	stageDiscard Stage = "discard"
)

func (s *State) ask(stage Stage) {
	s.Stage = stage
	s.Ask()
}

func (s *State) closeQuestion() {
	s.Stage = stageNone
	s.Answered()
}

func (s *State) asks(stage Stage, c *Character) bool {
	return s.Stage == stage && slices.Contains(s.Awaited, c.ID)
}

// character is nil for anyone who is not in the cast, and so for the GM.
func (s *State) character(id engine.ID) *Character {
	for i := range s.Cast {
		if s.Cast[i].ID == id {
			return &s.Cast[i]
		}
	}
	return nil
}

// holder is a character or the GM.
func (s *State) holder(id engine.ID) *Character {
	if id == engine.GM {
		return &s.GM
	}
	return s.character(id)
}

func (s *State) allies(a, b *Character) bool { return a == b || !s.Duel && a.Foe == b.Foe }

func (s *State) count(test func(*Character) bool) int {
	n := 0
	for i := range s.Cast {
		if test(&s.Cast[i]) {
			n++
		}
	}
	return n
}

func (s *State) ids(test func(*Character) bool) []engine.ID {
	var ids []engine.ID
	for i := range s.Cast {
		if test(&s.Cast[i]) {
			ids = append(ids, s.Cast[i].ID)
		}
	}
	return ids
}

func (s *State) enemiesOf(c *Character) int {
	return s.count(func(other *Character) bool { return other.alive() && !s.allies(c, other) })
}

func (s *State) Roster() []engine.Member {
	roster := make([]engine.Member, len(s.Cast))
	for i := range s.Cast {
		roster[i] = s.Cast[i].member()
	}
	return roster
}

func (s *State) Piles(visit func(pile *card.Pile, seenBy engine.ID)) {
	visit(&s.GM.Hand, engine.GM)
	for i := range s.Cast {
		c := &s.Cast[i]
		for _, pile := range c.piles() {
			visit(pile, c.seenBy(pile))
		}
	}
	for i := range s.Effects {
		visit(&s.Effects[i].Cards, engine.Everyone)
	}
	for i := range s.Action.Parties {
		p := &s.Action.Parties[i]
		if s.Stage == stageCommit {
			visit(&p.Played, p.Who)
		} else {
			visit(&p.Played, engine.Everyone)
		}
		visit(&p.Prayers, engine.Everyone)
		visit(&p.Drawn, engine.Everyone)
	}
}

func (s *State) Docs(visit func(engine.AnyDoc)) {
	s.SharedDocs(visit)
	visit(&s.GM.Profile)
	visit(&s.Action.Words)
	for i := range s.Cast {
		visit(&s.Cast[i].Profile)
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
	own := *s
	*s = *from
	s.Core, s.GM = own.Core, own.GM
	s.Core.CopyCore(&from.Core)
	s.GM.copyFrom(&from.GM)
	s.Cast = engine.CopyEach(own.Cast, from.Cast, (*Character).copyFrom)
	s.Effects = engine.CopyEach(own.Effects, from.Effects, (*Effect).copyFrom)
	s.Action.Parties = engine.CopyEach(own.Action.Parties, from.Action.Parties, (*Party).copyFrom)
	s.Action.Declined = engine.Reuse(own.Action.Declined, from.Action.Declined)
	s.Fight.Order = engine.Reuse(own.Fight.Order, from.Fight.Order)
	s.Fight.Played = engine.Reuse(own.Fight.Played, from.Fight.Played)
	s.Awaited = engine.Reuse(own.Awaited, from.Awaited)
	s.LastOfSuit = engine.Reuse(own.LastOfSuit, from.LastOfSuit)
}

// Validate refuses a loaded state that refers to something that it does not have.
func (s *State) Validate() error {
	if s.GM.Profile.IsZero() || s.count(func(c *Character) bool { return c.Profile.IsZero() }) > 0 {
		return errors.New("a character has no name")
	}
	if s.fighting() && (s.Fight.At < 0 || s.Fight.At >= len(s.Fight.Order)) {
		return errors.New("the turn is outside the order")
	}
	missing := slices.ContainsFunc(s.Awaited, func(id engine.ID) bool { return s.holder(id) == nil })
	if s.Stage == stageRuling || s.Stage == stageCommit || s.Stage == stagePray {
		parties := s.Action.Parties
		missing = missing || len(parties) == 0 || slices.ContainsFunc(parties, func(p Party) bool { return s.holder(p.Who) == nil })
	}
	if missing || s.Stage != stageNone && len(s.Awaited) == 0 {
		return errors.New("it waits for someone who is not there")
	}
	return s.checkNames()
}
