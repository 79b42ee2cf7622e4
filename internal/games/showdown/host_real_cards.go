// This file implements engine.RealCardsHost, and has the places where the rules ask about real cards (D7).

package showdown

import (
	"fmt"
	"maps"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

var _ engine.OpeningFlipHost = (*State)(nil)

func (s *State) Holdings() []engine.Holding {
	holdings := []engine.Holding{
		{Pile: &s.GM.Hand, Owner: engine.GM, Hidden: true, Zone: engine.HandZone, Label: "Hand"},
	}
	for i := range s.Cast {
		holdings = append(holdings, s.Cast[i].holdings()...)
	}
	for i := range s.Effects {
		holdings = append(holdings, engine.Holding{Pile: &s.Effects[i].Cards, Owner: s.Effects[i].By})
	}
	return slices.Concat(holdings, s.Action.holdings(), s.Suspended.holdings())
}

func (c *Character) holdings() []engine.Holding {
	hidden := func(pile *card.Pile, isInUse bool, zone, label, purpose string) engine.Holding {
		h := engine.Holding{Pile: pile, Owner: c.ID, Hidden: true, Label: label, Purpose: purpose}
		if isInUse && c.alive() {
			h.Zone = zone
		}
		return h
	}
	study := hidden(&c.Unleashed, len(c.Unleashed) > 0, zoneStudy, "Study", "for the Study")
	study.Leftover = "what is left of the Study"
	return []engine.Holding{
		hidden(&c.Hand, true, engine.HandZone, "Hand", ""),
		hidden(&c.Other, c.has(content.TwoHands), zoneOther, "Other hand", "for the other hand"),
		hidden(&c.Predictions, c.has(content.Foresee), zonePredictions, "Predictions", "for predictions"),
		hidden(&c.SetAside, c.usualEffect() != nil, zoneSetAside, "Set aside", "to set aside"),
		study,
		hidden(&c.FaceDown, true, zoneHealth, "Face-down health", "face down for health"),
		{Pile: &c.FaceUp, Owner: c.ID},
		{Pile: &c.Wounds, Owner: c.ID},
	}
}

func (a *Action) holdings() []engine.Holding {
	var holdings []engine.Holding
	for i := range a.Participants {
		p := &a.Participants[i]
		holdings = append(holdings,
			engine.Holding{Pile: &p.Played, Owner: p.Who, Hidden: p.isFaceDown(), Chosen: p.isFaceDown()},
			engine.Holding{Pile: &p.Prayers, Owner: p.Who},
			engine.Holding{Pile: &p.Drawn, Owner: p.Who},
		)
	}
	return holdings
}

func (s *State) SourceOf(cmd *engine.Command) engine.CardSource {
	c := s.characterOrGM(cmd.Actor)
	if c == nil || verbs[cmd.Verb] == nil {
		return engine.CommonSource(s, cmd)
	}
	named := engine.CardSource{From: &c.Hand}
	unnamed := engine.CardSource{From: &c.Hand, Unnamed: 1}
	switch cmd.Verb {
	case verbAttack:
		if s.unleashing(c) {
			unnamed.From = &c.Unleashed
		}
		return unnamed
	case verbPlay:
		// The card of a plain test is turned up at once.
		if s.Action.Kind == actionTest && !leavesCardToChance(cmd) {
			return named
		}
		return unnamed
	case verbRiposte:
		if s.Settings.RiposteBySuit {
			return named
		}
		return unnamed
	case verbSwap:
		if s.Powers.Asking == power.AskRecall {
			return engine.CardSource{From: &s.Deck.Discards}
		}
		return unnamed
	case verbDefend, verbChange:
		return unnamed
	case verbSteal, verbResist, verbUse, verbPower:
		return named
	case verbForesee:
		return engine.CardSource{From: &c.Predictions, Unnamed: 1}
	case verbSetAside:
		return engine.CardSource{From: &c.Hand, AnyNumber: true}
	case verbDiscard:
		return engine.CardSource{From: &c.Hand, Unnamed: max(len(c.Hand)-content.HandLimit, 0)}
	case verbWound:
		return engine.CardSource{From: &c.FaceUp}
	}
	return engine.CardSource{}
}

func (*State) Interrupts(verb string) bool {
	return verbs.Overrides(verb) || verb == verbAdd || verb == verbPlan || verb == verbConcede
}

func (s *State) AfterRecount(_ engine.ID, _ int, env *engine.Env) {
	s.RepairAction(env)
	s.playAutomatic(env)
}

func (s *State) ForgetOpeningFlip() { s.Trump = card.NoSuit }

func (s *State) AwaitsOpeningFlip() bool { return s.Trump == card.NoSuit && (!s.Duel || s.fighting()) }

func (s *State) MakeOpeningFlip(env *engine.Env) { s.flipForTrump(env) }

func (s *State) Worth(c card.Card) int { return s.valueInAction(c) }

func (s *State) Caption(cmd *engine.Command, viewer engine.Viewer) engine.CardOption {
	c := s.characterOrGM(cmd.Actor)
	if c == nil || !viewer.CanSee(c.ID) {
		return engine.CardOption{Card: cmd.Cards[0]}
	}
	option := s.forecasterFor(viewer).cardOptions(c, cmd.Cards, cmd.Verb, cmd.Target())[0]
	if r := s.Check(cmd); r != nil && r.Rule == "W12" {
		option.Why = r.Reason
	}
	return option
}

// OrdersForRealHand has a card put down with no tap under automatic flow, since there is nothing to tell until the
// reveal.
func (*State) OrdersForRealHand(offered []engine.Option) []engine.Option {
	orders := slices.Clone(offered)
	for i := range orders {
		order := &orders[i]
		if order.ID != defenceOrder.ID {
			continue
		}
		order.Quick = mixedChoice
		order.Choices = slices.Clone(order.Choices)
		for j := range order.Choices {
			if choice := &order.Choices[j]; choice.Value != orderAsk {
				choice.Hint = "With real cards you choose it yourself, and play goes straight to the reveal."
			}
		}
	}
	return orders
}

// StandingForRealHand asks wherever a bot would have looked at the hand.
func (s *State) StandingForRealHand(actor engine.ID, orders engine.Options) (engine.Command, bool) {
	c := s.awaitedCharacter(actor)
	switch {
	case c == nil:
		return engine.Command{}, false
	case s.Asking == questionCard && len(c.Hand) > 0:
		isAsked := orders[defenceOrder.ID] == "" || orders[defenceOrder.ID] == orderAsk
		return c.command(s.playVerb()), !isAsked && s.surelyHasPlayable(c) && !s.canBeDesperate(c)
	case s.Asking == questionPoison && len(c.Hand) > 0:
		return c.command(verbSuffer), orders[poisonOrder.ID] == "suffer"
	case s.Asking == questionNone && s.fightOutcome() == fightGoesOn && s.followsPlan(c):
		return s.plannedRealMove(c)
	}
	blind := engine.Options{}
	maps.Copy(blind, orders)
	if blind[drawOrder.ID] == orderSuggested {
		blind[drawOrder.ID] = orderPromising
	}
	return s.Standing(actor, blind)
}

// plannedRealMove draws and attacks for an opponent with a plan, as long as it is sure to have a card for that.
func (s *State) plannedRealMove(c *Character) (engine.Command, bool) {
	attack := c.command(verbAttack)
	attack.Targets = []engine.ID{c.Plan}
	switch s.Fight.Step {
	case stepDraw:
		return c.command(verbDraw), !c.Studied
	case stepVolley:
		return attack, true
	}
	return attack, s.surelyHasPlayable(c)
}

// surelyHasPlayable is whether a hand has more cards than its holder's wounds could block.
func (s *State) surelyHasPlayable(c *Character) bool {
	unseen := s.RealUnseen()
	return len(c.Hand) > unseen.Where(c.blocked)
}

// mayAllBeBlocked is whether a character's word must be taken that they have no card to play.
func (c *Character) mayAllBeBlocked() bool { return len(c.Wounds) > 0 && c.Hand.Has(card.Unnamed) }

// putDown moves cards face down into an action. A real one is not seen until later, so the wounds are noted now.
func (p *Participant) putDown(c *Character, from *card.Pile, cards ...card.Card) {
	from.Move(&p.Played, cards...)
	if len(c.Wounds) > 0 && p.Played.Has(card.Unnamed) {
		p.Wounds = slices.Clone(c.Wounds)
	}
}

// nameFaceDown has a participant's real card named as it is turned up.
func (s *State) nameFaceDown(p *Participant, env *engine.Env) {
	if env.Real == nil {
		return
	}
	holder := Character{Wounds: p.Wounds}
	env.Real.TurnUp(engine.TurnUpCall{
		Who: p.Who, Cards: p.Played, Task: "turn up your card", Why: s.revealWords(),
		Barred: func(c card.Card) string {
			if wound := holder.blockingWound(c); wound != card.None {
				return fmt.Sprintf("Your wound, %s, blocks every %s.", wound.Pretty(), rankWord(wound))
			}
			return ""
		},
	}, env)
}

func (s *State) revealWords() string {
	a := &s.Action
	if a.Kind == actionAttack {
		const words = "%s attacks %s. Once the cards are down, turn them up together."
		return fmt.Sprintf(words, s.actor().name(), s.name(a.defender().Who))
	}
	return "Once the cards are down, turn them up together."
}

// nameCards has the real cards of a pile named, as their holder turns them up.
func nameCards(c *Character, cards card.Pile, task, why string, env *engine.Env) {
	if env.Real != nil {
		env.Real.TurnUp(engine.TurnUpCall{Who: c.ID, Cards: cards, Task: task, Why: why}, env)
	}
}

// flipFor takes the top card for a character, or for the GM as a participant. Why is a sentence for whoever flips it.
func (s *State) flipFor(who engine.ID, why string, env *engine.Env) card.Card {
	return s.Deck.FlipFor(engine.FlipCall{By: who, For: [2]engine.ID{who}, Why: why}, env)
}

// discardBlockedByWord asks how many cards of a real pile the wounds block, and discards so many.
func (s *State) discardBlockedByWord(c *Character, pile *card.Pile, env *engine.Env) {
	if env.Real == nil || !pile.Has(card.Unnamed) || len(c.Wounds) == 0 {
		return
	}
	where := "in your hand"
	switch pile {
	case &c.Other:
		where = "in your other hand"
	case &c.Unleashed:
		where = "of the Study"
	}
	why := fmt.Sprintf("Count the cards %s that have the rank of a wound: %s.", where, c.Wounds.Pretty())
	for range env.Real.Count(c.ID, pile.Count(card.Unnamed), "how many cards are blocked?", why) {
		pile.Move(&s.Deck.Discards, card.Unnamed)
	}
}

// switchHandsAloud is switchHands, with a word to someone who holds the two hands themself.
func (c *Character) switchHandsAloud(env *engine.Env) {
	c.switchHands()
	if env.Real != nil && c.has(content.TwoHands) && slices.Concat(c.Hand, c.Other).Has(card.Unnamed) {
		env.Real.Instruct(engine.Say("%v: switch hands", engine.Strong(c.name())))
	}
}
