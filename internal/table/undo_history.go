package table

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/text"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// currentInfo describes the game's current state.
func (p *snapshot) currentInfo() store.StateInfo {
	if len(p.history) == 0 {
		return store.StateInfo{}
	}
	return p.history[len(p.history)-1]
}

// historyLength is how many states are kept in memory. Bots may make many steps between two of a person's.
func (r *room) historyLength() int {
	if r.mayHaveBots() {
		return store.KeptStates
	}
	return store.LoadedStateInfos
}

// stateInfo describes the state that the step leaves.
func (s *step) stateInfo() store.StateInfo {
	if s.restored != nil {
		info := *s.restored
		info.Version = s.version
		info.At = s.now
		info.Scene = s.room.Scene
		info.Passage = s.room.Passage
		info.Restored = true
		return info
	}
	info := store.StateInfo{
		Version: s.version, Depth: s.currentInfo().Depth + 1, At: s.now,
		Scene: s.room.Scene, Passage: s.room.Passage, Memory: s.room.Memory,
		FirstEntry: s.table.lastEntry + 1, LastEntry: s.lastEntry, Movers: s.movers,
		Text: s.undoLabel(), PinnedLabel: s.pinnedLabel(), Quiet: s.revealsNothing() || s.onlyNamedCards(),
	}
	// A session's dated heading stays when the step that brought it is undone.
	if len(s.entries) > 0 && s.entries[0].Lasting && s.entries[0].Kind == engine.KindSession {
		info.FirstEntry++
	}
	return info
}

// pinnedLabel names the encounter or scene that the step starts, or is nil. Such a state is kept however old it gets.
func (s *step) pinnedLabel() engine.Text {
	for _, entry := range s.entries {
		startsScene := entry.Kind == wire.KindScene && entry.Chapter
		if entry.Kind != engine.KindEncounter && !startsScene {
			continue
		}
		if event, public := entry.For(engine.Viewer{}); public {
			return event.Head
		}
	}
	return nil
}

// extendHistory adds a state, and drops those that are too old or that the store no longer keeps.
func (s *step) extendHistory(info store.StateInfo) {
	const spareCapacity = 8
	expired := func(old store.StateInfo) bool {
		return old.PinnedLabel == nil && old.Version <= info.Version-store.KeptStates
	}
	recent := s.history[max(0, len(s.history)+1-s.room.historyLength()):]
	// Earlier snapshots share this array, but none reads past its own end, so append may use the spare capacity.
	// After an undo that is not so, and deleting would change what they read.
	mustCopy := s.restored != nil || len(recent) == cap(recent) || slices.ContainsFunc(recent, expired)
	if mustCopy {
		copied := append(make([]store.StateInfo, 0, len(recent)+spareCapacity), recent...)
		recent = slices.DeleteFunc(copied, expired)
	}
	recent = append(recent, info)
	s.history = recent
}

// undoLabel names the step for the undo button. It shows no hidden card.
func (s *step) undoLabel() engine.Text {
	// An entry with no actor and no kind is only a remark, so it names the step only if there is nothing better.
	var remark engine.Text
	for _, entry := range s.entries {
		isPublic := logFilter{}.mayRead(entry)
		if !isPublic || entry.Lasting {
			continue
		}
		if entry.Actor != engine.Nobody || entry.Kind != "" {
			if label := s.answerLabel(entry.Actor); label != nil {
				return label
			}
			return entry.Head.For(engine.Viewer{})
		}
		if remark == nil {
			remark = entry.Head.For(engine.Viewer{})
		}
	}
	if remark != nil {
		return remark
	}
	return s.labelWithoutEntries()
}

// labelWithoutEntries names a step that logged nothing public.
func (s *step) labelWithoutEntries() engine.Text {
	if label := s.answerLabel(engine.Nobody); label != nil {
		return label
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

// answerLabel names a step that began with an answer, or is nil. An answer may finish someone else's action, which is
// then logged whole. That entry, whose actor is entryActor, would mislead, since an undo takes back only the answer.
func (s *step) answerLabel(entryActor engine.ID) engine.Text {
	before := s.table.game
	if before == nil || len(s.commands) == 0 {
		return nil
	}
	cmd := &s.commands[0]
	wait := before.Waiting()
	if !wait.Answer || !slices.Contains(wait.Who, cmd.Actor) {
		return nil
	}
	name := engine.Strong(text.Capital(s.table.room.actor(cmd.Actor).Name))
	pass, _ := before.Fallback(cmd.Actor)
	switch {
	case wait.Window && cmd.Verb == pass.Verb:
		return engine.Say("%v chooses not to react", name)
	case cmd.Actor == entryActor:
		return nil
	case wait.Window:
		return engine.Say("%v’s reaction", name)
	}
	return engine.Say("%v’s answer", name)
}

// revealsNothing reports whether the step was one move of a player's, by which nothing was drawn and nobody learned of
// a card. The player may undo such a step without asking.
func (s *step) revealsNothing() bool {
	if s.drew || len(s.commands) != 1 || len(s.movers) != 1 {
		return false
	}
	mover := s.movers[0]
	if mover == engine.GM || mover == byBot {
		return false
	}
	others := engine.Viewer{Runs: []engine.ID{engine.GM}}
	for _, m := range s.room.Cast {
		if m.ID != mover {
			others.Runs = append(others.Runs, m.ID)
		}
	}
	return !s.revealsTo(others, nil) && !s.revealsTo(engine.Viewer{Runs: s.movers}, s.commands[0].Cards)
}

// revealsTo reports whether a viewer learns from the step of any card but those that they know.
func (s *step) revealsTo(viewer engine.Viewer, known card.Pile) bool {
	isNewCard := func(span engine.Span) bool { return span.Card != card.None && !known.Has(span.Card) }
	showsNewCard := func(line engine.Text) bool { return slices.ContainsFunc(line, isNewCard) }
	for _, entry := range s.entries {
		event, _ := entry.For(viewer)
		if event.Comparison != nil || showsNewCard(event.Head) || slices.ContainsFunc(event.Lines, showsNewCard) {
			return true
		}
	}
	return engine.Unseen(s.table.game, viewer) != engine.Unseen(s.game, viewer)
}
