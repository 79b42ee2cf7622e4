package engine

import (
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

const (
	// Reserve is how many cards stay between deck and discards (D2).
	Reserve = 20
	// MaxPacks is the limit of D4.
	MaxPacks = 6
)

// Deck is the shared deck and its discards (D1). Cards is a set: its order means nothing.
type Deck struct {
	Packs    int       `json:"packs"`
	Cards    card.Pile `json:"cards,omitempty"`
	Discards card.Pile `json:"discards,omitempty"`
	// Shuffles counts reshuffles, so that a rule can tell whether the discards are the ones it remembers.
	Shuffles int `json:"shuffles,omitempty"`
}

// Reset makes the deck one whole pack, reusing its memory.
func (d *Deck) Reset() {
	*d = Deck{Cards: d.Cards[:0], Discards: d.Discards[:0]}
	d.addPack(&Env{})
}

func (d *Deck) undealt() int { return len(d.Cards) + len(d.Discards) }

// Undiscarded counts every card but the discards.
func (d *Deck) Undiscarded() card.Counts {
	cards := card.Packs(d.Packs)
	cards.Add(d.Discards, -1)
	return cards
}

// CheckDeal refuses a newcomer whose n cards do not fit (D4).
func (d *Deck) CheckDeal(n int) *Refusal {
	if n > 0 && d.undealt()+max(0, MaxPacks-d.Packs)*card.PackSize-n < Reserve {
		return Refuse("D4", "There are not enough cards for anyone else, even with %d packs.", MaxPacks)
	}
	return nil
}

// MakeRoom shuffles in the packs that a newcomer's n cards need (D2).
func (d *Deck) MakeRoom(n int, env *Env) {
	for n > 0 && d.undealt()-n < Reserve && d.Packs < MaxPacks {
		d.addPack(env)
	}
}

// Flip takes the top card, to be shown or played rather than kept. It always finds one (D2, D3).
func (d *Deck) Flip(env *Env) card.Card {
	if d.undealt() == 0 {
		d.addPack(env)
	}
	if len(d.Cards) == 0 {
		d.Reshuffle(env)
	}
	return takeUnordered(&d.Cards, env.Chance)
}

// Draw adds up to n cards to a hand and says how many came: at the pack limit some may be skipped (D4).
func (d *Deck) Draw(into *card.Pile, n int, env *Env) int {
	for drawn := range n {
		if d.Packs >= MaxPacks && d.undealt() <= Reserve {
			if env.Logging() {
				env.Log(Event{Head: Say("The deck is too low to draw from"), Rules: []string{"D4"}})
			}
			return drawn
		}
		into.Add(d.Flip(env))
	}
	return max(n, 0)
}

// Discard empties a pile onto the discards.
func (d *Deck) Discard(pile *card.Pile) { pile.MoveAll(&d.Discards) }

// Reshuffle makes the discards part of the deck (D3).
func (d *Deck) Reshuffle(env *Env) {
	d.Discards.MoveAll(&d.Cards)
	d.Shuffles++
	if env.Logging() {
		env.Log(Event{Head: Say("The discards are shuffled into the deck"), Rules: []string{"D3"}})
	}
}

func (d *Deck) addPack(env *Env) {
	d.Packs++
	for c := card.Card(1); c <= card.PackSize; c++ {
		d.Cards.Add(c)
	}
	if env.Logging() {
		env.Log(Event{Head: Say("Another pack is shuffled in, making %v", d.Packs), Rules: []string{"D2"}})
	}
}

// Arrangement is the part of a scenario's position that every game has.
type Arrangement struct {
	Options Options
	// Packs is zero to follow D2.
	Packs    int
	Discards card.Pile
}

// Deal gives a state whose piles are already filled the deck that holds every other card.
func (a Arrangement) Deal(s State) error {
	var dealt card.Pile
	s.Piles(func(pile *card.Pile, _ ID) { dealt.Add(*pile...) })
	packs := a.Packs
	if packs == 0 {
		packs = (len(dealt) + Reserve + card.PackSize - 1) / card.PackSize
	}
	if packs < 1 || packs > MaxPacks {
		return fmt.Errorf("a table has 1 to %d packs, not %d (D4)", MaxPacks, packs)
	}
	left := card.Packs(packs)
	left.Add(dealt, -1)
	left.Add(a.Discards, -1)
	for c, n := range left {
		if n < 0 {
			return fmt.Errorf("%s is named %d times, but the deck has %s", card.Card(c), packs-n, text.Count(packs, "pack"))
		}
	}
	deck := Deck{Packs: packs, Discards: append(card.Pile(nil), a.Discards...)}
	left.AppendTo(&deck.Cards)
	s.Shared().Deck = deck
	return nil
}
