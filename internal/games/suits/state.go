package suits

import (
	"errors"
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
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

	rules *Rules
	// pendingEvents gathers the events of one command, so that later steps can add lines to them.
	pendingEvents []engine.Event
}

// Character is a character or a monster.
type Character struct {
	ID      engine.ID           `json:"id"`
	Profile engine.Doc[Profile] `json:"profile"`
	Foe     bool                `json:"foe,omitempty"`
	engine.Status

	// A character's slots (S2).
	Level      int       `json:"level,omitempty"`
	Hand       card.Pile `json:"hand,omitempty"`
	Spent      card.Pile `json:"spent,omitempty"`
	Protection card.Pile `json:"protection,omitempty"`
	Burned     int       `json:"burned,omitempty"`
	Damage     int       `json:"damage,omitempty"`
	// FaceDown is the card chosen for a contest, until both are turned up.
	FaceDown card.Pile `json:"faceDown,omitempty"`

	// A monster's numbers (S15). A character has no toughness.
	Toughness int  `json:"toughness,omitempty"`
	Hits      int  `json:"hits,omitempty"`
	FullHits  int  `json:"fullHits,omitempty"`
	Fled      bool `json:"fled,omitempty"`
	// ToughnessHidden is set while the players do not know the toughness, and wiped in a copy that is made for them to see.
	ToughnessHidden bool `json:"veiled,omitempty"`
	redacted        bool

	thisRound
	thisEncounter

	// Prayed and Granted name today's miracles (S34).
	Prayed  []string `json:"prayed,omitempty"`
	Granted []string `json:"granted,omitempty"`
	// Scried lasts the session. Visions counts questions won but not yet asked, and Question awaits its reply (S27).
	Scried          bool   `json:"scried,omitempty"`
	Visions         int    `json:"visions,omitempty"`
	ScryingQuestion string `json:"question,omitempty"`
	// Learned counts spells and miracles won by advancing (S39).
	Learned int `json:"learned,omitempty"`
}

type thisRound struct {
	Actions  int  `json:"actions,omitempty"`
	Attacked bool `json:"attacked,omitempty"`
	// Held stops attacks in this half (S35).
	Held bool `json:"held,omitempty"`
	// Targeted counts attacks on this creature, and PassedProtection a window let go. They only guide suggestions.
	Targeted         int  `json:"targeted,omitempty"`
	PassedProtection bool `json:"passedProtection,omitempty"`
}

type thisEncounter struct {
	// Used lists the once-only specials that are gone, and Gifts the uses granted by magic (S35).
	Used            []Special    `json:"used,omitempty"`
	GrantedSpecials []Special    `json:"gifts,omitempty"`
	MagicBonuses    []MagicBonus `json:"charms,omitempty"`
	// FailedPatients lists the patients that this healer has failed (S30).
	FailedPatients []engine.ID `json:"barred,omitempty"`
	// ExpiredProtection counts the Protection cards, oldest first, whose bonus has ended (S31).
	ExpiredProtection int  `json:"lapsed,omitempty"`
	Hidden            bool `json:"hidden,omitempty"`
	HeldNext          bool `json:"heldNext,omitempty"`
	TriedTurn         bool `json:"triedTurn,omitempty"`
	UsedPowers        bool `json:"usedPowers,omitempty"`
}

// Profile is the names and prose of a creature, which seldom change.
type Profile struct {
	Name string `json:"name"`
	Face string `json:"face"`
	Text string `json:"text,omitempty"`
	// Notes are for the GM alone.
	Notes string `json:"notes,omitempty"`
	// Class holds only the trump suit for a monster.
	Class     ClassRules `json:"class"`
	Spells    []Power    `json:"spells,omitempty"`
	Miracles  []Power    `json:"miracles,omitempty"`
	Items     []Item     `json:"items,omitempty"`
	Undead    bool       `json:"undead,omitempty"`
	Abilities []Power    `json:"abilities,omitempty"`
}

func (c *Character) profile() *Profile { return c.Profile.Value }

func (c *Character) name() string { return c.profile().Name }

// editProfile changes a copy of the profile, since copies of a state share it.
func (c *Character) editProfile(change func(*Profile)) {
	p := *c.profile()
	p.Spells, p.Miracles, p.Items = slices.Clone(p.Spells), slices.Clone(p.Miracles), slices.Clone(p.Items)
	change(&p)
	c.Profile = engine.NewDoc(p)
}

func (c *Character) member() engine.Member {
	p := c.profile()
	return engine.Member{ID: c.ID, Name: p.Name, Face: p.Face, Class: p.Class.Name, Foe: c.Foe, Absent: c.Absent()}
}

// character is nil for the GM and for strangers. The pointer lasts until the cast changes.
func (s *State) character(id engine.ID) *Character {
	// Until someone leaves, an ID is a place in the cast.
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
	return each(s.Cast, func(c Character) engine.Member { return c.member() })
}

func (s *State) Piles(visit func(pile *card.Pile, seenBy engine.ID)) {
	for c := range s.everyone {
		visit(&c.Hand, c.ID)
		visit(&c.FaceDown, c.ID)
		visit(&c.Spent, engine.Everyone)
		visit(&c.Protection, engine.Everyone)
	}
	visit(&s.Action.InPlay, engine.Everyone)
	visit(&s.Action.DefenceCard, engine.Everyone)
	visit(&s.Action.Peek, s.Action.Actor)
}

func (s *State) Docs(visit func(engine.AnyDoc)) {
	s.SharedDocs(visit)
	for c := range s.everyone {
		visit(&c.Profile)
	}
}

func (s *State) Save() (engine.Saved, error) { return engine.Save(s, format) }

// Validate refuses a loaded state that names something which is not there.
func (s *State) Validate() error {
	if s.anyone(func(c *Character) bool { return c.profile() == nil }) {
		return errors.New("a character has no profile")
	}
	a := &s.Action
	if (a.Kind != "") != (len(a.Asked) > 0) {
		return errors.New("the action in progress waits for nobody")
	}
	for _, id := range append([]engine.ID{a.Actor, a.Target}, a.Asked...) {
		if id != engine.Nobody && id != engine.GM && s.character(id) == nil {
			return fmt.Errorf("the action in progress needs character %d, who is missing", id)
		}
	}
	return s.validateNames()
}

func (s *State) Clone() engine.State {
	clone := &State{}
	clone.copyFrom(s)
	return clone
}

// copyFrom makes s equal to another state, reusing its own memory.
func (s *State) copyFrom(from *State) {
	s.Core.CopyCore(&from.Core)
	s.Settings, s.Round, s.FoesHalf, s.rules = from.Settings, from.Round, from.FoesHalf, from.rules
	s.Cast = engine.CopyEach(s.Cast, from.Cast, (*Character).copyFrom)
	s.Action.copyFrom(&from.Action)
}

func (c *Character) copyFrom(from *Character) {
	own := *c
	*c = *from
	c.Hand = engine.Reuse(own.Hand, c.Hand)
	c.Spent = engine.Reuse(own.Spent, c.Spent)
	c.Protection = engine.Reuse(own.Protection, c.Protection)
	c.FaceDown = engine.Reuse(own.FaceDown, c.FaceDown)
	c.Used = engine.Reuse(own.Used, c.Used)
	c.GrantedSpecials = engine.Reuse(own.GrantedSpecials, c.GrantedSpecials)
	c.MagicBonuses = engine.Reuse(own.MagicBonuses, c.MagicBonuses)
	c.FailedPatients = engine.Reuse(own.FailedPatients, c.FailedPatients)
	c.Prayed = engine.Reuse(own.Prayed, c.Prayed)
	c.Granted = engine.Reuse(own.Granted, c.Granted)
}
