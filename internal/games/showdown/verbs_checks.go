// This file holds the checks of targets and cards that many verbs share.

package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// checkLiving refuses an ID that names no living character.
func (s *State) checkLiving(id engine.ID) *engine.Refusal {
	switch c := s.character(id); {
	case c == nil:
		return engine.Refuse("", "Choose one of the characters at the table.")
	case c.Dead:
		return engine.Refuse("W13", "%s is dead.", c.name())
	case c.Fled:
		return engine.Refuse("W30", "%s has fled.", c.name())
	case c.Absent():
		return c.CheckHere(c.name())
	}
	return nil
}

// checkStanding refuses an ID that names no living character, or one who has collapsed (W13).
func (s *State) checkStanding(id engine.ID) *engine.Refusal {
	if c := s.character(id); c.alive() && !c.standing() {
		return engine.Refuse("W13", "%s has collapsed, and can do nothing until an ally helps.", c.name())
	}
	return s.checkLiving(id)
}

// checkOneCard refuses anything but one card of a pile. The place completes "… is not".
func checkOneCard(pile, cards card.Pile, place string) *engine.Refusal {
	if len(cards) != 1 {
		return engine.Refuse("", "Choose one card.")
	}
	if !pile.MayHold(cards[0]) {
		return engine.Refuse("", "%s is not %s.", cards[0].Pretty(), place)
	}
	return nil
}

const inHand = "in your hand"

// checkHeld refuses cards that are not all in the hand in use.
func checkHeld(c *Character, cards card.Pile) *engine.Refusal {
	if missing := c.Hand.Missing(cards); missing != card.None {
		return engine.Refuse("", "%s is not %s.", missing.Pretty(), inHand)
	}
	return nil
}

// checkPlayable refuses anything but one card of the hand in use that no wound blocks (W12).
func checkPlayable(c *Character, cards card.Pile) *engine.Refusal {
	if r := checkOneCard(c.Hand, cards, inHand); r != nil {
		return r
	}
	if wound := c.blockingWound(cards[0]); wound != card.None {
		return engine.Refuse("W12", "Your wound, %s, blocks every %s.", wound.Pretty(), rankWord(wound))
	}
	return nil
}
