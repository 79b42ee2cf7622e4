package table

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// verbSeated tells a solo mode whom people play, since only they vote.
const verbSeated = "seated"

func (r *room) setMode(mode engine.Mode) {
	r.NoGM, r.Solo = mode.NoGM, mode.Solo != ""
	r.Guided = r.Solo && r.NoGM
}

// giveHostFirstHero gives the host of a new solo table its first hero.
func (r *room) giveHostFirstHero() {
	if heroes := r.heroes(); r.Solo && len(heroes) > 0 {
		r.give(heroes[0].ID, r.host())
	}
}

// syncSeated is whether it had anything to tell. What the game refuses now is tried again with the next step.
func (s *step) syncSeated() bool {
	r := s.room
	if !r.Solo {
		return false
	}
	people := []engine.ID{}
	if !r.NoGM {
		people = append(people, engine.GM)
	}
	for _, hero := range r.heroes() {
		if !r.hasPermanentBot(hero.ID) {
			people = append(people, hero.ID)
		}
	}
	if r.Seated != nil && slices.Equal(people, r.Seated) {
		return false
	}
	if s.playIsolated(&engine.Command{Actor: engine.GM, Verb: verbSeated, Targets: people}) != nil {
		return false
	}
	r.Seated = people
	return true
}

func (s *step) takeGM(_ *seat, ask *wire.Ask) error {
	r := s.room
	switch {
	case !r.Guided:
		return fault.Refuse("Deckhand can be the GM only in a tutorial, an adventure or a delve.")
	case ask.On != r.NoGM:
		return nil
	case ask.On:
		s.announceOfHost("takes the GM’s seat, and can see the cards of the opponents and the bots")
	default:
		s.announceOfHost("leaves the GM’s seat to Deckhand")
		r.Settings.OpenHands, r.BotFoes = false, false
		r.endStandIn(engine.GM)
		r.Requests = slices.DeleteFunc(r.Requests, func(q wire.Request) bool {
			return q.Kind == wire.RequestIdea || q.Kind == wire.RequestProposal || q.Kind == wire.RequestDesign
		})
	}
	r.NoGM = !ask.On
	r.countEdit(engine.Everyone)
	return nil
}
