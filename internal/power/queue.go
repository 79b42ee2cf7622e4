package power

import (
	"cmp"
	"errors"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Queue is all that a state holds about powers: what is still to happen, and what has been used. It holds no cards,
// and only names some. It may name a character who has left, and then does nothing for them.
type Queue struct {
	// Triggers is those of everyone's powers, as Survey last found them.
	Triggers TriggerSet `json:"triggers,omitempty"`
	// Main is the power that someone chose to use, and Reaction one that was set off, which runs first.
	// Only Main can attack, and a Reaction waits for nothing but its own test and questions, so two are enough.
	Main     Use `json:"main"`
	Reaction Use `json:"reaction"`
	// Offers is the powers that have been set off, and have yet to be used or passed up.
	Offers []Offer `json:"offers,omitempty"`
	// Attack is the parties to the attack in progress. Cancelled is set once it is sure to fail against this defender.
	Attack    Parties `json:"attack"`
	Cancelled bool    `json:"cancelled,omitempty"`
	// Fired is the powers that have been set off and used in this attack, or in this action if it has no attack.
	Fired []Ref `json:"fired,omitempty"`
	// HasOnceBonus is set while anyone has a bonus for this action alone.
	HasOnceBonus bool `json:"hasOnceBonus,omitempty"`

	Asking Question    `json:"asking,omitempty"`
	Asked  []engine.ID `json:"asked,omitempty"`

	Counts []Count `json:"counts,omitempty"`
	// Passed is the powers that have been passed up in this round. It only guides standing orders.
	Passed   []Ref     `json:"passed,omitempty"`
	Glimpses []Glimpse `json:"glimpses,omitempty"`

	// scratch is memory for a peek to work in. It is empty between steps.
	scratch card.Pile
}

// Ref names one character's power.
type Ref struct {
	Bearer engine.ID `json:"bearer,omitempty"`
	Name   string    `json:"name,omitempty"`
}

// Parties is who attacked whom. For a fall with no attack, they are whoever caused it, if anyone, and who fell.
type Parties struct {
	Attacker engine.ID `json:"attacker,omitempty"`
	Defender engine.ID `json:"defender,omitempty"`
}

// Offer is a power that has been set off.
type Offer struct {
	Ref
	Parties
}

// Count is how many times a power has been used in its period.
type Count struct {
	Ref
	Per  Period `json:"per"`
	Used int    `json:"used"`
}

// Chosen is the characters picked for the targets "foe", "ally" and "any", in that order.
type Chosen [len(chosenTargets)]engine.ID

// Use is a power that is being carried out. It has no Bearer when there is none.
type Use struct {
	Offer
	IsMagic bool   `json:"magic,omitempty"`
	Chosen  Chosen `json:"chosen"`
	// Awaits is the game's action that must end before the use goes on.
	Awaits awaited `json:"awaits,omitempty"`
	// Next is the position of the effect in progress. Once it has Begun, Targets is those whom it has yet to reach.
	Next    int         `json:"next,omitempty"`
	Begun   bool        `json:"begun,omitempty"`
	Targets []engine.ID `json:"targets,omitempty"`
	// Hurt is those whom the latest attack of this use has hurt.
	Hurt []engine.ID `json:"hurt,omitempty"`
	// Paid names the cards of the cost. Named is the command's other cards, which are yet to be played or traded.
	Paid  card.Pile `json:"paid,omitempty"`
	Named card.Pile `json:"named,omitempty"`
	Trade Trade     `json:"trade"`
}

// Trade is what has been picked for a swap or a recall. A card in a hand is known by its place there, counting from
// 1, so that the state says nothing more of a hidden card.
type Trade struct {
	Own     int       `json:"own,omitempty"`
	Theirs  int       `json:"theirs,omitempty"`
	Discard card.Card `json:"discard,omitempty"`
}

type awaited string

const (
	awaitsTest   awaited = "test"
	awaitsAttack awaited = "attack"
)

// Question is what powers are waiting to be told.
type Question string

const (
	// AskWindow offers the powers that have been set off.
	AskWindow Question = "window"
	// AskGive is for a card of a hand to trade, and AskRecall for one of the discards to take.
	AskGive   Question = "give"
	AskRecall Question = "recall"
)

// Task completes "waiting for Bran to …".
func (q Question) Task() string {
	switch q {
	case AskGive:
		return "choose a card to trade"
	case AskRecall:
		return "choose a card from the discards"
	}
	return "decide on a power"
}

func (u *Use) IsActive() bool { return u.Bearer != engine.Nobody }

// IsBusy is whether anything is still to happen.
func (q *Queue) IsBusy() bool { return q.Main.IsActive() || q.Reaction.IsActive() || len(q.Offers) > 0 }

// IsDormant is whether no power is in use and none can be set off. A game may then skip Run and every moment.
func (q *Queue) IsDormant() bool {
	return q.Triggers&^alwaysBit == 0 && !q.IsBusy() && q.Attack == Parties{}
}

// NeedsRun is whether Run has anything to do. It is false while a use only waits for the game's action.
func (q *Queue) NeedsRun() bool {
	if q.Reaction.IsActive() {
		return q.Reaction.Awaits == ""
	}
	return len(q.Offers) > 0 || q.Main.IsActive() && q.Main.Awaits == "" || q.Asking != ""
}

// HasAlways is whether anyone has a power that is always at work.
func (q *Queue) HasAlways() bool { return q.Triggers&alwaysBit != 0 }

// IsAsked is whether the open question awaits someone.
func (q *Queue) IsAsked(id engine.ID) bool { return slices.Contains(q.Asked, id) }

// Current is the use that is running, which may not be active.
func (q *Queue) Current() *Use {
	if q.Reaction.IsActive() {
		return &q.Reaction
	}
	return &q.Main
}

// CopyFrom makes q equal to another, reusing its own memory.
func (q *Queue) CopyFrom(from *Queue) {
	q.Triggers = from.Triggers
	q.Main.copyFrom(&from.Main)
	q.Reaction.copyFrom(&from.Reaction)
	q.Offers = engine.Reuse(q.Offers, from.Offers)
	q.Attack = from.Attack
	q.Cancelled = from.Cancelled
	q.Fired = engine.Reuse(q.Fired, from.Fired)
	q.HasOnceBonus = from.HasOnceBonus
	q.Asking = from.Asking
	q.Asked = engine.Reuse(q.Asked, from.Asked)
	q.Counts = engine.Reuse(q.Counts, from.Counts)
	q.Passed = engine.Reuse(q.Passed, from.Passed)
	q.Glimpses = engine.Reuse(q.Glimpses, from.Glimpses)
}

// Reset forgets everything but the Triggers, for a fight that is dealt afresh.
func (q *Queue) Reset() { q.CopyFrom(&Queue{Triggers: q.Triggers}) }

func (u *Use) copyFrom(from *Use) {
	if !u.IsActive() && !from.IsActive() {
		return
	}
	own := *u
	*u = *from
	u.Targets = engine.Reuse(own.Targets, from.Targets)
	u.Hurt = engine.Reuse(own.Hurt, from.Hurt)
	u.Paid = engine.Reuse(own.Paid, from.Paid)
	u.Named = engine.Reuse(own.Named, from.Named)
}

func (u *Use) clear() {
	*u = Use{Targets: u.Targets[:0], Hurt: u.Hurt[:0], Paid: u.Paid[:0], Named: u.Named[:0]}
}

// Validate refuses a loaded queue from which play could not go on.
func (r Runner) Validate() error {
	switch {
	case r.Main.Next < 0 || r.Reaction.Next < 0:
		return errors.New("a power is at an effect that it does not have")
	case (r.Asking != "") != (len(r.Asked) > 0):
		return errors.New("a power’s question waits for nobody")
	case r.Asking != "" && r.Asking != AskWindow && r.powerOf(r.Current()) == nil:
		return errors.New("a card is asked for, but no power is in use")
	case slices.ContainsFunc(r.Asked, func(id engine.ID) bool { return !r.host.Facts(id).Present }):
		return errors.New("a power’s question waits for someone who is missing")
	}
	return cmp.Or(
		engine.CheckStored("question", r.Asking, "", AskWindow, AskGive, AskRecall),
		engine.CheckStored("step of a power", r.Main.Awaits, "", awaitsTest, awaitsAttack),
		engine.CheckStored("step of a power", r.Reaction.Awaits, "", awaitsTest),
	)
}
