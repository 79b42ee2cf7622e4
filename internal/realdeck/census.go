package realdeck

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// A census tells the real cards from Deckhand's own, which lie in the same piles. A card carries no mark of its pack,
// so each face that is out of Deckhand's is taken to be where it is likeliest: with a bot, or else among the discards.
type census struct {
	// discards are the real ones, the unnamed included, and seen is all the named real cards that are not face down.
	discards, seen card.Pile
	ownDiscards    card.Pile
	ownHidden      int
	// strayOwn is Deckhand's cards that are in no pile but the deck.
	strayOwn card.Pile
	// crossed is the hidden cards whose holder uses the other pack, and returned the named real ones in a real hand.
	crossed, returned []heldCard
}

// A heldCard is one card of a holding.
type heldCard struct {
	engine.Holding
	index int
	card  card.Card
}

// takeCensus is for a game between two commands.
func takeCensus(game engine.State) *census { return countCards(game, game.Shared().Real.IsDealt) }

func countCards(game engine.State, isDealt func(engine.ID) bool) *census {
	core := game.Shared()
	found := &census{strayOwn: slices.Clone(core.Real.Own)}
	holdings := game.Holdings()
	count := func(dealt, hidden bool) {
		for _, h := range holdings {
			if len(*h.Pile) > 0 && h.Hidden == hidden && isDealt(h.Owner) == dealt {
				found.add(h, dealt)
			}
		}
	}
	count(true, true)
	count(true, false)
	for _, c := range core.Deck.Discards {
		found.addDiscard(c)
	}
	count(false, false)
	count(false, true)
	return found
}

func (found *census) addDiscard(c card.Card) {
	isOwn := found.strayOwn.Remove(c)
	if isOwn {
		found.ownDiscards.Add(c)
		return
	}
	found.discards.Add(c)
	if c != card.Unnamed {
		found.seen.Add(c)
	}
}

func (found *census) add(h engine.Holding, isDealt bool) {
	for i, c := range *h.Pile {
		isOwn := found.strayOwn.Remove(c)
		isNamedReal := !isOwn && c != card.Unnamed && c != card.None
		if isNamedReal && !h.Chosen {
			found.seen.Add(c)
		}
		if isOwn && h.Hidden {
			found.ownHidden++
		}
		switch {
		case !h.Hidden || h.Chosen:
		case isOwn != isDealt:
			found.crossed = append(found.crossed, heldCard{h, i, c})
		case isNamedReal:
			found.returned = append(found.returned, heldCard{h, i, c})
		}
	}
}

// record stores what the rules' odds need of a census.
func (found *census) record(cards *engine.RealCards) {
	cards.Seen = found.seen
	cards.OwnHidden = found.ownHidden
}
