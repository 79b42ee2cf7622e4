package table

import (
	"context"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// A logFilter is a seat as the log knows it. The game's secrets follow characters; whispers and notices stay with seats.
type logFilter struct {
	seat   string
	viewer engine.Viewer
	// secretsFrom is the first entry whose secrets the seat may read. Earlier ones were for whoever had the seat before.
	secretsFrom int64
}

func (r *room) logFilterFor(st *seat, viewer engine.Viewer) logFilter {
	return logFilter{seat: st.ID, viewer: viewer, secretsFrom: st.SecretsFrom}
}

func (r logFilter) viewerOf(entry store.Entry) engine.Viewer {
	if entry.Seq < r.secretsFrom {
		return engine.Viewer{}
	}
	return r.viewer
}

func (r logFilter) mayRead(entry store.Entry) bool {
	return (entry.Seats == nil || slices.Contains(entry.Seats, r.seat)) &&
		(entry.Only == nil || slices.ContainsFunc(entry.Only, r.viewerOf(entry).CanSee))
}

func (r logFilter) apply(entries []store.Entry) []wire.Entry {
	var seen []wire.Entry
	for _, entry := range entries {
		if r.mayRead(entry) {
			seen = append(seen, shownTo(r.viewerOf(entry), entry))
		}
	}
	return seen
}

// shownTo is an entry that a viewer may read, without the parts that they may not.
func shownTo(viewer engine.Viewer, entry store.Entry) wire.Entry {
	event, _ := entry.For(viewer)
	shown := wire.Entry{Event: event, Seq: entry.Seq, At: entry.At, Undone: entry.Undone, Lasting: entry.Lasting}
	if from, to := entry.Undoes[0], entry.Undoes[1]; from != 0 {
		shown.Undoes = &wire.Range{From: from, To: to}
	}
	return shown
}

// readLog gives the first wanted entries that a query finds, oldest first, and says whether it left any out.
func (t *table) readLog(ctx context.Context, q store.Query, limit int, wanted func(store.Entry) bool) (found []store.Entry, more bool, err error) {
	err = t.hub.cfg.Store.Log(ctx, t.id, q, func(entry store.Entry) bool {
		if !wanted(entry) {
			return true
		}
		if more = len(found) == limit; !more {
			found = append(found, entry)
		}
		return !more
	})
	if !q.Forward {
		slices.Reverse(found)
	}
	return found, more, err
}

// startSessionAfterBreak starts a play session in the log when play follows a long break. No rule hears of it.
func (s *step) startSessionAfterBreak() {
	before := &s.table.snapshot
	if len(before.history) == 0 || (!s.gameChanged && s.room.LastPostAt == before.room.LastPostAt) ||
		s.now-max(before.currentInfo().At, before.room.LastPostAt) < sessionBreak.Milliseconds() ||
		slices.ContainsFunc(s.entries, func(e store.Entry) bool { return e.Kind == engine.KindSession }) {
		return
	}
	date := s.table.hub.cfg.Clock.Now().Format(wire.SessionDate)
	s.log(engine.Event{Kind: engine.KindSession, Head: engine.Say("%v", date)}).Lasting = true
	last := len(s.entries) - 1
	s.entries = slices.Concat(s.entries[last:], s.entries[:last])
	for i := range s.entries {
		s.entries[i].Seq = before.lastEntry + 1 + int64(i)
	}
}
