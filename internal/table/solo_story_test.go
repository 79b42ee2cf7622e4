package table

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func (c *client) playToTheEnd() {
	for c.waitForBots(); c.takeHint(); {
		c.waitForBots()
	}
}

func (f *fixture) listed() wire.ListedTable {
	list, err := f.hub.ListTables(f.Context(), &wire.TableListQuery{Owner: owner})
	f.check(err)
	return list.Tables[0]
}

func TestATableIsNamedAfterItsStoryUnlessRenamed(t *testing.T) {
	for renamed, want := range map[string]string{"": "The River in Pawn", "Fridays": "Fridays"} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			f := realTable(t, games.Suits, "solo-ferry-bell", 1)
			f.equal("the first name", f.listed().Name, f.host.conn.table.story().Adventure.Value.Name)
			f.check(f.hub.Manage(f.Context(), f.id, &wire.ManageRequest{Owner: owner, Name: renamed}))
			f.host.playToTheEnd()
			next := engine.Command{Actor: ann, Verb: adventure.VerbVote, Name: "solo-river-in-pawn"}
			f.host.do(wire.Ask{Type: wire.AskMove, Command: &next})
			f.equal("the next name", f.listed().Name, want)
		})
	}
}

func TestTheBestScoreIsListed(t *testing.T) {
	t.Parallel()
	f := realTable(t, games.Suits, "solo-undercroft", 1)
	f.host.do(newHero("Ann", "warrior"))
	f.host.playToTheEnd()
	best := f.host.conn.table.story().Best
	f.equal("there is a score", best > 0, true)
	f.equal("the listed score", f.listed().BestScore, best)
}
