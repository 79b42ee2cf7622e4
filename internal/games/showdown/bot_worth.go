// This file holds the rules of thumb by which bots weigh powers against plain moves. Their unit is one damage.

package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// usualAttack is about the value of the card that someone attacks with.
const usualAttack = 11

// usualDamage is what a hit does on average.
func (s *State) usualDamage() float64 {
	if s.Settings.HeavyHits {
		return 1.5
	}
	return 1
}

// chanceToBeat is how often a value is above every card of a hand of some size.
func chanceToBeat(value, cards int) float64 {
	const ranks = 13
	each := min(max((float64(value)-2)/ranks, 0), 1)
	chance := 1.0
	for range cards {
		chance *= each
	}
	return chance
}

// expectedDamage is that of an attack of some value, bonuses included, on a defender who plays their best.
func (s *State) expectedDamage(value int, defender *Character) float64 {
	damage := chanceToBeat(value, len(defender.Hand))
	if s.Settings.HeavyHits && defender.hitsLeft() > 0 {
		damage += chanceToBeat(value-heavyMargin+1, len(defender.Hand))
	}
	return damage
}

// attackWorth is for a character's best card. The card that it costs is made up for by the one that it draws out.
func (s *State) attackWorth(c, target *Character, bonus int) float64 {
	best := s.playable(c, c.Hand).high
	if best == card.None || s.value(best) < s.shieldThreshold(target.ID) {
		return 0
	}
	return s.expectedDamage(s.value(best)+bonus+s.edge(c, target), target)
}

// cardWorth rises steeply with a card's value, and falls as the hand grows. card.None stands for an average card.
func (s *State) cardWorth(c *Character, held card.Card) float64 {
	value := float64(s.value(held))
	if held == card.None {
		value = middleCard
	}
	plenty := 0.6 + 0.1*float64(len(c.Hand))
	return (0.2 + 0.002*value*value) * s.usualDamage() / plenty
}

func (h *powerHost) Threat(id engine.ID) float64 {
	threat := h.state().usualDamage() / 2
	if h.state().character(id).Studied {
		return 2 * threat
	}
	return threat
}

func (h *powerHost) Danger(attacker, defender engine.ID) float64 {
	s := h.state()
	from := s.character(attacker)
	target := s.character(defender)
	if from == nil || target == nil {
		return 0
	}
	return s.expectedDamage(usualAttack+s.Action.PowerBonus+s.edge(from, target), target)
}

func (h *powerHost) AttackWorth(attacker, defender engine.ID, bonus int) float64 {
	s := h.state()
	return s.attackWorth(s.character(attacker), s.character(defender), bonus)
}

func (h *powerHost) PointWorth(_ engine.ID, to string) float64 {
	if to == engine.ToChecks {
		return 0.01
	}
	return 0.08 * h.state().usualDamage()
}

func (h *powerHost) CardWorth(id engine.ID, held card.Card) float64 {
	return h.state().cardWorth(h.state().character(id), held)
}

func (h *powerHost) TestChance(id engine.ID, test power.Test) float64 {
	s := h.state()
	c := s.character(id)
	flipNeeded := test.Beat + 1 - s.checkBonus(c) - s.sumValue(s.playable(c, c.Hand).high)
	return 1 - chanceToBeat(flipNeeded, 1)
}

func (h *powerHost) SummonWorth(monster string) float64 {
	_, size, _ := h.state().readSummoned(monster)
	return 0.5 + 0.25*float64(size.Hand) + 0.6*float64(size.Health)
}
