package suits

import (
	"math"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// Days, adventures and sessions: S38.

func (s *State) checkOutsideRounds(rule string) *engine.Refusal {
	if s.inRounds() {
		return engine.Refuse(rule, "That must wait until the fight is over.")
	}
	return nil
}

func (s *State) checkTime(*Character, *engine.Command) *engine.Refusal {
	return s.checkOutsideRounds("S38")
}

func (s *State) doDay(_ *Character, _ *engine.Command, env *engine.Env) {
	if env.Logging() {
		env.Log(gmEvent(engine.Say("A new day dawns"), "S38"))
		s.addLine("Each injured hero heals one damage. Miracles must be prayed for again.")
	}
	s.beginDay(1, env)
}

func (s *State) doAdventure(_ *Character, _ *engine.Command, env *engine.Env) {
	if env.Logging() {
		env.Log(notable(gmEvent(engine.Say("A new adventure begins"), "S38"), true))
		s.addLine("All damage heals. Miracles must be prayed for again.")
	}
	s.beginDay(math.MaxInt, env)
}

// beginDay ends conditions and granted miracles, and heals each hero by up to some points.
func (s *State) beginDay(healing int, env *engine.Env) {
	s.Powers.Renew(power.PerDay)
	for c := range s.everyone {
		s.logEnded(c, c.EndEncounter(), env)
		c.Prayed = c.Prayed[:0]
		c.Granted = c.Granted[:0]
		if !c.Foe {
			s.heal(c, healing, env)
		}
	}
}

func (s *State) doSession(_ *Character, _ *engine.Command, env *engine.Env) {
	for c := range s.everyone {
		c.Scried = false
	}
	s.Powers.Renew(power.PerSession)
	if env.Logging() {
		env.Log(divider(engine.KindSession, "A new session", "S38"))
	}
}
