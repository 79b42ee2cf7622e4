package table

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// In a duel the host may be a player, so the host's role gives no way to the other player's cards or seat.

func (r *room) isDuel() bool { return r.NoGM && !r.Solo }

func (r *room) isDuellist(st *seat) bool { return r.isDuel() && len(r.runs(st)) > 0 }

// checkExport refuses the owner's export of a duel that is being fought, since the file holds both hands.
// Once a finished duel is exported, it cannot be undone and played on.
func (s *step) checkExport() error {
	if !s.room.isDuel() {
		return nil
	}
	if s.isFighting() {
		return fault.Refuse("A duel can be exported once it is over, because the file would show both hands.")
	}
	s.forbidUndo()
	return nil
}

// forbidUndo puts every earlier state of the game out of reach.
func (s *step) forbidUndo() {
	s.room.UndoFloor = s.currentInfo().Depth
	s.room.dropRequests(isUndoRequest)
}

// mayActFor keeps a duel's host from playing for a rival who is there to play for themselves.
func (s *step) mayActFor(st *seat, id engine.ID) error {
	runner := s.room.runner(id)
	isSomeoneElses := runner != nil && runner != st
	if s.room.isDuel() && isSomeoneElses && s.table.isPresent(runner.ID) {
		return fault.Refuse("%s’s player is here, and in a duel nobody else plays for them.", s.room.actor(id).Name)
	}
	return nil
}

// duelClaimJudge is the seat that answers a claim on a duellist: their rival's. With no person for a rival it is
// the duellist's own, and failing that the host's. A seat that nobody has taken since an import cannot answer.
func (r *room) duelClaimJudge(claimed engine.ID) *seat {
	holder := r.holder(claimed)
	rival := r.find(func(st *seat) bool { return st != holder && r.isDuellist(st) && len(st.Keys) > 0 })
	switch {
	case rival != nil:
		return rival
	case holder != nil && len(holder.Keys) > 0:
		return holder
	}
	return r.host()
}

// claimDuellist asks for a duellist's seat. Whoever would answer the request needs nobody's consent.
func (s *step) claimDuellist(st *seat, id engine.ID) error {
	r := s.room
	if r.duelClaimJudge(id) == st {
		return s.grantDuelClaim(st, st, id)
	}
	if slices.ContainsFunc(r.Requests, func(q wire.Request) bool { return q.Seat == st.ID && q.Character == id }) {
		return nil
	}
	name := r.boldName(id)
	if r.holder(id) == nil {
		s.announce("Someone asks to take over %v from the bot", name)
	} else {
		s.announce("Someone asks to return as %v", name)
	}
	return s.addRequest(st, wire.Request{Kind: wire.RequestClaim, Character: id})
}

// grantDuelClaim moves a duellist to the claimer's seat with fresh hidden cards, so that nobody else knows them.
func (s *step) grantDuelClaim(judge, claimer *seat, id engine.ID) error {
	r := s.room
	heroes := []engine.ID{id}
	judgeName := engine.Strong(r.title(judge))
	if old := r.holder(id); old != nil {
		heroes = r.runs(old)
		s.announce("%v lets a new device take %v", judgeName, engine.Strong(r.names(heroes)))
		s.byeReason = r.title(judge) + " has let another device take " + r.names(heroes) + "."
		if err := s.replaceDuelSeat(old, claimer); err != nil {
			return err
		}
	} else {
		claimer.Borrowed = append(claimer.Borrowed, id)
		if judge == claimer {
			s.announce("%v takes over %v from a bot, and can see their cards", judgeName, r.boldName(id))
		} else {
			s.announce("%v lets someone take over %v from the bot", judgeName, r.boldName(id))
		}
	}
	for _, hero := range heroes {
		r.give(hero, claimer)
	}
	s.redealDuellists(heroes)
	claimer.SecretsFrom = s.lastEntry + 1
	return nil
}

// replaceDuelSeat closes a duellist's old seat, and gives the new one its notes and any role of host. Someone who is
// still connected has not lost their device, so if they have notes they keep them, and their seat as a spectator.
func (s *step) replaceDuelSeat(old, claimer *seat) error {
	r := s.room
	claimer.Borrowed = append(claimer.Borrowed, old.Borrowed...)
	old.Borrowed = nil
	r.dropTargetsOf(old)
	if old == r.host() {
		r.makeHost(claimer)
	}
	notes, err := s.notesOf(old.ID)
	if err != nil {
		return err
	}
	if len(notes) > 0 && s.table.isPresent(old.ID) {
		return nil
	}
	r.Seats = copyWithout(r.Seats, old)
	return s.moveNotes(old.ID, claimer)
}

// returnToBot gives back a duellist who was taken from a bot, with cards that the seat does not know.
func (s *step) returnToBot(st *seat, id engine.ID) {
	st.Has = copyWithout(st.Has, id)
	st.Borrowed = copyWithout(st.Borrowed, id)
	s.redealDuellists([]engine.ID{id})
}

// redealDuellists deals afresh the hidden cards of duellists who have changed seats.
func (s *step) redealDuellists(heroes []engine.ID) {
	s.forbidUndo()
	if !s.isFighting() {
		return
	}
	s.copyGame()
	staysAsItIs := func(seenBy engine.ID) bool { return seenBy != engine.Nobody && !slices.Contains(heroes, seenBy) }
	engine.Redeal(s.game, staysAsItIs, s)
	rival := engine.Nobody
	for _, hero := range s.room.heroes() {
		if !slices.Contains(heroes, hero.ID) {
			rival = hero.ID
		}
	}
	// A card that lies face down in an action must still be one that could have been played.
	s.game.FitHiddenChoices(rival)
	head := engine.Say("The hidden cards of %v are dealt afresh", engine.Strong(s.room.names(heroes)))
	s.log(engine.Event{Kind: engine.KindNews, Head: head})
}
