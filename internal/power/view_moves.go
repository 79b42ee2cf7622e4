package power

import (
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// This file describes the moves for powers. The game puts each through engine.Offer.

// Actions describes someone's powers that are actions, or those that are draw actions.
func (r Runner) Actions(id engine.ID, when Trigger) []engine.Move {
	var moves []engine.Move
	for p := range r.of(id).powers {
		if p.When == when {
			moves = append(moves, r.useMove(id, p, engine.GroupAction))
		}
	}
	return moves
}

// AnswerMoves describes the answers of someone whom the open question awaits.
func (r Runner) AnswerMoves(id engine.ID) []engine.Move {
	if !r.IsAsked(id) {
		return nil
	}
	if r.Asking != AskWindow {
		return []engine.Move{r.swapMove(id)}
	}
	var moves []engine.Move
	for _, p := range r.offered(id) {
		moves = append(moves, r.useMove(id, p, engine.GroupAnswer))
	}
	return append(moves, engine.Move{
		Command: engine.Command{Actor: id, Verb: r.game().PassVerb()}, Group: engine.GroupAnswer,
		Label: "Not now", Hint: "Let this chance go by.", Rule: r.game().Rule(), Decline: true,
	})
}

// offered lists the powers that the window offers someone.
func (r Runner) offered(id engine.ID) []*Power {
	var powers []*Power
	for _, o := range r.Offers {
		if o.Bearer == id {
			powers = append(powers, r.exactly(o.Ref))
		}
	}
	return powers
}

func (r Runner) useMove(id engine.ID, p *Power, group string) engine.Move {
	c := r.callOf(id, p)
	return engine.Move{
		Command: engine.Command{Actor: id, Verb: VerbUse, Name: p.Name}, Group: group,
		Label: p.Name, Hint: r.host.ContextOf(id).Explain(*p), Rule: r.game().Rule(),
		Targets: r.TargetChoice(id, p), Cards: c.costChoice(),
	}
}

// asksForTargets is whether a move has a choice of targets. Text on anyone has none, since the GM says who is meant.
func (p *Power) asksForTargets() bool {
	isTextOnAnyone := p.IsOnlyText() && p.chooses(Any)
	return p.chooses(Foe) || p.chooses(Ally) || p.chooses(Any) && !isTextOnAnyone
}

// TargetChoice is whom a power, a spell or a miracle can be aimed at, or nil if nobody is picked for it. It suggests
// those whom a bot would pick, and lists first the side that the power is meant for.
func (r Runner) TargetChoice(id engine.ID, p *Power) *engine.TargetChoice {
	if !p.asksForTargets() {
		return nil
	}
	c := r.callOf(id, p)
	choice := &engine.TargetChoice{Label: "On whom?"}
	var wanted []string
	for _, target := range chosenTargets {
		if p.chooses(target) {
			wanted = append(wanted, Context{}.describeTarget(target, ""))
		}
	}
	choice.Min = len(wanted)
	choice.Max = len(wanted)
	if len(wanted) > 1 {
		choice.Label = fmt.Sprintf("Choose %s.", text.List(wanted))
	} else if p.mainEffect().Kind == KindAttack {
		choice.Label = "Attack whom?"
	}
	isForFriends := !p.IsForEnemies()
	choice.Options = slices.Concat(c.candidates(isForFriends), c.candidates(!isForFriends))
	if c.chooseBest() {
		choice.Suggested = c.chosen.appendTo(nil)
	}
	return choice
}

// candidates lists those of one side who could be picked for any of the power's targets.
func (c call) candidates(allies bool) []engine.ID {
	var ids []engine.ID
	for c.target = range c.cast {
		canBePicked := func(target Target) bool { return c.power.chooses(target) && c.whyNotChosen(target) == "" }
		if c.isOnAlly() == allies && slices.ContainsFunc(chosenTargets[:], canBePicked) {
			ids = append(ids, c.target.ID)
		}
	}
	return ids
}

// costChoice is the cards that can pay, with the payment that the bearer would least miss, or nil for no cards.
func (c *call) costChoice() *engine.CardChoice {
	cost := c.power.Cost
	if cost.Cards == 0 {
		return nil
	}
	hand := c.pricedHand()
	choice := engine.From(engine.HandZone, hand.cards, cost.Cards, cost.Cards)
	choice.Together = cost.Cards > 1
	if paid := hand.cheapest(cost); paid.isPossible() {
		hand.appendTo(&choice.Suggested, paid)
	}
	for i := range choice.Options {
		if !hand.canUse(i, cost) {
			choice.Options[i].Why = fmt.Sprintf("It cannot help to pay %s.", cost.describeCards())
		}
	}
	return choice
}

func (r Runner) swapMove(id engine.ID) engine.Move {
	move := engine.Move{
		Command: engine.Command{Actor: id, Verb: VerbSwap}, Group: engine.GroupAnswer, Rule: r.game().Rule(),
		Label: "Trade", Hint: "This card leaves your hand.", Primary: true,
		Cards: engine.From(engine.HandZone, r.tradedFrom(id), 1, 1),
	}
	if r.Asking == AskRecall {
		move.Label = "Take"
		move.Hint = "This card comes out of the discards."
		move.Cards = engine.From("", slices.Compact(slices.Sorted(slices.Values(r.tradedFrom(id)))), 1, 1)
	}
	move.Cards.Suggested = card.Pile{r.bestTrade(id)}
	return move
}

// RowMove describes changing row. The game has the verb, and says in a sentence what it takes.
func (r Runner) RowMove(id engine.ID, price string) engine.Move {
	move := engine.Move{
		Command: engine.Command{Actor: id, Verb: VerbRow}, Group: engine.GroupAction, Rule: r.game().RangeRule(),
		Label: "Fall back", Hint: "Go to the back row, where only magic and missiles reach. " + price,
	}
	if r.host.Facts(id).Back {
		move.Label = "Step forward"
		move.Hint = "Go to the front row, where plain attacks are made. " + price
	}
	return move
}

// Preview describes a VerbUse or a VerbSwap, legal or half chosen.
func (r Runner) Preview(cmd *engine.Command) engine.Preview {
	if cmd.Verb == VerbSwap && r.Asking == AskRecall {
		return engine.Preview{Button: engine.Say("Take %v", cmd.Cards)}
	}
	if cmd.Verb == VerbSwap {
		return engine.Preview{Button: engine.Say("Trade %v", cmd.Cards)}
	}
	p := r.Find(cmd.Actor, cmd.Name)
	if p == nil {
		return engine.Preview{}
	}
	preview := engine.Preview{
		Button:   engine.Say("Use %v", p.Name),
		Headline: engine.Say("%v", r.host.ContextOf(cmd.Actor).Describe(*p)),
	}
	if len(cmd.Cards) > 0 {
		preview.Button = engine.Say("%v with %v", p.Name, cmd.Cards)
	}
	if len(cmd.Cards) <= p.Cost.Cards && p.HasTest() {
		preview.Detail = engine.Say("You choose the card for the test next, and see its odds then.")
	} else if len(cmd.Cards) <= p.Cost.Cards && p.Has(KindAttack) && r.host.Facts(cmd.Actor).HasHand {
		preview.Detail = engine.Say("You choose what to attack with next, and see its odds then.")
	}
	return preview
}
