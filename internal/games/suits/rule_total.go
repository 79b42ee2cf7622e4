package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Adding up cards, with trump and without training: S6 and S7.

// untrainedLimit is the highest card that the untrained may play (S7).
const untrainedLimit = 5

// Total is the parts of one character's sum in a check, an attack or a defence. The functions whose names begin with
// "base" give one before its cards are played.
type Total struct {
	Cards card.Pile `json:"cards,omitempty"`
	// Suit earns a flip (S6). It is NoSuit when nothing does.
	Suit      card.Suit `json:"suit,omitempty"`
	Untrained bool      `json:"untrained,omitempty"`
	Doubled   bool      `json:"doubled,omitempty"`
	Trump     card.Card `json:"trump,omitempty"`
	Berserk   card.Card `json:"berserk,omitempty"`

	Items      int `json:"items,omitempty"`
	Protection int `json:"protection,omitempty"`
	Modifier   int `json:"modifier,omitempty"`
	// Magic is what boosts, weakenings and a power's own bonus add. MagicName is their source, if they have just one.
	Magic     int    `json:"magic,omitempty"`
	MagicName string `json:"magicName,omitempty"`
	// Casting is what the card that cast an attack spell adds, under the option casting-card (S33).
	Casting int `json:"casting,omitempty"`
	// Condition is what the GM's conditions add, and ConditionName which they are.
	Condition     int    `json:"condition,omitempty"`
	ConditionName string `json:"conditionName,omitempty"`
}

// start replaces the total, keeping its memory.
func (t *Total) start(base Total, cards ...card.Card) {
	own := t.Cards[:0]
	own.Add(cards...)
	*t = base
	t.Cards = own
}

// with is the total as it would be with these cards.
func (t Total) with(cards ...card.Card) *Total {
	t.Cards = cards
	return &t
}

// forCheck is the total with the bonuses and conditions that a character has to checks.
func (t Total) forCheck(c *Character) Total {
	t.countBonuses(c, toChecks)
	t.countConditions(c, toChecks)
	return t
}

func (t *Total) countConditions(c *Character, to string) {
	if len(c.Conditions) > 0 || t.Condition != 0 {
		t.Condition = c.Bonus(to)
		t.ConditionName = c.BonusName(to)
	}
}

func (t *Total) bonus() int {
	return t.Items + t.Magic + t.Protection + t.Modifier + t.Casting + t.Condition
}

func (t *Total) isTrump(c card.Card) bool { return c.Suit() == t.Suit }

// awaitsTrump is whether a trump flip is earned but not yet made (S6).
func (t *Total) awaitsTrump() bool {
	return t.Trump == card.None && slices.ContainsFunc(t.Cards, t.isTrump)
}

func (s *State) flipTrump(t *Total, who engine.ID, env *engine.Env) {
	if t.awaitsTrump() {
		t.Trump = s.flipFor(who, "It is the trump flip, which adds to the total.", env)
	}
}

// trumpFlip is the step in which the actor makes a trump flip, if they have earned one (S6).
func (s *State) trumpFlip(env *engine.Env) { s.flipTrump(&s.Action.Offence, s.Action.Actor, env) }

// countsAs is what a played card adds (S7).
func (s *State) countsAs(t *Total, c card.Card) int {
	if t.Untrained {
		return min(s.value(c), untrainedLimit)
	}
	return s.value(c)
}

func (s *State) totalOf(t *Total) int { return s.totalWithFlip(t, 0) }

// totalWithFlip is the total if a trump flip of some value were still to come.
func (s *State) totalWithFlip(t *Total, flip int) int {
	total := flip + s.value(t.Trump)
	for _, c := range t.Cards {
		total += s.countsAs(t, c)
	}
	if t.Doubled {
		total *= 2 // S26
	}
	return max(total+s.value(t.Berserk)+t.bonus(), 0)
}

func (s *State) mayPlay(t *Total, c card.Card) bool {
	return !t.Untrained || s.Settings.UntrainedCap || s.value(c) <= untrainedLimit
}

// checkUntrained refuses a card that is too high to play without training (S7).
func (s *State) checkUntrained(t *Total, cards card.Pile) *engine.Refusal {
	for _, c := range cards {
		if !s.mayPlay(t, c) {
			return &tooHigh[c]
		}
	}
	return nil
}

// tooHigh has the refusal for each card. They are made once, since most views of an untrained hand show some.
var tooHigh = func() (refusals [card.PackSize + 1]engine.Refusal) {
	for c := card.Card(1); c <= card.PackSize; c++ {
		const refusal = "%s is too high: without training, only cards worth %d or less can be played."
		refusals[c] = *engine.Refuse("S7", refusal, c.Pretty(), untrainedLimit)
	}
	return refusals
}()
