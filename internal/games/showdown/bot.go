package showdown

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// The quick bot's sense of a card's value and of a hand's size.
const (
	poorCard   = 7
	middleCard = 9
	thinHand   = 3
)

func (s *State) CopyFrom(from engine.State) { s.copyFrom(from.(*State)) }

func (s *State) KnownTo(engine.ID) engine.State { return s }

// FitHiddenChoices takes a card that was put face down to be the best that its player held.
func (s *State) FitHiddenChoices(actor engine.ID) {
	for i := range s.Action.Parties {
		p := &s.Action.Parties[i]
		if c := s.holder(p.Who); s.Stage == stageCommit && p.Who != actor && len(p.Played) > 0 && !s.volleying(c) {
			if best := s.spanOf(c, c.Hand).high; best != card.None && (s.strength(best) > s.strength(p.Played[0]) || c.blocked(p.Played[0])) {
				c.Hand[slices.Index(c.Hand, best)], p.Played[0] = p.Played[0], best
			}
		}
	}
}

func (s *State) ReadFightStatus(into *engine.FightStatus) {
	into.Round, into.Next, into.Answer = s.Fight.Round, engine.Nobody, s.Stage != stageNone
	if len(s.Awaited) > 0 {
		into.Next = s.Awaited[0]
	}
	if into.Answer && len(into.Fighters) > 0 {
		return
	}
	into.Clear()
	for i := range s.Cast {
		c, life := &s.Cast[i], 0
		if c.standing() {
			life = c.hitsLeft() + 1
		}
		into.Add(c.ID, c.Foe || s.Duel && i == 1, life)
	}
}

// span is the playable cards of a pile at a glance.
type span struct {
	n         int
	low, high card.Card
}

func (s *State) spanOf(c *Character, pile card.Pile) span {
	var cards span
	least, most := 0, 0
	for _, held := range pile {
		if c.blocked(held) {
			continue
		}
		strength := s.strength(held)
		if cards.n++; cards.n == 1 || strength < least {
			cards.low, least = held, strength
		}
		if strength > most {
			cards.high, most = held, strength
		}
	}
	return cards
}

// lowestFrom is the weakest playable card worth at least so much, or None.
func (s *State) lowestFrom(c *Character, pile card.Pile, value int) card.Card {
	lowest := card.None
	for _, held := range pile {
		if s.value(held) >= value && (lowest == card.None || s.strength(held) < s.strength(lowest)) && !c.blocked(held) {
			lowest = held
		}
	}
	return lowest
}

// worstCard is the card of a hand that is least missed: a blocked one, or else the lowest.
func (s *State) worstCard(c *Character) card.Card {
	for _, held := range c.Hand {
		if c.blocked(held) {
			return held
		}
	}
	return s.spanOf(c, c.Hand).low
}

func (s *State) Quick(actor engine.ID, _ *engine.Seeded, plan *engine.Plan) bool {
	c := s.awaited(actor)
	if c == nil {
		return s.planUnasked(actor, plan)
	}
	switch s.Stage {
	case stageCommit:
		s.planCard(c, plan)
	case stagePray:
		s.planPrayer(c, plan)
	case stageDamage:
		s.planDamage(c, plan)
	case stagePoison:
		s.planPoison(c, plan)
	case stageDiscard:
		s.planDiscard(c, plan)
	case stageNone:
		s.planTurn(c, plan)
	default:
		cmd, found := s.Fallback(actor)
		plan.Take(&cmd)
		return found
	}
	return true
}

// planUnasked ends a fight that is decided, and accepts a rematch.
func (s *State) planUnasked(actor engine.ID, plan *engine.Plan) bool {
	if c := s.character(actor); c != nil {
		plan.Start(actor, "rematch")
		return s.duelOver() && c.Rematch == "" && s.Cast[0].Rematch+s.Cast[1].Rematch != ""
	}
	var survey engine.FightStatus
	s.ReadFightStatus(&survey)
	plan.Start(actor, "end")
	return actor == engine.GM && !s.Duel && s.fighting() && survey.Over()
}

func (s *State) planCard(c *Character, plan *engine.Plan) {
	hand, a := s.spanOf(c, c.Hand), &s.Action
	switch {
	case hand.n == 0 && s.canBeDesperate(c) && s.fighting():
		plan.Start(c.ID, "desperate")
	case hand.n == 0:
		plan.Start(c.ID, "no-card").Routine = true
	case a.Kind == kindAttack:
		plan.Start(c.ID, "defend").With(s.defenceCard(c, hand)).Routine = hand.n == 1
	default:
		plan.Start(c.ID, "play").With(s.testCard(c)).Routine = hand.n == 1
	}
}

// defenceCard saves the best card when the attacker had no choice of theirs.
func (s *State) defenceCard(c *Character, hand span) card.Card {
	attacker := s.holder(s.Action.actor().Who)
	enough := poorCard + s.Action.actor().Bonus - s.Action.defender().Bonus
	if blind := s.volleying(attacker) || len(attacker.Hand) == 0; blind && c.hitsLeft() > 0 && s.value(hand.high) >= enough {
		return s.lowestFrom(c, c.Hand, enough)
	}
	return hand.high
}

// testCard is the lowest card that passes whatever the flip, or else the best.
func (s *State) testCard(c *Character) card.Card {
	const lowestFlip = 2
	best := s.bestPlayable(c, c.Hand)
	for _, held := range c.Hand {
		sure := s.Action.Kind == kindTest && s.sumValue(held)+lowestFlip+c.Bonus(engine.ToChecks)+s.Action.Modifier > s.Action.Target
		if sure && !c.blocked(held) && s.strength(held) < s.strength(best) {
			best = held
		}
	}
	return best
}

// planPrayer gives up a draw when a prayer has a fair chance of turning a loss round.
func (s *State) planPrayer(c *Character, plan *engine.Plan) {
	plan.Start(c.ID, "no-prayer").Routine = true
	a := &s.Action
	if a.Kind != kindAttack {
		if p := s.prayerOutsideAttack(c); p != nil {
			plan.Start(c.ID, "pray").On(p.Who)
		}
		return
	}
	own, other := a.defender(), a.actor()
	if s.rootsFor(c, other) {
		own, other = other, own
	}
	toBeat := s.worthWithBonus(other) - own.Bonus
	losing := s.might(own.Counts, own.Bonus) < s.might(other.Counts, other.Bonus)
	if s.shieldStops(a.actor().Counts) {
		losing, toBeat = own == a.actor(), max(toBeat, s.threshold(a.defender().Who, Shield)-1)
	}
	lethal := s.holder(a.defender().Who).hitsLeft() == 0
	if losing && own.Counts != card.None && s.rootsFor(c, own) && (toBeat <= middleCard || lethal && toBeat < topValue) {
		plan.Start(c.ID, "pray").On(own.Who)
	}
}

func (s *State) prayerOutsideAttack(c *Character) *Party {
	for i := range s.Action.Parties {
		p := &s.Action.Parties[i]
		if p.Counts != card.None && s.rootsFor(c, p) && s.worth(p.Counts) <= middleCard && !s.sureToPass(p) {
			return p
		}
	}
	return nil
}

func (s *State) sureToPass(p *Party) bool {
	if s.Action.Kind == kindContest {
		leader, tied := s.leader(0)
		return leader == p && tied == 1
	}
	return s.Action.Kind == kindTest && s.sumValue(p.Counts)+p.Bonus+s.Action.Modifier >= s.Action.Target
}

// planDamage flips first, since a wound blocks cards, unless the face-down cards can pay for Desperate Action.
func (s *State) planDamage(c *Character, plan *engine.Plan) {
	if len(c.FaceUp) == 0 || len(c.FaceDown) > 0 && !c.has(Desperate) {
		plan.Start(c.ID, "flip").Routine = len(c.FaceUp) == 0
		return
	}
	plan.Start(c.ID, "wound").With(s.mildestWound(c)).Routine = len(c.FaceDown) == 0 && len(c.FaceUp) == 1
}

func (s *State) planPoison(c *Character, plan *engine.Plan) {
	cheapest := s.cheapestResistance(c)
	if cheapest != card.None && (s.poisonDamages(c) || s.value(cheapest) <= middleCard) {
		plan.Start(c.ID, "resist").With(cheapest)
	} else {
		plan.Start(c.ID, "suffer").Routine = cheapest == card.None
	}
}

func (s *State) planDiscard(c *Character, plan *engine.Plan) {
	plan.Start(c.ID, "discard").With(c.Hand...)
	for range handLimit {
		keep := s.spanOf(c, plan.Cards).high
		if keep == card.None {
			keep = plan.Cards[0]
		}
		plan.Cards.Remove(keep)
	}
}
