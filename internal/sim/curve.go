package sim

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Curve is the exact chance of success by difficulty.
func Curve(rules engine.Rules, attempt engine.Attempt) (engine.Curve, error) {
	return rules.Curve(attempt)
}
