package table

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// A seatQuery is a seat reading from the store. It holds no lock, so a long read holds nobody up.
type seatQuery struct {
	snapshot
	table  *table
	seat   *seat
	filter logFilter
}

// readOnlyAsks are the asks that need only a visit.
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
}

func (t *table) queryFor(key string) (*seatQuery, error) {
	st := t.room.openedBy(key)
	if st == nil {
		return nil, errShutOut()
	}
	return &seatQuery{t.snapshot, t, st, t.room.logFilterFor(st, t.room.viewer(st))}, nil
}

func (c *Conn) read(ctx context.Context, ask *wire.Ask, reply *wire.Reply) error {
	t := c.table
	var v *seatQuery
	err := t.locked(func() (err error) {
		v, err = t.queryFor(c.key)
		return err
	})
	if err != nil {
		return err
	}
	return t.logError(fault.CatchPanic(func() error { return readOnlyAsks[ask.Type](v, ctx, ask, reply) }))
}

func (v *seatQuery) before(ask *wire.Ask) int64 {
	if ask.Before <= 0 || ask.Before > v.lastEntry {
		return v.lastEntry + 1
	}
	return ask.Before
}

func (v *seatQuery) fill(ctx context.Context, reply *wire.Reply, q store.Query, wanted func(store.Entry) bool) error {
	entries, more, err := v.table.readLog(ctx, q, PageSize, wanted)
	reply.Entries, reply.More = v.filter.apply(entries), more
	return err
}

func (v *seatQuery) logPage(ctx context.Context, ask *wire.Ask, reply *wire.Reply) error {
	return v.fill(ctx, reply, store.Query{After: ask.After, Before: v.before(ask), Forward: ask.After > 0}, v.filter.mayRead)
}

func (v *seatQuery) search(ctx context.Context, ask *wire.Ask, reply *wire.Reply) error {
	q := store.Query{Before: v.before(ask), Mentions: strings.TrimSpace(ask.Text)}
	switch {
	case utf8.RuneCountInString(q.Mentions) > MaxPhrase:
		return fault.Refuse("A search can have at most %d characters.", MaxPhrase)
	case ask.Character > 0:
		q.Topic = store.Topic(ask.Character)
	case names.Key(q.Mentions) == "":
		return fault.Refuse("Type something to search for.")
	default:
		// The span depends on nothing that an entry says, so More gives no secret away.
		q.After = max(0, q.Before-1-SearchSpan)
	}
	err := v.fill(ctx, reply, q, func(entry store.Entry) bool {
		event, _ := entry.For(v.filter.viewerOf(entry))
		return v.filter.mayRead(entry) && store.Says(event, q.Mentions)
	})
	if reply.More {
		reply.Before = reply.Entries[0].Seq
	} else if q.After > 0 {
		reply.More, reply.Before = true, q.After+1
	}
	return err
}

func (v *seatQuery) chapters(ctx context.Context, ask *wire.Ask, reply *wire.Reply) error {
	q := store.Query{Before: v.before(ask), Topic: store.Chapters}
	if err := v.fill(ctx, reply, q, v.filter.mayRead); err != nil || reply.More {
		return err
	}
	// What came before the first divider is a chapter too.
	if len(reply.Entries) > 0 {
		q.Before = reply.Entries[0].Seq
	}
	first, _, err := v.table.readLog(ctx, store.Query{Before: q.Before, Forward: true}, 1, v.filter.mayRead)
	reply.Entries = append(v.filter.apply(first), reply.Entries...)
	return err
}

func (v *seatQuery) recap(ctx context.Context, ask *wire.Ask, reply *wire.Reply) error {
	var told []store.Entry
	err := v.table.hub.cfg.Store.Log(ctx, v.table.id, store.Query{Before: v.before(ask), Topic: store.Story}, func(entry store.Entry) bool {
		switch {
		case entry.Kind == engine.KindSession:
			return len(told) == 0
		case !v.filter.mayRead(entry):
		case len(told) == PageSize:
			reply.More = true
		default:
			told = append(told, entry)
		}
		return !reply.More
	})
	slices.Reverse(told)
	reply.Entries = v.filter.apply(told)
	return err
}
