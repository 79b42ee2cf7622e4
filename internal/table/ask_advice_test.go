package table

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func TestTheBalancerCountsTheOpponentsOfAScene(t *testing.T) {
	eachGame(t, engine.ModeTable, func(f *fixture) {
		gm := f.host
		class := f.rules.Catalog().Classes[0].ID
		f.join(wire.Join{Hero: &wire.NewHero{Name: "Ann", Class: class}})
		before := gm.version()
		deadly := gm.do(wire.Ask{Type: wire.AskBalance, Text: "deadly"}).Estimate.Foes
		more := gm.do(wire.Ask{Type: wire.AskBalance, Text: "easy", Foes: deadly}).Estimate.Foes
		f.equal("foes to add, and the table's version", []any{len(more), gm.version()}, []any{0, before})
		leave := []engine.Command{{Verb: engine.VerbLeave}}
		gm.refused(wire.Ask{Type: wire.AskBalance, Text: "easy", Foes: leave}, "only add opponents")
	})
}

func TestTheGMGetsAnEstimateAndOpponentsToMatch(t *testing.T) {
	eachGame(t, engine.ModeTable, func(f *fixture) {
		gm := f.host
		class := f.rules.Catalog().Classes[0].ID
		estimate, deadly := wire.Ask{Type: wire.AskEstimate}, wire.Ask{Type: wire.AskBalance, Text: "deadly"}
		gm.refused(deadly, "no hero")
		player := f.join(wire.Join{Hero: &wire.NewHero{Name: "Ann", Class: class}})
		player.refused(estimate, "Only the GM")
		player.refused(deadly, "Only the GM")
		gm.refused(wire.Ask{Type: wire.AskBalance, Text: "odd"}, "easy, fair and deadly")
		gm.refused(wire.Ask{Type: wire.AskEstimate, Foes: []engine.Command{{Verb: engine.VerbLeave}}}, "only add opponents")
		f.equal("with no foes", gm.do(estimate).Estimate, (*wire.Estimate)(nil))

		before := gm.version()
		proposed := gm.do(deadly).Estimate
		estimate.Foes = proposed.Foes
		got := gm.do(estimate).Estimate
		f.equal("the same figure", []any{got.Fights, got.Win, gm.version()}, []any{estimateFights, proposed.Win, before})
		f.equal("the grade", got.Grade, "deadly")
		f.equal("deadly, yet never certain", got.Win.Chance < 0.8 && got.Win.Text != "0%" && got.Down.Text != "100%", true)
		gm.do(wire.Ask{Type: wire.AskMove, Command: &proposed.Foes[0]})
		f.equal("foes to make it easy", len(gm.do(wire.Ask{Type: wire.AskBalance, Text: "easy"}).Estimate.Foes), 0)
	})
}
