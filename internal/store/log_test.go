package store

import (
	"fmt"
	"slices"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// seqsOf gives the numbers of the entries that a query finds, negated for those that were undone.
func seqsOf(t *testing.T, s Reader, q Query) (seqs []int64) {
	t.Helper()
	check(t, s.Log(t.Context(), "t", q, func(e Entry) bool {
		if e.Undone {
			seqs = append(seqs, -e.Seq)
		} else {
			seqs = append(seqs, e.Seq)
		}
		return true
	}))
	return seqs
}

func TestPagesOfTheLogMeetInsideAStep(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() testStore) {
		s := open()
		commitSteps(t, s, "t", 4)
		commitSteps(t, s, "other", 5)
		var seqs []int64
		for before := int64(100); before > 1; before = seqs[len(seqs)-1] {
			page, err := entriesBefore(t, s, before, 3)
			check(t, err)
			for _, e := range page {
				secret := e.Seq%2 == 0
				inPlace := e.Head.String() == fmt.Sprint(e.Seq) && e.At == 1000+(e.Seq+1)/2
				keptSecrecy := (e.Only != nil) == secret && (e.Seats != nil) == secret
				if !inPlace || !keptSecrecy {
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

func TestTheLogIsSearchedAndUndone(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() testStore) {
		s := open()
		for n := int64(1); n <= 3; n++ {
			st := step("t", n)
			st.Entries[0].Chapter = true
			st.Entries[1].Head = engine.Say("Zoë\x00 100%% %v", n)
			check(t, s.Commit(st))
		}
		check(t, s.Commit(&Step{Table: "t", Number: 4, LastEntry: 6}))
		undo := step("t", 4)
		undo.Number = 5
		undo.Undo = &Undo{Version: 2, Entry: 5}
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
		if history, err := s.History(t.Context(), "t", 9); err != nil || len(history) != 2 || history[1].Version != 4 {
			t.Errorf("the history is %+v, %v", history, err)
		}
	})
}

func TestALongLogIsReadWhole(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() testStore) {
		s := open()
		const steps = 2*logPage + 1
		check(t, s.Import(func(yield func(*Step, error) bool) {
			for n := int64(1); n <= steps; n++ {
				st := step("t", n)
				st.Entries[1].Chapter = true
				yield(st, nil)
			}
		}))
		for q, want := range map[Query]int{
			{}:                            2 * steps,
			{Forward: true}:               2 * steps,
			{Topic: Story}:                steps,
			{Topic: Story, Forward: true}: steps,
		} {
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
