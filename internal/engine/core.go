package engine

import (
	"errors"
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/card"
)

// Core is the part of a state that every game has. A game's state embeds it.
type Core struct {
	Deck   Deck `json:"deck"`
	LastID ID   `json:"lastId"`
	// Serial numbers the decisions. Question is the open question's number, or zero; Turn is the current turn's.
	Serial   int `json:"serial"`
	Question int `json:"question,omitempty"`
	Turn     int `json:"turn,omitempty"`
	// Result is how the latest attempt went for its actor: "success", "failure" or empty.
	Result string `json:"result,omitempty"`
	// Homebrew is shared by copies of a state, so it is replaced and never changed in place.
	Homebrew []Homebrew `json:"homebrew,omitempty"`
}

func (c *Core) Shared() *Core { return c }

// CopyCore makes c equal to another, reusing its own memory.
func (c *Core) CopyCore(from *Core) {
	cards, discards := c.Deck.Cards[:0], c.Deck.Discards[:0]
	cards.Add(from.Deck.Cards...)
	discards.Add(from.Deck.Discards...)
	*c = *from
	c.Deck.Cards, c.Deck.Discards = cards, discards
}

func (c *Core) NewID() ID {
	c.LastID++
	return c.LastID
}

// Ask opens a new question, so that late answers to the last are refused.
func (c *Core) Ask() {
	c.Serial++
	c.Question = c.Serial
}

// Answered closes the question.
func (c *Core) Answered() { c.Question = 0 }

// NextTurn makes moves that were chosen for the last turn stale.
func (c *Core) NextTurn() {
	c.Serial++
	c.Turn = c.Serial
}

func (c *Core) SetResult(success bool) {
	c.Result = "failure"
	if success {
		c.Result = "success"
	}
}

// ObserveShared gives the values at the top of an expect that every game has.
func (c *Core) ObserveShared(key string) (any, bool) {
	switch key {
	case "result":
		return c.Result, true
	case "deck":
		return len(c.Deck.Cards), true
	case "discards":
		return len(c.Deck.Discards), true
	case "packs":
		return c.Deck.Packs, true
	}
	return nil, false
}

// Unseen counts the cards that a viewer cannot see, which are what odds are taken over.
func Unseen(s State, viewer Viewer) card.Counts {
	unseen := s.Shared().Deck.Undiscarded()
	s.Piles(func(pile *card.Pile, seenBy ID) {
		if viewer.CanSee(seenBy) {
			unseen.Add(*pile, -1)
		}
	})
	return unseen
}

// Redeal deals afresh every card that is hidden from an audience, keeping the size of each pile.
func Redeal(s State, keep func(seenBy ID) bool, chance Chance) {
	piles := []*card.Pile{&s.Shared().Deck.Cards}
	s.Piles(func(pile *card.Pile, seenBy ID) {
		if !keep(seenBy) {
			piles = append(piles, pile)
		}
	})
	// Going through counts forgets where each card was, so a seeded result depends on no hidden fact.
	var counts card.Counts
	for _, pile := range piles {
		counts.Add(*pile, 1)
	}
	var pool card.Pile
	counts.AppendTo(&pool)
	for _, pile := range piles {
		for i := range *pile {
			(*pile)[i] = takeUnordered(&pool, chance)
		}
	}
}

// CheckRoom refuses newcomers beyond MaxCast.
func CheckRoom(present, newcomers int) *Refusal {
	if present+newcomers > MaxCast {
		return Refuse("", "A table holds at most %d characters.", MaxCast)
	}
	return nil
}

// CheckCards makes sure that every card of every pack is in exactly one place.
func CheckCards(s State) error {
	deck := &s.Shared().Deck
	if deck.Packs < 1 {
		return errors.New("it has no deck")
	}
	var found card.Counts
	found.Add(deck.Cards, 1)
	found.Add(deck.Discards, 1)
	s.Piles(func(pile *card.Pile, _ ID) { found.Add(*pile, 1) })
	for c, want := range card.Packs(deck.Packs) {
		if found[c] != want {
			return fmt.Errorf("the table has %d of the card %q, not %d", found[c], card.Card(c), want)
		}
	}
	return nil
}
