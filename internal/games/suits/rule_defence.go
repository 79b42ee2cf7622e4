package suits

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
)

// Defending against a monster or a character, with or without Tactics: S18 to S20, S22 and S23.

// monsterAttackSteps is the order of S18.
var monsterAttackSteps = []step{
	{"announce", (*State).announceAttack},
	{"protection-window", (*State).protectionWindow},
	{"defence-card", (*State).askDefenceCard},
	{stepGMFlip, (*State).monsterFlip},
	{"monster-trump-flip", (*State).monsterTrumpFlip},
	{"reveal", (*State).revealAttack},
	{"tactics", (*State).askDefenceWithTactics},
	{"defence-trump-flip", (*State).defenceTrumpFlip},
	{"damage", (*State).landBlow},
	{stepAftermath, (*State).afterDamage},
}

// attackOnCharacterSteps is the order of S22.
var attackOnCharacterSteps = []step{
	{"attack-cards", (*State).askAttackCards},
	{"announce", (*State).announceAttack},
	{"protection-window", (*State).protectionWindow},
	{"defence-card", (*State).askDefenceCard},
	{"trump-flip", (*State).trumpFlip},
	{"reveal", (*State).revealAttack},
	{"berserk-window", (*State).berserkWindow},
	{"tactics", (*State).askDefenceWithTactics},
	{"defence-trump-flip", (*State).defenceTrumpFlip},
	{"damage", (*State).landBlow},
	{stepAftermath, (*State).afterDamage},
}

// baseDefence is a defence before its card (S19).
func (s *State) baseDefence(c *Character) Total {
	_, defence := c.itemBonuses()
	t := Total{Items: defence, Protection: s.protection(c.Foe)}
	t.countBonuses(c, toDefences)
	t.countConditions(c, toDefences)
	t.Suit = s.defenceSuit(c)
	return t
}

// defenceSuit is the suit that earns a character a flip in defence, or NoSuit.
func (s *State) defenceSuit(c *Character) card.Suit {
	if s.Settings.PlainDefence {
		return card.NoSuit
	}
	return c.training(content.CombatAbilities...)
}

func (s *State) askDefenceCard(*engine.Env) {
	a := &s.Action
	defender := s.target()
	a.Defence.start(s.baseDefence(defender))
	switch {
	case len(defender.Hand) == 0: // the bonuses are all the defence there is
	case a.FollowsScore && defender.hasRealHand(): // this attack too can be settled before anything is flipped (S42)
		s.ask(askDefence, defender.ID)
	case defender.canUse(content.Tactics):
		s.spendSpecial(defender, content.Tactics, card.None)
		a.Tactics = true
	default:
		s.ask(askDefence, defender.ID)
	}
}

// askDefenceWithTactics asks for the card once the attack has been seen (S23).
func (s *State) askDefenceWithTactics(*engine.Env) {
	if s.Action.Tactics && len(s.target().Hand) > 0 {
		s.ask(askDefence, s.Action.Target)
	}
}

func (s *State) checkDefend(c *Character, cmd *engine.Command) *engine.Refusal {
	if !s.isAsked(c.ID, askDefence) {
		return engine.Refuse("S18", "%s is not being asked for a defence just now.", c.name())
	}
	return c.checkOneCard(cmd.Cards, "S18")
}

func (s *State) doDefend(c *Character, cmd *engine.Command, _ *engine.Env) {
	s.Action.Defence.Cards.Add(cmd.Cards...)
	c.Hand.Move(&s.Action.DefenceCard, cmd.Cards...)
	s.markAnswered(c.ID)
}

// monsterFlip is the GM's flip for a monster's attack. An attack on several has only one.
func (s *State) monsterFlip(env *engine.Env) {
	if len(s.Action.Flips) == 0 {
		s.gmFlip(env)
	}
}

// earnsMonsterTrump is whether a monster's only flip so far is of its trump suit (S20).
func (s *State) earnsMonsterTrump() bool {
	a := &s.Action
	return !a.TotalIsFixed && len(a.Flips) == 1 && a.Flips[0].Card.Suit() == s.actor().trump()
}

// awaitsMonsterTrump is whether a trump flip is yet to come. A suit that the GM gives after this step earns none.
func (s *State) awaitsMonsterTrump() bool {
	return s.Action.Step == stepGMFlip && s.earnsMonsterTrump()
}

func (s *State) monsterTrumpFlip(env *engine.Env) {
	if s.earnsMonsterTrump() {
		s.gmFlip(env)
	}
}

func (s *State) defenceTrumpFlip(env *engine.Env) {
	s.flipTrump(&s.Action.Defence, s.Action.Target, env)
}

// attackTotal counts the cards of the attack in progress that have been turned up so far.
func (s *State) attackTotal() int {
	a := &s.Action
	if !a.isByMonster() {
		return s.totalOf(&a.Offence)
	}
	total := s.actor().toughness() + a.Offence.bonus()
	for _, flip := range a.Flips {
		total += s.value(flip.Card)
	}
	return total
}

func (s *State) landBlow(env *engine.Env) {
	a := &s.Action
	defender := s.target()
	a.DefenceCard.MoveAll(&defender.Hand)
	s.recountAlwaysBonuses()
	a.Landed = true
	a.Blow = max(s.attackTotal()-s.totalOf(&a.Defence), 0)
	if a.Blow > 0 {
		s.actor().ToughnessHidden = false
	}
	switch {
	case a.Blow == 0:
		if env.Logging() {
			s.logBlow(nil, env)
		}
	case len(defender.Hand) == 0:
		s.pay(defender, card.Pile(nil), env)
	default:
		s.ask(askPayment, defender.ID)
	}
}
