package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// task completes "waiting for Bran to …".
func (s *State) task() string {
	switch s.Action.Asking {
	case askPower, askTrade:
		return s.Powers.Asking.Task()
	case askDifficulty:
		return "set a difficulty"
	case askCheck, askTest:
		return "play a card"
	case askAttack:
		return "play attack cards"
	case askDefence:
		return "defend"
	case askPayment:
		return "pay for the blow"
	case askSwap:
		return "swap or keep"
	case askProtect:
		return "decide on Protection"
	case askBerserk:
		return "decide on Berserk Rage"
	}
	return "decide on Alter Probability"
}

func (s *State) Waiting() engine.Wait {
	a := &s.Action
	switch {
	case !s.isIdle():
		return engine.Wait{Who: slices.Clone(a.Asked), Answer: true, Window: a.Asking.isWindow(), What: s.task()}
	case !s.inRounds():
		return engine.Wait{}
	case s.outcome() != undecided:
		return engine.Wait{Who: []engine.ID{engine.GM}, What: "end the fight"}
	}
	if who := s.idsWhere(s.hasTurn); len(who) > 0 {
		return engine.Wait{Who: who, What: "act"}
	}
	if s.FoesHalf {
		return engine.Wait{Who: []engine.ID{engine.GM}, What: "start the next round"}
	}
	return engine.Wait{Who: []engine.ID{engine.GM}, What: "move on"}
}

// hasTurn is whether the half is waiting for a character. It looks at how many cards they hold, never at which.
func (s *State) hasTurn(c *Character) bool {
	switch {
	case !s.isHalfOf(c) || c.isOut() || c.Actions >= actionsPerRound:
		return false
	case c.isMonster():
		return !c.Attacked && !c.Held && s.monsterHasVictim(c)
	}
	return len(c.Hand) > 0 || c.hasMiracleWithoutCards() || c.hasPowers() && s.couldUsePower(c)
}

// monsterHasVictim counts an enemy who is out of reach only while the monster has the time to step forward first.
func (s *State) monsterHasVictim(c *Character) bool {
	if s.Settings.Rows && c.Actions > 0 {
		return s.anyone(func(other *Character) bool { return s.mayAttack(c, other) })
	}
	return s.facesEnemy(c)
}

func (c *Character) hasMiracleWithoutCards() bool {
	return slices.ContainsFunc(c.Granted, func(name string) bool {
		miracle := c.miracle(name)
		if miracle.Power == nil || miracle.playsAttackCards() {
			return false
		}
		return !c.Attacked || !miracle.IsAttack()
	})
}

func (s *State) answer(actor engine.ID, verb string, cards ...card.Card) engine.Command {
	return engine.Command{Actor: actor, Verb: verb, Decision: s.Question, Cards: cards}
}

func (s *State) Fallback(actor engine.ID) (engine.Command, bool) {
	a := &s.Action
	c := s.character(actor)
	if a.Kind == "" {
		return s.fallbackTurn(actor)
	}
	if !slices.Contains(a.Asked, actor) {
		return engine.Command{}, false
	}
	switch a.Asking {
	case askDifficulty:
		return s.answer(actor, verbDecline), true
	case askCheck:
		// The best card, not the cheapest that will do, which would give away a hidden difficulty.
		t := s.baseCheck(c)
		if best := s.bestCard(c, &t); best != card.None {
			return s.answer(actor, verbPlay, best), true
		}
		return s.answer(actor, verbGiveUp), true
	case askTest:
		return s.answer(actor, verbPlay, s.bestTestCard(c)), true
	case askPower, askTrade:
		return s.powers(nil).Fallback(actor), true
	case askAttack:
		return s.answer(actor, verbPlay, s.bestCard(c, &a.Offence)), true
	case askDefence:
		return s.answer(actor, verbDefend, s.bestDefence(c)), true
	case askPayment:
		return s.answer(actor, verbLose, s.cheapestPayment(c, a.Blow)...), true
	case askSwap:
		return s.answer(actor, verbKeep), true
	}
	return s.answer(actor, verbPass), true
}

func (s *State) fallbackTurn(actor engine.ID) (engine.Command, bool) {
	cmd := engine.Command{Actor: actor, Verb: verbDone, Decision: s.Turn}
	c := s.character(actor)
	switch {
	case s.outcome() != undecided:
		cmd.Verb = engine.VerbEndFight
		return cmd, actor == engine.GM
	case actor == engine.GM && s.inRounds() && !s.anyone(s.hasTurn):
		cmd.Verb = s.verbToEndHalf()
	case c == nil || !s.hasTurn(c):
		return engine.Command{}, false
	case c.isMonster() && s.suggestedVictim(c) != nil:
		cmd.Verb = verbAttack
		cmd.Targets = []engine.ID{s.suggestedVictim(c).ID}
	}
	return cmd, true
}

// usualFlip is what a flip is worth on average.
const usualFlip = 7

// bestCard is the legal card with the highest expected total, or None.
func (s *State) bestCard(c *Character, t *Total) card.Card {
	best, most := card.None, 0
	for _, held := range c.Hand {
		if !s.mayPlay(t, held) {
			continue
		}
		expected := s.countsAs(t, held)
		if t.isTrump(held) {
			expected += usualFlip
		}
		// Of two that come to the same, the trained play the higher card, and the untrained save it.
		winsTie := (s.value(held) > s.value(best)) != t.Untrained
		if expected > most || expected == most && winsTie {
			best, most = held, expected
		}
	}
	return best
}

// bestDefence is a card that is sure to stop an attack already seen (S23), or else the best on average.
func (s *State) bestDefence(c *Character) card.Card {
	a := &s.Action
	highest := s.highest(c.Hand)
	attackKnown := a.Tactics && !s.actor().ToughnessHidden
	if attackKnown && s.value(highest)+a.Defence.bonus() >= s.attackTotal() {
		return highest
	}
	return s.bestCard(c, &a.Defence)
}

func (s *State) Forced(actor engine.ID) (engine.Command, bool) {
	c := s.character(actor)
	if c == nil || !slices.Contains(s.Action.Asked, actor) {
		return engine.Command{}, false
	}
	cmd, _ := s.Fallback(actor)
	if !s.isForced(c, &cmd) {
		return engine.Command{}, false
	}
	return cmd, true
}

// isForced is whether a fallback answer takes no real choice away: it is the only one, or it passes up a window.
func (s *State) isForced(c *Character, fallback *engine.Command) bool {
	switch a := &s.Action; a.Asking {
	case askCheck:
		return fallback.Verb == verbGiveUp
	case askSwap:
		return len(c.Hand) == 0
	case askTrade:
		return s.powers(nil).IsForced(c.ID)
	case askPayment:
		return s.isOnlyPayment(c.Hand, fallback.Cards, a.Blow)
	}
	return s.Action.Asking.isWindow()
}
