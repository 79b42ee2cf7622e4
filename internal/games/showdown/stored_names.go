package showdown

import (
	"cmp"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// checkNames refuses a loaded state that uses a word which no rule knows, since play could not go on where it stopped.
func (s *State) checkNames() error {
	kinds := []Kind{kindAttack, kindContest, kindTest, kindOpposed}
	if len(s.Action.Parties) == 0 {
		kinds = []Kind{""}
	}
	steps := []Step{stepDraw, stepMain, stepVolley, stepPoison, stepLimit, stepOver}
	if !s.fighting() {
		steps = []Step{""}
	}
	err := cmp.Or(
		engine.CheckStored("stage", s.Stage, stageNone, stageRuling, stageCommit, stagePray, stageDamage, stagePoison, stageDiscard),
		engine.CheckStored("kind of action", s.Action.Kind, kinds...),
		engine.CheckStored("step", s.Fight.Step, steps...),
		engine.CheckStored("result", s.Result, "", "success", "failure"),
	)
	for i := range s.Effects {
		err = cmp.Or(err, engine.CheckStored("effect", s.Effects[i].Kind, Poison, Shield))
	}
	for i := range s.Cast {
		c := &s.Cast[i]
		err = cmp.Or(err, c.CheckNames(), engine.CheckStored("hand", c.LastPlayed, "", engine.HandZone, zoneOther))
	}
	return err
}
