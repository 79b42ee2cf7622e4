package table

import (
	"context"

	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// A seatQuery answers an ask that changes nothing at the table. It works on a snapshot and holds no lock, so a slow one
// holds nobody up.
type seatQuery struct {
	snapshot
	table  *table
	seat   *seat
	filter logFilter
}

// readOnlyAsks are the asks that a seatQuery answers.
var readOnlyAsks = map[string]func(*seatQuery, context.Context, *wire.Ask, *wire.Reply) error{
	wire.AskHistory:  (*seatQuery).logPage,
	wire.AskSearch:   (*seatQuery).search,
	wire.AskChapters: (*seatQuery).chapters,
	wire.AskRecap:    (*seatQuery).recap,
	wire.AskPoints:   (*seatQuery).undoPoints,
	wire.AskPages:    (*seatQuery).listPages,
	wire.AskHint:     (*seatQuery).hint,
	wire.AskEstimate: (*seatQuery).estimate,
	wire.AskBalance:  (*seatQuery).balance,
	wire.AskCatalog:  (*seatQuery).catalog,
	wire.AskKeepPack: (*seatQuery).copyPackToLibrary,
	wire.AskFoeSheet: (*seatQuery).foeSheet,

	wire.AskKeepBinder: (*seatQuery).keepBinder,
}

// queryFor starts a query for the seat that a secret's hash opens. The table must be locked.
func (t *table) queryFor(key string) (*seatQuery, error) {
	st := t.room.openedBy(key)
	if st == nil {
		return nil, errShutOut()
	}
	return &seatQuery{t.snapshot, t, st, t.room.logFilterFor(st, t.room.viewer(st))}, nil
}

func (c *Conn) query(ctx context.Context, ask *wire.Ask, reply *wire.Reply) error {
	t := c.table
	var q *seatQuery
	err := t.locked(func() (err error) {
		q, err = t.queryFor(c.key)
		return err
	})
	if err != nil {
		return err
	}
	return t.logError(fault.CatchPanic(func() error { return readOnlyAsks[ask.Type](q, ctx, ask, reply) }))
}

// rules is the table's game, without the table's packs.
func (q *seatQuery) rules() *editor.Game { return q.table.hub.rulesOf(q.Game) }
