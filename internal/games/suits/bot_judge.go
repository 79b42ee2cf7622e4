package suits

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// The rules of thumb from which package power weighs any power: see power.Judge. Their unit is one hit or one damage.

// pointsPerHit is about what a total must grow by to take one more hit, or to deal one more damage.
const pointsPerHit = 9.0

// knownToughness is a monster's toughness as everyone may take it to be.
func (c *Character) knownToughness() int {
	if c.ToughnessHidden {
		return guessedToughness
	}
	return c.toughness()
}

// threatOfToughness is the damage that a monster's attack does on average.
func threatOfToughness(toughness int) float64 { return min(max(float64(toughness-3)/8, 0.15), 2) }

func (h *powerHost) Threat(id engine.ID) float64 {
	c := h.character(id)
	if c.isMonster() {
		return threatOfToughness(c.knownToughness())
	}
	return 0.4 * float64(max(c.life(), 1))
}

// bestOfHand is the highest card to expect in a hand of each size, up to four.
var bestOfHand = [...]int{0, 7, 9, 10, 11}

// expectedDamage is what an attack of some total does on average, going by how many cards a defender holds.
func (s *State) expectedDamage(defender *Character, total int) float64 {
	if defender.isMonster() {
		toughness := float64(defender.knownToughness() + defender.magicBonus(toDefences))
		return min(max(float64(total)/toughness-0.5, 0), float64(defender.Hits))
	}
	base := s.baseDefence(defender)
	defence := base.bonus() + bestOfHand[min(len(defender.Hand), len(bestOfHand)-1)]
	if base.Suit != card.NoSuit && len(defender.Hand) > 0 {
		defence += usualFlip / 2
	}
	gap := float64(total - defence)
	chanceToHit := min(max((gap+usualFlip)/(2*usualFlip), 0), 1)
	return min(chanceToHit*(1+max(gap, 0)/pointsPerHit), float64(defender.life()))
}

func (h *powerHost) Danger(attacker, defender engine.ID) float64 {
	s := h.state()
	a := s.outerAction()
	c := s.character(attacker)
	if c == nil || s.character(defender) == nil {
		return 0
	}
	total := s.likelyTotal(&a.Offence, a.Offence.Cards)
	if c.isMonster() {
		total = c.knownToughness() + usualFlip + a.Offence.bonus()
	}
	return s.expectedDamage(s.character(defender), total)
}

// AttackWorth takes a character to keep their highest card back, if they have another.
func (h *powerHost) AttackWorth(attacker, defender engine.ID, bonus int) float64 {
	s := h.state()
	c := s.character(attacker)
	base := c.basePowerAttack(bonus)
	total := c.knownToughness() + usualFlip + base.bonus()
	if !c.isMonster() {
		total = s.likelyTotal(&base, c.Hand)
	}
	if len(c.Hand) > 2 {
		total -= s.value(s.highest(c.Hand)) / 2
	}
	return s.expectedDamage(s.character(defender), total)
}

func (h *powerHost) PointWorth(id engine.ID, to string) float64 {
	c := h.character(id)
	switch {
	case to == toChecks && (len(c.profile().Spells) > 0 || c.owns(content.Backstab)):
		return 0.04
	case to == toChecks:
		return 0
	case to == toDefences && c.isMonster():
		return 0.06
	}
	return 0.8 / pointsPerHit
}

// CardWorth is small, since a card that is spent comes back when the round ends. What it would have added to this
// round's attack is counted by the bot, which knows whether that attack is still to come.
func (h *powerHost) CardWorth(_ engine.ID, c card.Card) float64 {
	const perPoint = 0.035
	if c == card.None {
		return usualFlip * perPoint
	}
	return float64(h.state().value(c)) * perPoint
}

func (h *powerHost) TestChance(id engine.ID, test power.Test) float64 {
	s := h.state()
	c := s.character(id)
	t := Total{Suit: c.trump()}
	best := s.bestCard(c, &t)
	total := s.value(best)
	if t.isTrump(best) {
		total += usualFlip
	}
	switch test.Kind {
	case power.TestPiety:
		return float64(card.King-min(s.value(s.lowest(c.Hand)), card.King)) / card.King
	case power.TestFlip:
		return min(float64(total-1)/card.King, 1)
	}
	t = t.forCheck(c)
	switch {
	case s.cheapestOver(c, &t, test.Beat) != card.None:
		return 1
	case s.likelyOver(c, &t, test.Beat) != card.None:
		return 0.6
	}
	return 0
}

func (h *powerHost) SummonWorth(name string) float64 {
	m := content.Find(h.rules.Monsters, name)
	if m == nil {
		return 0
	}
	return 2*threatOfToughness(m.Toughness) + 0.2*float64(m.Hits)
}

// bestTestCard is the card that a bot plays for the test in progress.
func (s *State) bestTestCard(c *Character) card.Card {
	a := &s.Action
	if a.Kind == kindPietyTest {
		return s.lowest(c.Hand)
	}
	if sure := s.cheapestOver(c, &a.Offence, a.Call.Difficulty); a.Kind == kindBeatTest && sure != card.None {
		return sure
	}
	return s.bestCard(c, &a.Offence)
}
