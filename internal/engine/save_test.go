package engine

import (
	"bytes"
	"strings"
	"testing"
)

func unchanged(Object, Documents) error { return nil }

func savedToy(t *testing.T) Saved {
	t.Helper()
	s := newToy(t, "Ah 2h", "3h", "", "5h")
	s.Story = NewDoc("Once upon a time")
	saved, err := Save(s, 2)
	if err != nil {
		t.Fatal(err)
	}
	return saved
}

func TestSaveKeepsProseBesideTheState(t *testing.T) {
	saved := savedToy(t)
	if bytes.Contains(saved.State, []byte("Once")) || len(saved.Content) != 1 {
		t.Errorf("saved %s with %s", saved.State, saved.Content)
	}
	var loaded toy
	if err := Load(&loaded, 3, saved, unchanged, unchanged); err != nil {
		t.Fatal(err)
	}
	if *loaded.Story.Value != "Once upon a time" || loaded.Hands[0].String() != "Ah 2h" {
		t.Errorf("loaded %+v", loaded)
	}
	if again, err := Save(&loaded, 2); err != nil || !bytes.Equal(again.State, saved.State) || len(again.Content) != 1 {
		t.Errorf("saved again as %s: %v", again.State, err)
	}
}

func TestLoadRefusesWhatItCannotTrust(t *testing.T) {
	good := savedToy(t)
	edited := func(from, to string) Saved {
		return Saved{State: bytes.Replace(good.State, []byte(from), []byte(to), 1), Content: good.Content}
	}
	for want, saved := range map[string]Saved{
		"newer Deckhand":     edited(`"format":2`, `"format":3`),
		`0 of the card "Ah"`: edited(`"Ah"`, `"Kh"`),
		"is not a card":      edited(`"Ah"`, `"Zz"`),
		"no format number":   edited(`"format":2`, `"format":0`),
		"missing":            {State: good.State},
		"damaged":            {State: good.State[:40]},
	} {
		if err := Load(&toy{}, 2, saved, unchanged); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}
