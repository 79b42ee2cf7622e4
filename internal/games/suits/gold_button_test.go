package suits_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits"
	"github.com/deckhand-rpg/deckhand/internal/sim"
)

var fullParty = []string{"warrior", "rogue", "mage", "priest"}

func tuned() engine.Options { return suits.Game.Info().Presets[1].Options }

func several(n int, foe string) []string { return slices.Repeat([]string{foe}, n) }

// samples is how many seeded games a test plays: more of them in a soak.
func samples(usual int) int {
	if os.Getenv("DECKHAND_SOAK") == "1" {
		return 20 * usual
	}
	return usual
}

// quickOrders is an actor's standing orders as a table with automatic flow starts them.
func quickOrders(s engine.State, actor engine.ID) engine.Options {
	orders := engine.Options{}
	for _, order := range s.Orders(actor) {
		if order.Quick != "" {
			orders[order.ID] = order.Quick
		}
	}
	return orders
}

func primaries(role engine.Role) []engine.Move {
	return slices.DeleteFunc(slices.Clone(role.Moves), func(m engine.Move) bool { return !m.Primary })
}

func autoSeat(runs ...engine.ID) engine.Viewer { return engine.Viewer{Runs: runs, AutoFlow: true} }

// nextGoldMove is what happens next at a table with automatic flow where everyone takes the primary move.
func nextGoldMove(t testing.TB, s engine.State) (cmd engine.Command, tapped bool) {
	t.Helper()
	awaited := s.Waiting().Who
	for _, actor := range awaited {
		if cmd, found := s.Standing(actor, quickOrders(s, actor)); found {
			return cmd, false
		}
	}
	if cmd, found := s.Automatic(); found {
		return cmd, false
	}
	gold := primaries(s.View(autoSeat(awaited[0])).Roles[0])
	if len(gold) != 1 {
		t.Fatalf("%d has %d primary moves", awaited[0], len(gold))
	}
	return gold[0].Default(), true
}

// goldTally counts what a group did over some fights.
type goldTally struct{ fights, wins, rounds, gmMoves, emptyAnswers int }

// playGold plays a fight until the GM is to end it, and gives its commands.
func (tally *goldTally) playGold(t testing.TB, s engine.State, env *engine.Env) (played []engine.Command) {
	t.Helper()
	var status engine.FightStatus
	for {
		s.ReadFightStatus(&status)
		cmd, tapped := nextGoldMove(t, s)
		isGMs := status.SideOf(cmd.Actor) == engine.Foes
		switch {
		case !tapped:
		case isGMs && !slices.Contains([]string{"attack", "backstab", "cast", "invoke", "use"}, cmd.Verb):
			tally.gmMoves++
		case !isGMs && slices.Contains([]string{"done", "pass", "keep", "give-up"}, cmd.Verb):
			tally.emptyAnswers++
		}
		if cmd.Verb == engine.VerbEndFight {
			break
		}
		if r := engine.Play(s, &cmd, env); r != nil {
			t.Fatalf("%s is refused: %v", cmd.Verb, r)
		}
		played = append(played, cmd)
	}
	tally.fights++
	tally.rounds += status.Round
	if status.Life[engine.Foes] == 0 {
		tally.wins++
	}
	return played
}

func simulate(t testing.TB, party, foes []string, options engine.Options, fights int) sim.Result {
	t.Helper()
	arena, err := sim.NewArena(builtin(t), sim.Lineup{Party: party, Foes: foes, Options: options})
	if err != nil {
		t.Fatal(err)
	}
	result, err := arena.Run(t.Context(), sim.Config{Fights: fights, Seed: 1, Workers: 1})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestTheGoldButtonWinsFairFightsWithFewEmptyTaps(t *testing.T) {
	var all goldTally
	for _, fight := range []struct {
		foes    []string
		options engine.Options
	}{
		{several(5, "9x4"), tuned()},
		{several(3, "troll"), tuned()},
		{append(several(3, "orc"), "giant spider", "hedge wizard"), tuned()},
		{several(8, "6x4"), nil},
	} {
		name := strings.Join(fight.foes, ", ")
		equal(t, "the grade of "+name, simulate(t, fullParty, fight.foes, fight.options, 500).Grade, sim.Fair)
		start, err := builtin(t).SetUpFight(fullParty, fight.foes, fight.options)
		if err != nil {
			t.Fatal(err)
		}
		var tally goldTally
		for seed := range samples(30) {
			s := start.Clone()
			env := &engine.Env{Chance: engine.NewSeeded(uint64(seed))}
			s.Restart(false, env)
			tally.playGold(t, s, env)
		}
		t.Logf("%s: %+v", name, tally)
		if 10*tally.gmMoves > 7*tally.rounds || 10*tally.emptyAnswers > 4*tally.rounds {
			t.Errorf("%s takes too many taps: %+v", name, tally)
		}
		all.fights += tally.fights
		all.wins += tally.wins
	}
	if 100*all.wins < 85*all.fights {
		t.Errorf("the gold button wins only %d of %d fair fights", all.wins, all.fights)
	}
}
