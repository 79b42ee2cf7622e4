package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
)

// The standing orders. Each answers by itself on public facts alone.
var (
	drawOrder = option("draw", "At the start of my turn", "W6",
		choice("choice", "Draw, unless I have a choice", "You are asked only when your class’s draw action is open to you."),
		choice("ask", "Always ask", ""),
		choice("always", "Always draw", "You are still asked when a Study is ready."))
	defenceOrder = option("defence", "When I am attacked", "W3",
		choice("ask", "Ask me", ""),
		choice("best", "Defend with my best card", ""))
	damageOrder = option("damage", "When I take damage", "W11",
		choice("ask", "Ask me", "You are asked only when there is a choice."),
		choice("flip", "Flip first", "Health cards are turned up while they last, then the mildest wound is taken."))
	poisonOrder = option("poison", "When Poison bites", "W22",
		choice("ask", "Ask me", ""),
		choice("resist", "Resist if I can", "With the lowest card that will do."),
		choice("suffer", "Always suffer", ""))
	prayOrder = option("pray", "Ask me to pray", "W24",
		choice("useful", "When it could help my side", "Only when a prayer could change the result."),
		choice("always", "At every reveal", ""),
		choice("never", "Never", ""))
	desperateOrder = option("desperate", "When I must play with an empty hand", "W27",
		choice("ask", "Offer Desperate Action", ""),
		choice("never", "Go on without a card", ""))
)

func (s *State) Orders(actor engine.ID) []engine.Option {
	c := s.character(actor)
	if c == nil {
		return nil
	}
	orders := []engine.Option{drawOrder, defenceOrder, damageOrder, poisonOrder}
	if c.has(content.Pray) {
		orders = append(orders, prayOrder)
	}
	if c.has(content.Desperate) {
		orders = append(orders, desperateOrder)
	}
	return orders
}

func (s *State) Standing(actor engine.ID, orders engine.Options) (engine.Command, bool) {
	c := s.awaitedCharacter(actor)
	if c == nil || !s.hasStandingAnswer(c, orders) {
		return engine.Command{}, false
	}
	if s.Asking == questionPoison && orders[poisonOrder.ID] == "suffer" {
		return c.command(verbSuffer), true
	}
	return s.Fallback(actor)
}

// hasStandingAnswer is whether a character's orders answer for them now. A missing order has its first choice.
func (s *State) hasStandingAnswer(c *Character, orders engine.Options) bool {
	switch s.Asking {
	case questionNone:
		return s.Fight.Step == stepDraw && s.drawsUnasked(c, orders[drawOrder.ID])
	case questionCard:
		if len(c.Hand) == 0 {
			return !s.canBeDesperate(c) || orders[desperateOrder.ID] == "never"
		}
		return s.Action.Kind == actionAttack && orders[defenceOrder.ID] == "best"
	case questionPray:
		return s.declinesPrayerUnasked(c, orders[prayOrder.ID])
	case questionDamage:
		_, forced := s.Forced(c.ID) // this reveals nothing, since it goes by the face-up health cards
		return forced || orders[damageOrder.ID] == "flip"
	case questionPoison:
		order := orders[poisonOrder.ID]
		return len(c.Hand) == 0 || order == "resist" || order == "suffer"
	}
	return false
}

func (s *State) drawsUnasked(c *Character, order string) bool {
	if c.Studied || order == "ask" {
		return false
	}
	return order == "always" || !s.drawActionAvailable(c)
}

func (s *State) declinesPrayerUnasked(c *Character, order string) bool {
	switch order {
	case "never":
		return true
	case "always":
		return false
	}
	return s.bestPrayerTarget(c) == nil
}
