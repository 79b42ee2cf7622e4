//go:build linux

package main

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// This file asks for previews when the page does: see usePreview and its callers in web/src/table/play.
// Only heroes' seats ask, since the page previews neither a monster's attack nor the GM's buttons.

// previewPreselected asks about the move that a hero's page has ready. The page asks again after every update.
func (s *seat) previewPreselected() error {
	s.preselected = engine.Command{}
	mayPreselect := s.roles.has(`"primary":true`) || s.roles.has(`"group":"answer"`)
	if s.actor == engine.GM || !mayPreselect {
		return nil
	}
	moves, err := s.movesOf(s.actor)
	if err != nil {
		return err
	}
	moves = inGroup(moves, engine.GroupAnswer, engine.GroupAction)
	moves = slices.DeleteFunc(moves, func(m engine.Move) bool { return m.Decline || len(m.Fields) > 0 })
	i := slices.IndexFunc(moves, func(m engine.Move) bool { return m.Primary })
	if i < 0 {
		i = slices.IndexFunc(moves, func(m engine.Move) bool { return m.Group == engine.GroupAnswer })
	}
	if i < 0 {
		return nil
	}
	s.preselected = moves[i].Default()
	return s.preview(s.preselected)
}

// previewTaps asks about a command once for each card that is tapped, unless the page had just those cards ready.
func (s *seat) previewTaps(cmd engine.Command) error {
	chosen, ready := engine.Plan{Command: cmd}, engine.Plan{Command: s.preselected}
	if s.actor == engine.GM || chosen.Same(ready) {
		return nil
	}
	for i := range cmd.Cards {
		partial := cmd
		partial.Cards = cmd.Cards[:i+1]
		if err := s.preview(partial); err != nil {
			return err
		}
	}
	return nil
}

// preview does not wait for the reply, and nor does the page.
func (s *seat) preview(cmd engine.Command) error {
	return s.send(wire.Ask{Type: wire.AskPreview, Command: &cmd})
}
