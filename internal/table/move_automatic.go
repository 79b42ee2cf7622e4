package table

import (
	"maps"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// playAutomaticMoves makes every move that needs no tap: standing orders first, then autoplay, then held moves.
func (s *step) playAutomaticMoves() {
	autoplayed := map[engine.ID]int{}
	for range maxAutomatic {
		s.forgetDeparted()
		s.endFinishedStandIns()
		if !s.playAutomaticMove(autoplayed) {
			return
		}
	}
}

// playAutomaticMove reports whether there was one to play.
func (s *step) playAutomaticMove(autoplayed map[engine.ID]int) bool {
	var awaited []engine.ID
	if !s.justRestored() {
		awaited = slices.Clone(s.game.Waiting().Who)
	}
	if s.syncSeated() {
		return true
	}
	if s.followOrders(awaited) {
		return true
	}
	if s.autoplay(awaited, autoplayed) {
		return true
	}
	return s.releaseHeld()
}

// justRestored keeps standing orders and autoplay from giving an undone answer again, until somebody acts.
func (s *step) justRestored() bool {
	return s.restored != nil || (s.currentInfo().Restored && !s.gameChanged && !s.resumed)
}

func (s *step) setOrders(st *seat, ask *wire.Ask) error {
	r := s.room
	if err := r.mayRun(st, ask.Character); err != nil {
		return err
	}
	offered := s.game.Orders(ask.Character)
	orders := ordersWithDefaults(offered, r.Orders[ask.Character])
	maps.Copy(orders, ask.Orders)
	if _, err := engine.Resolve(offered, orders); err != nil {
		return fault.Refuse("Those orders do not fit: %v.", err)
	}
	r.setOrders(ask.Character, orders)
	s.resumed = true
	return nil
}

// setOrders replaces a character's orders, or with nil drops them. It copies the map, which clones of the room share.
func (r *room) setOrders(id engine.ID, orders engine.Options) {
	all := map[engine.ID]engine.Options{}
	maps.Copy(all, r.Orders)
	if orders == nil {
		delete(all, id)
	} else {
		all[id] = orders
	}
	r.Orders = all
}

// followOrders plays the first answer that a standing order gives, and reports whether there was one.
func (s *step) followOrders(awaited []engine.ID) bool {
	for _, id := range awaited {
		orders := s.room.Orders[id]
		// A player’s orders would keep their bot from using its powers.
		if s.room.isBot(id) {
			orders = nil
		}
		cmd, answers := s.game.Standing(id, orders)
		if !answers {
			continue
		}
		if refusal := s.playIsolated(&cmd); refusal == nil {
			return true
		}
	}
	return false
}

// playFallback gives an awaited actor's cautious answer, and reports whether it could.
// It first announces why, with a format in which %v is the actor's name.
func (s *step) playFallback(id engine.ID, why string) bool {
	if !s.isAwaited(id) {
		return false
	}
	cmd, found := s.game.Fallback(id)
	if !found || engine.Check(s.game, &cmd) != nil {
		return false
	}
	s.announce(why, s.room.boldName(id))
	return s.play(&cmd) == nil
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
