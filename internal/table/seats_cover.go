package table

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// To cover for someone who is away is to have a bot play their character until they are back.

// mayCoverForOthers reports whether a seat may keep play going for those who are away. That is for the host, and
// while the host is away from a table that needs no GM, for any player.
func (s *step) mayCoverForOthers(st *seat) bool {
	r := s.room
	if st == r.host() {
		return true
	}
	needsNoGM := r.NoGM || r.Guided
	return needsNoGM && len(r.runs(st)) > 0 && !s.table.isPresent(r.host().ID)
}

func (s *step) mayCoverFor(st *seat, id engine.ID) bool {
	holder := s.room.holder(id)
	return holder != nil && !s.table.isPresent(holder.ID) && s.mayCoverForOthers(st)
}

func (s *step) cover(st *seat, id engine.ID) {
	r := s.room
	if r.hasPermanentBot(id) {
		return
	}
	r.Bots = append(r.Bots, id)
	r.BotsUntilBack = append(slices.Clip(r.BotsUntilBack), id)
	r.Autoplay = copyWithout(r.Autoplay, id)
	who := r.title(st)
	if st == r.host() {
		who = r.hostTitle()
	}
	s.announce("%v hands %v to a bot until their player is back", engine.Strong(who), r.boldName(id))
}

// endCover gives a returning player the characters that bots have played in their absence.
func (s *step) endCover(st *seat) {
	r := s.room
	for _, id := range r.runs(st) {
		if slices.Contains(r.BotsUntilBack, id) {
			r.endBot(id)
			s.announce("%v’s player is back, and takes over from the bot", r.boldName(id))
		}
	}
}
