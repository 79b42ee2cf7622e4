package suits

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
)

// How the quick bot answers questions and uses windows.

// routineDifficulty is what a bot in the GM's seat asks, unless a foe is tougher.
const routineDifficulty = 10

func (s *State) planAnswer(c *Character, plan *engine.Plan) bool {
	switch a := &s.Action; a.Asking {
	case askDifficulty:
		plan.Start(engine.GM, s.rulingVerb())
		if plan.Verb == verbDifficulty {
			plan.Number = s.difficultyFor(s.actor())
		}
	case askCheck:
		s.planCheck(c, plan)
	case askPower, askTrade:
		s.powers(nil).Quick(c.ID, plan)
	case askTest:
		plan.Start(c.ID, verbPlay).With(s.bestTestCard(c)).Routine = len(c.Hand) == 1
	case askAttack:
		plan.Start(c.ID, verbPlay).Routine = len(c.Hand) == 1
		s.chooseCards(c, &a.Offence, s.target(), plan)
		if s.isHopeless(&a.Offence, plan.Cards, s.target()) {
			plan.Cards = append(plan.Cards[:0], s.lowest(c.Hand))
		}
	case askDefence:
		plan.Start(c.ID, verbDefend).With(s.bestDefence(c)).Routine = len(c.Hand) == 1
	case askPayment:
		s.planPayment(c, plan)
	case askSwap:
		plan.Start(c.ID, verbKeep).Routine = len(c.Hand) == 0
		if worst := s.lowest(c.Hand); worst != card.None && s.value(a.Peek[0]) > s.value(worst) {
			plan.Start(c.ID, verbSwap).With(worst)
		}
	default:
		if !s.planReaction(c, plan) {
			plan.Start(c.ID, verbPass).Routine = true
		}
	}
	return true
}

// rulingVerb is how the GM should answer a try: with a difficulty, unless the character can no longer attempt it.
func (s *State) rulingVerb() string {
	if call := &s.Action.Call; call.Ability != content.Stealth && call.checkAble(s.actor()) != nil {
		return verbDecline
	}
	return verbDifficulty
}

// difficultyFor is the usual difficulty of a try, and so that of hiding in a fight (S26).
func (s *State) difficultyFor(c *Character) int {
	difficulty := routineDifficulty
	for i := range s.Cast {
		other := &s.Cast[i]
		if !other.isMonster() || other.Foe == c.Foe {
			continue
		}
		if !other.isOut() && !other.ToughnessHidden {
			difficulty = max(difficulty, other.toughness())
		}
	}
	return min(difficulty, content.MaxDifficulty)
}

func (s *State) planCheck(c *Character, plan *engine.Plan) {
	call := &s.Action.Call
	t := s.baseCheck(c)
	played := s.bestCard(c, &t)
	if played == card.None {
		plan.Start(c.ID, verbGiveUp).Routine = true
		return
	}
	if s.Action.Kind == kindCheck && !call.Hidden {
		played = s.cardForDifficulty(c, &t, call.Difficulty)
	}
	if played == card.None {
		plan.Start(c.ID, verbGiveUp)
		return
	}
	plan.Start(c.ID, verbPlay).With(played)
}

// cardForDifficulty is the cheapest card that is sure to pass, or else the highest trump if it could, or else None.
func (s *State) cardForDifficulty(c *Character, t *Total, difficulty int) card.Card {
	if sure := s.cheapestOver(c, t, difficulty); sure != card.None {
		return sure
	}
	trump := s.highestTrump(c, t)
	_, bestFlip := s.valueRange()
	if s.value(trump)+bestFlip+t.bonus() <= difficulty {
		return card.None
	}
	return trump
}

func (s *State) planPayment(c *Character, plan *engine.Plan) {
	blow := s.Action.Blow
	plan.Start(c.ID, verbLose)
	s.addCheapestPayment(&plan.Cards, c, blow)
	plan.Routine = s.isOnlyPayment(c.Hand, plan.Cards, blow)
}

func (s *State) planReaction(c *Character, plan *engine.Plan) bool {
	switch s.Action.Asking {
	case askProtect:
		return s.needsProtection(c) && s.planProtection(c, true, plan)
	case askBerserk:
		return s.planBerserk(c, plan)
	}
	return s.planAlter(c, plan)
}

// needsProtection is whether an attack is the moment for a Protection that its owner has not raised yet: they have
// had no turn, or the defender is in danger. It goes by public facts, and holds once a round at most.
func (s *State) needsProtection(c *Character) bool {
	defender := s.target()
	inDanger := len(defender.Hand) == 0 || defender.life() == 1
	hadNoTurn := s.Round == 1 && c.Actions == 0
	return c.ID != s.Action.Actor && !c.WithheldProtection && (inDanger || hadNoTurn)
}

// planProtection waits for a high card, but settles for less as the rounds go by, or if it is needed at once.
func (s *State) planProtection(c *Character, urgent bool, plan *engine.Plan) bool {
	best := s.highest(c.Hand)
	least := max(highCard-s.Round, lowCard)
	if urgent {
		least = lowCard
	}
	plan.Start(c.ID, verbProtect).With(best)
	return s.value(best) >= least && s.protectionBonus(best) > s.protection(c.Foe)
}

func (s *State) planBerserk(c *Character, plan *engine.Plan) bool {
	plan.Start(c.ID, verbBerserk)
	total := s.attackTotal()
	if target := s.target(); target.isMonster() {
		return s.hitsOn(target, total+usualFlip-1) > s.hitsOn(target, total)
	}
	return total+usualFlip > s.totalOf(&s.Action.Defence)
}

// planAlter replaces only a flip that is very high or very low, and bad for the Mage's side.
func (s *State) planAlter(mage *Character, plan *engine.Plan) bool {
	a := &s.Action
	facesFlip := s.actor()
	if a.isByMonster() {
		facesFlip = s.target()
	}
	// A high flip is bad for whoever faces it, except in piety.
	highIsBad := (mage.Foe == facesFlip.Foe) != a.Kind.isPiety()
	for _, flip := range a.Flips[a.ClosedFlips:] {
		isBad := s.value(flip.Card) <= lowCard
		if highIsBad {
			isBad = s.value(flip.Card) > highCard
		}
		if flip.Was == card.None && isBad && s.worthAltering(mage) {
			plan.Start(mage.ID, verbAlter).With(flip.Card)
			return true
		}
	}
	return false
}

// worthAltering keeps Alter Probability for wounds and burns, and for a patient who is down.
func (s *State) worthAltering(mage *Character) bool {
	switch s.Action.Kind {
	case kindFilch, kindScry, kindMonsterOnMonster:
		return false
	case kindHeal:
		return s.target().isDown() && s.alterMatters(mage)
	}
	return s.alterMatters(mage)
}
