package terminal

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func TestWhatAGMTypesIsReadAsMeant(t *testing.T) {
	file, err := os.ReadFile("testdata/foes.json")
	if err != nil {
		t.Fatal(err)
	}
	var cases struct {
		Pack  []string
		Typed map[string]string
	}
	if err := json.Unmarshal(file, &cases); err != nil {
		t.Fatal(err)
	}
	var foes []engine.Foe
	for _, name := range cases.Pack {
		foes = append(foes, engine.Foe{Name: name})
	}
	for typed, want := range cases.Typed {
		w := readWanted(typed, foes)
		got := fmt.Sprint(w.count, " new ", w.name)
		if w.count < 1 {
			got = "none"
		} else if w.match != nil {
			got = fmt.Sprint(w.count, " ", w.match.Name)
		}
		if got != want {
			t.Errorf("%q is %q, want %q", typed, got, want)
		}
	}
}
