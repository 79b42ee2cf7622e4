package power

import (
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// Card is a power's cost and limit, as a printed card has them.
func (p *Power) Card() *engine.PowerCard {
	var costs []string
	switch p.When {
	case AsAction:
		costs = append(costs, "an action")
	case AsDraw:
		costs = append(costs, "the draw")
	}
	if p.Cost.Cards > 0 {
		costs = append(costs, p.Cost.describeCards())
	}
	if p.Cost.Damage > 0 {
		costs = append(costs, fmt.Sprintf("%d damage", p.Cost.Damage))
	}
	printed := &engine.PowerCard{Kind: "Power", Cost: text.Capital(text.List(costs))}
	if p.Per != "" {
		printed.Limit = text.Capital(describeLimit(p))
		printed.Uses = p.Uses
	}
	return printed
}
