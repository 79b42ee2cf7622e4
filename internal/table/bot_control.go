package table

import (
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/realdeck"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// A botStandIn is a bot that plays for a person for one turn, or with Once for one move.
type botStandIn struct {
	Who  engine.ID `json:"who"`
	Turn int       `json:"turn,omitempty"`
	Once bool      `json:"once,omitempty"`
}

// isCompanion reports whether a hero belongs to no person, so that anyone may take them, or in a duel ask to.
func (r *room) isCompanion(id engine.ID) bool {
	m, here := r.member(id)
	if !here || !isHero(m) || r.holder(id) != nil {
		return false
	}
	return r.Guided || (r.NoGM && slices.Contains(r.Bots, id))
}

// deckhandIsGM reports whether a story is being run with no person as its GM.
func (r *room) deckhandIsGM() bool { return r.Guided && r.NoGM }

// hasPermanentBot reports whether a bot plays an actor until somebody says otherwise.
func (r *room) hasPermanentBot(id engine.ID) bool {
	if id == engine.GM {
		return r.deckhandIsGM()
	}
	m, here := r.member(id)
	summoner, isSummoned := r.summoner(id)
	switch {
	case !here:
		return false
	case slices.Contains(r.Bots, id):
		return true
	case isSummoned && r.holder(id) == nil:
		return r.hasPermanentBot(summoner)
	case m.Foe:
		botsRunFoes := r.BotFoes || r.deckhandIsGM()
		return botsRunFoes && r.holder(id) == nil
	}
	return r.Guided && r.holder(id) == nil
}

func (r *room) hasStandIn(id engine.ID) bool {
	return slices.ContainsFunc(r.StandIns, func(e botStandIn) bool { return e.Who == id })
}

func (r *room) isBot(id engine.ID) bool { return r.hasPermanentBot(id) || r.hasStandIn(id) }

// mayHaveBots is a quick test. If it is false, no bot plays anyone.
func (r *room) mayHaveBots() bool {
	return r.Guided || r.BotFoes || len(r.Bots) > 0 || len(r.StandIns) > 0
}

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

// endBot stops any bot that was asked to play an actor.
func (r *room) endBot(id engine.ID) {
	r.Bots = copyWithout(r.Bots, id)
	r.BotsUntilBack = copyWithout(r.BotsUntilBack, id)
	r.endStandIn(id)
}

func (s *step) endFinishedStandIns() {
	if len(s.room.StandIns) == 0 {
		return
	}
	wait := s.game.Waiting()
	s.room.StandIns = slices.DeleteFunc(s.room.StandIns, func(standIn botStandIn) bool {
		awaited := slices.Contains(wait.Who, standIn.Who)
		if standIn.Once {
			return !awaited
		}
		// A turn goes on while someone else answers a question in it.
		turnGoesOn := standIn.Turn == s.game.Shared().Turn && (awaited || wait.Answer)
		return !turnGoesOn
	})
}

// setBot hands a character to a bot if the ask says On, and otherwise takes them from it.
func (s *step) setBot(st *seat, ask *wire.Ask) error {
	r, id := s.room, ask.Character
	_, here := r.member(id)
	switch {
	case !here:
		return errNoCharacter
	case r.isCompanion(id) && ask.On:
		return nil
	case r.isCompanion(id) && r.isDuel():
		return s.claimDuellist(st, id)
	case r.isCompanion(id):
		return s.takeCompanion(st, id)
	case ask.On && s.mayCoverFor(st, id):
		s.cover(st, id)
		return nil
	case st != r.host() && r.runner(id) != st:
		return r.mayRun(st, id)
	case ask.On:
		return s.handToBot(st, id)
	}
	return s.takeFromBot(st, id)
}

func (s *step) handToBot(st *seat, id engine.ID) error {
	r := s.room
	if r.hasPermanentBot(id) {
		return nil
	}
	if err := s.mayActFor(st, id); err != nil {
		return err
	}
	r.Bots = append(r.Bots, id)
	r.Autoplay = copyWithout(r.Autoplay, id)
	if r.isGM(st) || r.runner(id) != st {
		s.announce("%v hands %v to a bot", engine.Strong(r.hostTitle()), r.boldName(id))
	} else {
		s.announce("%v’s player hands them to a bot", r.boldName(id))
	}
	if slices.Contains(st.Borrowed, id) {
		s.returnToBot(st, id)
	}
	return nil
}

func (s *step) takeFromBot(st *seat, id engine.ID) error {
	r := s.room
	if !r.isBot(id) {
		return nil
	}
	r.endBot(id)
	summoner, isSummoned := r.summoner(id)
	switch {
	case r.hasPermanentBot(id) && isSummoned:
		return fault.Refuse("%s goes with %s, whom a bot plays.", r.actor(id).Name, r.actor(summoner).Name)
	case r.hasPermanentBot(id):
		return fault.Refuse("Bots are running all the opponents, %s among them.", r.actor(id).Name)
	case r.isGM(st):
		s.announce("%v takes %v back from the bot", engine.Strong(r.title(st)), r.boldName(id))
	case r.runner(id) != st:
		s.announceOfHost("stops the bot that played %v", r.boldName(id))
	default:
		s.announce("%v’s player takes them back from the bot", r.boldName(id))
	}
	return nil
}

// takeCompanion needs nobody's approval, since it takes nothing from any person.
func (s *step) takeCompanion(st *seat, id engine.ID) error {
	r := s.room
	if r.Settings.Closed && st != r.host() && len(st.Has) == 0 {
		return errClosed
	}
	if err := r.checkHeroLimit(st); err != nil {
		return err
	}
	who := r.title(st)
	if st != r.host() && len(r.runs(st)) == 0 {
		who = "A newcomer"
	}
	s.announce("%v takes over %v from a bot, and can see their cards", engine.Strong(who), r.boldName(id))
	r.markIfReassigned(id, st)
	r.give(id, st)
	return nil
}

// addBotHero adds a hero for a bot to play. With no GM, or in a guided story, that hero is a companion: they belong to
// no seat, so no player sees their hand.
func (s *step) addBotHero(st *seat, hero *wire.NewHero) error {
	r := s.room
	isCompanion := r.NoGM || r.Guided
	if isCompanion {
		if err := r.mayHost(st); err != nil {
			return err
		}
	}
	if hero != nil {
		name := engine.Strong(strings.TrimSpace(hero.Name))
		s.announce("%v brings in a bot to play %v", engine.Strong(r.title(st)), name)
	}
	if s.hasRealCards() {
		s.copyGame()
		realdeck.ExpectBot(s.game)
	}
	if err := s.addHero(st, st, hero); err != nil {
		return err
	}
	id := s.game.Shared().LastID
	r.Bots = append(r.Bots, id)
	if isCompanion {
		st.Has = copyWithout(st.Has, id)
	}
	return nil
}

func (s *step) setBotFoes(st *seat, ask *wire.Ask) error {
	r := s.room
	if err := r.mayRun(st, engine.GM); err != nil {
		return err
	}
	if r.BotFoes == ask.On {
		return nil
	}
	r.BotFoes = ask.On
	r.Bots = slices.DeleteFunc(r.Bots, func(id engine.ID) bool { return r.actor(id).Foe && r.holder(id) == nil })
	if ask.On {
		s.announceOfHost("hands the opponents to bots")
	} else {
		s.announceOfHost("takes the opponents back from the bots")
	}
	return nil
}

// mayAskBot allows a hint or a stand-in only for a seat's own character, while the table waits for them.
func (p *snapshot) mayAskBot(st *seat, id engine.ID) error {
	if err := p.room.mayMove(st, id); err != nil {
		return err
	}
	if !p.isAwaited(id) {
		return fault.Refuse("The table is not waiting for %s.", p.room.actor(id).Name)
	}
	if realdeck.IsBlind(p.game, id) {
		return errCannotSee
	}
	return nil
}

// playForMe has a bot stand in for a character's turn in a fight, or else for one move.
func (s *step) playForMe(st *seat, ask *wire.Ask) error {
	id := ask.Character
	if err := s.mayAskBot(st, id); err != nil {
		return err
	}
	once := id == engine.GM || s.game.Waiting().Answer || !s.isFighting()
	s.room.StandIns = append(s.room.StandIns, botStandIn{id, s.game.Shared().Turn, once})
	s.endAutoplay(st)
	if once {
		s.announce("A bot plays one move for %v, as asked", s.room.boldName(id))
	} else {
		s.announce("A bot plays this turn for %v, as asked", s.room.boldName(id))
	}
	return nil
}
