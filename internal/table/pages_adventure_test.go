package table

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const tollBridge = `system: suits
name: The Toll Bridge
counters: [{name: Gold, start: 3}, {name: Doom, secret: true}]
homebrew:
  monsters: [{name: Button Ogre, toughness: 6, hits: 4}]
scenes:
  - id: bridge
    title: The toll
    picture: art:bridge
    text: "{hero} has {Gold} coins."
    notes: SECRET notes
    checks: [{text: SECRET wire, ability: climbing, difficulty: 8}]
    people: [{name: SECRET Grum, voice: SECRET voice}]
    choices:
      - {text: SECRET pay, at-least: {Gold: 2}, to: paid}
      - {text: SECRET fight, to: brawl}
  - id: paid
    text: He counts it.
    change: {Gold: -2}
    next: brawl
  - id: brawl
    title: SECRET brawl
    picture: art:secret
    fight:
      foes: [{foe: Button Ogre, count: [1, 2, 3, 4, 5]}]
      win: end
      lose: end
  - {id: end, title: SECRET end, ending: won}
`

var savedKey = wire.PackKey{Owner: owner, ID: "saved"}

// anotherTable moves the fixture to a new table on the same server.
func (f *fixture) anotherTable() {
	pass, err := f.hub.Create(&wire.NewTable{Owner: owner, Game: f.rules.Info().ID})
	f.check(err)
	f.sit(pass)
}

func (f *fixture) adventureAt(key wire.PackKey) *adventure.Adventure {
	draft, err := f.hub.library.OpenAdventure(f.Context(), key)
	f.check(err)
	f.equal("its faults", draft.Faults, []adventure.Fault(nil))
	return draft.Adventure
}

func (c *client) presentScene() wire.Page {
	return c.do(wire.Ask{Type: wire.AskPages, Ref: wire.PresentScene}).Pages[0]
}

func stage(ref string) wire.Ask { return wire.Ask{Type: wire.AskStage, Ref: ref} }

func tollTable(t *testing.T) (f *fixture, key wire.PackKey, player *client) {
	t.Parallel()
	f = realTable(t, games.All[0], engine.ModeTable, 1)
	key = wire.PackKey{Owner: owner, ID: "toll"}
	_, err := f.hub.library.Load(f.Context(), &wire.PackFile{PackKey: key, Name: "toll.yaml", File: []byte(tollBridge)})
	f.check(err)
	return f, key, f.join(f.newcomer("*Ann*", 0))
}

func TestAnAdventureIsRunByHand(t *testing.T) {
	f, key, player := tollTable(t)
	gm := f.host
	f.join(f.newcomer("Bob", 1))
	player.refused(wire.Ask{Type: wire.AskBring, Pack: &key}, "Only the GM")
	player.refused(wire.Ask{Type: wire.AskKeepBinder, Pack: &savedKey}, "Only the GM")
	gm.do(wire.Ask{Type: wire.AskBring, Pack: &key})
	gm.do(stage("p2"))
	text := func() string { return wordsIn(player.presentScene().Body[0]) }
	f.equal("the text", text(), "*Ann* has 3 coins.")
	f.equal("the GM's people", gm.presentScene().People[0].Voice, "SECRET voice")

	gm.do(stage(gm.presentScene().Guide.Ways[0].Leads[0].Page))
	player.reads(1, "post|Narrator|He counts it.")
	f.restart(0)
	seen := player.presentScene()
	f.equal("the page under a scene with no title", []string{seen.Title, seen.Picture}, []string{"The toll", "art:bridge"})
	f.equal("the counters", seen.Counters, []engine.StoryCounter{{Name: "Gold", Value: 1}})
	learnt := player.allItCanLearn("secret", "p4")
	for _, secret := range []string{"SECRET", "art:secret", "Doom", "paid"} {
		f.equal(secret+" reaching a player", strings.Contains(learnt, secret), false)
	}
	gm.do(stage("p2"))
	f.equal("whether paying again is closed", gm.presentScene().Guide.Ways[0].Closed, true)
	gm.do(gm.undo())
	gm.do(gm.undo())
	f.equal("the text after an undo", text(), "*Ann* has 3 coins.")

	gm.do(stage("p4"))
	f.equal("two heroes and their foes", len(player.sees().Game.Cast), 4)
	gm.do(wire.Ask{Type: wire.AskKeepBinder, Of: "p1", Pack: &savedKey})
	f.equal("the scenes that are saved", f.adventureAt(savedKey).Scenes, f.adventureAt(key).Scenes)
	gm.do(wire.Ask{Type: wire.AskErase, Ref: "p1"})
	f.equal("pages once it is taken out", gm.titles(), []string(nil))
}

func TestDeckhandRunsAGMsTableUntilTheStoryIsEnded(t *testing.T) {
	f, key, player := tollTable(t)
	gm := f.host
	who := func() []any { return []any{gm.seatOf(gm).GM, player.sees().Room.Mode == engine.ModeTable} }
	gm.do(wire.Ask{Type: wire.AskBring, Pack: &key, On: true})
	f.restart(0)
	f.equal("once it is handed over", who(), []any{false, false})
	vote := engine.Command{Actor: 1, Verb: adventure.VerbVote, Name: "on"}
	player.do(wire.Ask{Type: wire.AskMove, Command: &vote})
	f.clock.advance(sessionBreak / 2)
	player.reads(1, "*Ann* has 3 coins.")

	player.refused(wire.Ask{Type: wire.AskRun}, "Only the host")
	gm.do(wire.Ask{Type: wire.AskRun})
	f.equal("once it is ended", who(), []any{true, true})
	gm.do(gm.undo())
	f.equal("once that is undone", who(), []any{false, false})

	file, err := f.export()
	f.check(err)
	pass, err := f.hub.Import(f.Context(), owner, strings.NewReader(string(file.Body)))
	f.check(err)
	f.sit(pass)
	f.equal("in a copy of the table", f.host.sees().Room.HandedToDeckhand, true)
}

func TestABinderGoesRoundThroughTheLibrary(t *testing.T) {
	eachGame(t, engine.ModeTable, func(f *fixture) {
		abilities, _, _, sizes := f.host.conn.table.game.Vocabulary()
		check := adventure.PreparedCheck{Text: "Climb", Difficulty: 8}
		if len(abilities) > 0 {
			check.Ability = abilities[0]
		}
		stranger := engine.Command{Verb: engine.VerbAddFoe, Name: "Stranger", Args: map[string]string{
			"count": "2", sizes[0]: "3", sizes[1]: "2", "notes": "In no pack",
		}}
		inn := wire.Page{
			Title: "Inn", Text: "Warm", Notes: "The cook", Picture: "art:inn",
			Checks: []adventure.PreparedCheck{check}, People: []adventure.Person{{Name: "Cook", Face: "ogre"}},
		}
		f.host.writeScene(inn)
		playFight := f.host.writeScene(wire.Page{Title: "Yard", Foes: []engine.Command{f.foe(), stranger}, Fight: true})
		f.host.do(writePage(wire.Page{Kind: wire.PageHandout, Title: "Map", Picture: "art:map", Shared: true}))
		f.host.do(writePage(wire.Page{Kind: wire.PageNote, Title: "Diary"}))
		inn.Kind = wire.PageScene
		inn.Checks = []adventure.PreparedCheck{{Ability: check.Ability, Difficulty: 1000}}
		f.host.refused(writePage(inn), "cannot be called")
		f.host.do(wire.Ask{Type: wire.AskKeepBinder, Text: "One shot", Pack: &savedKey})
		f.adventureAt(savedKey)
		fight := func(play wire.Ask) []any {
			f.join(f.newcomer("Ann", 0))
			f.host.do(play)
			sheet := f.host.do(wire.Ask{Type: wire.AskSheet, Character: f.host.conn.table.game.Shared().LastID}).Sheet
			return []any{f.host.conn.table.room.Cast, f.host.sees().Game.Round, sheet.About}
		}
		first := f.host.pages()[0]
		firstFight := fight(playFight)

		f.anotherTable()
		f.host.do(wire.Ask{Type: wire.AskBring, Pack: &savedKey})
		f.equal("the pages", f.host.titles(), []string{"One shot", "Inn", "Yard", "Victory", "Defeat", "Map"})
		pages := f.host.pages()
		inWords := func(p wire.Page) []any { return []any{p.Text, p.Notes, p.Picture, p.Checks, p.People} }
		f.equal("the first scene", inWords(pages[1]), inWords(first))
		f.equal("the handout", []any{pages[5].Picture, pages[5].Shared}, []any{"art:map", false})
		f.equal("the fight", fight(stage(pages[2].ID)), firstFight)
		f.host.refused(wire.Ask{Type: wire.AskRun, Of: pages[0].ID, On: true}, "Finish the fight")
	})
}

func TestBuiltInAdventuresLoseNothingInABinder(t *testing.T) {
	eachGame(t, engine.ModeTable, func(f *fixture) {
		// A foe is compared by what it adds, since a number that is its entry's own need not be written.
		inWords := func(a *adventure.Adventure) string {
			whole := *a
			whole.Scenes = slices.Clone(a.Scenes)
			var added []engine.Command
			for i, scene := range a.Scenes {
				if scene.Fight == nil {
					continue
				}
				fight := *scene.Fight
				for _, foe := range fight.Foes {
					for heroes := range 5 {
						cmd, _ := foe.Command(f.rules, heroes+1)
						added = append(added, cmd)
					}
				}
				fight.Foes = nil
				whole.Scenes[i].Fight = &fight
			}
			encoded, err := json.Marshal([]any{whole, added})
			f.check(err)
			return string(encoded)
		}
		for _, a := range f.rules.BuiltInAdventures() {
			if a.Kind == adventure.KindOracle {
				continue
			}
			f.anotherTable()
			key := wire.PackKey{Owner: owner, ID: a.ID}
			f.host.do(wire.Ask{Type: wire.AskBring, Ref: a.ID})
			f.host.do(wire.Ask{Type: wire.AskKeepBinder, Of: "p1", Pack: &key})
			f.equal(a.Name, inWords(f.adventureAt(key)), inWords(a))
		}
	})
}
