package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// Character is anyone in the cast. One with a toughness is a monster, and any other has a hand.
type Character struct {
	ID      engine.ID           `json:"id"`
	Profile engine.Doc[Profile] `json:"profile"`
	Foe     bool                `json:"foe,omitempty"`
	engine.Status
	// Back is set for someone in the back row, which counts only under the option range (S41).
	Back bool `json:"back,omitempty"`
	// Summoner is who brought a monster in with a power. It leaves when the encounter ends, whichever side it is on.
	Summoner engine.ID `json:"summoner,omitempty"`

	// These are the slots of a character who has a hand (S2).
	Level      int       `json:"level,omitempty"`
	Hand       card.Pile `json:"hand,omitempty"`
	Spent      card.Pile `json:"spent,omitempty"`
	Protection card.Pile `json:"protection,omitempty"`
	Burned     int       `json:"burned,omitempty"`
	Damage     int       `json:"damage,omitempty"`
	// FaceDown is the card chosen for a contest, until both are turned up.
	FaceDown card.Pile `json:"faceDown,omitempty"`

	// These are a monster's numbers (S15). They are zero for anyone else.
	Toughness int  `json:"toughness,omitempty"`
	Hits      int  `json:"hits,omitempty"`
	FullHits  int  `json:"fullHits,omitempty"`
	Fled      bool `json:"fled,omitempty"`
	// ToughnessHidden is set while the players do not know the toughness.
	// redacted is set in a copy that is made for them to see, in which Toughness is not the real one.
	ToughnessHidden bool `json:"veiled,omitempty"`
	redacted        bool

	thisRound
	thisEncounter

	// Prayed and Granted name today's miracles (S34).
	Prayed  []string `json:"prayed,omitempty"`
	Granted []string `json:"granted,omitempty"`
	// Scried is set once Scrying has been used in this session (S27).
	// Visions counts the questions won but not yet asked, and ScryingQuestion is the one that awaits its reply.
	Scried          bool   `json:"scried,omitempty"`
	Visions         int    `json:"visions,omitempty"`
	ScryingQuestion string `json:"question,omitempty"`
	// Vision is the latest question that was answered. It is kept in sight until the character next acts.
	Vision Vision `json:"vision,omitzero"`
	// Learned counts spells and miracles won by advancing (S39).
	Learned int `json:"learned,omitempty"`
}

// thisRound is what is forgotten when the round ends.
type thisRound struct {
	Actions  int  `json:"actions,omitempty"`
	Attacked bool `json:"attacked,omitempty"`
	// Held stops attacks in this half (S35).
	Held bool `json:"held,omitempty"`
	// The rest only guide suggestions and standing orders. Targeted counts attacks on this character. PassedProtection
	// is set once they have let that window go, and WithheldProtection if they did so when it was needed.
	Targeted           int  `json:"targeted,omitempty"`
	PassedProtection   bool `json:"passedProtection,omitempty"`
	WithheldProtection bool `json:"withheldProtection,omitempty"`
	Discarded          bool `json:"discarded,omitempty"`
}

// thisEncounter is what is forgotten when the encounter ends.
type thisEncounter struct {
	// Used lists the once-only specials that are gone, and GrantedSpecials the uses granted by magic (S35).
	Used            []content.Special `json:"used,omitempty"`
	GrantedSpecials []content.Special `json:"gifts,omitempty"`
	MagicBonuses    power.Bonuses     `json:"charms,omitempty"`
	// FailedPatients lists the patients that this healer has failed (S30).
	FailedPatients []engine.ID `json:"barred,omitempty"`
	// ExpiredProtection counts the Protection cards, oldest first, whose bonus has ended (S31).
	ExpiredProtection int `json:"lapsed,omitempty"`
	// Hidden allows a backstab (S26), and HeldNext becomes Held when the side's next half begins (S35).
	Hidden   bool `json:"hidden,omitempty"`
	HeldNext bool `json:"heldNext,omitempty"`
	// TriedTurn is set after a try at turning undead (S32), and UsedPowers after any magic (S33).
	TriedTurn  bool `json:"triedTurn,omitempty"`
	UsedPowers bool `json:"usedPowers,omitempty"`
}

// Profile is the names and prose of a character, which seldom change.
type Profile struct {
	Name string `json:"name"`
	Face string `json:"face"`
	Text string `json:"text,omitempty"`
	// Notes are for the GM alone.
	Notes string `json:"notes,omitempty"`
	// Class holds only the trump suit, the powers and the position for a monster.
	Class     content.ClassRules `json:"class"`
	Spells    []content.Power    `json:"spells,omitempty"`
	Miracles  []content.Power    `json:"miracles,omitempty"`
	Items     []content.Item     `json:"items,omitempty"`
	Undead    bool               `json:"undead,omitempty"`
	Abilities []content.Power    `json:"abilities,omitempty"`
}

func (c *Character) profile() *Profile { return c.Profile.Value }

func (c *Character) name() string { return c.profile().Name }

// editProfile changes a copy of the profile, since copies of a state share it.
func (c *Character) editProfile(change func(*Profile)) {
	p := *c.profile()
	p.Spells = slices.Clone(p.Spells)
	p.Miracles = slices.Clone(p.Miracles)
	p.Items = slices.Clone(p.Items)
	change(&p)
	c.Profile = engine.NewDoc(p)
}

func (c *Character) member() engine.Member {
	p := c.profile()
	return engine.Member{
		ID: c.ID, Name: p.Name, Face: p.Face, Class: p.Class.Name, Foe: c.Foe, Absent: c.Absent(), Summoner: c.Summoner,
	}
}

func (c *Character) isMonster() bool { return c.Toughness > 0 }

func (c *Character) trump() card.Suit { return c.profile().Class.Trump }

// isDown is whether damage has reached the Level (S2).
func (c *Character) isDown() bool { return !c.isMonster() && c.Damage >= c.Level }

// isOut is whether a character is absent, down, defeated or fled (S2, S15).
func (c *Character) isOut() bool {
	if c.isMonster() {
		return c.Absent() || c.Hits == 0 || c.Fled
	}
	return c.Absent() || c.isDown() || c.Fled
}

// The checks below take a nil character, which is what looking up a stranger gives.

// checkHere refuses a stranger, or someone absent.
func (c *Character) checkHere() *engine.Refusal {
	if c == nil {
		return engine.Refuse("", "Choose one of the characters at the table.")
	}
	return c.CheckHere(c.name())
}

// checkNotOut refuses anyone who is out.
func (c *Character) checkNotOut() *engine.Refusal {
	switch {
	case c == nil:
		return engine.Refuse("", "Choose one target who is at the table.")
	case c.Absent():
		return c.checkHere()
	case c.isDown():
		return engine.Refuse("S2", "%s is down until healed.", c.name())
	case c.Fled:
		return engine.Refuse("S15", "%s has fled.", c.name())
	case c.isOut():
		return engine.Refuse("S15", "%s is defeated.", c.name())
	}
	return nil
}

// checkHasHand refuses a monster.
func (c *Character) checkHasHand() *engine.Refusal {
	switch {
	case c == nil:
		return engine.Refuse("", "Choose one character who is at the table.")
	case c.isMonster():
		return engine.Refuse("S15", "%s is a monster, and that needs a character with a hand.", c.name())
	}
	return nil
}

func (c *Character) checkHolds(cards card.Pile) *engine.Refusal {
	if missing := c.Hand.Missing(cards); missing != card.None {
		return engine.Refuse("", "%s is not in %s’s hand.", missing.Pretty(), c.name())
	}
	return nil
}

func (c *Character) checkOneCard(cards card.Pile, rule string) *engine.Refusal {
	if len(cards) != 1 {
		return engine.Refuse(rule, "Choose exactly one card.")
	}
	return c.checkHolds(cards)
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
