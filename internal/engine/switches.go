package engine

import "maps"

// Switches ties options of two choices to the fields of a game's settings, which are true for the second choice.
type Switches[Settings any] []struct {
	Option
	Field func(*Settings) *bool
}

func (all Switches[Settings]) Offered() []Option {
	offered := make([]Option, len(all))
	for i, s := range all {
		offered[i] = s.Option
	}
	return offered
}

func (all Switches[Settings]) Read(chosen Options) (settings Settings) {
	for _, s := range all {
		*s.Field(&settings) = chosen[s.ID] == s.Choices[1].Value
	}
	return settings
}

func (all Switches[Settings]) Options(settings Settings) Options {
	chosen := Options{}
	for _, s := range all {
		if chosen[s.ID] = s.Choices[0].Value; *s.Field(&settings) {
			chosen[s.ID] = s.Choices[1].Value
		}
	}
	return chosen
}

// Check refuses a VerbOptions that comes in mid-fight, or names what is not on offer.
func (all Switches[Settings]) Check(cmd *Command, fighting bool) *Refusal {
	if fighting {
		return Refuse("", "The rule options can be changed once this fight is over.")
	}
	if _, err := Resolve(all.Offered(), cmd.Args); err != nil {
		return Refuse("", "Those options do not fit: %v.", err)
	}
	return nil
}

// Change carries out a VerbOptions, and tells the table what changed.
func (all Switches[Settings]) Change(settings *Settings, cmd *Command, env *Env) {
	before, after := all.Options(*settings), all.Options(*settings)
	maps.Copy(after, cmd.Args)
	*settings = all.Read(after)
	if !maps.Equal(before, after) {
		env.Tell(Info{Options: all.Offered()}.OptionsEvent(before, after))
	}
}
