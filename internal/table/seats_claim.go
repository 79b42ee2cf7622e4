package table

import (
	"cmp"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// claim asks for a hero who is in the game already, usually because their player has a new device.
func (s *step) claim(st *seat, id engine.ID) error {
	r := s.room
	hero, here := r.member(id)
	switch {
	case !here || !isHero(hero):
		return fault.Refuse("That hero is not at this table.")
	case r.isDuel():
		return s.claimDuellist(st, id)
	case r.isCompanion(id):
		return s.takeCompanion(st, id)
	case r.claimOf(st) == id:
		return nil
	}
	s.announce("Someone asks to return as %v", engine.Strong(hero.Name))
	return s.addRequest(st, wire.Request{Kind: wire.RequestClaim, Character: id})
}

// claimOf is the hero that a seat last asked for and has had no answer about, or Nobody.
func (r *room) claimOf(st *seat) engine.ID {
	for _, request := range slices.Backward(r.Requests) {
		if request.Kind == wire.RequestClaim && request.Seat == st.ID {
			return request.Character
		}
	}
	return engine.Nobody
}

func (s *step) resolveClaim(judge *seat, request wire.Request, approved bool, comment []engine.Text) error {
	r := s.room
	claimer := r.seat(request.Seat)
	if !approved {
		refusal := engine.Say("%v did not let you take %v", r.title(judge), r.actor(request.Character).Name)
		s.notify(claimer.ID, refusal, comment...)
		return nil
	}
	var err error
	if r.isDuel() {
		err = s.grantDuelClaim(judge, claimer, request.Character)
	} else {
		err = s.grantClaim(claimer, request.Character)
	}
	if err != nil {
		return err
	}
	s.notify(claimer.ID, engine.Say("You now play %v", r.names(r.runs(claimer))), comment...)
	return nil
}

// grantClaim takes the claimer to be the hero's player, and gives them all that the player's seat had. If the hero is
// with the host, or has had two players, the claim does not show who the claimer is. Then only the hero moves.
func (s *step) grantClaim(claimer *seat, id engine.ID) error {
	r := s.room
	old := r.runner(id)
	heroes := []engine.ID{id}
	var err error
	if old == nil || old == r.host() || slices.Contains(r.Reassigned, id) {
		err = s.moveOnlyHero(id, claimer)
	} else {
		heroes = r.runs(old)
		err = s.moveWholeSeat(old, claimer)
	}
	s.byeReason = r.hostTitle() + " has let another device take " + r.names(heroes) + "."
	s.announceOfHost("lets a new device take %v", engine.Strong(r.names(heroes)))
	return err
}

func (s *step) moveWholeSeat(old, to *seat) error {
	r := s.room
	to.Lent = append(to.Lent, old.Lent...)
	for _, hero := range r.runs(old) {
		r.give(hero, to)
	}
	r.Seats = copyWithout(r.Seats, old)
	return s.moveNotes(old.ID, to)
}

// moveOnlyHero closes the seat that had the hero, or had lent them to the GM, if it is left with no hero and no notes.
func (s *step) moveOnlyHero(id engine.ID, to *seat) error {
	r := s.room
	lender := r.find(func(st *seat) bool { return slices.Contains(st.Lent, id) })
	old := cmp.Or(lender, r.holder(id))
	r.give(id, to)
	r.dropTargetsOf(old)
	if old == nil || old == r.host() {
		return nil
	}
	if len(r.runs(old)) > 0 || len(old.Lent) > 0 {
		return nil
	}
	notes, err := s.notesOf(old.ID)
	if err == nil && len(notes) == 0 {
		r.Seats = copyWithout(r.Seats, old)
	}
	return err
}

// markTakenFromPlayer must be called before a hero leaves their seat for any reason but a claim.
func (r *room) markTakenFromPlayer(id engine.ID) {
	if r.holder(id) != nil && !slices.Contains(r.TakenFromPlayers, id) {
		r.TakenFromPlayers = append(r.TakenFromPlayers, id)
	}
}

// markIfReassigned must be called before a hero is given to a player for any reason but a claim.
func (r *room) markIfReassigned(id engine.ID, to *seat) {
	handedBack := slices.Contains(to.Lent, id)
	isSecondPlayer := slices.Contains(r.TakenFromPlayers, id) && !handedBack
	if isSecondPlayer && !slices.Contains(r.Reassigned, id) {
		r.Reassigned = append(r.Reassigned, id)
	}
}
