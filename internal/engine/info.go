package engine

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// Info describes a game to someone choosing and setting up a table.
type Info struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	Pitch string `json:"pitch"`
	// Facts is the small print under the pitch.
	Facts string `json:"facts"`
	// Modes starts with ModeTable.
	Modes   []Mode   `json:"modes"`
	Options []Option `json:"options"`
	// Presets starts with the default.
	Presets []Preset `json:"presets"`
	// Lab is what the balance lab's page opens with.
	Lab LabSetup `json:"lab"`
}

const (
	// ModeTable is an empty table with a GM.
	ModeTable = "table"
	// ModeSample starts in a fight, with a ready-made cast that the GM's seat runs.
	ModeSample = "sample"
)

// Mode is a way to start a table.
type Mode struct {
	ID    string `json:"id"`
	Label string `json:"label"`
	Hint  string `json:"hint"`
	// NoGM is set when nobody takes the GM's seat, and the game moves itself along.
	NoGM bool `json:"noGm,omitempty"`
	// Solo is set on the modes offered under "Play solo", to the kind of play: "tutorial", "adventure", "delve" or
	// "journal". In them bots move for whoever has no seat, the GM too, and the host gets the first hero, if there is one.
	Solo string `json:"solo,omitempty"`
}

// Options holds values by the ID of their Option.
type Options map[string]string

// Option is a table setting or a standing order. Its first choice is the default.
type Option struct {
	ID      string   `json:"id"`
	Label   string   `json:"label"`
	Rule    string   `json:"rule,omitempty"`
	Choices []Choice `json:"choices"`
}

func (o Option) Equal(other Option) bool {
	return o.ID == other.ID && o.Label == other.Label && o.Rule == other.Rule && slices.Equal(o.Choices, other.Choices)
}

type Choice struct {
	Value string `json:"value"`
	Label string `json:"label"`
	Hint  string `json:"hint,omitempty"`
}

// Preset names the options that differ from their defaults.
type Preset struct {
	ID      string  `json:"id"`
	Label   string  `json:"label"`
	Hint    string  `json:"hint"`
	Options Options `json:"options,omitempty"`
}

// Resolve checks chosen options and fills in the defaults.
func (info Info) Resolve(chosen Options) (Options, error) { return Resolve(info.Options, chosen) }

// Resolve checks values against the options on offer and fills in the defaults.
func Resolve(offered []Option, chosen Options) (Options, error) {
	resolved, ids := Options{}, make([]string, len(offered))
	for i, option := range offered {
		ids[i] = option.ID
		value, given := chosen[option.ID]
		if !given {
			value = option.Choices[0].Value
		}
		if values := Values(option.Choices); !slices.Contains(values, value) {
			return nil, fmt.Errorf("%s cannot be %q: the choices are %s", option.ID, value, text.List(values))
		}
		resolved[option.ID] = value
	}
	for _, id := range slices.Sorted(maps.Keys(chosen)) {
		if !slices.Contains(ids, id) {
			return nil, fmt.Errorf("there is no option %q: the options are %s", id, strings.Join(ids, ", "))
		}
	}
	return resolved, nil
}

func Values(choices []Choice) []string {
	values := make([]string, len(choices))
	for i, choice := range choices {
		values[i] = choice.Value
	}
	return values
}

// OptionsEvent tells the table which options changed.
func (info Info) OptionsEvent(before, after Options) Event {
	event := Event{Actor: GM, Face: "gm", Head: Say("%v changes the rule options", Strong("The GM"))}
	for _, option := range info.Options {
		for _, choice := range option.Choices {
			if choice.Value == after[option.ID] && choice.Value != before[option.ID] {
				event.Lines = append(event.Lines, Say("%v: %v", option.Label, Strong(choice.Label)))
				event.Rules = append(event.Rules, option.Rule)
			}
		}
	}
	return event
}

// Catalog is the content that people pick from.
type Catalog struct {
	Classes []Class `json:"classes"`
	Foes    []Foe   `json:"foes"`
}

// Class is a class as the join screen shows it.
type Class struct {
	ID      string    `json:"id"`
	Name    string    `json:"name"`
	Face    string    `json:"face"`
	Suit    card.Suit `json:"suit,omitempty"`
	Tagline string    `json:"tagline"`
	Traits  []Trait   `json:"traits"`
	// Names are suggestions for a hero.
	Names []string `json:"names"`
}

// Foe is an opponent that the GM can add.
type Foe struct {
	Name string `json:"name"`
	Face string `json:"face"`
	// Summary is its size in a few words; Text describes it to players. Notes are for a GM alone.
	Summary string `json:"summary"`
	Text    string `json:"text,omitempty"`
	Notes   string `json:"notes,omitempty"`
	// Values fills the GroupFoe move, by field key. Keys without a field go in Args.
	Values map[string]string `json:"values"`
}
