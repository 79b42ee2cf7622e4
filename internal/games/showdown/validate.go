package showdown

import (
	"cmp"
	"errors"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Validate refuses a loaded state that refers to something that it does not have.
func (s *State) Validate() error {
	nameless := func(c *Character) bool { return c.Profile.IsZero() }
	if nameless(&s.GM) || s.count(nameless) > 0 {
		return errors.New("a character has no name")
	}
	inOrder := s.Fight.At >= 0 && s.Fight.At < len(s.Fight.Order)
	if s.fighting() && !inOrder {
		return errors.New("the turn is outside the order")
	}
	if s.waitsForNobody() {
		return errors.New("it waits for someone who is not there")
	}
	if s.Duel && s.fighting() && len(s.Cast) < 2 {
		return errors.New("a duel is being fought without two players")
	}
	return cmp.Or(s.validateStoredWords(), s.validatePowers())
}

// validatePowers refuses a loaded state whose powers do not fit its question or its action.
func (s *State) validatePowers() error {
	if (s.Asking == questionPower) != (s.Powers.Asking != "") {
		return errors.New("a power asks a question that the table is not waiting for")
	}
	if s.Suspended.Kind != "" && (s.Suspended.Step == "" || !s.Action.isPowerTest()) {
		return errors.New("an action is suspended for no test")
	}
	err := s.powers().Validate()
	for _, a := range []*Action{&s.Action, &s.Suspended} {
		steps := []AttackStep{""}
		if a.Kind == actionAttack && len(a.Participants) == 2 {
			steps = append(steps, attackDeclared, attackAnnounced, attackRevealed, attackOver)
		}
		err = cmp.Or(err, engine.CheckStored("step of an attack", a.Step, steps...))
	}
	for i := range s.Cast {
		err = cmp.Or(err, s.Cast[i].Bonuses.Validate())
	}
	return err
}

// waitsForNobody is whether play needs someone who is not at the table.
func (s *State) waitsForNobody() bool {
	missing := func(id engine.ID) bool { return s.characterOrGM(id) == nil }
	if slices.ContainsFunc(s.Awaited, missing) {
		return true
	}
	if s.Asking != questionNone && len(s.Awaited) == 0 {
		return true
	}
	switch s.Asking {
	case questionRuling, questionCard, questionPray:
		return len(s.Action.Participants) == 0 || slices.ContainsFunc(s.Action.everyone(), missing)
	}
	return false
}

// validateStoredWords refuses a loaded state that uses a word which no rule knows, since play could not go on where it
// stopped.
func (s *State) validateStoredWords() error {
	kinds := []ActionKind{actionAttack, actionContest, actionTest, actionOpposedTest}
	if len(s.Action.Participants) == 0 {
		kinds = []ActionKind{""}
	}
	steps := []TurnStep{
		stepBegin, stepDraw, stepDrawPower, stepMain, stepMainPower, stepVolley, stepPoison, stepHandLimit, stepOver,
	}
	if !s.fighting() {
		steps = []TurnStep{""}
	}
	questions := []Question{
		questionNone, questionRuling, questionCard, questionPray, questionDamage, questionPoison, questionDiscard,
		questionPower,
	}
	err := cmp.Or(
		engine.CheckStored("stage", s.Asking, questions...),
		engine.CheckStored("kind of action", s.Action.Kind, kinds...),
		engine.CheckStored("step", s.Fight.Step, steps...),
		engine.CheckStored("result", s.Result, "", "success", "failure"),
	)
	for i := range s.Effects {
		err = cmp.Or(err, engine.CheckStored("effect", s.Effects[i].Kind, effectPowers()...))
	}
	for i := range s.Cast {
		c := &s.Cast[i]
		err = cmp.Or(err, c.CheckNames(), engine.CheckStored("hand", c.LastPlayed, "", engine.HandZone, zoneOther))
	}
	return err
}
