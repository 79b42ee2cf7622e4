package suits_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func TestHidingInAFightHasADefaultDifficulty(t *testing.T) {
	for ability, want := range map[string]int{"stealth": 12, "Stealth": 12, "locks": 0} {
		tb := newTable(t, nil, wren+`,{"name": "Troll", "toughness": 12, "hits": 6}`)
		tb.play(command(engine.GM, "fight", ""), "")
		tb.play(&engine.Command{Actor: 1, Verb: "try", Name: ability}, "")
		ruling, _ := tb.Automatic()
		equal(t, "the automatic difficulty of "+ability, ruling.Number, want)
		equal(t, "the GM's suggestion", tb.gold(engine.GM).Number, 12)
	}
}

func TestADecidedFightSaysSoAndWaitsForItsEnd(t *testing.T) {
	for title, decide := range map[string]func(*table){
		"The fight is won":  func(tb *table) { tb.play(command(engine.GM, "kill", "", 2), "") },
		"The fight is lost": func(tb *table) { tb.play(command(engine.GM, "kill", "", 1), "") },
		"The fight is a stand-off": func(tb *table) {
			for range engine.StandOffRounds {
				tb.play(command(engine.GM, "round", ""), "")
			}
		},
	} {
		tb := newTable(t, nil, bran+","+ogre)
		tb.play(command(engine.GM, "fight", ""), "")
		decide(tb)
		view := tb.View(seat(1))
		equal(t, "the prompt", view.Prompt.Title, title)
		equal(t, "a prompt of the hero's own", view.Roles[0].Prompt, nil)
		equal(t, "who is awaited", fmt.Sprint(view.Waiting), "[-1]")
		equal(t, "the GM's move", tb.gold(engine.GM).Verb, "end")
		_, movesOn := tb.Automatic()
		equal(t, "whether it goes on by itself", movesOn, false)
	}
}

func TestAHitEndsAStandOff(t *testing.T) {
	tb := newTable(t, nil, wren+","+ogre)
	tb.play(command(engine.GM, "fight", ""), "")
	for range engine.StandOffRounds {
		tb.play(command(engine.GM, "round", ""), "")
	}
	tb.play(command(engine.GM, "hurt", "", 2), "")
	equal(t, "who is awaited", fmt.Sprint(tb.Waiting().Who), "[1]")
}

func TestBotsDoNotHoldBackForEver(t *testing.T) {
	mage := []string{"mage"}
	if result := simulate(t, mage, mage, nil, 1000); result.Unfinished > 3 {
		t.Errorf("%d of 1000 Mage duels are stand-offs", result.Unfinished)
	}
}

func TestQuickOrdersLeaveOnlyRealChoices(t *testing.T) {
	const rival = `{"name": "Vex", "class": "warrior", "hand": ["5h", "4h", "3h", "2h"], "side": "opponents"}`
	tb := newTable(t, nil, wren+","+rival)
	standing := func(actor engine.ID) string {
		cmd, found := tb.Standing(actor, quickOrders(tb, actor))
		if found {
			tb.play(&cmd, "")
		}
		return fmt.Sprint(cmd.Verb, cmd.Cards)
	}
	always := func() engine.OrderOffer { return *tb.View(seat(1)).Roles[0].Prompt.Always }
	tb.play(ambush, "")
	tb.play(command(2, "attack", "5h 4h 3h", 1), "")
	equal(t, "the order on offer", always().Value, "best")
	equal(t, "the hero's defence", standing(1), "defendKh")
	cmd, _ := tb.Standing(2, quickOrders(tb, 2))
	equal(t, "the rival's window", cmd.Verb, "berserk")
	tb.play(&cmd, "5d")
	equal(t, "the hero's payment", standing(1), "")
	payment, _ := tb.Standing(1, engine.Options{always().Order: always().Value})
	equal(t, "the payment once that is an order", payment.Cards.String(), "4s")
}

func TestNoClassIsCompulsoryUnderTheRecommendedRules(t *testing.T) {
	least, most := 1.0, 0.0
	for absent := range fullParty {
		party := slices.Delete(slices.Clone(fullParty), absent, absent+1)
		rate := simulate(t, party, several(5, "9x4"), tuned(), 1000).WinRate
		least = min(least, rate)
		most = max(most, rate)
	}
	if most-least > 0.27 {
		t.Errorf("the parties of three win from %.2f to %.2f", least, most)
	}
}

func TestOpponentsLeaveTheGMOnlyTheAttackToAim(t *testing.T) {
	for foe, want := range map[string]string{"giant spider": "[use]", "cutthroat": "[try difficulty play]", "orc": "[]"} {
		s, err := builtin(t).SetUpFight([]string{"warrior"}, []string{foe}, nil)
		if err != nil {
			t.Fatal(err)
		}
		env := &engine.Env{Chance: engine.NewSeeded(1)}
		s.Restart(true, env)
		var byItself []string
		for cmd, tapped := nextGoldMove(t, s); !tapped; cmd, tapped = nextGoldMove(t, s) {
			byItself = append(byItself, cmd.Verb)
			s.Do(&cmd, env)
		}
		equal(t, "what the "+foe+" does by itself", fmt.Sprint(byItself), want)
	}
}
