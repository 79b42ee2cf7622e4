package realdeck

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Bots says whom Deckhand deals to from its own pack.
type Bots struct {
	// Who has the GM too, at a table where no person is.
	Who []engine.ID
	// Foes is set if opponents who have yet to come are bots.
	Foes bool
}

// Begin turns a game that has just been made into one with real cards. It takes the events of the making, which have
// been held back, and logs what is still true of them.
func Begin(game engine.State, bots Bots, making []engine.Event, env *engine.Env) engine.State {
	opener, hasOpeningFlip := adventure.GameOf(game).(engine.OpeningFlipHost)
	if hasOpeningFlip {
		opener.ForgetOpeningFlip()
	}
	for _, event := range making {
		// The only news of a new game is its opening flip.
		if !hasOpeningFlip || event.Kind != engine.KindNews {
			env.Log(reworded(event, hasAnyCard))
		}
	}
	game.Shared().Real = &engine.RealCards{Dealt: bots.Who, DealsFoes: bots.Foes}
	unnameCards(game)
	s := &State{game}
	s.enqueue(&engine.Command{Actor: engine.GM, Verb: verbChangePacks}, true)
	s.resume(env)
	return s
}

const ifNoSparePack = "If you have no more packs, correct the count of packs"

// unnameCards takes the faces off the deck and off what people have been dealt, and has them deal it for themselves.
func unnameCards(game engine.State) {
	core := game.Shared()
	cards := core.Real
	shuffle := engine.Say("Shuffle one pack, with no jokers")
	if core.Deck.Packs > 1 {
		shuffle = engine.Say("Shuffle %v packs together, with no jokers", core.Deck.Packs)
	}
	cards.Instructions.Lines = []engine.Text{shuffle, engine.Say(ifNoSparePack)}[:min(core.Deck.Packs, 2)]
	inDeck := core.Deck.Packs * card.PackSize
	for _, h := range game.Holdings() {
		pile := *h.Pile
		switch {
		case cards.IsDealt(h.Owner):
			cards.Own.Add(pile...)
			continue
		case h.Hidden && len(pile) > 0:
			copy(pile, unnamed(len(pile)))
			draw := engine.Draw{Name: nameOf(game.Roster(), h.Owner), Count: len(pile), Purpose: h.Purpose, First: true}
			addDraw(&cards.Instructions, draw)
		}
		inDeck -= len(pile)
	}
	core.Deck.Cards = unnamed(inDeck)
	core.Deck.Discards = nil
	takeCensus(game).record(cards)
}

func unnamed(n int) card.Pile { return slices.Repeat(card.Only(card.Unnamed), n) }

// HasBots is whether a game with real cards knows already whom Deckhand deals to.
func HasBots(game engine.State, bots Bots) bool {
	cards := game.Shared().Real
	isNew := func(id engine.ID) bool { return !cards.IsDealt(id) }
	return cards.DealsFoes == bots.Foes && len(cards.Dealt) == len(bots.Who) && !slices.ContainsFunc(bots.Who, isNew)
}

// SetBots changes whom Deckhand deals to. Whoever passes to or from a bot hands in their hidden cards, and gets as many
// from the other pack.
func SetBots(game engine.State, bots Bots, env *engine.Env) {
	s := game.(*State)
	cards := s.Shared().EditReal()
	cards.Dealt = bots.Who
	cards.DealsFoes = bots.Foes
	s.enqueue(&engine.Command{Actor: engine.GM, Verb: verbChangePacks}, true)
	s.resume(env)
}

// ExpectBot has Deckhand deal to the next character who joins.
func ExpectBot(game engine.State) {
	core := game.Shared()
	core.EditReal().Dealt = append(slices.Clip(core.Real.Dealt), core.LastID+1)
}
