// This file tells when a fight is decided, or is a stand-off (W9).

package showdown

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// fightOutcome is how a fight stands. Only the GM ends one, whatever its outcome.
type fightOutcome uint8

const (
	noFight fightOutcome = iota
	fightGoesOn
	fightWon
	fightLost
	fightStandOff
)

func (o fightOutcome) isOver() bool { return o != noFight && o != fightGoesOn }

// fightOutcome lets a brawl go on, which is a fight that has only ever had one side in it.
func (s *State) fightOutcome() fightOutcome {
	heroes, foes := s.countSides()
	contested := (heroes > 0 && foes > 0) || (heroes+foes > 1 && s.isBrawl())
	switch {
	case !s.fighting():
		return noFight
	case s.Duel:
		return fightGoesOn
	case contested && s.isStandOff():
		return fightStandOff
	case contested:
		return fightGoesOn
	case heroes == 0:
		return fightLost
	}
	return fightWon
}

// opponentsAreBeaten is whether the heroes have won a fight that had opponents in it.
func (s *State) opponentsAreBeaten() bool { return s.fightOutcome() == fightWon && !s.isBrawl() }

// isBrawl is false once someone has left the fight, since their side is no longer known.
func (s *State) isBrawl() bool {
	foes := s.count(func(c *Character) bool { return c.Foe })
	someoneLeft := slices.ContainsFunc(s.Fight.Order, func(id engine.ID) bool { return s.character(id) == nil })
	return (foes == 0 || foes == len(s.Cast)) && !someoneLeft
}

// life is the damage that would put a character out of the fight.
func (c *Character) life() int {
	if !c.standing() || c.Conceded {
		return 0
	}
	return c.hitsLeft() + 1
}

// sideOf is engine.Heroes or engine.Foes, for a place in the cast. The second player of a duel counts as the foe.
func (s *State) sideOf(place int) int {
	if s.Cast[place].Foe || (s.Duel && place > 0 && s.Cast[place].master() != s.Cast[0].ID) {
		return engine.Foes
	}
	return engine.Heroes
}

func (s *State) lifeOfSides() (life [2]int) {
	for i := range s.Cast {
		life[s.sideOf(i)] += s.Cast[i].life()
	}
	return life
}

func (s *State) noteRound() { s.Progress.NoteRound(s.lifeOfSides(), s.countAlive()) }

// isStandOff is false again as soon as someone is hurt, joins or leaves.
func (s *State) isStandOff() bool {
	if !s.Progress.IsStandOff() {
		return false
	}
	now := s.Progress
	now.NoteRound(s.lifeOfSides(), s.countAlive())
	return now.IsStandOff()
}

func (s *State) checkFightOn(*Character, *engine.Command) *engine.Refusal {
	if s.fightOutcome() != fightStandOff {
		return engine.Refuse("W9", "There is no stand-off to break.")
	}
	return nil
}

// doFightOn starts the count of idle rounds afresh.
func (s *State) doFightOn(gm *Character, _ *engine.Command, env *engine.Env) {
	s.Progress = engine.Progress{}
	s.noteRound()
	s.logPlain(gm, "lets the fight go on", "W9", env)
}

// outcomePrompt tells everyone that a fight is over, or is nil.
func (s *State) outcomePrompt() *engine.Prompt {
	if s.Asking != questionNone {
		return nil
	}
	switch s.fightOutcome() {
	case fightWon:
		return prompt("The fight is won", "No opponent is left. The heroes recover when the GM ends the fight.")
	case fightLost:
		return prompt("The fight is lost", "No hero is left standing. The GM ends the fight, and says what follows.")
	case fightStandOff:
		return prompt("A stand-off", "Nobody has been hurt for %v rounds. The GM can end the fight.", engine.StandOffRounds)
	default:
		return nil
	}
}

// turnsStop is whether the viewer's table offers no more turns, since the fight is over and only waits for its end.
func (v *forecaster) turnsStop() bool {
	return v.viewer.AutoFlow && v.Asking == questionNone && v.fightOutcome().isOver()
}
