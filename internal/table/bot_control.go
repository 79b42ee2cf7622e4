package table

import (
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// An botStandIn is a bot standing in for a turn, or for one move.
type botStandIn struct {
	Who  engine.ID `json:"who"`
	Turn int       `json:"turn,omitempty"`
	Once bool      `json:"once,omitempty"`
}

func (r *room) holder(id engine.ID) *seat {
	return r.find(func(st *seat) bool { return slices.Contains(st.Has, id) })
}

// isCompanion is whether a hero belongs to no person, so that anyone may take them, or in a duel ask to.
func (r *room) isCompanion(id engine.ID) bool {
	m, here := r.member(id)
	return here && !m.Foe && r.holder(id) == nil && (r.Guided || (r.NoGM && slices.Contains(r.Bots, id)))
}

// hasPermanentBot is whether a bot plays an actor until somebody says otherwise.
func (r *room) hasPermanentBot(id engine.ID) bool {
	if id == engine.GM {
		return r.Guided && r.NoGM
	}
	m, here := r.member(id)
	switch {
	case !here:
		return false
	case slices.Contains(r.Bots, id):
		return true
	case m.Foe:
		return (r.BotFoes || (r.Guided && r.NoGM)) && r.holder(id) == nil
	}
	return r.Guided && r.holder(id) == nil
}

func (r *room) hasStandIn(id engine.ID) bool {
	return slices.ContainsFunc(r.StandIns, func(e botStandIn) bool { return e.Who == id })
}

func (r *room) isBot(id engine.ID) bool { return r.hasPermanentBot(id) || r.hasStandIn(id) }

func (r *room) mayHaveBots() bool { return r.Guided || r.BotFoes || len(r.Bots)+len(r.StandIns) > 0 }

// bots lists whom bots are playing: the GM, and then in cast order.
func (r *room) bots() []engine.ID {
	if !r.mayHaveBots() {
		return nil
	}
	ids := []engine.ID{engine.GM}
	for _, m := range r.Cast {
		ids = append(ids, m.ID)
	}
	return slices.DeleteFunc(ids, func(id engine.ID) bool { return !r.isBot(id) })
}

func (r *room) endStandIn(id engine.ID) {
	r.StandIns = slices.DeleteFunc(r.StandIns, func(e botStandIn) bool { return e.Who == id })
}

func (s *step) endFinishedStandIns() {
	if len(s.room.StandIns) == 0 {
		return
	}
	wait, turn := s.game.Waiting(), s.game.Shared().Turn
	s.room.StandIns = slices.DeleteFunc(s.room.StandIns, func(e botStandIn) bool {
		awaited := slices.Contains(wait.Who, e.Who)
		if e.Once {
			return !awaited
		}
		return e.Turn != turn || (!awaited && !wait.Answer)
	})
}

func (s *step) setBot(st *seat, ask *wire.Ask) error {
	r, id := s.room, ask.Character
	character, here := r.member(id)
	who, name := engine.Strong(r.title(st)), engine.Strong(character.Name)
	switch {
	case !here:
		return errNoCharacter
	case r.isCompanion(id) && ask.On:
		return nil
	case r.isCompanion(id) && r.isDuel():
		return s.claimDuellist(st, id)
	case r.isCompanion(id):
		return s.takeCompanion(st, id)
	case st != r.host() && r.runner(id) != st:
		return r.mayRun(st, id)
	case ask.On && r.hasPermanentBot(id), !ask.On && !r.isBot(id):
		return nil
	case ask.On:
		if err := s.mayActFor(st, id); err != nil {
			return err
		}
		r.Bots, r.Autoplay = append(r.Bots, id), copyWithout(r.Autoplay, id)
		if r.isGM(st) || r.runner(id) != st {
			s.announce("%v hands %v to a bot", engine.Strong(r.hostTitle()), name)
		} else {
			s.announce("%v’s player hands them to a bot", name)
		}
		if slices.Contains(st.Borrowed, id) {
			s.returnToBot(st, id)
		}
		return nil
	}
	r.Bots = copyWithout(r.Bots, id)
	r.endStandIn(id)
	switch {
	case r.hasPermanentBot(id):
		return fault.Refuse("Bots are running all the opponents, %s among them.", character.Name)
	case r.isGM(st):
		s.announce("%v takes %v back from the bot", who, name)
	case r.runner(id) != st:
		s.announceOfHost("stops the bot that played %v", name)
	default:
		s.announce("%v’s player takes them back from the bot", name)
	}
	return nil
}

// takeCompanion needs nobody's approval, since it takes nothing from any person.
func (s *step) takeCompanion(st *seat, id engine.ID) error {
	r := s.room
	switch {
	case r.Settings.Closed && st != r.host() && len(st.Has) == 0:
		return errClosed
	case !r.isGM(st) && len(r.runs(st)) >= MaxHeroes:
		return fault.Refuse("One player can run at most %d characters.", MaxHeroes)
	}
	who := r.title(st)
	if st != r.host() && len(r.runs(st)) == 0 {
		who = "A newcomer"
	}
	s.announce("%v takes over %v from a bot, and can see their cards", engine.Strong(who), engine.Strong(r.actor(id).Name))
	r.give(id, st)
	return nil
}

// askHero adds a hero for the seat, or with On for a bot. With no GM a bot's hero is nobody's, so nobody sees their hand.
func (s *step) askHero(st *seat, ask *wire.Ask) error {
	r := s.room
	companion := ask.On && (r.NoGM || r.Guided)
	if companion {
		if err := r.mayHost(st); err != nil {
			return err
		}
	}
	if ask.On && ask.Hero != nil {
		s.announce("%v brings in a bot to play %v", engine.Strong(r.title(st)), engine.Strong(strings.TrimSpace(ask.Hero.Name)))
	}
	if err := s.addHero(st, st, ask.Hero); err != nil || !ask.On {
		return err
	}
	id := s.game.Shared().LastID
	if r.Bots = append(r.Bots, id); companion {
		st.Has = copyWithout(st.Has, id)
	}
	return nil
}

func (s *step) setBotFoes(st *seat, ask *wire.Ask) error {
	r := s.room
	if err := r.mayRun(st, engine.GM); err != nil || r.BotFoes == ask.On {
		return err
	}
	r.BotFoes = ask.On
	r.Bots = slices.DeleteFunc(r.Bots, func(id engine.ID) bool { return r.actor(id).Foe && r.holder(id) == nil })
	s.announceOfHost(either(ask.On, "hands the opponents to bots", "takes the opponents back from the bots"))
	return nil
}

// mayAskBot refuses help for anyone but a seat's own character, whom the table is waiting for.
func (p *snapshot) mayAskBot(st *seat, id engine.ID) error {
	if err := p.room.mayMove(st, id); err != nil {
		return err
	}
	if !slices.Contains(p.game.Waiting().Who, id) {
		return fault.Refuse("The table is not waiting for %s.", p.room.actor(id).Name)
	}
	return nil
}

// mayMove is mayRun, less those whom a bot is playing.
func (r *room) mayMove(st *seat, id engine.ID) error {
	if err := r.mayRun(st, id); err != nil || !r.isBot(id) {
		return err
	}
	return fault.Refuse("A bot is playing %s.", r.actor(id).Name)
}

func (s *step) playForMe(st *seat, ask *wire.Ask) error {
	id := ask.Character
	if err := s.mayAskBot(st, id); err != nil {
		return err
	}
	once := id == engine.GM || s.game.Waiting().Answer || s.game.View(engine.Viewer{}).Round == 0
	s.room.StandIns = append(s.room.StandIns, botStandIn{id, s.game.Shared().Turn, once})
	s.endAutoplay(st)
	s.announce("A bot plays %v for %v, as asked", either(once, "one move", "this turn"), engine.Strong(s.room.actor(id).Name))
	return nil
}
