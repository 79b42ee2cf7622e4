package table

import (
	"context"
	"errors"
	"iter"
	"slices"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

const (
	expireEvery      = time.Hour
	importBatchBytes = 32 << 20
)

// Quota bounds what a server keeps. Zero is no limit, except that Idle is then five minutes.
type Quota struct {
	// Tables counts all that are stored, and OwnerTables those of one owner.
	Tables, OwnerTables int
	// Bytes is for the whole database: past it nothing new is made, and play goes on. TableBytes is for one table.
	Bytes, TableBytes int64
	// A table leaves memory when nobody has used it for Idle, and is deleted when nobody has played it for Expire.
	Idle, Expire time.Duration
}

// CheckRoom refuses when the database has reached its size.
func (h *Hub) CheckRoom(ctx context.Context) error {
	return Quota{Bytes: h.cfg.Quota.Bytes}.admit(ctx, h.cfg.Store, "")
}

// Ready says why steps cannot be stored, if they cannot.
func (h *Hub) Ready(ctx context.Context) error { return h.cfg.Store.Ready(ctx) }

// admit says whether an owner may have another table.
func (q Quota) admit(ctx context.Context, db store.Store, owner string) error {
	if q.Tables == 0 && q.OwnerTables == 0 && q.Bytes == 0 {
		return nil
	}
	switch used, err := db.Usage(ctx, owner); {
	case err != nil:
		return err
	case q.OwnerTables > 0 && used.Owned >= q.OwnerTables:
		return fault.Refuse("You have the %s that this server allows each owner. Export and delete one to make room.", text.Count(q.OwnerTables, "table"))
	case q.Tables > 0 && used.Tables >= q.Tables:
		return fault.Refuse("This server has the %s that it allows. Ask whoever runs it to make room.", text.Count(q.Tables, "table"))
	case q.Bytes > 0 && used.Bytes >= q.Bytes:
		return fault.Refuse("This server has filled the %s that it may store. Ask whoever runs it to make room.", humanize.Bytes(uint64(q.Bytes)))
	}
	return nil
}

// mayGrow lets a table that is full be opened, managed and exported, but not played or written in.
func (t *table) mayGrow(ctx context.Context, record *store.Step) error {
	q := t.hub.cfg.Quota
	if record.Header != nil {
		return q.admit(ctx, t.hub.cfg.Store, record.Header.Owner)
	}
	if q.TableBytes == 0 || t.head().Bytes < q.TableBytes {
		return nil
	}
	writes := slices.ContainsFunc(record.Pages, func(p store.Page) bool { return p.Body != nil })
	if record.Game == nil && (record.Ask == "" || (record.Entries == nil && !writes)) {
		return nil
	}
	return fault.Refuse("This table has filled the %s that this server allows it. Whoever runs the server can raise --max-table-storage, or the table’s owner can export it to another.",
		humanize.Bytes(uint64(q.TableBytes)))
}

// storeImport stores a new table if the quota has room for it. It stores a batch whenever progress, in bytes, has gone far enough.
// The table exists only from its last step on.
func (h *Hub) storeImport(ctx context.Context, id, owner string, steps iter.Seq2[*store.Step, error], progress func() int64) (err error) {
	q, db := h.cfg.Quota, h.cfg.Store
	if err := q.admit(ctx, db, owner); err != nil {
		return err
	}
	next, stop := iter.Pull2(steps)
	defer stop()
	last := false
	batch := func(yield func(*store.Step, error) bool) {
		for end := progress() + importBatchBytes; progress() < end && !last; {
			step, err, _ := next()
			last = err != nil || step.Header != nil
			if !yield(step, err) {
				return
			}
		}
	}
	begun, kept := false, false
	defer func() {
		if begun && !kept {
			err = errors.Join(err, db.Delete(id))
		}
	}()
	for !last {
		if err := db.Import(batch); err != nil {
			return err
		}
		begun = true
		if err := q.admitImport(ctx, db, id); err != nil {
			return err
		}
	}
	kept = true
	return nil
}

// admitImport allows a quarter over the quota: a full table has passed it, and is stored in other steps when imported.
func (q Quota) admitImport(ctx context.Context, db store.Store, id string) error {
	heads, err := db.Heads(ctx, id)
	if size := heads[id].Bytes; q.TableBytes > 0 && size-q.TableBytes > q.TableBytes/4 {
		return fault.Refuse("That table takes at least %s, and this server allows each %s. Whoever runs it can raise --max-table-storage.",
			humanize.Bytes(uint64(size)), humanize.Bytes(uint64(q.TableBytes)))
	}
	return err
}

// deleteAbandoned deletes the tables that nobody has played for long, unless someone is looking at one.
func (h *Hub) deleteAbandoned(ctx context.Context) {
	before := h.cfg.Clock.Now().Add(-h.cfg.Quota.Expire).UnixMilli()
	abandoned, err := h.cfg.Store.Abandoned(ctx, before)
	_ = h.logError("", err)
	for _, id := range abandoned {
		t := h.acquire(id)
		_ = t.locked(func() error { // which logs it
			heads, err := h.cfg.Store.Heads(ctx, id)
			if head, exists := heads[id]; !exists || head.Played >= before || len(head.Elsewhere)+len(t.conns) > 0 {
				return err
			}
			h.cfg.Log.Info("a table has expired", "table", id)
			return t.delete("")
		})
		h.release(t)
	}
}
