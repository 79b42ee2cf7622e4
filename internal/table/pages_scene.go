package table

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// playScene puts a scene into play, or with no Ref ends the one in play.
// It counts as a change of the game even without opponents, so that a stray click can be undone.
func (s *step) playScene(st *seat, ask *wire.Ask) error {
	if err := s.room.mayRun(st, engine.GM); err != nil {
		return err
	}
	if ask.Ref == "" {
		if s.room.Scene == 0 {
			return fault.Refuse("No scene is in play.")
		}
		s.endScene()
		return nil
	}
	scene, err := s.sceneToPlay(st, ask.Ref)
	if err != nil {
		return err
	}
	scene.Played = true
	scene.Foes, err = s.prepareFoes(scene.Foes, scene.Foes)
	if err != nil {
		return err
	}
	if err := s.savePage(scene, nil); err != nil {
		return err
	}
	s.copyGame()
	s.setScene(scene.number)
	s.log(engine.Event{Kind: wire.KindScene, Head: engine.Say("%v", scene.Title)})
	if err := s.addSceneFoes(scene.Foes); err != nil {
		return err
	}
	return s.startSceneFight(scene)
}

func (s *step) sceneToPlay(gm *seat, ref string) (*page, error) {
	pages, err := s.pages()
	if err != nil {
		return nil, err
	}
	scene, err := s.room.ownPage(gm, pages, ref)
	switch {
	case err != nil:
		return nil, err
	case scene.Kind != wire.PageScene:
		return nil, fault.Refuse("Only a scene can be put into play.")
	case scene.number == s.room.Scene:
		return nil, fault.Refuse("That scene is in play already.")
	}
	return scene, nil
}

// startSceneFight starts a scene's fight, if it has one. Opponents who come in the middle of a fight join that instead.
func (s *step) startSceneFight(scene *page) error {
	if !scene.Fight || len(scene.Foes) == 0 || s.isFighting() {
		return nil
	}
	if refusal := s.play(&engine.Command{Actor: engine.GM, Verb: engine.VerbFight}); refusal != nil {
		return fault.FromRefusal(engine.Refuse(refusal.Rule,
			"The scene was not put into play, because its fight cannot start. %s", refusal.Reason))
	}
	return nil
}

func (s *step) addSceneFoes(prepared []engine.Command) error {
	setup, err := s.rules().SetUpScene(s.game, prepared)
	if err != nil {
		return err
	}
	s.game = setup.Game
	for _, foe := range setup.Foes {
		if err := s.addSceneFoe(foe); err != nil {
			return err
		}
	}
	for _, name := range setup.Improvised {
		s.notify(s.room.host().ID, engine.Say(
			"No pack at this table has %v, so it has only the numbers that the scene gives", engine.Strong(name)))
	}
	if !setup.Borrowed {
		return nil
	}
	// The game was lent entries that the table's packs lack. Loading it again gives it the table's own rules back.
	saved, err := s.game.Save()
	if err != nil {
		return err
	}
	s.game, err = s.rules().Load(saved)
	return err
}

func (s *step) addSceneFoe(foe engine.Command) error {
	if !addsFoes(s.game, &foe) {
		return fault.Refuse(
			"The scene was not put into play, because %.60q cannot be added as an opponent now.", foe.Name)
	}
	foe.Actor = engine.GM
	foe.Decision = 0
	if refusal := s.play(&foe); refusal != nil {
		return fault.FromRefusal(engine.Refuse(refusal.Rule,
			"The scene was not put into play, because %.60q cannot be added. %s", foe.Name, refusal.Reason))
	}
	return nil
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
	if !hasScene(pages, number) {
		number = 0
	}
	s.setScene(number)
	return err
}

func hasScene(pages []page, number int) bool {
	return slices.ContainsFunc(pages, func(p page) bool { return p.number == number && p.Kind == wire.PageScene })
}
