package table

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// A handout is shared with everyone, or with the players of some characters. Then it follows those characters from
// seat to seat, as their hidden cards do.

// characters lists those that are a seat's own, even while the GM has taken them over.
func (st *seat) characters() []engine.ID { return slices.Concat(st.Has, st.Lent) }

func (p *page) isSharedWith(st *seat) bool {
	isTheirs := func(id engine.ID) bool { return slices.Contains(st.Has, id) || slices.Contains(st.Lent, id) }
	return p.Shared && (len(p.To) == 0 || slices.ContainsFunc(p.To, isTheirs))
}

// checkReaders lets a handout go on naming a character who has left.
func (r *room) checkReaders(handout, old *page) error {
	for _, id := range handout.To {
		if _, here := r.member(id); !here && !slices.Contains(old.To, id) {
			return fault.Refuse("A handout can go only to characters who are at the table.")
		}
	}
	return nil
}

// announceHandout tells those who can read a handout now and could not before. Nobody else hears of one that is not
// for everyone.
func (s *step) announceHandout(handout, old *page) {
	r := s.room
	sameReaders := old.Shared && slices.Equal(handout.To, old.To)
	if !handout.Shared || sameReaders {
		return
	}
	title := engine.Strong(handout.Title)
	if len(handout.To) == 0 {
		s.announceOfHost("shares a handout: %v", title)
	} else {
		head := engine.Say("You show a handout only to %v: %v", r.names(handout.To), title)
		s.log(engine.Event{Kind: wire.KindTable, Head: head}, r.host().ID)
	}
	var newReaders []string
	for _, st := range r.Seats[1:] {
		if !st.isDisplay() && handout.isSharedWith(st) && !old.isSharedWith(st) {
			newReaders = append(newReaders, st.ID)
		}
	}
	if newReaders != nil {
		head := engine.Say("There is a new handout to read: %v", handout.Title)
		s.log(engine.Event{Kind: wire.KindNotice, Head: head}, newReaders...)
	}
}
