package engine

import (
	"slices"
	"strings"
	"testing"
)

func TestALongNameMakesRoomForItsNumber(t *testing.T) {
	long := strings.Repeat("é", MaxName)
	if name := FreeName([]Member{{Name: long}}, long, false); CheckName(name) != nil || !strings.HasSuffix(name, "é 2") {
		t.Errorf("got %q", name)
	}
}

func TestNames(t *testing.T) {
	roster := []Member{{Name: "Ogre"}, {Name: "Ogre 2"}}
	got := []string{FreeName(roster, "Rat", false), FreeName(roster, "Rat", true), FreeName(roster, "ogre", false)}
	if !slices.Equal(got, []string{"Rat", "Rat 1", "ogre 3"}) {
		t.Errorf("got %q", got)
	}
	for _, name := range []string{" OGRE ", "GM", " ", "a\nb"} {
		if CheckNewcomer(roster, name) == nil {
			t.Errorf("%q was accepted", name)
		}
	}
}
