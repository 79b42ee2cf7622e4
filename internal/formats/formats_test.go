package formats

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/cli"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/server/servertest"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// A fixture is what one format stored for one game.
type fixture struct {
	script
	gameFacts
	format string
}

func eachFixture(t *testing.T, test func(*testing.T, fixture)) {
	for _, folder := range must(filepath.Glob("testdata/[0-9]*"))(t) {
		for _, sc := range scripts {
			f := fixture{script: sc, format: filepath.Base(folder)}
			if err := json.Unmarshal(f.read(t, sc.game+".json"), &f.gameFacts); err != nil {
				t.Fatal(err)
			}
			t.Run(f.format+"/"+sc.game, func(t *testing.T) {
				t.Parallel()
				test(t, f)
			})
		}
	}
}

func (f fixture) read(t *testing.T, name string) []byte {
	t.Helper()
	return must(os.ReadFile(filepath.Join("testdata", f.format, name)))(t)
}

// restore makes a data folder with the fixture's database.
func (f fixture) restore(t *testing.T) string {
	t.Helper()
	data := t.TempDir()
	unpacked := must(gzip.NewReader(bytes.NewReader(f.read(t, f.game+".db.gz"))))(t)
	if err := os.WriteFile(filepath.Join(data, store.File), must(io.ReadAll(unpacked))(t), 0o600); err != nil {
		t.Fatal(err)
	}
	return data
}

// serve runs this program's server until stop is called or the test ends.
func serve(t *testing.T, data string) (base string, stop func()) {
	t.Helper()
	ctx, cancel := context.WithCancel(context.Background())
	output, stdout := io.Pipe()
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		defer stdout.Close()
		cli.Main(ctx, []string{"serve", "--addr", "127.0.0.1:0", "--data", data, "--rate", "0", "--log-level", "error"}, stdout, os.Stderr)
	}()
	stop = func() {
		cancel()
		<-stopped
	}
	t.Cleanup(stop)
	return readLink(t, output), stop
}

func sitAll(t *testing.T, base string, table tableFacts) []*seat {
	t.Helper()
	var seats []*seat
	for _, facts := range table.Seats {
		seats = append(seats, sit(t, base, wire.Pass{Table: table.ID, Secret: facts.Secret}))
	}
	return seats
}

func leave(seats []*seat) {
	for _, s := range seats {
		s.Close()
	}
}

func compare(t *testing.T, what string, got, want []string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("%s:\n%s\nwant:\n%s", what, strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

// compareShown checks every topic but the excepted. A log may have gone on.
func compareShown(t *testing.T, table string, got, want shown, except ...string) {
	t.Helper()
	got["log"] = got["log"][:min(len(got["log"]), len(want["log"]))]
	for _, topic := range []string{"table", "piles", "prompt", "cast", "hands", "options", "orders", "packs", "pages", "log"} {
		if !slices.Contains(except, topic) {
			compare(t, table+" "+topic, got[topic], want[topic])
		}
	}
}

// playOn makes a few moves, and fails if the table is stuck.
func playOn(t *testing.T, table tableFacts, seats []*seat) {
	t.Helper()
	host := seats[0]
	host.view()
	before := host.Update.Room.Version
	for range 3 {
		switch {
		case slices.ContainsFunc(seats, (*seat).takeHint):
		case table.Mode == engine.ModeTable:
			host.move(nextFlow(t, host.view()))
		case len(seats) == 1:
			must(host.Next())(t)
		}
	}
	host.view()
	if host.Update.Room.Version == before {
		t.Errorf("%s does not play on: %s", table.Name, host.Update.Game.Prompt.Title)
	}
}

// goBack undoes into the state with which the fight began, which is stored in the old format too.
func goBack(t *testing.T, gm *seat) {
	t.Helper()
	points := gm.do(wire.Ask{Type: wire.AskPoints}).Points
	i := slices.IndexFunc(points, func(p wire.UndoPoint) bool { return p.Landmark })
	if i < 0 {
		t.Fatalf("no fight's start is among %v", points)
	}
	gm.do(wire.Ask{Type: wire.AskUndo, Version: points[i].Version})
	if view := gm.view(); view.Round != 1 || view.Answer {
		t.Errorf("going back leads to round %d: %s", view.Round, view.Prompt.Title)
	}
}

func TestDatabaseOpensAndPlaysOn(t *testing.T) {
	eachFixture(t, func(t *testing.T, f fixture) {
		data := f.restore(t)
		base, stop := serve(t, data)
		compare(t, "library", lookAtLibrary(t, base), f.Library)
		var later []shown
		for _, table := range f.Tables {
			seats := sitAll(t, base, table)
			for i, s := range seats {
				compareShown(t, table.Name, s.look(), table.Seats[i].Shown)
			}
			playOn(t, table, seats)
			if table.Mode == engine.ModeTable {
				goBack(t, seats[0])
				playOn(t, table, seats)
			}
			later = append(later, seats[0].look())
			leave(seats)
		}

		// What was upgraded and played on is stored whole.
		stop()
		base, _ = serve(t, data)
		for i, table := range f.Tables {
			seats := sitAll(t, base, table)
			now := seats[0].look()
			compare(t, table.Name+" options", now["options"], table.Seats[0].Shown["options"])
			// A story's bots may have moved since.
			if len(seats) > 1 {
				compareShown(t, table.Name, now, later[i])
			}
			leave(seats)
		}
	})
}

func importTable(t *testing.T, base string, file []byte) *seat {
	t.Helper()
	request := must(http.NewRequest(http.MethodPost, base+"api/import", bytes.NewReader(file)))(t)
	request.Header.Set(wire.HeaderOwner, owner)
	response := must(http.DefaultClient.Do(request))(t)
	defer response.Body.Close()
	body := must(io.ReadAll(response.Body))(t)
	var pass wire.Pass
	if json.Unmarshal(body, &pass) != nil || response.StatusCode != http.StatusOK {
		t.Fatalf("import: %s", body)
	}
	return sit(t, base, pass)
}

// claim gets a hero back at an imported table.
func claim(t *testing.T, base string, host *seat, facts seatFacts) *seat {
	t.Helper()
	join := wire.Join{Invite: host.invite(), Secret: facts.Secret, Claim: facts.Hero}
	pass := must(servertest.Post[wire.Pass](base+"api/tables/"+host.pass.Table+"/seats", join))(t)
	host.view()
	for _, request := range host.Update.Room.Requests {
		host.do(wire.Ask{Type: wire.AskResolve, Ref: request.Ref, Approve: true})
	}
	return sit(t, base, pass)
}

var forOneSeat = regexp.MustCompile(`^\d+ (whisper|notice):`)

func TestExportImportsAndPlaysOn(t *testing.T) {
	eachFixture(t, func(t *testing.T, f fixture) {
		base, _ := serve(t, t.TempDir())
		for _, table := range f.Tables {
			host := importTable(t, base, f.read(t, table.Name+".deckhand"))
			compareShown(t, table.Name, host.look(), table.Seats[0].Shown)
			seats := []*seat{host}
			for _, facts := range table.Seats[1:] {
				if facts.Hero != engine.Nobody {
					player := claim(t, base, host, facts)
					var except []string
					if table.Mode == "duel" {
						// A claim deals a duellist's hidden cards afresh, and does not show the old ones.
						except = []string{"hands", "log"}
					}
					// Whispers and notices stay with the seat that they were for, which a claim closes.
					facts.Shown["log"] = slices.DeleteFunc(facts.Shown["log"], forOneSeat.MatchString)
					compareShown(t, table.Name, player.look(), facts.Shown, except...)
					seats = append(seats, player)
				}
			}
			playOn(t, table, seats)
			if table.Mode == engine.ModeTable {
				goBack(t, host)
				playOn(t, table, seats)
			}
			leave(seats)
		}
	})
}

// The scene has two opponents whose names match, and one with a name that nobody may take.
func TestPreparedScenePlays(t *testing.T) {
	eachFixture(t, func(t *testing.T, f fixture) {
		base, _ := serve(t, f.restore(t))
		seats := sitAll(t, base, f.Tables[0])
		defer leave(seats)
		gm := seats[0]
		goBack(t, gm)
		before := len(gm.view().Cast)
		for _, page := range gm.do(wire.Ask{Type: wire.AskPages}).Pages {
			if page.Kind == wire.PageScene {
				gm.do(wire.Ask{Type: wire.AskStage, Ref: page.ID})
			}
		}
		added := gm.view().Cast[before:]
		if len(added) != 3 {
			t.Fatalf("the scene added %v", added)
		}
		for i, want := range []string{"A column of peat.", "A puddle."} {
			if sheet := gm.sheet(added[i].ID); !strings.Contains(sheet, want) {
				t.Errorf("%s is not %q: %s", added[i].Name, want, sheet)
			}
		}
	})
}

func (s *seat) sheet(id engine.ID) string {
	s.t.Helper()
	return string(must(json.Marshal(s.do(wire.Ask{Type: wire.AskSheet, Character: id}).Sheet))(s.t))
}
