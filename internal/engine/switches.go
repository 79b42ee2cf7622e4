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

func (all OptionSet[Settings]) Offered() []Option {
	offered := make([]Option, len(all))
	for i, s := range all {
		offered[i] = s.Option
	}
	return offered
}

func (all OptionSet[Settings]) Read(chosen Options) (settings Settings) {
	for _, s := range all {
		*s.Field(&settings) = chosen[s.ID] == s.On
	}
	return settings
}

func (all OptionSet[Settings]) Options(settings Settings) Options {
	chosen := make(Options, len(all))
	for _, s := range all {
		chosen[s.ID] = s.Off
		if *s.Field(&settings) {
			chosen[s.ID] = s.On
		}
	}
	return chosen
}

// Decode reads stored options. Each must be there, since a default may have changed: a new option needs an Upgrade.
func (all OptionSet[Settings]) Decode(body []byte) (Options, error) {
	var stored Options
	if err := json.Unmarshal(body, &stored); err != nil {
		return nil, err
	}
	for _, s := range all {
		if stored[s.ID] == "" {
			return nil, fmt.Errorf("the option %s is missing", s.ID)
		}
	}
	return Resolve(all.Offered(), stored)
}

// Check refuses a VerbOptions that comes in mid-fight, or names what is not on offer.
func (all OptionSet[Settings]) Check(cmd *Command, fighting bool) *Refusal {
	if fighting {
		return Refuse("", "The rule options can be changed once this fight is over.")
	}
	if _, err := Resolve(all.Offered(), cmd.Args); err != nil {
		return Refuse("", "Those options do not fit: %v.", err)
	}
	return nil
}

// Change carries out a VerbOptions, and tells the table what changed.
func (all OptionSet[Settings]) Change(settings *Settings, cmd *Command, env *Env) {
	before, after := all.Options(*settings), all.Options(*settings)
	maps.Copy(after, cmd.Args)
	*settings = all.Read(after)
	if !maps.Equal(before, after) {
		env.Log(Info{Options: all.Offered()}.OptionsEvent(before, after))
	}
}
