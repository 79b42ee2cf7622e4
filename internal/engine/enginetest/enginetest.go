// Package enginetest holds the checks that every game must pass under seeded random play, and the random player.
// game.go plays one game, and moves.go, malformed.go, secrets.go and overrides.go hold the checks that it makes.
//
// DECKHAND_SOAK=1 plays far more games. DECKHAND_SEED=N plays only the game that a failure names.
package enginetest

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

const (
	quickGames = 20
	soakGames  = 1000
	// mostGames bounds how long a quick run plays on in search of Config.Verbs.
	mostGames = 200
	gameSteps = 150
)

// Config is the game to check.
type Config struct {
	Rules engine.Rules
	// Shown names cards that a command shows to all although they end up hidden again. It may be nil.
	Shown func(before engine.State, cmd *engine.Command) card.Pile
	// Peeks is set if powers can show a hidden card to someone, or pass it through their hand, within one command.
	// A card that an event keeps to its audience is then no leak.
	Peeks bool
	// Verbs must each be played at least once.
	Verbs []string
	// Games takes the place of the usual number, in a soak too, for a test that is run with many packs.
	Games int
}

// Run plays random games in every mode and stops at the first check that fails.
func Run(t testing.TB, config Config) {
	t.Helper()
	played := map[string]int{}
	if words := os.Getenv("DECKHAND_SEED"); words != "" {
		seed, err := strconv.Atoi(words)
		if err != nil || seed < 0 {
			t.Fatalf("DECKHAND_SEED must be a whole number, not %q", words)
		}
		playOrFail(t, config, seed, played)
		return
	}
	games := quickGames
	if os.Getenv("DECKHAND_SOAK") == "1" {
		games = soakGames
	}
	games = cmp.Or(config.Games, games)
	unplayed := func() []string {
		return slices.DeleteFunc(slices.Clone(config.Verbs), func(verb string) bool { return played[verb] > 0 })
	}
	seed := 0
	for seed < games || seed < mostGames && len(unplayed()) > 0 {
		playOrFail(t, config, seed, played)
		seed++
	}
	var counts []string
	for _, verb := range slices.Sorted(maps.Keys(played)) {
		counts = append(counts, fmt.Sprintf("%s %d", verb, played[verb]))
	}
	t.Logf("%d games played: %s", seed, strings.Join(counts, ", "))
	if verbs := unplayed(); len(verbs) > 0 {
		t.Fatalf("random play never reached %s", text.List(verbs))
	}
}

// checkFailure is the panic with which a check ends a game.
type checkFailure string

func failf(format string, args ...any) { panic(checkFailure(fmt.Sprintf(format, args...))) }

func playOrFail(t testing.TB, config Config, seed int, played map[string]int) {
	t.Helper()
	g := &game{Config: config, seed: seed, rng: engine.NewSeeded(uint64(seed)), played: played}
	if failure := g.runAndRecover(); failure != "" {
		const shown = 15
		t.Fatalf("%s\nDECKHAND_SEED=%d: mode %s, options %v, after %d commands, the last being:\n%s",
			failure, seed, g.mode, g.options, len(g.history), strings.Join(g.history[max(0, len(g.history)-shown):], "\n"))
	}
}

// runAndRecover plays the game, and says how a check failed or the game panicked, if either did.
func (g *game) runAndRecover() (failure string) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case checkFailure:
			failure = string(cause)
		default:
			failure = fmt.Sprintf("panic: %v\n%s", cause, debug.Stack())
		}
		if failure != "" && g.trying != nil {
			failure += "\nwhile trying " + encode(g.trying)
		}
	}()
	g.run()
	return ""
}
