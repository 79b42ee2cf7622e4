package table

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// boldName is an actor's name as the log shows it.
func (r *room) boldName(id engine.ID) engine.Text { return engine.Strong(r.actor(id).Name) }

// names lists those of some actors who are in the game, as in "Ann and Bob".
func (r *room) names(ids []engine.ID) string {
	var names []string
	for _, id := range ids {
		if name := r.actor(id).Name; name != "" {
			names = append(names, name)
		}
	}
	return text.List(names)
}

// name is what a seat is called in the list of seats.
func (r *room) name(st *seat) string {
	if r.isGM(st) {
		return "GM"
	}
	heroes := cmp.Or(r.names(st.Has), r.names(st.Lent))
	switch {
	case heroes != "":
		return heroes
	case st == r.host():
		return "Host"
	case st.isDisplay():
		return "Display"
	}
	return r.spectatorName(st)
}

func (r *room) isSpectator(st *seat) bool {
	hasHero := r.names(st.Has) != "" || r.names(st.Lent) != ""
	return !hasHero && st != r.host() && !st.isDisplay()
}

// spectatorName tells spectators apart by a number if there are several, and by any hero that they want or had.
func (r *room) spectatorName(st *seat) string {
	name := "Spectator"
	spectators := slices.DeleteFunc(slices.Clone(r.Seats), func(other *seat) bool { return !r.isSpectator(other) })
	if len(spectators) > 1 {
		name = fmt.Sprintf("Spectator %d", slices.Index(spectators, st)+1)
	}
	if wanted, found := r.member(r.claimOf(st)); found {
		return fmt.Sprintf("%s (asks for %s)", name, wanted.Name)
	}
	if st.Had != "" {
		return fmt.Sprintf("%s (was %s)", name, st.Had)
	}
	return name
}

// rememberLostHeroes notes whom a seat played, if the step has left it with nobody.
func (s *step) rememberLostHeroes() {
	before := s.table.room
	for _, st := range s.room.Seats {
		old := before.seat(st.ID)
		if old == nil || len(old.Has)+len(old.Lent) == 0 {
			continue
		}
		if s.room.isSpectator(st) {
			st.Had = cmp.Or(before.names(old.Has), before.names(old.Lent), st.Had)
		}
	}
}

// hostTitle starts a sentence about what the host's seat did.
func (r *room) hostTitle() string {
	if r.NoGM {
		return "The host"
	}
	return "The GM"
}

// title starts a sentence about what any seat did.
func (r *room) title(st *seat) string {
	if r.isGM(st) || (st == r.host() && len(r.runs(st)) == 0) {
		return r.hostTitle()
	}
	if name := r.names(r.runs(st)); name != "" {
		return name
	}
	return "A spectator"
}

// describePerson names the person in a seat, within a sentence.
func (r *room) describePerson(st *seat) engine.Text {
	if st.isDisplay() {
		return engine.Say("the display")
	}
	if r.names(st.Has) == "" && r.names(st.Lent) == "" {
		return engine.Say("a spectator")
	}
	return engine.Say("the player of %v", engine.Strong(r.name(st)))
}
