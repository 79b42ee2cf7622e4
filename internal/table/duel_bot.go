package table

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// isDuelAgainstBot reports whether one of the duellists belongs to no person.
func (r *room) isDuelAgainstBot() bool {
	return r.isDuel() && slices.ContainsFunc(r.Cast, func(m engine.Member) bool { return r.isCompanion(m.ID) })
}

// suggestOnlyAgainstBot turns suggestions on when a bot enters a duel, and off when it leaves. In between, the host's
// own choice stands.
func (s *step) suggestOnlyAgainstBot() {
	r := s.room
	againstBot := r.isDuelAgainstBot()
	if againstBot != s.table.room.isDuelAgainstBot() {
		r.Settings.HideSuggestions = !againstBot
	}
}
