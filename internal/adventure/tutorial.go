package adventure

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// placed is the cards that a scene puts in hands.
func (scene *Scene) placed() card.Pile {
	placed := slices.Clone(scene.Hand)
	if scene.Fight != nil {
		for _, foe := range scene.Fight.Foes {
			placed.Add(foe.Cards...)
		}
	}
	return placed
}

// arrange stacks the cards for a lesson, and says so. A fight's draws wait for its foes.
func (s *State) arrange(scene *Scene, env *engine.Env) {
	if scene.Trump != card.NoSuit {
		// A game refuses this only if the suit is trump already, which is just as good.
		_ = s.playAsGM(engine.Command{Verb: engine.VerbSetTrump, Name: scene.Trump.String()}, env)
	}
	if len(scene.Draws)+len(scene.placed()) == 0 {
		return
	}
	if scene.ID == s.story().Scenes[0].ID {
		post(env, engine.Say("(The cards are arranged in this tutorial. Outside it they never are.)"))
	} else {
		env.Log(engine.Event{Face: "gm", Head: engine.Say("The cards are arranged for this lesson")})
	}
	s.arrangeHand(s.hero().ID, scene.Hand)
	if scene.Fight == nil {
		s.arrangeDraws(scene, env)
	}
}

// arrangeHand swaps cards into the front of a hand, from wherever they are.
func (s *State) arrangeHand(id engine.ID, cards card.Pile) {
	who, found := s.Person(id)
	if !found || who.Hand == nil {
		return
	}
	for i, c := range cards[:min(len(cards), len(*who.Hand))] {
		if at := slices.Index(*who.Hand, c); at >= 0 {
			(*who.Hand)[at] = (*who.Hand)[i]
		} else {
			*s.locate(c) = (*who.Hand)[i]
		}
		(*who.Hand)[i] = c
	}
}

// arrangeDraws brings the cards that are to be drawn back to the deck, in exchange for others.
func (s *State) arrangeDraws(scene *Scene, env *engine.Env) {
	deck := &s.Shared().Deck
	placed := scene.placed()
	for _, c := range scene.Draws {
		if deck.Cards.Has(c) || placed.Has(c) {
			continue
		}
		if spare := without(deck.Cards, scene.Draws.Has); len(spare) > 0 {
			other := spare[env.Chance.Pick(spare)]
			*s.locate(c) = other
			deck.Cards[slices.Index(deck.Cards, other)] = c
		}
	}
	s.Draws = scene.Draws
}

// locate finds a card, looking in the deck and the discards before anyone's hand. Every card is somewhere.
func (s *State) locate(c card.Card) *card.Card {
	deck := &s.Shared().Deck
	piles := []*card.Pile{&deck.Cards, &deck.Discards}
	s.Piles(func(pile *card.Pile, _ engine.ID) { piles = append(piles, pile) })
	pile := *piles[slices.IndexFunc(piles, func(pile *card.Pile) bool { return pile.Has(c) })]
	return &pile[slices.Index(pile, c)]
}

// arrangedChance gives a tutorial's arranged cards first, whenever a card is drawn from the deck.
type arrangedChance struct {
	s    *State
	rest engine.Chance
}

func (c arrangedChance) Pick(from card.Pile) int {
	deck := c.s.Shared().Deck.Cards
	fromDeck := len(deck) > 0 && &from[0] == &deck[0]
	if fromDeck && len(c.s.Draws) > 0 {
		next := c.s.Draws[0]
		c.s.Draws = c.s.Draws[1:]
		if from.Has(next) {
			return slices.Index(from, next)
		}
	}
	return c.rest.Pick(from)
}

func (s *State) withArrangedDraws(env *engine.Env) *engine.Env {
	if len(s.Draws) == 0 {
		return env
	}
	return &engine.Env{Chance: arrangedChance{s, env.Chance}, OnEvent: env.OnEvent}
}
