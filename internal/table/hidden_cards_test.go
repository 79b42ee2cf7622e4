package table

import (
	"crypto/rand"
	"fmt"
	"os"
	"reflect"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/engine/enginetest"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// countedChance counts the cards that it picks.
type countedChance struct {
	engine.Chance
	picks int
}

func (c *countedChance) Pick(from card.Pile) int {
	c.picks++
	return c.Chance.Pick(from)
}

// probe is an ask by which a seat might fish for a card.
// Its commands name cards that others hold, or that could be drawn next.
func probe(game engine.State, viewer engine.Viewer, rng *engine.Seeded) wire.Ask {
	game = game.Clone()
	actor := oneOf(viewer.Runs, rng)
	var commands []engine.Command
	for range 1 + rng.IntN(3) {
		everyone := enginetest.Everyone(game)
		sheet, _ := game.Sheet(oneOf(everyone.Runs, rng), everyone)
		choices := [][]engine.Move{enginetest.Moves(game.View(viewer)), enginetest.Moves(game.View(everyone)), sheet.Moves}
		cmd, _ := enginetest.Pick(oneOf(choices, rng), rng)
		if !viewer.CanRun(cmd.Actor) && rng.IntN(4) > 0 {
			cmd.Actor = actor
		}
		commands = append(commands, cmd)
		_ = engine.Play(game, &cmd, &engine.Env{Chance: rng}) // a refused command is a probe too
	}
	first := &commands[0]
	return oneOf([]wire.Ask{
		{Type: wire.AskMove, Command: first},
		{Type: wire.AskMove, Command: first, More: append(commands[1:], engine.Command{Actor: actor, Verb: "nonsense"})},
		{Type: wire.AskMove, Command: first, More: commands[1:]},
		{Type: wire.AskPreview, Command: first},
		{Type: wire.AskPropose, Character: actor, Command: first},
		{Type: wire.AskSheet, Character: first.Target()},
	}, rng)
}

// An ask that leaves no step behind must draw no card, and get the same reply
// however the cards that its seat cannot see lie.
func TestAnAskThatIsNotStoredTellsOfNoHiddenCard(t *testing.T) {
	t.Parallel()
	seeds, length := 1, 150
	if os.Getenv("DECKHAND_SOAK") != "" {
		seeds, length = 10, 1000
	}
	for _, game := range games.All {
		for _, mode := range game.Info().Modes {
			for seed := range uint64(seeds) {
				t.Run(fmt.Sprint(game.Info().ID, "/", mode.ID, "/", seed), func(t *testing.T) {
					t.Parallel()
					f := realTable(t, game, mode.ID, seed)
					rng := engine.NewSeeded(^seed)
					chance := &countedChance{Chance: f.chance}
					f.chance = chance
					f.restart(0)
					f.join(f.newcomer("Ann", 0))
					f.join(f.newcomer("Bob", 1))
					compared := 0
					for n := range length {
						f.actAtRandom(rng, n)
						if f.compareProbes(chance, rng) {
							compared++
						}
					}
					f.equal("enough asks were compared", compared > length/10, true)
				})
			}
		}
	}
}

func (f *fixture) compareProbes(chance *countedChance, rng *engine.Seeded) (compared bool) {
	c := oneOf(f.clients, rng)
	table := c.conn.table
	st := table.room.openedBy(c.conn.key)
	if st == nil || len(table.room.viewer(st).Runs) == 0 {
		return false
	}
	viewer := table.room.viewer(st)
	ask := probe(table.game, viewer, rng)
	ask.ID = rand.Text()
	steps, picks := table.stepNumber, chance.picks
	reply := c.ask(ask)
	if table.stepNumber != steps {
		return false
	}
	table.game = table.game.Clone()
	engine.Redeal(table.game, viewer.CanSee, rng)
	again := c.ask(ask)
	if table.stepNumber != steps || chance.picks != picks || !reflect.DeepEqual(reply, again) {
		f.Fatalf("%s %+v %+v made %d steps and %d draws, and was answered\n%+v %v\nand then\n%+v %v",
			ask.Type, ask.Command, ask.More, table.stepNumber-steps, chance.picks-picks,
			reply, reply.Refusal, again, again.Refusal)
	}
	return true
}
