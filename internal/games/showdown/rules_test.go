package showdown_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/engine/enginetest"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown"
	"github.com/deckhand-rpg/deckhand/internal/scenario/scenariotest"
)

func TestScenarios(t *testing.T) { scenariotest.Run(t, builtin(t), "../../../scenarios/showdown") }

func TestRandomPlay(t *testing.T) {
	enginetest.Run(t, enginetest.Config{Rules: withHomebrew(t), Shown: shownAndHiddenAgain, Verbs: append(strings.Fields(`
		draw steal reload study unleash riposte foresee attack rest pass set-aside apply try desperate defend play change no-card
		pray no-prayer flip wound resist suffer discard decline fight end day adventure session test target oppose contest add resize rematch power class
		hurt cure kill revive restore add-effect end-effect trump skip reorder cancel`), enginetest.CommonVerbs...)})
}

// shownAndHiddenAgain allows for a defence that a Shield sends back (W23), and for a contested Steal (W20).
func shownAndHiddenAgain(before engine.State, cmd *engine.Command) card.Pile {
	s := before.(*showdown.State)
	shielded := slices.ContainsFunc(s.Effects, func(e showdown.Effect) bool { return e.Kind == showdown.Shield })
	if cmd.Verb == "defend" && shielded {
		return cmd.Cards
	}
	if cmd.Verb != "steal" || !s.Settings.ContestedSteal {
		return nil
	}
	shown := slices.Clone(cmd.Cards)
	for _, c := range append([]showdown.Character{s.GM}, s.Cast...) {
		if c.ID == cmd.Target() {
			shown = slices.Concat(shown, c.Hand, c.Other)
		}
	}
	return shown
}

func TestAWoundedActorIsAskedWithTheOthers(t *testing.T) {
	g := arrange(t, "",
		showdown.Placed{Name: "Nix", Class: "thief", Hand: pile("9c"), Wounds: pile("9d")},
		showdown.Placed{Name: "Ogre", Hand: pile("4c 5c")})
	g.play("gm contest Nix Ogre")
	question := g.Question
	equal(t, "awaited", len(g.Waiting().Who), 2)
	equal(t, "Nix's orders", g.standing("Nix", nil), "ask")
	g.play("Ogre play 4c", "Ogre change 5c")
	equal(t, "question", g.Question, question)
	equal(t, "dropping out is a Decline", g.move("Nix", "no-card").Decline, true)
	g.play("Nix no-card")
	equal(t, "result", g.Result, "failure")
	equal(t, "Ogre's cards", len(g.Cast[1].Hand), 2)
	equal(t, "discards", len(g.Deck.Discards), 0)
}

func TestOthersMovesAreHeldDuringAnAnswer(t *testing.T) {
	g := start(t, engine.ModeSample, nil)
	g.play("Brand draw", "Brand attack Bandit "+g.Cast[0].Hand[0].String())
	equal(t, "a test is held", g.refusal("gm test Pell number=12").Busy, true)
	equal(t, "a test with no target is held", g.refusal("gm test Pell").Busy, false)
	equal(t, "a second action is held", g.refusal("Brand rest").Busy, false)
	equal(t, "a move out of turn is held", g.refusal("Pell draw").Busy, false)
	equal(t, "the end is listed as busy", g.move("gm", "end").Refusal.Busy, true)
}

func TestDuel(t *testing.T) {
	g := start(t, showdown.ModeDuel, engine.Options{"collapse": "bleeding"})
	g.play("gm join name=Ann class=fighter")
	equal(t, "prompt", g.View(g.seat("Ann")).Prompt.Title, "Waiting for a challenger")
	g.play("gm join name=Bo class=wizard")
	equal(t, "a third", g.refusal("gm join name=Cy class=seer").Reason, "This duel already has its two players.")
	equal(t, "the GM's hand", len(g.GM.Hand), 0)
	equal(t, "Bo is Ann's foe", g.View(g.seat("Ann")).Cast[1].Foe, true)
	for g.Fight.Round > 0 {
		who := g.Waiting().Who[0]
		cmd, _ := g.Fallback(who)
		if who == g.id("Ann") && (cmd.Verb == "rest" || cmd.Verb == "pass") {
			equal(t, "a try", g.refusal("Ann try").Reason, "A duel has no GM to set a test.")
			cmd = *g.command("Ann attack Bo " + g.Cast[0].Hand[0].String())
		}
		if r := engine.Play(g, &cmd, g.env); r != nil {
			t.Fatal(r)
		}
	}
	equal(t, "winner's prompt", g.role("Ann").Prompt.Title, "You win")
	equal(t, "loser's prompt", g.role("Bo").Prompt.Text.String(), "The score is Ann 1, Bo 0. In a rematch the loser goes first.")
	g.play("Bo rematch class=gunslinger")
	equal(t, "round with one asking", g.Fight.Round, 0)
	g.play("Ann rematch")
	equal(t, "phase", g.View(engine.Viewer{}).Phase, "Round 1 · Bo’s turn")
	equal(t, "Bo's other hand", len(g.Cast[1].Other), 3)
	equal(t, "Ann's hand", len(g.Cast[0].Hand), 5)
	equal(t, "Ann's wins", g.Cast[0].Wins, 1)
	g.play("gm leave Bo", "gm join name=Cy class=seer")
	equal(t, "Ann's wins against a newcomer", g.Cast[0].Wins, 0)
	equal(t, "cards", engine.CheckCards(g), nil)
}

func TestTunedClassesResizeThoseAlreadyThere(t *testing.T) {
	g := start(t, engine.ModeTable, nil)
	g.play("gm join name=Ann class=priest", "gm join name=Bo class=priest", "gm resize Bo hand=6", "gm options classes=tuned")
	equal(t, "Ann", [2]int{len(g.Cast[0].Hand), len(g.Cast[0].FaceDown)}, [2]int{5, 4})
	equal(t, "Bo", [2]int{len(g.Cast[1].Hand), len(g.Cast[1].FaceDown)}, [2]int{6, 3})
}

func TestPacksAreChecked(t *testing.T) {
	size := showdown.Size{Hand: 3, Health: 3}
	for want, pack := range map[string]showdown.Pack{
		"is not a draw action": {Classes: []showdown.Class{{Name: "Bard", Size: size, DrawAction: "sing"}}},
		"is not an ability":    {Classes: []showdown.Class{{Name: "Bard", Size: size, Abilities: []showdown.Power{"steal"}}}},
		"predictions":          {Classes: []showdown.Class{{Name: "Bard", Size: size, DrawAction: "foresee"}}},
		"in one pack twice":    {Classes: []showdown.Class{{Name: "Bard", Size: size}, {Name: "bard", Size: size}}},
		"no class \"bard\"":    {Opponents: []showdown.Opponent{{Name: "Imp", Class: "bard"}}},
		"needs a hand":         {Opponents: []showdown.Opponent{{Name: "Imp"}}},
		"must rise":            {Chart: []showdown.Rung{{Name: "Hard", Target: 20}, {Name: "Easy", Target: 10}}},
		"not among the heroes": {Sample: showdown.Sample{Heroes: []string{"Ann"}}},
	} {
		if _, err := showdown.Game.Rules(&pack); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestAClassCanMixPowersAndOutlivesItsPack(t *testing.T) {
	rules, err := showdown.Game.Rules(&showdown.Pack{Classes: []showdown.Class{{
		Name: "Witch", Size: showdown.Size{Hand: 4, Health: 1}, Abilities: []showdown.Power{showdown.Poison, showdown.Shield},
	}}})
	if err != nil {
		t.Fatal(err)
	}
	g := newTable(t)
	s, _ := rules.New(engine.ModeTable, nil, g.env)
	g.State = s.(*showdown.State)
	g.play("gm join name=Ann class=witch", "gm add name=Imp")
	saved, _ := g.Save()
	if s, err = builtin(t).Load(saved); err != nil {
		t.Fatal(err)
	}
	g.State = s.(*showdown.State)
	g.play("gm fight", "Ann draw", "Ann set-aside "+g.Cast[0].Hand[:3].String(), "Ann apply Imp name=shield")
	equal(t, "effect", g.Effects[0].Kind, showdown.Shield)
}

// brawl plays a fight out without a log, as a simulator would, and counts the decisions.
func brawl(s *showdown.State, cmd *engine.Command, target []engine.ID, env *engine.Env) (decisions int) {
	for ; decisions < 400; decisions++ {
		who := s.Waiting().Who[0]
		if c := &s.Cast[who-1]; s.Stage == "" && s.Fight.Step == "main" {
			target[0] = engine.Nobody
			for i := range s.Cast {
				if s.Cast[i].Foe != c.Foe && !s.Cast[i].Dead {
					target[0] = s.Cast[i].ID
				}
			}
			if target[0] == engine.Nobody {
				break
			}
			*cmd = engine.Command{Actor: who, Verb: "rest"}
			for i, held := range c.Hand {
				if !slices.ContainsFunc(c.Wounds, func(wound card.Card) bool { return wound.Rank() == held.Rank() }) {
					cmd.Verb, cmd.Targets, cmd.Cards = "attack", target, c.Hand[i:i+1]
				}
			}
		} else {
			*cmd, _ = s.Fallback(who)
		}
		if r := engine.Play(s, cmd, env); r != nil {
			panic(r)
		}
	}
	return decisions
}

func brawler(t testing.TB) func() int {
	from, s := start(t, engine.ModeSample, nil).State, &showdown.State{}
	cmd, target, env := &engine.Command{}, make([]engine.ID, 1), &engine.Env{Chance: engine.NewSeeded(2)}
	return func() int {
		s.CopyFrom(from)
		return brawl(s, cmd, target, env)
	}
}

func TestAWarmFightAllocatesNothing(t *testing.T) {
	fight := brawler(t)
	for range 200 {
		fight()
	}
	equal(t, "allocations", testing.AllocsPerRun(50, func() { fight() }), 0)
}

func BenchmarkDecision(b *testing.B) {
	fight, decisions := brawler(b), 0
	for b.Loop() {
		decisions += fight()
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(decisions), "ns/decision")
}
