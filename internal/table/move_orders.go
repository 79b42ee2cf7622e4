package table

import (
	"maps"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// setOrders stores only the orders that an ask names, so that the others go on following the table's flow.
func (s *step) setOrders(st *seat, ask *wire.Ask) error {
	r := s.room
	if err := r.mayRun(st, ask.Character); err != nil {
		return err
	}
	if _, err := engine.Resolve(s.game.Orders(ask.Character), ask.Orders); err != nil {
		return fault.Refuse("Those orders do not fit: %v.", err)
	}
	orders := engine.Options{}
	maps.Copy(orders, r.Orders[ask.Character])
	maps.Copy(orders, ask.Orders)
	r.setOrders(ask.Character, orders)
	s.resumed = true
	return nil
}

// setOrders replaces a character's orders, or with nil drops them. It copies the map, which clones of the room share.
func (r *room) setOrders(id engine.ID, orders engine.Options) {
	all := map[engine.ID]engine.Options{}
	maps.Copy(all, r.Orders)
	if orders == nil {
		delete(all, id)
	} else {
		all[id] = orders
	}
	r.Orders = all
}

// ordersInForce has a value for each order on offer to a character: the one that was chosen if that is still a choice,
// or else the default for the table's flow.
func (r *room) ordersInForce(id engine.ID, offered []engine.Option) engine.Options {
	orders := engine.Options{}
	for _, option := range offered {
		chosen := r.Orders[id][option.ID]
		isChosen := func(choice engine.Choice) bool { return choice.Value == chosen }
		switch {
		case slices.ContainsFunc(option.Choices, isChosen):
			orders[option.ID] = chosen
		case r.movesOnByItself() && option.Quick != "":
			orders[option.ID] = option.Quick
		default:
			orders[option.ID] = option.Choices[0].Value
		}
	}
	return orders
}

// followOrders plays the first answer that a standing order gives, and reports whether there was one.
func (s *step) followOrders(awaited []engine.ID) bool {
	r := s.room
	for _, id := range awaited {
		if r.Paused && !r.isPlayedByPlayer(id) {
			continue
		}
		var orders engine.Options
		// A player’s orders would keep their bot from using its powers.
		if !r.isBot(id) {
			orders = r.ordersInForce(id, s.game.Orders(id))
		}
		cmd, answers := s.game.Standing(id, orders)
		if !answers {
			continue
		}
		if refusal := s.playIsolated(&cmd); refusal == nil {
			return true
		}
	}
	return false
}
