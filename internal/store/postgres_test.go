package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/store/storetest"
)

var (
	started      *storetest.Postgres
	sharedServer = sync.OnceValue(func() (err error) {
		started, err = storetest.New()
		return err
	})
)

func TestMain(m *testing.M) {
	status := m.Run()
	if started != nil {
		started.Remove()
	}
	os.Exit(status)
}

func newDatabase(t *testing.T) string {
	t.Helper()
	storetest.Require(t, sharedServer())
	url, err := started.NewDatabase("")
	check(t, err)
	return url
}

func openPostgres(t *testing.T, url string) *Postgres {
	t.Helper()
	p, err := OpenPostgres(t.Context(), url)
	check(t, err)
	t.Cleanup(func() { check(t, p.Close()) })
	return p
}

func TestCommitsAreFlushedWhateverTheDatabasesDefault(t *testing.T) {
	var setting string
	p := openPostgres(t, newDatabase(t)+"&synchronous_commit=off")
	check(t, p.row(t.Context(), []any{&setting}, "SHOW synchronous_commit"))
	if setting != "on" {
		t.Errorf("synchronous_commit is %s", setting)
	}
}

func TestANewerDatabaseIsRefused(t *testing.T) {
	url := newDatabase(t)
	p := openPostgres(t, url)
	_, err := p.exec(t.Context(), "INSERT INTO deckhand_schema (version_id, is_applied) VALUES (999, TRUE)")
	check(t, err)
	_, err = OpenPostgres(t.Context(), url)
	if err == nil || !strings.Contains(err.Error(), "newer Deckhand (schema 999") {
		t.Errorf("got %v", err)
	}
}

func TestNoErrorHoldsThePassword(t *testing.T) {
	good := newDatabase(t)
	for _, url := range []string{
		strings.Replace(strings.Replace(good, "deckhand@", "nobody:albatross@", 1), "/deckhand", "/nonesuch", 1),
		strings.Replace(good, "deckhand@", "deckhand:alba/tross@", 1),
		"mysql://deckhand:albatross@127.0.0.1/deckhand",
	} {
		if _, err := OpenPostgres(t.Context(), url); err == nil || leaksPassword(err) {
			t.Errorf("%s gave %v", url, err)
		}
	}
}

func TestNodesHearOfEachOther(t *testing.T) {
	url := newDatabase(t)
	here := openPostgres(t, url)
	there := openPostgres(t, url)
	for listening := 0; listening < 2; {
		check(t, here.row(t.Context(), []any{&listening},
			"SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%' AND state = 'idle'"))
	}
	expectChange := func(step int64, seats ...string) {
		t.Helper()
		id := <-here.ChangedTables()
		heads, err := here.Heads(t.Context(), id)
		if got := heads["t"]; err != nil || got.Step != step || !slices.Equal(got.Elsewhere, seats) {
			t.Fatalf("after a hint of %q: %+v, %v", id, got, err)
		}
	}
	here.SetConnectedSeats("t", []string{"s9"})
	check(t, there.Commit(step("t", 1)))
	expectChange(1)
	there.SetConnectedSeats("t", []string{"s1", "s2"})
	expectChange(1, "s1", "s2")

	_, err := here.exec(t.Context(), "DELETE FROM nodes WHERE id = $1", there.id)
	check(t, err)
	expectChange(1, "s1", "s2") // a node that was wrongly considered dead publishes its seats again

	check(t, there.Close())
	expectChange(1)
}

func TestEverythingMovesToPostgresAndBack(t *testing.T) {
	ctx := t.Context()
	from := open(t, t.TempDir())
	to := openPostgres(t, newDatabase(t))
	first := step("t", 1)
	first.Entries[0].Chapter = true
	first.Entries[0].Lasting = true
	first.Pages = []Page{{ID: 1, Body: []byte("page\x00" + addPicture(t, from, "t"))}}
	first.Game.Saved.Content = map[string]json.RawMessage{"a": []byte("1")}
	first.Game.NewContent = []string{"a"}
	first.Notices = &NoticeChanges{Add: []Notice{{Table: "t", Target: "n1", Kind: NoticeTurn, Seat: "s1", Due: 5}}}
	savePack := func(revision int64, body, changeID string) error {
		return from.SavePack(ctx, Pack{
			Owner: "o", ID: "p", Revision: revision, About: []byte("{}"), Body: []byte(body), Change: change(changeID),
		})
	}
	check(t, errors.Join(
		from.Commit(first), from.Commit(&Step{Table: "t", Number: 2, LastEntry: 2}),
		from.SetSetting(ctx, "key", "the folder's"), to.SetSetting(ctx, "key", "from a trial run"),
		savePack(1, "pack", "made"), savePack(2, "more", "edited"),
		from.SetLastLook("t", "s1", Look{At: 4, LastEntry: 1}),
	))
	want := dump(t, &from.database)
	names, err := collect(ctx, from.reader, func(rows *sql.Rows, name *string) error { return rows.Scan(name) },
		"SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('deckhand_schema', 'sqlite_sequence')")
	check(t, err)
	for _, name := range names {
		if !slices.ContainsFunc(want, func(row string) bool { return strings.HasPrefix(row, name+" ") }) {
			t.Errorf("no row of %s is copied", name)
		}
	}

	check(t, to.CopyFromSQLite(ctx, from))
	if err := to.CopyFromSQLite(ctx, from); !errors.Is(err, ErrNotEmpty) {
		t.Errorf("filling it again gave %v", err)
	}
	dir := t.TempDir()
	check(t, to.Backup(ctx, filepath.Join(dir, File)))
	for what, copied := range map[string]*database{"PostgreSQL": &to.database, "its backup": &open(t, dir).database} {
		if got := dump(t, copied); !slices.Equal(got, want) {
			t.Errorf("%s has\n%v\nnot\n%v", what, got, want)
		}
	}
}
