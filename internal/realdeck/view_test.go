package realdeck_test

import (
	"slices"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/realdeck"
)

const askedHero = engine.ID(1)

// branIsAsked has a Warrior, whose trump is clubs, asked for a check after the GM has flipped the 2 of hearts.
func branIsAsked(t *testing.T, ability string, difficulty int) engine.State {
	env := &engine.Env{Chance: engine.NewSeeded(1)}
	game := realdeck.Begin(must(suitsRules().plain.New(engine.ModeTable, nil, env)), realdeck.Bots{}, nil, env)
	for _, cmd := range []engine.Command{
		{Verb: engine.VerbJoin, Name: "Bran", Args: map[string]string{"class": "warrior"}},
		{Verb: engine.VerbFlipCard},
		{Verb: realdeck.VerbName, Cards: must(card.ParsePile("2h"))},
		game.CheckCommand(askedHero, ability, difficulty),
	} {
		cmd.Actor = engine.GM
		if r := engine.Play(game, &cmd, env); r != nil {
			t.Fatal(r)
		}
	}
	return game
}

func TestAPreviewGivesTheOddsThatNeedNoHand(t *testing.T) {
	viewer := engine.Viewer{Runs: []engine.ID{askedHero}, Odds: true}
	trained := branIsAsked(t, "anything", 5).View(viewer).Cast[0].Skills[0].Value
	for difficulty, want := range map[int]string{
		8:  "A 9 or better would do it, or any club with the right flip.",
		18: "Only a club from the 6 up would do it alone, with the right flip.",
	} {
		play := engine.Command{Actor: askedHero, Verb: "play"}
		preview := engine.PreviewOf(branIsAsked(t, trained, difficulty), &play, viewer)
		if got := preview.Headline.String(); got != want {
			t.Errorf("against %d the headline is %q, not %q", difficulty, got, want)
		}
	}
}

func TestThePadLeavesOutWhatIsSeenAndSaysWhatIsForbidden(t *testing.T) {
	view := branIsAsked(t, "juggling", 4).View(engine.Viewer{Runs: []engine.ID{askedHero}})
	play := view.Roles[0].Moves[0]
	if !play.Primary || !play.Cards.Pad || play.Cards.Zone != "" || len(play.Cards.Options) != card.PackSize-1 {
		t.Fatalf("the first move is %s", encode(play))
	}
	isWrong := func(option engine.CardOption) bool {
		isTooHigh := option.Card.Rank() > 5
		return option.Card.String() == "2h" || (option.Why != "") != isTooHigh
	}
	if slices.ContainsFunc(play.Cards.Options, isWrong) {
		t.Errorf("an untrained check offers %s", encode(play.Cards.Options))
	}
	if hand := view.Cast[0].Zones[0]; hand.Count != 4 || hand.Cards != nil {
		t.Errorf("the hand is %s", encode(hand))
	}
}
