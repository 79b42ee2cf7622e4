package showdown_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/engine/enginetest"
)

// randomTable seats three heroes and three opponents under random options, homebrew among them.
func randomTable(t *testing.T, rules engine.Rules, rng *engine.Seeded) engine.State {
	catalog := rules.Catalog()
	var party, foes []string
	for range 3 {
		party = append(party, catalog.Classes[rng.IntN(len(catalog.Classes))].ID)
		foes = append(foes, catalog.Foes[rng.IntN(len(catalog.Foes))].Name)
	}
	s, err := rules.SetUpFight(party, foes, enginetest.RandomOptions(rules.Info().Options, rng))
	if err != nil {
		t.Fatal(err)
	}
	s.Restart(false, &engine.Env{Chance: rng})
	return s
}

func TestEveryoneAwaitedIsSuggestedTheQuickBotsMove(t *testing.T) {
	rules := withHomebrew(t)
	suggested := map[string]bool{}
	for seed := range quickOrSoak(8, 600) {
		rng := engine.NewSeeded(uint64(seed))
		s := randomTable(t, rules, rng)
		for range 150 {
			viewer := enginetest.Everyone(s)
			viewer.AutoFlow = seed%2 == 0
			view := s.View(viewer)
			cmd, found := enginetest.PickLegal(s, enginetest.Moves(view), rng)
			for _, role := range view.Roles {
				if !slices.Contains(view.Waiting, role.Actor) {
					continue
				}
				suggestion := checkSuggestion(t, s, role)
				suggested[suggestion.Verb] = true
				if rng.IntN(3) > 0 {
					cmd = suggestion
				}
			}
			if found {
				s.Do(&cmd, &engine.Env{Chance: rng})
			}
		}
	}
	for _, verb := range strings.Fields("draw steal attack rest defend play pray no-prayer flip wound target") {
		equal(t, "a suggestion to "+verb, suggested[verb], true)
	}
}

// checkSuggestion gives the command of an awaited role's primary move.
func checkSuggestion(t *testing.T, s engine.State, role engine.Role) engine.Command {
	primary := primaryMoves(role)
	if len(primary) != 1 {
		t.Fatalf("%d primary moves for %+v", len(primary), role)
	}
	cmd := primary[0].Default()
	if r := engine.Check(s, &cmd); r != nil {
		t.Fatalf("%+v is suggested, but: %v", cmd, r)
	}
	// A name counts as one word. The reason for a power has its name too.
	words := primary[0].Reason
	if target, found := s.Person(cmd.Target()); found {
		words = strings.ReplaceAll(words, target.Name, "Name")
	}
	isLong := len(strings.Fields(words)) > 10 && cmd.Verb != "use"
	if primary[0].Reason == "" || isLong {
		t.Errorf("the reason to %s is %q", cmd.Verb, primary[0].Reason)
	}
	var plan engine.Plan
	decision := cmp.Or(s.Shared().Question, s.Shared().Turn)
	botMoves := s.Quick(role.Actor, engine.NewSeeded(uint64(decision)), &plan)
	if botMoves && !plan.Same(engine.Plan{Command: cmd}) {
		t.Fatalf("%+v is suggested, but the bot plays %+v", cmd, plan.Command)
	}
	if always := role.Prompt.Always; always != nil {
		orders := engine.Options{always.Order: always.Value}
		_, err := engine.Resolve(s.Orders(role.Actor), orders)
		_, answers := s.Standing(role.Actor, orders)
		equal(t, always.Label, fmt.Sprint(err, answers), "<nil> true")
	}
	return cmd
}

// fourAgainstFour is a fight whose heroes have the IDs 1 to 4, and in which the opponents go first.
func fourAgainstFour(t *testing.T) *table {
	g := start(t, engine.ModeTable, nil)
	g.play(
		"gm join name=Ann class=thief", "gm join name=Bo class=fighter", "gm join name=Cy class=seer",
		"gm join name=Di class=duelist", "gm add name=W hand=9", "gm add name=X hand=9", "gm add name=Y hand=9",
		"gm add name=Z hand=9", "gm fight W X Y Z Ann Bo Cy Di",
	)
	return g
}

func TestTheGMsSideSpreadsItsAttacks(t *testing.T) {
	g := fourAgainstFour(t)
	attacks := map[engine.ID]int{}
	for g.Fight.Round < 3 {
		who := g.Waiting().Who[0]
		cmd, _ := g.Fallback(who)
		if g.Cast[who-1].Foe {
			cmd = primaryMoves(g.View(autoSeat(who)).Roles[0])[0].Default()
		}
		if cmd.Verb == "attack" {
			attacks[cmd.Target()]++
		}
		g.Do(&cmd, g.env)
	}
	equal(t, "attacks on each hero", fmt.Sprint(attacks), "map[1:2 2:2 3:2 4:2]")
}
