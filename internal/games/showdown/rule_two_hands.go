// This file holds the Gunslinger's two hands (W25).

package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
)

var twoHandsPower = powerRules{describe: describeTwoHands}

func describeTwoHands(Settings) engine.Trait {
	return engine.Trait{
		Name: "Two hands",
		Rule: "W25",
		Text: "You hold two hands of cards, and switch between them every round.",
	}
}

// hands is the hand in use, and then the other hand or nil (W25).
func (c *Character) hands() [2]*card.Pile {
	if c.has(content.TwoHands) {
		return [2]*card.Pile{&c.Hand, &c.Other}
	}
	return [2]*card.Pile{&c.Hand}
}

// switchHands makes the other hand the one in use, if there is one. LastPlayed follows the hand that it names.
func (c *Character) switchHands() {
	if !c.has(content.TwoHands) {
		return
	}
	c.Hand, c.Other = c.Other, c.Hand
	switch c.LastPlayed {
	case engine.HandZone:
		c.LastPlayed = zoneOther
	case zoneOther:
		c.LastPlayed = engine.HandZone
	}
}

func (v *forecaster) otherHandZone(c *Character) engine.Zone {
	zone := v.heldZone(c, zoneOther, "Other hand", c.Other)
	zone.Note = "In use after the next test."
	if v.fighting() {
		zone.Note = "In use next round."
	}
	return zone
}
