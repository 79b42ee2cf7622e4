package table

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func TestTheBalancerCountsTheOpponentsOfAScene(t *testing.T) {
	eachGame(t, engine.ModeTable, func(f *fixture) {
		gm, class := f.host, f.hub.Games()[0].Catalog().Classes[0].ID
		f.join(wire.Join{Hero: &wire.NewHero{Name: "Ann", Class: class}})
		before := gm.version()
		deadly := gm.do(wire.Ask{Type: wire.AskBalance, Text: "deadly"}).Estimate.Foes
		more := gm.do(wire.Ask{Type: wire.AskBalance, Text: "easy", Foes: deadly}).Estimate.Foes
		f.equal("foes to add, and the table's version", []any{len(more), gm.version()}, []any{0, before})
		gm.refused(wire.Ask{Type: wire.AskBalance, Text: "easy", Foes: []engine.Command{{Verb: engine.VerbLeave}}}, "only add opponents")
	})
}
