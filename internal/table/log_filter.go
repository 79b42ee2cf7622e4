package table

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// A logFilter decides what one seat may read of the log. The game's secrets go with characters, and whispers and
// notices stay with seats. The zero value reads only what is public.
type logFilter struct {
	seat   string
	viewer engine.Viewer
	// secretsFrom is the first entry whose secrets the seat may read. Earlier ones were for a previous player.
	secretsFrom int64
}

func (r *room) logFilterFor(st *seat, viewer engine.Viewer) logFilter {
	return logFilter{seat: st.ID, viewer: viewer, secretsFrom: st.SecretsFrom}
}

func (f logFilter) viewerOf(entry store.Entry) engine.Viewer {
	if entry.Seq < f.secretsFrom {
		return engine.Viewer{}
	}
	return f.viewer
}

func (f logFilter) mayRead(entry store.Entry) bool {
	if entry.Seats != nil && !slices.Contains(entry.Seats, f.seat) {
		return false
	}
	return entry.Only == nil || slices.ContainsFunc(entry.Only, f.viewerOf(entry).CanSee)
}

// apply gives those of some entries that the seat may read, without their secret parts.
func (f logFilter) apply(entries []store.Entry) []wire.Entry {
	seen := make([]wire.Entry, 0, len(entries))
	for _, entry := range entries {
		if f.mayRead(entry) {
			seen = append(seen, shownTo(f.viewerOf(entry), entry))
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
