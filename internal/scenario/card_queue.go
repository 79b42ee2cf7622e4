package scenario

import (
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

type nextCard struct {
	card card.Card
	line int
}

// A cardQueue is a scenario's source of chance: the next cards, and then the seed if there is one.
type cardQueue struct {
	cards  []nextCard
	seeded *engine.Seeded
}

// noCard is the panic with which chance stops an action, since rules have no way to go on without a card.
type noCard struct{ expected, found string }

func (q *cardQueue) Pick(from card.Pile) int {
	if len(q.cards) == 0 {
		if q.seeded == nil {
			panic(noCard{
				"a next card, to come from " + describePile(from),
				"that the next cards have run out: add one, or give a seed",
			})
		}
		return q.seeded.Pick(from)
	}
	next := q.cards[0]
	i := slices.Index(from, next.card)
	if i < 0 {
		panic(noCard{
			fmt.Sprintf("chance to give %s, the next card from line %d", next.card, next.line),
			fmt.Sprintf("no %s among %s", next.card, describePile(from)),
		})
	}
	q.cards = q.cards[1:]
	return i
}

func describePile(pile card.Pile) string {
	const mostListed = 12
	if len(pile) > mostListed {
		return fmt.Sprintf("the %d cards being drawn from", len(pile))
	}
	return bracket(cardNames(pile))
}

func (q *cardQueue) unused() card.Pile {
	var pile card.Pile
	for _, next := range q.cards {
		pile.Add(next.card)
	}
	return pile
}
