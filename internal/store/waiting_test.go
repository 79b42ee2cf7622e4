package store

import (
	"errors"
	"reflect"
	"slices"
	"testing"
)

func TestTablesAreFoundWhenTheyAreDue(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() testStore) {
		s := open()
		for table, wakeAt := range map[string]int64{"never": 0, "first": 10, "second": 20, "later": 40} {
			first := step(table, 1)
			first.Waiting = Waiting{Awaited: []string{"s1", "s2"}, WakeAt: wakeAt}
			check(t, s.Commit(first))
		}
		dueAt := func(now int64, want ...string) {
			t.Helper()
			due, err := s.Due(t.Context(), now, 2)
			if err != nil || !slices.Equal(due, want) {
				t.Fatalf("due at %d: %v, %v; want %v", now, due, err, want)
			}
		}
		dueAt(19, "first")
		dueAt(50, "first", "second")
		for _, table := range []string{"never", "first", "later"} {
			check(t, s.Postpone(table, 30, 35))
		}
		dueAt(35, "second", "first")

		check(t, s.SetWaiting("second", 1, Waiting{}))
		check(t, s.SetWaiting("later", 0, Waiting{}))
		dueAt(50, "first", "later")
		snap, err := s.Load(t.Context(), "later")
		check(t, err)
		if want := (Waiting{[]string{"s1", "s2"}, 40}); !reflect.DeepEqual(snap.Waiting, want) {
			t.Errorf("loaded %v, want %v", snap.Waiting, want)
		}
	})
}

func TestALastLookIsKeptAsLongAsItsTable(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() testStore) {
		s := open()
		check(t, s.Commit(step("t", 1)))
		check(t, s.SetLastLook("t", "s1", Look{1, 2}))
		check(t, s.SetLastLook("t", "s1", Look{3, 4}))
		if look, err := s.LastLook(t.Context(), "t", "s1"); err != nil || look != (Look{3, 4}) {
			t.Errorf("got %v, %v", look, err)
		}
		check(t, s.Delete("t"))
		check(t, s.SetLastLook("t", "s1", Look{5, 6}))
		if _, err := s.LastLook(t.Context(), "t", "s1"); !errors.Is(err, ErrNotFound) {
			t.Errorf("after deleting: %v", err)
		}
	})
}
