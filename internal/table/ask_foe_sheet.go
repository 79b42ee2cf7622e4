package table

import (
	"context"
	"maps"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// foeSheet describes one of a scene's opponents, by adding it to an empty game that nobody sees.
func (q *seatQuery) foeSheet(_ context.Context, ask *wire.Ask, reply *wire.Reply) error {
	if err := q.room.mayRun(q.seat, engine.GM); err != nil {
		return err
	}
	if ask.Command == nil || ask.Command.Verb != engine.VerbAddFoe {
		return fault.Refuse("That needs a command that adds an opponent.")
	}
	env := &engine.Env{Chance: engine.NewSeeded(0)}
	rules, _ := q.table.hub.rulesWithPacks(&q.snapshot)
	game, err := rules.New(engine.ModeTable, q.game.Options(), env)
	if err != nil {
		return err
	}
	game.Shared().Homebrew = q.game.Shared().Homebrew
	setup, err := q.rules().SetUpScene(game, []engine.Command{*ask.Command})
	if err != nil {
		return err
	}
	add := setup.Foes[0]
	add.Actor = engine.GM
	add.Decision = 0
	add.Args = maps.Clone(add.Args)
	delete(add.Args, "count")
	if refusal := engine.Play(setup.Game, &add, env); refusal != nil {
		return fault.FromRefusal(refusal)
	}
	sheet, _ := setup.Game.Sheet(setup.Game.Shared().LastID, engine.Viewer{Watches: []engine.ID{engine.GM}})
	reply.Sheet = &sheet
	return nil
}
