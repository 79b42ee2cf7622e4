package showdown

import (
	"math"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

const (
	aceValue     = 14
	topValue     = 16
	maxTieBreaks = 20
)

// value is what a card is worth under the trump of the moment (W1). No card is worth nothing.
func (s *State) value(c card.Card) int {
	switch rank := c.Rank(); {
	case c == card.None:
		return 0
	case rank == card.Ace:
		return aceValue
	case rank <= 3 && c.Suit() == s.Trump:
		return aceValue + rank - 1
	default:
		return rank
	}
}

// sumValue is what a card adds to a sum (W1).
func (s *State) sumValue(c card.Card) int {
	value := s.value(c)
	if value > aceValue && s.Settings.PlainSums {
		return c.Rank()
	}
	return value
}

// strength orders cards as a conflict does: by value, and a trump above its equals (W4).
func (s *State) strength(c card.Card) int {
	if c != card.None && c.Suit() == s.Trump {
		return 2*s.value(c) + 1
	}
	return 2 * s.value(c)
}

// might is a played card's strength with a bonus. No card at all is below any card, whatever the penalty.
func (s *State) might(c card.Card, bonus int) int {
	if c == card.None {
		return math.MinInt
	}
	return s.strength(c) + 2*bonus
}

// mightAfter is what a party is judged by after some tie-breaks, to which no bonus is added.
func (s *State) mightAfter(p *Party, draws int) int {
	if draws == 0 {
		return s.might(p.Counts, p.Bonus)
	}
	return s.might(p.cardAfter(draws), 0)
}

// flipForTrump is W2.
func (s *State) flipForTrump(env *engine.Env) {
	flipped := s.Deck.Flip(env)
	s.Deck.Discards.Add(flipped)
	s.Trump = flipped.Suit()
	s.tellTrump(flipped, "W2", env)
}

func (s *State) session(_ *Character, _ *engine.Command, env *engine.Env) {
	tellDivider(engine.KindSession, "A new session", "W2", env)
	s.flipForTrump(env)
	s.renewPredictions(env)
}

// outcome is how a conflict ends.
type outcome struct {
	winner   *Party
	shielded bool
	// decider is the tie-break card that won, if any.
	decider card.Card
}

// resolveConflict runs the end of W3: Shield, comparison, tie-breaks, damage.
func (s *State) resolveConflict(env *engine.Env) {
	a := &s.Action
	var out outcome
	if out.shielded = s.shieldStops(a.actor().Counts); out.shielded {
		out.winner = a.defender()
	} else {
		out.winner, out.decider = s.compare(env)
	}
	won := out.winner == a.actor()
	s.SetResult(won)
	s.tellConflict(out, env)
	if out.decider != card.None && out.decider.Suit() != s.Trump {
		s.Trump = out.decider.Suit()
		s.tellTrump(out.decider, "W4", env)
	}
	if out.shielded { // W23
		a.defender().Played.MoveAll(&s.character(a.defender().Who).Hand)
	}
	s.notePlays()
	if !out.shielded {
		s.rememberLoss(out.winner)
	}
	if won && a.Kind == kindAttack {
		s.damage(s.character(a.defender().Who), env)
	} else {
		s.finish(env)
	}
}

// compare finds the highest card, drawing to break ties (W4).
func (s *State) compare(env *engine.Env) (winner *Party, decider card.Card) {
	for draws := 0; ; draws++ {
		leader, tied := s.leader(draws)
		if tied == 1 && draws > 0 {
			return leader, leader.cardAfter(draws)
		}
		if tied == 1 || draws == maxTieBreaks {
			return leader, card.None
		}
		best := s.mightAfter(leader, draws)
		for i := range s.Action.Parties {
			if p := &s.Action.Parties[i]; s.mightAfter(p, draws) == best {
				p.Drawn.Add(s.Deck.Flip(env))
			}
		}
	}
}

// leader is who has the best card after some tie-breaks, and how many share that place. In a tie it is not the actor.
func (s *State) leader(draws int) (leader *Party, tied int) {
	best := math.MinInt
	for i := range s.Action.Parties {
		p := &s.Action.Parties[i]
		switch strength := s.mightAfter(p, draws); {
		case strength > best || leader == nil:
			leader, best, tied = p, strength, 1
		case strength == best:
			tied++
			if leader == s.Action.actor() {
				leader = p
			}
		}
	}
	return leader, tied
}

// cardAfter is the card that a party is judged by after some tie-breaks, or None if they are out by then.
func (p *Party) cardAfter(draws int) card.Card {
	switch {
	case draws == 0:
		return p.Counts
	case draws <= len(p.Drawn):
		return p.Drawn[draws-1]
	}
	return card.None
}
