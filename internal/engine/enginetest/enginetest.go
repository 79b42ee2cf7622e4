// Package enginetest holds the checks that every game must pass under seeded random play, and the random player.
//
// DECKHAND_SOAK=1 plays far more games. DECKHAND_SEED=N plays only the game that a failure names.
package enginetest

import (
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

type Config struct {
	Rules engine.Rules
	// Shown names cards that a command shows to all although they end up hidden again. It may be nil.
	Shown func(before engine.State, cmd *engine.Command) card.Pile
	// Verbs must each be played at least once.
	Verbs []string
}

// Run plays random games in every mode and stops at the first broken promise.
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
	unplayed := func() []string {
		return slices.DeleteFunc(slices.Clone(config.Verbs), func(verb string) bool { return played[verb] > 0 })
	}
	seed := 0
	for ; seed < games || seed < mostGames && len(unplayed()) > 0; seed++ {
		playOrFail(t, config, seed, played)
	}
	var tally []string
	for _, verb := range slices.Sorted(maps.Keys(played)) {
		tally = append(tally, fmt.Sprintf("%s %d", verb, played[verb]))
	}
	t.Logf("%d games played: %s", seed, strings.Join(tally, ", "))
	if verbs := unplayed(); len(verbs) > 0 {
		t.Fatalf("random play never reached %s", text.List(verbs))
	}
}

// broken is the panic with which a check ends a game.
type broken string

func failf(format string, args ...any) { panic(broken(fmt.Sprintf(format, args...))) }

func playOrFail(t testing.TB, config Config, seed int, played map[string]int) {
	t.Helper()
	g := &game{Config: config, seed: seed, dice: engine.NewSeeded(uint64(seed)), played: played}
	if fault := g.try(); fault != "" {
		const shown = 15
		t.Fatalf("%s\nDECKHAND_SEED=%d: mode %s, options %v, after %d commands, the last being:\n%s",
			fault, seed, g.mode, g.options, len(g.history), strings.Join(g.history[max(0, len(g.history)-shown):], "\n"))
	}
}

func (g *game) try() (fault string) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case broken:
			fault = string(cause)
		default:
			fault = fmt.Sprintf("panic: %v\n%s", cause, debug.Stack())
		}
		if fault != "" && g.probe != nil {
			fault += "\nwhile trying " + encode(g.probe)
		}
	}()
	g.run()
	return ""
}
