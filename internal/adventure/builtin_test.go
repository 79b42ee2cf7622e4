package adventure

import (
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/engine/enginetest"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown"
	"github.com/deckhand-rpg/deckhand/internal/games/suits"
	"github.com/deckhand-rpg/deckhand/internal/pack"
)

// eachStory tests every built-in story when DECKHAND_SOAK=1, and otherwise only the tutorials, which are short.
func eachStory(t *testing.T, test func(*testing.T, engine.Rules, *Adventure)) {
	soak := os.Getenv("DECKHAND_SOAK") == "1"
	for _, game := range games.All {
		adventures, err := Included(game)
		if err != nil {
			t.Error(err)
		}
		for _, a := range adventures {
			if a.Kind == KindTutorial || soak && a.Kind != KindOracle {
				t.Run(game.Info().ID+"/"+a.ID, func(t *testing.T) {
					t.Parallel()
					test(t, must(pack.Builtin(game)), a)
				})
			}
		}
	}
}

// parties is every class alone, and then parties of two to six.
func parties(rules engine.Rules, a *Adventure) [][]string {
	if a.Kind == KindTutorial {
		return [][]string{nil}
	}
	var classes []string
	var parties [][]string
	for _, class := range rules.Catalog().Classes {
		classes = append(classes, class.ID)
		parties = append(parties, []string{class.ID})
	}
	for size := 2; size <= 6; size++ {
		parties = append(parties, slices.Repeat(classes, 3)[size:2*size])
	}
	return parties
}

func TestBotsFinishEveryStory(t *testing.T) {
	runs := 5
	if os.Getenv("DECKHAND_SOAK") == "1" {
		runs = 1000
	}
	eachStory(t, func(t *testing.T, rules engine.Rules, a *Adventure) {
		for _, party := range parties(rules, a) {
			trial := Simulation{Party: party, Runs: runs, Seed: 1}
			report, err := Simulate(t.Context(), rules, a, trial)
			if err != nil || len(report.Stuck) > 0 {
				t.Errorf("%v: stuck at %v: %v", party, report.Stuck, err)
			}
			if len(party) == 2 && !reflect.DeepEqual(report, must(Simulate(t.Context(), rules, a, trial))) {
				t.Error("one seed gave two reports")
			}
		}
	})
}

// A person has only what their view offers, and the table may restart between any two taps.
func TestAPersonFinishesEveryStoryByTaps(t *testing.T) {
	eachStory(t, func(t *testing.T, rules engine.Rules, a *Adventure) {
		rules = Wrap(rules, a)
		for seed, class := range rules.Catalog().Classes {
			tb := newTable(t, rules, a.Mode(), uint64(seed))
			if a.Kind != KindTutorial {
				tb.seat(class.ID)
			}
			for taps := 0; tb.Phase != phaseEnded; taps++ {
				role := tb.role(1)
				choices := without(role.Moves, func(m engine.Move) bool { return m.Group != engine.GroupChoice })
				if len(choices) > 0 {
					role.Moves = choices
				}
				cmd, found := enginetest.PickLegal(tb.State, role.Moves, tb.rng)
				if !found || role.Prompt == nil || taps > maxMoves {
					t.Fatalf("a %s is stuck in %q at %q, after %d taps", class.ID, tb.Scene, tb.Phase, taps)
				}
				tb.play(cmd)
				tb.playBots()
				if taps%25 == 0 {
					tb.State = must(rules.Load(must(tb.Save()))).(*State)
				}
			}
			if a.Kind == KindTutorial && strings.Contains(fmt.Sprint(tb.events), "The story skips a step") {
				t.Errorf("the game refused one of the tutorial's steps: %v", tb.events)
			}
		}
	})
}

// soloOnly leaves out the modes that a game's own tests cover.
type soloOnly struct{ engine.Rules }

func (r soloOnly) Info() engine.Info {
	info := r.Rules.Info()
	info.Modes = without(info.Modes, func(m engine.Mode) bool { return m.Solo == "" })
	return info
}

// mayBeShown allows any card from the oracle's own deck, and in the moves whose showing of cards each game tests
// for itself.
func mayBeShown(before engine.State, cmd *engine.Command) (pack card.Pile) {
	if before.Waiting().Answer || slices.Contains([]string{VerbOracle, VerbPrompt, "steal"}, cmd.Verb) {
		counts := card.Packs(1)
		counts.AppendTo(&pack)
	}
	return pack
}

// The stories here are short, since every step is saved and compared. A tutorial's arranged cards would read as
// leaks.
func TestStoriesKeepTheEnginesPromises(t *testing.T) {
	for _, rules := range []engine.Rules{
		wrapFiles(suits.Game, "gate", "pit", "prompts"),
		wrapFiles(showdown.Game, "saloon"),
	} {
		t.Run(rules.Info().ID, func(t *testing.T) {
			t.Parallel()
			verbs := []string{VerbProceed, VerbVote, VerbJump, VerbOracle}
			enginetest.Run(t, enginetest.Config{Rules: soloOnly{rules}, Shown: mayBeShown, Verbs: verbs})
		})
	}
}
