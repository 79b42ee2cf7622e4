package suits

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// Limits on content. Those without a rule only keep a table readable.
const (
	maxToughness = 99
	maxHits      = 999
	maxBonus     = 20
	maxRounds    = 20
	maxItems     = 30
	// maxMonsterAbilities is how many buttons one monster may add.
	maxMonsterAbilities = 8
)

// Pack is one file of content.
type Pack struct {
	Classes  []Class   `json:"classes,omitempty"`
	Monsters []Monster `json:"monsters,omitempty"`
	Spells   []Power   `json:"spells,omitempty"`
	Miracles []Power   `json:"miracles,omitempty"`
	Items    []Item    `json:"items,omitempty"`
	// Heroes and Sample are the two sides of "Try a fight".
	Heroes []ReadyMade `json:"heroes,omitempty"`
	Sample []Group     `json:"sample,omitempty"`
	// Rivals are opponents with hands (S22).
	Rivals []ReadyMade `json:"rivals,omitempty"`
}

// ClassRules is what the rules need of a class (S3, S4).
type ClassRules struct {
	Name      string    `json:"name,omitempty"`
	Trump     card.Suit `json:"trump"`
	Abilities []string  `json:"abilities,omitempty"`
	Specials  []Special `json:"specials,omitempty"`
}

// Class is a Calling that a player can pick on joining.
type Class struct {
	ClassRules
	Face    string `json:"face,omitempty"`
	Tagline string `json:"tagline,omitempty"`
	// Spells and Miracles name what a newcomer starts with.
	Spells   []string `json:"spells,omitempty"`
	Miracles []string `json:"miracles,omitempty"`
	// Names are suggestions for a hero.
	Names []string `json:"names,omitempty"`
}

// Monster is an opponent with no hand (S15).
type Monster struct {
	Name      string    `json:"name"`
	Face      string    `json:"face,omitempty"`
	Text      string    `json:"text,omitempty"`
	Toughness int       `json:"toughness"`
	Hits      int       `json:"hits"`
	Undead    bool      `json:"undead,omitempty"`
	Trump     card.Suit `json:"trump,omitempty"`
	Abilities []Power   `json:"abilities,omitempty"`
	// Notes are for the GM alone. Players see Text.
	Notes string `json:"notes,omitempty"`
}

// Power is a spell, a miracle, an item's magic or a monster's ability (S35).
type Power struct {
	Name string `json:"name,omitempty"`
	Text string `json:"text,omitempty"`
	// Difficulty is for spells alone.
	Difficulty int    `json:"difficulty,omitempty"`
	Effect     Effect `json:"effect,omitzero"`
}

// Item is a weapon, armour or a magic item (S36, S37).
type Item struct {
	Name string `json:"name"`
	Text string `json:"text,omitempty"`
	// For is "mages", "priests" or "anyone", which is the default.
	For     string `json:"for,omitempty"`
	Attack  int    `json:"attack,omitempty"`
	Defence int    `json:"defence,omitempty"`
	// Ability and Special are lent to the wielder. Trump is the suit for them; by default, that of their class.
	Ability string    `json:"ability,omitempty"`
	Special Special   `json:"special,omitempty"`
	Trump   card.Suit `json:"trump,omitempty"`
	// Spell makes the item arcane, and Miracle divine. Either goes by the item's name.
	Spell   *Power `json:"spell,omitempty"`
	Miracle *Power `json:"miracle,omitempty"`
	// Stowed is set on an item that is carried but not equipped.
	Stowed bool `json:"stowed,omitempty"`
}

// ReadyMade is someone ready-made, whose class, magic and gear are named from the packs.
type ReadyMade struct {
	Name  string `json:"name"`
	Class string `json:"class"`
	Level int    `json:"level,omitempty"`
	Face  string `json:"face,omitempty"`
	Text  string `json:"text,omitempty"`
	// Notes are for the GM alone.
	Notes string `json:"notes,omitempty"`
	// Spells and Miracles replace those that the class starts with.
	Spells   []string `json:"spells,omitempty"`
	Miracles []string `json:"miracles,omitempty"`
	Items    []string `json:"items,omitempty"`
}

// Group is several of one monster.
type Group struct {
	Monster string `json:"monster"`
	Count   int    `json:"count,omitempty"`
}

func (c ClassRules) title() string { return c.Name }
func (m Monster) title() string    { return m.Name }
func (p Power) title() string      { return p.Name }
func (i Item) title() string       { return i.Name }
func (c ReadyMade) title() string  { return c.Name }

func (c ReadyMade) level() int { return cmp.Or(c.Level, startingLevel) }

// Each tidy method fills in defaults and refuses what breaks a rule. It changes nothing that its receiver points to.

func (c *ClassRules) tidy() error {
	switch {
	case c.Trump == card.NoSuit:
		return errors.New("a class needs a trump suit (S4)")
	case len(c.Abilities) > maxAbilities:
		return fmt.Errorf("a class has at most %d abilities, not %d (S4)", maxAbilities, len(c.Abilities))
	case len(c.Specials) > maxSpecials:
		return fmt.Errorf("a class has at most %d specials, not %d (S4)", maxSpecials, len(c.Specials))
	}
	var abilities []string
	for _, ability := range c.Abilities {
		if err := checkWords(ability, "", ""); err != nil {
			return fmt.Errorf("ability %q: %w", ability, err)
		}
		abilities = appendNew(abilities, key(ability))
	}
	var specials []Special
	for _, special := range c.Specials {
		if err := special.check(); err != nil {
			return err
		}
		specials = appendNew(specials, special)
	}
	c.Abilities, c.Specials = abilities, specials
	return checkWords(c.Name, "", "")
}

func (c *Class) tidy() error {
	c.Face = cmp.Or(c.Face, "warrior")
	switch {
	case len(c.Spells) > maxStarters:
		return fmt.Errorf("a class starts with at most %d spells, not %d (S33)", maxStarters, len(c.Spells))
	case len(c.Miracles) > maxStarters:
		return fmt.Errorf("a class starts with at most %d miracles, not %d (S34)", maxStarters, len(c.Miracles))
	}
	for _, name := range c.Names {
		if err := checkWords(name, "", ""); err != nil {
			return fmt.Errorf("a suggested name: %w", err)
		}
	}
	return cmp.Or(c.ClassRules.tidy(), checkWords(c.Name, c.Tagline, c.Face))
}

func (m *Monster) tidy() error {
	if m.Trump == card.Spades {
		return errors.New("a monster’s trump is clubs, or diamonds or hearts if it uses magic (S20)")
	}
	return m.tidyAnySuit()
}

func (m *Monster) tidyAnySuit() (err error) {
	m.Face = m.face()
	if len(m.Abilities) > maxMonsterAbilities {
		return fmt.Errorf("a monster has at most %d abilities, not %d", maxMonsterAbilities, len(m.Abilities))
	}
	if m.Abilities, err = tidyAll("ability", m.Abilities, (*Power).tidy); err != nil {
		return err
	}
	return cmp.Or(checkWords(m.Name, m.Text, m.Face), checkWords(m.Name, m.Notes, ""),
		within("toughness", m.Toughness, minToughness, maxToughness), within("hits", m.Hits, 1, maxHits))
}

func (p *Power) tidy() error {
	if p.Difficulty != 0 {
		return errors.New("only a spell has a difficulty (S33)")
	}
	return cmp.Or(checkWords(p.Name, p.Text, ""), p.Effect.tidy())
}

func (p *Power) tidySpell() error {
	return cmp.Or(checkWords(p.Name, p.Text, ""), within("difficulty", p.Difficulty, minDifficulty, maxDifficulty), p.Effect.tidy())
}

func (i *Item) tidy() error {
	i.For, i.Ability = cmp.Or(i.For, forAnyone), key(i.Ability)
	err := cmp.Or(checkWords(i.Name, i.Text, ""), oneOf("for", i.For, forAnyone, forMages, forPriests),
		within("attack", i.Attack, -maxBonus, maxBonus), within("defence", i.Defence, -maxBonus, maxBonus))
	if i.Ability != "" {
		err = cmp.Or(err, checkWords(i.Ability, "", ""))
	}
	if i.Special != "" {
		err = cmp.Or(err, i.Special.check())
	}
	switch {
	case i.Spell != nil && i.Miracle != nil:
		return errors.New("an item is arcane or divine, so it has a spell or a miracle but not both (S37)")
	case i.Spell != nil:
		i.Spell = i.own(*i.Spell)
		return cmp.Or(err, i.Spell.tidySpell())
	case i.Miracle != nil:
		i.Miracle = i.own(*i.Miracle)
		return cmp.Or(err, i.Miracle.tidy())
	}
	return err
}

func (i *Item) own(p Power) *Power {
	p.Name, p.Text = i.Name, cmp.Or(p.Text, i.Text)
	return &p
}

func (c *ReadyMade) tidy() error {
	if n := max(len(c.Spells), len(c.Miracles), len(c.Items)); n > maxItems {
		return fmt.Errorf("a character has at most %d spells, miracles or items, not %d", maxItems, n)
	}
	return cmp.Or(checkWords(c.Name, c.Text, c.Face), checkWords(c.Name, c.Notes, ""), within("level", c.level(), 1, maxLevel))
}

type titled interface{ title() string }

// tidyAll tidies a copy of a list, in which no name may come twice.
func tidyAll[T titled](noun string, list []T, tidy func(*T) error) ([]T, error) {
	list = slices.Clone(list)
	seen := map[string]bool{}
	for i := range list {
		if err := tidy(&list[i]); err != nil {
			return nil, fmt.Errorf("%s %q: %w", noun, list[i].title(), err)
		}
		name := key(list[i].title())
		if seen[name] {
			return nil, fmt.Errorf("%s %q is there twice", noun, list[i].title())
		}
		seen[name] = true
	}
	return list, nil
}

func named[T titled](list []T, name string) *T {
	// No entry is nameless, and each view of the GM's looks for that in a bestiary that may be long.
	if name == "" {
		return nil
	}
	for i := range list {
		if sameKey(list[i].title(), name) {
			return &list[i]
		}
	}
	// A list may hold both Zoe and Zoë, so a mere match comes second.
	for i := range list {
		if names.Same(list[i].title(), name) {
			return &list[i]
		}
	}
	return nil
}

func checkWords(name, text, face string) error {
	if r := cmp.Or(engine.CheckName(name), engine.CheckText(text)); r != nil {
		return r
	}
	if engine.CheckFace(face) != nil {
		return fmt.Errorf("%q is not the name of a portrait", face)
	}
	return nil
}

func within(what string, n, least, most int) error {
	if n < least || n > most {
		return fmt.Errorf("the %s must be from %d to %d, not %d", what, least, most, n)
	}
	return nil
}

func oneOf[T ~string](what string, value T, allowed ...T) error {
	if slices.Contains(allowed, value) {
		return nil
	}
	return fmt.Errorf("%s cannot be %q: the choices are %s", what, value, text.List(each(allowed, func(v T) string { return string(v) })))
}

// nameOrMapping decodes a value that may be written as just its name.
func nameOrMapping(data []byte, name, mapping any) error {
	if bytes.HasPrefix(data, []byte(`"`)) {
		return json.Unmarshal(data, name)
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	return decoder.Decode(mapping)
}
