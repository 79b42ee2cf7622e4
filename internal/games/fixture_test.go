package games_test

import (
	"encoding/json"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
)

// A table is a GM's game of either kind.
type table struct {
	*testing.T
	shop  *editor.Game
	rules engine.Rules
	state engine.State
	env   *engine.Env
	// from is the argument that names a pack's opponent, and size is a size in YAML.
	from, size string
}

func eachGame(t *testing.T, test func(*table)) {
	for _, game := range games.All {
		t.Run(game.Info().ID, func(t *testing.T) {
			tb := &table{T: t, env: &engine.Env{Chance: engine.NewSeeded(1)}, from: "from", size: "toughness: 7, hits: 3"}
			if game.Info().ID == "showdown" {
				tb.from, tb.size = "foe", "hand: 1, health: 1"
			}
			var err error
			tb.shop, err = editor.Builtin(game)
			tb.check(err)
			tb.start()
			test(tb)
		})
	}
}

func (tb *table) check(err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// start begins again, with some packs.
func (tb *table) start(packs ...*editor.Pack) {
	tb.Helper()
	var homebrew []engine.Homebrew
	for _, pack := range packs {
		body, err := pack.Encode()
		tb.check(err)
		homebrew = append(homebrew, engine.Homebrew{Name: pack.Name, Body: engine.NewBlob(body)})
	}
	var err error
	tb.rules, err = tb.shop.WithHomebrew(homebrew)
	tb.check(err)
	tb.state, err = tb.rules.New(engine.ModeTable, nil, tb.env)
	tb.check(err)
}

// pack has a monster for each list of YAML fields.
func (tb *table) pack(monsters ...string) *editor.Pack {
	tb.Helper()
	text := "monsters:\n"
	for _, fields := range monsters {
		text += "  - {" + fields + ", " + tb.size + "}\n"
	}
	file, err := yamlfile.Read("own.yaml", []byte(text))
	tb.check(err)
	pack, err := tb.shop.ReadFile(file)
	tb.check(err)
	return pack
}

func (tb *table) gm(cmd engine.Command) *engine.Refusal {
	cmd.Actor = engine.GM
	return engine.Play(tb.state, &cmd, tb.env)
}

func (tb *table) join(name string) *engine.Refusal {
	return tb.gm(engine.Command{Verb: engine.VerbJoin, Name: name, Args: map[string]string{"class": "Príest"}})
}

// add gives the opponent who is added.
func (tb *table) add(name string, args map[string]string) engine.Member {
	tb.Helper()
	if r := tb.gm(engine.Command{Verb: "add", Name: name, Args: args}); r != nil {
		tb.Fatalf("adding %q with %v: %v", name, args, r)
	}
	roster := tb.state.Roster()
	return roster[len(roster)-1]
}

func (tb *table) json(value any) string {
	tb.Helper()
	body, err := json.Marshal(value)
	tb.check(err)
	return string(body)
}

func (tb *table) sheet(id engine.ID, runs ...engine.ID) string {
	sheet, _ := tb.state.Sheet(id, engine.Viewer{Runs: runs})
	return tb.json(sheet)
}
