package table

import (
	"context"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// A step is a change in the making: a copy of the table, and what to tell of it.
type step struct {
	snapshot
	ctx context.Context
	// table is still as it was before the step.
	table        *table
	now          int64
	env          engine.Env
	entries      []store.Entry
	changedPages []store.Page
	// gameChanged is set once the game is the step's own copy.
	gameChanged bool
	// commands are all that were played, movers those who chose theirs, and drew is whether chance was asked.
	commands []engine.Command
	movers   []engine.ID
	drew     bool
	// restored and undo are set when the step goes back.
	restored *store.StateInfo
	undo     *store.Undo
	// resumed lets standing orders answer a question that undo has opened again.
	resumed bool
	// byeReason is for the connections that the step shuts out.
	byeReason string
}

// Pick makes a step its game's Chance.
func (s *step) Pick(from card.Pile) int {
	s.drew = true
	return s.table.hub.cfg.Chance.Pick(from)
}

// lastingKinds are about the people, so no undo takes them back.
var lastingKinds = []string{wire.KindChat, wire.KindWhisper, wire.KindPost, wire.KindTable, wire.KindNotice, wire.KindUndo}

// log adds an entry for everyone, or only for some seats. The pointer lasts until the next.
func (s *step) log(event engine.Event, seats ...string) *store.Entry {
	s.lastEntry++
	s.entries = append(s.entries, store.Entry{
		Event: event, Seats: seats, Seq: s.lastEntry, At: s.now,
		Lasting: slices.Contains(lastingKinds, event.Kind), Chapter: event.Kind == engine.KindSession || event.Kind == wire.KindScene,
	})
	return &s.entries[len(s.entries)-1]
}

// announce tells everyone something about the people.
func (s *step) announce(format string, args ...any) {
	s.log(engine.Event{Kind: wire.KindTable, Head: engine.Say(format, args...)})
}

// announceOfHost tells everyone what the host did.
func (s *step) announceOfHost(format string, args ...any) {
	s.announce("%v %v", engine.Strong(s.room.hostTitle()), engine.Say(format, args...))
}

func (s *step) notify(seat string, head engine.Text, lines ...engine.Text) {
	s.log(engine.Event{Kind: wire.KindNotice, Head: head, Lines: lines}, seat)
}

// play carries out a command, or says why not.
func (s *step) play(cmd *engine.Command) *engine.Refusal {
	if r := engine.Check(s.game, cmd); r != nil {
		return r
	}
	s.copyGame()
	s.game.Do(cmd, &s.env)
	s.commands = append(s.commands, *cmd)
	if cast := s.game.Roster(); !slices.Equal(cast, s.room.Cast) {
		s.room.Cast = slices.Clone(cast)
	}
	return nil
}

// copyGame makes the step one of the game's, which undo can take back.
func (s *step) copyGame() {
	if !s.gameChanged {
		s.game, s.gameChanged = s.game.Clone(), true
	}
}

// playIsolated is play for a command that follows on from someone else's. If the game faults on it, only it is
// refused: failing the whole step would refuse the move before it every time, and the table would be stuck.
func (s *step) playIsolated(cmd *engine.Command) (refusal *engine.Refusal) {
	before := *s
	s.gameChanged = false
	err := fault.CatchPanic(func() error {
		refusal = s.play(cmd)
		return nil
	})
	if s.gameChanged = s.gameChanged || before.gameChanged; err == nil {
		return refusal
	}
	*s = before
	return &fault.Of(s.table.logError(err)).Refusal
}

// playFallback gives an awaited actor's cautious answer, after news of why, in which %v is their name.
func (s *step) playFallback(id engine.ID, why string) bool {
	if !slices.Contains(s.game.Waiting().Who, id) {
		return false
	}
	cmd, ok := s.game.Fallback(id)
	if !ok || engine.Check(s.game, &cmd) != nil {
		return false
	}
	s.announce(why, engine.Strong(s.room.actor(id).Name))
	return s.play(&cmd) == nil
}

// playAutomaticMoves makes every move that needs no tap: standing orders first, then autoplay, then held moves.
func (s *step) playAutomaticMoves() {
	autoplayed := map[engine.ID]int{}
	for range maxAutomatic {
		s.forgetDeparted()
		s.endFinishedStandIns()
		awaited := slices.Clone(s.game.Waiting().Who)
		if s.justRestored() {
			awaited = nil
		}
		if !s.syncSeated() && !s.followOrders(awaited) && !s.autoplay(awaited, autoplayed) && !s.releaseHeld() {
			return
		}
	}
}

func (s *step) followOrders(awaited []engine.ID) bool {
	for _, id := range awaited {
		// A player’s orders would keep their bot from using its powers.
		orders := either(s.room.isBot(id), nil, s.room.Orders[id])
		if cmd, ok := s.game.Standing(id, orders); ok && s.playIsolated(&cmd) == nil {
			return true
		}
	}
	return false
}

func (s *step) autoplay(awaited []engine.ID, given map[engine.ID]int) bool {
	for _, id := range awaited {
		if !slices.Contains(s.room.Autoplay, id) || s.room.isBot(id) {
			continue
		}
		if given[id]++; given[id] > maxAutoplay {
			s.room.Autoplay = copyWithout(s.room.Autoplay, id)
			s.announce("Autoplay stops for %v, since nobody else is moving", engine.Strong(s.room.actor(id).Name))
		} else if s.playFallback(id, "Autoplay answers for %v") {
			return true
		}
	}
	return false
}

// endAutoplay gives a seat's characters back to their player.
func (s *step) endAutoplay(st *seat) {
	for _, id := range st.Has {
		if slices.Contains(s.room.Autoplay, id) {
			s.room.Autoplay = copyWithout(s.room.Autoplay, id)
			s.announce("%v is back, and autoplay stops", engine.Strong(s.room.actor(id).Name))
		}
	}
}

// forgetDeparted drops what belongs to a character or a seat that has gone.
func (s *step) forgetDeparted() {
	r := s.room
	gone := func(id engine.ID) bool { return r.runner(id) == nil }
	r.Autoplay = slices.DeleteFunc(r.Autoplay, gone)
	for id := range r.Orders {
		if gone(id) {
			r.setOrders(id, nil)
		}
	}
	r.Requests = slices.DeleteFunc(r.Requests, func(request wire.Request) bool {
		asker, runner := r.seat(request.Seat), r.runner(request.Character)
		if request.Kind == wire.RequestUndo {
			return asker == nil || r.isGM(asker)
		}
		if request.Kind != wire.RequestClaim {
			return asker == nil || asker != runner
		}
		_, here := r.member(request.Character)
		if asker != nil && !here {
			s.notify(asker.ID, engine.Say("The hero you asked for has left the table"))
		}
		return asker == nil || !here || asker == runner
	})
}
