package table

import (
	"cmp"
	"maps"
	"reflect"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// playScene puts a scene into play, or with no Ref ends the one in play.
// It counts as a change of the game even without opponents, so that a stray click can be undone.
func (s *step) playScene(st *seat, ask *wire.Ask) error {
	if err := s.room.mayRun(st, engine.GM); err != nil {
		return err
	}
	if ask.Ref == "" {
		if s.room.Scene == 0 && s.room.Passage == 0 {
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
	byHand, err := s.table.byHand(s.ctx, &s.snapshot, scene)
	if err != nil {
		return err
	}
	if scene.Continues {
		s.setScene(s.room.Scene, scene.number)
	} else {
		s.setScene(scene.number, 0)
	}
	memory := byHand.Enter(&s.env)
	// A scene of the GM's own may come between two of an adventure's, which then goes on where it was.
	if scene.Of != "" {
		s.room.Memory = &memory
	}
	return s.setUpFight(scene, byHand)
}

func (s *step) sceneToPlay(gm *seat, ref string) (*page, error) {
	scene, err := s.ownPage(gm, ref)
	switch {
	case err != nil:
		return nil, err
	case scene.Kind != wire.PageScene:
		return nil, fault.Refuse("Only a scene can be put into play.")
	case scene.number == cmp.Or(s.room.Passage, s.room.Scene):
		return nil, fault.Refuse("That scene is in play already.")
	}
	return scene, nil
}

// setUpFight adds a scene's opponents, and starts its fight if that is to be at once. Opponents who come in the middle
// of a fight join that instead.
func (s *step) setUpFight(scene *page, byHand *adventure.ByHand) error {
	foes := slices.Concat(byHand.Foes(), scene.Foes)
	guard := byHand.Guard()
	if err := s.addSceneFoes(foes); err != nil {
		return err
	}
	if len(foes) == 0 || s.isFighting() {
		return nil
	}
	for _, cmd := range guard {
		cmd.Actor = engine.GM
		_ = s.play(&cmd) // a hero who has no room for another condition fights without it
	}
	if !scene.Fight {
		return nil
	}
	start := engine.Command{Verb: engine.VerbFight}
	if fight := scene.asScene().Fight; fight != nil && fight.Ambush {
		start = s.game.StartFightCommand(true)
	}
	start.Actor = engine.GM
	if refusal := s.play(&start); refusal != nil {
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

func (s *step) setScene(scene, passage int) {
	s.room.Scene = scene
	s.room.Passage = passage
	s.room.countEdit(engine.Everyone)
}

func (s *step) endScene() {
	s.copyGame()
	s.setScene(0, 0)
	s.log(engine.Event{Kind: wire.KindScene, Head: engine.Say("The scene ends")}).Chapter = false
}

// restoreScene puts the scene of an earlier state back in play, unless it has been deleted.
func (s *step) restoreScene(earlier store.StateInfo) error {
	r := s.room
	sameMemory := reflect.DeepEqual(earlier.Memory, r.Memory)
	if earlier.Scene == r.Scene && earlier.Passage == r.Passage && sameMemory {
		return nil
	}
	pages, err := s.indexedPages()
	if !hasScene(pages, earlier.Scene) {
		earlier.Scene = 0
	}
	if !hasScene(pages, earlier.Passage) {
		earlier.Passage = 0
	}
	s.setScene(earlier.Scene, earlier.Passage)
	r.Memory = earlier.Memory
	return err
}

// unmarkPlayed is for an undo. A scene has not been played if it was in play only in the states that are undone.
func (s *step) unmarkPlayed(kept, undone []store.StateInfo) error {
	unplayed := map[int]bool{}
	for _, info := range undone {
		unplayed[info.Scene] = true
		unplayed[info.Passage] = true
	}
	for _, info := range kept {
		delete(unplayed, info.Scene)
		delete(unplayed, info.Passage)
	}
	for _, number := range slices.Sorted(maps.Keys(unplayed)) {
		scene, err := s.table.readPage(s.ctx, s.room, number)
		if err != nil {
			return err
		}
		if scene == nil {
			continue
		}
		scene.Played = false
		if err := s.savePage(scene, nil); err != nil {
			return err
		}
		s.room.countEdit(engine.GM)
	}
	return nil
}
