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
	// LeftWith counts, by zone, the cards that a hero handed in on sitting out, until the encounter ends.
	// It is replaced and never edited.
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
	tag.Text += " " + text.Signed(c.Bonus)
	tag.Tone = Good
	if c.Bonus < 0 {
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

func (s *Status) Absent() bool { return s.Away != "" }

// CheckHere refuses a move by or on someone who is absent.
func (s *Status) CheckHere(name string) *Refusal {
	switch s.Away {
	case SittingOut:
		return Refuse("", "%s is sitting out.", name)
	case Retired:
		return Refuse("", "%s has retired.", name)
	}
	return nil
}

// Bonus is what the conditions add to attacks, defences or checks.
func (s *Status) Bonus(to string) int {
	total := 0
	for i := range s.Conditions {
		total += s.Conditions[i].bonus(to)
	}
	return total
}

// BonusName names the conditions that make up a Bonus.
func (s *Status) BonusName(to string) string {
	var counted []string
	for _, c := range s.Conditions {
		if c.bonus(to) != 0 {
			counted = append(counted, c.Name)
		}
	}
	return text.List(counted)
}

// BonusWords continues a sum: " + 2 for Blessed", or nothing.
func (s *Status) BonusWords(to string) string {
	if s.Bonus(to) == 0 {
		return ""
	}
	return text.Plus(s.Bonus(to)) + " for " + s.BonusName(to)
}

func (s *Status) conditionIndex(name string) int {
	return names.Index(s.Conditions, strings.TrimSpace(name), func(c Condition) string { return c.Name })
}

func (s *Status) conditionsWithout(name string) []Condition {
	others := slices.Clone(s.Conditions)
	if i := s.conditionIndex(name); i >= 0 {
		return slices.Delete(others, i, i+1)
	}
	return others
}

// EndEncounter forgets what lasts only for an encounter, and names the conditions that end, for the log.
func (s *Status) EndEncounter() (ended []string) {
	s.LeftWith = nil
	for _, c := range s.Conditions {
		if c.Brief {
			ended = append(ended, c.Name)
		}
	}
	if len(ended) > 0 {
		s.Conditions = slices.DeleteFunc(slices.Clone(s.Conditions), func(c Condition) bool { return c.Brief })
	}
	return ended
}

// CheckNames refuses a loaded status that uses a word which no rule knows.
func (s *Status) CheckNames() error {
	err := CheckStored("absence", s.Away, "", SittingOut, Retired)
	for _, c := range s.Conditions {
		err = cmp.Or(err, CheckStored("kind of bonus", c.To, ToEverything, ToAttacks, ToDefences, ToChecks))
	}
	return err
}

// Tags go in a CharacterView's Status.
func (s *Status) Tags() []Tag {
	var tags []Tag
	switch s.Away {
	case SittingOut:
		tags = append(tags, Tag{Text: "Sitting out", Tone: Off})
	case Retired:
		tags = append(tags, Tag{Text: "Retired", Tone: Off})
	}
	for _, c := range s.Conditions {
		tags = append(tags, c.tag())
	}
	return tags
}

// Traits explain the Tags on a Sheet.
func (s *Status) Traits() []Trait {
	var traits []Trait
	switch s.Away {
	case SittingOut:
		traits = append(traits, Trait{Name: "Sitting out", Text: "Holds no cards and holds nobody up. Injuries are kept."})
	case Retired:
		traits = append(traits, Trait{Name: "Retired", Text: "Out of the story, unless the GM brings them back."})
	}
	for _, c := range s.Conditions {
		traits = append(traits, Trait{Name: c.Name, Text: c.describe()})
	}
	return traits
}

// ObserveStatus gives the values of a character that a scenario's expect can name in every game.
func (s *Status) ObserveStatus(key string) (any, bool) {
	switch key {
	case "absent":
		return s.Absent(), true
	case "conditions":
		held := []string{}
		for _, c := range s.Conditions {
			held = append(held, c.Name)
		}
		return held, true
	}
	return nil, false
}
