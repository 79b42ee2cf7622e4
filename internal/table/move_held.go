package table

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
)

// A heldMove move waits for another's answer.
type heldMove struct {
	Ref  string `json:"ref"`
	Seat string `json:"seat"`
	// Ask is the ID of the ask that sent it, so that a resend can be told that it still waits.
	Ask     string         `json:"ask,omitempty"`
	Command engine.Command `json:"command"`
	Text    engine.Text    `json:"text,omitempty"`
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
	}
	return r.mayMove(st, cmd.Actor)
}

func (r *room) mayRun(st *seat, id engine.ID) error {
	switch runner := r.runner(id); {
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

var errNoCharacter = fault.Refuse("That character is not at this table.")

// playOrHold plays a seat's command, or holds it if only the moment is wrong.
func (s *step) playOrHold(st *seat, cmd *engine.Command, ask string) error {
	if err := s.room.mayCommand(st, cmd); err != nil {
		return err
	}
	if r := s.play(cmd); r == nil {
		s.movers = append(s.movers, cmd.Actor)
		return nil
	} else if !r.Busy {
		return fault.FromRefusal(r)
	}
	others := slices.DeleteFunc(slices.Clone(s.room.Held), func(h heldMove) bool { return h.Command.Actor == cmd.Actor })
	if cmd.Actor != engine.GM {
		s.room.Held = others
	} else if len(s.room.Held)-len(others) >= MaxHeldGM {
		return fault.Refuse("You have %d moves waiting already. Cancel one, or wait for the answer.", MaxHeldGM)
	}
	s.room.Held = append(s.room.Held, heldMove{Ref: s.room.newID("h"), Seat: st.ID, Ask: ask, Command: *cmd, Text: s.commandLabel(st, cmd)})
	return nil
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
	var moves []engine.Move
	for _, role := range s.game.View(viewer).Roles {
		moves = append(moves, role.Moves...)
	}
	for _, about := range []engine.ID{cmd.Actor, cmd.Target()} {
		if sheet, ok := s.game.Sheet(about, viewer); ok {
			moves = append(moves, sheet.Moves...)
		}
	}
	label := cmd.Verb
	for _, m := range moves {
		if moveCanMake(&m, cmd) {
			return engine.Say("%v", m.Label)
		}
		if m.Command.Verb == cmd.Verb && label == cmd.Verb {
			label = m.Label
		}
	}
	return engine.Say("%v", label)
}

// releaseHeld plays or drops the first held move that need wait no longer. An actor's moves keep their order.
func (s *step) releaseHeld() bool {
	var waiting []engine.ID
	for i, h := range s.room.Held {
		st := s.room.seat(h.Seat)
		var why *engine.Refusal
		switch {
		case st == nil || s.room.mayCommand(st, &h.Command) != nil:
			why = engine.Refuse("", "You no longer play that character.")
		case slices.Contains(waiting, h.Command.Actor):
			continue
		default:
			if why = s.playIsolated(&h.Command); why != nil && why.Busy {
				waiting = append(waiting, h.Command.Actor)
				continue
			}
		}
		s.room.Held = slices.Delete(s.room.Held, i, i+1)
		if why == nil {
			s.movers = append(s.movers, h.Command.Actor)
		} else if st != nil {
			s.dropHeld(h, why.Reason)
		}
		return true
	}
	return false
}

func (s *step) dropHeld(h heldMove, why string) {
	s.notify(h.Seat, engine.Say("Your waiting move was not played: %v", h.Text), engine.Say("%v", why))
}

// moveCanMake is whether filling in a move's choices can give a command.
func moveCanMake(m *engine.Move, cmd *engine.Command) bool {
	fixed := &m.Command
	free := func(key string) bool {
		return slices.ContainsFunc(m.Fields, func(f engine.Field) bool { return f.Key == key })
	}
	for _, args := range []map[string]string{fixed.Args, cmd.Args} {
		for key := range args {
			if cmd.Args[key] != fixed.Args[key] && !free(key) {
				return false
			}
		}
	}
	targetsFit := slices.Equal(cmd.Targets, fixed.Targets)
	if m.Targets != nil {
		targetsFit = !slices.ContainsFunc(cmd.Targets, func(id engine.ID) bool { return !slices.Contains(m.Targets.Options, id) })
	}
	return cmd.Actor == fixed.Actor && cmd.Verb == fixed.Verb && targetsFit &&
		(m.Cards != nil || slices.Equal(cmd.Cards, fixed.Cards)) &&
		(cmd.Name == fixed.Name || free("name")) &&
		(cmd.Number == fixed.Number || free("number")) &&
		(cmd.Text == fixed.Text || free("text"))
}
