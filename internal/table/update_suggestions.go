package table

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/realdeck"
)

// viewFor is the game as a viewer is sent it. Games always suggest, so a table that hides suggestions removes them.
func (p *snapshot) viewFor(viewer engine.Viewer) engine.View {
	view := p.viewWithOrders(viewer)
	if !p.room.Settings.HideSuggestions {
		return view
	}
	for i := range view.Roles {
		view.Roles[i].Moves = withoutSuggestions(view.Roles[i].Moves)
	}
	return view
}

// withoutSuggestions copies a role's moves, and leaves a suggestion only where there is nothing else to choose.
func withoutSuggestions(moves []engine.Move) []engine.Move {
	alternatives := 0
	for i := range moves {
		if isAdvised(&moves[i]) && moves[i].Possible() {
			alternatives++
		}
	}
	moves = slices.Clone(moves)
	for i := range moves {
		m := &moves[i]
		if !isAdvised(m) {
			continue
		}
		m.Primary = m.Primary && alternatives == 1
		m.Reason = ""
		if m.Targets != nil && len(m.Targets.Options) > m.Targets.Min {
			targets := *m.Targets
			targets.Suggested = nil
			m.Targets = &targets
		}
		if m.Cards != nil && countLegal(m.Cards.Options) > m.Cards.Min {
			cards := *m.Cards
			cards.Suggested = nil
			m.Cards = &cards
		}
	}
	return moves
}

// isAdvised reports whether a move is a character's own choice. What the GM's tools suggest is only a form's default.
func isAdvised(m *engine.Move) bool {
	isPlay := m.Group == engine.GroupAnswer || m.Group == engine.GroupAction || m.Group == engine.GroupPlan
	isRuling := m.Command.Actor == engine.GM && m.Cards == nil
	return m.Dilemma || (isPlay && !isRuling && !realdeck.IsAnswer(m.Command.Verb))
}

func countLegal(options []engine.CardOption) int {
	legal := 0
	for _, option := range options {
		if option.Why == "" {
			legal++
		}
	}
	return legal
}
