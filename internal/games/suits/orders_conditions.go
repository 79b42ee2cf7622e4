package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Standing orders that use a special only when someone could go down. The conditions read no hand.

// conditionalAnswer uses the special of the open window if its condition holds, and otherwise passes.
func (s *State) conditionalAnswer(c *Character) engine.Command {
	public := s.guessedBy(engine.Viewer{})
	switch s.Action.Asking {
	case askProtect:
		best := s.highest(c.Hand)
		if public.attackCouldPutDown() && s.protectionBonus(best) > s.protection(c.Foe) {
			return s.answer(c.ID, verbProtect, best)
		}
	case askBerserk:
		if public.berserkCouldFinish() {
			return s.answer(c.ID, verbBerserk)
		}
	case askAlter:
		flip := s.highest(s.openFlips())
		if s.value(flip) > usualFlip && public.flipsCouldPutDown(c.Foe) {
			return s.answer(c.ID, verbAlter, flip)
		}
	}
	return s.answer(c.ID, verbPass)
}

// blowCouldPutDown is whether a blow could take all of a character's life (S21). It counts each card that is not
// face up as an average one.
func (s *State) blowCouldPutDown(c *Character, blow int) bool {
	if blow <= 0 || c.life() == 1 {
		return blow > 0
	}
	keepsASlot := s.Settings.OverflowHighest || c.Burned > 0 || len(c.Protection) > 0
	if keepsASlot {
		return false
	}
	unseen := c.life() - len(c.Spent)
	allButOneCard := s.sum(c.Spent) + usualFlip*(unseen-1)
	return blow > allButOneCard
}

// attackCouldPutDown is for an attack that has just been announced. It takes the highest flip, against an average
// defence card.
func (s *State) attackCouldPutDown() bool {
	a := &s.Action
	defender := s.target()
	attack := s.attackTotal()
	awaitsGMFlip := a.isByMonster() && len(a.Flips) == 0
	if awaitsGMFlip || a.Offence.awaitsTrump() {
		_, most := s.valueRange()
		attack += most
	}
	base := s.baseDefence(defender)
	defence := base.bonus()
	if len(defender.Hand) > 0 {
		defence += usualFlip
	}
	return s.blowCouldPutDown(defender, attack-defence)
}

// flipsCouldPutDown is whether a monster's attack, as its flips stand, could put down someone of one side.
func (s *State) flipsCouldPutDown(foes bool) bool {
	a := &s.Action
	if a.Kind != kindMonsterAttack || s.target().Foe != foes {
		return false
	}
	defence := s.totalOf(&a.Defence)
	if a.Tactics {
		defence += usualDefence
	}
	return s.blowCouldPutDown(s.target(), s.attackTotal()-defence)
}

// berserkCouldFinish is whether one more card could fell a target who would otherwise stay up.
func (s *State) berserkCouldFinish() bool {
	_, most := s.valueRange()
	total := s.attackTotal()
	target := s.target()
	if target.isMonster() {
		return s.hitsOn(target, total) < target.Hits && s.hitsOn(target, total+most) == target.Hits
	}
	return s.blowCouldPutDown(target, total+most-s.totalOf(&s.Action.Defence))
}

// HandOf counts a defence card, which goes back to the hand (S18).
func (s *State) HandOf(id engine.ID) card.Pile {
	c := s.character(id)
	switch {
	case c == nil:
		return nil
	case id == s.Action.Target:
		return s.sorted(slices.Concat(c.Hand, s.Action.DefenceCard))
	}
	return s.sorted(c.Hand)
}
