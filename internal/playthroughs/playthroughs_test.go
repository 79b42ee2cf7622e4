package playthroughs

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/bot"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/engine/enginetest"
)

var update = flag.Bool("update", false, "rewrite the files in testdata")

const (
	// randomMoves is the length of a game of random play, which has no end of its own.
	randomMoves = 400
	// maxMoves is how long a fight or a story may last before it counts as stuck.
	maxMoves = 3000
)

var playthroughs = []struct {
	file, game, mode string
	seed             uint64
	play             func(*recorder)
}{
	{"suits-random-play", "suits", engine.ModeSample, 1, playAtRandom},
	{"suits-bots", "suits", engine.ModeSample, 2, playFight},
	{"suits-story", "suits", storyMode("river-in-pawn"), 3, playStory},
	{"showdown-random-play", "showdown", engine.ModeSample, 4, playAtRandom},
	{"showdown-bots", "showdown", engine.ModeSample, 5, playFight},
	{"showdown-duel", "showdown", "duel", 6, playDuel},
	{"showdown-story", "showdown", storyMode("late-witness"), 7, playStory},
}

func storyMode(id string) string { return (&adventure.Adventure{ID: id}).Mode() }

func TestGamesMatchTheirRecords(t *testing.T) {
	for _, p := range playthroughs {
		t.Run(p.file, func(t *testing.T) {
			t.Parallel()
			r := newRecorder(t, p.game, p.mode, p.seed)
			p.play(r)
			compareWithFile(t, filepath.Join("testdata", p.file+".txt"), r.text.String())
		})
	}
}

// playAtRandom has a hero of every class, and plays any listed move, the overrides on the sheets included.
func playAtRandom(r *recorder) {
	for _, class := range r.rules.Catalog().Classes {
		r.join(class)
	}
	for range randomMoves {
		everyone := enginetest.Everyone(r.state)
		moves := enginetest.Moves(r.state.View(everyone))
		if r.random.IntN(6) == 0 {
			about := everyone.Runs[r.random.IntN(len(everyone.Runs))]
			sheet, _ := r.state.Sheet(about, everyone)
			moves = sheet.Moves
		}
		cmd, found := enginetest.PickLegal(r.state, moves, r.random)
		if found {
			r.play(cmd)
		}
	}
}

// playFight lets bots play until one side has nobody standing.
func playFight(r *recorder) {
	fight := engine.Command{Actor: engine.GM, Verb: engine.VerbFight}
	if len(r.state.Waiting().Who) == 0 {
		r.play(fight)
	}
	for r.bothSidesStand() && len(r.state.Waiting().Who) > 0 {
		r.playForAwaited()
	}
}

func playDuel(r *recorder) {
	for _, class := range r.rules.Catalog().Classes[:2] {
		r.join(class)
	}
	for len(r.state.Waiting().Who) > 0 {
		r.playForAwaited()
	}
}

// playStory seats two people, makes their moves as a bot would, and stops at the ending.
func playStory(r *recorder) {
	var seated []engine.ID
	for _, class := range r.rules.Catalog().Classes[:2] {
		seated = append(seated, r.join(class))
	}
	r.play(engine.Command{Actor: engine.GM, Verb: adventure.VerbSeated, Targets: seated})
	for len(r.state.Waiting().Who) > 0 {
		r.playForAwaited()
	}
}

func (r *recorder) playForAwaited() {
	actor := r.state.Waiting().Who[0]
	cmd, found := bot.Choose(r.state, actor, bot.Quick, uint64(r.moves))
	if !found || r.moves > maxMoves {
		r.t.Fatalf("the game is stuck after %d moves", r.moves)
	}
	r.play(cmd)
}

func (r *recorder) bothSidesStand() bool {
	cast := r.state.View(engine.Viewer{}).Cast
	heroStands := slices.ContainsFunc(cast, func(f engine.CharacterView) bool { return !f.Out && !f.Foe })
	foeStands := slices.ContainsFunc(cast, func(f engine.CharacterView) bool { return !f.Out && f.Foe })
	return heroStands && foeStands
}

// compareWithFile reports only the first line that differs, since all later play follows from it.
func compareWithFile(t *testing.T, path, text string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return
	}
	recorded, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	const end = "(the end)"
	want := strings.Split(string(recorded)+end, "\n")
	got := strings.Split(text+end, "\n")
	for i := range min(len(want), len(got)) {
		if got[i] != want[i] {
			t.Fatalf("%s:%d differs (if that is meant, run with -update)\nrecorded: %s\n  played: %s",
				path, i+1, want[i], got[i])
		}
	}
}
