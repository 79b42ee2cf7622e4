package pack

import (
	"reflect"
	"testing"
	"testing/fstest"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

type monster struct {
	Hits int `json:"hits"`
}

// zoo is a game whose packs are monsters.
type zoo struct{ packs *[]any }

func (zoo) Info() engine.Info { return engine.Info{ID: "zoo"} }

func (zoo) NewPack() any { return &monster{} }

func (z zoo) Rules(packs ...any) (engine.Rules, error) {
	*z.packs = packs
	return nil, nil
}

func TestAGameGetsItsOwnPacksWithoutTheirHeaders(t *testing.T) {
	var got []any
	_, err := readFolder(zoo{&got}, fstest.MapFS{
		"zoo/b.yaml":   {Data: []byte("hits: 2")},
		"zoo/a.yaml":   {Data: []byte("system: zoo\nname: Apes\nauthor: Us\nlicence: CC0\nabout: Big.\nhits: 1")},
		"other/c.yaml": {Data: []byte("hits: 3")},
	})
	if want := []any{&monster{Hits: 1}, &monster{Hits: 2}}; err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestFaultsOfEveryPackAreReported(t *testing.T) {
	_, err := readFolder(zoo{}, fstest.MapFS{
		"zoo/a.yaml": {Data: []byte("license: CC0")},
		"zoo/b.yaml": {Data: []byte("name: Cards\nsystem: suits\nspells: []")},
	})
	want := `packs/zoo/a.yaml:1: unknown key "license": did you mean "licence"?
packs/zoo/b.yaml:2: this pack is for "suits", not "zoo"`
	if err == nil || err.Error() != want {
		t.Errorf("got %v", err)
	}
}
