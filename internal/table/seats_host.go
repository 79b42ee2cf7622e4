package table

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// Whatever the host does to another's seat is logged for everyone, since some of it could show them a hand.

var errNoSeat = fault.Refuse("That seat is not at this table.")

// assign moves a character to another seat.
func (s *step) assign(gm *seat, ask *wire.Ask) error {
	r, id := s.room, ask.Character
	_, here := r.member(id)
	from := r.runner(id)
	to := r.seat(ask.Seat)
	switch {
	case r.NoGM:
		return fault.Refuse("With no GM, a hero stays with their player.")
	case !here:
		return errNoCharacter
	case to == nil:
		return errNoSeat
	case to.isDisplay():
		return errDisplay
	case to == from:
		return nil
	}
	r.markTakenFromPlayer(id)
	if to == gm {
		s.announceOfHost("takes over %v, and can see their cards", r.boldName(id))
		r.give(id, gm)
		from.Lent = append(from.Lent, id)
		return nil
	}
	if err := r.checkHeroLimit(to); err != nil {
		return err
	}
	if slices.Contains(to.Lent, id) {
		s.announceOfHost("hands %v back to their player", r.boldName(id))
	} else {
		s.announceOfHost("hands %v to %v", r.boldName(id), r.describePerson(to))
	}
	r.markIfReassigned(id, to)
	r.give(id, to)
	return nil
}

// removeSeat gives the seat's characters to a bot in a guided story, and otherwise to the GM. With no GM they leave.
func (s *step) removeSeat(host *seat, ask *wire.Ask) error {
	r := s.room
	st := r.seat(ask.Seat)
	switch st {
	case nil:
		return errNoSeat
	case host:
		return fault.Refuse("You cannot remove your own seat.")
	}
	for _, id := range st.Has {
		r.markTakenFromPlayer(id)
	}
	characters := r.runs(st)
	switch {
	case r.Guided && len(characters) > 0:
		s.announceOfHost("removes %v from the table, and a bot takes over", r.describePerson(st))
	case r.NoGM || len(characters) == 0:
		s.announceOfHost("removes %v from the table", r.describePerson(st))
		if err := s.removeFromGame(characters); err != nil {
			return err
		}
	default:
		s.announceOfHost("removes %v from the table, and takes over", r.describePerson(st))
		for _, id := range characters {
			r.give(id, host)
		}
	}
	r.Seats = copyWithout(r.Seats, st)
	s.byeReason = r.hostTitle() + " has removed you from the table."
	return nil
}

func (s *step) removeFromGame(characters []engine.ID) error {
	for _, id := range characters {
		leave := engine.Command{Actor: engine.GM, Verb: engine.VerbLeave, Targets: []engine.ID{id}}
		if refusal := s.play(&leave); refusal != nil {
			return fault.FromRefusal(refusal)
		}
	}
	return nil
}

// handOver moves the host's role, with the handouts, the scenes and whoever the GM runs.
// Each seat keeps its own heroes and notes.
func (s *step) handOver(asker *seat, ask *wire.Ask) error {
	r := s.room
	to := r.seat(ask.Seat)
	ownerTakesItBack := to == asker && asker.ID == r.Owner
	if err := r.mayHost(asker); err != nil && !ownerTakesItBack {
		return err
	}
	role := "the GM"
	if r.NoGM {
		role = "the host"
	}
	switch {
	case to == nil:
		return errNoSeat
	case to == r.host():
		return nil
	case to.isDisplay():
		return errDisplay
	case ownerTakesItBack:
		s.announce("%v is %v again", engine.Strong("The table’s owner"), role)
		s.notify(r.host().ID, engine.Say("The table’s owner has taken over as %v", role))
	default:
		s.announceOfHost("hands over to %v, who is now %v", r.describePerson(to), role)
		s.notify(to.ID, engine.Say("You are now %v", role))
	}
	s.endAutoplay(to)
	r.makeHost(to)
	r.countEdit(engine.Everyone)
	return nil
}

func (r *room) makeHost(st *seat) { r.Seats = slices.Concat([]*seat{st}, copyWithout(r.Seats, st)) }
