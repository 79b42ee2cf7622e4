package table

import (
	"slices"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
)

// checkScene refuses, as it is written, what could not be used in play. It leaves alone what an edit has not changed.
func (s *step) checkScene(scene, old *page) error {
	if !slices.Equal(scene.Checks, old.Checks) || !slices.Equal(scene.People, old.People) {
		rules, _ := s.table.hub.rulesWithPacks(&s.snapshot)
		if refusal := adventure.CheckAids(rules, scene.Checks, scene.People); refusal != nil {
			return fault.FromRefusal(refusal)
		}
	}
	if len(scene.Foes) == 0 || slices.EqualFunc(scene.Foes, old.Foes, sameCommand) {
		return nil
	}
	return s.tryFoes(scene)
}

// tryFoes adds a scene's opponents to a game that nobody sees, which has as many heroes as the table.
func (s *step) tryFoes(scene *page) error {
	env := &engine.Env{Chance: engine.NewSeeded(0)}
	rules, _ := s.table.hub.rulesWithPacks(&s.snapshot)
	game, err := rules.New(engine.ModeTable, s.game.Options(), env)
	if err != nil {
		return err
	}
	game.Shared().Homebrew = s.game.Shared().Homebrew
	for i, hero := range s.room.heroes() {
		args := map[string]string{"class": hero.Class}
		join := engine.Command{Actor: engine.GM, Verb: engine.VerbJoin, Name: "Hero " + strconv.Itoa(i), Args: args}
		_ = engine.Play(game, &join, env) // a hero whose class has gone is left out
	}
	byHand, err := s.table.byHand(s.ctx, &s.snapshot, scene)
	if err != nil {
		return err
	}
	setup, err := s.rules().SetUpScene(game, slices.Concat(byHand.Foes(), scene.Foes))
	if err != nil {
		return err
	}
	for _, foe := range setup.Foes {
		if !addsFoes(setup.Game, &foe) {
			return fault.Refuse("The scene was not saved, because %.60q cannot be added as an opponent.", foe.Name)
		}
		foe.Actor = engine.GM
		foe.Decision = 0
		if refusal := engine.Play(setup.Game, &foe, env); refusal != nil {
			return fault.FromRefusal(engine.Refuse(refusal.Rule,
				"The scene was not saved, because %.60q cannot be added. %s", foe.Name, refusal.Reason))
		}
	}
	return nil
}
