package table

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/text"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// currentInfo is the mark of the game as it stands.
func (p *snapshot) currentInfo() store.StateInfo {
	if len(p.history) == 0 {
		return store.StateInfo{}
	}
	return p.history[len(p.history)-1]
}

// justRestored keeps standing orders and autoplay from giving an undone answer again, until somebody acts.
func (s *step) justRestored() bool {
	return s.restored != nil || (s.currentInfo().Restored && !s.gameChanged && !s.resumed)
}

// stateInfo describes the state that the step leaves.
func (s *step) stateInfo() store.StateInfo {
	if s.restored != nil {
		m := *s.restored
		m.Version, m.At, m.Scene, m.Restored = s.version, s.now, s.room.Scene, true
		return m
	}
	m := store.StateInfo{
		Version: s.version, Depth: s.currentInfo().Depth + 1, At: s.now, Scene: s.room.Scene, Text: s.undoLabel(),
		FirstEntry: s.table.lastEntry + 1, LastEntry: s.lastEntry, Movers: s.movers, Quiet: s.revealsNothing(),
	}
	// A dated divider stays when the step that brought it is undone.
	if len(s.entries) > 0 && s.entries[0].Lasting && s.entries[0].Kind == engine.KindSession {
		m.FirstEntry++
	}
	for _, entry := range s.entries {
		if entry.Kind == engine.KindEncounter || (entry.Kind == wire.KindScene && entry.Chapter) {
			if event, public := entry.For(engine.Viewer{}); public {
				m.PinnedLabel = event.Head
				break
			}
		}
	}
	return m
}

// extendHistory adds a state, and drops those that are out of reach or that the store no longer keeps.
func (s *step) extendHistory(m store.StateInfo) {
	const spare = 8
	expired := func(old store.StateInfo) bool {
		return old.PinnedLabel == nil && old.Version <= m.Version-store.KeptStates
	}
	recent := s.history[max(0, len(s.history)+1-s.room.historyLength()):]
	// No position looks past the end of its trail, so the next can use the room there, unless it has gone back.
	if s.restored != nil || len(recent) == cap(recent) || slices.ContainsFunc(recent, expired) {
		recent = slices.DeleteFunc(append(make([]store.StateInfo, 0, len(recent)+spare), recent...), expired)
	}
	recent = append(recent, m)
	s.history = recent
}

// undoLabel is what the step is called by someone who may see no hidden card.
func (s *step) undoLabel() engine.Text {
	var aside engine.Text
	for _, entry := range s.entries {
		switch {
		case !(logFilter{}).mayRead(entry) || entry.Lasting:
		case entry.Actor != engine.Nobody || entry.Kind != "":
			if answer := s.answerLabel(entry.Actor); answer != nil {
				return answer
			}
			return entry.Head.For(engine.Viewer{})
		case aside == nil:
			aside = entry.Head.For(engine.Viewer{})
		}
	}
	if aside != nil {
		return aside
	}
	if answer := s.answerLabel(engine.Nobody); answer != nil {
		return answer
	}
	// A move that has only opened a question is named by what the table sees going on.
	if view := s.game.View(engine.Viewer{}); view.Comparison != nil && view.Prompt.Title != "" {
		return engine.Say("%v", view.Prompt.Title)
	}
	if len(s.commands) > 0 {
		if name := s.room.actor(s.commands[0].Actor).Name; name != "" {
			return engine.Say("A move by %v", engine.Strong(name))
		}
	}
	return engine.Say("A move")
}

// answerLabel names a step that began with an answer, if its first entry would mislead: the answer may have finished
// someone's action, which is then told whole, though undoing the step takes back only the answer. Otherwise it is nil.
func (s *step) answerLabel(toldOf engine.ID) engine.Text {
	before := s.table.game
	if before == nil || len(s.commands) == 0 {
		return nil
	}
	cmd, wait := &s.commands[0], before.Waiting()
	if !wait.Answer || !slices.Contains(wait.Who, cmd.Actor) {
		return nil
	}
	name := engine.Strong(text.Capital(s.table.room.actor(cmd.Actor).Name))
	pass, _ := before.Fallback(cmd.Actor)
	switch {
	case wait.Window && cmd.Verb == pass.Verb:
		return engine.Say("%v chooses not to react", name)
	case cmd.Actor == toldOf:
		return nil
	case wait.Window:
		return engine.Say("%v’s reaction", name)
	}
	return engine.Say("%v’s answer", name)
}

// revealsNothing is whether the step was a single move of a player's, by which nothing was drawn and nobody learned of a card.
func (s *step) revealsNothing() bool {
	if s.drew || len(s.commands) != 1 || len(s.movers) != 1 || s.movers[0] == engine.GM || s.movers[0] == byBot {
		return false
	}
	mover, others := engine.Viewer{Runs: s.movers}, engine.Viewer{Runs: []engine.ID{engine.GM}}
	for _, m := range s.room.Cast {
		if m.ID != s.movers[0] {
			others.Runs = append(others.Runs, m.ID)
		}
	}
	learns := func(viewer engine.Viewer, known card.Pile) bool {
		showsMore := func(text engine.Text) bool {
			return slices.ContainsFunc(text, func(span engine.Span) bool { return span.Card != card.None && !known.Has(span.Card) })
		}
		return slices.ContainsFunc(s.entries, func(entry store.Entry) bool {
			event, _ := entry.For(viewer)
			return event.Comparison != nil || showsMore(event.Head) || slices.ContainsFunc(event.Lines, showsMore)
		}) || engine.Unseen(s.table.game, viewer) != engine.Unseen(s.game, viewer)
	}
	return !learns(others, nil) && !learns(mover, s.commands[0].Cards)
}
