package pack

import (
	"io/fs"
	"testing"

	"go.yaml.in/yaml/v4"

	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
	"github.com/deckhand-rpg/deckhand/packs"
)

func TestSchemaAgreesWithReader(t *testing.T) {
	cases := map[string]bool{
		"system: Suits\nname: 1984\n" +
			"monsters: [{name: Imp, toughness: '3', hits: 1.0, undead: Yes, trump: ♣, notes: x}]": true,

		"system: suits\n" +
			"spells: [{name: A, difficulty: 5, effect: hold}, {name: B, difficulty: 5, effect: {kind: heal}}]": true,

		"system: showdown\nclasses:\nmonsters: [{name: Imp, hand: 1, health: 0}]": true,
		"system: showdown\nmonsters: [{name: Imp, toughness: 3, hits: 1}]":        false,
		"system: suits\nmonsters: [{name: Imp, toughness: 2.7, hits: 1}]":         false,
		"system: suits\nmonsters: [{name: Imp, toughness: lots, hits: 1}]":        false,
		"system: suits\nmonsters: [{name: Imp, toughness: 100, hits: 1}]":         false,
		"system: suits\nmonsters: [{name: Imp, hits: 1}]":                         false,
		"system: suits\nmonsters: [{toughness: 3, hits: 1}]":                      false,
		"system: suits\nmonstres: []":                                             false,
	}
	names, _ := fs.Glob(packs.Files, "*/*.yaml")
	for _, name := range names {
		data, _ := fs.ReadFile(packs.Files, name)
		cases[string(data)] = true
	}
	schema, err := Schema(games.All...).Resolve(nil)
	if err != nil {
		t.Fatal(err)
	}
	for text, valid := range cases {
		var value any
		file, err := yamlfile.Read("f", []byte(text))
		if err != nil || yaml.Unmarshal([]byte(text), &value) != nil {
			t.Fatalf("cannot read %s", text)
		}
		game, found := games.Find(file.Root.Get("system").Text)
		if !found {
			game = games.All[0]
		}
		_, refused := Rules(game, file)
		if invalid := schema.Validate(value); (invalid == nil) != valid || (refused == nil) != valid {
			t.Errorf("%.100q: the schema says %v, and the reader %v", text, invalid, refused)
		}
	}
}
