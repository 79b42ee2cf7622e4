package table

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// playScene is a step of the game even without opponents, so that a stray click can be undone.
func (s *step) playScene(st *seat, ask *wire.Ask) error {
	r := s.room
	if err := r.mayRun(st, engine.GM); err != nil {
		return err
	}
	if ask.Ref == "" {
		if r.Scene == 0 {
			return fault.Refuse("No scene is in play.")
		}
		s.endScene()
		return nil
	}
	pages, err := s.pages()
	if err != nil {
		return err
	}
	scene, err := r.ownPage(st, pages, ask.Ref)
	switch {
	case err != nil:
		return err
	case scene.Kind != wire.PageScene:
		return fault.Refuse("Only a scene can be put into play.")
	case scene.number == r.Scene:
		return fault.Refuse("That scene is in play already.")
	}
	scene.Played = true
	if scene.Foes, err = s.prepareFoes(scene.Foes, scene.Foes); err != nil {
		return err
	}
	row, err := scene.encodeWithinLimits(nil)
	if err != nil {
		return err
	}
	s.changedPages = append(s.changedPages, row)
	s.copyGame()
	s.setScene(scene.number)
	s.log(engine.Event{Kind: wire.KindScene, Head: engine.Say("%v", scene.Title)})
	return s.bringOnOpponents(scene)
}

// bringOnOpponents adds a scene's opponents. One that comes in the middle of a fight joins it.
func (s *step) bringOnOpponents(scene *page) error {
	gm := engine.Viewer{Runs: []engine.ID{engine.GM}}
	if err := s.addSceneFoes(scene.Foes); err != nil {
		return err
	}
	if !scene.Fight || len(scene.Foes) == 0 || s.game.View(gm).Round != 0 {
		return nil
	}
	if r := s.play(&engine.Command{Actor: engine.GM, Verb: engine.VerbFight}); r != nil {
		return fault.FromRefusal(engine.Refuse(r.Rule, "The scene was not put into play, because its fight cannot start. %s", r.Reason))
	}
	return nil
}

func (s *step) addSceneFoes(prepared []engine.Command) error {
	hub := s.table.hub
	muster, err := hub.rulesOf(s.Game).SetUpScene(s.game, prepared)
	if err != nil {
		return err
	}
	s.game = muster.Game
	for _, foe := range muster.Foes {
		if !addsFoes(s.game, &foe) {
			return fault.Refuse("The scene was not put into play, because %.60q cannot be added as an opponent now.", foe.Name)
		}
		foe.Actor, foe.Decision = engine.GM, 0
		if r := s.play(&foe); r != nil {
			return fault.FromRefusal(engine.Refuse(r.Rule, "The scene was not put into play, because %.60q cannot be added. %s", foe.Name, r.Reason))
		}
	}
	for _, name := range muster.Improvised {
		s.notify(s.room.host().ID, engine.Say("No pack at this table has %v, so it has only the numbers that the scene gives", engine.Strong(name)))
	}
	if !muster.Borrowed {
		return nil
	}
	saved, err := s.game.Save()
	if err == nil {
		s.game, err = hub.rulesOf(s.Game).Load(saved)
	}
	return err
}

func (s *step) setScene(number int) {
	s.room.Scene = number
	s.room.countEdit(engine.Everyone)
}

func (s *step) endScene() {
	s.copyGame()
	s.setScene(0)
	s.log(engine.Event{Kind: wire.KindScene, Head: engine.Say("The scene ends")}).Chapter = false
}

// restoreScene puts an earlier scene back in play, unless it has been deleted.
func (s *step) restoreScene(number int) error {
	if number == s.room.Scene {
		return nil
	}
	pages, err := s.pages()
	s.setScene(either(hasScene(pages, number), number, 0))
	return err
}

func hasScene(pages []page, number int) bool {
	return slices.ContainsFunc(pages, func(p page) bool { return p.number == number && p.Kind == wire.PageScene })
}
