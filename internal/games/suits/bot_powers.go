package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// How the quick bot uses powers and magic, and changes row. Package power weighs them.

// isPlain is whether magic has just one effect, on one target who may be anyone, and no condition. Most has, and the
// bot has quicker ways to aim it.
func isPlain(p *content.Power) bool {
	if len(p.Effects) != 1 || p.Target != power.Any || p.If != (power.Condition{}) || p.Effects[0].Target != "" {
		return false
	}
	kind := p.Effects[0].Kind
	return kind == power.KindAttack || kind == power.KindBoost || kind == power.KindWeaken || kind == power.KindHold
}

// choiceOn is a use of plain magic that is taken to be worth making.
func choiceOn(p *content.Power, target engine.ID) power.Choice {
	return power.Choice{Power: p, Chosen: power.Chosen{target}, Worth: 1}
}

// weighSupport is the best use of a spell or miracle. It is worth nothing if the magic would be wasted.
func (s *State) weighSupport(c *Character, p *content.Power) power.Choice {
	if !isPlain(p) {
		return s.weighSpread(c, p)
	}
	var target *Character
	switch e := &p.Effects[0]; e.Kind {
	case power.KindBoost:
		target = s.greatestThreat(c.Foe, func(ally *Character) bool { return wouldUseBoost(ally, p.Name, e) })
	case power.KindWeaken:
		target = s.enemyToHinder(c, func(enemy *Character) bool { return !enemy.hasMagicBonus(p.Name) })
	case power.KindHold:
		target = s.enemyToHinder(c, func(enemy *Character) bool { return !enemy.HeldNext })
	}
	if target == nil {
		return power.Choice{}
	}
	return choiceOn(p, target.ID)
}

// wouldUseBoost is whether a bot expects an ally to get any good from a boost.
func wouldUseBoost(ally *Character, name string, boost *power.Effect) bool {
	if ally.hasMagicBonus(name) {
		return false
	}
	switch boost.To {
	case toAttacks:
		endsBeforeNextAttack := boost.Rounds == 1 && ally.Attacked
		return !endsBeforeNextAttack
	case toChecks:
		// In a fight, only casting and hiding take checks.
		return len(ally.profile().Spells) > 0 || ally.owns(content.Backstab)
	}
	return true
}

// weighSpread is the best use of a power, except that the GM's side takes its share of the heroes for a target.
func (s *State) weighSpread(c *Character, p *content.Power) power.Choice {
	r := s.powers(nil)
	best := r.Weigh(c.ID, p)
	target := s.character(best.Chosen.Only())
	if best.Worth <= 0 || !c.spreadsAttacks() || target == nil || target.Foe == c.Foe {
		return best
	}
	victim := s.victimAmong(c, func(enemy *Character) bool { return r.WeighOn(c.ID, best, enemy.ID).Worth > 0 })
	if victim == nil {
		return best
	}
	return r.WeighOn(c.ID, best, victim.ID)
}

// bestPower is the best of someone's actions that are the round's attack, or of those that are not. It counts what
// their cards would have added to an attack that is still to come.
func (s *State) bestPower(c *Character, isAttack bool, plan *engine.Plan) power.Choice {
	r := s.powers(nil)
	var best power.Choice
	for i := 0; c.powerAt(i) != nil; i++ {
		p := c.powerAt(i)
		if p.When != power.AsAction || p.IsAttack() != isAttack || r.Find(c.ID, p.Name) != p {
			continue
		}
		choice := s.weighSpread(c, p)
		if choice.Worth <= best.Worth {
			continue
		}
		r.Plan(c.ID, choice, plan)
		choice.Worth -= s.handicap(c, p, plan.Cards)
		if choice.Worth > best.Worth {
			best = choice
		}
	}
	return best
}

// handicap is what it costs someone, in this round, to do without the cards that a power takes.
func (s *State) handicap(c *Character, p *content.Power, paid card.Pile) float64 {
	const withoutDefence = 0.5
	points := s.sum(paid)
	cards := len(paid)
	if p.Test.Beat > 0 {
		points += min(p.Test.Beat, card.King)
		cards++
	}
	handicap := 0.0
	attacksLater := !c.Attacked && !c.Held && (!p.IsAttack() || p.Has(power.KindAttack))
	if attacksLater {
		handicap += 0.7 * float64(points) / pointsPerHit
	}
	if cards > 0 && cards == len(c.Hand) && !p.Has(power.KindDraw) {
		handicap += withoutDefence
	}
	return handicap
}

func (s *State) planSupportPower(c *Character, plan *engine.Plan) bool {
	best := s.bestPower(c, false, plan)
	if best.Power != nil {
		s.powers(nil).Plan(c.ID, best, plan)
	}
	return best.Power != nil
}

// attackWorth is what an attack of some total is worth, in the unit that powers are weighed in. The target may be nil.
func (s *State) attackWorth(target *Character, total int) float64 {
	if target == nil {
		return 0
	}
	// Some of the hand is usually kept back, as it is from a power's attack.
	const played = 0.8
	return s.expectedDamage(target, int(played*float64(total)))
}

// planAttackPower makes the round's attack with a power, or with magic that is not plain, if that is worth more than
// the best other way.
func (s *State) planAttackPower(c *Character, otherwise float64, plan *engine.Plan) bool {
	best := power.Choice{Worth: otherwise}
	verb := verbUse
	casting := card.None
	if choice := s.bestPower(c, true, plan); choice.Worth > best.Worth {
		best = choice
	}
	for m := range c.allMiracles {
		if !m.IsAttack() || isPlain(m.Power) || !slices.Contains(c.Granted, m.Name) {
			continue
		}
		if choice := s.weighSpread(c, m.Power); choice.Worth > best.Worth {
			best = choice
			verb = verbInvoke
		}
	}
	for m := range c.allSpells {
		if choice, played := s.weighAttackSpell(c, m); choice.Worth > best.Worth {
			best = choice
			verb = verbCast
			casting = played
		}
	}
	switch {
	case best.Power == nil:
		return false
	case verb == verbUse:
		s.powers(nil).Plan(c.ID, best, plan)
	case verb == verbCast:
		best.Aim(plan.Start(c.ID, verb).Called(best.Power.Name).With(casting))
	default:
		best.Aim(plan.Start(c.ID, verb).Called(best.Power.Name))
	}
	return true
}

// weighAttackSpell is the best use of an attack spell that is not plain, and the card to cast it with.
func (s *State) weighAttackSpell(c *Character, m magic) (power.Choice, card.Card) {
	if !m.IsAttack() || isPlain(m.Power) || len(c.Hand) < 2 && m.playsAttackCards() {
		return power.Choice{}, card.None
	}
	casting := s.castingCard(c, m)
	if casting == card.None {
		return power.Choice{}, card.None
	}
	choice := s.weighSpread(c, m.Power)
	if t := m.baseCasting(c); !s.isSureToBeat(&t, casting, m.Difficulty) {
		choice.Worth *= 0.7
	}
	if m.playsAttackCards() && !s.Settings.SpellCardCounts {
		choice.Worth *= 1 - float64(s.value(casting))/float64(s.sum(c.Hand))
	}
	return choice, casting
}

// planMonsterAttackPower prefers a power to the plain attack on a victim, who may be nil, unless it is worth less.
func (s *State) planMonsterAttackPower(c, victim *Character, plan *engine.Plan) bool {
	best := s.bestPower(c, true, plan)
	if best.Power == nil {
		return false
	}
	if victim != nil && best.Worth < (*powerHost)(s).AttackWorth(c.ID, victim.ID, 0) {
		return false
	}
	s.powers(nil).Plan(c.ID, best, plan)
	return true
}

// attacksFromAfar is whether someone can attack from the back row, by any means.
func (s *State) attacksFromAfar(c *Character) bool {
	if c.reachesFar() {
		return true
	}
	for m := range c.allSpells {
		if m.IsAttack() && len(c.Hand) > 1 {
			return true
		}
	}
	for m := range c.allMiracles {
		if m.IsAttack() && slices.Contains(c.Granted, m.Name) {
			return true
		}
	}
	for i := 0; c.powerAt(i) != nil; i++ {
		p := c.powerAt(i)
		if p.IsAttack() && p.When == power.AsAction && p.Reach == power.Far && s.powers(nil).IsReady(c.ID, p) {
			return true
		}
	}
	return false
}

// planSteppingForward is for someone who has no way to attack from the back row.
func (s *State) planSteppingForward(c *Character, plan *engine.Plan) bool {
	if !s.Settings.Rows || !c.Back {
		return false
	}
	plan.Start(c.ID, power.VerbRow)
	return !s.anyone(func(other *Character) bool { return s.mayAttack(c, other) }) && !s.attacksFromAfar(c)
}

// planFallingBack takes someone who is badly hurt behind a sounder ally, once they have attacked.
func (s *State) planFallingBack(c *Character, plan *engine.Plan) bool {
	if !s.Settings.Rows || c.Back || !c.Attacked || 2*c.life() > c.Level {
		return false
	}
	plan.Start(c.ID, power.VerbRow)
	return s.anyone(func(ally *Character) bool { return ally.Foe == c.Foe && !ally.Back && ally.life() > c.life() })
}
