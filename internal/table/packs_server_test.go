package table

import (
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/engine/enginetest"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/games/suits"
	"github.com/deckhand-rpg/deckhand/internal/pack"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const (
	fenPack = `
system: suits
classes: [{name: Ranger, trump: spades, abilities: [ranged]}]
monsters: [{name: Mire Hound, toughness: 6, hits: 3}, {name: Goblin, toughness: 11, hits: 1}]
`
	fenStory = `
system: suits
id: fen
name: The Fen
scenes:
  - {id: edge, fight: {foes: [{foe: Mire Hound}], win: out, lose: out}}
  - {id: out, title: Out, ending: won}
`
	fenOracle = "system: suits\nid: omens\nkind: oracle\nname: Omens\ntables: [{name: An omen, columns: [[A heron]]}]"
)

// serverWith is Four Suits on a server that is started with some files.
func serverWith(t testing.TB, texts ...string) *editor.Game {
	t.Helper()
	check := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	var packs, stories []*yamlfile.File
	for _, text := range texts {
		file, err := yamlfile.Read("file.yaml", []byte(text))
		check(err)
		if file.IsAdventure() {
			stories = append(stories, file)
		} else {
			packs = append(packs, file)
		}
	}
	rules, err := pack.Rules(suits.Game, packs...)
	check(err)
	adventures, err := adventure.Included(suits.Game)
	check(err)
	for _, file := range stories {
		a, err := adventure.Decode(rules, file)
		check(err)
		adventures = append(slices.Clip(adventures), a)
	}
	game, err := editor.New(games.Suits, rules, adventures...)
	check(err)
	return game
}

func (f *fixture) restartWith(texts ...string) {
	f.rules = serverWith(f, texts...)
	f.restart(0)
}

func (c *client) moveLabelled(label string) (engine.Move, bool) {
	for _, m := range enginetest.Moves(c.sees().Game) {
		if m.Label == label {
			return m, true
		}
	}
	return engine.Move{}, false
}

func TestATableKeepsItsCopyOfTheServersPacks(t *testing.T) {
	t.Parallel()
	f := tableOf(t, serverWith(t, fenPack, fenOracle), adventure.ModeJournal, engine.NewSeeded(1))
	gm := f.host
	hound := gm.foe("Mire Hound")
	goblin := gm.foe("Goblin")
	hasUpdate := func() bool { return gm.do(wire.Ask{Type: wire.AskCatalog}).ServerUpdate }
	f.equal("an update at first", hasUpdate(), false)

	f.restartWith()
	_, omen := gm.moveLabelled("An omen")
	f.equal("with the files gone", []any{gm.foe("Mire Hound"), gm.foe("Goblin"), omen}, []any{hound, goblin, true})
	f.join(f.newcomer("Ann", 0))
	f.equal("a newcomer", f.join(wire.Join{Hero: &wire.NewHero{Name: "Bob", Class: "ranger"}}).classOf(bob), "Ranger")
	gm.refused(wire.Ask{Type: wire.AskPack}, "not using")

	withEel := "toughness: 9, hits: 3}, {name: Eel, toughness: 4, hits: 1}"
	changed := strings.Replace(fenPack, "toughness: 6, hits: 3}", withEel, 1)
	for range 2 {
		f.restartWith(changed)
		f.equal("the changed monster", gm.foe("Mire Hound"), hound)
		f.equal("has the new monster", gm.foe("Eel") != "", true)
		f.equal("an update is offered", hasUpdate(), true)
		gm.reads(1, "takes its own copy")
	}
	gm.do(wire.Ask{Type: wire.AskPack, On: true})
	_, omen = gm.moveLabelled("An omen")
	f.equal("after the update", []any{gm.foe("Mire Hound"), hasUpdate(), omen}, []any{"Toughness 9, 3 hits", false, true})
}

func TestATableWithNoCopyTakesOneWhenItIsOpened(t *testing.T) {
	t.Parallel()
	f := tableOf(t, serverWith(t), engine.ModeTable, engine.NewSeeded(1))
	f.host.do(f.host.writeScene(wire.Page{Title: "Inn"}))
	f.restartWith(fenPack)
	f.restartWith()
	f.equal("the override", f.host.foe("Goblin"), "Toughness 11, 1 hit")
	f.host.do(f.host.undo())
	f.equal("the scene from before the copy", f.host.sees().Room.Scene, "")
	f.equal("the override from before the copy", f.host.foe("Goblin"), "Toughness 11, 1 hit")
}

func TestAStorysFoesTravelWithItsTable(t *testing.T) {
	t.Parallel()
	f := tableOf(t, serverWith(t, fenPack, fenStory), "solo-fen", engine.NewSeeded(1))
	f.host.do(newHero("Ann", "ranger"))
	file := compressed(f.decompressed(f.export()))
	f.restartWith()
	for _, there := range []*fixture{f, f.imported(file)} {
		host := there.host
		host.do(wire.Ask{Type: wire.AskTakeGM, On: true})
		for _, label := range []string{"Set out alone", "Begin the story", "Fight", "Bring on the foes"} {
			m, found := host.moveLabelled(label)
			f.equal(label, found, true)
			host.do(wire.Ask{Type: wire.AskMove, Command: new(m.Default())})
		}
		f.equal("the foe", host.sees().Game.Cast[1].Name, "Mire Hound")
	}
}

func TestAStoryHasItsOwnPresetUnlessOneIsNamed(t *testing.T) {
	f := gameTable(t, "suits")
	for preset, want := range map[string]string{"": "cap", "as-written": "ban", "tuned": "cap"} {
		pass, err := f.hub.Create(&wire.NewTable{Owner: owner, Game: "suits", Mode: "solo-ferry-bell", Preset: preset})
		f.check(err)
		f.sit(pass)
		f.equal("untrained cards with the preset "+preset, f.host.sees().Room.Options["untrained"], want)
	}
}
