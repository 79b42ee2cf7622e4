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

// Quota limits what a server keeps. Zero is no limit, except that Idle is then five minutes.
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
	return Quota{Bytes: h.cfg.Quota.Bytes}.checkNewTable(ctx, h.cfg.Store, "")
}

// checkNewTable refuses if an owner may not have another table.
func (q Quota) checkNewTable(ctx context.Context, db store.Store, ownerHash string) error {
	if q.Tables == 0 && q.OwnerTables == 0 && q.Bytes == 0 {
		return nil
	}
	used, err := db.Usage(ctx, ownerHash)
	switch {
	case err != nil:
		return err
	case q.OwnerTables > 0 && used.Owned >= q.OwnerTables:
		return fault.Refuse("You have the %s that this server allows each owner. Export and delete one to make room.",
			text.Count(q.OwnerTables, "table"))
	case q.Tables > 0 && used.Tables >= q.Tables:
		return fault.Refuse("This server has the %s that it allows. Ask whoever runs it to make room.",
			text.Count(q.Tables, "table"))
	case q.Bytes > 0 && used.Bytes >= q.Bytes:
		return fault.Refuse("This server has filled the %s that it may store. Ask whoever runs it to make room.",
			humanize.Bytes(uint64(q.Bytes)))
	}
	return nil
}

// checkQuota lets a table that is full be opened, managed and exported, but not played or written in.
func (t *table) checkQuota(ctx context.Context, record *store.Step) error {
	q := t.hub.cfg.Quota
	if record.Header != nil {
		return q.checkNewTable(ctx, t.hub.cfg.Store, record.Header.Owner)
	}
	isFull := q.TableBytes > 0 && t.head().Bytes >= q.TableBytes
	if !isFull || !playsOrWrites(record) {
		return nil
	}
	return fault.Refuse(
		"This table has filled the %s that this server allows it. Whoever runs the server can raise --max-table-storage, or the table’s owner can export it to another.",
		humanize.Bytes(uint64(q.TableBytes)))
}

// playsOrWrites reports whether a step changes the game, or adds to the log or the pages because a seat asked.
func playsOrWrites(record *store.Step) bool {
	savesPage := slices.ContainsFunc(record.Pages, func(p store.Page) bool { return p.Body != nil })
	writes := record.Entries != nil || savesPage
	return record.Game != nil || (record.Ask != "" && writes)
}

// storeImport stores a new table's steps in batches, and checks the quota after each. progress says how many bytes
// the steps have taken so far. The table exists only from its last step on, and a failure leaves nothing behind.
func (h *Hub) storeImport(
	ctx context.Context, id, ownerHash string, steps iter.Seq2[*store.Step, error], progress func() int64,
) (err error) {
	db := h.cfg.Store
	if err := h.cfg.Quota.checkNewTable(ctx, db, ownerHash); err != nil {
		return err
	}
	next, stop := iter.Pull2(steps)
	defer stop()
	done := false
	batch := func(yield func(*store.Step, error) bool) {
		end := progress() + importBatchBytes
		for progress() < end && !done {
			step, err, _ := next()
			done = err != nil || step.Header != nil
			if !yield(step, err) {
				return
			}
		}
	}
	// The clean-up is deferred so that it also runs after a panic.
	partlyStored := false
	defer func() {
		if partlyStored {
			err = errors.Join(err, db.Delete(id))
		}
	}()
	for !done {
		if err := db.Import(batch); err != nil {
			return err
		}
		partlyStored = true
		if err := h.cfg.Quota.checkImportSize(ctx, db, id); err != nil {
			return err
		}
	}
	partlyStored = false
	return nil
}

func (q Quota) checkImportSize(ctx context.Context, db store.Store, id string) error {
	heads, err := db.Heads(ctx, id)
	if err != nil {
		return err
	}
	return q.checkImportedBytes(heads[id].Bytes)
}

// checkImportedBytes allows a quarter over the quota.
// A full table is over it already, and an import stores it in different steps.
func (q Quota) checkImportedBytes(size int64) error {
	if q.TableBytes > 0 && size-q.TableBytes > q.TableBytes/4 {
		return fault.Refuse(
			"That table takes at least %s, and this server allows each %s. Whoever runs it can raise --max-table-storage.",
			humanize.Bytes(uint64(size)), humanize.Bytes(uint64(q.TableBytes)))
	}
	return nil
}

// deleteAbandoned deletes the tables that nobody has played for long, unless someone is looking at one.
func (h *Hub) deleteAbandoned(ctx context.Context) {
	cutoff := h.cfg.Clock.Now().Add(-h.cfg.Quota.Expire).UnixMilli()
	abandoned, err := h.cfg.Store.Abandoned(ctx, cutoff)
	_ = h.logError("", err)
	for _, id := range abandoned {
		t := h.acquire(id)
		_ = t.locked(func() error { return t.deleteIfAbandoned(ctx, cutoff) }) // locked logs any error.
		h.release(t)
	}
}

func (t *table) deleteIfAbandoned(ctx context.Context, cutoff int64) error {
	heads, err := t.hub.cfg.Store.Heads(ctx, t.id)
	head, exists := heads[t.id]
	isOpen := len(head.Elsewhere) > 0 || len(t.conns) > 0
	if !exists || isOpen || head.Played >= cutoff {
		return err
	}
	t.hub.cfg.Log.Info("a table has expired", "table", t.id)
	return t.delete("")
}
