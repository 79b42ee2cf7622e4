package store

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// opened is either kind of store, and a way to spoil it.
type opened interface {
	Store
	exec(ctx context.Context, query string, args ...any) (int64, error)
}

// onBoth runs a test on each database. Opening again gives another store on the same data.
func onBoth(t *testing.T, test func(t *testing.T, open func() opened)) {
	t.Run("SQLite", func(t *testing.T) {
		dir := filepath.Join(t.TempDir(), "Zoë's 100% #1 folder")
		test(t, func() opened { return open(t, dir) })
	})
	t.Run("PostgreSQL", func(t *testing.T) {
		url := newDatabase(t)
		test(t, func() opened { return openPostgres(t, url) })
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
	onBoth(t, func(t *testing.T, open func() opened) {
		s := open()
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

		s = open()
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
	})
}

func TestTablesCommitAtOnce(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() opened) {
		s := open()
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
	})
}

func TestOnlyRecentStatesAndLandmarksAreKept(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() opened) {
		s := open()
		for n := int64(1); n <= KeptStates+10; n++ {
			st := step("t", n)
			if n == 4 {
				st.Game.PinnedLabel = engine.Say("A fight")
			}
			check(t, s.Commit(st))
		}
		marks, err := s.History(t.Context(), "t", math.MaxInt32)
		if err != nil || len(marks) != KeptStates+1 || marks[0].Version != 4 || marks[1].Version != 11 {
			t.Errorf("kept %d states, the oldest being %v: %v", len(marks), marks[:2], err)
		}
		if entries, err := entriesBefore(t, s, 2, 10); err != nil || len(entries) != 1 {
			t.Errorf("the first entry came back as %v, %v", entries, err)
		}
	})
}

func TestPagesOfTheLogMeetInsideAStep(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() opened) {
		s := open()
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
	})
}

func TestDamageIsNamed(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() opened) {
		s := open()
		commitSteps(t, s, "t", 2)
		_, err := s.exec(t.Context(), "UPDATE steps SET entries = words WHERE number = 2; DELETE FROM states")
		check(t, err)
		if page, err := entriesBefore(t, s, 9, 9); err != nil || len(page) != 3 || !strings.Contains(page[0].Head.String(), "damaged") {
			t.Errorf("read %+v, %v", page, err)
		}
		if _, err := s.Load(t.Context(), "t"); !errors.Is(err, ErrDamaged) {
			t.Errorf("loading gave %v", err)
		}
	})
}

func TestListIsOwnedAndNamedTablesLatestFirst(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() opened) {
		s := open()
		for table, steps := range map[string]int64{"mine": 1, "named": 2, "other": 3} {
			commitSteps(t, s, table, steps)
		}
		list, err := s.List(t.Context(), "owner of mine", []string{"named", `") OR 1 --`})
		if err != nil || len(list) != 2 || list[0].ID != "named" || list[0].Played != 1002 || list[1].ID != "mine" {
			t.Errorf("listed %+v, %v", list, err)
		}
	})
}

func TestASettingKeepsItsFirstValue(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() opened) {
		s := open()
		for _, initial := range []string{"first", "second"} {
			if got, err := s.Setting(t.Context(), "key", initial); got != "first" || err != nil {
				t.Errorf("got %q, %v", got, err)
			}
		}
	})
}

func TestAStepMustFollowTheLatest(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() opened) {
		s := open()
		commitSteps(t, s, "t", 3)
		commitSteps(t, s, "deleted", 1)
		check(t, s.Delete("deleted"))
		resent := step("t", 4)
		resent.Ask = "ask1"
		for what, st := range map[string]*Step{
			"the first again": step("t", 1), "the latest again": step("t", 3), "one too far": step("t", 5),
			"an ask again": resent, "a deleted table's": step("deleted", 2),
		} {
			if st.Room = []byte("never stored"); !errors.Is(s.Commit(st), ErrConflict) {
				t.Errorf("%s was no conflict", what)
			}
		}
		snap, err := s.Load(t.Context(), "t")
		if err != nil || snap.Step != 3 || string(snap.Room) != "first room" {
			t.Errorf("loaded %+v, %v", snap, err)
		}
		check(t, s.Commit(step("t", 4)))
	})
}

func TestOneRivalWinsEachStep(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() opened) {
		rivals := []opened{open(), open(), open()}
		for n := int64(1); n <= 20; n++ {
			var racing sync.WaitGroup
			results := make([]error, len(rivals))
			for i, s := range rivals {
				st := step("t", n)
				st.Ask, st.Game.Saved.State = fmt.Sprint(n, " by ", i), fmt.Append(nil, i)
				racing.Go(func() { results[i] = s.Commit(st) })
			}
			racing.Wait()
			snap, err := rivals[0].Load(t.Context(), "t")
			check(t, err)
			for i, result := range results {
				if won := string(snap.Saved.State) == fmt.Sprint(i); snap.Step != n || (won && result != nil) || (!won && !errors.Is(result, ErrConflict)) {
					t.Fatalf("step %d is %s’s, and the rivals were told %v", snap.Step, snap.Saved.State, results)
				}
			}
		}
	})
}

func seqsOf(t *testing.T, s Reader, q Query) (seqs []int64) {
	t.Helper()
	check(t, s.Log(t.Context(), "t", q, func(e Entry) bool {
		seqs = append(seqs, map[bool]int64{false: e.Seq, true: -e.Seq}[e.Undone])
		return true
	}))
	return seqs
}

func TestTheLogIsSearchedAndUndone(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() opened) {
		s := open()
		for n := int64(1); n <= 3; n++ {
			st := step("t", n)
			st.Entries[0].Chapter, st.Entries[1].Head = true, engine.Say("Zoë\x00 100%% %v", n)
			check(t, s.Commit(st))
		}
		check(t, s.Commit(&Step{Table: "t", Number: 4, LastEntry: 6}))
		undo := step("t", 4)
		undo.Number, undo.Undo = 5, &Undo{Version: 2, Entry: 5}
		check(t, s.Commit(undo))
		for q, want := range map[Query][]int64{
			{Forward: true}:                    {1, 2, 3, 4, -5, -6, 7, 8},
			{After: 3, Before: 8}:              {7, -6, -5, 4},
			{After: 6, Forward: true}:          {7, 8},
			{Topic: Chapters}:                  {3, 1},
			{Mentions: "ZOË\x00 2"}:            {4, 3},
			{Mentions: "1_0%"}:                 nil,
			{Mentions: "\xff'; DROP TABLE --"}: nil,
		} {
			if got := seqsOf(t, s, q); !slices.Equal(got, want) {
				t.Errorf("%+v found %v, want %v", q, got, want)
			}
		}
		if marks, err := s.History(t.Context(), "t", 9); err != nil || len(marks) != 2 || marks[1].Version != 4 {
			t.Errorf("the marks are %+v, %v", marks, err)
		}
	})
}

func TestALongLogIsReadWhole(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() opened) {
		s := open()
		const steps = 2*logPage + 1
		check(t, s.Import(func(yield func(*Step, error) bool) {
			for n := int64(1); n <= steps; n++ {
				st := step("t", n)
				st.Entries[1].Chapter = true
				yield(st, nil)
			}
		}))
		for q, want := range map[Query]int{{}: 2 * steps, {Forward: true}: 2 * steps, {Topic: Story}: steps, {Topic: Story, Forward: true}: steps} {
			got := seqsOf(t, s, q)
			if !q.Forward {
				slices.Reverse(got)
			}
			if !slices.IsSorted(got) || len(slices.Compact(got)) != want || len(got) != want {
				t.Errorf("%+v found %v", q, got)
			}
		}
	})
}

func TestAViewIsOfOneMoment(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() opened) {
		s := open()
		commitSteps(t, s, "t", 1)
		check(t, s.View(t.Context(), func(r Reader) error {
			before := seqsOf(t, r, Query{})
			check(t, s.Commit(step("t", 2)))
			if after := seqsOf(t, r, Query{}); !slices.Equal(before, after) {
				t.Errorf("read %v, and then %v", before, after)
			}
			return nil
		}))
	})
}

func TestANameThatNoDatabaseCouldHoldIsJustMissing(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() opened) {
		s := open()
		for _, name := range []string{"a\x00b", "\xff", `'"{}\`} {
			_, loading := s.Load(t.Context(), name)
			_, fetching := s.Pack(t.Context(), name, name)
			heads, err := s.Heads(t.Context(), name)
			listed, listing := s.List(t.Context(), name, []string{name})
			check(t, errors.Join(err, listing, s.Delete(name)))
			is(t, "deleting a pack", s.SavePack(t.Context(), Pack{Owner: name, ID: name, Revision: 2}), ErrConflict)
			if !errors.Is(loading, ErrNotFound) || !errors.Is(fetching, ErrNotFound) || len(heads)+len(listed) > 0 {
				t.Errorf("%q gave %v, %v, %v, %v", name, loading, fetching, heads, listed)
			}
		}
	})
}

func TestUsageFollowsWhatIsKept(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() opened) {
		s := open()
		commitSteps(t, s, "t", 1)
		commitSteps(t, s, "other", 5)
		size := func() int64 {
			heads, err := s.Heads(t.Context(), "t")
			check(t, err)
			return heads["t"].Bytes
		}
		start := size()
		for i, length := range []int{5000, 3000, 0} {
			page := Page{ID: 1}
			if length > 0 {
				page.Body = make([]byte, length)
			}
			check(t, s.Commit(&Step{Table: "t", Number: int64(i + 2), LastEntry: 2, At: 1002, Pages: []Page{page}}))
			if got, want := size()-start, int64(length+(i+1)*stepBytes); got != want {
				t.Errorf("with a page of %d bytes it grew by %d, want %d", length, got, want)
			}
		}
		if old, err := s.Abandoned(t.Context(), 1003); err != nil || !slices.Equal(old, []string{"t"}) {
			t.Errorf("abandoned: %v, %v", old, err)
		}
		check(t, s.Delete("other"))
		check(t, s.SavePack(t.Context(), Pack{Owner: "o", ID: "p", Revision: 1, About: []byte("{}"), Body: make([]byte, 70)}))
		if got, err := s.Usage(t.Context(), "owner of t"); err != nil || got != (Usage{Tables: 1, Owned: 1, Bytes: size() + 70}) {
			t.Errorf("usage: %+v, %v", got, err)
		}
	})
}

func TestAPackIsItsOwnersAndKeepsItsRevisionsInOrder(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() opened) {
		s, ctx := open(), t.Context()
		for i, save := range []struct {
			owner    string
			revision int64
			want     error
		}{{"ann", 1, nil}, {"ann", 1, ErrConflict}, {"ann", 3, ErrConflict}, {"bob", 2, ErrConflict}, {"ann", 2, nil}} {
			pack := Pack{Owner: save.owner, ID: "p", Revision: save.revision, Saved: int64(i), About: []byte("about"), Body: fmt.Append(nil, "body ", i)}
			if err := s.SavePack(ctx, pack); !errors.Is(err, save.want) {
				t.Errorf("save %d gave %v", i, err)
			}
		}
		is(t, "deleting another's pack", s.SavePack(ctx, Pack{Owner: "bob", ID: "p", Revision: 3}), ErrConflict)
		pack, err := s.Pack(ctx, "ann", "p")
		listed, listing := s.Packs(ctx, "ann")
		check(t, errors.Join(err, listing, s.SavePack(ctx, Pack{Owner: "ann", ID: "p", Revision: 3})))
		if string(pack.Body) != "body 4" || len(listed) != 1 || listed[0].Size != 6 || listed[0].Revision != 2 {
			t.Errorf("got %+v and %+v", pack, listed)
		}
		if _, err := s.Pack(ctx, "ann", "p"); !errors.Is(err, ErrNotFound) {
			t.Errorf("a deleted pack gave %v", err)
		}
	})
}
