// This file compares the cards of an attack or a contest (W3, W5), and breaks ties (W4).

package showdown

import (
	"math"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// maxTieBreaks is the number of tied draws after which the actor loses (W4).
const maxTieBreaks = 20

// conflictOutcome is how a conflict ends.
type conflictOutcome struct {
	winner   *Participant
	shielded bool
	// decider is the tie-break card that won, if any.
	decider card.Card
}

// resolveConflict runs the end of W3: Shield, comparison, tie-breaks, damage.
func (s *State) resolveConflict(env *engine.Env) {
	a := &s.Action
	if a.Score != nil {
		s.resolveScoredAttack(env)
		return
	}
	out := conflictOutcome{shielded: s.shieldStops(a.actor().Effective)}
	if out.shielded {
		out.winner = a.defender()
	} else {
		out.winner, out.decider = s.findWinner(env)
	}
	won := out.winner == a.actor()
	a.Heavy = won && s.isHeavyHit()
	if a.Kind == actionContest {
		s.settleCheck(won)
	} else {
		s.SetResult(won)
	}
	s.logConflict(out, env)
	if out.decider != card.None && out.decider.Suit() != s.Trump {
		s.Trump = out.decider.Suit()
		s.logTrump(out.decider, "W4", env)
	}
	if out.shielded { // W23
		a.defender().Played.MoveAll(&s.character(a.defender().Who).Hand)
	}
	s.recordPlays()
	if !out.shielded {
		s.rememberLoss(out.winner)
	}
	switch {
	case a.Kind == actionContest:
		s.finishAction(env)
	case won:
		s.hit(s.character(a.defender().Who), env)
	default:
		s.endAttack(env)
	}
}

// findWinner finds who has the highest card, drawing to break ties (W4). The decider is the drawn card that won, if
// any.
func (s *State) findWinner(env *engine.Env) (winner *Participant, decider card.Card) {
	for draws := 0; ; draws++ {
		leader, tied := s.leader(draws)
		if tied == 1 && draws > 0 {
			return leader, leader.cardAfter(draws)
		}
		if tied == 1 || draws == maxTieBreaks {
			return leader, card.None
		}
		best := s.strengthAfter(leader, draws)
		for i := range s.Action.Participants {
			if p := &s.Action.Participants[i]; s.strengthAfter(p, draws) == best {
				p.Drawn.Add(s.flipFor(p.Who, "It breaks the tie.", env))
			}
		}
	}
}

// leader is who has the best card after some tie-break draws, and how many share that place. Among those who tie, it
// is the first who is not the actor.
func (s *State) leader(draws int) (leader *Participant, tied int) {
	best := math.MinInt
	for i := range s.Action.Participants {
		p := &s.Action.Participants[i]
		switch strength := s.strengthAfter(p, draws); {
		case strength > best || leader == nil:
			leader = p
			best = strength
			tied = 1
		case strength == best:
			tied++
			if leader == s.Action.actor() {
				leader = p
			}
		}
	}
	return leader, tied
}

// cardAfter is the card that a participant is judged by after some tie-breaks, or None if they are out by then.
func (p *Participant) cardAfter(draws int) card.Card {
	switch {
	case draws == 0:
		return p.Effective
	case draws <= len(p.Drawn):
		return p.Drawn[draws-1]
	}
	return card.None
}

// strengthAfter is what a participant is judged by after some tie-break draws. Their bonus counts only before the
// first.
func (s *State) strengthAfter(p *Participant, draws int) int {
	if draws == 0 {
		return s.strengthWithBonus(p.Effective, p.Bonus)
	}
	return s.strengthWithBonus(p.cardAfter(draws), 0)
}

// strengthWithBonus is a played card's strength with a bonus. No card at all is below any card, whatever the penalty.
func (s *State) strengthWithBonus(c card.Card, bonus int) int {
	if c == card.None {
		return math.MinInt
	}
	return s.strength(c) + 2*bonus
}

// valueWithBonus is the value that a participant brings to a conflict.
func (s *State) valueWithBonus(p *Participant) int { return s.value(p.Effective) + p.Bonus }
