package suits

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/lists"
)

// Validate refuses a loaded state that names something which is not there.
func (s *State) Validate() error {
	if s.anyone(func(c *Character) bool { return c.profile() == nil }) {
		return errors.New("a character has no profile")
	}
	a := &s.Action
	if (a.Kind != "") != (len(a.Asked) > 0) {
		return errors.New("the action in progress waits for nobody")
	}
	outer := s.outerAction()
	if len(s.SetAside) > 1 || a.isTest() != (len(s.SetAside) == 1) || outer.isTest() {
		return errors.New("a power’s test has no action to go back to")
	}
	if a.Asking.isForPowers() != (s.Powers.Asking != "") || a.isTest() && s.powers(nil).InUse() == nil {
		return errors.New("the action in progress does not fit the powers in use")
	}
	for _, id := range append([]engine.ID{a.Actor, a.Target, outer.Actor, outer.Target}, a.Asked...) {
		if id != engine.Nobody && id != engine.GM && s.character(id) == nil {
			return fmt.Errorf("the action in progress needs character %d, who is missing", id)
		}
	}
	return s.validateNames()
}

// validateNames refuses a loaded state that uses a word which no rule knows, since play could not go on from it.
func (s *State) validateNames() error {
	err := cmp.Or(s.Action.validateNames(), s.outerAction().validateNames(), s.powers(nil).Validate())
	for c := range s.everyone {
		err = cmp.Or(err, c.CheckNames(), c.MagicBonuses.Validate())
		for _, sp := range slices.Concat(c.Used, c.GrantedSpecials) {
			err = cmp.Or(err, engine.CheckStored("special", sp, content.Specials...))
		}
	}
	return cmp.Or(err, engine.CheckStored("result", s.Result, "", "success", "failure"))
}

func (a *Action) validateNames() error {
	steps := lists.Map(a.Kind.steps(), func(st step) string { return st.name })
	// A check or a contest waits for answers before any step has begun, and so may an attack for a power's window.
	if a.Kind == "" || a.Kind == kindCheck || a.Kind == kindContest || a.Kind == kindPower || a.isAttack() {
		steps = append(steps, "")
	}
	questions := []Question{
		askDifficulty, askCheck, askAttack, askDefence, askPayment, askSwap, askProtect, askBerserk, askAlter,
		askTest, askPower, askTrade,
	}
	// An action that has been set aside asks nothing.
	if len(a.Asked) == 0 {
		questions = append(questions, "")
	}
	if a.Kind == "" {
		questions = []Question{""}
	}
	err := cmp.Or(
		engine.CheckStored("kind of action", a.Kind, "", kindCheck, kindContest,
			kindAttackOnMonster, kindAttackOnCharacter, kindMonsterAttack, kindMonsterOnMonster,
			kindPower, kindBeatTest, kindFlipTest, kindPietyTest,
			kindCast, kindFilch, kindScry, kindHeal, kindPray, kindAdvance),
		engine.CheckStored("step", a.Step, steps...),
		engine.CheckStored("question", a.Asking, questions...),
		engine.CheckStored("ruling on training", a.Call.Training, "", byClass, ruledTrained, ruledUntrained),
	)
	for _, use := range a.Uses {
		err = cmp.Or(err, engine.CheckStored("special", use.Special, content.Specials...))
	}
	return err
}
