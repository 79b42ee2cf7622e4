package engine

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
)

// Plan is a command that a bot is building. Its memory is reused, so that a simulated fight allocates nothing.
type Plan struct {
	Command
	// Routine marks a pass or a forced answer, which is not counted as a decision.
	Routine bool
}

// Start empties the plan for a new move.
func (p *Plan) Start(actor ID, verb string) *Plan {
	p.Actor = actor
	p.Verb = verb
	p.Name = ""
	p.Number = 0
	p.Routine = false
	p.Targets = p.Targets[:0]
	p.Cards = p.Cards[:0]
	return p
}

// On adds a target.
func (p *Plan) On(target ID) *Plan {
	p.Targets = append(p.Targets, target)
	return p
}

// With adds cards to play.
func (p *Plan) With(cards ...card.Card) *Plan {
	p.Cards.Add(cards...)
	return p
}

// Called sets the name of the spell, item or ability.
func (p *Plan) Called(name string) *Plan {
	p.Name = name
	return p
}

// Take makes the plan a copy of a command.
func (p *Plan) Take(cmd *Command) *Plan {
	p.Start(cmd.Actor, cmd.Verb).With(cmd.Cards...).Called(cmd.Name)
	p.Targets = append(p.Targets, cmd.Targets...)
	p.Number = cmd.Number
	return p
}

// Same is whether two plans of one actor are the same move.
func (p *Plan) Same(other Plan) bool {
	if p.Verb != other.Verb || p.Name != other.Name || p.Number != other.Number {
		return false
	}
	if !slices.Equal(p.Targets, other.Targets) {
		return false
	}
	return len(p.Cards) == len(other.Cards) && p.Cards.Missing(other.Cards) == card.None
}

// Plans is a list of plans. Cutting it to no length keeps their memory for the next ones.
type Plans []Plan

// Add starts another plan. The pointer lasts until the next Add.
func (l *Plans) Add(actor ID, verb string) *Plan {
	n := len(*l)
	*l = slices.Grow(*l, 1)[:n+1]
	return (*l)[n].Start(actor, verb)
}
