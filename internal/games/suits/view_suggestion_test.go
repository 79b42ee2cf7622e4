package suits_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/bot"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/engine/enginetest"
	"github.com/deckhand-rpg/deckhand/internal/games/suits"
)

// homebrew has what the built-in heroes and monsters lack: odd mixes of specials, and every kind of effect.
const homebrew = `{
	"spells": [
		{"name": "Mend", "difficulty": 4, "effect": "heal"},
		{"name": "Gift", "difficulty": 3, "effect": {"kind": "special", "special": "protection"}}
	],
	"classes": [
		{"name": "Witch", "trump": "d", "abilities": ["wizardry", "miracles"], "specials": ["healing", "berserk"],
			"spells": ["Mend", "Gift", "Thunderclap"], "miracles": ["Be Still", "Mercy", "Loaves and Water"]},
		{"name": "Thug", "trump": "h", "abilities": ["melee", "turn-undead"], "specials": ["backstab", "protection"]}
	],
	"heroes": [{"name": "Magpie", "class": "rogue", "items": ["Ring of Brambles", "Pilgrim’s Bell", "Loaded Die"]}],
	"monsters": [{"name": "Shaman", "toughness": 6, "hits": 5, "undead": true, "abilities": [
		{"name": "Chant", "effect": "boost"}, {"name": "Salve", "effect": "heal"}, {"name": "Bite", "effect": "attack"}
	]}]
}`

func TestEveryoneAwaitedIsSuggestedTheQuickBotsMove(t *testing.T) {
	pack := suits.Game.NewPack()
	if err := json.Unmarshal([]byte(homebrew), pack); err != nil {
		t.Fatal(err)
	}
	rules, err := builtin(t).With(pack)
	if err != nil {
		t.Fatal(err)
	}
	heroes := []string{"warrior", "rogue", "mage", "priest", "witch", "thug", "magpie"}
	foes := []string{"shaman", "giant spider", "lich", "9x4", "cutthroat", "hedge wizard", "witch", "priest"}
	for seed := range uint64(samples(15)) {
		rng := engine.NewSeeded(seed)
		three := func(from []string) []string {
			return []string{from[rng.IntN(len(from))], from[rng.IntN(len(from))], from[rng.IntN(len(from))]}
		}
		s, err := rules.SetUpFight(three(heroes), three(foes), enginetest.RandomOptions(rules.Info().Options, rng))
		if err != nil {
			t.Fatal(err)
		}
		env := &engine.Env{Chance: rng, OnEvent: func(engine.Event) {}}
		s.Restart(seed%2 == 0, env)
		s.(*suits.State).Cast[3].ToughnessHidden = s.(*suits.State).Cast[3].Toughness > 0
		for range 80 {
			viewer := enginetest.Everyone(s)
			viewer.AutoFlow = true
			view := s.View(viewer)
			suggested := checkSuggestions(t, s, view)
			cmd, found := enginetest.PickLegal(s, enginetest.Moves(view), rng)
			if len(suggested) > 0 && rng.IntN(5) > 0 {
				cmd = suggested[rng.IntN(len(suggested))]
				found = true
			}
			if found {
				s.Do(&cmd, env)
			}
		}
	}
}

// checkSuggestions gives the suggested command of each role that is awaited.
func checkSuggestions(t *testing.T, s engine.State, view engine.View) (suggested []engine.Command) {
	t.Helper()
	for _, role := range view.Roles {
		if !slices.Contains(view.Waiting, role.Actor) {
			continue
		}
		gold := primaries(role)
		want, _ := bot.Choose(s, role.Actor, bot.Quick, 0)
		if len(gold) != 1 {
			t.Fatalf("%d primary moves where the bot plays %s", len(gold), encode(t, want))
		}
		cmd := gold[0].Default()
		if r := engine.Check(s, &cmd); r != nil {
			t.Fatalf("%s is refused: %v", encode(t, cmd), r)
		}
		if plan := (engine.Plan{Command: cmd}); !plan.Same(engine.Plan{Command: want}) {
			t.Fatalf("%s is suggested, but the bot plays %s", encode(t, cmd), encode(t, want))
		}
		if words := len(strings.Fields(gold[0].Reason)); words == 0 || words > 12 {
			t.Fatalf("the reason for %s is %q", cmd.Verb, gold[0].Reason)
		}
		checkWorthwhile(t, s, &cmd)
		suggested = append(suggested, cmd)
	}
	return suggested
}

// checkWorthwhile goes by what the button would say.
func checkWorthwhile(t *testing.T, s engine.State, cmd *engine.Command) {
	t.Helper()
	button := engine.PreviewOf(s, cmd, seat(cmd.Actor)).Button.String()
	var percent int
	_, odds, _ := strings.Cut(button, " · ")
	_, err := fmt.Sscanf(strings.TrimPrefix(odds, ">"), "%d%%", &percent)
	isTry := slices.Contains([]string{"pray", "heal", "filch", "scry"}, cmd.Verb)
	isAttack := cmd.Verb == "attack" || cmd.Verb == "backstab"
	if isTry && (err != nil || percent < 27) || isAttack && strings.Contains(button, "No hits") {
		t.Fatalf("%s is suggested", button)
	}
}

func TestTheGMsAttacksAreSpreadInAnyOrder(t *testing.T) {
	for _, foe := range []string{"2x1", "giant spider", "warrior:8"} {
		for seed := range uint64(5) {
			s, err := builtin(t).SetUpFight([]string{"warrior:12", "rogue:12", "mage:12"}, several(5, foe), nil)
			if err != nil {
				t.Fatal(err)
			}
			rng := engine.NewSeeded(seed)
			env := &engine.Env{Chance: rng}
			s.Restart(true, env)
			atOnce, oneByOne := map[engine.ID]int{}, map[engine.ID]int{}
			for _, role := range s.View(autoSeat(s.Waiting().Who...)).Roles {
				cmd := primaries(role)[0].Default()
				atOnce[cmd.Target()]++
			}
			for s.(*suits.State).FoesHalf && s.Waiting().Who[0] != engine.GM {
				awaited := s.Waiting().Who
				cmd := primaries(s.View(autoSeat(awaited[rng.IntN(len(awaited))])).Roles[0])[0].Default()
				if cmd.Verb == "attack" {
					oneByOne[cmd.Target()]++
				}
				s.Do(&cmd, env)
			}
			equal(t, foe+" at once", fmt.Sprint(slices.Sorted(maps.Values(atOnce))), "[1 2 2]")
			if foe != "warrior:8" { // these put heroes down as they go
				equal(t, foe+" one by one", fmt.Sprint(slices.Sorted(maps.Values(oneByOne))), "[1 2 2]")
			}
		}
	}
}

func (tb *table) gold(actor engine.ID) *engine.Command {
	cmd := primaries(tb.View(autoSeat(actor)).Roles[0])[0].Default()
	return &cmd
}

func TestTheSuggestedAttackEndsTheTurnUnlessItIsCancelled(t *testing.T) {
	tb := newTable(t, nil, bran+","+ogre)
	tb.play(command(engine.GM, "fight", ""), "")
	equal(t, "under manual flow", tb.move(1, "attack").Command.Args["done"], "")
	attack := tb.gold(1)
	equal(t, "the button", engine.PreviewOf(tb, attack, autoSeat(1)).Button.String(),
		"Attack with 2♠ 4♦ 9♣ K♥ · 4–6 hits · end turn")
	tb.play(attack, "As")
	tb.play(command(engine.GM, "cancel", ""), "")
	equal(t, "actions used once it is cancelled", tb.Cast[0].Actions, 0)

	attack.Cards = cards("4d")
	tb.play(attack, "")
	tb.play(command(1, "pass", ""), "")
	next, _ := tb.Automatic()
	equal(t, "what follows by itself", next.Verb, "opponents")
}

func TestOneDiscardARoundIsSuggested(t *testing.T) {
	tb := newTable(t, nil, `{"name": "Kit", "class": {"trump": "h"}, "hand": ["Jh", "Js", "Qd", "Kd"]},`+ogre)
	tb.play(command(engine.GM, "fight", ""), "")
	equal(t, "the discard ends the turn", tb.gold(1).Flag("done"), true)
	tb.play(command(1, "discard", "Jh"), "")
	equal(t, "after one discard", tb.gold(1).Verb, "done")
}

func TestASuggestionKnowsNoHiddenNumber(t *testing.T) {
	rogue := strings.Replace(wren, "Kh", "Kd", 1)
	seen := func(toughness int) (all []any) {
		imp := fmt.Sprintf(`{"name": "Imp", "toughness": %d, "hits": 3, "undead": true}`, toughness)
		tb := newTable(t, nil, strings.Join([]string{bran, rogue, ilyra, odo, imp}, ","))
		tb.play(command(engine.GM, "hide-toughness", "", 5), "")
		tb.play(command(engine.GM, "fight", ""), "")
		all = append(all, tb.View(autoSeat(1, 2, 3, 4)))
		tb.play(command(1, "attack", "2s", 5), "")
		_, answers := tb.Standing(1, quickOrders(tb, 1))
		all = append(all, answers, tb.View(autoSeat(1, 2, 3, 4)))
		tb.play(command(1, "pass", ""), "")
		return append(all, tb.events[len(tb.events)-1].Comparison)
	}
	equal(t, "what the heroes see", encode(t, seen(2)), encode(t, seen(40)))
}
