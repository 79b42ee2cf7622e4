package content

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// MaxOwnPowers is the most that one class or opponent can list (W30).
const MaxOwnPowers = 6

// The contexts in which a pack writes powers.
var (
	ClassContext    = power.Context{Game: power.Showdown, Bearer: power.Class}
	OpponentContext = power.Context{Game: power.Showdown, Bearer: power.Opponent}
)

// NormalizePowers is a copy of an entry's powers in the form that the rules take, or the first problem with them.
func NormalizePowers(context power.Context, powers []power.Power) ([]power.Power, error) {
	if len(powers) > MaxOwnPowers {
		return nil, fmt.Errorf("there can be at most %d powers, not %d (W30)", MaxOwnPowers, len(powers))
	}
	return context.NormalizeAll("powers", powers)
}

// normalize rewrites the powers and the position of every entry. Those with a problem are left for validate to report.
func (p *Pack) normalize() {
	normalize := func(context power.Context, powers *[]power.Power, position *power.Position) {
		if normalized, err := NormalizePowers(context, *powers); err == nil {
			*powers = normalized
		}
		_ = position.NormalizePosition()
	}
	for i := range p.Classes {
		normalize(ClassContext, &p.Classes[i].OwnPowers, &p.Classes[i].Position)
	}
	for i := range p.Opponents {
		normalize(OpponentContext, &p.Opponents[i].OwnPowers, &p.Opponents[i].Position)
	}
}

func validateOwnPowers(context power.Context, powers []power.Power, position power.Position) error {
	_, err := NormalizePowers(context, powers)
	return cmp.Or(err, position.NormalizePosition())
}

// CheckReferences reports each entry of a merged pack whose powers name an opponent or an option that is not there.
func (p *Pack) CheckReferences(options []engine.Option) error {
	var problems []error
	hasOpponent := func(name string) bool { return IndexOf(p.Opponents, name) >= 0 }
	check := func(kind, name string, powers []power.Power) {
		if len(problems) >= maxProblems {
			return
		}
		if err := power.CheckAllReferences("powers", powers, hasOpponent, options); err != nil {
			problems = append(problems, fmt.Errorf("%s %q: %w", kind, name, err))
		}
	}
	for _, c := range p.Classes {
		check("class", c.Name, c.OwnPowers)
	}
	for _, o := range p.Opponents {
		check("opponent", o.Name, o.OwnPowers)
	}
	return errors.Join(problems...)
}

// With is the class as one character has it. Their own powers are added, replacing any of the same name, and their own
// row and reach replace the class's.
func (c Class) With(own []power.Power, position power.Position) Class {
	c.Row = cmp.Or(position.Row, c.Row)
	c.Reach = cmp.Or(position.Reach, c.Reach)
	if len(own) == 0 {
		return c
	}
	replaced := func(p power.Power) bool { return IndexOf(own, p.Name) >= 0 }
	kept := slices.DeleteFunc(slices.Clone(c.OwnPowers), replaced)
	c.OwnPowers = slices.Concat(kept, own)
	return c
}
