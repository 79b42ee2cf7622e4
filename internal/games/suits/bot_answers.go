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
		plan.Start(engine.GM, verbDifficulty).Number = s.difficultyFor(s.actor())
		if a.Call.Ability != content.Stealth && a.Call.checkAble(s.actor()) != nil {
			plan.Start(engine.GM, verbDecline)
		}
	case askCheck:
		s.planCheck(c, plan)
	case askAttack:
		plan.Start(c.ID, verbPlay).Routine = len(c.Hand) == 1
		s.chooseCards(c, &a.Offence, s.target(), plan)
		if len(plan.Cards) == 0 {
			plan.With(c.Hand[0])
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

// planPayment gives up the highest cards until one more can cover the rest, and then the lowest that does.
func (s *State) planPayment(c *Character, plan *engine.Plan) {
	owed := s.Action.Blow
	plan.Start(c.ID, verbLose).With(c.Hand...)
	switch s.paymentFor(c.Hand, owed) {
	case payAll:
		plan.Routine = true
		return
	case payHighest:
		owed = s.value(s.highest(c.Hand))
	}
	// The cards to pay with are moved to the front of the plan's own list, so that nothing is allocated.
	cards, paid := plan.Cards, 0
	for owed > 0 {
		next := paid + s.nextToPay(cards[paid:], owed)
		cards[paid], cards[next] = cards[next], cards[paid]
		owed -= s.value(cards[paid])
		paid++
	}
	plan.Cards = cards[:paid]
	plan.Routine = s.isOnlyPayment(c.Hand, plan.Cards, s.Action.Blow)
}

// nextToPay is the place of the lowest card that covers what is owed, or else of the highest card.
func (s *State) nextToPay(cards card.Pile, owed int) int {
	next := 0
	for i := 1; i < len(cards); i++ {
		value := s.value(cards[i])
		best := s.value(cards[next])
		comesCloser := best < owed && value > best
		coversForLess := value >= owed && value < best
		if comesCloser || coversForLess {
			next = i
		}
	}
	return next
}

func (s *State) planReaction(c *Character, plan *engine.Plan) bool {
	switch s.Action.Asking {
	case askProtect:
		return c.ID != s.Action.Actor && s.planProtection(c, plan)
	case askBerserk:
		return s.planBerserk(c, plan)
	}
	return s.planAlter(c, plan)
}

// planProtection waits for a high card, but settles for less as the rounds go by.
func (s *State) planProtection(c *Character, plan *engine.Plan) bool {
	best := s.highest(c.Hand)
	plan.Start(c.ID, verbProtect).With(best)
	return s.value(best) >= max(highCard-s.Round, lowCard) && s.value(best) > s.protection(c.Foe)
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
	if a.Kind == kindMonsterAttack {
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
	case kindFilch, kindScry:
		return false
	case kindHeal:
		return s.target().isDown() && s.alterMatters(mage)
	}
	return s.alterMatters(mage)
}
