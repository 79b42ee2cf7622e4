package engine

import (
	"strings"
	"testing"
)

func TestALongNameMakesRoomForItsNumber(t *testing.T) {
	long := strings.Repeat("é", MaxName)
	if name := FreeName([]Member{{Name: long}}, long, false); CheckName(name) != nil || !strings.HasSuffix(name, "é 2") {
		t.Errorf("got %q", name)
	}
}
