package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
)

// How the quick bot spends a turn, apart from the attack.

// planTurn spends the first action on whatever helps the attack, and the second on the attack.
func (s *State) planTurn(c *Character, plan *engine.Plan) {
	if !s.planAction(c, plan) {
		plan.Start(c.ID, verbDone).Routine = true
	}
}

// planAction tries each kind of action in the order that the bot prefers them.
func (s *State) planAction(c *Character, plan *engine.Plan) bool {
	if c.Attacked && len(c.Hand) < 2 && !c.mayHaveSupport() {
		return false
	}
	if !s.facesEnemy(c) {
		return s.planHealing(c, plan)
	}
	if len(c.Hand) > 1 && c.canUse(content.Protection) && s.planProtection(c, false, plan) {
		return true
	}
	mayAttack := !c.Attacked && !c.Held && len(c.Hand) > 0
	if c.Actions == 0 && s.planFirstAction(c, mayAttack, plan) {
		return true
	}
	if mayAttack && s.planAttack(c, plan) {
		return true
	}
	// With no attack in the hand, Scrying brings a new card in time for the second action.
	if mayAttack && c.Actions == 0 && c.canUse(content.Scrying) && s.planAgainstFlip(c, content.Scrying, verbScry, plan) {
		return true
	}
	// A power that deals damage outright needs no card in hand.
	if !c.Attacked && !c.Held && len(c.Hand) == 0 && s.planAttackPower(c, 0, plan) {
		return true
	}
	if c.Actions > 0 && s.planSupport(c, plan) {
		return true
	}
	return s.planSpell(c, plan) || s.planFallingBack(c, plan) || s.planExchange(c, plan)
}

// mayHaveSupport is a quick way to rule out miracles, spells, Healing and powers.
func (c *Character) mayHaveSupport() bool {
	return len(c.Granted) > 0 || c.profile().mayCast() || c.canUse(content.Healing) || c.hasPowers()
}

func (s *State) planFirstAction(c *Character, mayAttack bool, plan *engine.Plan) bool {
	if s.planTurning(c, plan) {
		return true
	}
	if mayAttack && s.planSteppingForward(c, plan) {
		return true
	}
	if mayAttack && s.planHiding(c, plan) {
		return true
	}
	return s.planSupport(c, plan)
}

// planTurning never turns undead if some are allies, since they would flee too.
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
	plan.Start(c.ID, verbTurn).With(played)
	return t.Suit != card.NoSuit && played != card.None
}

// planHiding has an opponent try whatever their hand, so that the try says nothing of it.
func (s *State) planHiding(c *Character, plan *engine.Plan) bool {
	if c.Hidden || len(c.Hand) < 2 || !c.canUse(content.Backstab) {
		return false
	}
	t := Total{Suit: c.training(content.Stealth), Magic: c.magicBonus(toChecks), Condition: c.Bonus(toChecks)}
	plan.Start(c.ID, engine.VerbTry).Called(content.Stealth)
	if t.Suit == card.NoSuit {
		return false
	}
	return c.Foe || s.likelyOver(c, &t, s.difficultyFor(c)) != card.None
}

// planSupport is the help that uses up no card, or a power that is worth its cards.
func (s *State) planSupport(c *Character, plan *engine.Plan) bool {
	if s.planHealing(c, plan) || s.planPrayer(c, plan) {
		return true
	}
	if len(c.Granted) > 0 && s.planMiracle(c, plan) {
		return true
	}
	if c.hasPowers() && s.planSupportPower(c, plan) {
		return true
	}
	return !c.Attacked && c.canUse(content.Filch) && s.planAgainstFlip(c, content.Filch, verbFilch, plan)
}

// planAgainstFlip tries Filch or Scrying for a hand that has a poor card. Both replace the card played, so it plays
// the lowest that has a chance, and never a high one.
func (s *State) planAgainstFlip(c *Character, special content.Special, verb string, plan *engine.Plan) bool {
	if len(c.Hand) == 0 || s.value(s.lowest(c.Hand)) >= fairCard {
		return false
	}
	t := c.baseSpecial(special)
	flips := s.nextFlipValues(c)
	all := float64(max(flips.atLeast(0), 1))
	best := card.None
	least := highCard
	for _, held := range c.Hand {
		total := s.value(held) + t.bonus()
		if t.isTrump(held) {
			total += usualFlip - 1
		}
		if s.value(held) < least && 1-float64(flips.atLeast(total))/all >= slimChance {
			best = held
			least = s.value(held)
		}
	}
	plan.Start(c.ID, verb).With(best)
	return best != card.None
}

func (s *State) planMiracle(c *Character, plan *engine.Plan) bool {
	for m := range c.allMiracles {
		if !m.IsAttack() && slices.Contains(c.Granted, m.Name) {
			if choice := s.weighSupport(c, m.Power); choice.Worth > 0 {
				choice.Aim(plan.Start(c.ID, verbInvoke).Called(m.Name))
				return true
			}
		}
	}
	return false
}

// mayCast is a quick way to rule spells out.
func (p *Profile) mayCast() bool { return len(p.Spells)+len(p.Items) > 0 }

// The least chances at which the bot makes a try. A prayer can wait for a better hand, and an action in a fight has
// other uses, but Filch, and Healing between fights, cost next to nothing.
const (
	fairChance = 0.45
	slimChance = 0.3
)

// bestPietyCard is the card likeliest to be below the GM's flip, or None if even that has less than some chance.
// It counts the cards that the character has seen, as the odds on their screen do.
func (s *State) bestPietyCard(c *Character, suit card.Suit, least float64) card.Card {
	flips := s.nextFlipValues(c)
	all := float64(max(flips.atLeast(0), 1))
	best, most := card.None, least
	for _, held := range c.Hand {
		likelihood := float64(flips.atLeast(s.value(held)+1)) / all
		if held.Suit() == suit && len(s.Deck.Cards) > 1 { // a second flip from another pile is not counted on
			likelihood *= 2 - likelihood
		}
		if likelihood > most {
			best, most = held, likelihood
		}
	}
	return best
}

// nextFlipValues counts the cards that the next flip could be, as far as a character knows (D3).
func (s *State) nextFlipValues(c *Character) (values byValue) {
	var possible card.Counts
	if len(s.Deck.Cards) > 0 {
		possible = s.unseenBy(engine.Viewer{Runs: []engine.ID{c.ID}})
	} else {
		possible.Add(s.Deck.Discards, 1)
	}
	for flip := card.Card(1); flip <= card.PackSize; flip++ {
		values[s.value(flip)] += possible[flip]
	}
	return values
}

// shouldPrayFor is whether a miracle has an effect that the rules enforce, and today's prayer is still to come.
func (c *Character) shouldPrayFor(m magic) bool {
	return !slices.Contains(c.Prayed, m.Name) && !m.IsOnlyText()
}

func (s *State) planPrayer(c *Character, plan *engine.Plan) bool {
	if p := c.profile(); len(p.Items) == 0 && len(p.Miracles) == 0 {
		return false
	}
	for m := range c.allMiracles {
		if c.shouldPrayFor(m) {
			played := s.bestPietyCard(c, m.suit, fairChance)
			plan.Start(c.ID, verbPray).Called(m.Name).With(played)
			return played != card.None
		}
	}
	return false
}

func (s *State) planHealing(c *Character, plan *engine.Plan) bool {
	if len(c.Hand) == 0 || !c.canUse(content.Healing) {
		return false
	}
	patient := s.patientOf(c, s.barredPatients(c))
	if patient == nil {
		return false
	}
	least := slimChance
	if s.inRounds() {
		least = fairChance
	}
	played := s.bestPietyCard(c, c.baseSpecial(content.Healing).Suit, least)
	plan.Start(c.ID, verbHeal).On(patient.ID).With(played)
	return played != card.None
}

// castingCard is the highest card, which is the least likely to burn, or else a trump.
// It is None if the spell would likely fail.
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
		if spell.IsAttack() || spell.IsOnlyText() {
			continue
		}
		if played := s.castingCard(c, spell); s.value(played) >= highCard {
			if choice := s.weighSupport(c, spell.Power); choice.Worth > 0 {
				choice.Aim(plan.Start(c.ID, verbCast).Called(spell.Name).With(played))
				return true
			}
		}
	}
	return false
}

// planExchange discards a card that made no attack, once a round at most.
func (s *State) planExchange(c *Character, plan *engine.Plan) bool {
	if c.Discarded || len(c.Hand) == 0 || c.Attacked && len(c.Hand) == 1 {
		return false
	}
	worst := s.leastUsefulCard(c)
	plan.Start(c.ID, verbDiscard).With(worst)
	isGoodDefence := worst == s.highest(c.Hand) && s.value(worst) >= highCard
	return !isGoodDefence || s.isWellProtected(c) || s.isStalling()
}

// leastUsefulCard is the lowest card or, for someone who can only attack untrained, one that is too high to play.
// The highest is kept for defence, unless it is the only one.
func (s *State) leastUsefulCard(c *Character) card.Card {
	worst := s.lowest(c.Hand)
	t := c.baseAttack()
	hasMagic := len(c.Granted) > 0 || len(c.profile().Spells) > 0
	if !t.Untrained || hasMagic || c.owns(content.Backstab) {
		return worst
	}
	highest := s.highest(c.Hand)
	for _, held := range c.Hand {
		if !s.mayPlay(&t, held) && held != highest {
			worst = held
		}
	}
	return worst
}

// planMonster opens with an ability that has a use, and otherwise makes its strongest attack.
func (s *State) planMonster(c *Character, plan *engine.Plan) {
	if s.planAbility(c, plan) {
		return
	}
	victim := s.suggestedVictim(c)
	if c.hasPowers() && s.planMonsterAttackPower(c, victim, plan) {
		return
	}
	if victim == nil {
		plan.Start(c.ID, verbDone).Routine = true
		return
	}
	plan.Start(c.ID, verbAttack).On(victim.ID)
}

// planAbility spends a first action on what needs no look at a hand: a monster's power that is no attack, a step
// forward, a try at hiding, or a miracle.
func (s *State) planAbility(c *Character, plan *engine.Plan) bool {
	if c.Actions > 0 {
		return false
	}
	if !c.isMonster() {
		hides := c.Foe && !c.Held && s.planHiding(c, plan)
		return hides || s.planMiracle(c, plan)
	}
	return c.hasPowers() && s.planSupportPower(c, plan) || s.planSteppingForward(c, plan)
}
