package formats

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"flag"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/server/servertest"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

var (
	program = flag.String("program", "", "record fixtures with this Deckhand")
	into    = flag.String("into", "", "the new folder for recorded fixtures")
)

// A script says how one game's tables differ from another's.
type script struct {
	game, story string
	classes     [3]string
	options     engine.Options
	orders      engine.Options
	// foeArg is the argument by which the add command names a pack's opponent.
	foeArg string
	// reaction is the verb that the first class may use in a window.
	reaction string
}

var scripts = []script{
	{
		game: "suits", story: "solo-river-in-pawn", classes: [3]string{"mage", "priest", "warrior"}, foeArg: "from",
		options:  engine.Options{"ace": "high", "overflow": "highest"},
		orders:   engine.Options{"alter": "ask"},
		reaction: "alter",
	},
	{
		game: "showdown", story: "solo-late-witness", classes: [3]string{"priest", "wizard", "fighter"}, foeArg: "foe",
		options:  engine.Options{"sums": "plain", "poison": "damage"},
		orders:   engine.Options{"pray": "always"},
		reaction: "pray",
	},
}

func offers(view engine.View, verb string) bool {
	for _, role := range view.Roles {
		for _, move := range role.Moves {
			if move.Group == engine.GroupAnswer && move.Command.Verb == verb {
				return true
			}
		}
	}
	return false
}

func (sc script) addFoe(name string) engine.Command {
	return engine.Command{Actor: engine.GM, Verb: "add", Name: name, Args: map[string]string{sc.foeArg: name}}
}

// TestRecord makes a format's fixtures, using the program only as its users can.
func TestRecord(t *testing.T) {
	if *program == "" {
		t.Skip("see testdata/README.md")
	}
	if err := os.Mkdir(*into, 0o755); err != nil {
		t.Fatal(err)
	}
	for _, sc := range scripts {
		t.Run(sc.game, func(t *testing.T) {
			r := &recorder{T: t, script: sc, data: t.TempDir()}
			r.record()
		})
	}
}

type recorder struct {
	*testing.T
	script
	data, base string
	facts      gameFacts
}

func (r *recorder) record() {
	r.serve()
	upload := wire.PackFile{PackKey: wire.PackKey{Owner: owner, ID: "fen"}, Name: "fen.yaml"}
	upload.File = must(os.ReadFile(filepath.Join("testdata", r.game+".yaml")))(r.T)
	must(servertest.Post[wire.LibraryPack](r.base+"api/packs/load", upload))(r.T)
	r.facts.Library = observeLibrary(r.T, r.base)
	r.recordWindow()
	r.recordStory()
	r.recordRealCards()
	if r.game == "showdown" {
		r.recordDuel()
		r.recordPost()
	}

	backup := filepath.Join(r.TempDir(), "backup")
	r.run("backup", backup)
	var compressed bytes.Buffer
	compressor := gzip.NewWriter(&compressed)
	must(compressor.Write(must(os.ReadFile(backup))(r.T)))(r.T)
	facts := must(json.MarshalIndent(r.facts, "", " "))(r.T)
	err := errors.Join(
		compressor.Close(),
		os.WriteFile(filepath.Join(*into, r.game+".db.gz"), compressed.Bytes(), 0o644),
		os.WriteFile(filepath.Join(*into, r.game+".json"), append(facts, '\n'), 0o644),
	)
	if err != nil {
		r.Fatal(err)
	}
}

func (r *recorder) serve() {
	cmd := exec.CommandContext(r.Context(), *program, "serve", "--addr", "127.0.0.1:0", "--data", r.data, "--rate", "0")
	output := must(cmd.StdoutPipe())(r.T)
	if err := cmd.Start(); err != nil {
		r.Fatal(err)
	}
	r.Cleanup(func() { _ = cmd.Wait() })
	r.base = readLink(r.T, output)
}

// readLink finds the address that a server prints as it starts.
func readLink(t *testing.T, output io.Reader) string {
	t.Helper()
	lines := bufio.NewScanner(output)
	for lines.Scan() {
		if line := strings.TrimSpace(lines.Text()); strings.HasPrefix(line, "http://") {
			go func() { _, _ = io.Copy(io.Discard, output) }()
			return line
		}
	}
	t.Fatal("the server did not start")
	return ""
}

func (r *recorder) run(args ...string) {
	r.Helper()
	output, err := exec.Command(*program, append(args, "--data", r.data)...).CombinedOutput()
	if err != nil {
		r.Fatalf("%s: %v", output, err)
	}
}

func (r *recorder) open(name, mode, preset string) *seat {
	return r.create(name, wire.NewTable{Mode: mode, Preset: preset})
}

func (r *recorder) create(name string, table wire.NewTable) *seat {
	table.Owner = owner
	table.Game = r.game
	table.Name = r.game + "-" + name
	return sit(r.T, r.base, must(servertest.Post[wire.Pass](r.base+"api/tables", table))(r.T))
}

// join seats a hero under the first of the names that the program accepts. With no names it seats a spectator.
func (r *recorder) join(host *seat, class string, names ...string) *seat {
	r.Helper()
	url := r.base + "api/tables/" + host.pass.Table + "/seats"
	join := wire.Join{Invite: host.invite(), Secret: "the-secret-of-the-seat-of-" + class}
	if len(names) > 0 {
		join.Hero = &wire.NewHero{Name: names[0], Class: class}
	}
	pass, err := servertest.Post[wire.Pass](url, join)
	if err != nil && len(names) > 1 {
		return r.join(host, class, names[1:]...)
	}
	return sit(r.T, r.base, must(pass, err)(r.T))
}

// recordWindow stops a GM's table in a reaction window, with something of everything that a table stores.
func (r *recorder) recordWindow() {
	gm := r.open("window", engine.ModeTable, "tuned")
	gm.move(engine.Command{Actor: engine.GM, Verb: engine.VerbOptions, Args: r.options})
	first := r.join(gm, r.classes[0], "Zoë")
	second := r.join(gm, r.classes[1], "Zoe", "Mira")
	third := r.join(gm, r.classes[2], "The GM", "Odo")
	spectator := r.join(gm, "nobody")
	first.do(wire.Ask{Type: wire.AskOrders, Character: first.hero(), Orders: r.orders})
	first.writeNote("Suspicions", "The ferryman **lied**.")
	second.writeNote("Debts", "Six coins to the smith.")
	gm.write(wire.Page{Kind: wire.PageNote, Title: "Plot", Text: "The dam is failing."})
	gm.write(wire.Page{
		Kind: wire.PageHandout, Title: "Notice", Text: "1. Keep off the dam\n2. Pay the toll", Shared: true,
	})
	gm.write(wire.Page{Kind: wire.PageHandout, Title: "Letter", Text: "Not yet found."})
	gm.write(wire.Page{
		Kind: wire.PageScene, Title: "The sluice", Text: "Water roars.", Notes: "They come from below.",
		Foes: []engine.Command{r.addFoe("Élémentaire"), r.addFoe("Elementaire"), r.addFoe("G M")},
	})
	first.do(wire.Ask{Type: wire.AskChat, Text: "Who has the lantern?"})
	first.do(wire.Ask{Type: wire.AskChat, Text: "I have the key.", To: []engine.ID{second.hero()}})
	gm.do(wire.Ask{Type: wire.AskChat, Post: true, Text: "Night falls.\n\nSomething splashes."})
	gm.move(r.addFoe("Mire Hound"))
	gm.move(r.addFoe("Eel Catcher"))
	gm.move(engine.Command{Actor: engine.GM, Verb: engine.VerbFight})
	for moves := 0; moves < 4 || !offers(first.view(), r.reaction); moves++ {
		if moves == 100 {
			r.Fatal("no window opened")
		}
		moved := slices.ContainsFunc([]*seat{first, second, third, gm}, (*seat).takeHint)
		if !moved {
			gm.move(nextFlow(r.T, gm.view()))
		}
	}
	r.saveTable(gm, first, second, third, spectator)
}

// nextFlow is the GM's button that moves a fight on.
func nextFlow(t *testing.T, view engine.View) engine.Command {
	t.Helper()
	for _, move := range view.Roles[0].Moves {
		if move.Refusal == nil && (move.Decline || move.Group == engine.GroupFlow) {
			return move.Command
		}
	}
	t.Fatalf("the GM has no next move: %s", view.Prompt.Title)
	return engine.Command{}
}

// recordStory stops an adventure in its first fight.
func (r *recorder) recordStory() {
	host := r.open("story", r.story, "")
	settings := host.Update.Room.Settings
	settings.Pace = "fast"
	host.do(wire.Ask{Type: wire.AskSettings, Settings: &settings})
	if host.hero() == engine.Nobody {
		host.do(wire.Ask{Type: wire.AskHero, Hero: &wire.NewHero{Name: "Pia", Class: r.classes[2]}})
	}
	host.writeNote("Clues", "Ask about the bell.")
	host.awaitBots()
	for host.view().Round == 0 {
		// A hint would talk its way past every fight. The last choice is the bluntest.
		moves := host.view().Roles[0].Moves
		slices.Reverse(moves)
		if i := slices.IndexFunc(moves, func(m engine.Move) bool { return m.Dilemma }); i >= 0 {
			host.move(moves[i].Command)
		} else {
			host.takeHint()
		}
		host.awaitBots()
	}
	r.saveTable(host)
}

// recordDuel stops a duel, under the default options, with one card face down.
func (r *recorder) recordDuel() {
	host := r.open("duel", "duel", "")
	host.do(wire.Ask{Type: wire.AskHero, Hero: &wire.NewHero{Name: "Pia", Class: "fighter"}})
	rival := r.join(host, "duelist", "Odo")
	for !host.view().Answer {
		moved := host.takeHint()
		if !moved {
			rival.takeHint()
		}
	}
	r.saveTable(host, rival)
}

// recordRealCards stops a fight on one device while a card is being asked for.
func (r *recorder) recordRealCards() {
	gm := r.create("real", wire.NewTable{Deck: wire.DeckReal, Flow: wire.FlowAuto})
	isAskedForCard := func() bool { return offers(gm.view(), "name") }
	if isAskedForCard() {
		gm.takeHint()
	}
	gm.do(wire.Ask{Type: wire.AskHero, Hero: &wire.NewHero{Name: "Pia", Class: r.classes[2]}})
	gm.move(r.addFoe("Mire Hound"))
	gm.move(r.addFoe("Eel Catcher"))
	gm.move(engine.Command{Actor: engine.GM, Verb: engine.VerbFight})
	for moves := 0; moves < 2 || !isAskedForCard(); moves++ {
		moved := gm.takeHint()
		if !moved || moves == 100 {
			r.Fatal("no card is asked for")
		}
	}
	r.saveTable(gm)
}

// recordPost stops a fight by post in which a hero has laid out a turn.
func (r *recorder) recordPost() {
	gm := r.create("post", wire.NewTable{Flow: wire.FlowPost})
	first := r.join(gm, r.classes[2], "Pia")
	second := r.join(gm, r.classes[0], "Odo")
	gm.move(r.addFoe("Mire Hound"))
	gm.move(r.addFoe("Eel Catcher"))
	gm.move(engine.Command{Actor: engine.GM, Verb: engine.VerbFight})
	for _, player := range []*seat{first, second} {
		if player.awaited() == engine.Nobody {
			player.takeSuggestion(player.hero())
		}
	}
	gm.view()
	if len(gm.Update.Room.Held) == 0 {
		r.Fatal("no turn is laid out")
	}
	r.saveTable(gm, first, second)
}

// saveTable records what each seat sees, and exports the table.
func (r *recorder) saveTable(seats ...*seat) {
	room := seats[0].Update.Room
	table := tableFacts{Name: room.Settings.Name, ID: room.ID, Mode: room.Mode}
	for _, s := range seats {
		table.Seats = append(table.Seats, seatFacts{Secret: s.pass.Secret, Hero: s.hero(), Shown: s.observe()})
	}
	for _, s := range seats {
		s.Close()
	}
	r.facts.Tables = append(r.facts.Tables, table)
	r.run("export", table.ID, filepath.Join(*into, table.Name+".deckhand"))
}
