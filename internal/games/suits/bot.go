package suits

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// The quick bot's sense of a card's value.
const (
	lowCard  = 4
	fairCard = 8
	highCard = 10
	// routineDifficulty is what a bot in the GM's seat asks, unless a foe is tougher.
	routineDifficulty = 10
	guessedToughness  = 7
)

func (s *State) CopyFrom(from engine.State) { s.copyFrom(from.(*State)) }

func (s *State) KnownTo(actor engine.ID) engine.State {
	viewer := engine.Viewer{Runs: []engine.ID{actor}}
	if c := s.character(actor); c != nil && c.Foe {
		viewer.Watches = []engine.ID{engine.GM}
	}
	known := s.knownTo(viewer)
	for c := range known.everyone {
		if c.redacted {
			c.Toughness = guessedToughness
		}
	}
	return known
}

func (*State) FitHiddenChoices(engine.ID) {}

func (s *State) ReadFightStatus(into *engine.FightStatus) {
	into.Round, into.Next, into.Answer = s.Round, engine.Nobody, len(s.Action.Asked) > 0
	if into.Answer {
		if into.Next = s.Action.Asked[0]; len(into.Fighters) > 0 {
			return
		}
	} else if s.inRounds() {
		into.Next = s.nextToAct()
	}
	into.Clear()
	for i := range s.Cast {
		c := &s.Cast[i]
		into.Add(c.ID, c.Foe, c.life())
	}
}

// nextToAct is the GM once nobody has a turn left.
func (s *State) nextToAct() engine.ID {
	for i := range s.Cast {
		if c := &s.Cast[i]; c.Foe == s.FoesHalf && c.Actions < actionsPerRound && s.hasTurn(c) {
			return c.ID
		}
	}
	return engine.GM
}

func (c *Character) life() int {
	if c.Fled || c.Absent() {
		return 0
	}
	return c.Hits + c.Level - c.Damage // a monster has only hits, and a character none
}

func (s *State) Quick(actor engine.ID, rng *engine.Seeded, plan *engine.Plan) bool {
	switch c := s.character(actor); {
	case s.Action.Kind != "":
		return s.isAsked(actor, s.Action.Asking) && s.planAnswer(c, plan)
	case actor == engine.GM:
		return s.planFlow(plan)
	case c == nil || c.isOut():
		return false
	case !s.inRounds():
		return !c.isMonster() && (s.planPrayer(c, plan) || s.planHealing(c, plan))
	case !s.hasTurn(c):
		return false
	case c.isMonster():
		s.planMonster(c, rng, plan)
	default:
		s.planTurn(c, plan)
	}
	return true
}

// planFlow moves a fight on when nobody has a turn left, and ends it once there were foes and one side is out.
func (s *State) planFlow(plan *engine.Plan) bool {
	var life [2]int
	foes := false
	for i := range s.Cast {
		c := &s.Cast[i]
		life[either(c.Foe, engine.Foes, engine.Heroes)] += c.life()
		foes = foes || c.Foe
	}
	if foes && (life[engine.Heroes] == 0 || life[engine.Foes] == 0) {
		plan.Start(engine.GM, "end")
		return s.inRounds()
	}
	plan.Start(engine.GM, either(s.FoesHalf, "round", "opponents"))
	return s.inRounds() && s.nextToAct() == engine.GM
}

func (s *State) planAnswer(c *Character, plan *engine.Plan) bool {
	switch a := &s.Action; a.Asking {
	case askDifficulty:
		plan.Start(engine.GM, "difficulty").Number = s.difficultyFor(s.actor())
		if a.Call.Ability != stealth && a.Call.checkAble(s.actor()) != nil {
			plan.Start(engine.GM, "decline")
		}
	case askCheck:
		s.planCheck(c, plan)
	case askAttack:
		plan.Start(c.ID, "play").Routine = len(c.Hand) == 1
		if s.chooseCards(c, &a.Offence, s.target(), plan); len(plan.Cards) == 0 {
			plan.With(c.Hand[0])
		}
	case askDefence:
		plan.Start(c.ID, "defend").With(s.bestDefence(c)).Routine = len(c.Hand) == 1
	case askPayment:
		s.planPayment(c, plan)
	case askSwap:
		plan.Start(c.ID, "keep").Routine = len(c.Hand) == 0
		if worst := s.lowest(c.Hand); worst != card.None && s.value(a.Peek[0]) > s.value(worst) {
			plan.Start(c.ID, "swap").With(worst)
		}
	default:
		if !s.planReaction(c, plan) {
			plan.Start(c.ID, "pass").Routine = true
		}
	}
	return true
}

func (s *State) difficultyFor(c *Character) int {
	difficulty := routineDifficulty
	for i := range s.Cast {
		if other := &s.Cast[i]; other.isMonster() && other.Foe != c.Foe && !other.isOut() && !other.ToughnessHidden {
			difficulty = max(difficulty, other.toughness())
		}
	}
	return min(difficulty, maxDifficulty)
}

func (s *State) lowest(cards card.Pile) card.Card {
	lowest, least := card.None, highAce+1
	for _, c := range cards {
		if value := s.value(c); value < least {
			lowest, least = c, value
		}
	}
	return lowest
}

// cheapestOver is the lowest card that beats a difficulty whatever the flip, or None.
func (s *State) cheapestOver(c *Character, t *Total, difficulty int) card.Card {
	cheapest, need := card.None, difficulty-t.bonus()
	for _, held := range c.Hand {
		enough := s.mayPlay(t, held) && s.countsAs(t, held)+either(t.isTrump(held), 1, 0) > need
		if enough && (cheapest == card.None || s.value(held) < s.value(cheapest)) {
			cheapest = held
		}
	}
	return cheapest
}

// likelyOver is a card that beats a difficulty more often than not, or None.
func (s *State) likelyOver(c *Character, t *Total, difficulty int) card.Card {
	if sure := s.cheapestOver(c, t, difficulty); sure != card.None {
		return sure
	}
	if best := s.bestCard(c, t); best != card.None && t.isTrump(best) && s.value(best)+usualFlip+t.bonus() > difficulty {
		return best
	}
	return card.None
}

func (s *State) planCheck(c *Character, plan *engine.Plan) {
	t, call := s.baseCheck(c), &s.Action.Call
	played := s.bestCard(c, &t)
	if played == card.None {
		plan.Start(c.ID, "give-up").Routine = true
		return
	}
	if s.Action.Kind == kindCheck && !call.Hidden {
		_, most := s.valueRange()
		if sure := s.cheapestOver(c, &t, call.Difficulty); sure != card.None {
			played = sure
		} else if played = s.highestTrump(c, &t); played == card.None || s.value(played)+most+t.bonus() <= call.Difficulty {
			plan.Start(c.ID, "give-up")
			return
		}
	}
	plan.Start(c.ID, "play").With(played)
}

func (s *State) highestTrump(c *Character, t *Total) card.Card {
	best := card.None
	for _, held := range c.Hand {
		if t.isTrump(held) && s.value(held) > s.value(best) {
			best = held
		}
	}
	return best
}

// planPayment gives up the highest cards until one more can cover the rest, and then the lowest that does.
func (s *State) planPayment(c *Character, plan *engine.Plan) {
	owed, way := s.Action.Blow, s.paymentFor(c.Hand, s.Action.Blow)
	if plan.Start(c.ID, "lose").With(c.Hand...); way == payAll {
		plan.Routine = true
		return
	}
	if way == payHighest {
		owed = s.value(s.highest(c.Hand))
	}
	cards, paid := plan.Cards, 0
	for ; owed > 0; paid++ {
		pick := paid
		for i := paid + 1; i < len(cards); i++ {
			if v, best := s.value(cards[i]), s.value(cards[pick]); best < owed && v > best || v >= owed && v < best {
				pick = i
			}
		}
		cards[paid], cards[pick] = cards[pick], cards[paid]
		owed -= s.value(cards[paid])
	}
	plan.Cards = cards[:paid]
	plan.Routine = s.isOnlyPayment(c.Hand, plan.Cards, s.Action.Blow)
}

func (s *State) planReaction(c *Character, plan *engine.Plan) bool {
	a := &s.Action
	switch a.Asking {
	case askProtect:
		return c.ID != a.Actor && s.planProtection(c, plan)
	case askBerserk:
		plan.Start(c.ID, "berserk")
		total, target := s.attackTotal(), s.target()
		if target.isMonster() {
			return s.hitsOn(target, total+usualFlip-1) > s.hitsOn(target, total)
		}
		return total+usualFlip > s.totalOf(&a.Defence)
	}
	if flipped := s.value(a.Flips[len(a.Flips)-1].Card); a.ClosedFlips == len(a.Flips)-1 && flipped > lowCard && flipped <= highCard {
		return false
	}
	// In an assault or a spell a high flip is bad for whoever meets it, and in piety a low one.
	concerned := either(a.Kind == kindMonsterAttack, a.Target, a.Actor)
	wantsLow := (c.Foe == s.character(concerned).Foe) != (a.Kind == kindHeal || a.Kind == kindPray)
	for i := a.ClosedFlips; i < len(a.Flips); i++ {
		flip := a.Flips[i]
		extreme := either(wantsLow, s.value(flip.Card) > highCard, s.value(flip.Card) <= lowCard)
		if flip.Was == card.None && extreme && s.worthAltering(c) {
			plan.Start(c.ID, "alter").With(flip.Card)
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

func (s *State) planProtection(c *Character, plan *engine.Plan) bool {
	best := s.highest(c.Hand)
	plan.Start(c.ID, "protect").With(best)
	return s.value(best) >= max(highCard-s.Round, lowCard) && s.value(best) > s.protection(c.Foe)
}
