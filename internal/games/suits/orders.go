package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// Standing orders answer for a player, so that the table waits only for choices that matter.

// The standing orders besides those for windows, which go by the name of their special.
const (
	orderDefence   = "defence"
	orderPaying    = "paying"
	orderCards     = "cards"
	orderAbilities = "abilities"
	orderChecks    = "checks"
)

// Values of standing orders.
const (
	whenItMatters = "matters"
	whenSuggested = "suggested"
	alwaysAsk     = "ask"
	neverAsk      = "never"
	byItself      = "auto"
	myBest        = "best"
	cheapest      = "cheapest"
	// whenInDanger uses a special only when someone could go down.
	whenInDanger = "danger"
)

// A windowSpecial is a special that is used in a window, with the words for the orders that have a condition.
type windowSpecial struct {
	special                          content.Special
	mattersLabel, matters, suggested string
	dangerLabel, danger              string
}

var windowSpecials = []windowSpecial{
	{
		content.Protection, "Ask once a round",
		"At the first attack on your side, and whenever the defender has one card or none.",
		"In an ambush, or when the defender is in danger. You can always raise it on your turn.",
		"Protect when a blow could put someone down", "With your highest card, and without asking.",
	},
	{
		content.Berserk, "Ask when it could help",
		"Only when one more card could do more harm.",
		"Only when one more card is likely to do more harm.",
		"Go berserk when it could finish them", "Only when one more card could fell the target, and without asking.",
	},
	{
		content.Alter, "Ask when it could help",
		"Only when a flip goes against your side and another could turn it round.",
		"Only when a very bad flip costs your side, and another could turn it round.",
		"Alter when a blow could put someone down", "A monster’s high flip against your side is replaced, without asking.",
	},
}

func (w windowSpecial) order(quick string) engine.Option {
	sp := w.special
	order := engine.Option{ID: string(sp), Label: sp.Title(), Rule: sp.About().Rule, Quick: quick, ByPost: byItself}
	order.Choices = []engine.Choice{
		{Value: whenItMatters, Label: w.mattersLabel, Hint: w.matters},
		{Value: whenSuggested, Label: "Ask at the best moments", Hint: w.suggested},
		{Value: alwaysAsk, Label: "Always ask", Hint: "The table waits for you at every chance."},
		{Value: byItself, Label: "Decide for me", Hint: "It is used at a good moment, without asking."},
		{Value: whenInDanger, Label: w.dangerLabel, Hint: w.danger},
		{Value: neverAsk, Label: "Never ask", Hint: "You let every chance go by."},
	}
	return order
}

var defenceOrder = engine.Option{
	ID: orderDefence, Label: "Defending", Rule: "S18", Quick: myBest,
	Choices: []engine.Choice{
		{Value: alwaysAsk, Label: "Ask me", Hint: "You choose each defence card."},
		{Value: myBest, Label: "Use my best card", Hint: "Defending spends nothing, so this is rarely wrong."},
	},
}

func payingOrder(quick string) engine.Option {
	return engine.Option{
		ID: orderPaying, Label: "Paying for a blow", Rule: "S21", Quick: quick, ByPost: cheapest,
		Choices: []engine.Choice{
			{Value: alwaysAsk, Label: "Ask me", Hint: "You choose what to lose."},
			{Value: cheapest, Label: "Pay the cheapest", Hint: "The fewest and lowest cards that cover it."},
		},
	}
}

var checksOrder = engine.Option{
	ID: orderChecks, Label: "Checks", Rule: "S5", ByPost: whenSuggested,
	Choices: []engine.Choice{
		{Value: alwaysAsk, Label: "Ask me", Hint: "You choose each card."},
		{Value: whenSuggested, Label: "Play the suggested card", Hint: "For a check, a contest, or a power’s test or trade."},
	},
}

var cardsOrder = engine.Option{
	ID: orderCards, Label: "Cards for its own actions", Rule: "S22", Quick: byItself,
	Choices: []engine.Choice{
		{Value: alwaysAsk, Label: "Ask me", Hint: "You choose them."},
		{Value: byItself, Label: "Choose for me", Hint: "It picks the cards to hide, to filch and to attack with magic."},
	},
}

var abilitiesOrder = engine.Option{
	ID: orderAbilities, Label: "Before it attacks", Rule: "S15", Quick: byItself,
	Choices: []engine.Choice{
		{Value: alwaysAsk, Label: "Ask me", Hint: "You choose when it hides or uses an ability or miracle, and on whom."},
		{Value: byItself, Label: "Act for me", Hint: "It hides, or uses an ability or miracle. You still aim the attack."},
	},
}

// The lists of orders are made once, since every update asks for them.
var (
	heroOrders    = ordersByWindows(whenSuggested, defenceOrder, payingOrder(""), checksOrder)
	rivalOrders   = ordersByWindows(byItself, defenceOrder, payingOrder(cheapest), abilitiesOrder, cardsOrder)
	monsterOrders = []engine.Option{abilitiesOrder}
)

// ordersByWindows lists the orders for each set of windowSpecials, which is its index as bits.
func ordersByWindows(quick string, others ...engine.Option) [][]engine.Option {
	sets := [][]engine.Option{nil}
	for _, window := range windowSpecials {
		for _, set := range sets {
			sets = append(sets, append(slices.Clip(set), window.order(quick)))
		}
	}
	for i, set := range sets {
		sets[i] = slices.Clip(slices.Concat(set, others))
	}
	return sets
}

func (s *State) Orders(actor engine.ID) []engine.Option {
	c := s.character(actor)
	switch {
	case c == nil:
		return nil
	case c.hasPowers():
		return s.powers(nil).Orders(actor, s.usualOrders(c))
	}
	return s.usualOrders(c)
}

// usualOrders is a character's orders, apart from those for powers that open a window.
func (s *State) usualOrders(c *Character) []engine.Option {
	switch {
	case c.isMonster() && s.actsBeforeAttack(c):
		return monsterOrders
	case c.isMonster():
		return nil
	}
	windows := 0
	for i, window := range windowSpecials {
		if c.owns(window.special) || c.canUse(window.special) {
			windows |= 1 << i
		}
	}
	if c.Foe {
		return rivalOrders[windows]
	}
	return heroOrders[windows]
}

// actsBeforeAttack is whether a monster has anything that a bot might do before the attack.
func (s *State) actsBeforeAttack(c *Character) bool {
	isSupport := func(p *content.Power) bool { return p.When == power.AsAction && !p.IsAttack() && !p.IsOnlyText() }
	return s.Settings.Rows || c.hasPowers() && slices.ContainsFunc(s.powers(nil).Powers(c.ID), isSupport)
}
