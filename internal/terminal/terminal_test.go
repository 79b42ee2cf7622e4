package terminal

import (
	"bufio"
	"errors"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/secrets"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/table"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// A typist takes what is suggested, or else a number at random, until the story or the duel is over.
type typist struct {
	strings.Builder
	rng        *engine.Seeded
	read, left int
	finished   bool
}

func (t *typist) Read(p []byte) (int, error) {
	news := t.String()[t.read:]
	t.read = t.Len()
	t.left--
	line := string(rune('1' + t.rng.IntN(4)))
	t.finished = strings.Contains(news, "\nThe end\n") || strings.Contains(news, "Rematch")
	switch {
	case t.finished || t.left < 0:
		line = "q"
	case strings.Contains(news, "\n! ") && t.rng.IntN(3) == 0:
		line = "b"
	case strings.HasSuffix(news, "] > "):
		line = ""
	}
	return copy(p, line+"\n"), nil
}

func TestEverythingCanBeFinishedByNumbers(t *testing.T) {
	for _, game := range games.All {
		rules, err := editor.Builtin(game)
		if err != nil {
			t.Fatal(err)
		}
		for _, mode := range rules.Info().Modes {
			if mode.NoGM {
				t.Run(game.Info().ID+"/"+mode.ID, func(t *testing.T) { finish(t, rules, mode.ID) })
			}
		}
	}
}

func finish(t *testing.T, rules *editor.Game, mode string) {
	t.Parallel()
	db, err := store.Open(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	hub := table.NewHub(table.Config{
		Store: db, Games: []*editor.Game{rules}, Chance: engine.NewSeeded(1), NoBotDelay: true,
	})
	defer hub.Close()
	pass, err := hub.Create(&wire.NewTable{
		Owner: strings.Repeat("k", secrets.MinLength), Game: rules.Info().ID, Mode: mode,
	})
	if err != nil {
		t.Fatal(err)
	}
	person := &typist{rng: engine.NewSeeded(1), left: 10000}
	screen := &Screen{In: bufio.NewScanner(person), Out: person, Width: 80, Echo: true}
	if err := screen.Play(t.Context(), hub, pass, func(*wire.Settings) {}); !errors.Is(err, ErrQuit) || !person.finished {
		t.Fatalf("it ended with %v, after:\n%s", err, person.String()[max(0, person.Len()-2000):])
	}
}

func TestColourIsTheScreensOwn(t *testing.T) {
	text := engine.Say("%v %v", "Ann\x1b[2J", card.Of(9, card.Hearts))
	for colour, want := range map[bool]string{false: "Ann [2J 9♥", true: "Ann [2J \x1b[1;31;107m9♥\x1b[0m"} {
		if got := (&Screen{Colour: colour}).text(text); got != want {
			t.Errorf("with colour %v: got %q, want %q", colour, got, want)
		}
	}
}
