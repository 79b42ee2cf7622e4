package cli

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/server/servertest"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

var printedSeat = regexp.MustCompile(`(http://\S+/)#/seat/(\S+)/(\S+)`)

// wantRun checks a command's exit status and that it prints some words, and gives all that it prints.
func wantRun(t *testing.T, status int, words string, args ...string) string {
	t.Helper()
	var out strings.Builder
	if got := Main(t.Context(), args, &out, &out); got != status || !strings.Contains(out.String(), words) {
		t.Fatalf("%v: got status %d and %q, want %d and %q", args, got, &out, status, words)
	}
	return out.String()
}

func sitByLink(t *testing.T, printed string) *servertest.Client {
	t.Helper()
	link := printedSeat.FindStringSubmatch(printed)
	c, err := servertest.Sit(link[1], wire.Pass{Table: link[2], Secret: link[3]})
	check(t, err)
	t.Cleanup(c.Close)
	_, err = c.Do(wire.Ask{Type: wire.AskChat, Text: "I am back"})
	check(t, err)
	if !c.Update.Room.Seats[0].GM || c.Update.Room.You != c.Update.Room.Seats[0].ID {
		t.Fatalf("the link opened %+v", c.Update.Room)
	}
	return c
}

func TestDataCommandsWorkWhileAServerRuns(t *testing.T) {
	dir := t.TempDir()
	files := t.TempDir()
	file := filepath.Join(files, "Zoë's table")
	backup := filepath.Join(files, store.File)
	wantRun(t, exitFailed, "no tables in", "backup", backup, "--data", dir)
	p := startServer(t, "--data", dir)
	pass, err := p.newTable("")
	check(t, err)
	gm, err := servertest.Sit(p.base, pass)
	check(t, err)
	defer gm.Close()
	name := gm.Update.Room.Settings.Name

	sitByLink(t, wantRun(t, 0, name, "link", "--data", dir))
	wantRun(t, 0, name, "link", pass.Table, "--data", dir)
	_, err = gm.Do(wire.Ask{Type: wire.AskChat, Text: "still playing"})
	check(t, err)

	wantRun(t, exitFailed, pass.Table, "export", "--data", dir)
	wantRun(t, exitFailed, name, "export", "nonesuch", "--data", dir)
	wantRun(t, 0, "Exported", "export", strings.ToUpper(name), file, "--data", dir)
	wantRun(t, exitFailed, "exists already", "export", name, file, "--data", dir)
	imported := sitByLink(t, wantRun(t, 0, "#/owner/", "import", file, "--data", dir))
	if imported.Update.Room.ID == pass.Table {
		t.Error("the import took the place of its table")
	}
	wantRun(t, exitFailed, "several tables", "link", name, "--data", dir)

	wantRun(t, 0, "Copied", "backup", backup, "--data", dir)
	wantRun(t, exitFailed, "backup of a whole server", "import", backup, "--data", dir)
	restored, err := servertest.Sit(startServer(t, "--data", files).base, pass)
	check(t, err)
	defer restored.Close()
	if last := restored.Entries[len(restored.Entries)-1]; last.Lines[0].String() != "still playing" {
		t.Errorf("the backup ends with %+v", last)
	}
}

func TestTablesAreListedInspectedAndRemoved(t *testing.T) {
	dir := t.TempDir()
	p := startServer(t, "--data", dir)
	wantRun(t, 0, "no tables yet", "tables", "--data", dir)
	pass, err := p.newTable("")
	check(t, err)
	wantRun(t, 0, pass.Table, "tables", "--data", dir)
	var listed []struct{ ID string }
	check(t, json.Unmarshal([]byte(wantRun(t, 0, "", "tables", "list", "--json", "--data", dir)), &listed))
	if len(listed) != 1 || listed[0].ID != pass.Table {
		t.Errorf("listed %v", listed)
	}
	shown := wantRun(t, 0, "open to newcomers", "tables", "show", pass.Table, "--data", dir)
	if strings.Contains(shown, pass.Secret) {
		t.Errorf("a secret is shown:\n%s", shown)
	}
	wantRun(t, exitFailed, pass.Table, "tables", "remove", "--yes", "--data", dir)
	wantRun(t, exitFailed, "add --yes", "tables", "remove", pass.Table, "--data", dir)
	wantRun(t, 0, "Deleted", "tables", "remove", pass.Table, "--yes", "--data", dir)
	wantRun(t, 0, "no tables yet", "tables", "--data", dir)
	if _, err := servertest.Sit(p.base, pass); err == nil {
		t.Error("its seat still opens")
	}
}

func TestFilesTravelOverHTTP(t *testing.T) {
	p := startServer(t, "--data", t.TempDir(), "--public-url", "http://localhost")
	pass, err := p.newTable(p.hostKey)
	check(t, err)
	send := func(path, hostKey string, body []byte, status int) (http.Header, []byte) {
		t.Helper()
		request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, p.base+"api/"+path, bytes.NewReader(body))
		check(t, err)
		request.Header.Set(wire.HeaderOwner, owner)
		request.Header.Set(wire.HeaderHostKey, hostKey)
		response, err := http.DefaultClient.Do(request)
		check(t, err)
		defer response.Body.Close()
		body, err = io.ReadAll(response.Body)
		if err != nil || response.StatusCode != status {
			t.Fatalf("%s: got %d, %q, %v", path, response.StatusCode, body, err)
		}
		return response.Header, body
	}
	table := "tables/" + pass.Table
	send(table+"/keep", "", []byte(`{"owner":"`+owner+`","name":"Zoë/\"; x=1"}`), http.StatusOK)
	send(table+"/export", "", []byte(`{"owner":"a guess"}`), http.StatusForbidden)
	header, file := send(table+"/export", "", []byte(`{"owner":"`+owner+`"}`), http.StatusOK)
	want := `attachment; filename="deckhand-Zo--x-1.deckhand"; filename*=UTF-8''deckhand-Zo%C3%AB-x-1.deckhand`
	if got := header.Get("Content-Disposition"); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	send("import", "", file, http.StatusForbidden)
	send("import", p.hostKey, file[:len(file)/2], http.StatusUnprocessableEntity)
	send("import", p.hostKey, file, http.StatusOK)
	_, journal := send(table+"/journal", "", []byte(`{"secret":"`+pass.Secret+`"}`), http.StatusOK)
	if !bytes.Contains(journal, []byte("exports the table")) {
		t.Errorf("the journal is %q", journal)
	}
}
