package suits

import (
	"fmt"
	"maps"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// What a table with real cards needs of the game: see engine.RealCardsHost.

// hasRealHand is whether a character holds cards that Deckhand cannot see (D7).
func (c *Character) hasRealHand() bool { return c.Hand.Has(card.Unnamed) }

func (s *State) Holdings() []engine.Holding {
	var holdings []engine.Holding
	for c := range s.everyone {
		if c.isMonster() {
			continue
		}
		hand := engine.Holding{Pile: &c.Hand, Owner: c.ID, Hidden: true, Label: "Hand"}
		if !c.Absent() {
			hand.Zone = engine.HandZone
		}
		holdings = append(holdings, hand,
			engine.Holding{Pile: &c.FaceDown, Owner: c.ID, Hidden: true, Chosen: true},
			engine.Holding{Pile: &c.Spent, Owner: c.ID},
			engine.Holding{Pile: &c.Protection, Owner: c.ID},
		)
	}
	holdings = append(holdings, s.Action.holdings()...)
	for i := range s.SetAside {
		holdings = append(holdings, s.SetAside[i].holdings()...)
	}
	return holdings
}

func (a *Action) holdings() []engine.Holding {
	player := a.Actor
	if a.isByMonster() {
		player = a.Target
	}
	return []engine.Holding{
		{Pile: &a.InPlay, Owner: player},
		{Pile: &a.DefenceCard, Owner: a.Target},
		{
			Pile: &a.Peek, Owner: a.Actor, Hidden: true,
			Purpose: "to look at in secret", Leftover: "the card that you did not keep",
		},
	}
}

func (s *State) SourceOf(cmd *engine.Command) engine.CardSource {
	c := s.character(cmd.Actor)
	isSwap := cmd.Verb == verbSwap
	switch {
	case verbs[cmd.Verb] == nil:
		return engine.CommonSource(s, cmd)
	case c == nil || cardButtons[cmd.Verb] == "" && cmd.Verb != verbUse:
		return engine.CardSource{}
	case isSwap && s.Powers.Asking == power.AskRecall:
		return engine.CardSource{From: &s.Deck.Discards}
	case isSwap, cmd.Verb == verbPlay && s.Action.Kind == kindContest:
		return engine.CardSource{From: &c.Hand, Unnamed: 1}
	}
	return engine.CardSource{From: &c.Hand}
}

func (*State) Interrupts(verb string) bool { return verbs.Overrides(verb) }

func (s *State) AfterRecount(owner engine.ID, n int, env *engine.Env) {
	s.narrate(env, func(env *engine.Env) {
		if owner != engine.Nobody {
			s.HandChanged(owner, n, env)
		}
		s.RepairAction(env)
		s.playAutomatic(env)
		s.keepAlwaysBonuses()
	})
}

// ordersThatPickCards can do nothing for a real hand.
var ordersThatPickCards = []string{orderDefence, orderPaying, orderChecks, orderCards}

// OrdersForRealHand leaves those orders their first choice, which is to ask.
func (*State) OrdersForRealHand(offered []engine.Option) []engine.Option {
	orders := slices.Clone(offered)
	for i := range orders {
		if order := &orders[i]; slices.Contains(ordersThatPickCards, order.ID) {
			order.Choices = order.Choices[:1]
			order.Quick = ""
			order.ByPost = ""
		}
	}
	return orders
}

// StandingForRealHand asks about Protection at the moments when a bot would look at its hand for one.
func (s *State) StandingForRealHand(actor engine.ID, orders engine.Options) (engine.Command, bool) {
	blind := engine.Options{}
	maps.Copy(blind, orders)
	for _, id := range ordersThatPickCards {
		blind[id] = alwaysAsk
	}
	if protection := string(content.Protection); blind[protection] == byItself {
		blind[protection] = whenSuggested
	}
	return s.Standing(actor, blind)
}

func (s *State) Worth(c card.Card) int { return s.value(c) }

func (s *State) Caption(cmd *engine.Command, viewer engine.Viewer) engine.CardOption {
	options := []engine.CardOption{{Card: cmd.Cards[0]}}
	known := s.knownTo(viewer)
	switch c := known.character(cmd.Actor); {
	case c == nil || !viewer.CanRun(c.ID) || cmd.Verb == verbSwap:
	case cmd.Verb != verbLose:
		known.forecaster(c, viewer).caption(cmd, options)
	case s.value(cmd.Cards[0]) >= s.Action.Blow:
		options[0].Badge = "Enough"
		options[0].Tone = engine.Good
	default:
		options[0].Tone = engine.Off
	}
	if r := s.Check(cmd); r != nil && r.Rule == "S7" {
		options[0].Why = r.Reason
	}
	return options[0]
}

// flipFor turns up the top card, which stays in play until the action ends. Why is a sentence for whoever flips it.
func (s *State) flipFor(who engine.ID, why string, env *engine.Env) card.Card {
	a := &s.Action
	var flipped card.Card
	if env.Real == nil {
		flipped = s.Deck.Flip(env)
	} else {
		flipped = env.Real.Flip(a.flipCall(who, why), env)
	}
	a.InPlay.Add(flipped)
	return flipped
}

func (a *Action) flipCall(who engine.ID, why string) engine.FlipCall {
	flip := engine.FlipCall{By: who, For: [2]engine.ID{a.Actor}, Why: why}
	if a.isByMonster() {
		flip.For[1] = a.Target
	}
	return flip
}

// nameCards has the real cards of a pile named, as their holder turns them up.
func nameCards(c *Character, cards card.Pile, task, why string, env *engine.Env) {
	if env.Real != nil {
		env.Real.TurnUp(engine.TurnUpCall{Who: c.ID, Cards: cards, Task: task, Why: why}, env)
	}
}

// paymentByWord is what a blow costs a real hand, taking its holder's word that the other cards would do no better.
func (s *State) paymentByWord(hand, paid card.Pile, blow int) payment {
	how := s.paymentFor(paid, blow)
	if how == payAll && len(paid) < len(hand) {
		return paySeveral
	}
	return how
}

// couldPayWith is whether some real cards, not all of them named yet, might be what a blow costs.
func (s *State) couldPayWith(c *Character, n int) bool {
	_, most := s.valueRange()
	if s.Settings.OverflowHighest {
		return n == 1
	}
	return n == len(c.Hand) || n*most >= s.Action.Blow
}

func (s *State) realPaymentTask() string {
	if s.Settings.OverflowHighest {
		return fmt.Sprintf("Lose one card worth %d or more, or else your highest.", s.Action.Blow)
	}
	return fmt.Sprintf("Lose one card worth %d or more, or else as many as it takes.", s.Action.Blow)
}

// realPayments offers one card and several as two moves, so that one card is sent as soon as it is named.
func (m *answerMenu) realPayments() {
	held := len(m.c.Hand)
	if m.couldPayWith(m.c, 1) {
		m.answer(verbLose, "Pay", "S21", m.fromHand(1))
	}
	for n := 2; n <= held && m.Action.Blow > 1; n++ {
		if m.couldPayWith(m.c, n) {
			several := engine.From(engine.HandZone, m.hand, n, held)
			several.Together = true
			m.answer(verbLose, "Pay with several", "S21", several, m.hand[:n]...)
			return
		}
	}
}
