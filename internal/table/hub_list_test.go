package table

import (
	"testing"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func (c *client) listed() wire.ListedTable {
	query := &wire.TableListQuery{Passes: []wire.Pass{{Table: c.f.id, Secret: c.secret}}}
	list, err := c.f.hub.ListTables(c.f.Context(), query)
	c.f.check(err)
	return list.Tables[0]
}

func TestTheListSaysWhoseMoveItIs(t *testing.T) {
	f, gm, annPlayer, bobPlayer := seated(t)
	roomBefore := gm.conn.table.storedRoomHash
	gm.do(question(ann))
	f.equal("the room is as it was", gm.conn.table.storedRoomHash, roomBefore)
	f.equal("hers", annPlayer.listed().YourMove, true)
	f.equal("his", bobPlayer.listed().YourMove, false)
	f.equal("the owner's", f.ownedTables()[0].YourMove, false)

	gm.setDeadline(anHour)
	f.everyoneLeaves()
	f.restart(0)
	f.equal("her deadline", annPlayer.listed().Due, f.clock.now.Add(time.Hour).UnixMilli())
	f.equal("his deadline", bobPlayer.listed().Due, int64(0))
	f.equal("tables in memory", f.hub.TablesInMemory(), 0)
}

func TestTablesThatWaitForYouAreListedFirst(t *testing.T) {
	f, gm, _, _ := seated(t)
	gm.do(question(engine.GM))
	f.clock.advance(time.Minute)
	_, err := f.hub.Create(&wire.NewTable{Owner: owner, Game: "toy"})
	f.check(err)
	first := f.ownedTables()[0]
	f.equal("the first", []any{first.ID, first.YourMove}, []any{f.id, true})
}

func TestATableFromBeforeYourMoveIsRightOnceOpened(t *testing.T) {
	f, gm, annPlayer, _ := seated(t)
	gm.do(question(ann))
	f.check(f.store.SetWaiting(f.id, f.storedSteps(), store.Waiting{}))
	f.equal("before", annPlayer.listed().YourMove, false)
	f.restart(0)
	f.equal("after", annPlayer.listed().YourMove, true)
}
