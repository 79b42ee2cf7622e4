package suits_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/engine/enginetest"
)

func captions(m engine.Move) string {
	var all []string
	for _, option := range m.Cards.Options {
		all = append(all, fmt.Sprintf("%s %s (%s)", option.Card, option.Badge, option.Note))
	}
	return strings.Join(all, ", ")
}

func TestACheckShowsEachCardsChance(t *testing.T) {
	tb := newTable(t, nil, wren)
	tb.play(checkOn("stealth", 12), "")
	equal(t, "title", tb.View(seat(1)).Roles[0].Prompt.Title, "Stealth check")
	equal(t, "cards", captions(tb.move(1, "play")),
		"4s 35% (Flip 9 or more), 9s 75% (Flip 4 or more), Qd 0% (12 only ties), Kh 100% (13 is enough)")
	preview := engine.PreviewOf(tb, command(1, "play", "9s"), seat(1))
	equal(t, "button", preview.Button.String(), "Play 9♠ · 75%")
	equal(t, "detail", preview.Detail.String(), "36 of the 48 unseen cards will do it.")

	plain := tb.View(engine.Viewer{Runs: []engine.ID{1}}).Roles[0].Moves[0]
	equal(t, "without odds", captions(plain),
		"4s Maybe (Flip 9 or more), 9s Maybe (Flip 4 or more), Qd Too low (12 only ties), Kh Enough (13 is enough)")

	tb.play(command(1, "play", "9s"), "5h 2c")
	entry := "Wren passes the stealth check | 9♠ + trump flip 5♥ = 14 against difficulty 12 | " +
		"Wren is hidden, and can backstab. | Wren draws "
	equal(t, "her log", tb.lastEntry(seat(1)), entry+"2♣")
	equal(t, "the GM's log", tb.lastEntry(seat(engine.GM)), entry+"1 card")
}

func TestAHiddenDifficultyReachesOnlyTheGM(t *testing.T) {
	seen := func(difficulty int, viewer engine.Viewer) string {
		tb := newTable(t, nil, wren)
		call := checkOn("locks", difficulty)
		call.Args = map[string]string{"hidden": "true"}
		tb.play(call, "")
		fallback, _ := tb.Fallback(1)
		all := []any{tb.lastEntry(viewer), tb.View(viewer), engine.PreviewOf(tb, command(1, "play", "9s"), viewer), fallback}
		tb.play(command(1, "play", "Qd"), "")
		return encode(t, append(all, tb.lastEntry(viewer)))
	}
	equal(t, "the player", seen(12, seat(1)), seen(19, seat(1)))
	if seen(12, seat(engine.GM)) == seen(19, seat(engine.GM)) {
		t.Error("the GM cannot see the difficulty")
	}
}

func TestPayingShowsTheWholeArithmetic(t *testing.T) {
	tb := newTable(t, nil, ilyra+","+ogre)
	tb.play(ambush, "")
	tb.play(command(2, "attack", "", 1), "")
	tb.play(command(1, "defend", "10d"), "4c")
	tb.play(command(1, "pass", ""), "6d")
	tb.play(command(1, "pass", ""), "")

	view := tb.View(seat(1))
	equal(t, "prompt", view.Roles[0].Prompt.Text.String(),
		"16 against 10 leaves you 6 short. Lose one card worth 6 or more.")
	var labels []string
	for _, side := range view.Comparison.Sides {
		for _, term := range side.Terms {
			labels = append(labels, term.Label)
		}
		labels = append(labels, side.Total.Value)
	}
	equal(t, "comparison", strings.Join(labels, ", "), "GM flip, Extra flip, Toughness, 16, Played, 10")
	pay := tb.move(1, "lose")
	equal(t, "cards", captions(pay),
		"3s Too low (3 is under 6), 5h Too low (5 is under 6), 7c Cheapest (Covers it), 10d Enough (Your best card)")
	cmd := pay.Default()
	equal(t, "slots", fmt.Sprint(engine.PreviewOf(tb, &cmd, seat(1)).Slots), "[hand hand hand damage]")
	tb.play(&cmd, "")
	equal(t, "log", tb.lastEntry(seat()),
		"Ogre hits Ilyra | 4♣ + trump flip 6♦ + toughness 6 = 16 against 10♦ = 10 | The defence is short by 6, so Ilyra loses 7♣")
}

func TestTheHalfWaitsForThoseWhoMayStillAct(t *testing.T) {
	tb := newTable(t, nil, bran+","+odo+","+ogre+`,{"name": "Rat", "toughness": 2, "hits": 1}`)
	tb.play(command(engine.GM, "fight", ""), "")
	tb.play(command(1, "done", ""), "")
	equal(t, "waiting", fmt.Sprint(tb.Waiting().Who), "[2]")
	tb.play(command(2, "done", ""), "")
	equal(t, "waiting", fmt.Sprint(tb.Waiting().Who), "[-1]")
	equal(t, "the GM's next move", tb.move(engine.GM, "opponents").Primary, true)

	tb.play(command(engine.GM, "opponents", ""), "")
	first := tb.move(3, "attack")
	cmd := first.Default()
	tb.play(&cmd, "")
	second := tb.move(4, "attack")
	equal(t, "the second attack is held", second.Refusal.Busy, true)
	equal(t, "attacks are spread", slices.Equal(second.Targets.Suggested, cmd.Targets), false)
}

func TestAHandTooHighToAttackIsShownAWayOut(t *testing.T) {
	fighting := func(hero string) *table {
		tb := newTable(t, nil, `{"name": "Kit", `+hero+`},`+ogre)
		tb.play(command(engine.GM, "fight", ""), "")
		return tb
	}
	const (
		allHigh = `"class": "rogue", "hand": ["Kh", "8c", "Qd", "9s"]`
		oneLow  = `"class": "rogue", "hand": ["Kh", "8c", "Qd", "4s"]`
		lastOne = `"class": "rogue", "hand": ["Kh"], "damage": 3`
		unarmed = `"class": "priest", "hand": ["6h", "7c", "8d"]`
		trained = `"class": "warrior", "hand": ["Kh", "8c", "Qd", "9s"]`
		caster  = `"class": "mage", "hand": ["Kh", "8c", "Qd", "9s"],
			"spells": [{"name": "Bolt", "difficulty": 12, "effect": "attack"}]`
	)
	for hero, want := range map[string]string{
		allHigh: "try", lastOne: "done", trained: "attack 8c Qd 9s Kh", caster: "cast Kh", unarmed: "discard 7c",
	} {
		primary := ""
		for _, m := range fighting(hero).View(seat(1)).Roles[0].Moves {
			if m.Primary {
				primary += fmt.Sprint(m.Command.Verb, " ", m.Default().Cards)
			}
		}
		equal(t, "the primary move for "+hero, strings.TrimSpace(primary), want)
	}
	for hero, want := range map[string]string{
		allHigh: "Untrained, you need a 5 or less to attack.",
		oneLow:  "You draw a new card when the round ends.",
	} {
		preview := engine.PreviewOf(fighting(hero), command(1, "discard", "8c"), seat(1))
		equal(t, "why to discard for "+hero, preview.Headline.String(), want)
	}
	equal(t, "the way out", fighting(lastOne).move(1, "attack").Refusal.Reason,
		"K♥ is too high: without training, only cards worth 5 or less can be played. Use Discard to change a card.")
}

func TestScryingIsWhispered(t *testing.T) {
	tb := newTable(t, nil, ilyra+","+bran)
	tb.play(command(1, "scry", "7c"), "2h")
	tb.play(command(1, "pass", ""), "")
	tb.play(&engine.Command{Actor: 1, Verb: "ask", Text: "Is it %v trapped?"}, "")
	equal(t, "the GM's log", tb.lastEntry(seat(engine.GM)), "Ilyra asks the GM | “Is it %v trapped?”")
	equal(t, "Bran's log", tb.lastEntry(seat(2)), "")
	equal(t, "hint", tb.move(engine.GM, "reply").Hint, "Ilyra scried, and asks: “Is it %v trapped?”")
	equal(t, "Bran's view has it", strings.Contains(encode(t, tb.View(seat(2))), "trapped"), false)
}

func TestAPlayerProposesWhatTheGMDoesPlainly(t *testing.T) {
	tb := newTable(t, nil, ilyra+","+bran)
	verbs := func(viewer engine.Viewer) (listed string) {
		sheet, _ := tb.Sheet(1, viewer)
		for _, m := range sheet.Moves {
			listed += m.Command.Verb + map[bool]string{true: "? ", false: " "}[m.Proposal]
		}
		return listed
	}
	equal(t, "her own", verbs(seat(1)), "choose invent? class? show show edit sit-out retire ")
	equal(t, "the GM's", verbs(seat(engine.GM)), "invent class class give give "+
		"hurt kill resize add-effect trump condition deal-card take-card discard-card move-card edit sit-out retire leave ")
	equal(t, "another player's", verbs(seat(2)), "")
}

func TestEverySlotIsAccountedFor(t *testing.T) {
	rng := engine.NewSeeded(7)
	env := &engine.Env{Chance: rng}
	for range 10 {
		s, err := builtin(t).New(engine.ModeSample, nil, env)
		if err != nil {
			t.Fatal(err)
		}
		for range 100 {
			view := s.View(enginetest.Everyone(s))
			for _, figure := range view.Cast {
				spent, _ := s.Observe(figure.ID, "spent")
				level, _ := s.Observe(figure.ID, "level")
				shown := strings.Count(fmt.Sprint(figure.Slots), "spent")
				if len(figure.Slots) != level || !view.Answer && shown != spent {
					t.Fatalf("%s has Level %v and %v spent, but the slots %v", figure.Name, level, spent, figure.Slots)
				}
			}
			if cmd, found := enginetest.PickLegal(s, enginetest.Moves(view), rng); found {
				s.Do(&cmd, env)
			}
		}
	}
}

func TestASkippedDrawLeavesABurnedSlot(t *testing.T) {
	tb := newTable(t, nil, odo)
	for level, count := range map[string]string{"20": "14", "9": "1"} {
		guards := map[string]string{"class": "warrior", "level": level, "count": count}
		tb.play(&engine.Command{Actor: engine.GM, Verb: "add", Name: "Guard", Args: guards}, "")
	}
	equal(t, "cards left", len(tb.Deck.Cards), engine.Reserve)
	join := &engine.Command{Actor: engine.GM, Verb: "join", Name: "Pia", Args: map[string]string{"class": "priest"}}
	equal(t, "a newcomer", engine.Check(tb, join).Rule, "D4")
	tb.play(command(engine.GM, "day", ""), "")
	equal(t, "slots", fmt.Sprint(tb.View(seat()).Cast[0].Slots), "[hand hand hand burned]")
	tb.play(command(engine.GM, "end", ""), "")
	equal(t, "slots", fmt.Sprint(tb.View(seat()).Cast[0].Slots), "[hand hand hand hand]")
}

func TestNoFormHasTwoFieldsWithOneKey(t *testing.T) {
	tb := newTable(t, nil, strings.Join([]string{bran, ilyra, ogre}, ","))
	viewer := enginetest.Everyone(tb)
	moves := enginetest.Moves(tb.View(viewer))
	for _, member := range tb.Roster() {
		sheet, _ := tb.Sheet(member.ID, viewer)
		moves = append(moves, sheet.Moves...)
	}
	for _, move := range moves {
		seen := map[string]bool{}
		for _, field := range move.Fields {
			if seen[field.Key] {
				t.Errorf("%s has two fields with the key %s", move.Label, field.Key)
			}
			seen[field.Key] = true
		}
	}
}
