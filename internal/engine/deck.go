package engine

import (
	"errors"
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/card"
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
	d.AddPack(&Env{})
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
	inPacksToCome := max(0, MaxPacks-d.Packs) * card.PackSize
	if n > 0 && d.undealt()+inPacksToCome-n < Reserve {
		return Refuse("D4", "There are not enough cards for anyone else, even with %d packs.", MaxPacks)
	}
	return nil
}

// MakeRoom shuffles in the packs that a newcomer's n cards need (D2).
func (d *Deck) MakeRoom(n int, env *Env) {
	for n > 0 && d.undealt()-n < Reserve && d.Packs < MaxPacks {
		d.AddPack(env)
	}
}

// MakeRoomFor is MakeRoom for one character. With real cards, a bot's come from Deckhand's own pack and need none.
func (d *Deck) MakeRoomFor(who ID, n int, env *Env) {
	if env.Real != nil {
		env.Real.MakeRoom(who, n, env)
	} else {
		d.MakeRoom(n, env)
	}
}

// FlipFor is Flip for a card that everyone sees. With real cards, someone is asked to name it.
func (d *Deck) FlipFor(flip FlipCall, env *Env) card.Card {
	if env.Real != nil {
		return env.Real.Flip(flip, env)
	}
	return d.Flip(env)
}

// Deal adds the top card to a hidden pile. Unlike Draw, it is never skipped.
func (d *Deck) Deal(into *card.Pile, env *Env) {
	if env.Real != nil {
		env.Real.Deal(into, env)
	} else {
		into.Add(d.Flip(env))
	}
}

// Flip takes the top card, to be shown or played rather than kept. It always finds one (D2, D3).
func (d *Deck) Flip(env *Env) card.Card {
	if d.undealt() == 0 {
		d.AddPack(env)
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
		d.Deal(into, env)
	}
	return max(n, 0)
}

// Discard empties a pile onto the discards.
func (d *Deck) Discard(pile *card.Pile) { pile.MoveAll(&d.Discards) }

// Reshuffle makes the discards part of the deck (D3).
func (d *Deck) Reshuffle(env *Env) {
	if env.Real != nil {
		env.Real.BeforeShuffle()
	}
	d.Discards.MoveAll(&d.Cards)
	d.Shuffles++
	if env.Logging() {
		env.Log(Event{Head: Say("The discards are shuffled into the deck"), Rules: []string{"D3"}})
	}
}

// AddPack shuffles in another whole pack (D2).
func (d *Deck) AddPack(env *Env) {
	d.Packs++
	d.Cards = append(d.Cards, wholePack[:]...)
	if env.Logging() {
		env.Log(Event{Head: Say("Another pack is shuffled in, making %v", d.Packs), Rules: []string{"D2"}})
	}
}

// CheckCards makes sure that every card of every pack is in exactly one place.
func CheckCards(s State) error {
	deck := &s.Shared().Deck
	if deck.Packs < 1 {
		return errors.New("it has no deck")
	}
	if s.Shared().Real != nil {
		return checkRealCards(s)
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

// Gather puts every card of the deck's packs back in it, for a game that has emptied its own piles.
func (d *Deck) Gather() {
	d.Cards = d.Cards[:0]
	d.Discards = d.Discards[:0]
	d.Shuffles = 0
	for range d.Packs {
		d.Cards = append(d.Cards, wholePack[:]...)
	}
}

var wholePack = func() (pack [card.PackSize]card.Card) {
	for i := range pack {
		pack[i] = card.Card(i + 1)
	}
	return pack
}()
