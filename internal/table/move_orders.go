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
	r, id := s.room, ask.Character
	if err := r.mayRun(st, id); err != nil {
		return err
	}
	if _, err := engine.Resolve(slices.Concat(s.ordersOffered(id), s.keepOrder(id)), ask.Orders); err != nil {
		return fault.Refuse("Those orders do not fit: %v.", err)
	}
	orders := engine.Options{}
	maps.Copy(orders, r.Orders[id])
	maps.Copy(orders, ask.Orders)
	if kept, named := ask.Orders[orderKeep]; named {
		st.keep(id, keptCardNamed(kept))
		delete(orders, orderKeep)
	}
	r.setOrders(id, orders)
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

// ordersOffered lists the game's orders for an actor, and those that play by post adds.
func (p *snapshot) ordersOffered(id engine.ID) []engine.Option {
	if !p.room.playsByPost() {
		return p.game.Orders(id)
	}
	return slices.Concat(p.game.Orders(id), p.postOrders(id))
}

// ordersFor lists the orders of those whom a seat moves for.
func (p *snapshot) ordersFor(st *seat, viewer engine.Viewer) []wire.Orders {
	var list []wire.Orders
	for _, id := range viewer.Runs {
		offered := p.ordersOffered(id)
		// This order changes with the hand, so it is listed only where moves are few. It can be set at any table.
		if p.room.playsByPost() {
			offered = slices.Concat(offered, p.keepOrder(id))
		}
		if len(offered) == 0 {
			continue
		}
		chosen := p.room.ordersInForce(id, offered)
		if kept, keeps := st.Kept[id]; keeps {
			chosen[orderKeep] = kept.String()
		}
		list = append(list, wire.Orders{Character: id, Offered: offered, Chosen: chosen})
	}
	return list
}

// ordersInForce has a value for each order on offer to a character.
func (r *room) ordersInForce(id engine.ID, offered []engine.Option) engine.Options {
	orders := engine.Options{}
	for i := range offered {
		orders[offered[i].ID] = r.orderInForce(id, &offered[i])
	}
	return orders
}

// orderInForce is the value that was chosen if that is still a choice, or else the default for the table's flow.
func (r *room) orderInForce(id engine.ID, order *engine.Option) string {
	chosen := r.Orders[id][order.ID]
	isChosen := func(choice engine.Choice) bool { return choice.Value == chosen }
	switch {
	case slices.ContainsFunc(order.Choices, isChosen):
		return chosen
	case r.playsByPost() && order.ByPost != "":
		return order.ByPost
	case r.movesOnByItself() && order.Quick != "":
		return order.Quick
	}
	return order.Choices[0].Value
}

// followOrders plays the first answer that a standing order gives, and reports whether there was one.
func (s *step) followOrders(awaited []engine.ID) bool {
	for _, id := range awaited {
		if s.room.Paused && !s.answersWhilePaused(id) {
			continue
		}
		cmd, answers := s.standingAnswer(id)
		if !answers {
			continue
		}
		if refusal := s.playIsolated(&cmd); refusal == nil {
			return true
		}
	}
	return false
}

// answersWhilePaused holds for a player's hero, unless their orders would begin a turn that has been laid out.
func (p *snapshot) answersWhilePaused(id engine.ID) bool {
	isLaidOut := !p.game.Waiting().Answer && p.room.indexOfAhead(id) >= 0
	return p.room.isPlayedByPlayer(id) && !isLaidOut
}

// standingAnswer is what an awaited actor's orders give. A kept card may change the answer, but never whether there
// is one.
func (p *snapshot) standingAnswer(id engine.ID) (engine.Command, bool) {
	// A player’s orders would keep their bot from using its powers.
	if p.room.isBot(id) {
		return p.game.Standing(id, nil)
	}
	orders := p.room.ordersInForce(id, p.game.Orders(id))
	if p.takesSuggestedTurn(id) {
		orders[engine.OrderTurn] = engine.OrderSuggested
	}
	return p.mindingKeptCard(p.game, id, func(game engine.State) (engine.Command, bool) {
		return game.Standing(id, orders)
	})
}
