package table

import (
	"errors"
	"math"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/realdeck"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/text"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

var errOutOfReach = fault.Refuse("That point has been undone already, or is too far back.")

// askUndo undoes at once for the GM, and for a player whose move affected nobody. Otherwise it makes a request.
func (s *step) askUndo(st *seat, ask *wire.Ask) error {
	r := s.room
	if r.isGM(st) {
		return s.undoTo(ask.Version, st, nil)
	}
	point := s.undoFor(st)
	switch {
	case point == nil || point.Version != ask.Version:
		return fault.Refuse("You can take back only your own latest move, while it is recent.")
	case !point.Request || s.othersHaveGone(st):
		return s.undoTo(ask.Version, st, nil)
	}
	r.dropRequests(func(q wire.Request) bool { return isUndoRequest(q) && q.Seat == st.ID })
	// A host who plays nobody has moved for the GM.
	asker := append(r.runs(st), engine.GM)[0]
	return s.addRequest(st, wire.Request{
		Kind: wire.RequestUndo, Character: asker, Text: point.Text.String(), Version: point.Version,
	})
}

func (s *step) resolveUndo(judge *seat, request wire.Request, approved bool, comment []engine.Text) error {
	if !approved {
		s.notify(request.Seat, engine.Say("%v says no to undoing: %v", s.room.title(judge), request.Text), comment...)
		return nil
	}
	if err := s.undoTo(request.Version, judge, s.room.seat(request.Seat)); err != nil {
		return err
	}
	s.notify(request.Seat, engine.Say("Undone, as you asked: %v", request.Text), comment...)
	return nil
}

// undoTo makes an earlier state the game's. One seat decides that, perhaps at the request of another.
func (s *step) undoTo(version int64, by, asker *seat) error {
	history, err := s.table.hub.cfg.Store.History(s.ctx, s.table.id, math.MaxInt32)
	if err != nil {
		return err
	}
	i := indexOfVersion(history, version)
	if i < 0 || i == len(history)-1 {
		return errOutOfReach
	}
	target := history[i]
	current := s.currentInfo()
	steps := int(current.Depth - target.Depth)
	what, firstUndone := describeUndo(history, i, steps)
	s.logUndo(what, firstUndone, by, asker)

	// What was seen in the undone steps cannot be unseen, so the move before them is no longer free to take back.
	undidOneQuietStep := steps == 1 && current.Quiet && slices.Equal(target.Movers, current.Movers)
	target.Quiet = target.Quiet && undidOneQuietStep
	s.history = history[:i]
	s.restored = &target
	s.undo = &store.Undo{Version: version, Entry: firstUndone}
	if err := s.restoreGame(version); err != nil {
		return err
	}
	s.dropPendingAfterUndo()
	if err := s.unmarkPlayed(history[:i+1], history[i+1:]); err != nil {
		return err
	}
	return s.restoreScene(target)
}

// describeUndo says what going back to history[i] takes back, and gives the first log entry of that.
func describeUndo(history []store.StateInfo, i, steps int) (what engine.Text, firstEntry int64) {
	target, next := history[i], history[i+1]
	nextIsFirstUndone := pointBefore(history, i+1) != nil
	count := text.Count(steps, "step")
	switch {
	case nextIsFirstUndone && steps == 1:
		return engine.Say("a step: %v", next.Text), next.FirstEntry
	case target.PinnedLabel != nil:
		return engine.Say("%v, back to: %v", count, target.PinnedLabel), target.LastEntry + 1
	case nextIsFirstUndone:
		return engine.Say("%v, from: %v", count, next.Text), next.FirstEntry
	}
	return engine.Say("%v", count), target.LastEntry + 1
}

func (s *step) logUndo(what engine.Text, firstUndone int64, by, asker *seat) {
	event := engine.Event{Kind: wire.KindUndo, Head: engine.Say("%v undoes %v", engine.Strong(s.room.title(by)), what)}
	if asker != nil {
		event.Lines = []engine.Text{engine.Say("%v asked for it.", s.room.title(asker))}
	}
	entry := s.log(event)
	if firstUndone < entry.Seq {
		entry.Undoes = [2]int64{firstUndone, entry.Seq - 1}
	}
}

// dropPendingAfterUndo drops whatever was meant for the state that has been undone.
func (s *step) dropPendingAfterUndo() {
	r := s.room
	for _, h := range r.Held {
		s.notifyNotPlayed(h, "The table has gone back to an earlier point.")
	}
	r.Held = nil
	r.StandIns = nil
	r.Seated = nil
	r.dropRequests(isUndoRequest)
}

// restoreGame loads an earlier state, and deals afresh the cards that nobody had seen in it.
func (s *step) restoreGame(version int64) error {
	saved, err := s.table.hub.cfg.Store.State(s.ctx, s.table.id, version)
	if errors.Is(err, store.ErrNotFound) {
		return errOutOfReach
	}
	if err != nil {
		return err
	}
	game, err := s.loadEarlier(saved)
	if err != nil {
		return fault.Refuse("That point cannot be gone back to: %v.", err)
	}
	engine.Redeal(game, func(seenBy engine.ID) bool { return seenBy != engine.Nobody }, s)
	continueNumbering(game.Shared(), s.game.Shared())
	if s.hasRealCards() {
		realdeck.AfterUndo(game, s.game)
	}
	s.setGame(game)
	s.room.Cast = slices.Clone(game.Roster())
	s.room.matchStory(s.story() != nil)
	for _, hero := range s.room.heroes() {
		if s.room.runner(hero.ID) == nil && !s.room.isBot(hero.ID) {
			return fault.Refuse("That would bring back %s, whose player has left the table.", hero.Name)
		}
	}
	s.notifyOfUndoneHeroes()
	return nil
}

// continueNumbering keeps a restored game from using any number twice. A late answer must match no question, and a new
// character must not get the secrets that the log holds for an undone one.
func continueNumbering(restored, current *engine.Core) {
	restored.Serial = current.Serial
	restored.LastID = current.LastID
	if restored.Turn != 0 {
		restored.NextTurn()
	}
	if restored.Question != 0 {
		restored.Ask()
	}
}

// notifyOfUndoneHeroes tells each player whose hero had not yet joined the restored game.
func (s *step) notifyOfUndoneHeroes() {
	before := s.table.room
	for _, hero := range before.heroes() {
		player := before.runner(hero.ID)
		hadPlayer := player != nil && !before.isGM(player)
		if hadPlayer && s.room.runner(hero.ID) == nil {
			s.notify(player.ID,
				engine.Say("The table has gone back to before %v joined", hero.Name),
				engine.Say("You keep your seat, and can make a hero again."))
		}
	}
}
