package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t testing.TB, dir string) *SQLite {
	t.Helper()
	s, err := Open(t.Context(), dir)
	check(t, err)
	t.Cleanup(func() { check(t, s.Close()) })
	return s
}

// step is a table's nth step, with a state and two entries that tell which it is.
func step(table string, n int64) *Step {
	s := &Step{
		Table: table, Number: n, At: 1000 + n, Ask: fmt.Sprint("ask", n), LastEntry: 2 * n,
		Game: &Game{Mark: Mark{Version: n, Depth: n}, Saved: engine.Saved{State: fmt.Append(nil, n)}},
		Entries: []Entry{
			{Event: engine.Event{Head: engine.Say("%v", 2*n-1)}},
			{Event: engine.Event{Head: engine.Say("%v", 2*n), Only: []engine.ID{3}}, Seats: []string{"s1"}},
		},
	}
	if n == 1 {
		s.Header, s.Room = &Header{Owner: "owner of " + table, Game: "game", Mode: "mode"}, []byte("first room")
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

func TestLoadGivesTheLatestOfEachPart(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "Zoë's 100% #1 folder")
	s := open(t, dir)
	first, second := step("t", 1), step("t", 2)
	first.Game.Saved.Content, first.Game.NewContent = map[string]json.RawMessage{"a": []byte("1"), "b": []byte("2")}, []string{"a", "b"}
	second.Game.Saved.Content, second.Game.NewContent = map[string]json.RawMessage{"b": []byte("2"), "c": []byte("3")}, []string{"c"}
	check(t, s.Commit(first))
	check(t, s.Commit(second))
	check(t, s.Commit(&Step{Table: "t", Number: 3, Room: []byte("new room"), LastEntry: 4}))
	check(t, s.Close())
	if err := s.Commit(step("t", 4)); !errors.Is(err, ErrClosed) {
		t.Errorf("a commit after closing gave %v", err)
	}

	s = open(t, dir)
	snap, err := s.Load(t.Context(), "t")
	check(t, err)
	got := fmt.Sprintf("%v, %s, %d %d %d, %s %s", snap.Header, snap.Room, snap.Step, snap.Version, snap.LastEntry, snap.Saved.State, snap.Saved.Content)
	if want := "{owner of t game mode}, new room, 3 2 4, 2 map[b:2 c:3]"; got != want {
		t.Errorf("loaded %q, want %q", got, want)
	}
	if _, err := s.Load(t.Context(), "other"); !errors.Is(err, ErrNotFound) {
		t.Errorf("a missing table gave %v", err)
	}
	for ask, want := range map[string]bool{"ask2": true, "ask3": false, "": false} {
		if got, err := s.Asked(t.Context(), "t", ask); got != want || err != nil {
			t.Errorf("Asked(%q) = %v, %v", ask, got, err)
		}
	}
}

func TestCommitsAreFlushedToAWriteAheadLog(t *testing.T) {
	var mode string
	var synchronous int
	check(t, open(t, t.TempDir()).write.QueryRow("SELECT * FROM pragma_journal_mode, pragma_synchronous").Scan(&mode, &synchronous))
	if mode != "wal" || synchronous != 2 {
		t.Errorf("journal_mode %s, synchronous %d", mode, synchronous)
	}
}

func TestAConflictFailsAloneInItsBatch(t *testing.T) {
	s := open(t, t.TempDir())
	commitSteps(t, s, "a", 2)
	resent := step("a", 3)
	resent.Ask, resent.Room = "ask1", []byte("never stored")
	var batch []*job
	for _, st := range []*Step{step("b", 1), step("a", 2), resent, step("c", 1)} {
		j := &job{done: make(chan error, 1)}
		check(t, j.addStep(st))
		batch = append(batch, j)
	}
	s.writer.settle(batch)
	for i, want := range []error{nil, ErrConflict, ErrConflict, nil} {
		if got := <-batch[i].done; !errors.Is(got, want) {
			t.Errorf("step %d gave %v, want %v", i, got, want)
		}
	}
	list, err := s.List(t.Context(), "", []string{"a", "b", "c"})
	if err != nil || len(list) != 3 || string(list[0].Room) != "first room" {
		t.Errorf("stored %+v, %v", list, err)
	}
}

func TestTablesCommitAtOnce(t *testing.T) {
	s := open(t, t.TempDir())
	var tables sync.WaitGroup
	for i := range 20 {
		tables.Go(func() {
			id := fmt.Sprint(i)
			for n := range int64(10) {
				err := s.Commit(step(id, n+1))
				if snap, loadErr := s.Load(t.Context(), id); err != nil || loadErr != nil || snap.Step != n+1 {
					t.Errorf("table %s, step %d: %v, %v", id, n+1, err, loadErr)
				}
			}
		})
	}
	tables.Wait()
}

func TestOnlyRecentStatesAndLandmarksAreKept(t *testing.T) {
	s := open(t, t.TempDir())
	for n := int64(1); n <= KeptStates+10; n++ {
		st := step("t", n)
		if n == 4 {
			st.Game.Landmark = engine.Say("A fight")
		}
		check(t, s.Commit(st))
	}
	var old string
	var kept int
	check(t, s.read.QueryRow("SELECT group_concat(version) FILTER (WHERE version < 12), count(*) FROM states").Scan(&old, &kept))
	if old != "4,11" || kept != KeptStates+1 {
		t.Errorf("kept %d states, the oldest being %s", kept, old)
	}
	if entries, err := entriesBefore(t, s, 2, 10); err != nil || len(entries) != 1 {
		t.Errorf("the first entry came back as %v, %v", entries, err)
	}
}

func TestPagesOfTheLogMeetInsideAStep(t *testing.T) {
	s := open(t, t.TempDir())
	commitSteps(t, s, "t", 4)
	commitSteps(t, s, "other", 5)
	var seqs []int64
	for before := int64(100); before > 1; before = seqs[len(seqs)-1] {
		page, err := entriesBefore(t, s, before, 3)
		check(t, err)
		for _, e := range page {
			secret := e.Seq%2 == 0
			if e.Head.String() != fmt.Sprint(e.Seq) || e.At != 1000+(e.Seq+1)/2 || (e.Only != nil) != secret || (e.Seats != nil) != secret {
				t.Errorf("read %+v", e)
			}
			seqs = append(seqs, e.Seq)
		}
	}
	if !slices.Equal(seqs, []int64{8, 7, 6, 5, 4, 3, 2, 1}) {
		t.Errorf("read %v", seqs)
	}
}

func TestDamageIsNamed(t *testing.T) {
	s := open(t, t.TempDir())
	commitSteps(t, s, "t", 2)
	_, err := s.write.Exec("UPDATE steps SET entries = x'00' WHERE number = 2; DELETE FROM states")
	check(t, err)
	if page, err := entriesBefore(t, s, 9, 9); err != nil || len(page) != 3 || !strings.Contains(page[0].Head.String(), "damaged") {
		t.Errorf("read %+v, %v", page, err)
	}
	if _, err := s.Load(t.Context(), "t"); !errors.Is(err, ErrDamaged) {
		t.Errorf("loading gave %v", err)
	}
}

func TestListIsOwnedAndNamedTablesLatestFirst(t *testing.T) {
	s := open(t, t.TempDir())
	for table, steps := range map[string]int64{"mine": 1, "named": 2, "other": 3} {
		commitSteps(t, s, table, steps)
	}
	list, err := s.List(t.Context(), "owner of mine", []string{"named", `") OR 1 --`})
	if err != nil || len(list) != 2 || list[0].ID != "named" || list[0].Played != 1002 || list[1].ID != "mine" {
		t.Errorf("listed %+v, %v", list, err)
	}
}

func TestASettingKeepsItsFirstValue(t *testing.T) {
	s := open(t, t.TempDir())
	for _, initial := range []string{"first", "second"} {
		if got, err := s.Setting(t.Context(), "key", initial); got != "first" || err != nil {
			t.Errorf("got %q, %v", got, err)
		}
	}
}

func TestANewerOrForeignFileIsRefusedUntouched(t *testing.T) {
	newer, foreign := t.TempDir(), t.TempDir()
	s := open(t, newer)
	_, err := s.write.Exec("INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1)")
	check(t, errors.Join(err, s.Close()))
	check(t, os.WriteFile(filepath.Join(foreign, File), bytes.Repeat([]byte("a shopping list\n"), 100), 0o600))

	for dir, want := range map[string]string{newer: "newer Deckhand (schema 999", foreign: "not a database"} {
		before, err := os.ReadFile(filepath.Join(dir, File))
		check(t, err)
		if _, err := Open(t.Context(), dir); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		if after, _ := os.ReadFile(filepath.Join(dir, File)); !bytes.Equal(before, after) {
			t.Errorf("%s: the file changed", want)
		}
	}
}

func TestAReservedFolderTakesNoSecondServerButStaysReadable(t *testing.T) {
	dir := t.TempDir()
	lock, err := Reserve(dir)
	check(t, err)
	commitSteps(t, open(t, dir), "t", 1)
	if _, err := Reserve(dir); err == nil || !strings.Contains(err.Error(), "another Deckhand server") {
		t.Errorf("a second server got %v", err)
	}
	_, err = open(t, dir).Load(t.Context(), "t")
	check(t, errors.Join(err, lock.Close()))
	lock, err = Reserve(dir)
	check(t, err)
	check(t, lock.Close())
}

// BenchmarkCommit writes steps with a 3 KB state from many tables at once.
func BenchmarkCommit(b *testing.B) {
	s := open(b, b.TempDir())
	state := bytes.Repeat([]byte("state "), 512)
	var tables atomic.Int64
	b.SetParallelism(100)
	b.RunParallel(func(pb *testing.PB) {
		id := fmt.Sprint(tables.Add(1))
		for n := int64(1); pb.Next(); n++ {
			st := step(id, n)
			st.Game.Saved.State = state
			if err := s.Commit(st); err != nil {
				b.Error(err)
			}
		}
	})
}
