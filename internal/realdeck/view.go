package realdeck

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// rule is the section of both rule books that is about real cards.
const rule = "D7"

func (s *State) View(viewer engine.Viewer) engine.View {
	view := s.State.View(viewer)
	discards := takeCensus(s.State).discards
	view.UnnamedDiscards = discards.Count(card.Unnamed)
	view.Discards = slices.DeleteFunc(discards, func(c card.Card) bool { return c == card.Unnamed })
	view.Instructions = linesOf(s.Shared().Real.Instructions)
	view.Prompt = *countedPrompt(&view.Prompt)
	view.Comparison = withFaceDownCards(view.Comparison)
	for i := range view.Cast {
		view.Cast[i].Zones = faceDownZones(view.Cast[i].Zones)
	}
	view.Roles = slices.Clone(view.Roles)
	if s.question() != nil {
		s.showQuestion(&view, viewer)
	}
	for i := range view.Roles {
		s.fitRole(&view.Roles[i])
	}
	if s.question() == nil {
		s.nameThoseAsked(view.Roles)
	}
	return view
}

func (s *State) fitRole(role *engine.Role) {
	role.Zones = faceDownZones(role.Zones)
	role.Prompt = countedPrompt(role.Prompt)
	role.Moves = s.fitMoves(role.Moves)
	namesCard := func(m engine.Move) bool { return m.Group == engine.GroupAnswer && m.Cards != nil && m.Cards.Pad }
	if role.Prompt != nil && slices.ContainsFunc(role.Moves, namesCard) {
		// No standing order can name a card.
		role.Prompt.Always = nil
	}
}

func (s *State) Sheet(about engine.ID, viewer engine.Viewer) (engine.Sheet, bool) {
	sheet, found := s.State.Sheet(about, viewer)
	counts := s.countMoves(about, viewer)
	if !found && (about != engine.GM || len(counts) == 0) {
		return sheet, false
	}
	sheet.About = about
	moves := s.fitMoves(sheet.Moves)
	if s.question() != nil {
		moves = s.whileAsking(moves)
	}
	cancel := engine.Move{
		Command: engine.Command{Actor: engine.GM, Verb: verbCancel}, Group: engine.GroupOverride,
		Label: "Cancel the action", Hint: "No card need be named. What was flipped is discarded.",
	}
	if about == engine.GM && viewer.CanRun(engine.GM) && s.cancelsPending(&cancel.Command) {
		moves = slices.DeleteFunc(moves, func(m engine.Move) bool { return m.Command.Verb == verbCancel })
		moves = slices.Insert(moves, 0, cancel)
	}
	sheet.Moves = slices.Concat(moves, counts)
	return sheet, true
}
