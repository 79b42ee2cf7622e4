// This file lets the GM say whom an opponent will attack, ahead of its turn (W8), and spreads the suggested targets.

package showdown

import (
	"cmp"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// checkPlan takes no target to mean that the plan is dropped.
func (s *State) checkPlan(c *Character, cmd *engine.Command) *engine.Refusal {
	switch {
	case !c.Foe:
		return engine.Refuse("W8", "Only an opponent’s attack can be chosen ahead of its turn.")
	case !s.fighting():
		return engine.Refuse("W6", "That can be done only in a fight.")
	case len(cmd.Targets) == 0 && c.Plan == engine.Nobody:
		return engine.Refuse("W8", "Choose whom %s will attack.", c.name())
	case len(cmd.Targets) == 0:
		return nil
	case cmd.Target() == c.ID:
		return engine.Refuse("W6", "You cannot attack yourself.")
	}
	return s.checkStanding(cmd.Target())
}

func (s *State) doPlan(c *Character, cmd *engine.Command, env *engine.Env) {
	c.Plan = cmd.Target()
	event := c.event("W8", "%v will attack %v", s.strongName(c.Plan))
	if c.Plan == engine.Nobody {
		event = c.event("W8", "%v will wait for orders")
	}
	event.Only = []engine.ID{c.ID}
	env.Log(event)
}

// plannedTarget is nil for a character who has no plan, or whose target has since fallen or left.
func (s *State) plannedTarget(c *Character) *Character {
	if c.Plan == engine.Nobody {
		return nil
	}
	if target := s.character(c.Plan); target.standing() {
		return target
	}
	return nil
}

// followsPlan is whether the character whose turn it is takes it unasked.
func (s *State) followsPlan(c *Character) bool { return s.Fight.Planned || s.plannedTarget(c) != nil }

// usePlan goes with a main action, since a plan is for one turn.
func (s *State) usePlan(c *Character) {
	s.Fight.Planned = s.followsPlan(c)
	c.Plan = engine.Nobody
}

// noteAttack remembers who an opponent attacked last, so that the next suggestion is someone else.
func (s *State) noteAttack(attacker, target *Character) {
	if attacker.Foe {
		target.AttackedAt = s.Serial
	}
}

// spreadTarget is the enemy with the fewest attacks to come, then the one left alone longest, and then the least hurt.
// Proposed lists the targets of attacks that are suggested but not yet planned. The result may be nil.
func (s *State) spreadTarget(c *Character, proposed []engine.ID) *Character {
	var best *Character
	fewest := 0
	for i := range s.Cast {
		other := &s.Cast[i]
		if !s.isEnemyInReach(c, other) {
			continue
		}
		coming := s.attacksToCome(other.ID, proposed)
		if best == nil || cmp.Or(cmp.Compare(coming, fewest), compareRespite(other, best)) < 0 {
			best = other
			fewest = coming
		}
	}
	return best
}

// compareRespite puts first whoever has gone longer without being attacked, or else can take more hits.
func compareRespite(a, b *Character) int {
	return cmp.Or(cmp.Compare(a.AttackedAt, b.AttackedAt), cmp.Compare(b.hitsLeft(), a.hitsLeft()))
}

func (s *State) attacksToCome(target engine.ID, proposed []engine.ID) int {
	attacks := s.count(func(c *Character) bool { return c.Plan == target && c.standing() })
	for _, id := range proposed {
		if id == target {
			attacks++
		}
	}
	return attacks
}

// needsPlan is false for an opponent in the middle of its main action, whose coming turn is a round away.
func (s *State) needsPlan(c *Character) bool {
	acting := s.current() == c && s.Fight.Step != stepBegin && (s.Fight.Planned || s.checkTurn(c) != nil)
	return c.standing() && c.Foe && s.plannedTarget(c) == nil && !acting
}

// proposedTargets suggests a target to each opponent that needs a plan, in the order of their coming turns.
func (s *State) proposedTargets() map[engine.ID]engine.ID {
	targets := map[engine.ID]engine.ID{}
	var proposed []engine.ID
	for _, id := range slices.Concat(s.Fight.Order[s.Fight.At:], s.Fight.Order[:s.Fight.At]) {
		c := s.character(id)
		if !s.needsPlan(c) {
			continue
		}
		if target := s.spreadTarget(c, proposed); target != nil {
			targets[id] = target.ID
			proposed = append(proposed, target.ID)
		}
	}
	return targets
}

// planMoves is an opponent's move in engine.GroupPlan, which only a table with automatic flow is offered.
func (v *forecaster) planMoves(c *Character) []engine.Move {
	if !v.viewer.AutoFlow || !c.Foe || v.fightOutcome() != fightGoesOn {
		return nil
	}
	if v.proposed == nil {
		v.proposed = v.proposedTargets()
	}
	target, found := v.proposed[c.ID]
	if !found {
		return nil
	}
	enemies := v.ids(func(other *Character) bool { return v.isEnemyInReach(c, other) })
	move := engine.Move{
		Label: "Attack", Hint: "It takes its next turn by itself, and attacks this hero if it can.", Rule: "W8",
		Targets: engine.OneOf("Attack whom?", enemies...),
	}
	if kind := c.usualEffect(); kind != nil {
		move.Hint = "It takes its next turn by itself, and attacks this hero unless a " + kind.name() + " is better."
	} else if v.couldUse(c, power.AsAction) {
		move.Hint = "It takes its next turn by itself, and attacks this hero unless a power is better."
	}
	move.Targets.Suggested = []engine.ID{target}
	m := &menu{forecaster: v, c: c, group: engine.GroupPlan}
	m.offer(verbPlan, move)
	return m.moves
}
