package suits

import (
	"cmp"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// validateNames refuses a loaded state that uses a word which no rule knows, since play could not go on where it stopped.
func (s *State) validateNames() error {
	err := s.Action.validateNames()
	for c := range s.everyone {
		err = cmp.Or(err, c.CheckNames())
		for _, sp := range c.Used {
			err = cmp.Or(err, engine.CheckStored("special", sp, specials...))
		}
		for _, sp := range c.GrantedSpecials {
			err = cmp.Or(err, engine.CheckStored("special", sp, specials...))
		}
		for _, charm := range c.MagicBonuses {
			err = cmp.Or(err, engine.CheckStored("kind of bonus", charm.To, toEverything, toAttacks, toDefences, toChecks))
		}
	}
	return cmp.Or(err, engine.CheckStored("result", s.Result, "", "success", "failure"))
}

func (a *Action) validateNames() error {
	steps := each(a.Kind.steps(), func(st step) string { return st.name })
	// Only these wait for an answer before any step has begun.
	if a.Kind == "" || a.Kind == kindCheck || a.Kind == kindContest {
		steps = append(steps, "")
	}
	questions := []Question{askDifficulty, askCheck, askAttack, askDefence, askPayment, askSwap, askProtect, askBerserk, askAlter}
	if a.Kind == "" {
		questions = []Question{""}
	}
	err := cmp.Or(
		engine.CheckStored("kind of action", a.Kind, "", kindCheck, kindContest, kindAttackOnMonster, kindAttackOnCharacter, kindMonsterAttack,
			kindCast, kindFilch, kindScry, kindHeal, kindPray, kindAdvance),
		engine.CheckStored("step", a.Step, steps...),
		engine.CheckStored("question", a.Asking, questions...),
		engine.CheckStored("ruling on training", a.Call.Training, "", byClass, ruledTrained, ruledUntrained),
	)
	for _, use := range a.Uses {
		err = cmp.Or(err, engine.CheckStored("special", use.Special, specials...))
	}
	return err
}
