package engine

import "github.com/deckhand-rpg/deckhand/internal/card"

// Supply is where the flips of one action come from, as far as one viewer knows: the deck, then the discards (D3),
// then another pack (D2). Cards that are flipped stay in play, so none of them comes round again.
type Supply [3]Source

// Source is one part of a Supply.
type Source struct {
	// Cards is what a flip could be. For the deck that is every unseen card, wherever it really lies.
	Cards card.Counts
	// Left is how many flips it has to give.
	Left int
	// Name completes "3 of the 20 …".
	Name string
}

// Supply is where the deck's flips come from, for a viewer who has not seen some cards.
func (d *Deck) Supply(unseen card.Counts) Supply {
	supply := Supply{
		{Cards: unseen, Left: len(d.Cards), Name: "unseen cards"},
		{Left: len(d.Discards), Name: "cards about to be reshuffled"},
		{Cards: card.Packs(1), Left: card.PackSize, Name: "cards of a new pack"},
	}
	supply[1].Cards.Add(d.Discards, 1)
	if supply[1].Cards[card.Unnamed] > 0 {
		// A discard that was never named could be any unseen card.
		for c, n := range unseen {
			supply[1].Cards[c] += n
		}
	}
	return supply
}

// Unseen is the cards that hidden hands are made of, even when the deck is empty.
func (s *Supply) Unseen() *card.Counts { return &s[0].Cards }

// Place is the index of the source that gives a flip, after so many earlier flips.
func (s *Supply) Place(earlier int) int {
	place := 0
	for place < len(s)-1 && earlier >= s[place].Left {
		earlier -= s[place].Left
		place++
	}
	return place
}

// Next is the source of the next flip.
func (s *Supply) Next() *Source { return &s[s.Place(0)] }
