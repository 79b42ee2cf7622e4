package paging

import (
	"slices"
	"strings"
	"testing"
)

func alone(name string) (string, string) { return name, "" }

func TestFind(t *testing.T) {
	list := []string{"Wolfhound", "Werewolf", "Dire Wolf", "Grey Wolf", "Zoë’s Goblin King", "Goblin", "Bog Ogre"}
	for _, c := range []struct {
		search Search
		want   []string
		extent Extent
	}{
		{Search{Limit: 2}, list[:2], Extent{Total: 7, More: true}},
		{Search{Skip: 6}, list[6:], Extent{Total: 7, Skipped: 6}},
		{Search{Skip: 99}, nil, Extent{Total: 7, Skipped: 7}},
		{Search{Skip: -1, Limit: -1}, list, Extent{Total: 7}},
		{Search{Text: "KING zoes"}, []string{"Zoë’s Goblin King"}, Extent{Total: 1}},
		{Search{Text: "goblin"}, []string{"Goblin", "Zoë’s Goblin King"}, Extent{Total: 2}},
		{Search{Text: "wolf", Limit: 2}, []string{"Dire Wolf", "Wolfhound"}, Extent{Total: 4, More: true}},
		{Search{Text: "wolf", Skip: 2}, []string{"Werewolf", "Grey Wolf"}, Extent{Total: 4, Skipped: 2}},
		{Search{Text: "dragon"}, nil, Extent{}},
		{
			Search{Names: []string{"ogre", "wolf", "goblin", "-"}, Limit: 1},
			[]string{"Dire Wolf", "Goblin", "Bog Ogre"}, Extent{Total: 7, More: true},
		},
	} {
		got, extent := Find(list, c.search, alone)
		if !slices.Equal(got, c.want) || extent != c.extent {
			t.Errorf("%+v found %q, %+v; want %q, %+v", c.search, got, extent, c.want, c.extent)
		}
	}
}

func TestAPageIsBoundedInBytesButNeverEmpty(t *testing.T) {
	for length, want := range map[int]int{1: MaxEntries, MaxBytes / 3: 2, 2 * MaxBytes: 1} {
		list := slices.Repeat([]string{strings.Repeat("a", length)}, 100)
		page, extent := Find(list, Search{}, alone)
		if len(page) != want || !extent.More {
			t.Errorf("entries of %d bytes make a page of %d, %+v; want %d", length, len(page), extent, want)
		}
	}
}

func TestASearchPastItsLimitsIsRefused(t *testing.T) {
	long := strings.Repeat("é", maxPhrase+1)
	for _, search := range []Search{{Text: long}, {Names: []string{long}}, {Names: make([]string, maxNames+1)}} {
		if search.Check() == nil {
			t.Errorf("%+v is accepted", search)
		}
	}
}
