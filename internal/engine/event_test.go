package engine

import (
	"encoding/json"
	"testing"
)

func TestSayKeepsUsersWordsAsText(t *testing.T) {
	text := Say("%v plays %v for %v%: %v", Strong("%v"), pile(t, "Ah 10s"), 74, "%v")
	if got := text.String(); got != "%v plays A♥ 10♠ for 74%: %v" || !text[0].Strong || text[2].Card.String() != "Ah" {
		t.Errorf("got %q from %+v", got, text)
	}
}

func TestSecretsSurviveStorageAndReachOnlyTheirAudience(t *testing.T) {
	stored, err := json.Marshal(Event{
		Head: Say("Bran draws %v", Secret(Cards(pile(t, "Ah 2h"), " and "), "2 cards", 1)),
		Lines: []Text{
			Secret(Say("Beat 12"), "", GM),
			Secret(Cards(pile(t, "Ks"), ""), ""),
		},
	})
	var event Event
	if err != nil || json.Unmarshal(stored, &event) != nil {
		t.Fatal(err, string(stored))
	}
	for _, c := range []struct {
		viewer Viewer
		head   string
		lines  int
	}{
		{Viewer{}, "Bran draws 2 cards", 0},
		{Viewer{Runs: []ID{1}}, "Bran draws A♥ and 2♥", 0},
		{Viewer{Runs: []ID{GM}}, "Bran draws 2 cards", 1},
		{Viewer{Runs: []ID{GM}, Watches: []ID{1}}, "Bran draws A♥ and 2♥", 1},
	} {
		if seen, _ := event.For(c.viewer); seen.Head.String() != c.head || len(seen.Lines) != c.lines {
			t.Errorf("%+v reads %q and %v", c.viewer, seen.Head, seen.Lines)
		}
	}
	event.Only = []ID{2}
	if _, visible := event.For(Viewer{Runs: []ID{1, GM}}); visible {
		t.Error("a private event reached another seat")
	}
}

func TestAnEmptyAudienceIsStillNobodyOnceStored(t *testing.T) {
	stored, _ := json.Marshal(Event{Only: []ID{}, Head: Text{{Text: "secret", Only: []ID{}}}})
	var event Event
	if err := json.Unmarshal(stored, &event); err != nil {
		t.Fatal(err)
	}
	if _, seen := event.For(Viewer{Runs: []ID{GM}}); seen || len(event.Head.For(Viewer{})) > 0 {
		t.Errorf("%s can be read", stored)
	}
}
