package showdown

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func (s *State) listAwaited() {
	s.Awaited = s.Awaited[:0]
	switch s.Stage {
	case stageRuling:
		s.Awaited = append(s.Awaited, engine.GM)
	case stageCommit:
		parties := s.Action.Parties
		if s.actorStalls() {
			parties = parties[:1]
		}
		for i := range parties {
			if !parties[i].chosen() {
				s.Awaited = append(s.Awaited, parties[i].Who)
			}
		}
	case stagePray:
		for i := range s.Cast {
			if s.mayPray(&s.Cast[i]) {
				s.Awaited = append(s.Awaited, s.Cast[i].ID)
			}
		}
	case stageDamage:
		s.Awaited = append(s.Awaited, s.Hurt)
	default:
		if c := s.current(); c != nil {
			s.Awaited = append(s.Awaited, c.ID)
		}
	}
}

// Waiting lends its list of who is awaited, which holds until the next Do.
func (s *State) Waiting() engine.Wait {
	wait := engine.Wait{Answer: s.Stage != stageNone, Window: s.Stage == stagePray}
	if len(s.Awaited) == 0 {
		return wait
	}
	wait.Who = slices.Clip(s.Awaited)
	switch {
	case s.Stage == stageRuling:
		wait.What = "set a test"
	case s.Stage == stageCommit && s.Action.Kind == kindAttack:
		wait.What = "defend"
	case s.Stage == stageCommit:
		wait.What = "play a card"
	case s.Stage == stagePray:
		wait.What = "decide whether to pray"
	case s.Stage == stageDamage:
		wait.What = "take the damage"
	case s.Stage == stagePoison:
		wait.What = "resist or suffer the Poison"
	case s.Stage == stageDiscard:
		wait.What = "discard down to 12 cards"
	case s.Fight.Step == stepDraw:
		wait.What = "draw"
	case s.Fight.Step == stepVolley:
		wait.What = "attack with a Study card"
	default:
		wait.What = "act"
	}
	return wait
}

// awaited is nil unless the game is waiting for that character.
func (s *State) awaited(id engine.ID) *Character {
	if !slices.Contains(s.Awaited, id) {
		return nil
	}
	return s.holder(id)
}

var everyFace = func() (faces [card.PackSize + 1]card.Card) {
	for i := range faces {
		faces[i] = card.Card(i)
	}
	return faces
}()

// only is a pile of one card that costs no allocation. It must not be changed.
func only(c card.Card) card.Pile { return everyFace[c : c+1 : c+1] }

func (c *Character) does(verb string) (engine.Command, bool) {
	return engine.Command{Actor: c.ID, Verb: verb}, true
}

func (c *Character) uses(verb string, used card.Card) (engine.Command, bool) {
	return engine.Command{Actor: c.ID, Verb: verb, Cards: only(used)}, true
}

func (s *State) Forced(actor engine.ID) (engine.Command, bool) {
	switch c := s.awaited(actor); {
	case c == nil:
	case s.Stage == stagePray:
		return c.does("no-prayer")
	case s.Stage == stageCommit && !c.canPlay():
		return c.does("no-card")
	case s.Stage == stagePoison && s.cheapestResistance(c) == card.None:
		return c.does("suffer")
	case s.Stage == stageDamage && len(c.FaceUp) == 0:
		return c.does("flip")
	case s.Stage == stageDamage && len(c.FaceDown) == 0 && slices.Min(c.FaceUp) == slices.Max(c.FaceUp):
		return c.uses("wound", c.FaceUp[0])
	}
	return engine.Command{}, false
}

func (s *State) Fallback(actor engine.ID) (engine.Command, bool) {
	c := s.awaited(actor)
	if cmd, forced := s.Forced(actor); forced || c == nil {
		return cmd, forced
	}
	switch s.Stage {
	case stageRuling:
		return engine.Command{Actor: actor, Verb: "target", Number: s.rules.usualTarget()}, true
	case stageCommit:
		return c.uses(s.playVerb(), s.bestPlayable(c, c.Hand))
	case stageDamage:
		if len(c.FaceDown) > 0 {
			return c.does("flip")
		}
		return c.uses("wound", s.mildestWound(c))
	case stagePoison:
		return c.uses("resist", s.cheapestResistance(c))
	case stageDiscard:
		return engine.Command{Actor: actor, Verb: "discard", Cards: s.excess(c)}, true
	}
	return s.fallbackTurn(c)
}

func (s *State) fallbackTurn(c *Character) (engine.Command, bool) {
	switch {
	case s.Fight.Step == stepDraw:
		return c.does("draw")
	case s.Fight.Step == stepVolley:
		return engine.Command{Actor: c.ID, Verb: "attack", Targets: s.targetsFor(c)[:1], Cards: s.sorted(c.Unleashed)[:1]}, true
	case len(c.Hand)+restDraws > handLimit:
		return c.does("pass")
	}
	return c.does("rest")
}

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
	if c.has(Pray) {
		orders = append(orders, prayOrder)
	}
	if c.has(Desperate) {
		orders = append(orders, desperateOrder)
	}
	return orders
}

func (s *State) Standing(actor engine.ID, orders engine.Options) (engine.Command, bool) {
	c := s.awaited(actor)
	if c == nil || !s.ordersAnswer(c, orders) {
		return engine.Command{}, false
	}
	if s.Stage == stagePoison && orders[poisonOrder.ID] == "suffer" {
		return c.does("suffer")
	}
	return s.Fallback(actor)
}

func (s *State) ordersAnswer(c *Character, orders engine.Options) bool {
	switch s.Stage {
	case stageNone:
		order := orders[drawOrder.ID]
		return s.Fight.Step == stepDraw && !c.Studied && order != "ask" && (order == "always" || !s.drawActionOpen(c))
	case stageCommit:
		if len(c.Hand) == 0 {
			return !s.canBeDesperate(c) || orders[desperateOrder.ID] == "never"
		}
		return s.Action.Kind == kindAttack && orders[defenceOrder.ID] == "best"
	case stagePray:
		order := orders[prayOrder.ID]
		return order == "never" || order != "always" && s.worthPrayingFor(c) == nil
	case stageDamage:
		_, forced := s.Forced(c.ID) // health cards that matter here are face up
		return forced || orders[damageOrder.ID] == "flip"
	case stagePoison:
		order := orders[poisonOrder.ID]
		return len(c.Hand) == 0 || order == "resist" || order == "suffer"
	}
	return false
}

// drawActionOpen is whether, for all that others can tell, a character has an alternative to drawing.
func (s *State) drawActionOpen(c *Character) bool {
	switch c.class().DrawAction {
	case Steal:
		robbable := func(victim *Character) bool { return s.checkVictim(c, victim.ID) == nil }
		return (len(c.Hand) > 0 || !s.Settings.ContestedSteal) && (robbable(&s.GM) || s.count(robbable) > 0)
	case Reload:
		return s.checkReload(c, nil) == nil
	case Riposte:
		return len(c.Hand) > 0 && slices.ContainsFunc(card.Suits[:], func(suit card.Suit) bool { return s.riposteFor(c, suit) != card.None })
	case Foresee:
		return len(c.Predictions) > 0
	}
	return c.has(Study)
}
