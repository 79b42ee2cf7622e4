package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Paying for a blow: S21.

// A payment is what a blow costs a hand: one card that covers it, the highest card, several cards, or all (S21).
type payment int

const (
	payOne payment = iota
	payHighest
	paySeveral
	payAll
)

func (s *State) paymentFor(hand card.Pile, blow int) payment {
	switch {
	case s.value(s.highest(hand)) >= blow:
		return payOne
	case s.Settings.OverflowHighest:
		return payHighest
	case s.sum(hand) > blow:
		return paySeveral
	}
	return payAll
}

func (s *State) checkLose(c *Character, cmd *engine.Command) *engine.Refusal {
	if !s.isAsked(c.ID, askPayment) {
		return engine.Refuse("S21", "%s has no blow to pay for.", c.name())
	}
	if r := c.checkHolds(cmd.Cards); r != nil {
		return r
	}
	blow := s.Action.Blow
	paid := s.sum(cmd.Cards)
	how := s.paymentFor(c.Hand, blow)
	if c.hasRealHand() {
		if cmd.Cards.Has(card.Unnamed) && s.couldPayWith(c, len(cmd.Cards)) {
			return nil
		}
		how = s.paymentByWord(c.Hand, cmd.Cards, blow)
	}
	switch how {
	case payOne:
		if len(cmd.Cards) != 1 || paid < blow {
			return engine.Refuse("S21", "Lose one card worth %d or more.", blow)
		}
	case payHighest:
		if len(cmd.Cards) != 1 || paid < s.value(s.highest(c.Hand)) {
			return engine.Refuse("S21", "No card covers %d, so lose the highest one.", blow)
		}
	case paySeveral:
		if paid < blow {
			return engine.Refuse("S21", "That pays only %d of %d. Add another card.", paid, blow)
		}
		for _, lost := range cmd.Cards {
			if paid-s.value(lost) >= blow {
				return engine.Refuse("S21", "%s is not needed: the others already cover %d.", lost.Pretty(), blow)
			}
		}
	case payAll:
		if len(cmd.Cards) != len(c.Hand) {
			return engine.Refuse("S21", "A blow of %d takes the whole hand.", blow)
		}
	}
	return nil
}

func (s *State) doLose(c *Character, cmd *engine.Command, env *engine.Env) {
	s.markAnswered(c.ID)
	s.pay(c, cmd.Cards, env)
}

// loss is what a blow took. Its piles are parts of the discards.
type loss struct {
	hand, spent, protection card.Pile
	burned                  int
}

func (l *loss) damage() int { return len(l.hand) + len(l.spent) + len(l.protection) + l.burned }

// pay takes the chosen cards, then whatever else the blow reaches (S21).
func (s *State) pay(c *Character, chosen card.Pile, env *engine.Env) {
	if env.Real != nil && s.sum(chosen) < s.Action.Blow {
		nameCards(c, c.Spent, "name your spent cards", "The blow reaches them, so their worth matters now.", env)
	}
	lost := s.takeLoss(c, chosen, s.Action.Blow, &s.Deck.Discards)
	s.Action.Harmed = lost.damage() > 0
	if env.Logging() {
		logged := lost // only this copy goes to the heap, and only when there is a log
		s.logBlow(&logged, env)
	}
}

// takeLoss moves what a blow takes to some discards: the chosen cards, then spent cards, and failing both one slot.
func (s *State) takeLoss(c *Character, chosen card.Pile, blow int, discards *card.Pile) loss {
	var lost loss
	start := len(*discards)
	c.Hand.Move(discards, chosen...)
	lost.hand = (*discards)[start:]

	start = len(*discards)
	owed := blow - s.sum(lost.hand)
	for owed > 0 && len(c.Spent) > 0 {
		if s.Settings.OverflowHighest && lost.damage() > 0 {
			break
		}
		highest := s.highest(c.Spent)
		c.Spent.Move(discards, highest)
		owed -= s.value(highest)
		lost.spent = (*discards)[start:]
	}

	switch {
	case lost.damage() > 0: // a card has paid, so no slot has to
	case c.Burned > 0:
		c.Burned--
		lost.burned = 1
	case len(c.Protection) > 0:
		discards.Add(c.takeOldestProtection())
		lost.protection = (*discards)[start:]
	}
	c.Damage += lost.damage()
	return lost
}

// byValue counts cards by what they are worth.
type byValue [highAce + 1]int

// cheapestPayment is the legal payment with the fewest cards and then the least worth, sparing trumps where it can.
func (s *State) cheapestPayment(c *Character, blow int) card.Pile {
	var paid card.Pile
	s.addCheapestPayment(&paid, c, blow)
	return paid
}

// addCheapestPayment is cheapestPayment for a caller who has a pile to reuse.
func (s *State) addCheapestPayment(paid *card.Pile, c *Character, blow int) {
	var search paymentSearch
	for _, held := range c.Hand {
		search.held[s.value(held)]++
	}
	switch s.paymentFor(c.Hand, blow) {
	case payAll:
		paid.Add(c.Hand...)
		return
	case payHighest:
		blow = s.value(s.highest(c.Hand))
	}
	search.run(blow)
	for _, trumps := range [...]bool{false, true} {
		for _, held := range c.Hand {
			wanted := &search.best[s.value(held)]
			isTrump := held.Suit() == c.trump()
			if *wanted > 0 && isTrump == trumps {
				*wanted--
				paid.Add(held)
			}
		}
	}
}

// A paymentSearch finds the values that cover a blow with the fewest cards, and then with the least to spare.
type paymentSearch struct {
	held, taken, best byValue
	// excess is how much more than the blow the best payment so far is worth.
	excess int
}

// run starts from the highest cards, which shows how few will do.
func (p *paymentSearch) run(blow int) {
	fewest, owed := 0, blow
	for v := highAce; v > 0; v-- {
		for n := 0; n < p.held[v] && owed > 0; n++ {
			fewest++
			owed -= v
			p.best[v]++
		}
	}
	p.excess = -owed
	p.improve(highAce, fewest, blow)
}

// improve tries to pay what is owed with n more cards, none worth more than top.
func (p *paymentSearch) improve(top, n, owed int) {
	if n == 0 {
		if owed <= 0 && -owed < p.excess {
			p.best, p.excess = p.taken, -owed
		}
		return
	}
	for v := top; v > 0 && v*n >= owed && p.excess > 0; v-- {
		if p.taken[v] < p.held[v] {
			p.taken[v]++
			p.improve(v, n-1, owed-v)
			p.taken[v]--
		}
	}
}

// isOnlyPayment is whether a legal payment has no alternative. Two copies of a card are the same answer.
func (s *State) isOnlyPayment(hand, paid card.Pile, blow int) bool {
	switch s.paymentFor(hand, blow) {
	case payAll:
		return true
	case payOne, payHighest:
		least := min(blow, s.value(s.highest(hand)))
		return !slices.ContainsFunc(hand, func(c card.Card) bool { return c != paid[0] && s.value(c) >= least })
	}
	// Another payment exists exactly when the hand could still cover the blow with fewer copies of one of the
	// cards that this payment uses.
	var spare card.Counts
	spare.Add(hand, 1)
	spare.Add(paid, -1)
	return !slices.ContainsFunc(paid, func(c card.Card) bool { return s.sum(hand)-(spare[c]+1)*s.value(c) >= blow })
}
