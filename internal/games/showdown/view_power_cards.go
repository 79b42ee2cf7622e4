// This file holds what the printed card for a class's power says of its cost.

package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
)

func classPowerCard(classPower content.Power) *engine.PowerCard {
	printed := &engine.PowerCard{Kind: "Power"}
	switch classPower {
	case content.Steal, content.Reload, content.Study, content.Foresee:
		printed.Cost = "The draw"
	case content.Riposte:
		printed.Cost = "The draw and a card"
	case content.Pray:
		printed.Cost = "The next draw"
		printed.Limit = "Once, until that draw is skipped"
		printed.Uses = 1
	case content.Desperate:
		printed.Cost = "A health card turned up"
	case content.Poison, content.Shield:
		printed.Cost = "An action, and the cards set aside"
	}
	return printed
}
