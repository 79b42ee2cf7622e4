package table

import (
	"context"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/realdeck"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// A step is a change that is being made: a copy of the table, and what to log and store. If the change fails, the step
// is thrown away.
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
	// commands are all that were played. movers are the actors who chose theirs, as a standing order does not.
	commands []engine.Command
	movers   []engine.ID
	// drew is set once a card has been picked at random.
	drew bool
	// restored and undo are set when the step is an undo.
	restored *store.StateInfo
	undo     *store.Undo
	// resumed lets automatic moves be made again after an undo, although nobody has moved.
	resumed bool
	// byeReason is sent to the connections whose link the step ends.
	byeReason string
}

// rules is the table's game, without the table's packs.
func (s *step) rules() *editor.Game { return s.table.hub.rulesOf(s.Game) }

// Pick implements engine.Chance, and notes that the step has drawn.
func (s *step) Pick(from card.Pile) int {
	s.drew = true
	return s.table.hub.cfg.Chance.Pick(from)
}

// lastingKinds are the entries about the people at the table and not about the game, so undo leaves them.
var lastingKinds = []string{
	wire.KindChat, wire.KindWhisper, wire.KindPost, wire.KindTable, wire.KindNotice, wire.KindUndo,
}

// log adds an entry for everyone, or only for some seats. The pointer is valid until the next entry is added.
func (s *step) log(event engine.Event, seats ...string) *store.Entry {
	s.lastEntry++
	s.entries = append(s.entries, store.Entry{
		Event: event, Seats: seats, Seq: s.lastEntry, At: s.now,
		Lasting: slices.Contains(lastingKinds, event.Kind),
		Chapter: event.Kind == engine.KindSession || event.Kind == wire.KindScene,
	})
	return &s.entries[len(s.entries)-1]
}

// announce tells everyone something about the people at the table.
func (s *step) announce(format string, args ...any) {
	s.log(engine.Event{Kind: wire.KindTable, Head: engine.Say(format, args...)})
}

// announceOfHost tells everyone what the host did. The format continues a sentence that starts "The GM" or "The host".
func (s *step) announceOfHost(format string, args ...any) {
	s.announce("%v %v", engine.Strong(s.room.hostTitle()), engine.Say(format, args...))
}

// notify tells one seat something.
func (s *step) notify(seatID string, head engine.Text, lines ...engine.Text) {
	s.log(engine.Event{Kind: wire.KindNotice, Head: head, Lines: lines}, seatID)
}

// play carries out a command that a person has given or asked for, or says why not.
func (s *step) play(cmd *engine.Command) *engine.Refusal {
	if refusal := engine.Check(s.game, cmd); refusal != nil {
		return refusal
	}
	s.copyGame()
	s.clearInstructions(cmd)
	s.carryOut(cmd)
	return nil
}

// carryOut takes a legal command.
func (s *step) carryOut(cmd *engine.Command) {
	s.copyGame()
	s.game.Do(cmd, &s.env)
	s.commands = append(s.commands, *cmd)
	if cast := s.game.Roster(); !slices.Equal(cast, s.room.Cast) {
		s.room.Cast = slices.Clone(cast)
	}
}

// copyGame gives the step its own copy of the game to change. From then on the step can be undone.
func (s *step) copyGame() {
	if !s.gameChanged {
		s.setGame(s.game.Clone())
	}
}

// setGame replaces the game with one that nothing else refers to.
func (s *step) setGame(game engine.State) {
	s.game = realdeck.Wrap(game)
	s.gameChanged = true
}

// playIsolated is play for a command that follows on from another. If the game panics, only this command is refused.
// Failing the whole step would refuse the move before it every time, and the table would be stuck.
func (s *step) playIsolated(cmd *engine.Command) *engine.Refusal {
	before := *s
	// This makes carryOut take a fresh copy of the game, which can be thrown away.
	s.gameChanged = false
	var refusal *engine.Refusal
	err := fault.CatchPanic(func() error {
		refusal = engine.Check(s.game, cmd)
		if refusal == nil {
			s.carryOut(cmd)
		}
		return nil
	})
	if err != nil {
		*s = before
		return &fault.Of(s.table.logError(err)).Refusal
	}
	s.gameChanged = s.gameChanged || before.gameChanged
	return refusal
}

// isAwaited reports whether the game is waiting for an actor.
func (p *snapshot) isAwaited(id engine.ID) bool { return slices.Contains(p.game.Waiting().Who, id) }

func (p *snapshot) isFighting() bool { return p.fightStatus().Round > 0 }
