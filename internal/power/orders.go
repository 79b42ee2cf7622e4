package power

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/names"
)

// This file answers for those who are not asked: by standing orders, in a scenario, or for someone who is away.

// The values of a power's standing order.
const (
	orderAsk     = "ask"
	orderMatters = "matters"
	orderUse     = "use"
	orderNever   = "never"
	orderDanger  = "danger"
)

// lowLife is the life at or below which one more blow could put someone down.
const lowLife = 2

var orderChoices = []engine.Choice{
	{Value: orderAsk, Label: "Always ask", Hint: "The table waits for you at every chance."},
	{Value: orderMatters, Label: "Ask when it could help", Hint: "Once you pass, you are not asked again that round."},
	{Value: orderUse, Label: "Use it when it helps", Hint: "It is used as a bot would, with the cards you miss least."},
	{Value: orderNever, Label: "Never ask", Hint: "You let every chance go by."},
}

// defensiveOrderChoices are for a power that an attack on the bearer's side sets off.
var defensiveOrderChoices = slices.Insert(slices.Clone(orderChoices), len(orderChoices)-1, engine.Choice{
	Value: orderDanger, Label: "Use it when someone is nearly down",
	Hint: "Only when whoever is attacked is one or two hits from falling, and without asking.",
})

func orderID(p *Power) string { return "power-" + names.Key(p.Name) }

// Orders adds a standing order for each of someone's powers that opens a window. It leaves the list that it is given
// as it is.
func (r Runner) Orders(id engine.ID, orders []engine.Option) []engine.Option {
	for p := range r.of(id).powers {
		isListed := func(order engine.Option) bool { return order.ID == orderID(p) }
		if p.When.isChosen() || !p.IsOptional() || slices.ContainsFunc(orders, isListed) {
			continue
		}
		order := engine.Option{ID: orderID(p), Label: p.Name, Rule: r.game().Rule(), Choices: orderChoices}
		if p.When.isAnnouncement() || p.When == OnHurt || p.When == OnAllyHurt {
			order.Choices = defensiveOrderChoices
		}
		order.Quick = r.quickOrder(id, p)
		order.ByPost = orderUse
		orders = append(slices.Clip(orders), order)
	}
	return orders
}

// quickOrder leaves to a player only the powers that have a price, and to the GM only those that need a ruling.
func (r Runner) quickOrder(id engine.ID, p *Power) string {
	isFree := p.Per == PerRound && p.Cost == Cost{} && !p.HasTest() && !p.Has(KindGuard)
	if !p.IsLeftToGM() && (isFree || r.host.Facts(id).IsOpponent) {
		return orderUse
	}
	return orderMatters
}

// Standing is the answer that someone's orders give to the open question. Whether there is one depends on public
// facts alone.
func (r Runner) Standing(id engine.ID, orders engine.Options) (engine.Command, bool) {
	if !r.IsAsked(id) {
		return engine.Command{}, false
	}
	if r.Asking != AskWindow {
		return r.Fallback(id), r.IsLeftToBot(id, orders)
	}
	var best Choice
	mustAsk := false
	for _, o := range r.Offers {
		if o.Bearer != id {
			continue
		}
		p := r.exactly(o.Ref)
		switch r.orderFor(o, p, orders[orderID(p)]) {
		case orderNever:
		case orderUse:
			best = better(best, r.Weigh(id, p))
		case orderMatters:
			mustAsk = mustAsk || r.matters(o)
		default:
			mustAsk = true
		}
	}
	switch {
	case mustAsk:
		return engine.Command{}, false
	case best.Power == nil:
		return r.Fallback(id), true
	}
	var plan engine.Plan
	r.Plan(id, best, &plan)
	plan.Decision = r.host.Shared().Question
	return plan.Command, true
}

// orderFor is what an order comes to for one offer. A power that takes real cards is left to whoever holds them.
func (r Runner) orderFor(o Offer, p *Power, order string) string {
	if order == orderDanger && r.host.Facts(o.Defender).Life > lowLife {
		return orderNever
	}
	if order != orderDanger && order != orderUse {
		return order
	}
	takesCards := p.Cost.Cards > 0 || p.HasTest()
	if takesCards && r.host.Shared().Real != nil {
		return orderMatters
	}
	return orderUse
}

// IsLeftToBot is whether someone's orders have a bot play the power that is running, and so pick its cards too.
func (r Runner) IsLeftToBot(id engine.ID, orders engine.Options) bool {
	if id != r.Reaction.Bearer {
		return false
	}
	order := orders[orderID(r.InUse())]
	return order == orderUse || order == orderDanger
}

// matters is whether an offer could help, and has not been passed up already in this round.
func (r Runner) matters(o Offer) bool {
	c, _ := r.callFor(o)
	couldHelp := c.power.IsLeftToGM() || c.effectsWorth() > 0
	return couldHelp && !slices.Contains(r.Passed, o.Ref)
}

// Fallback is the cautious answer of someone whom the open question awaits: the pass, or the card that a bot picks.
func (r Runner) Fallback(id engine.ID) engine.Command {
	cmd := engine.Command{Actor: id, Verb: r.game().PassVerb(), Decision: r.host.Shared().Question}
	if r.Asking != AskWindow {
		cmd.Verb = VerbSwap
		cmd.Cards = card.Pile{r.bestTrade(id)}
	}
	return cmd
}

// IsForced is whether the Fallback takes no real choice away: it passes up a window, or it is the only answer.
func (r Runner) IsForced(id engine.ID) bool {
	pile := r.tradedFrom(id)
	return r.Asking == AskWindow || slices.Min(pile) == slices.Max(pile)
}
