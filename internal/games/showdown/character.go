package showdown

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

const theGM = "the GM"

// Profile is the part of a character that seldom changes. It holds a copy of the class, so that editing a pack breaks
// no campaign.
type Profile struct {
	Name  string        `json:"name"`
	Face  string        `json:"face"`
	Text  string        `json:"text,omitempty"`
	Class content.Class `json:"class,omitzero"`
	// Notes are for the GM alone.
	Notes string `json:"notes,omitempty"`
	// Summons holds copies of the entries that the class's powers can summon.
	Summons *content.Pack `json:"summons,omitempty"`
}

// Character is a hero, an opponent, or the holder of the GM's own hand (W8).
type Character struct {
	ID       engine.ID           `json:"id"`
	Profile  engine.Doc[Profile] `json:"profile"`
	Foe      bool                `json:"foe,omitempty"`
	HandSize int                 `json:"handSize"`
	engine.Status

	// Hand is the hand in use, and Other a Gunslinger's second.
	Hand        card.Pile `json:"hand,omitempty"`
	Other       card.Pile `json:"other,omitempty"`
	Predictions card.Pile `json:"predictions,omitempty"`
	SetAside    card.Pile `json:"setAside,omitempty"`
	Unleashed   card.Pile `json:"unleashed,omitempty"`
	// FaceDown runs from left to right, and Wounds from the oldest.
	FaceDown card.Pile `json:"faceDown,omitempty"`
	FaceUp   card.Pile `json:"faceUp,omitempty"`
	Wounds   card.Pile `json:"wounds,omitempty"`

	// Kept is the health that someone dead or absent had when their cards were discarded.
	Kept HealthCounts `json:"kept,omitzero"`

	Dead bool `json:"dead,omitempty"`
	// Bleeding counts the turns until a collapsed hero dies.
	Bleeding int `json:"bleeding,omitempty"`
	// Debt is set from a prayer until the draw that pays for it is skipped (W24).
	Debt bool `json:"debt,omitempty"`
	// Studied is set while a Study is ready to unleash (W26).
	Studied bool `json:"studied,omitempty"`
	// Skips is set when the GM has ruled that their next turn is missed.
	Skips bool `json:"skips,omitempty"`
	// LastPlayed is the zone of the hand last played from, if any (W19).
	LastPlayed string `json:"lastPlayed,omitempty"`
	// LostTo is the card that a Duelist remembers (W28).
	LostTo card.Card `json:"lostTo,omitempty"`
	// Plan is whom an opponent will attack on its coming turn (W8).
	Plan engine.ID `json:"plan,omitempty"`
	// AttackedAt is the serial number of the decision at which an opponent last attacked them.
	AttackedAt int `json:"attackedAt,omitempty"`

	// HasPowers is set if any power from a pack is in play for them, so that bots need not look for others (W30).
	HasPowers bool `json:"hasPowers,omitempty"`
	// Bonuses are the boosts and weakenings that powers have given them.
	Bonuses power.Bonuses `json:"bonuses,omitempty"`
	// Held is set when a power has forbidden them to attack on their next turn.
	Held bool `json:"held,omitempty"`
	// Fled is set for an opponent whom a power has taken out of the fight.
	Fled bool `json:"fled,omitempty"`
	// Summoner is set for a creature that a power has brought, and is whom it fights for.
	Summoner engine.ID `json:"summoner,omitempty"`
	// Back is set for someone in the back row (W31).
	Back bool `json:"back,omitempty"`

	// Conceded is set for the player who gave up the last duel.
	Conceded bool `json:"conceded,omitempty"`
	// Wins is the score in duels. Rematch is the class asked for in the next.
	Wins    int    `json:"wins,omitempty"`
	Rematch string `json:"rematch,omitempty"`
}

// The IDs of a character's zones, besides engine.HandZone.
const (
	zoneOther       = "other"
	zoneHealth      = "health"
	zonePredictions = "predictions"
	zoneSetAside    = "set-aside"
	zoneStudy       = "study"
)

func (c *Character) name() string { return c.Profile.Value.Name }

func (c *Character) face() string { return c.Profile.Value.Face }

func (c *Character) class() *content.Class { return &c.Profile.Value.Class }

func (c *Character) has(wanted content.Power) bool {
	class := c.class()
	return class.DrawAction == wanted || slices.Contains(class.Abilities, wanted)
}

func (c *Character) member() engine.Member {
	return engine.Member{
		ID: c.ID, Name: c.name(), Face: c.face(), Class: c.class().Name, Foe: c.Foe, Absent: c.Absent(),
		Summoner: c.Summoner,
	}
}

func (c *Character) size() content.Size {
	return content.Size{Hand: c.HandSize, Health: c.healthCounts().total()}
}

// alive is whether a character is in play. It is false for the absent, and for nil, which is someone who has left the
// table.
func (c *Character) alive() bool { return c != nil && !c.Dead && !c.Fled && !c.Absent() }

// standing is whether a character is alive and has not collapsed (W13).
func (c *Character) standing() bool { return c.alive() && c.Bleeding == 0 }

func (c *Character) piles() [8]*card.Pile {
	return [...]*card.Pile{&c.Hand, &c.Other, &c.Predictions, &c.SetAside, &c.Unleashed, &c.FaceDown, &c.FaceUp, &c.Wounds}
}

// seenBy is who may look at one of the character's piles.
func (c *Character) seenBy(pile *card.Pile) engine.ID {
	switch pile {
	case &c.FaceDown:
		return engine.Nobody // W10
	case &c.FaceUp, &c.Wounds:
		return engine.Everyone
	}
	return c.ID
}

func (c *Character) copyFrom(from *Character) {
	var own [8]card.Pile
	for i, pile := range c.piles() {
		own[i] = *pile
	}
	bonuses := c.Bonuses
	*c = *from
	c.Bonuses = engine.Reuse(bonuses, from.Bonuses)
	for i, pile := range c.piles() {
		*pile = engine.Reuse(own[i], *pile)
	}
}
