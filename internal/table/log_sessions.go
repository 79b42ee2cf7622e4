package table

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// startSessionAfterBreak puts a dated heading before the step's entries when play follows a long break.
// It is only in the log, and no rule of the game depends on it.
func (s *step) startSessionAfterBreak() {
	if !s.followsBreak() {
		return
	}
	date := s.table.hub.cfg.Clock.Now().Format(wire.SessionDate)
	s.log(engine.Event{Kind: engine.KindSession, Head: engine.Say("%v", date)}).Lasting = true
	last := len(s.entries) - 1
	s.entries = slices.Concat(s.entries[last:], s.entries[:last])
	for i := range s.entries {
		s.entries[i].Seq = s.table.lastEntry + 1 + int64(i)
	}
}

// followsBreak reports whether the step is the first move or post for hours, and starts no session itself.
func (s *step) followsBreak() bool {
	before := &s.table.snapshot
	isNewTable := len(before.history) == 0
	isPlay := s.gameChanged || s.room.LastPostAt != before.room.LastPostAt
	if isNewTable || !isPlay {
		return false
	}
	lastPlay := max(before.currentInfo().At, before.room.LastPostAt)
	if s.now-lastPlay < sessionBreak.Milliseconds() {
		return false
	}
	return !slices.ContainsFunc(s.entries, func(e store.Entry) bool { return e.Kind == engine.KindSession })
}
