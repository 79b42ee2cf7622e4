// This file lists the standing orders, and offers them beside the questions that they would answer.
// orders_answers.go carries them out.

package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
)

// The values that several standing orders share.
const (
	orderAsk    = "ask"
	orderAlways = "always"
	orderNever  = "never"
	// orderSuggested makes the move that would have been suggested.
	orderSuggested = "suggested"
	// orderPromising asks only when public facts say that a power may be worth its price.
	orderPromising = "promising"
	// orderDanger uses a power only when someone would otherwise go down.
	orderDanger = "danger"
)

// The standing orders. Each answers by itself on public facts alone.
var (
	drawOrder = option("draw", "At the start of my turn", "W6",
		choice("choice", "Draw, unless I have a choice", "You are asked only when a draw action is open to you."),
		choice(orderPromising, "Ask when my power may pay", "Otherwise you draw, or unleash a Study that is ready."),
		choice(orderAsk, "Always ask", ""),
		choice(orderAlways, "Always draw", "You are still asked when a Study is ready."),
		choice(orderSuggested, "Do as suggested", "You draw or use your draw action, whichever looks better."))
	defenceOrder = option("defence", "When I am attacked", "W3",
		choice(orderAsk, "Ask me", ""),
		choice("best", "Defend with my best card", ""),
		choice(mixedChoice, "Keep them guessing", "Mostly the best card, and now and then any card, by chance."),
		choice(orderSuggested, "Do as suggested", "The best card, unless a lower one is likely to be enough."))
	damageOrder = option("damage", "When I take damage", "W11",
		choice(orderAsk, "Ask me", "You are asked only when there is a choice."),
		choice("flip", "Flip first", "Health cards are turned up while they last, then the mildest wound is taken."),
		choice(orderSuggested, "Do as suggested", "Face-down cards are saved only if they can pay for Desperate Action."))
	poisonOrder = option("poison", "When Poison bites", "W22",
		choice(orderAsk, "Ask me", ""),
		choice("resist", "Resist if I can", "With the lowest card that will do."),
		choice("suffer", "Always suffer", ""),
		choice(orderSuggested, "Do as suggested", "Resist if it is cheap, or if suffering would do damage."))
	discardOrder = option("discard", "When I hold too many cards", "W7",
		choice(orderAsk, "Ask me", ""),
		choice(orderSuggested, "Discard the worst", ""))
	prayOrder = option("pray", "Ask me to pray", "W24",
		choice("useful", "When it could help my side", "Only when a prayer could change the result."),
		choice(orderPromising, "When it is worth a draw", "When the chance is fair, or a friend’s life is at stake."),
		choice(orderAlways, "At every reveal", ""),
		choice(orderNever, "Never", ""),
		choice(orderSuggested, "Never, but pray when it is worth a draw", ""),
		choice(orderDanger, "Never, but pray when a hit would put someone down", ""))
	checksOrder = option("checks", "When a test needs my card", "W15",
		choice(orderAsk, "Ask me", ""),
		choice(orderSuggested, "Play the suggested card", "For a test, a contest, or a power that calls for a card."))
	desperateOrder = option("desperate", "When I must play with an empty hand", "W27",
		choice(orderAsk, "Offer Desperate Action", ""),
		choice(orderNever, "Go on without a card", ""),
		choice(orderSuggested, "Take Desperate Action in a fight", ""))
	restOrder = option("rest", "When I have no card to attack with", "W6",
		choice(orderAsk, "Ask me", ""),
		choice(orderAlways, "Rest", "Only when the hand is empty, or the opponent is held or can reach nobody."))
)

func (s *State) Orders(actor engine.ID) []engine.Option {
	c := s.character(actor)
	if c == nil {
		return nil
	}
	kind := orderTaker{
		isFoe: c.Foe, isSummoned: c.isSummoned(), prays: c.has(content.Pray), isDesperate: c.has(content.Desperate),
	}
	return s.powers().Orders(actor, usualOrders(kind))
}

// An orderTaker is all that a character's orders depend on, apart from those for powers that open a window.
type orderTaker struct{ isFoe, isSummoned, prays, isDesperate bool }

// usualOrders gives each order the value that it starts with under automatic flow. An opponent then answers everything
// by itself, while a hero keeps every real choice. By post, a hero is asked only on their own turn.
var usualOrders = engine.Memo(func(who orderTaker) []engine.Option {
	var orders []engine.Option
	add := func(order engine.Option, forHero, forOpponent string) {
		order.Quick = forHero
		if who.isFoe || who.isSummoned {
			order.Quick = forOpponent
		}
		isAnswer := order.ID != drawOrder.ID && order.ID != restOrder.ID
		if isAnswer && order.Quick != mixedChoice {
			order.ByPost = orderSuggested
		}
		orders = append(orders, order)
	}
	add(drawOrder, orderPromising, orderSuggested)
	add(defenceOrder, "", mixedChoice)
	add(damageOrder, "", orderSuggested)
	add(poisonOrder, "", orderSuggested)
	if who.prays {
		add(prayOrder, orderPromising, orderSuggested)
	}
	if who.isDesperate {
		add(desperateOrder, "", orderSuggested)
	}
	add(discardOrder, "", orderSuggested)
	add(checksOrder, "", "")
	if who.isFoe {
		add(restOrder, "", orderAlways)
	}
	return orders
})

// orderOffer is the standing order that would answer what an awaited character is asked, or nil.
func (s *State) orderOffer(c *Character) *engine.OrderOffer {
	offer := func(order engine.Option, value, label string) *engine.OrderOffer {
		return &engine.OrderOffer{Order: order.ID, Value: value, Label: label}
	}
	defending := s.Asking == questionCard && s.Action.isDefending()
	drawing := s.Asking == questionNone && s.Fight.Step == stepDraw && s.fightOutcome() == fightGoesOn
	switch {
	case c.ID == engine.GM:
		return nil
	case s.Asking == questionPower:
		return s.powers().Prompt(c.ID).Always
	case drawing && s.drawActionAvailable(c):
		return offer(drawOrder, orderSuggested, "Always draw as suggested")
	case drawing:
		return offer(drawOrder, orderAlways, "Always draw")
	case defending && len(c.Hand) == 0 && s.canBeDesperate(c):
		return offer(desperateOrder, orderSuggested, "Always take Desperate Action")
	case defending && c.Foe:
		return offer(defenceOrder, mixedChoice, "Always defend by itself")
	case defending:
		return offer(defenceOrder, "best", "Always defend with my best card")
	case s.Asking == questionDamage:
		return offer(damageOrder, orderSuggested, "Always take hits as suggested")
	case s.Asking == questionPoison:
		return offer(poisonOrder, orderSuggested, "Always meet Poison as suggested")
	case s.Asking == questionPray:
		return offer(prayOrder, orderSuggested, "Always pray as suggested")
	case s.Asking == questionDiscard:
		return offer(discardOrder, orderSuggested, "Always discard the worst")
	}
	return nil
}
