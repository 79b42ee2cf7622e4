package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/power"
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
	// Suspended is the attack that waits while a power which it set off is tested for.
	Suspended Action `json:"suspended,omitzero"`
	// Powers is what the powers from packs have yet to do, and how often they have been used (W30).
	Powers power.Queue `json:"powers"`

	// LastCheck is the test or contest that the GM can still overrule.
	LastCheck FinishedCheck `json:"lastCheck,omitzero"`

	// Asking is the open question, and Awaited whoever must answer it or take their turn.
	Asking  Question    `json:"stage,omitempty"`
	Awaited []engine.ID `json:"awaited,omitempty"`
	// Victim is who takes the damage of questionDamage.
	Victim engine.ID `json:"hurt,omitempty"`

	// LastOfSuit names the card last played in each suit. Like LostTo, it is forgotten at a shuffle (W28).
	LastOfSuit card.Pile `json:"lastOfSuit,omitempty"`
	// MemoryShuffles is the deck's count of shuffles when those cards were last forgotten.
	MemoryShuffles int `json:"memoryShuffles,omitempty"`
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

// characterOrGM is like character, but gives State.GM for the GM.
func (s *State) characterOrGM(id engine.ID) *Character {
	if id == engine.GM {
		return &s.GM
	}
	return s.character(id)
}

// allies is whether two characters are on one side. In a duel each has only those whom they summon.
func (s *State) allies(a, b *Character) bool {
	if s.Duel {
		return a.master() == b.master()
	}
	return a.Foe == b.Foe
}

// isOpponent is whether a character fights for the GM. The lab's duels have a foe, but no GM.
func (s *State) isOpponent(c *Character) bool { return c.Foe && !s.Duel }

func (s *State) isStandingEnemy(c, other *Character) bool {
	return other.standing() && !s.allies(c, other)
}

// count is how many characters of the cast pass a test.
func (s *State) count(test func(*Character) bool) int {
	n := 0
	for i := range s.Cast {
		if test(&s.Cast[i]) {
			n++
		}
	}
	return n
}

// ids lists the characters who pass a test, in cast order (D6).
func (s *State) ids(test func(*Character) bool) []engine.ID {
	var ids []engine.ID
	for i := range s.Cast {
		if test(&s.Cast[i]) {
			ids = append(ids, s.Cast[i].ID)
		}
	}
	return ids
}

// countEnemies counts the living, whether they are standing or have collapsed.
func (s *State) countEnemies(c *Character) int {
	return s.count(func(other *Character) bool { return other.alive() && !s.allies(c, other) })
}

// countSides counts the heroes and the opponents who are on their feet.
func (s *State) countSides() (heroes, foes int) {
	foes = s.count(func(c *Character) bool { return c.standing() && c.Foe })
	return s.count((*Character).standing) - foes, foes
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
	s.Action.piles(visit)
	s.Suspended.piles(visit)
}

func (a *Action) piles(visit func(pile *card.Pile, seenBy engine.ID)) {
	for i := range a.Participants {
		p := &a.Participants[i]
		if p.isFaceDown() {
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
	visit(&s.Action.Description)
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

func (s *State) CopyFrom(from engine.State) { s.copyFrom(from.(*State)) }

// copyFrom makes s equal to another state, reusing its own memory.
func (s *State) copyFrom(from *State) {
	own := *s
	*s = *from
	s.Core = own.Core
	s.GM = own.GM
	s.CopyCore(&from.Core)
	s.GM.copyFrom(&from.GM)
	s.Cast = engine.CopyEach(own.Cast, from.Cast, (*Character).copyFrom)
	s.Effects = engine.CopyEach(own.Effects, from.Effects, (*Effect).copyFrom)
	s.Action.copyLists(&own.Action)
	s.Suspended.copyLists(&own.Suspended)
	s.Powers = own.Powers
	s.Powers.CopyFrom(&from.Powers)
	s.Fight.Order = engine.Reuse(own.Fight.Order, from.Fight.Order)
	s.Fight.Played = engine.Reuse(own.Fight.Played, from.Fight.Played)
	s.Awaited = engine.Reuse(own.Awaited, from.Awaited)
	s.LastOfSuit = engine.Reuse(own.LastOfSuit, from.LastOfSuit)
}
