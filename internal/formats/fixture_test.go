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
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/cli"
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
	decompressed := must(gzip.NewReader(bytes.NewReader(f.read(t, f.game+".db.gz"))))(t)
	if err := os.WriteFile(filepath.Join(data, store.File), must(io.ReadAll(decompressed))(t), 0o600); err != nil {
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
		args := []string{"serve", "--addr", "127.0.0.1:0", "--data", data, "--rate", "0", "--log-level", "error"}
		cli.Main(ctx, args, stdout, os.Stderr)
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

func closeAll(seats []*seat) {
	for _, s := range seats {
		s.Close()
	}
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
