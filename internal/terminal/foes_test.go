package terminal

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/secrets"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/table"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func TestWhatAGMTypesIsReadAsMeant(t *testing.T) {
	file, err := os.ReadFile("testdata/foes.json")
	if err != nil {
		t.Fatal(err)
	}
	var cases struct {
		Pack  []string
		Typed map[string]string
	}
	if err := json.Unmarshal(file, &cases); err != nil {
		t.Fatal(err)
	}
	var foes []engine.Foe
	for _, name := range cases.Pack {
		foes = append(foes, engine.Foe{Name: name})
	}
	for typed, want := range cases.Typed {
		w := parseFoeRequest(typed, foes)
		got := fmt.Sprint(w.count, " new ", w.name)
		if w.count < 1 {
			got = "none"
		} else if w.match != nil {
			got = fmt.Sprint(w.count, " ", w.match.Name)
		}
		if got != want {
			t.Errorf("%q is %q, want %q", typed, got, want)
		}
	}
}

func TestOpponentsAndWhispersAreTypedInATerminal(t *testing.T) {
	game, _ := games.Find("suits")
	rules, err := editor.Builtin(game)
	if err != nil {
		t.Fatal(err)
	}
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
		Owner: strings.Repeat("k", secrets.MinLength), Game: "suits", Mode: engine.ModeTable,
	})
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	const typed = "an ogre\nGóblins x2\n0 goblins\nTwo Headed Ogre\n9\n7\n＠Nobody hush\n"
	in := bufio.NewScanner(strings.NewReader(typed))
	p := &player{Screen: &Screen{In: in, Out: &out, Width: 200}, hub: hub, pass: pass, notified: make(chan struct{}, 1)}
	if err := errors.Join(p.connect(t.Context()), p.receive(t.Context())); err != nil {
		t.Fatal(err)
	}
	defer p.conn.Close()
	for range 4 {
		moves := p.role().Moves
		add := slices.IndexFunc(moves, func(m engine.Move) bool { return m.Group == engine.GroupFoe })
		err := errors.Join(p.play(t.Context(), &moves[add]), p.watchBots(t.Context()))
		if err != nil && !errors.Is(err, errBack) {
			t.Fatal(err)
		}
	}
	if err := p.menu(t.Context()); err != nil {
		t.Fatal(err)
	}
	hits := map[string]string{}
	for _, foe := range rules.Catalog().Foes {
		hits[foe.Name] = foe.Values["hits"]
	}
	var cast []string
	for _, character := range p.Game.Cast {
		cast = append(cast, fmt.Sprint(character.Name, ": ", character.Counters.Of))
	}
	want := []string{
		"Bog Ogre: " + hits["Bog Ogre"], "Goblin 1: " + hits["Goblin"], "Goblin 2: " + hits["Goblin"],
		"Two Headed Ogre: 7",
	}
	if !slices.Equal(cast, want) {
		t.Errorf("the cast is %q, want %q", cast, want)
	}
	for _, words := range []string{"That adds nobody", "Two Headed Ogre is new", "That was not sent"} {
		if !strings.Contains(out.String(), words) {
			t.Errorf("%q is not in:\n%s", words, out.String())
		}
	}
}
