package suits

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// What a scenario needs of the game: its starting position, and the values that it can expect.

// setup is a scenario's position.
type setup struct {
	Cast  []castEntry `json:"cast"`
	rules *Rules
}

type castEntry struct {
	Name string `json:"name"`
	Side string `json:"side,omitempty"`
	// Powers are a monster's, or a character's besides those of their class.
	Powers []content.Power `json:"powers,omitempty"`
	power.Position

	Class    *classRef       `json:"class,omitempty"`
	Hand     card.Pile       `json:"hand,omitempty"`
	Damage   int             `json:"damage,omitempty"`
	Spells   []content.Power `json:"spells,omitempty"`
	Miracles []content.Power `json:"miracles,omitempty"`
	Items    []content.Item  `json:"items,omitempty"`

	// Monster names the entry of the packs that a monster starts from.
	Monster   string          `json:"monster,omitempty"`
	Toughness int             `json:"toughness,omitempty"`
	Hits      int             `json:"hits,omitempty"`
	Undead    bool            `json:"undead,omitempty"`
	Trump     card.Suit       `json:"trump,omitempty"`
	Abilities []content.Power `json:"abilities,omitempty"`
}

// classRef is the name of a class in the packs, or a class written out.
type classRef struct {
	name string
	own  content.ClassRules
}

func (r *classRef) UnmarshalJSON(data []byte) error {
	return content.NameOrMapping(data, &r.name, &r.own)
}

func (rules *Rules) NewSetup() engine.Setup { return &setup{rules: rules} }

func (st *setup) Arrange(with engine.Arrangement, _ *engine.Env) (engine.State, error) {
	s, err := st.rules.newState(with.Options)
	if err != nil {
		return nil, err
	}
	for _, entry := range st.Cast {
		if r := engine.CheckNewcomer(s.Roster(), entry.Name); r != nil {
			return nil, r
		}
		c, err := entry.build(s)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", entry.Name, err)
		}
		s.Cast = append(s.Cast, c)
	}
	s.surveyPowers()
	return s, with.Deal(s)
}

// build makes a character if the entry has a class, and otherwise a monster.
func (e castEntry) build(s *State) (Character, error) {
	build := e.character
	if e.Class == nil {
		build = e.monster
	}
	c, err := build(s)
	if err == nil {
		err = s.checkReferences(c.profile())
	}
	if err != nil || e.Side == "" {
		return c, err
	}
	c.Foe = e.Side == sideName(true)
	return c, content.ValidateChoice("side", e.Side, sideName(false), sideName(true))
}

// checkReferences refuses a profile whose powers name a monster or an option which is not there.
func (s *State) checkReferences(p *Profile) error {
	all := slices.Concat(p.Class.Powers, p.Abilities, p.Spells, p.Miracles)
	for _, item := range p.Items {
		all = append(all, item.Powers...)
		if magic := item.Magic(); magic != nil {
			all = append(all, *magic)
		}
	}
	return s.rules.CheckPowers("powers", all, options.Offered())
}

func (e castEntry) monster(s *State) (Character, error) {
	if len(e.Hand)+len(e.Spells)+len(e.Miracles)+len(e.Items) > 0 || e.Damage != 0 {
		return Character{}, errors.New("only a character with a class has a hand, damage, magic or items")
	}
	var m content.Monster
	// A name with no size of its own means the monster in the packs.
	if e.Monster != "" || e.Toughness == 0 && e.Hits == 0 && content.Find(s.rules.Monsters, e.Name) != nil {
		listed := cmp.Or(e.Monster, e.Name)
		if err := content.ValidateListed("monster", s.rules.Monsters, listed); err != nil {
			return Character{}, err
		}
		m = *content.Find(s.rules.Monsters, listed)
	}
	m.Name = e.Name
	m.Toughness = cmp.Or(e.Toughness, m.Toughness)
	m.Hits = cmp.Or(e.Hits, m.Hits)
	m.Undead = e.Undead || m.Undead
	m.Trump = cmp.Or(e.Trump, m.Trump)
	m.Abilities = slices.Concat(m.Abilities, e.Abilities)
	m.Powers = slices.Concat(m.Powers, e.Powers)
	m.Position = e.positionOr(m.Position)
	err := content.NormalizeMonsterOfAnySuit(&m)
	return s.newMonster(m, true), err
}

// positionOr is the entry's row and reach, with another position to supply whatever it leaves out.
func (e castEntry) positionOr(usual power.Position) power.Position {
	return power.Position{Row: cmp.Or(e.Row, usual.Row), Reach: cmp.Or(e.Reach, usual.Reach)}
}

func (e castEntry) character(s *State) (Character, error) {
	hasMonsterNumbers := e.Toughness != 0 || e.Hits != 0 || e.Monster != ""
	hasMonsterTraits := e.Undead || e.Trump != card.NoSuit || len(e.Abilities) > 0
	if hasMonsterNumbers || hasMonsterTraits {
		return Character{}, errors.New("toughness, hits, undead, trump and abilities are for monsters, which have no class")
	}
	class := content.Class{ClassRules: e.Class.own}
	class.Name = cmp.Or(class.Name, "Adventurer")
	if e.Class.name != "" {
		if r := s.checkClassName(e.Class.name); r != nil {
			return Character{}, r
		}
		class = *content.Find(s.rules.Classes, e.Class.name)
	}
	class.Position = e.positionOr(class.Position)
	classErr := class.Normalize()
	own, powerErr := content.PowerContext(power.Class).NormalizeAll("powers", e.Powers)
	class.Powers = slices.Concat(class.Powers, own)
	spells, spellErr := content.NormalizeAll("spell", allOrListed(e.Spells, s.rules.Spells), content.NormalizeSpell)
	miracles := allOrListed(e.Miracles, s.rules.Miracles)
	miracles, miracleErr := content.NormalizeAll("miracle", miracles, content.NormalizeMiracle)
	p := Profile{Name: e.Name, Face: class.Face, Class: class.ClassRules, Spells: spells, Miracles: miracles}
	for _, item := range e.Items {
		if err := p.carry(orListed(item, s.rules.Items)); err != nil {
			return Character{}, fmt.Errorf("item %q: %w", item.Name, err)
		}
	}
	c := Character{
		ID: s.NewID(), Profile: engine.NewDoc(p),
		Level: len(e.Hand) + e.Damage, Hand: slices.Clone(e.Hand), Damage: e.Damage, Back: class.StartsBack(),
	}
	damageErr := content.ValidateRange("damage", e.Damage, 0, content.MaxLevel)
	return c, cmp.Or(classErr, powerErr, spellErr, miracleErr, damageErr)
}

// orListed is the packs' entry of the same name, for an entry that gives nothing but its name. It is the entry itself
// for any other.
func orListed[T content.Titled](entry T, list []T) T {
	given := 0
	for _, value := range reflect.ValueOf(entry).Fields() {
		if !value.IsZero() {
			given++
		}
	}
	if listed := content.Find(list, entry.Title()); listed != nil && given == 1 {
		return *listed
	}
	return entry
}

func allOrListed[T content.Titled](entries, list []T) []T {
	return lists.Map(entries, func(entry T) T { return orListed(entry, list) })
}

func (s *State) Observe(who engine.ID, key string) (any, error) {
	if who == engine.Nobody {
		if key == "round" {
			return s.Round, nil
		}
		if value, ok := s.ObserveShared(key); ok {
			return value, nil
		}
		return nil, fmt.Errorf("%q is neither a character nor one of result, deck, discards, packs and round", key)
	}
	c := s.character(who)
	if c == nil {
		return nil, errors.New("that character is not at the table")
	}
	if value, ok := c.ObserveStatus(key); ok {
		return value, nil
	}
	if value, ok := c.observable()[key]; ok {
		return value, nil
	}
	return nil, fmt.Errorf("a character has no %q: expect %s", key, observableKeys)
}

const observableKeys = "hand, spent, burned, damage, level, down, hidden, granted, learned, " +
	"hits, fled, toughness, toughness-hidden, held, row, actions, spells, miracles, items, absent or conditions"

// observable is what a scenario can expect of a character, besides the status that every game has.
func (c *Character) observable() map[string]any {
	p := c.profile()
	toughness := 0
	if c.isMonster() {
		toughness = c.toughness()
	}
	return map[string]any{
		"hand":             slices.Clone(c.Hand),
		"spent":            len(c.Spent),
		"burned":           c.Burned,
		"damage":           c.Damage,
		"level":            c.Level,
		"down":             c.isDown(),
		"hidden":           c.Hidden,
		"granted":          append([]string{}, c.Granted...),
		"learned":          c.Learned,
		"hits":             c.Hits,
		"fled":             c.Fled,
		"toughness":        toughness,
		"toughness-hidden": c.ToughnessHidden,
		"held":             c.Held || c.HeldNext,
		"row":              power.RowName(c.Back),
		"actions":          actionsPerRound - c.Actions,
		"spells":           lists.Map(p.Spells, content.Power.Title),
		"miracles":         lists.Map(p.Miracles, content.Power.Title),
		"items":            lists.Map(p.Items, content.Item.Title),
	}
}
