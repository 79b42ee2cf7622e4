package table

import (
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// showKeptCards names the cards that a view's own roles keep for defence, and fits their suggestions to them.
func (p *snapshot) showKeptCards(game engine.State, view *engine.View, viewer engine.Viewer) {
	for i := range view.Roles {
		role := &view.Roles[i]
		kept := p.room.keptCard(role.Actor)
		if kept == card.None {
			continue
		}
		p.suggestMindingKeptCard(game, role, viewer)
		tagKeptCard(view, role.Actor, kept)
	}
}

func isPrimary(m engine.Move) bool { return m.Primary }

// roleAlone is an actor's role in some position, as the seat of a viewer would be sent it.
func roleAlone(game engine.State, id engine.ID, viewer engine.Viewer) engine.Role {
	viewer.Watches = slices.Concat(viewer.Watches, viewer.Runs)
	viewer.Runs = []engine.ID{id}
	for _, role := range game.View(viewer).Roles {
		return role
	}
	return engine.Role{Actor: id}
}

// suggestMindingKeptCard changes a role's suggestion to the one that minds the kept card, if they differ.
func (p *snapshot) suggestMindingKeptCard(game engine.State, role *engine.Role, viewer engine.Viewer) {
	was := slices.IndexFunc(role.Moves, isPrimary)
	if was < 0 || role.Moves[was].Cards == nil {
		return
	}
	first := role.Moves[was].Default()
	cmd := p.fitToKeptCard(game, role.Actor, first, func(position engine.State) (engine.Command, bool) {
		moves := roleAlone(position, role.Actor, viewer).Moves
		if i := slices.IndexFunc(moves, isPrimary); i >= 0 {
			return moves[i].Default(), true
		}
		return engine.Command{}, false
	})
	now := slices.IndexFunc(role.Moves, func(m engine.Move) bool {
		return m.Command.Verb == cmd.Verb && m.Command.Name == cmd.Name && m.Possible()
	})
	isSame := cmd.Verb == first.Verb && slices.Equal(cmd.Cards, first.Cards)
	if now < 0 || isSame {
		return
	}
	role.Moves = withoutPrimary(role.Moves)
	suggest(&role.Moves[was], engine.Command{Targets: first.Targets})
	role.Moves[now].Primary = true
	role.Moves[now].Reason = keptCardReason(&cmd)
	suggest(&role.Moves[now], cmd)
}

// keptCardReason explains a command that fitToKeptCard has changed.
func keptCardReason(cmd *engine.Command) string {
	if cmd.Verb == engine.VerbDefend {
		return "It is the card that you keep for defence."
	}
	return "It spares the card that you keep for defence."
}

// suggest preselects a command's targets and cards in a move.
func suggest(m *engine.Move, cmd engine.Command) {
	if m.Targets != nil {
		targets := *m.Targets
		targets.Suggested = cmd.Targets
		m.Targets = &targets
	}
	if m.Cards != nil {
		cards := *m.Cards
		cards.Suggested = cmd.Cards
		m.Cards = &cards
	}
}

// tagKeptCard copies the list of tags, which other seats' views share.
func tagKeptCard(view *engine.View, id engine.ID, kept card.Card) {
	i := slices.IndexFunc(view.Cast, func(c engine.CharacterView) bool { return c.ID == id })
	if i < 0 {
		return
	}
	tag := engine.Tag{Text: fmt.Sprintf("Keeps %s for defence", kept.Pretty()), Tone: engine.Gold}
	view.Cast[i].Status = append(slices.Clip(view.Cast[i].Status), tag)
}
