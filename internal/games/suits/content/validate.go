package content

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/power"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// Each Normalize function fills in an entry's defaults and refuses what breaks a rule. It replaces the entry's lists
// instead of changing them, since copies of the entry share those.

func (c *ClassRules) Normalize() error {
	switch {
	case c.Trump == card.NoSuit:
		return errors.New("a class needs a trump suit (S4)")
	case len(c.Abilities) > MaxAbilities:
		return fmt.Errorf("a class has at most %d abilities, not %d (S4)", MaxAbilities, len(c.Abilities))
	case len(c.Specials) > MaxSpecials:
		return fmt.Errorf("a class has at most %d specials, not %d (S4)", MaxSpecials, len(c.Specials))
	case len(c.Specials)+len(c.Powers) > MaxSpecials:
		const refusal = "a class has at most %d specials and powers together, not %d (S4)"
		reason := fmt.Sprintf(refusal, MaxSpecials, len(c.Specials)+len(c.Powers))
		return &power.Fault{Path: []string{"powers"}, Reason: reason}
	}
	var abilities []string
	for _, ability := range c.Abilities {
		if err := ValidateWords(ability, "", ""); err != nil {
			return fmt.Errorf("ability %q: %w", ability, err)
		}
		abilities = lists.AppendNew(abilities, AbilityID(ability))
	}
	var specials []Special
	for _, special := range c.Specials {
		if err := special.Validate(); err != nil {
			return err
		}
		specials = lists.AppendNew(specials, special)
	}
	c.Abilities = abilities
	c.Specials = specials
	return cmp.Or(ValidateWords(c.Name, "", ""), c.NormalizePosition(), normalizePowers(power.Class, "powers", &c.Powers))
}

// normalizePowers replaces the list that an entry has under some key, unless it is faulty.
func normalizePowers(bearer power.Bearer, key string, powers *[]Power) error {
	normalized, err := PowerContext(bearer).NormalizeAll(key, *powers)
	if err == nil {
		*powers = normalized
	}
	return err
}

func (c *Class) Normalize() error {
	c.Face = c.Portrait()
	switch {
	case len(c.Spells) > MaxStarters:
		return fmt.Errorf("a class starts with at most %d spells, not %d (S33)", MaxStarters, len(c.Spells))
	case len(c.Miracles) > MaxStarters:
		return fmt.Errorf("a class starts with at most %d miracles, not %d (S34)", MaxStarters, len(c.Miracles))
	}
	for _, name := range c.Names {
		if err := ValidateWords(name, "", ""); err != nil {
			return fmt.Errorf("a suggested name: %w", err)
		}
	}
	return cmp.Or(c.ClassRules.Normalize(), ValidateWords(c.Name, c.Tagline, c.Face))
}

func NormalizeMonster(m *Monster) error {
	if m.Trump == card.Spades {
		return errors.New("a monster’s trump is clubs, or diamonds or hearts if it uses magic (S20)")
	}
	return NormalizeMonsterOfAnySuit(m)
}

// NormalizeMonsterOfAnySuit allows spades as trump, which the GM can set by an override.
func NormalizeMonsterOfAnySuit(m *Monster) error {
	m.Face = m.Portrait()
	if len(m.Abilities) > MaxMonsterAbilities {
		return fmt.Errorf("a monster has at most %d abilities, not %d", MaxMonsterAbilities, len(m.Abilities))
	}
	if len(m.Powers) > MaxMonsterAbilities {
		return fmt.Errorf("a monster has at most %d powers, not %d", MaxMonsterAbilities, len(m.Powers))
	}
	for _, p := range m.Powers {
		if slices.ContainsFunc(m.Abilities, func(ability Power) bool { return SameKey(ability.Name, p.Name) }) {
			return fmt.Errorf("power %q: an ability has that name already", p.Name)
		}
	}
	return cmp.Or(
		normalizePowers(power.Ability, "abilities", &m.Abilities),
		normalizePowers(power.Monster, "powers", &m.Powers),
		m.NormalizePosition(),
		ValidateWords(m.Name, m.Text, m.Face),
		ValidateWords(m.Name, m.Notes, ""),
		ValidateRange("toughness", m.Toughness, MinToughness, MaxToughness),
		ValidateRange("hits", m.Hits, 1, MaxHits),
	)
}

func NormalizeSpell(p *Power) error { return Arcane.Context().Normalize(p) }

func NormalizeMiracle(p *Power) error { return Divine.Context().Normalize(p) }

func NormalizeItem(i *Item) error {
	i.For = cmp.Or(i.For, ForAnyone)
	i.Ability = Key(i.Ability)
	err := cmp.Or(
		ValidateWords(i.Name, i.Text, ""),
		ValidateChoice("for", i.For, ForAnyone, ForMages, ForPriests),
		ValidateRange("attack", i.Attack, -MaxBonus, MaxBonus),
		ValidateRange("defence", i.Defence, -MaxBonus, MaxBonus),
		ValidateRange("number of powers", len(i.Powers), 0, MaxItemPowers),
		normalizePowers(power.Item, "powers", &i.Powers),
	)
	if i.Ability != "" {
		err = cmp.Or(err, ValidateWords(i.Ability, "", ""))
	}
	if i.Special != "" {
		err = cmp.Or(err, i.Special.Validate())
	}
	switch {
	case i.Spell != nil && i.Miracle != nil:
		return errors.New("an item is arcane or divine, so it has a spell or a miracle but not both (S37)")
	case i.Spell != nil:
		i.Spell = i.lendName(*i.Spell)
		return cmp.Or(err, power.Within(NormalizeSpell(i.Spell), "spell"))
	case i.Miracle != nil:
		i.Miracle = i.lendName(*i.Miracle)
		return cmp.Or(err, power.Within(NormalizeMiracle(i.Miracle), "miracle"))
	}
	return err
}

// lendName is a copy of an item's magic under the item's name, and with its text if it has none of its own.
func (i *Item) lendName(p Power) *Power {
	p.Name = i.Name
	p.Text = cmp.Or(p.Text, i.Text)
	return &p
}

func (c *ReadyMade) Validate() error {
	if n := max(len(c.Spells), len(c.Miracles), len(c.Items)); n > MaxItems {
		return fmt.Errorf("a character has at most %d spells, miracles or items, not %d", MaxItems, n)
	}
	return cmp.Or(
		ValidateWords(c.Name, c.Text, c.Face),
		ValidateWords(c.Name, c.Notes, ""),
		ValidateRange("level", c.StartingLevel(), 1, MaxLevel),
	)
}

// NormalizeAll normalizes a copy of a list, in which no name may come twice.
func NormalizeAll[T Titled](noun string, list []T, normalize func(*T) error) ([]T, error) {
	list = slices.Clone(list)
	seen := map[string]bool{}
	for i := range list {
		if err := normalize(&list[i]); err != nil {
			return nil, fmt.Errorf("%s %q: %w", noun, list[i].Title(), err)
		}
		name := Key(list[i].Title())
		if seen[name] {
			return nil, fmt.Errorf("%s %q is there twice", noun, list[i].Title())
		}
		seen[name] = true
	}
	return list, nil
}

// ValidateWords refuses a name, a description or a portrait that a table could not show.
func ValidateWords(name, text, face string) error {
	if r := cmp.Or(engine.CheckName(name), engine.CheckText(text)); r != nil {
		return r
	}
	if engine.CheckFace(face) != nil {
		return fmt.Errorf("%q is not the name of a portrait", face)
	}
	return nil
}

// ValidateRange refuses a number that is out of bounds.
func ValidateRange(what string, n, least, most int) error {
	if n < least || n > most {
		return fmt.Errorf("the %s must be from %d to %d, not %d", what, least, most, n)
	}
	return nil
}

// ValidateChoice refuses a word that is not one of those allowed.
func ValidateChoice[T ~string](what string, value T, allowed ...T) error {
	if slices.Contains(allowed, value) {
		return nil
	}
	choices := lists.Map(allowed, func(choice T) string { return string(choice) })
	return fmt.Errorf("%s cannot be %q: the choices are %s", what, value, text.List(choices))
}
