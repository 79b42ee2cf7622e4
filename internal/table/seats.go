package table

import (
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/secrets"
)

func (r *room) addSeat(secret string) *seat {
	st := &seat{ID: r.newID("s"), Keys: []string{secrets.Hash(secret)}}
	r.Seats = append(r.Seats, st)
	return st
}

func (r *room) host() *seat { return r.Seats[0] }

func (r *room) isGM(st *seat) bool { return st == r.host() && !r.NoGM }

func (r *room) mayHost(st *seat) error {
	if st != r.host() {
		return fault.Refuse("Only the %s can do that.", strings.TrimPrefix(r.hostTitle(), "The "))
	}
	return nil
}

func (r *room) find(match func(*seat) bool) *seat {
	if i := slices.IndexFunc(r.Seats, match); i >= 0 {
		return r.Seats[i]
	}
	return nil
}

func (r *room) seat(id string) *seat {
	return r.find(func(st *seat) bool { return st.ID == id })
}

// openedBy is the seat that the hash of a secret opens, or nil.
func (r *room) openedBy(key string) *seat {
	return r.find(func(st *seat) bool { return slices.Contains(st.Keys, key) })
}

func (r *room) member(id engine.ID) (engine.Member, bool) {
	for _, m := range r.Cast {
		if m.ID == id {
			return m, true
		}
	}
	return engine.Member{}, false
}

// actor is a character, or the GM in the shape of one.
func (r *room) actor(id engine.ID) engine.Member {
	if id == engine.GM {
		return engine.Member{ID: id, Name: "the GM", Face: "gm"}
	}
	m, _ := r.member(id)
	return m
}

func (r *room) heroes() []engine.Member {
	return slices.DeleteFunc(slices.Clone(r.Cast), func(m engine.Member) bool { return !isHero(m) })
}

// isHero is false of opponents, and of the creatures that heroes summon.
func isHero(m engine.Member) bool { return !m.Foe && m.Summoner == engine.Nobody }

// summoner is the character who summoned another, if they are still at the table.
func (r *room) summoner(id engine.ID) (engine.ID, bool) {
	m, _ := r.member(id)
	// IDs only grow, so this also keeps a damaged game from going round in a circle.
	if m.Summoner == engine.Nobody || m.Summoner >= id {
		return engine.Nobody, false
	}
	_, here := r.member(m.Summoner)
	return m.Summoner, here
}

// holder is the seat that a character was given to, or nil.
func (r *room) holder(id engine.ID) *seat {
	return r.find(func(st *seat) bool { return slices.Contains(st.Has, id) })
}

// runner is the seat that moves for an actor, or nil. A summoned creature goes with its summoner, and the GM's seat
// runs whoever no other seat does.
func (r *room) runner(id engine.ID) *seat {
	if _, here := r.member(id); !here && id != engine.GM {
		return nil
	}
	st := r.holder(id)
	if summoner, here := r.summoner(id); here && st == nil {
		return r.runner(summoner)
	}
	if st != nil || r.NoGM {
		return st
	}
	return r.host()
}

// runs lists a seat's characters in cast order.
func (r *room) runs(st *seat) []engine.ID {
	var ids []engine.ID
	for _, m := range r.Cast {
		mayRunUnheld := r.isGM(st) || m.Summoner != engine.Nobody
		if slices.Contains(st.Has, m.ID) || (mayRunUnheld && r.runner(m.ID) == st) {
			ids = append(ids, m.ID)
		}
	}
	return ids
}

func (r *room) checkHeroLimit(st *seat) error {
	if !r.isGM(st) && len(r.runs(st)) >= MaxHeroes {
		return fault.Refuse("One player can run at most %d characters.", MaxHeroes)
	}
	return nil
}

// give hands a character to a seat, and takes them from any other seat or bot.
func (r *room) give(id engine.ID, to *seat) {
	r.handOnImportedTurns(id, to)
	for _, st := range r.Seats {
		st.Has = copyWithout(st.Has, id)
		st.Lent = copyWithout(st.Lent, id)
	}
	// The GM runs whoever no seat has, except that in a guided story such a hero is a bot's.
	if !r.isGM(to) || (r.Guided && !r.actor(id).Foe) {
		to.Has = append(to.Has, id)
	}
	r.Autoplay = copyWithout(r.Autoplay, id)
	r.endBot(id)
}

// viewer says whom a seat moves for, and whose cards it only sees.
func (r *room) viewer(st *seat) engine.Viewer {
	viewer := engine.Viewer{Odds: !r.Settings.HideOdds, AutoFlow: r.movesOnByItself(), ByPost: r.playsByPost()}
	viewer.Host = st == r.host()
	own := r.runs(st)
	if r.isGM(st) {
		own = append([]engine.ID{engine.GM}, own...)
	}
	for _, id := range own {
		if r.isBot(id) {
			viewer.Watches = append(viewer.Watches, id)
		} else {
			viewer.Runs = append(viewer.Runs, id)
		}
	}
	if r.isGM(st) && r.Settings.OpenHands {
		for _, other := range r.Seats[1:] {
			viewer.Watches = append(viewer.Watches, r.runs(other)...)
		}
	}
	return viewer
}
