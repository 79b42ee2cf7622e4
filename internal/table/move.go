package table

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func (s *step) move(st *seat, ask *wire.Ask) error {
	s.endAutoplay(st)
	if len(ask.More) == 0 && s.keepsScoreForGM(st, ask.Command) {
		return s.playAsHost(ask.Command)
	}
	if len(ask.More) == 0 || ask.Command == nil {
		return s.playOrHold(st, ask.Command, ask.ID)
	}
	return s.playBatch(st, ask)
}

var errNoCharacter = fault.Refuse("That character is not at this table.")

// mayRun refuses a seat that does not run an actor.
func (r *room) mayRun(st *seat, id engine.ID) error {
	runner := r.runner(id)
	switch {
	case runner == st:
		return nil
	case runner == nil && r.isBot(id):
		return fault.Refuse("Deckhand is playing %s.", r.actor(id).Name)
	case id == engine.GM && r.NoGM:
		return fault.Refuse("This table has no GM.")
	case id == engine.GM:
		return fault.Refuse("Only the GM can do that.")
	case runner == nil:
		return errNoCharacter
	}
	return fault.Refuse("%s is not yours to play.", r.actor(id).Name)
}

// mayMove is mayRun that also refuses while a bot plays the actor.
func (r *room) mayMove(st *seat, id engine.ID) error {
	if err := r.mayRun(st, id); err != nil {
		return err
	}
	if r.isBot(id) {
		return fault.Refuse("A bot is playing %s.", r.actor(id).Name)
	}
	return nil
}

// mayCommand refuses a command that is not a seat's to give.
func (r *room) mayCommand(st *seat, cmd *engine.Command) error {
	switch {
	case cmd == nil:
		return fault.Refuse("That needs a command.")
	case cmd.Verb == verbSeated:
		return fault.Refuse("The table itself tells the game who is seated.")
	case cmd.Actor == engine.GM && cmd.Verb == engine.VerbOptions && st == r.host():
		// With no GM, the rule options are still the host's to choose.
		return nil
	case st == r.host() && isHostsWithRealCards(cmd):
		return nil
	}
	return r.mayMove(st, cmd.Actor)
}

func (p *snapshot) preview(st *seat, cmd *engine.Command) (*engine.Preview, error) {
	viewer := p.room.viewer(st)
	if cmd != nil && viewer.CanRun(cmd.Actor) && isAhead(cmd) {
		return p.previewAhead(cmd, viewer), nil
	}
	if cmd != nil && viewer.CanRun(cmd.Actor) {
		preview := engine.PreviewOf(p.game, cmd, viewer)
		return &preview, nil
	}
	// Of any other command that a seat may give or propose, it learns only whether it is legal.
	if err := p.room.mayCommand(st, cmd); err != nil && !p.mayPropose(st, cmd) {
		return nil, err
	}
	return &engine.Preview{Refusal: engine.Check(p.game, cmd)}, nil
}

// commandLabel is the words on the button that made a command.
func (s *step) commandLabel(st *seat, cmd *engine.Command) engine.Text {
	viewer := s.room.viewer(st)
	if !viewer.CanRun(cmd.Actor) {
		return engine.Say("%v", cmd.Verb)
	}
	if button := engine.PreviewOf(s.game, cmd, viewer).Button; len(button) > 0 {
		return button.For(viewer)
	}
	// If no move can make exactly this command, the first with its verb is near enough.
	label := cmd.Verb
	for _, m := range s.movesOffered(viewer, cmd.Actor, cmd.Target()) {
		if moveCanMake(&m, cmd) {
			return engine.Say("%v", m.Label)
		}
		if m.Command.Verb == cmd.Verb && label == cmd.Verb {
			label = m.Label
		}
	}
	return engine.Say("%v", label)
}

// movesOffered lists the moves in a viewer's view, and on the sheets of some characters.
func (p *snapshot) movesOffered(viewer engine.Viewer, sheets ...engine.ID) []engine.Move {
	var moves []engine.Move
	for _, role := range p.game.View(viewer).Roles {
		moves = append(moves, role.Moves...)
	}
	for _, about := range sheets {
		if sheet, ok := p.game.Sheet(about, viewer); ok {
			moves = append(moves, sheet.Moves...)
		}
	}
	return moves
}

// moveCanMake reports whether filling in a move's choices can give a command.
func moveCanMake(m *engine.Move, cmd *engine.Command) bool {
	fixed := &m.Command
	if cmd.Actor != fixed.Actor || cmd.Verb != fixed.Verb {
		return false
	}
	cardsFit := m.Cards != nil || slices.Equal(cmd.Cards, fixed.Cards)
	return cardsFit && m.TargetsFit(cmd.Targets) && fieldsFit(m, cmd)
}

// fieldsFit reports whether a command differs from a move's own only where the move has a field.
func fieldsFit(m *engine.Move, cmd *engine.Command) bool {
	fixed := &m.Command
	hasField := func(key string) bool {
		return slices.ContainsFunc(m.Fields, func(f engine.Field) bool { return f.Key == key })
	}
	for _, args := range []map[string]string{fixed.Args, cmd.Args} {
		for key := range args {
			if cmd.Args[key] != fixed.Args[key] && !hasField(key) {
				return false
			}
		}
	}
	nameFits := cmd.Name == fixed.Name || hasField("name")
	numberFits := cmd.Number == fixed.Number || hasField("number")
	textFits := cmd.Text == fixed.Text || hasField("text")
	return nameFits && numberFits && textFits
}
