package suits_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func TestAnUnknownWordInASavedGameIsDamage(t *testing.T) {
	tb := newTable(t, nil, bran+","+ogre+","+odo)
	tb.play(command(3, "sit-out", ""), "")
	tb.play(&engine.Command{Actor: engine.GM, Verb: "condition", Targets: []engine.ID{1}, Name: "Soaked"}, "")
	tb.play(command(engine.GM, "fight", ""), "")
	tb.play(command(1, "attack", "4d", 2), "")
	saved, err := tb.Save()
	if err != nil {
		t.Fatal(err)
	}
	if _, err := builtin(t).Load(saved); err != nil {
		t.Fatal(err)
	}
	changes := []string{
		`"kind":"strike`, `"step":"berserk-window`, `"asking":"berserk`, `"away":"sitting-out`, `"to":"everything`,
	}
	for _, change := range changes {
		damaged := saved
		damaged.State = bytes.Replace(saved.State, []byte(change), []byte(change+"x"), 1)
		if _, err := builtin(t).Load(damaged); err == nil || !strings.Contains(err.Error(), "damaged: it has an unknown") {
			t.Errorf("with %sx, loading gives %v", change, err)
		}
	}
}
