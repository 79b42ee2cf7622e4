package table

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// verbSeated is the command that tells a solo mode which actors people play, since only they vote.
const verbSeated = "seated"

func (r *room) setMode(mode engine.Mode) {
	r.NoGM = mode.NoGM
	r.Solo = mode.Solo != ""
	r.Guided = r.Solo && r.NoGM
}

// giveHostFirstHero gives the host of a new solo table its first hero.
func (r *room) giveHostFirstHero() {
	if heroes := r.heroes(); r.Solo && len(heroes) > 0 {
		r.give(heroes[0].ID, r.host())
	}
}

// syncSeated tells a solo game which actors people play, if that has changed, and reports whether it did.
// If the game refuses now, the next step tries again.
func (s *step) syncSeated() bool {
	r := s.room
	s.suggestOnlyAgainstBot()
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
	if refusal := s.playIsolated(&engine.Command{Actor: engine.GM, Verb: verbSeated, Targets: people}); refusal != nil {
		return false
	}
	r.Seated = people
	return true
}

// takeGM makes the host the GM of a guided story if the ask says On, and otherwise gives that role back to Deckhand.
func (s *step) takeGM(_ *seat, ask *wire.Ask) error {
	r := s.room
	hostIsGM := !r.NoGM
	switch {
	case !r.Guided:
		return fault.Refuse("Deckhand can be the GM only in a tutorial, an adventure or a delve.")
	case ask.On == hostIsGM:
		return nil
	case ask.On:
		s.announceOfHost("takes the GM’s seat, and can see the cards of the opponents and the bots")
	default:
		s.announceOfHost("leaves the GM’s seat to Deckhand")
		r.Settings.OpenHands = false
		r.BotFoes = false
		r.endStandIn(engine.GM)
		r.dropRequests(func(q wire.Request) bool {
			return q.Kind == wire.RequestIdea || q.Kind == wire.RequestProposal || q.Kind == wire.RequestDesign
		})
	}
	r.NoGM = !ask.On
	r.countEdit(engine.Everyone)
	return nil
}

// modeOf is the mode that a loaded game is played in.
// A game that is in a story says so itself, since the server may lack the story.
func modeOf(rules engine.Rules, game engine.State, id string) (engine.Mode, bool) {
	for _, mode := range rules.Info().Modes {
		if mode.ID == id {
			return mode, true
		}
	}
	return adventure.ModeOf(game, id)
}
