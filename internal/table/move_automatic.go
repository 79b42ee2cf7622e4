package table

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// playAutomaticMoves makes every move that needs no tap.
func (s *step) playAutomaticMoves() {
	if s.gameChanged || s.resumed {
		s.room.AutomaticStopped = false
	}
	autoplayed := map[engine.ID]int{}
	for range maxAutomatic {
		s.forgetDeparted()
		s.endFinishedStandIns()
		s.forgetKeptCards()
		s.dropStaleTurns()
		if !s.playAutomaticMove(autoplayed) {
			return
		}
	}
	s.room.AutomaticStopped = true
	s.announce("Play has gone on by itself for %v moves, and now waits for somebody to make one", maxAutomatic)
}

// playAutomaticMove reports whether there was one to play. Answers come first, since held moves wait for them.
// Held moves come before anything that starts a turn or ends a half, which would leave them too late.
func (s *step) playAutomaticMove(autoplayed map[engine.ID]int) bool {
	waitsForPerson := s.justRestored() || s.room.AutomaticStopped
	if s.syncSeated() {
		return true
	}
	if waitsForPerson {
		return s.releaseHeld()
	}
	wait := s.game.Waiting()
	awaited := slices.Clone(wait.Who)
	if !wait.Answer && s.releaseHeld() {
		return true
	}
	if s.playByPost() {
		return true
	}
	if s.followOrders(awaited) {
		return true
	}
	if !s.room.Paused && s.autoplay(awaited, autoplayed) {
		return true
	}
	if wait.Answer && s.releaseHeld() {
		return true
	}
	return s.movePlayOn()
}

// justRestored keeps an undone automatic move from being made again, until somebody acts.
func (s *step) justRestored() bool {
	return s.restored != nil || (s.currentInfo().Restored && !s.gameChanged && !s.resumed)
}

// movePlayOn plays the game's next command that needs no decision, and reports whether there was one.
func (s *step) movePlayOn() bool {
	if !s.room.movesOnByItself() || s.room.Paused {
		return false
	}
	cmd, found := s.game.Automatic()
	return found && s.playIsolated(&cmd) == nil
}

// playFallback gives an awaited actor's cautious answer, and reports whether it could.
// It first announces why, with a format in which %v is the actor's name.
func (s *step) playFallback(id engine.ID, why string) bool {
	if !s.isAwaited(id) {
		return false
	}
	cmd, found := s.mindingKeptCard(s.game, id, func(game engine.State) (engine.Command, bool) {
		return game.Fallback(id)
	})
	if !found || engine.Check(s.game, &cmd) != nil {
		return false
	}
	s.announce(why, s.room.boldName(id))
	s.carryOut(&cmd)
	return true
}

func (s *step) answerFor(host *seat, ask *wire.Ask) error {
	if s.room.runner(ask.Character) == nil {
		return errNoCharacter
	}
	if err := s.mayActFor(host, ask.Character); err != nil {
		return err
	}
	if !s.playFallback(ask.Character, s.room.hostTitle()+" gives the standing answer for %v") {
		return fault.Refuse("The table is not waiting for %s.", s.room.actor(ask.Character).Name)
	}
	return nil
}

func (s *step) setAutoplay(host *seat, ask *wire.Ask) error {
	r, id := s.room, ask.Character
	runner := r.runner(id)
	switch {
	case runner == nil:
		return errNoCharacter
	case ask.On == slices.Contains(r.Autoplay, id):
		return nil
	case runner == host:
		return fault.Refuse("You play %s yourself. Autoplay is for a player who is away.", r.actor(id).Name)
	case !ask.On:
		r.Autoplay = copyWithout(r.Autoplay, id)
		s.announceOfHost("takes %v off autoplay", r.boldName(id))
		return nil
	}
	if err := s.mayActFor(host, id); err != nil {
		return err
	}
	r.Autoplay = append(r.Autoplay, id)
	s.resumed = true
	s.announceOfHost("puts %v on autoplay", r.boldName(id))
	return nil
}

// autoplay gives the first cautious answer that is due for an absent player, and reports whether there was one.
// answers counts those that each character has given in this step.
func (s *step) autoplay(awaited []engine.ID, answers map[engine.ID]int) bool {
	for _, id := range awaited {
		if !slices.Contains(s.room.Autoplay, id) || s.room.isBot(id) {
			continue
		}
		answers[id]++
		if answers[id] > maxAutoplay {
			s.room.Autoplay = copyWithout(s.room.Autoplay, id)
			s.announce("Autoplay stops for %v, since nobody else is moving", s.room.boldName(id))
			continue
		}
		if s.playFallback(id, "Autoplay answers for %v") {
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
			s.announce("%v is back, and autoplay stops", s.room.boldName(id))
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
	s.dropStaleRequests()
}
