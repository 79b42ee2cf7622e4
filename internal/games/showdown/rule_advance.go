// This file lets the GM change a hand size and health, which is the game's only advancement (W14).

package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
)

// readSize reads the args "hand" and "health". The usual size supplies one that is left out.
func readSize(cmd *engine.Command, usual content.Size) (content.Size, *engine.Refusal) {
	hand, r := cmd.Int("hand", 0, content.HandLimit, usual.Hand)
	if r != nil {
		return usual, r
	}
	health, r := cmd.Int("health", 0, content.MaxHealth, usual.Health)
	return content.Size{Hand: hand, Health: health}, r
}

func (s *State) checkResize(_ *Character, cmd *engine.Command) *engine.Refusal {
	if r := s.checkLiving(cmd.Target()); r != nil {
		return r
	}
	c := s.character(cmd.Target())
	size, r := readSize(cmd, c.size())
	if r != nil {
		return r
	}
	return s.Deck.CheckDeal(c.cardsToGrow(size))
}

func (s *State) doResize(_ *Character, cmd *engine.Command, env *engine.Env) {
	c := s.character(cmd.Target())
	size, _ := readSize(cmd, c.size())
	logOverride(env, "changes %v’s hand and health", s.strongName(c.ID))
	s.logSize(c, size, env)
	s.setSize(c, size, env)
}

// setSize deals the cards that a new size adds, and discards the health that it takes away.
func (s *State) setSize(c *Character, size content.Size, env *engine.Env) {
	old := c.size()
	s.Deck.MakeRoomFor(c.ID, c.cardsToGrow(size), env)
	c.HandSize = size.Hand
	for _, hand := range c.hands() {
		if hand != nil && !s.fighting() {
			extra := min(size.Hand-old.Hand, size.Hand-len(*hand))
			drawn := s.drawInto(hand, extra, env)
			s.logDraw(c, drawn, "W14", env)
		}
	}
	s.dealHealth(c, size.Health-old.Health, env)
	for _, row := range []*card.Pile{&c.FaceDown, &c.FaceUp, &c.Wounds} {
		for len(*row) > 0 && c.size().Health > size.Health {
			s.Deck.Discards.Add(row.Take(len(*row) - 1))
		}
	}
}

// cardsToGrow is the most cards that a change of size can deal.
func (c *Character) cardsToGrow(to content.Size) int {
	from := c.size()
	class := c.class()
	larger := content.Size{Hand: max(to.Hand, from.Hand), Health: max(to.Health, from.Health)}
	return class.CardsDealt(larger) - class.CardsDealt(from)
}
