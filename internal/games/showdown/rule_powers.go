// This file holds the table of class powers (under "Classes"). Each power has a rule_ file of its own, with its rule,
// its log entries, what a player is shown and how a bot uses it. Poison and Shield are in effect.go.

package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// powerRules is what the rest of the game asks of a class power. Only describe is required.
type powerRules struct {
	// describe gives the power's name, rule number and text, as it works under a table's options.
	describe func(Settings) engine.Trait
	// sheetTag says on a living character's sheet whether the power is ready. It may return nil.
	sheetTag func(s *State, c *Character) *engine.Tag
	// drawAction is set for a power that is used in place of drawing.
	drawAction *drawAction
}

// drawAction is how a power takes part in the draw step (W6).
type drawAction struct {
	// available is whether it can be used, for all that the other players can tell.
	available func(s *State, c *Character) bool
	// promising is whether it may be worth more than a draw, by public facts. If it is nil, it always may.
	promising func(s *State, c *Character) bool
	// offer adds its move to a player's menu.
	offer func(m *menu)
	// plan replaces the quick bot's plan to draw, if the power is worth more.
	plan func(s *State, c *Character, plan *engine.Plan)
	// addCandidates adds the uses of it that a search should weigh.
	addCandidates func(s *State, c *Character, enemies []engine.ID, plans *engine.Plans)
}

// powerTable is filled in init because some of its functions refer back to it.
var powerTable map[content.Power]powerRules

func init() {
	powerTable = map[content.Power]powerRules{
		content.Steal:     stealPower,
		content.Pray:      prayPower,
		content.Reload:    reloadPower,
		content.Study:     studyPower,
		content.Riposte:   ripostePower,
		content.Foresee:   foreseePower,
		content.TwoHands:  twoHandsPower,
		content.Desperate: desperatePower,
	}
	for _, kind := range effectKinds {
		powerTable[kind.power] = powerRules{describe: kind.describe, sheetTag: kind.sheetTag}
	}
}

// powerTrait describes a power as it works under a table's options.
func powerTrait(classPower content.Power, settings Settings) engine.Trait {
	if rules, known := powerTable[classPower]; known {
		return rules.describe(settings)
	}
	return engine.Trait{}
}

// classPowerTraits describes a class's draw action and abilities, as written.
func classPowerTraits(class *content.Class) []engine.Trait {
	var traits []engine.Trait
	for _, classPower := range class.Powers() {
		traits = append(traits, powerTrait(classPower, Settings{}))
	}
	return traits
}

func powerName(classPower content.Power) string { return powerTrait(classPower, Settings{}).Name }

func powerRule(classPower content.Power) string { return powerTrait(classPower, Settings{}).Rule }

func readyTag() *engine.Tag { return tag("Ready", engine.Good) }

// drawAction is nil for a character who can only draw.
func (c *Character) drawAction() *drawAction { return powerTable[c.class().DrawAction].drawAction }

// drawActionAvailable is whether, for all that others can tell, a character has an alternative to drawing.
func (s *State) drawActionAvailable(c *Character) bool {
	return s.classDrawActionAvailable(c) || s.couldUse(c, power.AsDraw) || s.hasCover(c)
}

func (s *State) classDrawActionAvailable(c *Character) bool {
	action := c.drawAction()
	return action != nil && action.available(s, c)
}

func (action *drawAction) isPromising(s *State, c *Character) bool {
	return action.promising == nil || action.promising(s, c)
}

// drawActionPromising is whether, for all that others can tell, a character may do better than to draw.
func (s *State) drawActionPromising(c *Character) bool {
	classActionMayPay := s.classDrawActionAvailable(c) && c.drawAction().isPromising(s, c)
	return classActionMayPay || s.couldUse(c, power.AsDraw) || s.rowMayPay(c)
}

func checkHasPower(c *Character, classPower content.Power) *engine.Refusal {
	if !c.has(classPower) {
		return engine.Refuse(powerRule(classPower), "%s does not have %s.", c.name(), powerName(classPower))
	}
	return nil
}

func (s *State) checkDrawAction(c *Character, classPower content.Power) *engine.Refusal {
	if r := checkHasPower(c, classPower); r != nil {
		return r
	}
	return s.checkDrawStep(c, nil)
}
