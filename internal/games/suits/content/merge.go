package content

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// Clone is a copy of a pack that entries can be merged into. The entries themselves are still shared.
func (p *Pack) Clone() Pack {
	return Pack{
		Classes:  slices.Clone(p.Classes),
		Monsters: slices.Clone(p.Monsters),
		Spells:   slices.Clone(p.Spells),
		Miracles: slices.Clone(p.Miracles),
		Items:    slices.Clone(p.Items),
		Heroes:   slices.Clone(p.Heroes),
		Sample:   slices.Clone(p.Sample),
		Rivals:   slices.Clone(p.Rivals),
	}
}

// Merge validates another pack and adds its entries, which replace earlier ones of the same name.
func (p *Pack) Merge(from *Pack) error {
	if len(from.Sample) > 0 {
		p.Sample = slices.Clone(from.Sample)
	}
	return cmp.Or(
		mergeList("class", &p.Classes, from.Classes, (*Class).Normalize),
		mergeList("monster", &p.Monsters, from.Monsters, NormalizeMonster),
		mergeList("spell", &p.Spells, from.Spells, NormalizeSpell),
		mergeList("miracle", &p.Miracles, from.Miracles, NormalizeMiracle),
		mergeList("item", &p.Items, from.Items, NormalizeItem),
		mergeList("hero", &p.Heroes, from.Heroes, (*ReadyMade).Validate),
		mergeList("rival", &p.Rivals, from.Rivals, (*ReadyMade).Validate),
	)
}

func mergeList[T Titled](noun string, into *[]T, entries []T, normalize func(*T) error) error {
	if len(entries) == 0 {
		return nil
	}
	entries, err := NormalizeAll(noun, entries, normalize)
	if err != nil {
		return err
	}
	return engine.Merge(into, entries, func(entry T) string { return Key(entry.Title()) })
}

// ValidateReferences refuses merged packs in which one entry names another that is missing, or that it cannot use.
// It takes the game's options, which a power may name.
func (p *Pack) ValidateReferences(options []engine.Option) error {
	if err := p.validatePowerReferences(options); err != nil {
		return err
	}
	for _, class := range p.Classes {
		if err := p.validateMagic(&class.ClassRules, class.Spells, class.Miracles); err != nil {
			return fmt.Errorf("class %q: %w", class.Name, err)
		}
	}
	for _, c := range slices.Concat(p.Heroes, p.Rivals) {
		if err := p.validateReadyMade(c); err != nil {
			return fmt.Errorf("character %q: %w", c.Name, err)
		}
	}
	return p.validateSample()
}

// validatePowerReferences refuses a power that names a monster or an option which is not there.
func (p *Pack) validatePowerReferences(options []engine.Option) error {
	var first error
	note := func(noun, name string, errs ...error) {
		if err := cmp.Or(errs...); err != nil && first == nil {
			first = fmt.Errorf("%s %q: %w", noun, name, err)
		}
	}
	for i := range p.Classes {
		class := &p.Classes[i]
		note("class", class.Name, p.CheckPowers("powers", class.Powers, options), power.CheckOption(class.If.Option, options))
	}
	for i := range p.Monsters {
		m := &p.Monsters[i]
		note("monster", m.Name, p.CheckPowers("abilities", m.Abilities, options), p.CheckPowers("powers", m.Powers, options))
	}
	for _, school := range Schools {
		for _, magic := range *p.Powers(school) {
			note(school.Noun, magic.Name, p.CheckMagic(&magic))
		}
	}
	for i := range p.Items {
		item := &p.Items[i]
		note("item", item.Name, p.CheckPowers("powers", item.Powers, options), p.CheckMagic(item.Magic()))
	}
	return first
}

// CheckPowers refuses a list of powers, under some key of an entry, that names an unknown monster or option.
func (p *Pack) CheckPowers(key string, powers []Power, options []engine.Option) error {
	return power.CheckAllReferences(key, powers, p.hasMonster, options)
}

// CheckMagic refuses a spell or miracle that summons a monster which is not there. It may be nil.
func (p *Pack) CheckMagic(magic *Power) error {
	if magic == nil {
		return nil
	}
	return power.CheckReferences(magic, p.hasMonster, nil)
}

func (p *Pack) hasMonster(name string) bool { return Find(p.Monsters, name) != nil }

func (p *Pack) validateReadyMade(c ReadyMade) error {
	err := cmp.Or(ValidateListed("class", p.Classes, c.Class), ValidateListed("item", p.Items, c.Items...))
	if err != nil {
		return err
	}
	return p.validateMagic(&Find(p.Classes, c.Class).ClassRules, c.Spells, c.Miracles)
}

func (p *Pack) validateMagic(class *ClassRules, spells, miracles []string) error {
	switch {
	case len(spells) > 0 && !class.Trains(Wizardry):
		return fmt.Errorf("spells need the ability %s (S33)", Wizardry)
	case len(miracles) > 0 && !class.Trains(Miracles):
		return fmt.Errorf("miracles need the ability %s (S34)", Miracles)
	}
	return cmp.Or(ValidateListed("spell", p.Spells, spells...), ValidateListed("miracle", p.Miracles, miracles...))
}

// validateSample refuses a sample fight that could not be set up.
func (p *Pack) validateSample() error {
	places := len(p.Heroes)
	cards := 0
	for _, hero := range p.Heroes {
		cards += hero.StartingLevel()
	}
	for _, group := range p.Sample {
		err := cmp.Or(
			ValidateListed("monster", p.Monsters, group.Monster),
			ValidateRange("count", group.Count, 0, engine.MaxCast),
		)
		if err != nil {
			return fmt.Errorf("sample: %w", err)
		}
		places += max(group.Count, 1)
	}
	if places > engine.MaxCast || cards > engine.MaxPacks*card.PackSize-engine.Reserve {
		const refusal = "the heroes and the sample need %d places and %d cards, which is more than a table holds"
		return fmt.Errorf(refusal, places, cards)
	}
	return nil
}
