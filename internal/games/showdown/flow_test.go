package showdown_test

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown"
	"github.com/deckhand-rpg/deckhand/internal/sim"
)

var usualParty = []string{"fighter", "thief", "priest", "gunslinger"}

func deputies(n int) []string { return slices.Repeat([]string{"3x2"}, n) }

// quickOrSoak is how many times to repeat something.
func quickOrSoak(quick, soak int) int {
	if os.Getenv("DECKHAND_SOAK") == "1" {
		return soak
	}
	return quick
}

func quickOrders(s engine.State, id engine.ID) engine.Options {
	orders := engine.Options{}
	for _, order := range s.Orders(id) {
		if order.Quick != "" {
			orders[order.ID] = order.Quick
		}
	}
	return orders
}

func autoSeat(ids ...engine.ID) engine.Viewer { return engine.Viewer{Runs: ids, AutoFlow: true} }

func primaryMoves(role engine.Role) []engine.Move {
	return slices.DeleteFunc(slices.Clone(role.Moves), func(m engine.Move) bool { return !m.Primary })
}

// goldGroup plays at a table with automatic flow, where everyone takes each suggestion, and counts what happens.
type goldGroup struct {
	t   *testing.T
	s   *showdown.State
	env *engine.Env
	// plans is set if the GM chooses targets ahead of the opponents' turns.
	plans bool

	fights, wins, withDeath, rounds, wounds int
	gmMoves, emptyAnswers                   int
	attacks, undefended                     int
}

func playByGold(t *testing.T, lineup sim.Lineup, plans bool, fights int) *goldGroup {
	start, err := builtin(t).SetUpFight(lineup.Party, lineup.Foes, lineup.Options)
	if err != nil {
		t.Fatal(err)
	}
	g := &goldGroup{t: t, env: &engine.Env{Chance: engine.NewSeeded(1)}, plans: plans}
	g.env.OnEvent = g.countAttack
	for range fights {
		g.s = start.Clone().(*showdown.State)
		g.s.Restart(false, g.env)
		g.playFight()
	}
	return g
}

func (g *goldGroup) playFight() {
	var status engine.FightStatus
	for g.s.ReadFightStatus(&status); !status.Over(); g.s.ReadFightStatus(&status) {
		g.play(g.nextCommand(status.Next))
	}
	g.fights++
	g.rounds += status.Round
	g.gmMoves += 2 // to start the fight, and to end it
	if status.Life[engine.Foes] == 0 {
		g.wins++
	}
	if slices.ContainsFunc(g.s.Cast, func(c showdown.Character) bool { return c.Dead && !c.Foe }) {
		g.withDeath++
	}
	for _, hero := range g.s.Cast[:len(usualParty)] {
		g.wounds += len(hero.Wounds)
	}
}

func (g *goldGroup) nextCommand(id engine.ID) engine.Command {
	if cmd, found := g.s.Standing(id, quickOrders(g.s, id)); found {
		return cmd
	}
	role := g.s.View(autoSeat(id)).Roles[0]
	plan := slices.IndexFunc(role.Moves, func(m engine.Move) bool { return m.Group == engine.GroupPlan })
	if g.plans && plan >= 0 {
		return role.Moves[plan].Default()
	}
	cmd := primaryMoves(role)[0].Default()
	switch byGM := g.s.Cast[id-1].Foe; {
	case byGM && cmd.Verb != "attack" && cmd.Verb != "use":
		g.gmMoves++
	case cmd.Verb == "no-card" || cmd.Verb == "no-prayer" || cmd.Verb == "no-power":
		g.emptyAnswers++
	}
	return cmd
}

func (g *goldGroup) play(cmd engine.Command) {
	if r := engine.Play(g.s, &cmd, g.env); r != nil {
		g.t.Fatalf("%+v: %v", cmd, r)
	}
}

// countAttack counts each defender of an attack, since a power may make one on several.
func (g *goldGroup) countAttack(event engine.Event) {
	if event.Comparison == nil || !event.Comparison.Duel {
		return
	}
	g.attacks++
	if slices.Contains(event.Rules, "W5") {
		g.undefended++
	}
}

func within(t *testing.T, what string, count, per int, least, most float64) {
	t.Helper()
	got := float64(count) / float64(per)
	t.Logf("%s: %.2f", what, got)
	if got < least || got > most {
		t.Errorf("%s: got %.2f, want from %v to %v", what, got, least, most)
	}
}

func TestNobodyTapsWithoutADecision(t *testing.T) {
	for _, preset := range showdown.Game.Info().Presets {
		for _, plans := range []bool{false, true} {
			lineup := sim.Lineup{Party: usualParty, Foes: deputies(4), Options: preset.Options}
			g := playByGold(t, lineup, plans, quickOrSoak(6, 1000))
			name := fmt.Sprintf("%s, with plans %v", preset.ID, plans)
			within(t, name+": the GM's moves in a round", g.gmMoves, g.rounds, 0, 0.7)
			within(t, name+": empty answers in a round", g.emptyAnswers, g.rounds, 0, 0.4)
		}
	}
}

func TestOpponentsUseTheirPowersWithoutTheGM(t *testing.T) {
	for _, foes := range [][]string{
		{"Kraken", "Grave Bat", "Mine Troll"}, {"Captain Rusk", "Bone Reader", "Pale Count", "Drowned Sailor"},
	} {
		g := playByGold(t, sim.Lineup{Party: usualParty, Foes: foes, Options: recommended()}, true, quickOrSoak(3, 300))
		within(t, "the GM's moves in a round", g.gmMoves, g.rounds, 0, 0.7)
		within(t, "empty answers in a round", g.emptyAnswers, g.rounds, 0, 0.4)
	}
}

func recommended() engine.Options { return showdown.Game.Info().Presets[1].Options }

func TestTheRecommendedFightIsQuickAndHurts(t *testing.T) {
	lineup := sim.Lineup{Party: usualParty, Foes: deputies(4), Options: recommended()}
	g := playByGold(t, lineup, true, quickOrSoak(20, 2000))
	within(t, "rounds", g.rounds, g.fights, 4, 5.5)
	within(t, "attacks that meet no defence", g.undefended, g.attacks, 0.02, 0.15)
	within(t, "wounds in a fight", g.wounds, g.fights, 1.5, 4)
}

func simulate(t *testing.T, lineup sim.Lineup, fights int) sim.Result {
	t.Helper()
	arena, err := sim.NewArena(builtin(t), lineup)
	if err != nil {
		t.Fatal(err)
	}
	result, err := arena.Run(t.Context(), sim.Config{Fights: fights, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestAFairFightIsFairToThoseWhoTakeEverySuggestion(t *testing.T) {
	for _, lineup := range []sim.Lineup{
		{Party: usualParty, Foes: deputies(5)},
		{Party: usualParty, Foes: deputies(6), Options: recommended()},
		{
			Party:   []string{"wizard", "duelist", "seer", "priest"},
			Foes:    []string{"Marsh Witch", "Tide Cultist", "Cutpurse", "Crooked Sheriff", "Pale Count"},
			Options: recommended(),
		},
	} {
		equal(t, fmt.Sprint(lineup.Foes), simulate(t, lineup, 200).Grade, sim.Fair)
		g := playByGold(t, lineup, true, quickOrSoak(11, 1000))
		within(t, "wins", g.wins, g.fights, 0.85, 1)
		within(t, "fights with a death", g.withDeath, g.fights, 0, 0.099)
	}
}

func TestRecommendedClassesAreEvenInDuels(t *testing.T) {
	classes := builtin(t).Catalog().Classes
	fights := quickOrSoak(200, 3000)
	// A quick run is allowed its sampling error.
	margin := float64(quickOrSoak(2, 0)) / 100
	wins := map[string]int{}
	for _, first := range classes {
		for _, second := range classes {
			if first.ID == second.ID {
				continue
			}
			duel := sim.Lineup{Party: []string{first.ID}, Foes: []string{second.ID}, Options: recommended()}
			result := simulate(t, duel, fights)
			equal(t, "duels that never end", result.Unfinished, 0)
			wins[first.ID] += result.Wins
			wins[second.ID] += result.Losses
		}
	}
	for _, class := range classes {
		within(t, class.ID, wins[class.ID], 2*fights*(len(classes)-1), 0.44-margin, 0.56+margin)
	}
}
