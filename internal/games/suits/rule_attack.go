package suits

import (
	"cmp"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
)

// Making an attack, and taking hits from a monster: S15 to S17.

// attackOnMonsterSteps is the order of S16.
var attackOnMonsterSteps = []step{
	{"attack-cards", (*State).askAttackCards},
	{"announce", (*State).announceAttack},
	{"trump-flip", (*State).trumpFlip},
	{"reveal", (*State).revealAttack},
	{"berserk-window", (*State).berserkWindow},
	{"hits", (*State).removeHits},
	{stepAftermath, (*State).afterDamage},
}

// monsterOnMonsterSteps is the order of a monster's attack on a monster of the other side (S18).
var monsterOnMonsterSteps = []step{
	{"announce", (*State).announceAttack},
	{stepGMFlip, (*State).monsterFlip},
	{"monster-trump-flip", (*State).monsterTrumpFlip},
	{"reveal", (*State).revealAttack},
	{"hits", (*State).removeHits},
	{stepAftermath, (*State).afterDamage},
}

// checkMayAttack is whether the round's attack is still to be had (S10, S35).
func (s *State) checkMayAttack(c *Character) *engine.Refusal {
	if r := cmp.Or(c.checkNotOut(), s.checkInRounds("S10", "An attack"), s.checkAction(c)); r != nil {
		return r
	}
	switch {
	case c.Attacked:
		return engine.Refuse("S10", "%s has already attacked this round.", c.name())
	case c.Held:
		return engine.Refuse("S35", "%s is held, and cannot attack this round.", c.name())
	}
	return nil
}

func (s *State) checkAttackOn(c, target *Character) *engine.Refusal {
	if r := cmp.Or(s.checkMayAttack(c), target.checkNotOut()); r != nil {
		return r
	}
	switch {
	case target == c:
		return engine.Refuse("S22", "An attack needs someone else as its target.")
	case c.isMonster() && target.isMonster() && c.Foe == target.Foe:
		return engine.Refuse("S18", "A monster cannot attack a monster of its own side.")
	case s.Settings.Rows:
		return s.powers(nil).CheckReach(c.ID, target.ID)
	}
	return nil
}

func (s *State) checkAttackCards(c *Character, t *Total, cards card.Pile) *engine.Refusal {
	switch {
	case len(cards) == 0:
		return engine.Refuse("S16", "An attack needs at least one card.")
	case len(cards) > 2 && s.Settings.TwoAttackCards:
		return engine.Refuse("S16", "At this table an attack has at most two cards.")
	}
	return cmp.Or(c.checkHolds(cards), s.checkUntrained(t, cards))
}

// baseAttack is an ordinary attack before its cards (S16, S36). A monster brings only its toughness.
func (c *Character) baseAttack() (t Total) {
	if !c.isMonster() {
		t.Suit = c.training(content.CombatAbilities...)
		t.Untrained = t.Suit == card.NoSuit
		t.Items, _ = c.itemBonuses()
	}
	t.countBonuses(c, toAttacks)
	t.countConditions(c, toAttacks)
	return t
}

func (s *State) checkAttack(c *Character, cmd *engine.Command) *engine.Refusal {
	if r := s.checkAttackOn(c, s.character(cmd.Target())); r != nil {
		return r
	}
	if c.isMonster() {
		if len(cmd.Cards) > 0 {
			return engine.Refuse("S18", "A monster plays no cards: the GM flips for it.")
		}
		return nil
	}
	t := c.baseAttack()
	return s.checkAttackCards(c, &t, cmd.Cards)
}

func (s *State) doAttack(c *Character, cmd *engine.Command, _ *engine.Env) {
	s.spendAttack(c)
	s.beginAttack(c, s.character(cmd.Target()), c.baseAttack(), cmd.Cards)
}

func (s *State) spendAttack(c *Character) {
	s.spendAction(c)
	s.Action.FromHiding = c.Hidden
	c.Attacked = true
	c.Hidden = false // S26
}

// beginAttack starts any kind of attack. That of a power may have no cards yet.
func (s *State) beginAttack(c, target *Character, base Total, cards card.Pile) {
	target.Targeted++
	a := s.begin(attackKind(c, target), c.ID, target.ID)
	a.Offence.start(base, cards...)
	c.Hand.Move(&c.Spent, cards...)
}

func attackKind(attacker, target *Character) actionKind {
	switch {
	case attacker.isMonster() && target.isMonster():
		return kindMonsterOnMonster
	case attacker.isMonster():
		return kindMonsterAttack
	case target.isMonster():
		return kindAttackOnMonster
	}
	return kindAttackOnCharacter
}

func (s *State) askAttackCards(env *engine.Env) {
	if len(s.Action.Offence.Cards) > 0 {
		return
	}
	if len(s.actor().Hand) == 0 { // the GM has emptied it since the spell was cast
		s.callOff(env)
		return
	}
	s.ask(askAttack, s.Action.Actor)
}

func (s *State) playAttackCards(c *Character, cards card.Pile) {
	s.Action.Offence.Cards.Add(cards...)
	c.Hand.Move(&c.Spent, cards...)
	s.markAnswered(c.ID)
}

// toughness is a monster's, after any weakening (S35).
func (c *Character) toughness() int {
	return max(c.Toughness+c.MagicBonuses.Sum(toEverything), content.MinToughness)
}

// toughnessToBeat is the toughness that attacks meet, with any condition or boost that counts in defences.
func (c *Character) toughnessToBeat() int {
	return max(c.toughness()+c.Bonus(toDefences)+c.magicBonus(toDefences), content.MinToughness)
}

// hitsOn is how many hits an attack's total takes from a monster (S17).
func (s *State) hitsOn(monster *Character, total int) int {
	toughness := monster.toughnessToBeat()
	if total <= toughness {
		return 0
	}
	if s.Settings.ExceedMultiples {
		total--
	}
	return min(int(uint32(total)/uint32(toughness)), monster.Hits) // a 64-bit division is much slower
}

func (s *State) removeHits(env *engine.Env) {
	a := &s.Action
	monster := s.target()
	s.recountAlwaysBonuses()
	hits := s.hitsOn(monster, s.attackTotal())
	monster.Hits -= hits
	a.Landed = true
	a.Harmed = hits > 0
	if hits > 0 {
		monster.ToughnessHidden = false
		s.actor().ToughnessHidden = false
	}
	if env.Logging() {
		s.logAttackOnMonster(hits, env)
	}
}
