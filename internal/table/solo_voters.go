package table

import (
	"context"
	"slices"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// In a story only people who are present vote. Someone who drops out keeps their say for a moment, in case they are
// only reconnecting. By post, where people are away most of the time, everyone keeps it.

const (
	reconnectGrace = 3 * time.Second
	// regroupGrace applies when the first connection comes to an empty table, as it does after a restart.
	regroupGrace = 6 * time.Second
)

// watchAbsences starts the grace of each seat that has just left, and sets a timer for the next grace to end.
// Nothing of this is stored: each node with a connection keeps its own time.
func (t *table) watchAbsences() {
	t.stopGrace()
	t.stopGrace = noTimer
	if len(t.conns) == 0 || t.isShutDown || !t.room.Guided {
		t.graceEnds = nil
		return
	}
	grace := reconnectGrace
	if t.graceEnds == nil {
		grace = regroupGrace
	}
	now := t.now()
	ends := map[string]int64{}
	var pending []int64
	for _, st := range t.room.Seats {
		if t.isPresent(st.ID) {
			continue
		}
		end, started := t.graceEnds[st.ID]
		if !started {
			end = now + grace.Milliseconds()
		}
		ends[st.ID] = end
		if end > now {
			pending = append(pending, end)
		}
	}
	t.graceEnds = ends
	if len(pending) > 0 {
		wait := time.Duration(slices.Min(pending)-now) * time.Millisecond
		t.stopGrace = t.hub.cfg.Clock.After(wait, t.onGraceEnd)
	} else if t.votersHaveChanged(&t.snapshot) {
		// The timer was stopped just as it ran out, or its step could not be stored.
		t.stopGrace = t.hub.cfg.Clock.After(retryAfter, t.onGraceEnd)
	}
}

func (t *table) onGraceEnd() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if len(t.conns) == 0 || t.isShutDown {
		return
	}
	t.reviewStory(context.Background())
	t.watchAbsences()
}

// hasGone reports whether a seat has been absent for longer than its grace.
func (t *table) hasGone(st *seat) bool {
	end, absent := t.graceEnds[st.ID]
	return absent && end <= t.now()
}

// electorate says whose heroes have no vote, and which share one. Grace keeps a vote, and never gives one back.
func (t *table) electorate(p *snapshot) adventure.Electorate {
	r := p.room
	electorate := adventure.Electorate{ByPost: r.expectsAbsences()}
	story := p.story()
	if story == nil {
		return adventure.Electorate{}
	}
	for _, hero := range r.heroes() {
		st := r.holder(hero.ID)
		if st == nil || r.hasPermanentBot(hero.ID) {
			continue
		}
		stillAway := slices.Contains(story.Electorate.Away, hero.ID) && !t.isPresent(st.ID)
		hasLostSay := !electorate.ByPost && (stillAway || t.hasGone(st))
		if hasLostSay || slices.Contains(r.Autoplay, hero.ID) {
			electorate.Away = append(electorate.Away, hero.ID)
		}
	}
	for _, st := range r.Seats {
		if len(st.Has) > 1 {
			electorate.Together = append(electorate.Together, st.Has)
		}
	}
	return electorate
}

// votersHaveChanged reports whether the story is holding a vote among the wrong people.
func (t *table) votersHaveChanged(p *snapshot) bool {
	story := p.story()
	return story != nil && story.IsVoting() && !story.Electorate.Equal(t.electorate(p))
}

// reviewStory makes an empty step, in which the story learns who has come or gone, if it needs to know.
func (t *table) reviewStory(ctx context.Context) {
	_ = t.logError(fault.CatchPanic(func() error {
		if !t.votersHaveChanged(&t.snapshot) && !t.lacksBestScore() {
			return nil
		}
		return t.apply(ctx, "", func(s *step) error {
			s.movers = append(s.movers, byBot)
			return nil
		})
	}))
}

// othersHaveGone reports whether everyone in a story whom a seat could ask for an undo has gone. By post nobody has:
// they will look in later.
func (s *step) othersHaveGone(st *seat) bool {
	r := s.room
	request := wire.Request{Kind: wire.RequestUndo, Seat: st.ID}
	canAnswer := func(other *seat) bool { return r.mayResolve(other, request) && !s.table.hasGone(other) }
	return r.deckhandIsGM() && !r.expectsAbsences() && r.find(canAnswer) == nil
}
