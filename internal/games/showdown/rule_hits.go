// This file holds what an attack does when it hits, under the options "hits" and "second-wind" (W11).

package showdown

import (
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// heavyMargin is by how much an attack must win to do two damage, under the option "hits: heavy".
const heavyMargin = 4

// mostDamage is what one hit can do.
func (s *State) mostDamage() int {
	if s.Settings.HeavyHits {
		return 2
	}
	return 1
}

// isHeavyHit is whether the attack in progress does two damage, if it hits. No card at all counts as zero.
func (s *State) isHeavyHit() bool {
	a := &s.Action
	if !s.Settings.HeavyHits || a.Kind != actionAttack {
		return false
	}
	defence := 0
	if a.opposed() {
		defence = s.valueWithBonus(a.defender())
	}
	return s.valueWithBonus(a.actor())-defence >= heavyMargin
}

// hit deals the damage of an attack. A heavy hit's first damage leaves no choice, and its second is asked as usual.
func (s *State) hit(c *Character, env *engine.Env) {
	if s.Action.Heavy && c.Bleeding == 0 && c.hitsLeft() > 0 {
		s.takeHitUnasked(c, env)
	}
	if s.Settings.SecondWind && c.Bleeding == 0 && c.hitsLeft() > 0 {
		drawn := s.drawInto(&c.Hand, 1, env)
		s.logDraw(c, drawn, "W11", env)
	}
	s.damage(c, env)
}

// mayTurnUp is whether a character can take the damage that is due by turning a health card up.
func (s *State) mayTurnUp(c *Character) bool {
	mustWound := s.Action.Heavy && s.Victim == c.ID && len(c.FaceUp) > 0
	return len(c.FaceDown) > 0 && !mustWound
}

// heavyHitNote is the words under the verdict of a heavy hit.
func heavyHitNote() string { return fmt.Sprintf("Wins by %d or more: two damage", heavyMargin) }

func (s *State) attackHint() string {
	if s.Settings.HeavyHits {
		const hint = "You both play a card face down. If yours is higher you do one damage, or two if it wins by %d."
		return fmt.Sprintf(hint, heavyMargin)
	}
	return "You both play a card face down. If yours is higher, you do one damage."
}
