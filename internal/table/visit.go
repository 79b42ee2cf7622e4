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

// A visit is a seat reading from the store. It holds no lock, so a long read holds nobody up.
type visit struct {
	position
	table  *table
	seat   *seat
	reader reader
}

// readings are the asks that need only a visit.
var readings = map[string]func(*visit, context.Context, *wire.Ask, *wire.Reply) error{
	wire.AskHistory:  (*visit).history,
	wire.AskSearch:   (*visit).search,
	wire.AskChapters: (*visit).chapters,
	wire.AskRecap:    (*visit).recap,
	wire.AskPoints:   (*visit).points,
	wire.AskPages:    (*visit).listPages,
	wire.AskHint:     (*visit).hint,
	wire.AskEstimate: (*visit).estimate,
	wire.AskBalance:  (*visit).balance,
	wire.AskCatalog:  (*visit).catalog,
	wire.AskKeepPack: (*visit).keepPack,
}

func (t *table) visitBy(key string) (*visit, error) {
	st := t.room.openedBy(key)
	if st == nil {
		return nil, errShutOut()
	}
	return &visit{t.position, t, st, t.room.readerOf(st, t.room.viewer(st))}, nil
}

func (c *Conn) read(ctx context.Context, ask *wire.Ask, reply *wire.Reply) error {
	t := c.table
	var v *visit
	err := t.locked(func() (err error) {
		v, err = t.visitBy(c.key)
		return err
	})
	if err != nil {
		return err
	}
	return t.report(fault.CatchPanic(func() error { return readings[ask.Type](v, ctx, ask, reply) }))
}

func (v *visit) before(ask *wire.Ask) int64 {
	if ask.Before <= 0 || ask.Before > v.lastEntry {
		return v.lastEntry + 1
	}
	return ask.Before
}

func (v *visit) fill(ctx context.Context, reply *wire.Reply, q store.Query, wanted func(store.Entry) bool) error {
	entries, more, err := v.table.readLog(ctx, q, PageSize, wanted)
	reply.Entries, reply.More = v.reader.read(entries), more
	return err
}

func (v *visit) history(ctx context.Context, ask *wire.Ask, reply *wire.Reply) error {
	return v.fill(ctx, reply, store.Query{After: ask.After, Before: v.before(ask), Forward: ask.After > 0}, v.reader.mayRead)
}

func (v *visit) search(ctx context.Context, ask *wire.Ask, reply *wire.Reply) error {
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
		event, _ := entry.For(v.reader.viewerOf(entry))
		return v.reader.mayRead(entry) && store.Says(event, q.Mentions)
	})
	if reply.More {
		reply.Before = reply.Entries[0].Seq
	} else if q.After > 0 {
		reply.More, reply.Before = true, q.After+1
	}
	return err
}

func (v *visit) chapters(ctx context.Context, ask *wire.Ask, reply *wire.Reply) error {
	q := store.Query{Before: v.before(ask), Topic: store.Chapters}
	if err := v.fill(ctx, reply, q, v.reader.mayRead); err != nil || reply.More {
		return err
	}
	// What came before the first divider is a chapter too.
	if len(reply.Entries) > 0 {
		q.Before = reply.Entries[0].Seq
	}
	first, _, err := v.table.readLog(ctx, store.Query{Before: q.Before, Forward: true}, 1, v.reader.mayRead)
	reply.Entries = append(v.reader.read(first), reply.Entries...)
	return err
}

func (v *visit) recap(ctx context.Context, ask *wire.Ask, reply *wire.Reply) error {
	var told []store.Entry
	err := v.table.hub.cfg.Store.Log(ctx, v.table.id, store.Query{Before: v.before(ask), Topic: store.Story}, func(entry store.Entry) bool {
		switch {
		case entry.Kind == engine.KindSession:
			return len(told) == 0
		case !v.reader.mayRead(entry):
		case len(told) == PageSize:
			reply.More = true
		default:
			told = append(told, entry)
		}
		return !reply.More
	})
	slices.Reverse(told)
	reply.Entries = v.reader.read(told)
	return err
}
