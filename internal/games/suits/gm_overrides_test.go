package suits_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/engine/enginetest"
)

func override(verb string, target engine.ID, name string, args map[string]string) *engine.Command {
	return &engine.Command{Actor: engine.GM, Verb: verb, Targets: []engine.ID{target}, Name: name, Args: args}
}

func TestAConditionShowsInTagsOddsAndArithmetic(t *testing.T) {
	tb := newTable(t, nil, wren)
	tb.play(checkOn("stealth", 12), "")
	tb.play(override(engine.VerbCondition, 1, "Blessed", map[string]string{"bonus": "1"}), "")
	equal(t, "tag", tb.View(seat()).Cast[0].Status[0].Text, "Blessed +1")
	equal(t, "button", engine.PreviewOf(tb, command(1, "play", "Qd"), seat(1)).Button.String(), "Play Q♦ · 100%")
	tb.play(command(1, "play", "Qd"), "")
	equal(t, "sum", tb.events[len(tb.events)-1].Lines[0].String(), "Q♦ + Blessed 1 = 13 against difficulty 12")
}

func TestTheRecapFollowsAFight(t *testing.T) {
	tb := newTable(t, nil, bran+","+ogre)
	tb.play(ambush, "")
	tb.play(override("kill", 1, "", nil), "")
	tb.play(command(engine.GM, "end", ""), "")
	var recap []string
	for _, e := range tb.events {
		if e.Notable {
			recap = append(recap, fmt.Sprint(e.Actor, " ", e.Head))
		}
	}
	want := []string{"0 An ambush by Ogre", "1 Bran is down", "-1 The fight with Ogre is over"}
	if !slices.Equal(recap, want) {
		t.Errorf("got %q, want %q", recap, want)
	}
}

// TestNoOverrideBreaksALevel adds up the slots (S2) after every step of random play with many overrides.
func TestNoOverrideBreaksALevel(t *testing.T) {
	for seed := range 12 {
		tb := newTable(t, nil, strings.Join([]string{bran, strings.Replace(wren, "Kh", "Ks", 1), ilyra, odo, ogre}, ","))
		rng := engine.NewSeeded(uint64(seed))
		tb.play(command(engine.GM, "fight", ""), "")
		for range 150 {
			viewer := enginetest.Everyone(tb)
			sheet, _ := tb.Sheet(viewer.Runs[rng.IntN(len(viewer.Runs))], viewer)
			moves := slices.DeleteFunc(sheet.Moves, func(m engine.Move) bool { return m.Command.Verb == engine.VerbLeave })
			if rng.IntN(2) == 0 {
				moves = enginetest.Moves(tb.View(engine.Viewer{Runs: viewer.Runs}))
			}
			cmd, found := enginetest.PickLegal(tb, moves, rng)
			if !found {
				continue
			}
			tb.play(&cmd, "")
			for _, c := range tb.Cast {
				slots := len(c.Hand) + len(c.Spent) + len(c.Protection) + c.Burned + c.Damage
				allCounted := tb.Action.Kind == "" && !c.Absent()
				if allCounted && slots != c.Level || slots > c.Level || c.Level > 20 {
					t.Fatalf("seed %d, after %s: %s", seed, encode(t, cmd), encode(t, c))
				}
			}
		}
	}
}
