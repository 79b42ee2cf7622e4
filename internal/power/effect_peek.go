package power

import (
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// KindPeek shows the bearer alone some of the target's cards, by chance.
const KindPeek = "peek"

func init() {
	addKind(&kind{
		word: KindPeek, order: 100, label: "Peek", hint: "See some of the target’s cards, picked by chance.",
		params:    []param{amountParam(MaxCost, "cards")},
		defaults:  Effect{Amount: 1},
		meantFor:  enemies,
		senseless: needsAnother,
		describe: func(w wording) string {
			return fmt.Sprintf("look at %s held by %s", text.SomeCards(w.effect.Amount), w.whom())
		},
		unfit: func(c call) string {
			if c.target.ID == c.bearer.ID {
				return "%s can see those cards already."
			}
			// An empty hand is allowed, so that a power which also does something else can still be aimed.
			return needsHand(c)
		},
		isIdle: func(c call) bool { return c.target.Cards == 0 },
		apply:  applyPeek,
		worth: func(c call) float64 {
			if c.isOnAlly() {
				return 0
			}
			return 0.2 * float64(min(c.effect.Amount, c.target.Cards)) * c.host.CardWorth(c.bearer.ID, card.None)
		},
		reason: "%[1]s shows you what %[2]s holds.",
	})
}

// Glimpse is a card that someone saw in another's hand. It is remembered until the next round is over, whether or not
// the card is still there, so that it tells nothing new.
type Glimpse struct {
	By   engine.ID `json:"by"`
	Of   engine.ID `json:"of"`
	Card card.Card `json:"card"`
	// Shuffles is the deck's count of them at the time, and IsOld is set once a round has ended since.
	Shuffles int  `json:"shuffles,omitempty"`
	IsOld    bool `json:"old,omitempty"`
}

// applyPeek picks from a copy of the hand, so that the hand itself does not change.
func applyPeek(c call) {
	by, of := c.bearer.ID, c.target.ID
	c.Glimpses = slices.DeleteFunc(c.Glimpses, func(g Glimpse) bool { return g.By == by && g.Of == of })
	hand := *c.host.Hand(of)
	c.scratch = engine.Reuse(c.scratch, hand)
	first := len(c.Glimpses)
	for range min(c.effect.Amount, len(hand)) {
		seen := c.env.TakeAny(&c.scratch)
		c.Glimpses = append(c.Glimpses, Glimpse{By: by, Of: of, Card: seen, Shuffles: c.host.Shared().Deck.Shuffles})
	}
	c.scratch = c.scratch[:0]
	if !c.env.Logging() {
		return
	}
	seen := card.Pile(lists.Map(c.Glimpses[first:], func(g Glimpse) card.Card { return g.Card }))
	if len(seen) == 0 {
		c.report("%v has no cards to look at")
		return
	}
	if c.env.Real != nil && seen.Has(card.Unnamed) {
		c.Glimpses = c.Glimpses[:first]
		const line = "%v: show %v at random to %v"
		c.env.Real.Instruct(engine.Say(line, c.strong(of), text.SomeCards(len(seen)), c.strong(by)))
	}
	cards := engine.Secret(engine.Say("%v", seen), text.SomeCards(len(seen)), by)
	c.host.Report(by, c.power.Name, engine.Say("%v sees %v in %v’s hand", c.strong(by), cards, c.strong(of)), c.env)
}

func (q *Queue) ageGlimpses() {
	kept := q.Glimpses[:0]
	for _, g := range q.Glimpses {
		if !g.IsOld {
			g.IsOld = true
			kept = append(kept, g)
		}
	}
	q.Glimpses = kept
}

// Glimpsed adds to a pile the cards that someone saw in another's hand, and has not since seen discarded.
// They have most likely stayed there, but that is not certain.
func (r Runner) Glimpsed(by, of engine.ID, into *card.Pile) {
	r.glimpsed(of, func(id engine.ID) bool { return id == by }, into)
}

func (r Runner) glimpsed(of engine.ID, isBy func(engine.ID) bool, into *card.Pile) {
	deck := &r.host.Shared().Deck
	for _, g := range r.Glimpses {
		if g.Of == of && isBy(g.By) && g.Shuffles == deck.Shuffles && !deck.Discards.Has(g.Card) && !into.Has(g.Card) {
			into.Add(g.Card)
		}
	}
}
