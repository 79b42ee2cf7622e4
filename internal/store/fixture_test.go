package store

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// testStore is either kind of store, with a way to run any SQL in it.
type testStore interface {
	Store
	exec(ctx context.Context, query string, args ...any) (int64, error)
}

// onBoth runs a test on each database. Opening again gives another store on the same data.
func onBoth(t *testing.T, test func(t *testing.T, open func() testStore)) {
	t.Run("SQLite", func(t *testing.T) {
		dir := filepath.Join(t.TempDir(), "Zoë's 100% #1 folder")
		test(t, func() testStore { return open(t, dir) })
	})
	t.Run("PostgreSQL", func(t *testing.T) {
		url := newDatabase(t)
		test(t, func() testStore { return openPostgres(t, url) })
	})
}

// step is a table's nth step, with a state and two entries that tell which it is.
func step(table string, n int64) *Step {
	s := &Step{
		Table: table, Number: n, At: 1000 + n, Ask: fmt.Sprint("ask", n), LastEntry: 2 * n,
		Game: &Game{StateInfo: StateInfo{Version: n, Depth: n}, Saved: engine.Saved{State: fmt.Append(nil, n)}},
		Entries: []Entry{
			{Event: engine.Event{Head: engine.Say("%v", 2*n-1)}},
			{Event: engine.Event{Head: engine.Say("%v", 2*n), Only: []engine.ID{3}}, Seats: []string{"s1"}},
		},
	}
	if n == 1 {
		s.Header = &Header{Owner: "owner of " + table, Game: "game", Mode: "mode"}
		s.Room = []byte("first room")
	}
	return s
}

// entriesBefore is up to limit entries of the table "t", the newest first.
func entriesBefore(t *testing.T, s Store, before int64, limit int) (page []Entry, err error) {
	err = s.Log(t.Context(), "t", Query{Before: before}, func(e Entry) bool {
		page = append(page, e)
		return len(page) < limit
	})
	return page, err
}

func commitSteps(t testing.TB, s Store, table string, n int64) {
	t.Helper()
	for i := range n {
		check(t, s.Commit(step(table, i+1)))
	}
}

func wantError(t *testing.T, what string, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("%s gave %v, want %v", what, got, want)
	}
}

func eventually(t *testing.T, what string, condition func() bool) {
	t.Helper()
	for deadline := time.Now().Add(20 * time.Second); !condition(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("it never happened that %s", what)
		}
	}
}

// dump gives every row of the data tables as text, sorted.
func dump(t *testing.T, d *database) (all []string) {
	t.Helper()
	check(t, d.readAllRows(t.Context(), func(table string, rows rowSource) error {
		for rows.Next() {
			values, err := rows.Values()
			row, _ := json.Marshal(values)
			check(t, err)
			all = append(all, fmt.Sprintf("%s %s %s", table, rows.columns, row))
		}
		return nil
	}))
	slices.Sort(all)
	return all
}
