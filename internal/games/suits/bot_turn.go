package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// planTurn spends the first action on whatever helps the attack, and the second on the attack.
func (s *State) planTurn(c *Character, plan *engine.Plan) {
	mayAttack := !c.Attacked && !c.Held && len(c.Hand) > 0
	switch {
	case c.Attacked && len(c.Hand) < 2 && len(c.Granted) == 0 && !c.profile().mayCast() && !c.canUse(Healing):
		plan.Start(c.ID, "done").Routine = true
	case !s.facesEnemy(c):
		if !s.planHealing(c, plan) {
			plan.Start(c.ID, "done").Routine = true
		}
	case len(c.Hand) > 1 && c.canUse(Protection) && s.planProtection(c, plan):
	case c.Actions == 0 && (s.planTurning(c, plan) || mayAttack && s.planHiding(c, plan) || s.planSupport(c, plan)):
	case mayAttack && s.planAttack(c, plan):
	case c.Actions > 0 && s.planSupport(c, plan):
	case s.planSpell(c, plan) || s.planExchange(c, plan):
	default:
		plan.Start(c.ID, "done").Routine = true
	}
}

func (s *State) facesEnemy(c *Character) bool {
	for i := len(s.Cast) - 1; i >= 0; i-- {
		if other := &s.Cast[i]; other.Foe != c.Foe && other.life() > 0 {
			return true
		}
	}
	return false
}

func (s *State) planTurning(c *Character, plan *engine.Plan) bool {
	toughest := 0
	for i := range s.Cast {
		if other := &s.Cast[i]; other.Hits > 0 && other.isUndeadPresent() {
			if other.Foe == c.Foe {
				return false
			}
			toughest = max(toughest, other.toughness())
		}
	}
	if toughest == 0 || c.TriedTurn {
		return false
	}
	t := c.baseTurning()
	played := s.likelyOver(c, &t, toughest)
	plan.Start(c.ID, "turn").With(played)
	return t.Suit != card.NoSuit && played != card.None
}

func (s *State) planHiding(c *Character, plan *engine.Plan) bool {
	if c.Hidden || len(c.Hand) < 2 || !c.canUse(Backstab) {
		return false
	}
	var t Total
	t.Suit, t.Magic, t.Condition = c.training(stealth), c.magicBonus(toChecks), c.Bonus(toChecks)
	plan.Start(c.ID, "try").Called(stealth)
	return t.Suit != card.NoSuit && s.likelyOver(c, &t, s.difficultyFor(c)) != card.None
}

// planSupport is the help that uses up no card.
func (s *State) planSupport(c *Character, plan *engine.Plan) bool {
	if s.planHealing(c, plan) || s.planPrayer(c, plan) {
		return true
	}
	if len(c.Granted) > 0 && s.planMiracle(c, plan) {
		return true
	}
	if !c.Attacked && len(c.Hand) > 0 && c.canUse(Filch) {
		plan.Start(c.ID, "filch").With(s.lowest(c.Hand))
		return s.value(plan.Cards[0]) < fairCard
	}
	return false
}

func (s *State) planMiracle(c *Character, plan *engine.Plan) bool {
	for m := range c.allMiracles {
		if !m.isAttack() && slices.Contains(c.Granted, m.Name) {
			if target := s.bestTargetFor(c, m.Power); target != nil {
				plan.Start(c.ID, "invoke").Called(m.Name).On(target.ID)
				return true
			}
		}
	}
	return false
}

// mayCast is a quick way to rule spells out.
func (p *Profile) mayCast() bool { return len(p.Spells)+len(p.Items) > 0 }

// allSpells visits the spells that a character can cast, those of items included.
func (c *Character) allSpells(visit func(magic) bool) {
	c.allMagic(c.profile().Spells, wizardry, visit)
}

func (c *Character) allMiracles(visit func(magic) bool) {
	c.allMagic(c.profile().Miracles, piety, visit)
}

func (c *Character) allMagic(known []Power, ability string, visit func(magic) bool) {
	if len(known) > 0 {
		suit := c.training(ability)
		for i := range known {
			if suit != card.NoSuit && !visit(magic{Power: &known[i], suit: suit}) {
				return
			}
		}
	}
	items := c.profile().Items
	for i := range items {
		item := &items[i]
		m := either(ability == wizardry, magic{item.Spell, card.Diamonds, item}, magic{item.Miracle, card.Hearts, item})
		if m.Power != nil && !item.Stowed && !visit(m) {
			return
		}
	}
}

// bestPietyCard is the card likeliest to be below the GM's flip, if it has a fair chance.
func (s *State) bestPietyCard(c *Character, suit card.Suit) card.Card {
	const trumpEdge = 3
	best, least := card.None, either(s.inRounds(), fairCard, highAce+1)
	for _, held := range c.Hand {
		if worth := s.value(held) - either(held.Suit() == suit, trumpEdge, 0); worth < least {
			best, least = held, worth
		}
	}
	return best
}

func (s *State) planPrayer(c *Character, plan *engine.Plan) bool {
	if p := c.profile(); len(p.Items) == 0 && len(p.Miracles) == 0 {
		return false
	}
	for m := range c.allMiracles {
		if m.Effect.Kind != effectText && !slices.Contains(c.Prayed, m.Name) {
			played := s.bestPietyCard(c, m.suit)
			plan.Start(c.ID, "pray").Called(m.Name).With(played)
			return played != card.None
		}
	}
	return false
}

func (s *State) planHealing(c *Character, plan *engine.Plan) bool {
	if len(c.Hand) == 0 || !c.canUse(Healing) {
		return false
	}
	patient := s.patientOf(c, either(s.Settings.HealUntilFailure, c.FailedPatients, nil))
	if patient == nil {
		return false
	}
	played := s.bestPietyCard(c, c.baseSpecial(Healing).Suit)
	plan.Start(c.ID, "heal").On(patient.ID).With(played)
	return played != card.None
}

// patientOf is the ally with least life left among the injured, or nil.
func (s *State) patientOf(c *Character, barred []engine.ID) *Character {
	var patient *Character
	for i := range s.Cast {
		other := &s.Cast[i]
		if other.Damage > 0 && other.Foe == c.Foe && (patient == nil || other.life() < patient.life()) &&
			!slices.Contains(barred, other.ID) && other.checkInjured("") == nil {
			patient = other
		}
	}
	return patient
}

func (c *Character) hasMagicBonus(charm string) bool {
	for i := range c.MagicBonuses {
		if c.MagicBonuses[i].Name == charm {
			return true
		}
	}
	return false
}

// threat is about what a creature's attack comes to, before any flip.
func (c *Character) threat() int {
	if c.isMonster() {
		return c.Toughness
	}
	return 2 * c.life()
}

// toughestEnemy leaves out those who bear a charm already.
func (s *State) toughestEnemy(c *Character, charm string) *Character {
	var toughest *Character
	most := 0
	for i := range s.Cast {
		if other := &s.Cast[i]; other.Foe != c.Foe && other.life() > 0 && other.threat() > most && !other.hasMagicBonus(charm) {
			toughest, most = other, other.threat()
		}
	}
	return toughest
}

// bestTargetFor is whom a power that is no attack would do most for or against, or nil if it would be wasted.
func (s *State) bestTargetFor(c *Character, power *Power) *Character {
	e := &power.Effect
	switch e.Kind {
	case effectHeal:
		return s.patientOf(c, nil)
	case effectWeaken:
		return s.toughestEnemy(c, power.Name)
	case effectText:
		return nil
	}
	var best *Character
	for i := range s.Cast {
		other := &s.Cast[i]
		if (other.Foe != c.Foe) != (e.Kind == effectHold) || other.life() == 0 || best != nil && other.threat() <= best.threat() {
			continue
		}
		fits := !other.isMonster()
		switch e.Kind {
		case effectHold:
			fits = !other.HeldNext
		case effectSpecial:
			fits = fits && !other.canUse(e.Special)
		default:
			tooLate := e.To == toAttacks && e.Rounds == 1 && other.Attacked
			fits = fits && !tooLate && !other.hasMagicBonus(power.Name) && (e.To != toChecks || len(other.profile().Spells) > 0 || other.owns(Backstab))
		}
		if fits {
			best = other
		}
	}
	return best
}

// castingCard is the highest card, which is the least likely to burn, or else a trump. It is None if the spell would likely fail.
func (s *State) castingCard(c *Character, spell magic) card.Card {
	t := spell.baseCasting(c)
	if highest := s.highest(c.Hand); highest != card.None && s.value(highest)+t.bonus() > spell.Difficulty {
		return highest
	}
	return s.likelyOver(c, &t, spell.Difficulty)
}

// planSpell casts a spell that is no attack, with a high card that is not needed for defence.
func (s *State) planSpell(c *Character, plan *engine.Plan) bool {
	if !c.profile().mayCast() || len(c.Hand) < 2 && !s.isWellProtected(c) {
		return false
	}
	for spell := range c.allSpells {
		if spell.isAttack() || spell.Effect.Kind == effectText {
			continue
		}
		if played := s.castingCard(c, spell); s.value(played) >= highCard {
			if target := s.bestTargetFor(c, spell.Power); target != nil {
				plan.Start(c.ID, "cast").Called(spell.Name).With(played).On(target.ID)
				return true
			}
		}
	}
	return false
}

func (s *State) isWellProtected(c *Character) bool { return s.protection(c.Foe) >= highCard }

// planExchange gets rid of a card that made no attack. Scrying replaces it at once, and a discard at the round's end.
func (s *State) planExchange(c *Character, plan *engine.Plan) bool {
	if c.Attacked && len(c.Hand) < 2 || len(c.Hand) == 0 {
		return false
	}
	t, guard, worst := c.baseAttack(), s.highest(c.Hand), s.lowest(c.Hand)
	trained := !t.Untrained || len(c.Granted) > 0 || len(c.profile().Spells) > 0 || c.owns(Backstab)
	for _, held := range c.Hand {
		if !trained && !s.mayPlay(&t, held) && (held != guard || len(c.Hand) == 1) {
			worst = held
		}
	}
	if worst == guard && s.value(guard) >= highCard && !s.isWellProtected(c) {
		return false
	}
	plan.Start(c.ID, either(!c.Attacked && c.Actions == 0 && c.canUse(Scrying), "scry", "discard")).With(worst)
	return true
}

func (s *State) planMonster(c *Character, rng *engine.Seeded, plan *engine.Plan) {
	plan.Start(c.ID, "attack")
	bonus, powers := -1, c.profile().Abilities
	for i := range powers {
		power := &powers[i]
		if power.Effect.Kind == effectAttack {
			if power.Effect.Amount > bonus {
				bonus = power.Effect.Amount
				plan.Start(c.ID, "use").Called(power.Name)
			}
		} else if target := s.bestTargetFor(c, power); target != nil && c.Actions == 0 {
			plan.Start(c.ID, "use").Called(power.Name).On(target.ID)
			return
		}
	}
	// Monsters are no tacticians: any enemy will do.
	for i := range s.Cast {
		if victim := &s.Cast[i]; victim.Foe != c.Foe && !victim.isMonster() && victim.life() > 0 {
			plan.On(victim.ID)
		}
	}
	plan.Targets[0] = plan.Targets[rng.IntN(len(plan.Targets))]
	plan.Targets = plan.Targets[:1]
}
