package table

import (
	"context"
	"slices"
	"time"
	_ "time/tzdata" // A container or a Windows computer may have no time zones of its own.

	"github.com/deckhand-rpg/deckhand/internal/download"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/journal"
	"github.com/deckhand-rpg/deckhand/internal/secrets"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// MarkdownJournal is a table's log as a Markdown file, with only what a seat may read.
func (h *Hub) MarkdownJournal(ctx context.Context, id string, query *wire.JournalQuery) (download.File, error) {
	return h.writeJournal(ctx, id, query, journal.Markdown, "-journal.md")
}

// LonelogJournal is the same in Lonelog, the shorthand of solo players.
func (h *Hub) LonelogJournal(ctx context.Context, id string, query *wire.JournalQuery) (download.File, error) {
	return h.writeJournal(ctx, id, query, journal.Lonelog, "-lonelog.md")
}

func (h *Hub) writeJournal(
	ctx context.Context, id string, query *wire.JournalQuery, format journal.Format, ending string,
) (download.File, error) {
	zone, err := h.timeZone(query.Zone)
	if err != nil {
		return download.File{}, err
	}
	var q *seatQuery
	err = h.withTable(ctx, id, func(t *table) (err error) {
		q, err = t.queryFor(secrets.Hash(query.Secret))
		return err
	})
	if err != nil {
		return download.File{}, err
	}
	about := journal.About{
		Title: q.room.Settings.Name, Game: h.rulesOf(q.Game).Info().Title, Zone: zone,
		Cast: q.room.Cast, Hero: q.room.onlyHero(q.seat),
	}
	about.Illustrations, err = q.illustrations(ctx)
	if err != nil {
		return download.File{}, err
	}
	about.PictureFile = func(id string) []byte {
		file, _ := h.Pictures().File(ctx, id, store.SmallPicture) // The journal is of use without it.
		return file
	}
	file := download.File{Name: download.Name(about.Title, ending)}
	err = h.runExclusive(ctx, id, func() (err error) {
		file.Body = format(about, func(yield func(store.Entry) bool) { err = q.readWholeLog(ctx, yield) })
		return err
	})
	return file, err
}

// timeZone finds a zone by its name. With no name it gives the server's.
func (h *Hub) timeZone(name string) (*time.Location, error) {
	if name == "" {
		return h.cfg.Clock.Now().Location(), nil
	}
	zone, err := time.LoadLocation(name)
	if err != nil {
		return nil, fault.Refuse("There is no time zone %.40q. Name one such as Europe/Paris.", name)
	}
	return zone, nil
}

// onlyHero is the hero of a seat that runs exactly one, or else Nobody.
func (r *room) onlyHero(st *seat) engine.ID {
	own := slices.DeleteFunc(r.heroes(), func(m engine.Member) bool { return r.runner(m.ID) != st })
	if len(own) != 1 {
		return engine.Nobody
	}
	return own[0].ID
}

// readWholeLog yields each entry that has not been undone, as far as the seat may read it.
func (q *seatQuery) readWholeLog(ctx context.Context, yield func(store.Entry) bool) error {
	span := store.Query{Forward: true, Before: q.lastEntry + 1}
	return q.table.hub.cfg.Store.Log(ctx, q.table.id, span, func(entry store.Entry) bool {
		if entry.Undone || !q.filter.mayRead(entry) {
			return true
		}
		entry.Event, _ = entry.For(q.filter.viewerOf(entry))
		return yield(entry)
	})
}
