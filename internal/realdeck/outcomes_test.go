package realdeck_test

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	suits "github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/power"
	"github.com/deckhand-rpg/deckhand/internal/realdeck"
)

// newOpponentsTurn has a monster that can attack twice about to act against Bran, whose Tactics show him each flip.
func newOpponentsTurn(t *testing.T, bots realdeck.Bots) scoredFight {
	attack := power.Effect{Kind: power.KindAttack}
	flurry := power.Power{Name: "Flurry", Target: power.Foe, Effects: []power.Effect{attack, attack}}
	content := suitsRules().plain.Content().(*suits.Pack).Clone()
	content.Monsters = []suits.Monster{{Name: "Ettin", Toughness: 6, Hits: 5, Powers: []power.Power{flurry}}}
	rules := must(suitsRules().plain.With(&content))
	f := scoredFight{&randomGame{T: t, setup: setup{rules: rules, rng: engine.NewSeeded(1)}}}
	options := must(rules.Info().Resolve(engine.Options{"powers": "on"}))
	f.game = realdeck.Begin(must(rules.New(engine.ModeTable, options, f.env())), bots, nil, f.env())
	f.play(engine.Command{Actor: engine.GM, Verb: "join", Name: "Bran", Args: map[string]string{"class": "warrior"}})
	f.play(engine.Command{Actor: engine.GM, Verb: "add", Name: "Ettin"})
	f.play(engine.Command{Actor: engine.GM, Verb: "fight"})
	f.play(engine.Command{Actor: engine.GM, Verb: "opponents"})
	return f
}

func TestAHeroSettlesTheAttackOfDeckhandsOpponentInPlaceOfItsFlip(t *testing.T) {
	f := newOpponentsTurn(t, realdeck.Bots{Who: []engine.ID{engine.GM}, Foes: true})
	f.play(engine.Command{Actor: ogre, Verb: "attack", Targets: []engine.ID{warrior}})
	f.require("the prompt", f.game.View(engine.Viewer{}).Prompt.Title, "Bran: flip the top card")
	f.choose(warrior, "Two damage")
	f.require("Bran's slots", f.cast()[0].Slots, `["hand","hand","damage","damage"]`)
	f.require("the question", f.game.Shared().Real.Question, "null")
}

func TestEachAttackOfAPowerIsSettledWithNoFlip(t *testing.T) {
	f := newOpponentsTurn(t, realdeck.Bots{})
	f.play(engine.Command{
		Actor: ogre, Verb: engine.VerbSettle, Name: "success", Targets: []engine.ID{warrior},
		Args: map[string]string{engine.ArgMove: "use", engine.ArgPower: "Flurry"},
	})
	f.require("the question", f.game.Shared().Real.Question, "null")
	f.choose(warrior, "Two damage")
	f.require("Bran's slots", f.cast()[0].Slots, `["hand","damage","damage","damage"]`)
}

func TestADiscardAfterAShuffleIsToldAfterIt(t *testing.T) {
	f := newScoredFight(t)
	f.play(engine.Command{Actor: engine.GM, Verb: realdeck.VerbCount, Name: "deck", Number: 0})
	f.play(engine.Command{Actor: engine.GM, Verb: engine.VerbReshuffle})
	for _, cmd := range []engine.Command{
		{Actor: engine.GM, Verb: engine.VerbFlipCard},
		{Actor: engine.GM, Verb: realdeck.VerbName, Cards: must(card.ParsePile("9c"))},
	} {
		if r := engine.Play(f.game, &cmd, f.env()); r != nil {
			t.Fatal(r)
		}
	}
	f.require("the instruction", f.instruction(), "Shuffle the discards into the deck. Then discard 9♣")
}

func TestAFilchSaysWhichCardToDiscard(t *testing.T) {
	f := newScoredFight(t)
	f.play(engine.Command{Actor: engine.GM, Verb: "join", Name: "Tam", Args: map[string]string{"class": "rogue"}})
	rogue := f.game.Shared().LastID
	f.play(engine.Command{Actor: rogue, Verb: "filch", Cards: must(card.ParsePile("Kh"))})
	f.play(engine.Command{Actor: engine.GM, Verb: realdeck.VerbName, Cards: must(card.ParsePile("2d"))})
	f.require("the instruction", f.instruction(), "Tam: draw 1 to look at in secret")
	f.play(engine.Command{Actor: rogue, Verb: "swap"})
	f.require("the instruction", f.instruction(), "discard the card that you did not keep")
}
