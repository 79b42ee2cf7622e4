package enginetest

import (
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

var (
	oddNumbers = []int{0, 1, -1, 2, 13, 100, 1000, math.MaxInt, math.MinInt}
	oddWords   = []string{
		"", " ", "0", "-1", "1", "2.5", "true", "gm", "Ah", ",", "a,a", "\x00\xff", "99999999999", strings.Repeat("é", 61),
	}
)

// checkMalformed sends what a faulty client might. Whatever is accepted must be playable.
func (g *game) checkMalformed(moves []engine.Move) {
	played := 0
	for range 30 {
		cmd := g.malformedCommand(moves)
		g.trying = &cmd
		r := engine.PreviewOf(g.state, &cmd, engine.Viewer{Runs: []engine.ID{cmd.Actor}, Odds: true}).Refusal
		switch {
		case r != nil && r.Reason == "":
			failf("a refusal gives no reason")
		case r == nil && played < 2:
			played++
			g.checkOnClone(&cmd)
		}
	}
	g.trying = nil
	g.state.Sheet(g.anyID(), engine.Viewer{Runs: []engine.ID{g.anyID()}})
	g.state.View(engine.Viewer{Runs: []engine.ID{g.anyID()}})
	stranger := g.anyID()
	g.state.Standing(stranger, RandomOptions(g.state.Orders(stranger), g.rng))
	g.state.Fallback(stranger)
	g.state.Forced(stranger)
}

// malformedCommand is a listed move with a few things changed.
func (g *game) malformedCommand(moves []engine.Move) engine.Command {
	var cmd engine.Command
	if len(moves) > 0 {
		cmd = Fill(&moves[g.rng.IntN(len(moves))], g.rng)
	}
	for range between(1, 3, g.rng) {
		g.mutate(&cmd, moves)
	}
	return cmd
}

func (g *game) mutate(cmd *engine.Command, moves []engine.Move) {
	switch g.rng.IntN(12) {
	case 0, 1:
		cmd.Actor = g.anyID()
	case 2:
		verbs := append([]string{"", "dance", engine.VerbJoin, engine.VerbLeave, engine.VerbOptions}, g.Verbs...)
		for _, m := range moves {
			verbs = append(verbs, m.Command.Verb)
		}
		cmd.Verb = pickOne(append(verbs, g.verbs...), g.rng)
	case 3:
		cmd.Targets = append(pickSome(cmd.Targets, 0, len(cmd.Targets), g.rng), g.anyID())
	case 4:
		cmd.Targets = nil
	case 5:
		cmd.Cards = pickSome(cmd.Cards, 0, len(cmd.Cards), g.rng)
		cmd.Cards.Add(card.Card(between(1, card.PackSize, g.rng)))
	case 6:
		cmd.Cards = slices.Repeat(cmd.Cards, g.rng.IntN(3))
	case 7:
		cmd.Number = pickOne(oddNumbers, g.rng)
	case 8:
		cmd.Name = pickOne(oddWords, g.rng)
		cmd.Text = pickOne(oddWords, g.rng)
	case 9:
		keys := append(slices.Sorted(maps.Keys(cmd.Args)), "class", "count")
		_ = cmd.Set(pickOne(keys, g.rng), pickOne(oddWords, g.rng)) // no key is "number"
	case 10:
		cmd.Args = nil
	default:
		cmd.Decision = 0
	}
}

// anyID may be the GM, nobody, a character, one who has left, or one who has yet to come.
func (g *game) anyID() engine.ID {
	return engine.ID(between(int(engine.Everyone), int(g.state.Shared().LastID)+1, g.rng))
}
