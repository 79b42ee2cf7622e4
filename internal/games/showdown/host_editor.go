// This file implements editor.Rules, so that the editor need not import this package.

package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
	"github.com/deckhand-rpg/deckhand/internal/lists"
)

// EditorRules answers the editor's questions, under the rules as written.
type EditorRules struct{}

func (EditorRules) PowerTrait(power content.Power) engine.Trait { return powerTrait(power, Settings{}) }

func (EditorRules) PowerTraits(class *content.Class) []engine.Trait {
	return append(classPowerTraits(class), lists.Map(class.OwnPowers, content.ClassContext.Trait)...)
}

// Curve needs no content, since that only names the targets.
func (EditorRules) Curve(attempt engine.Attempt) (engine.Curve, error) {
	return new(Rules).Curve(attempt)
}

func (EditorRules) ChangeClassCommand(name string, hero engine.ID) engine.Command {
	return engine.Command{Actor: engine.GM, Verb: verbClass, Targets: []engine.ID{hero}, Name: name}
}
