package engine

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
)

// Offer narrows a move to what Check accepts, so that legality has one source. It drops illegal targets, says why
// of each illegal card, names the decision, and sets Refusal if nothing is left or the table is busy.
// Cards and single targets are tried one at a time; other choices are tried as suggested.
func Offer(s State, m Move) Move {
	switch m.Group {
	case GroupAnswer:
		m.Command.Decision = s.Shared().Question
	case GroupAction, GroupFlow, GroupTime:
		m.Command.Decision = s.Shared().Turn
	}
	p := newProbe(s, &m)
	m.Refusal = p.findLegal(&m)
	if m.singleTarget() && m.Possible() {
		p.dropIllegalTargets(m.Targets)
	}
	if m.singleCards() {
		p.markIllegalCards(m.Cards)
	}
	return m
}

// Possible is whether the move can be sent, to be played now or held.
func (m *Move) Possible() bool { return !m.Refusal.blocks() }

// AppendOffer adds a move to a list if it is possible.
func AppendOffer(moves []Move, s State, m Move) []Move {
	if offered := Offer(s, m); offered.Possible() {
		return append(moves, offered)
	}
	return moves
}

// blocks is whether a command cannot even be held for later. It may be asked of nil.
func (r *Refusal) blocks() bool { return r != nil && !r.Busy }

func (m *Move) singleTarget() bool { return m.Targets != nil && m.Targets.Max == 1 }

// singleCards is whether each of the move's cards is legal or not by itself.
func (m *Move) singleCards() bool { return m.Cards != nil && m.Cards.Min <= 1 && !m.Cards.Together }

// A probe is a command that is put to Check with one target and card after another.
// They are changed in place, since every view tries hundreds.
type probe struct {
	Command
	state  State
	target [1]ID
	card   [1]card.Card
}

// newProbe starts as the move's Default, but without copying what Check only reads.
func newProbe(s State, m *Move) *probe {
	p := &probe{Command: m.Command, state: s}
	if m.Fields != nil {
		p.Command = m.Default()
	}
	if m.Targets != nil {
		p.Targets = m.Targets.Suggested
	}
	if m.Cards != nil {
		p.Cards = m.Cards.Suggested
	}
	return p
}

func (p *probe) setTarget(id ID) {
	p.target[0] = id
	p.Targets = p.target[:]
}

func (p *probe) setCard(c card.Card) {
	p.card[0] = c
	p.Cards = p.card[:]
}

func (p *probe) check() *Refusal { return Check(p.state, &p.Command) }

// findLegal leaves in the probe a command of the move that is legal. If there is none it gives the first refusal,
// which is the most helpful, and leaves the target that drew it.
func (p *probe) findLegal(m *Move) *Refusal {
	suggestedCards := p.Cards
	var untried []ID
	if m.singleTarget() {
		untried = m.Targets.Options
	}
	if len(untried) > 0 && len(p.Targets) < m.Targets.Min {
		p.Targets = untried[:1]
		untried = untried[1:]
	}
	firstTargets := p.Targets
	first := p.findLegalCards(m, suggestedCards)
	if !first.blocks() {
		return first
	}
	for _, id := range untried {
		p.setTarget(id)
		if r := p.findLegalCards(m, suggestedCards); !r.blocks() {
			return r
		}
	}
	p.Targets = firstTargets
	return first
}

// findLegalCards is findLegal for the probe's present target.
func (p *probe) findLegalCards(m *Move, suggested card.Pile) *Refusal {
	var untried []CardOption
	if m.singleCards() {
		untried = m.Cards.Options
	}
	p.Cards = suggested
	if len(untried) > 0 && len(suggested) < m.Cards.Min {
		p.setCard(untried[0].Card)
		untried = untried[1:]
	}
	first := p.check()
	if !first.blocks() {
		return first
	}
	for i := range untried {
		p.setCard(untried[i].Card)
		if r := p.check(); !r.blocks() {
			return r
		}
	}
	return first
}

// dropIllegalTargets also suggests the probe's own target, which findLegal has found to be legal.
func (p *probe) dropIllegalTargets(choice *TargetChoice) {
	choice.Suggested = slices.Clone(p.Targets)
	choice.Options = slices.DeleteFunc(slices.Clone(choice.Options), func(id ID) bool {
		p.setTarget(id)
		return p.check().blocks()
	})
	p.Targets = choice.Suggested
}

func (p *probe) markIllegalCards(choice *CardChoice) {
	for i := range choice.Options {
		p.setCard(choice.Options[i].Card)
		if r := p.check(); r.blocks() {
			choice.Options[i].Why = r.Reason
		}
	}
}
