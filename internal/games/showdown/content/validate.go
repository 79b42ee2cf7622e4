package content

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// maxProblems bounds the memory spent on complaints about a long list.
const maxProblems = 100

// validate reports every entry that has a problem, each with its first.
func (p *Pack) validate() error {
	var problems []error
	report := func(kind, name string, errs ...error) {
		if err := cmp.Or(errs...); err != nil {
			problems = append(problems, fmt.Errorf("%s %q: %w", kind, name, err))
		}
	}
	for _, c := range p.Classes {
		report("class", c.Name, c.Validate())
	}
	for _, h := range p.Heroes {
		_, err := p.ClassByID(h.Class)
		report("hero", h.Name, ValidateWords(h.Name, h.Text, h.Face), err)
	}
	for _, o := range p.Opponents {
		if len(problems) >= maxProblems {
			break
		}
		report("opponent", o.Name, p.validateOpponent(o))
	}
	if len(p.Chart) > MaxChartEntries {
		problems = append(problems, fmt.Errorf("a chart has at most %d targets, not %d", MaxChartEntries, len(p.Chart)))
	}
	previous := 0
	for _, entry := range p.Chart {
		report("chart entry", entry.Name, entry.validate(previous))
		previous = entry.Target
	}
	return errors.Join(append(problems, p.validateSample())...)
}

// ValidateWords checks the name, prose and portrait of an entry.
func ValidateWords(name, prose, face string) error {
	if r := cmp.Or(engine.CheckName(name), engine.CheckText(prose), engine.CheckFace(face)); r != nil {
		return r
	}
	return nil
}

// Validate reports the first problem with a class.
func (c *Class) Validate() error {
	if err := cmp.Or(ValidateWords(c.Name, c.Tagline, c.Face), c.validatePowers()); err != nil {
		return err
	}
	for _, name := range append([]string{c.Key()}, c.Names...) {
		if r := engine.CheckName(name); r != nil {
			return fmt.Errorf("its id or a suggested name: %w", r)
		}
	}
	if err := c.validatePredictions(); err != nil {
		return err
	}
	if c.Hand == 0 {
		return errors.New("a class needs a hand of at least one card")
	}
	return cmp.Or(
		validateOwnPowers(ClassContext, c.OwnPowers, c.Position),
		c.SizeUnder(WrittenSizes).validate(),
		c.SizeUnder(TunedSizes).validate(),
		c.SizeUnder(EvenSizes).validate(),
		c.SizeUnder(LeanSizes).validate(),
	)
}

func (c *Class) validatePowers() error {
	if c.DrawAction != "" && !slices.Contains(DrawActions, c.DrawAction) {
		return fmt.Errorf("%q is not a draw action: choose from %v", c.DrawAction, DrawActions)
	}
	for i, ability := range c.Abilities {
		if !slices.Contains(Abilities, ability) {
			return fmt.Errorf("%q is not an ability: choose from %v", ability, Abilities)
		}
		if slices.Index(c.Abilities, ability) < i {
			return fmt.Errorf("the ability %s is there twice", ability)
		}
	}
	return nil
}

func (c *Class) validatePredictions() error {
	valid := c.Predictions == 0
	if c.DrawAction == Foresee {
		valid = c.Predictions >= 1 && c.Predictions <= HandLimit
	}
	if !valid {
		return fmt.Errorf("foresee needs 1 to %d predictions, and nothing else uses them (W29)", HandLimit)
	}
	return nil
}

func (size Size) validate() error {
	handFits := size.Hand >= 0 && size.Hand <= HandLimit
	healthFits := size.Health >= 0 && size.Health <= MaxHealth
	if !handFits || !healthFits {
		return fmt.Errorf("a hand has 0 to %d cards, and health 0 to %d", HandLimit, MaxHealth)
	}
	return nil
}

func (p *Pack) validateOpponent(o Opponent) error {
	if err := cmp.Or(ValidateWords(o.Name, o.Text, o.Face), ValidateWords(o.Name, o.Notes, "")); err != nil {
		return err
	}
	if o.Class != "" {
		if _, err := p.ClassByID(o.Class); err != nil {
			return err
		}
	} else if o.Hand == nil || o.Health == nil {
		return errors.New("it needs a hand and health, or a class")
	}
	return cmp.Or(validateOwnPowers(OpponentContext, o.OwnPowers, o.Position), o.SizeOr(Size{}).validate())
}

// validate takes the target of the entry before this one, or zero.
func (e ChartEntry) validate(previous int) error {
	if r := engine.CheckName(e.Name); r != nil {
		return r
	}
	if e.Target <= previous || e.Target > MaxTarget {
		return fmt.Errorf("targets must rise, from 1 to at most %d (W16)", MaxTarget)
	}
	return nil
}

func (p *Pack) validateSample() error {
	const most = 10
	if len(p.Sample.Heroes)+len(p.Sample.Opponents) > most {
		return fmt.Errorf("the sample fight can have at most %d characters", most)
	}
	for _, name := range p.Sample.Heroes {
		if IndexOf(p.Heroes, name) < 0 {
			return fmt.Errorf("the sample fight names %q, who is not among the heroes", name)
		}
	}
	for _, name := range p.Sample.Opponents {
		if IndexOf(p.Opponents, name) < 0 {
			return fmt.Errorf("the sample fight names %q, who is not among the opponents", name)
		}
	}
	return nil
}
