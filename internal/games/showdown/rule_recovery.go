// This file holds the end of a fight (W9), and healing on a new day or adventure (W14).

package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

func (s *State) checkEnd(*Character, *engine.Command) *engine.Refusal {
	if !s.fighting() {
		return engine.Refuse("W6", "There is no fight to end.")
	}
	return nil
}

// doEnd sends the opponents away, and lets the heroes recover (W9).
func (s *State) doEnd(_ *Character, _ *engine.Command, env *engine.Env) {
	s.logEnd(env)
	for i := range s.Cast {
		if c := &s.Cast[i]; !c.Foe {
			ended := c.EndEncounter()
			s.logEnded(c, ended, env)
			s.logEffectsEnd(c, env)
		}
	}
	s.stopFight()
	s.dismiss(func(c *Character) bool { return c.Foe })
	for i := range s.Cast {
		if c := &s.Cast[i]; c.alive() {
			s.recoverFromFight(c, env)
		} else {
			c.Bleeding = 0
			c.Kept = c.Kept.healed(0)
		}
	}
}

// stopFight stops the turns, and clears everything that lasts only for a fight.
func (s *State) stopFight() {
	s.Fight = Fight{Order: s.Fight.Order[:0], Played: s.Fight.Played[:0]}
	s.Progress = engine.Progress{}
	s.LastCheck = FinishedCheck{}
	s.NextTurn()
	s.endEffects(func(*Effect) bool { return true })
	for i := range s.Cast {
		c := &s.Cast[i]
		s.Deck.Discard(&c.SetAside)
		s.Deck.Discard(&c.Unleashed)
		c.Studied = false
		c.Debt = false
		c.Skips = false
		c.Plan = engine.Nobody
		c.AttackedAt = 0
		c.Back = c.class().StartsBack()
		c.EndEncounter()
	}
	s.endEncounterForPowers()
	s.forgetPlayedCards()
}

// endEncounterForPowers ends what powers did for the encounter, and gives back their uses (W30).
func (s *State) endEncounterForPowers() {
	s.dismiss((*Character).isSummoned)
	s.Powers.Renew(power.PerEncounter)
	for i := range s.Cast {
		c := &s.Cast[i]
		c.Bonuses = c.Bonuses[:0]
		c.Held = false
	}
}

// recoverFromFight refills a living hero's hands, and replaces their face-up health cards (W9).
func (s *State) recoverFromFight(c *Character, env *engine.Env) {
	if c.Bleeding > 0 {
		s.getUp(c, env)
	}
	for _, hand := range c.hands() {
		if hand != nil {
			s.discardBlocked(c, hand, env)
			drawn := s.drawInto(hand, c.HandSize-len(*hand), env)
			s.logDraw(c, drawn, "W9", env)
		}
	}
	s.heal(c, 0, "W9", env)
}

// checkNoFight is the check for a new day, adventure or session.
func (s *State) checkNoFight(_ *Character, cmd *engine.Command) *engine.Refusal {
	if s.fighting() {
		return engine.Refuse("W6", "End the fight before starting a new %s.", cmd.Verb)
	}
	return nil
}

func (s *State) doDay(_ *Character, _ *engine.Command, env *engine.Env) {
	s.passTime("A new day", 1, env)
}

func (s *State) doAdventure(_ *Character, _ *engine.Command, env *engine.Env) {
	s.passTime("A new adventure", content.MaxHealth, env)
}

// passTime heals up to a number of each hero's wounds, and ends the conditions that last for an encounter (W14).
func (s *State) passTime(heading string, wounds int, env *engine.Env) {
	logDivider(engine.KindRound, heading, "W14", env)
	s.LastCheck = FinishedCheck{}
	s.endEncounterForPowers()
	s.Powers.Renew(power.PerDay)
	for i := range s.Cast {
		c := &s.Cast[i]
		ended := c.EndEncounter()
		s.logEnded(c, ended, env)
		if !c.Foe {
			c.Debt = false
			c.Kept = c.Kept.healed(wounds)
			s.heal(c, min(wounds, len(c.Wounds)), "W14", env)
		}
	}
}

// heal replaces the oldest wounds, and every other face-up health card.
func (s *State) heal(c *Character, wounds int, rule string, env *engine.Env) {
	s.logHealing(c, wounds, rule, env)
	fresh := wounds + len(c.FaceUp)
	for range wounds {
		s.Deck.Discards.Add(c.Wounds.Take(0))
	}
	s.Deck.Discard(&c.FaceUp)
	s.dealHealth(c, fresh, env)
}
