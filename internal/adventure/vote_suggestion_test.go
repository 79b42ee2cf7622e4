package adventure

import (
	"math"
	"slices"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown"
)

func (tb *table) choiceFor(viewer engine.Viewer, label string) engine.Move {
	moves := tb.View(viewer).Roles[0].Moves
	return moves[slices.IndexFunc(moves, func(m engine.Move) bool { return m.Label == label })]
}

func TestTheChoiceWithTheBestOddsIsSuggested(t *testing.T) {
	tb := playing(t, unchecked(`{id: a, title: A, choices: [
		{text: Heave, check: {ability: might, difficulty: 19, pass: out, fail: out}},
		{text: Push, check: {ability: might, difficulty: 14, pass: out, fail: out}}]}`), "warrior")
	tb.arrangeHand(1, must(card.ParsePile("8c 2h 3h 4h")))
	viewer := engine.Viewer{Runs: []engine.ID{1}, Odds: true}
	unseen := engine.Unseen(tb.State, viewer)
	enough := unseen.Where(func(c card.Card) bool { return 8+c.Rank() > 14 })
	push := tb.choiceFor(viewer, "Push")
	want(t, "the odds", push.Odds.Text, engine.OddsOf(enough, unseen.Total()).Text)
	want(t, "the reason", push.Reason, "It has the best odds: "+push.Odds.Text+".")

	viewer.Odds = false
	push = tb.choiceFor(viewer, "Push")
	want(t, "hidden odds", push.Odds, nil)
	want(t, "the reason with hidden odds", push.Reason, "It has the best odds.")
}

// passRate deals afresh what a viewer cannot see, many times, and has the hero play their best card at each check.
func passRate(tb *table, call engine.Command, viewer engine.Viewer) float64 {
	const deals = 1500
	hero := call.Target()
	passes := 0
	for range deals {
		game := tb.State.State.Clone()
		engine.Redeal(game, viewer.CanSee, tb.rng)
		env := &engine.Env{Chance: tb.rng}
		call.Actor = engine.GM
		want(tb.t, "the call's refusal", engine.Play(game, &call, env), nil)
		options := game.View(engine.Viewer{Runs: []engine.ID{hero}}).Roles[0].Moves[0].Cards.Options
		passed := false
		flip := uint64(tb.rng.IntN(math.MaxInt32))
		for _, option := range options {
			// Every card meets the same flip, so the best one passes if any does.
			trial := game.Clone()
			play := engine.Command{Actor: hero, Verb: "play", Cards: card.Pile{option.Card}}
			_ = engine.Play(trial, &play, &engine.Env{Chance: engine.NewSeeded(flip)})
			passed = passed || trial.Shared().Result == "success"
		}
		if passed {
			passes++
		}
	}
	return float64(passes) / deals
}

func TestOddsMatchPlayWhetherOrNotTheHandIsSeen(t *testing.T) {
	for _, test := range []struct {
		rules       engine.Rules
		mode, class string
		check       Check
	}{
		{fixtures(), "solo-gate", "warrior", Check{Ability: "might", Difficulty: 12}},
		{wrapFiles(showdown.Game, "saloon"), "solo-saloon", "fighter", Check{Difficulty: 20}},
	} {
		tb := newTable(t, test.rules, test.mode, 1)
		tb.seat(test.class)
		call := tb.checkCommandFor(1, &test.check)
		for _, viewer := range []engine.Viewer{{}, viewerFor(1)} {
			odds := tb.CheckOdds(&call, viewer)
			if played := passRate(tb, call, viewer); math.Abs(played-odds.Chance) > 0.04 {
				t.Errorf("%s for %v: the odds are %s, but %.3f pass", test.mode, viewer.Runs, odds.Text, played)
			}
		}
	}
}

func TestTheCheckThatDecidesAnEndingStaysOnThePage(t *testing.T) {
	tb := newTable(t, fixtures(), "solo-lesson", 1)
	tb.play(engine.Command{Actor: 1, Verb: "play", Cards: must(card.ParsePile("8c"))})
	tb.playUnasked(true)
	want(t, "the scene", tb.Scene, "beam")
	tb.tap(1, "Continue")
	want(t, "the prompt", tb.role(1).Prompt.Title, "The end")
}
