package names

import (
	"encoding/json"
	"os"
	"testing"
)

func TestNamesMatchExactlyWhenTheyShareAKey(t *testing.T) {
	file, err := os.ReadFile("testdata/keys.json")
	if err != nil {
		t.Fatal(err)
	}
	var spellings map[string][]string
	if err := json.Unmarshal(file, &spellings); err != nil {
		t.Fatal(err)
	}
	keys := map[string]string{}
	for key, list := range spellings {
		for _, name := range list {
			keys[name] = key
		}
	}
	for name, key := range keys {
		if got := Key(name); got != key {
			t.Errorf("Key(%+q) = %+q, want %+q", name, got, key)
		}
		for other, otherKey := range keys {
			if got := Same(name, other); got != (key == otherKey) {
				t.Errorf("Same(%+q, %+q) = %v", name, other, got)
			}
		}
	}
}

func TestPlainNamesAreComparedWithoutAllocating(t *testing.T) {
	allocations := testing.AllocsPerRun(10, func() { Same("Detect magic", "Goblin 12") })
	if allocations != 0 {
		t.Errorf("Same allocates %v times", allocations)
	}
}

func TestIndexPrefersTheSpellingAsked(t *testing.T) {
	list := []string{"Zoe", "Zoë", "Élan"}
	for name, want := range map[string]int{"zoë": 1, "ZOE": 0, "Zoé": 0, "elan": 2, "Zo": -1} {
		if got := Index(list, name, func(s string) string { return s }); got != want {
			t.Errorf("Index(%q) = %d, want %d", name, got, want)
		}
	}
}
