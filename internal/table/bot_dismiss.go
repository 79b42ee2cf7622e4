package table

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func (s *step) dismiss(st *seat, ask *wire.Ask) error { return s.dismissCompanion(st, ask.Character) }

// dismissCompanion takes a hero who belongs to no person out of the game.
func (s *step) dismissCompanion(st *seat, id engine.ID) error {
	r := s.room
	hero, here := r.member(id)
	switch {
	case !s.mayCoverForOthers(st):
		return r.mayHost(st)
	case !here:
		return errNoCharacter
	case !r.isCompanion(id):
		return fault.Refuse("%s is not a companion. Only a bot’s hero who has no seat can be dismissed.", hero.Name)
	case r.isDuel() && s.isFighting():
		return fault.Refuse("The bot can be changed between duels. Finish this one, or concede it.")
	case s.isFighting() || s.game.Waiting().Answer:
		return fault.Refuse("%s can be dismissed once this fight or check is over.", hero.Name)
	}
	s.announce("%v dismisses %v", engine.Strong(r.title(st)), engine.Strong(hero.Name))
	return s.removeFromGame([]engine.ID{id})
}

// replaceCompanion is one step, so that nobody else can take the place of a duel's bot meanwhile.
func (s *step) replaceCompanion(st *seat, id engine.ID, hero *wire.NewHero) error {
	if err := s.dismissCompanion(st, id); err != nil {
		return err
	}
	return s.addBotHero(st, hero)
}
