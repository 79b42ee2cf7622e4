package wire

import (
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func TestEncodeNeverWritesNull(t *testing.T) {
	clash := &engine.Comparison{}
	body, err := Encode(Message{Update: &Update{
		Game:    engine.View{Comparison: clash},
		Entries: []Entry{{Event: engine.Event{Lines: []engine.Text{nil}}}},
	}})
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{`"seats":[]`, `"options":{}`, `"sides":[]`, `"head":[]`, `"lines":[[]]`} {
		if !strings.Contains(string(body), want) {
			t.Errorf("no %s in %s", want, body)
		}
	}
	if strings.Contains(string(body), "null") || clash.Sides != nil {
		t.Errorf("wrote %s, and left the game's own clash as %+v", body, clash)
	}
}

func TestEncodeLeavesWordsAlone(t *testing.T) {
	if body, err := Encode(Message{Bye: "null"}); err != nil || string(body) != `{"bye":"null"}` {
		t.Errorf("got %s, %v", body, err)
	}
}
