package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestLoadGivesTheLatestOfEachPart(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() testStore) {
		s := open()
		first := step("t", 1)
		first.Game.Saved.Content = map[string]json.RawMessage{"a": []byte("1"), "b": []byte("2")}
		first.Game.NewContent = []string{"a", "b"}
		second := step("t", 2)
		second.Game.Saved.Content = map[string]json.RawMessage{"b": []byte("2"), "c": []byte("3")}
		second.Game.NewContent = []string{"c"}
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
		got := fmt.Sprintf("%v, %s, %d %d %d, %s %s",
			snap.Header, snap.Room, snap.Step, snap.Version, snap.LastEntry, snap.Saved.State, snap.Saved.Content)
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

func TestDamageIsNamed(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() testStore) {
		s := open()
		commitSteps(t, s, "t", 2)
		_, err := s.exec(t.Context(), "UPDATE steps SET entries = words WHERE number = 2; DELETE FROM states")
		check(t, err)
		page, err := entriesBefore(t, s, 9, 9)
		if err != nil || len(page) != 3 || !strings.Contains(page[0].Head.String(), "damaged") {
			t.Errorf("read %+v, %v", page, err)
		}
		if _, err := s.Load(t.Context(), "t"); !errors.Is(err, ErrDamaged) {
			t.Errorf("loading gave %v", err)
		}
	})
}

func TestListIsOwnedAndNamedTablesLatestFirst(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() testStore) {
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

func TestAViewIsOfOneMoment(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() testStore) {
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
	onBoth(t, func(t *testing.T, open func() testStore) {
		s := open()
		for _, name := range []string{"a\x00b", "\xff", `'"{}\`} {
			_, loadErr := s.Load(t.Context(), name)
			_, packErr := s.Pack(t.Context(), name, name)
			heads, err := s.Heads(t.Context(), name)
			listed, listErr := s.List(t.Context(), name, []string{name})
			check(t, errors.Join(err, listErr, s.Delete(name)))
			wantError(t, "deleting a pack", s.SavePack(t.Context(), Pack{Owner: name, ID: name, Revision: 2}), ErrConflict)
			if !errors.Is(loadErr, ErrNotFound) || !errors.Is(packErr, ErrNotFound) || len(heads)+len(listed) > 0 {
				t.Errorf("%q gave %v, %v, %v, %v", name, loadErr, packErr, heads, listed)
			}
		}
	})
}
