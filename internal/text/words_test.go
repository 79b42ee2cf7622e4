package text

import (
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
