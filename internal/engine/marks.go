package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// Status is what the table has decided about a character, in any game. A game's character embeds it.
type Status struct {
	Away Absence `json:"away,omitempty"`
	// LeftWith counts, by zone, the cards that a hero handed in during the fight in progress. It is replaced and never edited.
	LeftWith map[string]int `json:"leftWith,omitempty"`
	// Conditions is replaced and never edited, so copies of a state share it.
	Conditions []Condition `json:"conditions,omitempty"`
}

// Absence is why a hero is not in play. It is empty for one who is.
type Absence string

const (
	SittingOut Absence = "sitting-out"
	Retired    Absence = "retired"
)

// What a bonus is added to.
const (
	ToEverything = "everything"
	ToAttacks    = "attacks"
	ToDefences   = "defences"
	ToChecks     = "checks"
)

const (
	maxConditions = 8
	maxBonus      = 20
)

// Condition is a name that the GM has put on someone, with or without a bonus.
type Condition struct {
	Name  string `json:"name"`
	Bonus int    `json:"bonus,omitempty"`
	To    string `json:"to"`
	// Brief is set when it ends with the encounter.
	Brief bool `json:"brief,omitempty"`
}

func (c *Condition) bonus(to string) int {
	if c.To == to || c.To == ToEverything {
		return c.Bonus
	}
	return 0
}

func (c *Condition) tag() Tag {
	tag := Tag{Text: c.Name, Tone: Even}
	if c.Bonus == 0 {
		return tag
	}
	if tag.Text, tag.Tone = c.Name+" "+text.Signed(c.Bonus), Good; c.Bonus < 0 {
		tag.Tone = Harm
	}
	if c.To != ToEverything {
		tag.Text += " to " + c.To
	}
	return tag
}

func (c *Condition) describe() string {
	lasts := "Lasts until the GM removes it."
	if c.Brief {
		lasts = "Lasts for this encounter."
	}
	if c.Bonus == 0 {
		return lasts
	}
	return fmt.Sprintf("%s to %s. %s", text.Signed(c.Bonus), c.To, lasts)
}

func (m *Status) Absent() bool { return m.Away != "" }

// CheckHere refuses a move by or on someone who is absent.
func (m *Status) CheckHere(name string) *Refusal {
	switch m.Away {
	case SittingOut:
		return Refuse("", "%s is sitting out.", name)
	case Retired:
		return Refuse("", "%s has retired.", name)
	}
	return nil
}

// Bonus is what the conditions add to attacks, defences or checks.
func (m *Status) Bonus(to string) int {
	total := 0
	for i := range m.Conditions {
		total += m.Conditions[i].bonus(to)
	}
	return total
}

// BonusName names the conditions that make up a Bonus.
func (m *Status) BonusName(to string) string {
	var counted []string
	for _, c := range m.Conditions {
		if c.bonus(to) != 0 {
			counted = append(counted, c.Name)
		}
	}
	return text.List(counted)
}

// BonusWords continues a sum: " + 2 for Blessed", or nothing.
func (m *Status) BonusWords(to string) string {
	if m.Bonus(to) == 0 {
		return ""
	}
	return text.Plus(m.Bonus(to)) + " for " + m.BonusName(to)
}

func (m *Status) condition(name string) int {
	return names.Index(m.Conditions, strings.TrimSpace(name), func(c Condition) string { return c.Name })
}

func (m *Status) without(name string) []Condition {
	others := slices.Clone(m.Conditions)
	if i := m.condition(name); i >= 0 {
		return slices.Delete(others, i, i+1)
	}
	return others
}

// EndEncounter drops what lasts no longer, and names the conditions among it, for the log.
func (m *Status) EndEncounter() (ended []string) {
	m.LeftWith = nil
	for _, c := range m.Conditions {
		if c.Brief {
			ended = append(ended, c.Name)
		}
	}
	if len(ended) > 0 {
		m.Conditions = slices.DeleteFunc(slices.Clone(m.Conditions), func(c Condition) bool { return c.Brief })
	}
	return ended
}

// CheckNames refuses loaded marks that use a word which no rule knows.
func (m *Status) CheckNames() error {
	err := CheckStored("absence", m.Away, "", SittingOut, Retired)
	for _, c := range m.Conditions {
		err = cmp.Or(err, CheckStored("kind of bonus", c.To, ToEverything, ToAttacks, ToDefences, ToChecks))
	}
	return err
}

// CheckStored refuses a value of a loaded state that is not one of the known ones.
func CheckStored[T ~string](what string, value T, known ...T) error {
	if slices.Contains(known, value) {
		return nil
	}
	return fmt.Errorf("it has an unknown %s, %.40q", what, value)
}

// Tags go in a Figure's Status.
func (m *Status) Tags() []Tag {
	var tags []Tag
	switch m.Away {
	case SittingOut:
		tags = append(tags, Tag{Text: "Sitting out", Tone: Off})
	case Retired:
		tags = append(tags, Tag{Text: "Retired", Tone: Off})
	}
	for _, c := range m.Conditions {
		tags = append(tags, c.tag())
	}
	return tags
}

// Traits explain the Tags on a Sheet.
func (m *Status) Traits() []Trait {
	var traits []Trait
	switch m.Away {
	case SittingOut:
		traits = append(traits, Trait{Name: "Sitting out", Text: "Holds no cards and holds nobody up. Injuries are kept."})
	case Retired:
		traits = append(traits, Trait{Name: "Retired", Text: "Out of the story, unless the GM brings them back."})
	}
	for _, c := range m.Conditions {
		traits = append(traits, Trait{Name: c.Name, Text: c.describe()})
	}
	return traits
}

// ObserveStatus gives the values under a name in an expect that every game has.
func (m *Status) ObserveStatus(key string) (any, bool) {
	switch key {
	case "absent":
		return m.Absent(), true
	case "conditions":
		held := []string{}
		for _, c := range m.Conditions {
			held = append(held, c.Name)
		}
		return held, true
	}
	return nil, false
}
