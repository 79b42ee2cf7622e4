package table

import (
	"context"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// maxLateMoves limits the moves that one step makes for those who are late.
const maxLateMoves = 200

// scheduleDeadline sets a timer for the next deadline while someone is connected. Otherwise the hub wakes the table.
func (t *table) scheduleDeadline() {
	t.stopDeadline()
	t.stopDeadline = noTimer
	if due := t.room.nextDue(); due != 0 && len(t.conns) > 0 && !t.isShutDown {
		t.stopDeadline = t.hub.cfg.Clock.After(t.timeUntil(due), t.onDeadline)
	}
}

func (t *table) onDeadline() {
	_ = t.locked(func() error { // locked logs any error.
		if len(t.conns) == 0 || t.isShutDown {
			return nil
		}
		// This timer stands if the step fails.
		t.stopDeadline()
		t.stopDeadline = t.hub.cfg.Clock.After(retryAfter, t.onDeadline)
		err := t.apply(context.Background(), "", (*step).playLateTurns)
		if err == nil {
			t.scheduleDeadline()
		}
		return err
	})
}

// playLateTurns makes the suggested moves of each seat whose deadline has passed. If someone else's answer interrupts
// such a turn, the rest of it is due as soon as they have answered.
func (s *step) playLateTurns() error {
	passed := s.markLate()
	round := s.fightStatus().Round
	for range maxLateMoves {
		if !s.playLateMove() {
			break
		}
		s.playAutomaticMoves()
		s.extendLateTurns(round)
		s.followTurns()
		if s.room.AutomaticStopped {
			break
		}
	}
	// A seat for which no more can be done gets its time again, so that the table does not spin.
	isStuck := func(current turn) bool { return current.isDue(s.now) }
	s.room.Turns = slices.DeleteFunc(s.room.Turns, isStuck)
	if passed {
		s.countDeadline()
	}
	return nil
}

// markLate announces each deadline that has just passed, and reports whether there was one.
func (s *step) markLate() (passed bool) {
	for i := range s.room.Turns {
		current := &s.room.Turns[i]
		if current.Late || !current.isDue(s.now) {
			continue
		}
		current.Late = true
		passed = true
		s.announceLate(current.Seat)
	}
	return passed
}

func (s *step) announceLate(seatID string) {
	st := s.room.seat(seatID)
	name := s.room.name(st)
	if s.room.isGM(st) {
		name = s.room.actor(engine.GM).Name
	}
	cmd, found := s.lateMove(st)
	if !found {
		s.announce("The deadline passes, but no move can be made for %v", engine.Strong(name))
		return
	}
	head := engine.Say("The deadline passes, so the suggested move is made for %v", engine.Strong(name))
	s.log(engine.Event{Kind: wire.KindTable, Actor: cmd.Actor, Head: head})
}

// playLateMove makes one move for a seat that is late, and reports whether it could.
func (s *step) playLateMove() bool {
	for _, current := range s.room.Turns {
		if !current.Late || current.Interrupted || !current.isDue(s.now) {
			continue
		}
		cmd, found := s.lateMove(s.room.seat(current.Seat))
		if !found {
			continue
		}
		if refusal := s.playIsolated(&cmd); refusal == nil {
			// The move counts as the player's own, so that they can take it back.
			s.movers = append(s.movers, cmd.Actor)
			return true
		}
	}
	return false
}

// lateMove is the move that a seat's view suggests for someone who is awaited, or else their cautious answer.
func (p *snapshot) lateMove(st *seat) (engine.Command, bool) {
	for _, role := range p.viewWithOrders(p.room.viewer(st)).Roles {
		if !slices.Contains(p.awaitedActors(), role.Actor) {
			continue
		}
		for i := range role.Moves {
			if !p.isSuggested(&role.Moves[i]) {
				continue
			}
			if cmd := role.Moves[i].Default(); engine.Check(p.game, &cmd) == nil {
				return cmd, true
			}
		}
		if cmd, found := p.game.Fallback(role.Actor); found && engine.Check(p.game, &cmd) == nil {
			return cmd, true
		}
	}
	return engine.Command{}, false
}

// isSuggested is true only of a story's choice at a table with real cards, since no hand there is known.
func (p *snapshot) isSuggested(m *engine.Move) bool {
	return m.Primary && (!p.hasRealCards() || m.Group == engine.GroupChoice)
}

// extendLateTurns lets one deadline cover what the game counts as several turns in a row: those of one seat's
// characters in a round, or the GM's steps in a story.
func (s *step) extendLateTurns(round int) {
	isSameRound := round > 0 && s.fightStatus().Round == round && !s.game.Waiting().Answer
	if !isSameRound && !s.storyAwaitsGM() {
		return
	}
	awaited := s.awaitedSeats()
	for i := range s.room.Turns {
		current := &s.room.Turns[i]
		if current.Late && slices.Contains(awaited, current.Seat) {
			current.GameTurn = s.game.Shared().Turn
		}
	}
}

func (p *snapshot) storyAwaitsGM() bool {
	if p.story() == nil {
		return false
	}
	cmd, found := p.game.Fallback(engine.GM)
	return found && cmd.Verb == adventure.VerbProceed
}
