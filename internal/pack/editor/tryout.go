package editor

import (
	"cmp"
	"fmt"
	"maps"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
)

// tryoutDeals is how many hands are looked at for one that can pay for a design's powers.
const tryoutDeals = 500

// Tryout is the cast of a fight with a design in it, dealt and ready to start.
type Tryout struct {
	Game engine.State
	// Player is the character whom the designer runs.
	Player engine.ID
	// Name is the design's.
	Name      string
	FoesFirst bool
}

// SetUpTryout puts a design in the pack, and seats a fight round it. The game carries its own copy of the pack.
func (p *Pack) SetUpTryout(design schema.Design, options engine.Options, chance engine.Chance) (Tryout, error) {
	preview, err := p.Put(design)
	if err := cmp.Or(err, preview.Err()); err != nil {
		return Tryout{}, err
	}
	plan, playable := preview.list.Tryout(p.Content, preview.index)
	if !playable {
		return Tryout{}, fmt.Errorf("a %s cannot be tried in a fight", preview.list.Form().Noun)
	}
	packs, err := p.tryoutPacks(plan.Pack)
	if err != nil {
		return Tryout{}, err
	}
	rules, err := p.game.WithHomebrew(packs)
	if err != nil {
		return Tryout{}, err
	}
	game, err := rules.SetUpFight(plan.Party, plan.Foes, withOptions(options, plan.Options))
	if err != nil {
		return Tryout{}, err
	}
	game.Shared().Homebrew = packs
	player := game.Roster()[0].ID
	if plan.AsFoe {
		player = game.Roster()[len(plan.Party)].ID
	}
	rename := engine.Command{Actor: engine.GM, Verb: engine.VerbEdit, Targets: []engine.ID{player}, Name: plan.Name}
	_ = engine.Play(game, &rename, &engine.Env{Chance: chance}) // a name that another has leaves the usual one
	game = dealTryout(game, player, plan.Payable, chance)
	return Tryout{Game: game, Player: player, Name: preview.Card.Name, FoesFirst: plan.AsFoe || plan.AwaitsAttack}, nil
}

// withOptions is some options with others laid over them.
func withOptions(options, more engine.Options) engine.Options {
	all := engine.Options{}
	maps.Copy(all, options)
	maps.Copy(all, more)
	return all
}

// tryoutPacks is the server's packs, this one, and the cast that a tryout adds, as a table keeps them.
func (p *Pack) tryoutPacks(cast any) ([]engine.Homebrew, error) {
	own, err := p.marshal()
	if err != nil {
		return nil, err
	}
	added := p.game.NewPack()
	added.Name = "The cast of this fight"
	added.Content = cast
	more, err := added.marshal()
	if err != nil {
		return nil, err
	}
	packs, _ := p.game.Supplemented([]engine.Homebrew{
		{ID: "design", Name: cmp.Or(p.Name, "Your design"), Body: engine.NewBlob(own)},
		{ID: "cast", Name: added.Name, Body: engine.NewBlob(more)},
	})
	return packs, nil
}

// dealTryout deals the hidden cards afresh many times, and gives the first deal in which the player can pay for most.
func dealTryout(game engine.State, player engine.ID, payable func(card.Pile) int, chance engine.Chance) engine.State {
	isFaceUp := func(seenBy engine.ID) bool { return seenBy == engine.Everyone }
	if payable == nil {
		engine.Redeal(game, isFaceUp, chance)
		return game
	}
	var best engine.State
	most := -1
	for range tryoutDeals {
		engine.Redeal(game, isFaceUp, chance)
		if count := payable(handOf(game, player)); count > most {
			best = game.Clone()
			most = count
		}
	}
	return best
}

// handOf is the first pile that only a character sees.
func handOf(game engine.State, id engine.ID) (hand card.Pile) {
	game.Piles(func(pile *card.Pile, seenBy engine.ID) {
		if seenBy == id && len(hand) == 0 {
			hand = *pile
		}
	})
	return hand
}
