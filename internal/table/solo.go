package table

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/realdeck"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// verbSeated is the command that tells a solo mode which actors people play, since only they vote.
const verbSeated = adventure.VerbSeated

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

// syncSeated tells a solo game which actors people play and how they vote, if that has changed, and reports whether
// it did. If the game refuses now, the next step tries again. A game with real cards is first told who is a bot.
func (s *step) syncSeated() bool {
	r := s.room
	dealsToOthers := s.syncBots()
	if dealsToOthers || !r.Solo {
		return dealsToOthers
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
	samePeople := r.Seated != nil && slices.Equal(people, r.Seated)
	if samePeople && !s.table.votersHaveChanged(&s.snapshot) {
		return false
	}
	cmd := adventure.SeatedCommand(people, s.table.electorate(&s.snapshot))
	if refusal := s.playIsolated(&cmd); refusal != nil {
		return false
	}
	r.Seated = people
	return true
}

// takeGM makes the host the GM of a guided story if the ask says On, and otherwise gives that role back to Deckhand.
// If the host has gone, any player may give it back.
func (s *step) takeGM(st *seat, ask *wire.Ask) error {
	if err := refuseInTryout(s.Header); err != nil {
		return err
	}
	r := s.room
	if ask.On || !s.mayCoverForOthers(st) {
		if err := r.mayHost(st); err != nil {
			return err
		}
	}
	hostIsGM := !r.NoGM
	switch {
	case !r.Guided:
		return fault.Refuse("Deckhand can be the GM only in a tutorial, an adventure or a delve.")
	case ask.On == hostIsGM:
		return nil
	case ask.On:
		s.announceOfHost("takes the GM’s seat, and can see the cards of the opponents and the bots")
	case st == r.host():
		s.announceOfHost("leaves the GM’s seat to Deckhand")
		r.clearGMsSeat()
	default:
		s.announce("The GM is away, so %v gives that seat to Deckhand", engine.Strong(r.title(st)))
		r.clearGMsSeat()
	}
	r.NoGM = !ask.On
	r.countEdit(engine.Everyone)
	return nil
}

// clearGMsSeat drops what makes sense only with a person as the GM.
func (r *room) clearGMsSeat() {
	r.Settings.OpenHands = false
	r.BotFoes = false
	r.endStandIn(engine.GM)
	r.dropRequests(func(q wire.Request) bool {
		return q.Kind == wire.RequestIdea || q.Kind == wire.RequestProposal || q.Kind == wire.RequestDesign
	})
}

// modeOf is the mode that a loaded game is played in.
// A game that is in a story says so itself, since the server may lack the story.
func modeOf(rules engine.Rules, game engine.State, id string) (engine.Mode, bool) {
	for _, mode := range rules.Info().Modes {
		if mode.ID == id {
			return mode, true
		}
	}
	return adventure.ModeOf(realdeck.Unwrap(game), id)
}
