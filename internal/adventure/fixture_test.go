package adventure

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits"
	"github.com/deckhand-rpg/deckhand/internal/pack"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func fixtures() engine.Rules { return wrapFiles(suits.Game, "pit", "gate", "prompts", "lesson") }

func wrapFiles(game engine.Game, names ...string) engine.Rules {
	rules := must(pack.Builtin(game))
	var adventures []*Adventure
	for _, name := range names {
		path := "testdata/" + name + ".yaml"
		adventures = append(adventures, must(Read(rules, path, must(os.ReadFile(path)))))
	}
	return Wrap(rules, adventures...)
}

// table plays as a live table does: people tap, and bots move for everyone else.
type table struct {
	*State
	t      *testing.T
	rng    *engine.Seeded
	env    engine.Env
	events []engine.Event
}

func newTable(t *testing.T, rules engine.Rules, mode string, seed uint64) *table {
	tb := &table{t: t, rng: engine.NewSeeded(seed)}
	tb.env = engine.Env{Chance: tb.rng, OnEvent: func(e engine.Event) { tb.events = append(tb.events, e) }}
	tb.State = must(rules.New(mode, nil, &tb.env)).(*State)
	return tb
}

// started is a fixture under way, with a person playing each class.
func started(t *testing.T, mode string, classes ...string) *table {
	tb := newTable(t, fixtures(), mode, 1)
	tb.seat(classes...)
	tb.play(engine.Command{Actor: engine.GM, Verb: VerbVote, Name: keyOn})
	tb.playBots()
	return tb
}

func (tb *table) seat(classes ...string) {
	seated := tb.Seated
	for _, class := range classes {
		name := engine.FreeName(tb.Roster(), text.Capital(class), false)
		tb.play(engine.Command{Actor: engine.GM, Verb: engine.VerbJoin, Name: name, Args: map[string]string{"class": class}})
		seated = with(seated, tb.Shared().LastID)
	}
	tb.play(engine.Command{Actor: engine.GM, Verb: VerbSeated, Targets: seated})
}

func (tb *table) play(cmd engine.Command) {
	tb.t.Helper()
	if r := engine.Play(tb.State, &cmd, &tb.env); r != nil {
		tb.t.Fatalf("in %q, %+v is refused: %v", tb.Scene, cmd, r)
	}
}

func (tb *table) quick(actor engine.ID) {
	tb.t.Helper()
	var plan engine.Plan
	if !tb.KnownTo(actor).Quick(actor, tb.rng, &plan) {
		tb.t.Fatalf("in %q, %d is awaited but has no move", tb.Scene, actor)
	}
	tb.play(plan.Command)
}

func (tb *table) playBots() {
	tb.t.Helper()
	for range maxMoves {
		bots := without(tb.Waiting().Who, func(id engine.ID) bool { return slices.Contains(tb.Seated, id) })
		if len(bots) == 0 {
			return
		}
		tb.quick(bots[0])
	}
	tb.t.Fatalf("in %q the bots never stop", tb.Scene)
}

func (tb *table) role(actor engine.ID) engine.Role {
	return tb.View(engine.Viewer{Runs: []engine.ID{actor}}).Roles[0]
}

func (tb *table) labels(actor engine.ID) []string {
	var labels []string
	for _, m := range tb.role(actor).Moves {
		if m.Group == engine.GroupChoice {
			labels = append(labels, m.Label)
		}
	}
	return labels
}

func (tb *table) find(actor engine.ID, label string) engine.Move {
	tb.t.Helper()
	for _, m := range tb.role(actor).Moves {
		if strings.HasPrefix(m.Label, label) {
			return m
		}
	}
	tb.t.Fatalf("in %q, %d has no move %q: the choices are %q", tb.Scene, actor, label, tb.labels(actor))
	return engine.Move{}
}

func (tb *table) tap(actor engine.ID, labels ...string) {
	tb.t.Helper()
	for _, label := range labels {
		m := tb.find(actor, label)
		tb.play(m.Default())
		tb.playBots()
	}
}

// page is the posts since the last scene, a paragraph to a line.
func (tb *table) page() string {
	var lines []string
	for _, e := range tb.events {
		if e.Kind == kindScene {
			lines = []string{e.Head.String()}
		}
		for _, line := range e.Lines {
			if e.Kind == kindPost {
				lines = append(lines, line.String())
			}
		}
	}
	return strings.Join(lines, "\n")
}

func (tb *table) last() engine.Event { return tb.events[len(tb.events)-1] }

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

func wantIn(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%s", part, text)
		}
	}
}
