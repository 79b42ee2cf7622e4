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

// logPage gives the entries before or after a place in the log.
func (q *seatQuery) logPage(ctx context.Context, ask *wire.Ask, reply *wire.Reply) error {
	span := store.Query{After: ask.After, Before: q.endOfSpan(ask), Forward: ask.After > 0}
	return q.replyWithEntries(ctx, reply, span, q.filter.mayRead)
}

// endOfSpan is the entry before which an ask looks. It is never past the end of the snapshot's log.
func (q *seatQuery) endOfSpan(ask *wire.Ask) int64 {
	if ask.Before <= 0 || ask.Before > q.lastEntry {
		return q.lastEntry + 1
	}
	return ask.Before
}

func (q *seatQuery) replyWithEntries(
	ctx context.Context, reply *wire.Reply, span store.Query, wanted func(store.Entry) bool,
) error {
	entries, more, err := q.table.readLog(ctx, span, PageSize, wanted)
	reply.Entries = q.filter.apply(entries)
	reply.More = more
	return err
}

// readLog gives the first wanted entries that a query finds, oldest first, and says whether it left any out.
func (t *table) readLog(
	ctx context.Context, span store.Query, limit int, wanted func(store.Entry) bool,
) (found []store.Entry, more bool, err error) {
	err = t.hub.cfg.Store.Log(ctx, t.id, span, func(entry store.Entry) bool {
		if !wanted(entry) {
			return true
		}
		if len(found) == limit {
			more = true
			return false
		}
		found = append(found, entry)
		return true
	})
	if !span.Forward {
		slices.Reverse(found)
	}
	return found, more, err
}

// search finds a phrase, or what is notable about a character, in what the seat may read.
func (q *seatQuery) search(ctx context.Context, ask *wire.Ask, reply *wire.Reply) error {
	span := store.Query{Before: q.endOfSpan(ask), Mentions: strings.TrimSpace(ask.Text)}
	switch {
	case utf8.RuneCountInString(span.Mentions) > MaxPhrase:
		return fault.Refuse("A search can have at most %d characters.", MaxPhrase)
	case ask.Character > 0:
		span.Topic = store.Topic(ask.Character)
	case names.Key(span.Mentions) == "":
		return fault.Refuse("Type something to search for.")
	default:
		// The span depends on nothing that an entry says, so More gives no secret away.
		span.After = max(0, span.Before-1-SearchSpan)
	}
	err := q.replyWithEntries(ctx, reply, span, func(entry store.Entry) bool {
		event, _ := entry.For(q.filter.viewerOf(entry))
		return q.filter.mayRead(entry) && store.ContainsPhrase(event, span.Mentions)
	})
	if reply.More {
		reply.Before = reply.Entries[0].Seq
	} else if span.After > 0 {
		reply.More = true
		reply.Before = span.After + 1
	}
	return err
}

// chapters gives the entries that start sessions and scenes.
func (q *seatQuery) chapters(ctx context.Context, ask *wire.Ask, reply *wire.Reply) error {
	end := q.endOfSpan(ask)
	err := q.replyWithEntries(ctx, reply, store.Query{Before: end, Topic: store.Chapters}, q.filter.mayRead)
	if err != nil || reply.More {
		return err
	}
	// What came before the first heading is a chapter too.
	if len(reply.Entries) > 0 {
		end = reply.Entries[0].Seq
	}
	first, _, err := q.table.readLog(ctx, store.Query{Before: end, Forward: true}, 1, q.filter.mayRead)
	reply.Entries = append(q.filter.apply(first), reply.Entries...)
	return err
}

// tellsOwnStory is whether an entry belongs in the recap of free solo play, where the story is what the player wrote
// and what the oracle answered.
func tellsOwnStory(entry store.Entry) bool {
	wasWritten := entry.Kind == wire.KindPost && entry.Lasting
	isTold := wasWritten || entry.Kind == engine.KindOracle || entry.Chapter || entry.Notable
	return isTold && !entry.Undone
}

// recap gives the story of the latest session that has any.
func (q *seatQuery) recap(ctx context.Context, ask *wire.Ask, reply *wire.Reply) error {
	var story []store.Entry
	span := store.Query{Before: q.endOfSpan(ask), Topic: store.Story}
	isOwnStory := q.room.Solo && !q.room.Guided
	if isOwnStory {
		span = store.Query{Before: span.Before}
	}
	err := q.table.hub.cfg.Store.Log(ctx, q.table.id, span, func(entry store.Entry) (goOn bool) {
		switch {
		case entry.Kind == engine.KindSession:
			return len(story) == 0
		case !q.filter.mayRead(entry):
			return true
		case isOwnStory && !tellsOwnStory(entry):
			return true
		case len(story) == PageSize:
			reply.More = true
			return false
		}
		story = append(story, entry)
		return true
	})
	slices.Reverse(story)
	reply.Entries = q.filter.apply(story)
	return err
}
