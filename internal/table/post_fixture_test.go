package table

import (
	"slices"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// A postTable is a table of one of the real games, with a player for each hero. The heroes are numbered from 1.
type postTable struct {
	*fixture
	players []*client
}

var heroNames = []string{"Ann", "Bob", "Cy", "Dee", "Eve"}

func gameCalled(id string) schema.Game {
	return games.All[slices.IndexFunc(games.All, func(game schema.Game) bool { return game.Info().ID == id })]
}

// newPostTable makes a table in the fixture's hub, and turns the fixture to it.
func (f *fixture) newPostTable(request wire.NewTable, classes ...string) *postTable {
	request.Owner = owner
	request.Game = f.rules.Info().ID
	pass, err := f.hub.Create(&request)
	f.check(err)
	f.clients = nil
	f.sit(pass)
	pt := &postTable{fixture: f}
	for i, class := range classes {
		pt.players = append(pt.players, f.join(wire.Join{Hero: &wire.NewHero{Name: heroNames[i], Class: class}}))
	}
	return pt
}

// postFight starts a fight by post, against two sturdy opponents who come last in the order.
func postFight(t *testing.T, game string, classes ...string) *postTable {
	t.Parallel()
	f := realTable(t, gameCalled(game), engine.ModeTable, 1)
	pt := f.newPostTable(wire.NewTable{Flow: wire.FlowPost}, classes...)
	size := map[string]string{"hand": "2", "health": "5"}
	if game == "suits" {
		size = map[string]string{"toughness": "6", "hits": "20"}
	}
	for _, name := range []string{"Orc", "Troll"} {
		f.host.play(engine.Command{Actor: engine.GM, Verb: engine.VerbAddFoe, Name: name, Args: size})
	}
	f.host.play(engine.Command{Actor: engine.GM, Verb: engine.VerbFight})
	return pt
}

// state is the table as the server has it. The host must be connected.
func (f *fixture) state() *snapshot { return &f.host.conn.table.snapshot }

func (c *client) play(cmd engine.Command) wire.Reply {
	c.f.Helper()
	return c.do(wire.Ask{Type: wire.AskMove, Command: &cmd})
}

func (c *client) order(id engine.ID, order, value string) {
	c.f.Helper()
	c.do(wire.Ask{Type: wire.AskOrders, Character: id, Orders: engine.Options{order: value}})
}

// findMove is the first of the seat's possible moves that passes a test, or nil.
func (c *client) findMove(test func(engine.Move) bool) *engine.Move {
	for _, role := range c.sees().Game.Roles {
		for i, m := range role.Moves {
			if m.Possible() && test(m) {
				return &role.Moves[i]
			}
		}
	}
	return nil
}

// finishTurn makes the suggested moves for as long as a character is awaited in the present turn.
func (c *client) finishTurn(id engine.ID) {
	c.f.Helper()
	turn := c.f.state().game.Shared().Turn
	for c.f.state().isAwaited(id) && c.f.state().game.Shared().Turn == turn {
		c.play(c.findMove(isPrimary).Default())
	}
}

// layOutAttack lays out an attack with the character's first card, and gives the command.
func (c *client) layOutAttack(target engine.ID) engine.Command {
	c.f.Helper()
	attack := c.findMove(func(m engine.Move) bool { return m.Command.Verb == "attack" && isAhead(&m.Command) })
	cmd := attack.Command
	cmd.Targets = []engine.ID{target}
	cmd.Cards.Add(attack.Cards.Options[0].Card)
	c.f.equal("held", c.play(cmd).Held, true)
	return cmd
}
