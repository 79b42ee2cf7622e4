package store

import (
	"slices"
	"testing"
)

func TestASettingKeepsItsFirstValue(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() testStore) {
		s := open()
		for _, initial := range []string{"first", "second"} {
			if got, err := s.Setting(t.Context(), "key", initial); got != "first" || err != nil {
				t.Errorf("got %q, %v", got, err)
			}
		}
	})
}

func TestUsageFollowsWhatIsKept(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() testStore) {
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
			want := int64(length + (i+1)*stepBytes)
			if got := size() - start; got != want {
				t.Errorf("with a page of %d bytes it grew by %d, want %d", length, got, want)
			}
		}
		if old, err := s.Abandoned(t.Context(), 1003); err != nil || !slices.Equal(old, []string{"t"}) {
			t.Errorf("abandoned: %v, %v", old, err)
		}
		check(t, s.Delete("other"))
		pack := Pack{Owner: "o", ID: "p", Revision: 1, About: []byte("{}"), Body: make([]byte, 70)}
		check(t, s.SavePack(t.Context(), pack))
		got, err := s.Usage(t.Context(), "owner of t")
		if err != nil || got != (Usage{Tables: 1, Owned: 1, Bytes: size() + 70}) {
			t.Errorf("usage: %+v, %v", got, err)
		}
	})
}
