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

func TestAHiddenToughnessReachesOnlyTheGM(t *testing.T) {
	// Nothing here hits the ghoul, and its one attack misses.
	seen := func(toughness int, viewer engine.Viewer) string {
		tb := newTable(t, nil, strings.Join([]string{bran, odo, ilyra, fmt.Sprintf(`{"name": "Ghoul", "toughness": %d, "hits": 3, "undead": true}`, toughness)}, ","))
		var all []any
		for _, step := range []struct {
			cmd  *engine.Command
			next string
		}{
			{override("hide-toughness", 4, "", nil), ""},
			{override("resize", 4, "", map[string]string{"hits": "4"}), ""},
			{command(engine.GM, "fight", ""), ""},
			{command(1, "attack", "4d", 4), ""},
			{command(1, "pass", ""), ""},
			{command(2, "turn", "3d"), ""},
			{command(engine.GM, "opponents", ""), ""},
			{command(4, "attack", "", 1), ""},
			{command(2, "pass", ""), "Ad"},
			{command(3, "pass", ""), ""},
			{command(1, "defend", "Kh"), ""},
		} {
			tb.play(step.cmd, step.next)
			view := tb.View(viewer)
			sheet, _ := tb.Sheet(4, viewer)
			all = append(all, view, sheet)
			for _, m := range enginetest.Moves(view) {
				cmd := enginetest.Fill(&m, engine.NewSeeded(1))
				all = append(all, engine.PreviewOf(tb, &cmd, viewer))
			}
			for _, awaited := range view.Waiting {
				standing, _ := tb.Standing(awaited, nil)
				fallback, _ := tb.Fallback(awaited)
				all = append(all, standing, fallback)
			}
		}
		for _, event := range tb.events {
			event, _ = event.For(viewer)
			all = append(all, event)
		}
		return encode(t, all)
	}
	equal(t, "the players", seen(4, seat(1, 2, 3)), seen(12, seat(1, 2, 3)))
	if seen(4, seat(engine.GM)) == seen(12, seat(engine.GM)) {
		t.Error("the GM cannot see the toughness")
	}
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
	if want := []string{"0 An ambush by Ogre", "1 Bran is down", "-1 The fight with Ogre is over"}; !slices.Equal(recap, want) {
		t.Errorf("got %q, want %q", recap, want)
	}
}

// TestNoOverrideBreaksALevel is S2's sum, after every step of random play that is heavy with overrides.
func TestNoOverrideBreaksALevel(t *testing.T) {
	for seed := range 12 {
		tb, rng := newTable(t, nil, strings.Join([]string{bran, strings.Replace(wren, "Kh", "Ks", 1), ilyra, odo, ogre}, ",")), engine.NewSeeded(uint64(seed))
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
				if tb.Action.Kind == "" && !c.Absent() && slots != c.Level || slots > c.Level || c.Level > 20 {
					t.Fatalf("seed %d, after %s: %s", seed, encode(t, cmd), encode(t, c))
				}
			}
		}
	}
}
