package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
)

// Standing orders answer for a player, so that the table waits only for choices that matter.

// Values of standing orders.
const (
	whenItMatters = "matters"
	alwaysAsk     = "ask"
	neverAsk      = "never"
	myBest        = "best"
	cheapest      = "cheapest"
)

func windowOrder(sp content.Special, label, hint string) engine.Option {
	return engine.Option{ID: string(sp), Label: sp.Title(), Rule: sp.About().Rule, Choices: []engine.Choice{
		{Value: whenItMatters, Label: label, Hint: hint},
		{Value: alwaysAsk, Label: "Always ask", Hint: "The table waits for you at every chance."},
		{Value: neverAsk, Label: "Never ask", Hint: "You let every chance go by."},
	}}
}

var (
	windowOrders = []engine.Option{
		windowOrder(content.Protection, "Ask once a round",
			"At the first attack on your side, and whenever the defender has one card or none."),
		windowOrder(content.Berserk, "Ask when it could help",
			"Only when one more card could do more harm."),
		windowOrder(content.Alter, "Ask when it could help",
			"Only when a flip goes against your side and another could turn it round."),
	}
	cardOrders = []engine.Option{
		{ID: "defence", Label: "Defending", Rule: "S18", Choices: []engine.Choice{
			{Value: alwaysAsk, Label: "Ask me", Hint: "You choose each defence card."},
			{Value: myBest, Label: "Use my best card", Hint: "Defending spends nothing, so this is rarely wrong."},
		}},
		{ID: "paying", Label: "Paying for a blow", Rule: "S21", Choices: []engine.Choice{
			{Value: alwaysAsk, Label: "Ask me", Hint: "You choose what to lose."},
			{Value: cheapest, Label: "Pay the cheapest", Hint: "The fewest and lowest cards that cover it."},
		}},
	}
)

func (s *State) Orders(actor engine.ID) []engine.Option {
	c := s.character(actor)
	if c == nil || c.isMonster() {
		return nil
	}
	windows := 0
	for i, order := range windowOrders {
		if c.owns(content.Special(order.ID)) || c.canUse(content.Special(order.ID)) {
			windows |= 1 << i
		}
	}
	return ordersWith[windows]
}

// ordersWith lists the orders for each set of windowOrders, which is its index as bits.
// They are made once, since every update asks for them.
var ordersWith = func() [][]engine.Option {
	sets := [][]engine.Option{nil}
	for i := range windowOrders {
		for _, set := range sets {
			sets = append(sets, slices.Concat(set, windowOrders[i:i+1]))
		}
	}
	for i, set := range sets {
		sets[i] = slices.Clip(slices.Concat(set, cardOrders))
	}
	return sets
}()

func (s *State) Standing(actor engine.ID, orders engine.Options) (engine.Command, bool) {
	c := s.character(actor)
	if c == nil || !slices.Contains(s.Action.Asked, actor) || s.mustAsk(c, orders) {
		return engine.Command{}, false
	}
	return s.Fallback(actor)
}

// mustAsk is whether a player must answer for themselves. Everyone sees whether the table waits, so it goes only by
// public facts: the cards on the table, and how many are in a hand.
func (s *State) mustAsk(c *Character, orders engine.Options) bool {
	window := func(sp content.Special, matters bool) bool {
		order := orders[string(sp)]
		return order == alwaysAsk || order != neverAsk && matters
	}
	switch s.Action.Asking {
	case askProtect:
		worthAsking := !c.PassedProtection || len(s.target().Hand) <= 1
		return window(content.Protection, c.ID != s.Action.Actor && worthAsking)
	case askBerserk:
		return window(content.Berserk, s.berserkMatters())
	case askAlter:
		return window(content.Alter, s.alterMatters(c))
	case askDefence:
		return len(c.Hand) > 1 && orders["defence"] != myBest
	case askPayment:
		return len(c.Hand) > 1 && orders["paying"] != cheapest
	case askAttack:
		return len(c.Hand) > 1
	}
	return len(c.Hand) > 0
}

// berserkMatters is whether one more card could do more harm.
func (s *State) berserkMatters() bool {
	_, most := s.valueRange()
	total := s.attackTotal()
	target := s.target()
	if target.isMonster() {
		return target.ToughnessHidden || s.hitsOn(target, total+most) > s.hitsOn(target, total)
	}
	return total+most > s.totalOf(&s.Action.Defence)
}

// alterMatters is whether the flips go against a Mage's side, and replacing one could turn that round.
func (s *State) alterMatters(mage *Character) bool {
	a := &s.Action
	if a.Kind == kindMonsterAttack {
		return s.actor().ToughnessHidden || s.alterMattersInMonsterAttack(mage.Foe == s.target().Foe)
	}
	wanted := mage.Foe == s.actor().Foe
	if s.actorBeatsFlip(s.gmValue()) == wanted {
		return false
	}
	least, most := s.valueRange()
	for i, flip := range a.Flips {
		// In piety there may be a second flip, and the higher of the two counts.
		other := 0
		if len(a.Flips) == 2 {
			other = s.value(a.Flips[1-i].Card)
		}
		couldTurn := s.actorBeatsFlip(max(other, least)) == wanted || s.actorBeatsFlip(most) == wanted
		if flip.Was == card.None && couldTurn {
			return true
		}
	}
	return false
}

// usualDefence stands in for a card that Tactics has yet to choose.
const usualDefence = 10

// alterMattersInMonsterAttack counts flips that are still to come at their average.
func (s *State) alterMattersInMonsterAttack(defending bool) bool {
	a := &s.Action
	defence := s.totalOf(&a.Defence)
	if a.Tactics {
		defence += usualDefence
	}
	if a.Defence.awaitsTrump() {
		defence += usualFlip
	}
	attack := s.attackTotal()
	withoutFlip := attack - s.value(a.Flips[len(a.Flips)-1].Card)
	if s.awaitsMonsterTrump() {
		attack += usualFlip
	}
	least, most := s.valueRange()
	if defending {
		return attack > defence && withoutFlip+least <= defence
	}
	return attack <= defence && withoutFlip+most > defence
}
