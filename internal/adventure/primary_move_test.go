package adventure

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/pack"
)

func isSoak() bool { return os.Getenv("DECKHAND_SOAK") == "1" }

// eachIncluded tests every built-in story of some kinds.
func eachIncluded(t *testing.T, kinds []string, test func(*testing.T, engine.Rules, *Adventure)) {
	for _, game := range games.All {
		for _, a := range must(Included(game)) {
			if slices.Contains(kinds, a.Kind) {
				t.Run(game.Info().ID+"/"+a.ID, func(t *testing.T) {
					t.Parallel()
					test(t, must(pack.Builtin(game)), a)
				})
			}
		}
	}
}

// playUnasked makes the moves that need no person. With automatic flow, that includes quick standing orders.
func (tb *table) playUnasked(auto bool) {
	tb.t.Helper()
	for range maxMoves {
		if cmd, found := tb.unaskedMove(auto); found {
			tb.play(cmd)
			continue
		}
		bots := without(tb.Waiting().Who, tb.isPerson)
		if len(bots) == 0 {
			return
		}
		tb.quick(bots[0])
	}
	tb.t.Fatalf("in %q play never stops for a person", tb.Scene)
}

func (tb *table) unaskedMove(auto bool) (engine.Command, bool) {
	for _, id := range tb.Waiting().Who {
		orders := engine.Options{}
		for _, order := range tb.Orders(id) {
			if auto && order.Quick != "" {
				orders[order.ID] = order.Quick
			}
		}
		if cmd, found := tb.Standing(id, orders); found {
			return cmd, true
		}
	}
	if auto {
		return tb.Automatic()
	}
	return engine.Command{}, false
}

func primaries(role engine.Role) []engine.Move {
	return without(role.Moves, func(m engine.Move) bool { return !m.Primary })
}

// followSuggestions has each awaited person take their primary move, until the story is over.
func (tb *table) followSuggestions(auto bool) {
	tb.t.Helper()
	for range 5000 {
		tb.playUnasked(auto)
		if tb.isOver() {
			return
		}
		actor := tb.Waiting().Who[0]
		viewer := engine.Viewer{Runs: []engine.ID{actor}, Odds: true, AutoFlow: auto}
		moves := primaries(tb.View(viewer).Roles[0])
		if len(moves) == 0 || actor != engine.GM && len(moves) > 1 {
			tb.t.Fatalf("in %q at %q, %d has the primary moves %+v", tb.Scene, tb.Phase, actor, moves)
		}
		verb := moves[0].Command.Verb
		if moves[0].Reason == "" && (verb == VerbVote || verb == VerbProceed) {
			tb.t.Errorf("in %q, %q has no reason", tb.Scene, moves[0].Label)
		}
		tb.play(moves[0].Default())
	}
	tb.t.Fatalf("the suggestions go round and round in %q", tb.Scene)
}

func TestThePrimaryMoveLeadsToAnEnding(t *testing.T) {
	runs := 4
	if isSoak() {
		runs = 400
	}
	eachIncluded(t, []string{KindTutorial, KindAdventure, KindDelve}, func(t *testing.T, r engine.Rules, a *Adventure) {
		rules := Wrap(r, a)
		classes := rules.Catalog().Classes
		for seed := range runs {
			tb := newTable(t, rules, a.Mode(), uint64(seed))
			if a.Kind != KindTutorial {
				tb.seat(classes[seed%len(classes)].ID)
				for i := range seed / 4 % 4 {
					tb.recruit(classes[(seed+i+1)%len(classes)], &tb.env)
				}
			}
			if seed%4 >= 2 {
				tb.play(engine.Command{Actor: engine.GM, Verb: VerbSeated, Targets: with(tb.Seated, engine.GM)})
			}
			tb.followSuggestions(seed%2 == 0)
			want(t, fmt.Sprint("the phase with seed ", seed), tb.Phase, phaseEnded)
		}
	})
}

func TestSuggestedChoicesLeaveALoop(t *testing.T) {
	tb := playing(t, unchecked(
		"{id: a, title: A, choices: [{text: Stay, to: a}, {text: Wander, to: b}]}",
		"{id: b, title: B, choices: [{text: Back, to: a}, {text: Leave, to: out}]}",
	), "warrior")
	tb.followSuggestions(true)
	want(t, "the scene", tb.Scene, "out")
}

func TestAWeakPartyIsAdvisedToTurnBack(t *testing.T) {
	tb := started(t, "solo-pit", "warrior")
	tb.tap(1, "Walk")
	want(t, "when fit", primaries(tb.role(1))[0].Label, "Go deeper")
	tb.play(engine.Command{Actor: engine.GM, Verb: engine.VerbHurt, Targets: []engine.ID{1}, Number: tb.life(1) - 1})
	advice := primaries(tb.role(1))[0]
	want(t, "when hurt", fmt.Sprint(advice.Label, ": ", advice.Reason), "Turn back: The party is badly hurt.")
	want(t, "a dilemma", advice.Dilemma, true)
}

func TestAPriestIsAdvisedToPrayBeforeAFight(t *testing.T) {
	tb := started(t, "solo-gate", "priest")
	want(t, "at a fork", primaries(tb.role(1))[0].Command.Verb, VerbVote)
	tb.tap(1, "Fight")
	want(t, "before the fight", primaries(tb.role(1))[0].Command.Verb, "pray")
}

func TestAutomaticFlowWaitsForAHumanGMAfterACheck(t *testing.T) {
	tb := started(t, "solo-gate", "warrior")
	tb.play(engine.Command{Actor: engine.GM, Verb: VerbSeated, Targets: []engine.ID{engine.GM, 1}})
	tb.play(tb.find(1, "Climb").Command)
	tb.playUnasked(true)
	want(t, "after the choice", tb.Phase, phaseCheck)
	tb.play(engine.Command{Actor: engine.GM, Verb: "cancel"})
	tb.playUnasked(true)
	want(t, "after cancelling", tb.pendingGMStep(), "Call for the card")
}

func TestANoticeSaysWhoIsAwaitedAndWhatBecomesOfTheFallen(t *testing.T) {
	tb := started(t, "solo-gate", "warrior", "rogue")
	tb.tap(1, "Fight")
	wantIn(t, tb.role(1).Notice.Text.String(), "Waiting for Rogue")
	want(t, "the notice of someone yet to vote", tb.role(2).Notice, nil)
	tb.tap(2, "Fight")
	tb.tap(1, "Fight")
	tb.tap(2, "Fight")
	tb.play(engine.Command{Actor: engine.GM, Verb: "kill", Targets: []engine.ID{1}})
	want(t, "the title", tb.role(1).Notice.Title, "You are down")
	wantIn(t, tb.role(1).Notice.Text.String(), "when the fight ends")
}
