package store

import (
	"slices"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func TestASearchMatchesAsNamesDo(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() testStore) {
		s := open()
		for n := int64(1); n <= 2; n++ {
			st := step("t", n)
			st.Entries[1].Head = engine.Say("The Élémentaire, Will-o'-Wisp and Moorjäger rest for a time in Hag’s Straße")
			check(t, s.Commit(st))
		}
		format1 := []byte("the élémentaire, will-o'-wisp and moorjäger rest for a time in hag's straße")
		_, err := s.exec(t.Context(), "UPDATE steps SET words = $1 WHERE number = 1", format1)
		check(t, err)
		both := []int64{4, 2}
		for phrase, want := range map[string][]int64{
			"elementaire": both, "E\u0301LE\u0301MENT": both, "will o’ wisp": both, "willowisp": both, "moor jager": both,
			"hags  strasse": both, "jager rest": both, "rat": nil, "wisp moorjager": nil,
		} {
			var got []int64
			check(t, s.Log(t.Context(), "t", Query{Mentions: phrase}, func(e Entry) bool {
				if ContainsPhrase(e.Event, phrase) {
					got = append(got, e.Seq)
				}
				return true
			}))
			if !slices.Equal(got, want) {
				t.Errorf("%q found %v, want %v", phrase, got, want)
			}
		}
	})
}
