package store

import (
	"errors"
	"fmt"
	"math"
	"sync"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func TestTablesCommitAtOnce(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() testStore) {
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

func TestOnlyRecentAndPinnedStatesAreKept(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() testStore) {
		s := open()
		for n := int64(1); n <= KeptStates+10; n++ {
			st := step("t", n)
			if n == 4 {
				st.Game.PinnedLabel = engine.Say("A fight")
			}
			check(t, s.Commit(st))
		}
		history, err := s.History(t.Context(), "t", math.MaxInt32)
		if err != nil || len(history) != KeptStates+1 || history[0].Version != 4 || history[1].Version != 11 {
			t.Errorf("kept %d states, the oldest being %v: %v", len(history), history[:2], err)
		}
		if entries, err := entriesBefore(t, s, 2, 10); err != nil || len(entries) != 1 {
			t.Errorf("the first entry came back as %v, %v", entries, err)
		}
	})
}

func TestAStepMustFollowTheLatest(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() testStore) {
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
			st.Room = []byte("never stored")
			if !errors.Is(s.Commit(st), ErrConflict) {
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
	onBoth(t, func(t *testing.T, open func() testStore) {
		rivals := []testStore{open(), open(), open()}
		for n := int64(1); n <= 20; n++ {
			var racing sync.WaitGroup
			results := make([]error, len(rivals))
			for i, s := range rivals {
				st := step("t", n)
				st.Ask = fmt.Sprint(n, " by ", i)
				st.Game.Saved.State = fmt.Append(nil, i)
				racing.Go(func() { results[i] = s.Commit(st) })
			}
			racing.Wait()
			snap, err := rivals[0].Load(t.Context(), "t")
			check(t, err)
			for i, result := range results {
				want := ErrConflict
				if won := string(snap.Saved.State) == fmt.Sprint(i); won {
					want = nil
				}
				if snap.Step != n || !errors.Is(result, want) {
					t.Fatalf("step %d is %s’s, and the rivals were told %v", snap.Step, snap.Saved.State, results)
				}
			}
		}
	})
}
