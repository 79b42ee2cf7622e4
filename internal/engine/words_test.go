package engine

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestCrowd(t *testing.T) {
	for names, want := range map[string]string{
		"Goblin 2":                     "Goblin 2",
		"Goblin,Troll,Goblin 2":        "Goblin ×2 and Troll",
		"Rat 1,Bat,Imp,Hag,Rat 2,Ogre": "Rat ×2, Bat, Imp and 2 more",
	} {
		if got := Crowd(strings.Split(names, ",")); got != want {
			t.Errorf("%s: got %q, want %q", names, got, want)
		}
	}
}

func TestALongNameMakesRoomForItsNumber(t *testing.T) {
	long := strings.Repeat("é", MaxName)
	if name := FreeName([]Member{{Name: long}}, long, false); CheckName(name) != nil || !strings.HasSuffix(name, "é 2") {
		t.Errorf("got %q", name)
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
