package showdown_test

import (
	"bytes"
	"strings"
	"testing"
)

func TestAnUnknownWordInASavedGameIsDamage(t *testing.T) {
	g := oddsTable(t)
	g.play("gm fight", "gm add-effect Imp name=shield", "gm add name=Rat", "gm join name=Bo class=thief", "gm sit-out Bo")
	g.play("Ann draw", "Ann attack Imp Qs")
	saved, err := g.Save()
	if err != nil {
		t.Fatal(err)
	}
	if _, err := builtin(t).Load(saved); err != nil {
		t.Fatal(err)
	}
	changes := []string{`"kind":"attack`, `"step":"main`, `"stage":"commit`, `"away":"sitting-out`, `"kind":"shield`}
	for _, change := range changes {
		damaged := saved
		damaged.State = bytes.Replace(saved.State, []byte(change), []byte(change+"x"), 1)
		if _, err := builtin(t).Load(damaged); err == nil || !strings.Contains(err.Error(), "damaged: it has an unknown") {
			t.Errorf("with %sx, loading gives %v", change, err)
		}
	}
}
