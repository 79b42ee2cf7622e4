package table

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/engine/enginetest"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// writeScene writes a scene, and gives the ask that puts it into play.
func (c *client) writeScene(scene wire.Page) wire.Ask {
	scene.Kind = wire.PageScene
	c.do(writePage(scene))
	pages := c.pages()
	return wire.Ask{Type: wire.AskStage, Ref: pages[len(pages)-1].ID}
}

// foe is a command for the first opponent in a game's catalogue.
func (f *fixture) foe() engine.Command {
	for _, m := range enginetest.Moves(f.host.sees().Game) {
		if m.Group == engine.GroupFoe {
			cmd := m.Default()
			for key, value := range f.rules.Catalog().Foes[0].Values {
				f.check(cmd.Set(key, value))
			}
			return cmd
		}
	}
	panic("no move adds an opponent")
}

func sceneWith(foes ...engine.Command) wire.Ask {
	return writePage(wire.Page{Kind: wire.PageScene, Title: "Scene", Foes: foes})
}

func TestAnUndoneSceneIsNotPlayed(t *testing.T) {
	f, gm, _, _ := seated(t)
	inn := gm.writeScene(wire.Page{Title: "Inn"})
	road := gm.writeScene(wire.Page{Title: "Road"})
	played := func() []bool { return []bool{gm.pages()[0].Played, gm.pages()[1].Played} }
	gm.do(inn)
	gm.do(road)
	gm.do(inn)
	gm.do(gm.undo())
	f.equal("after undoing a second visit", played(), []bool{true, true})
	gm.do(gm.undo())
	f.equal("after undoing the only visit", played(), []bool{true, false})
}

func TestASceneBringsAllItsOpponentsOrNone(t *testing.T) {
	eachGame(t, engine.ModeTable, func(f *fixture) {
		gm := f.host
		player := f.join(f.newcomer("Ann", 0))
		foe := f.foe()
		tooMany := f.foe()
		tooMany.Args["count"] = "1000"
		gm.refused(sceneWith(foe, tooMany), "was not saved")
		gm.refused(sceneWith(engine.Command{Verb: engine.VerbFlipCard}), "as an opponent")
		dozen := f.foe()
		dozen.Args["count"] = "12"
		gm.refused(sceneWith(dozen, dozen, dozen, dozen), "was not saved")
		gm.do(gm.writeScene(wire.Page{Title: "Docks", Foes: []engine.Command{foe}, Fight: true}))
		f.equal("the round", player.sees().Game.Round, 1)
		cast := len(player.update.Game.Cast)
		gm.do(gm.writeScene(wire.Page{Title: "More", Foes: []engine.Command{foe}, Fight: true}))
		f.equal("reinforcements", len(player.sees().Game.Cast), 2*cast-1)
		player.reads(1, "scene|Docks")

		horde := []engine.Command{dozen, dozen}
		gm.do(gm.writeScene(wire.Page{Title: "Horde", Foes: horde}))
		gm.refused(gm.writeScene(wire.Page{Title: "Another horde", Foes: horde}), "was not put into play")
	})
}
