package engine

import (
	"cmp"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
)

// Suggest marks the quick bot's choice among a role's answers and actions: that move alone is Primary, and it has
// the bot's targets, cards and reason. It gives the move, or nil if the bot has none. The role is then left as it is.
func Suggest(s State, role *Role) *Move {
	if HoldsUnnamed(s, role.Actor) {
		return suggestForRealHand(s, role)
	}
	known := s.KnownTo(role.Actor)
	// The seed keeps a suggestion the same for as long as its decision is open.
	decision := cmp.Or(s.Shared().Question, s.Shared().Turn)
	var plan Plan
	if !known.Quick(role.Actor, NewSeeded(uint64(decision)), &plan) {
		return nil
	}
	i := slices.IndexFunc(role.Moves, func(m Move) bool { return m.isPlay() && m.Possible() && m.fits(&plan.Command) })
	if i < 0 {
		return nil
	}
	for j := range role.Moves {
		if role.Moves[j].isPlay() {
			role.Moves[j].Primary = j == i
		}
	}
	m := &role.Moves[i]
	m.Reason = known.Reason(&plan.Command)
	if m.Targets != nil {
		m.Targets.Suggested = plan.Targets
	}
	if m.Cards != nil {
		m.Cards.Suggested = plan.Cards
	}
	return m
}

// isPlay is whether a move is one of those among which a character chooses on their turn, or when asked.
func (m *Move) isPlay() bool { return m.Group == GroupAnswer || m.Group == GroupAction }

// fits is whether choosing targets and cards can make a move into a command.
func (m *Move) fits(cmd *Command) bool {
	if m.Command.Verb != cmd.Verb || m.Command.Name != cmd.Name {
		return false
	}
	return m.TargetsFit(cmd.Targets) && m.cardsFit(cmd.Cards)
}

// TargetsFit is whether some targets are a move's own, or among those that it offers.
func (m *Move) TargetsFit(targets []ID) bool {
	if m.Targets == nil {
		return slices.Equal(m.Command.Targets, targets)
	}
	notOffered := func(id ID) bool { return !slices.Contains(m.Targets.Options, id) }
	return !slices.ContainsFunc(targets, notOffered)
}

func (m *Move) cardsFit(cards card.Pile) bool {
	if m.Cards == nil {
		return slices.Equal(m.Command.Cards, cards)
	}
	notOffered := func(c card.Card) bool {
		return !slices.ContainsFunc(m.Cards.Options, func(option CardOption) bool { return option.Card == c })
	}
	return len(cards) >= m.Cards.Min && !slices.ContainsFunc(cards, notOffered)
}
