package engine

import (
	"encoding/json"
	"fmt"
	"testing"
)

type toyWithPage struct {
	toy
	Page Doc[map[string]string] `json:"page"`
}

func (d *toyWithPage) Docs(visit func(AnyDoc)) { visit(&d.Page) }

func TestLoadRunsTheUpgradesAfterTheStoredFormat(t *testing.T) {
	renaming := func(from, to string) Upgrade {
		return func(state Object, docs Documents) error {
			return docs.Revise(state, "page", func(page Object) { page.Rename(from, to) })
		}
	}
	chain := []Upgrade{renaming("a", "b"), renaming("b", "c")}
	for format, want := range map[int]string{1: "map[c:words]", 2: "map[a:words]", 3: "map[a:words]"} {
		old := &toyWithPage{toy: *newToy(t, "Ah 2h", "3h", "", "5h"), Page: NewDoc(map[string]string{"a": "words"})}
		saved, err := Save(old, format)
		if err != nil {
			t.Fatal(err)
		}
		var loaded toyWithPage
		if err := Load(&loaded, 3, saved, chain...); err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(*loaded.Page.Value); got != want {
			t.Errorf("format %d loads as %s, want %s", format, got, want)
		}
		if len(saved.Content) != 1 || string(saved.Content[old.Page.id]) != `{"a":"words"}` {
			t.Errorf("format %d: loading changed what was stored to %s", format, saved.Content)
		}
		again, err := Save(&loaded, 3)
		body, _ := json.Marshal(loaded.Page.Value)
		if err != nil || string(again.Content[contentID(body)]) != string(body) {
			t.Errorf("format %d is saved again with %s: %v", format, again.Content, err)
		}
	}
}

func TestLoadNeedsAnUpgradeForEveryOlderFormat(t *testing.T) {
	if Load(&toy{}, 3, savedToy(t), unchanged) == nil {
		t.Error("format 3 was loaded with one upgrade")
	}
}
