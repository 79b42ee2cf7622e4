package engine

import (
	"encoding/json"
	"fmt"
	"maps"
)

// OptionSet ties options to the true-or-false fields of a game's settings.
type OptionSet[Settings any] []struct {
	Option
	// Off and On are the values that the field stands for, whichever of them is the default.
	Off, On string
	Field   func(*Settings) *bool
}

func (set OptionSet[Settings]) Offered() []Option {
	offered := make([]Option, len(set))
	for i, option := range set {
		offered[i] = option.Option
	}
	return offered
}

// Read turns chosen options into settings.
func (set OptionSet[Settings]) Read(chosen Options) (settings Settings) {
	for _, option := range set {
		*option.Field(&settings) = chosen[option.ID] == option.On
	}
	return settings
}

// Options is the inverse of Read.
func (set OptionSet[Settings]) Options(settings Settings) Options {
	chosen := make(Options, len(set))
	for _, option := range set {
		chosen[option.ID] = option.Off
		if *option.Field(&settings) {
			chosen[option.ID] = option.On
		}
	}
	return chosen
}

// Decode reads stored options. Each must be there, since a default may have changed: a new option needs an Upgrade.
func (set OptionSet[Settings]) Decode(body []byte) (Options, error) {
	var stored Options
	if err := json.Unmarshal(body, &stored); err != nil {
		return nil, err
	}
	for _, option := range set {
		if stored[option.ID] == "" {
			return nil, fmt.Errorf("the option %s is missing", option.ID)
		}
	}
	return Resolve(set.Offered(), stored)
}

// Check refuses a VerbOptions that comes in mid-fight, or names what is not on offer.
func (set OptionSet[Settings]) Check(cmd *Command, fighting bool) *Refusal {
	if fighting {
		return Refuse("", "The rule options can be changed once this fight is over.")
	}
	if _, err := Resolve(set.Offered(), cmd.Args); err != nil {
		return Refuse("", "Those options do not fit: %v.", err)
	}
	return nil
}

// Change carries out a VerbOptions, and tells the table what changed.
func (set OptionSet[Settings]) Change(settings *Settings, cmd *Command, env *Env) {
	before := set.Options(*settings)
	after := maps.Clone(before)
	maps.Copy(after, cmd.Args)
	*settings = set.Read(after)
	if !maps.Equal(before, after) {
		env.Log(Info{Options: set.Offered()}.OptionsEvent(before, after))
	}
}

// Has is whether one of the options has some value. Unlike Options it allocates nothing.
func (set OptionSet[Settings]) Has(settings *Settings, id, value string) bool {
	for i := range set {
		if option := &set[i]; option.ID == id {
			isOn := *option.Field(settings)
			return isOn && value == option.On || !isOn && value == option.Off
		}
	}
	return false
}
