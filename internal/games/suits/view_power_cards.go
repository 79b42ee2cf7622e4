package suits

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
)

// What the printed cards for specials, spells and miracles say of their cost and limit.

func spellCard() *engine.PowerCard {
	return &engine.PowerCard{Kind: "Spell", Cost: "An action and a card, which may burn"}
}

func miracleCard() *engine.PowerCard {
	return &engine.PowerCard{Kind: "Miracle", Cost: "An action, once it is granted", Limit: "One prayer a day", Uses: 1}
}

func specialCard(sp content.Special) *engine.PowerCard {
	printed := &engine.PowerCard{Kind: "Special", Cost: "Free"}
	switch sp {
	case content.Filch, content.Scrying, content.Healing:
		printed.Cost = "An action and a card"
	case content.Backstab:
		printed.Cost = "Your attack, from hiding"
	case content.Protection:
		printed.Cost = "A card"
	}
	if sp.HasOneUse() {
		printed.Limit = "Once an encounter"
		printed.Uses = 1
	}
	if sp == content.Scrying {
		printed.Limit = "Once a session"
	}
	return printed
}

// itemCard is nil for an item that works no magic. Its powers, and a special that it lends, have cards of their own.
func itemCard(item *content.Item) *engine.PowerCard {
	switch {
	case item.Spell != nil:
		return spellCard()
	case item.Miracle != nil:
		return miracleCard()
	}
	return nil
}
