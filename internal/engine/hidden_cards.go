package engine

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
)

// Unseen counts the cards that a viewer cannot see, which are what odds are taken over.
func Unseen(s State, viewer Viewer) card.Counts {
	if core := s.Shared(); core.Real != nil {
		return core.RealUnseen()
	}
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
	if s.Shared().Real != nil {
		redealOwn(s, keep, chance)
		return
	}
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

// Dealer is a faster Redeal for bots and the simulator. It allocates nothing after its first use, and picks no cards
// for the deck, so a seed deals other hands than it does in Redeal. It must not be copied after use.
type Dealer struct {
	known ID
	piles []*card.Pile
	pool  card.Pile
	// visit is kept because making the closure allocates.
	visit func(*card.Pile, ID)
}

// Redeal deals afresh every card but the face-up ones and those of one character, who may be Everyone for none.
func (d *Dealer) Redeal(s State, known ID, chance Chance) {
	if d.visit == nil {
		d.visit = func(pile *card.Pile, seenBy ID) {
			if seenBy != Everyone && seenBy != d.known && len(*pile) > 0 {
				d.piles = append(d.piles, pile)
			}
		}
	}
	d.known = known
	d.piles = d.piles[:0]
	d.pool = d.pool[:0]
	s.Piles(d.visit)
	deck := &s.Shared().Deck
	// Going through counts forgets where each card was.
	var counts card.Counts
	counts.Add(deck.Cards, 1)
	for _, pile := range d.piles {
		counts.Add(*pile, 1)
	}
	counts.AppendTo(&d.pool)
	for _, pile := range d.piles {
		for i := range *pile {
			(*pile)[i] = takeUnordered(&d.pool, chance)
		}
	}
	copy(deck.Cards, d.pool)
}
