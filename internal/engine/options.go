package engine

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/text"
)

// Options holds values by the ID of their Option.
type Options map[string]string

// JSON is the options as an object.
func (o Options) JSON() []byte {
	encoded, _ := json.Marshal(o) // strings always encode
	return encoded
}

// Option is a table setting or a standing order. Its first choice is the default.
type Option struct {
	ID      string   `json:"id"`
	Label   string   `json:"label"`
	Rule    string   `json:"rule,omitempty"`
	Choices []Choice `json:"choices"`
	// Quick is a standing order's default at a table with automatic flow, if that is not its first choice.
	Quick string `json:"quick,omitempty"`
	// ByPost is its default at a table that plays by post, if that is not Quick.
	ByPost string `json:"post,omitempty"`
}

func (o Option) Equal(other Option) bool {
	sameHeading := o.ID == other.ID && o.Label == other.Label && o.Rule == other.Rule && o.Quick == other.Quick
	return sameHeading && o.ByPost == other.ByPost && slices.Equal(o.Choices, other.Choices)
}

// Choice is one value that an Option or a Field can take.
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
	resolved := Options{}
	ids := make([]string, len(offered))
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
