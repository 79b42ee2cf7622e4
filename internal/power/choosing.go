package power

import (
	"math"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// This file picks the characters for the targets "foe", "ally" and "any": as a command names them, or as a bot would.

// isOnSideFor is whether the target is on the side that one of the chosenTargets asks for.
func (c *call) isOnSideFor(target Target) bool {
	switch target {
	case Foe:
		return !c.isOnAlly()
	case Ally:
		return c.isOnAlly() && c.target.ID != c.bearer.ID
	}
	return true
}

const outOfReach = "%s is out of reach: this works only from the front row on the other side’s front row."

// whyNotChosen says why the target cannot be picked, as a format for their name. It gives nothing if any effect that
// is for them can be used on them.
func (c call) whyNotChosen(target Target) string {
	switch {
	case !c.target.Present:
		return notHere
	case !c.isOnSideFor(target) && target == Foe:
		return "%s is not a foe."
	case !c.isOnSideFor(target):
		return "It needs someone else on the same side, and not %s."
	case !c.isInReach():
		return outOfReach
	}
	effects := c.power.leadingEffects()
	if target == Ally {
		effects = c.power.effects()
	}
	first := ""
	for i := range effects {
		c.effect = &effects[i]
		if c.power.targetOf(c.effect) != target {
			continue
		}
		why := c.whyUnfit()
		if why == "" {
			return ""
		}
		if first == "" {
			first = why
		}
	}
	return first
}

// mayGoUnnamed is whether a command can leave out a target of "any", which is then the bearer.
func (p *Power) mayGoUnnamed() bool {
	effects := p.leadingEffects()
	for i := range effects {
		if p.targetOf(&effects[i]) == Any && !effects[i].kind().defaultsToBearer {
			return false
		}
	}
	return true
}

// choose takes the targets that a command names, in any order, or refuses them.
func (c *call) choose(named []engine.ID) *engine.Refusal {
	taken := 0
	for i, target := range chosenTargets {
		if !c.power.chooses(target) {
			continue
		}
		c.target = c.host.Facts(c.namedFor(target, named))
		if c.target.ID != engine.Nobody {
			taken++
		} else if target == Any && len(named) == taken && c.power.mayGoUnnamed() {
			c.target = c.bearer
		}
		if why := c.whyNotChosen(target); why != "" {
			return c.refuseTarget(why)
		}
		c.chosen[i] = c.target.ID
	}
	// A power that picks nobody lets a command name those whom it is for anyway.
	isSpare := func(id engine.ID) bool { return taken > 0 || !c.isFor(id) }
	if len(named) > taken && slices.ContainsFunc(named, isSpare) {
		return c.refuse("%s does not take that many targets.", c.power.Name)
	}
	return nil
}

// namedFor is the first of some characters who is not chosen yet and is on the right side. Failing that it is the
// first who is not chosen, so that the refusal can name them.
func (c call) namedFor(target Target, named []engine.ID) engine.ID {
	fallback := engine.Nobody
	for _, id := range named {
		if slices.Contains(c.chosen[:], id) {
			continue
		}
		c.target = c.host.Facts(id)
		if c.isOnSideFor(target) {
			return id
		}
		if fallback == engine.Nobody {
			fallback = id
		}
	}
	return fallback
}

// isFor is whether any effect would reach someone.
func (c call) isFor(id engine.ID) bool {
	effects := c.power.effects()
	for i := range effects {
		c.effect = &effects[i]
		for reached := range c.targets {
			if reached.target.ID == id {
				return true
			}
		}
	}
	return false
}

// chooseBest picks the targets on whom the power is worth most, the first in cast order among equals.
// It is false if there is nobody to pick.
func (c *call) chooseBest() bool {
	for i, target := range chosenTargets {
		if !c.power.chooses(target) {
			continue
		}
		best := engine.Nobody
		most := math.Inf(-1)
		for c.target = range c.cast {
			if slices.Contains(c.chosen[:i], c.target.ID) || c.whyNotChosen(target) != "" {
				continue
			}
			c.chosen[i] = c.target.ID
			if worth := c.effectsWorth(); worth > most {
				best, most = c.target.ID, worth
			}
		}
		c.chosen[i] = best
		if best == engine.Nobody {
			return false
		}
	}
	return true
}

// appendTo adds those who are picked to a command's targets.
func (chosen Chosen) appendTo(targets []engine.ID) []engine.ID {
	for _, id := range chosen {
		if id != engine.Nobody {
			targets = append(targets, id)
		}
	}
	return targets
}

// First is the first who is picked, or Nobody.
func (chosen Chosen) First() engine.ID {
	for _, id := range chosen {
		if id != engine.Nobody {
			return id
		}
	}
	return engine.Nobody
}

// Only is the one who is picked, or Nobody if there are none or several.
func (chosen Chosen) Only() engine.ID {
	first := chosen.First()
	for _, id := range chosen {
		if id != engine.Nobody && id != first {
			return engine.Nobody
		}
	}
	return first
}
