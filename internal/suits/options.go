package suits

import (
	"maps"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Settings are the table's options. Each is false at its default.
type Settings struct {
	AceHigh          bool `json:"aceHigh,omitempty"`
	UntrainedCap     bool `json:"untrainedCap,omitempty"`
	TwoAttackCards   bool `json:"twoAttackCards,omitempty"`
	ExceedMultiples  bool `json:"exceedMultiples,omitempty"`
	PlainDefence     bool `json:"plainDefence,omitempty"`
	OverflowHighest  bool `json:"overflowHighest,omitempty"`
	HealUntilFailure bool `json:"healUntilFailure,omitempty"`
	ProtectOneRound  bool `json:"protectOneRound,omitempty"`
}

// switches lists the settings in the order of options.
func (o *Settings) switches() []*bool {
	return []*bool{
		&o.AceHigh, &o.UntrainedCap, &o.TwoAttackCards, &o.ExceedMultiples,
		&o.PlainDefence, &o.OverflowHighest, &o.HealUntilFailure, &o.ProtectOneRound,
	}
}

var options = []engine.Option{
	{ID: "ace", Label: "Aces", Rule: "S1", Choices: []engine.Choice{
		{Value: "low", Label: "Low", Hint: "An ace is worth 1."},
		{Value: "high", Label: "High", Hint: "An ace is worth 14, above the king."},
	}},
	{ID: "untrained", Label: "Untrained cards", Rule: "S7", Choices: []engine.Choice{
		{Value: "ban", Label: "Nothing above 5", Hint: "Without training you may only play cards worth 5 or less."},
		{Value: "cap", Label: "Any card, counting 5 at most", Hint: "Heroes with no combat training can always join in."},
	}},
	{ID: "attack-cards", Label: "Cards in an attack", Rule: "S16", Choices: []engine.Choice{
		{Value: "any", Label: "Any number", Hint: "A hero may throw a whole hand into one attack."},
		{Value: "two", Label: "At most two", Hint: "Big monsters last longer."},
	}},
	{ID: "multiples", Label: "Extra hits", Rule: "S17", Choices: []engine.Choice{
		{Value: "reach", Label: "Reach the multiple", Hint: "Against toughness 5, a total of 10 takes two hits."},
		{Value: "exceed", Label: "Exceed the multiple", Hint: "Against toughness 5, two hits need 11."},
	}},
	{ID: "defence", Label: "Trump on defence", Rule: "S19", Choices: []engine.Choice{
		{Value: "trump", Label: "Yes", Hint: "Those trained in combat add a flip when they defend with their suit."},
		{Value: "plain", Label: "No", Hint: "A defence is only the card and its bonuses."},
	}},
	{ID: "overflow", Label: "A blow that no card covers", Rule: "S21", Choices: []engine.Choice{
		{Value: "several", Label: "Costs several cards", Hint: "One big blow can put a hero down."},
		{Value: "highest", Label: "Costs the highest card", Hint: "No blow does more than one damage."},
	}},
	{ID: "healing", Label: "Healing", Rule: "S30", Choices: []engine.Choice{
		{Value: "unlimited", Label: "Unlimited tries", Hint: "A Priest can mend all damage between fights."},
		{Value: "until-failure", Label: "Until it fails", Hint: "A failure ends that healer’s tries on that patient for the encounter."},
	}},
	{ID: "protection", Label: "Protection lasts", Rule: "S31", Choices: []engine.Choice{
		{Value: "encounter", Label: "The encounter", Hint: "The card helps every defence until the encounter ends."},
		{Value: "round", Label: "One round", Hint: "The bonus ends with the round, but the card still stays out."},
	}},
}

var presets = []engine.Preset{
	{ID: "as-written", Label: "As written", Hint: "The closest reading of the original rules."},
	{
		ID: "tuned", Label: "Tuned", Hint: "Everyone can join in a fight, and injuries carry over to the next.",
		Options: engine.Options{"untrained": "cap", "multiples": "exceed", "healing": "until-failure"},
	},
}

func (o *Settings) set(chosen engine.Options) {
	for i, on := range o.switches() {
		*on = chosen[options[i].ID] == options[i].Choices[1].Value
	}
}

func (s *State) Options() engine.Options {
	chosen := engine.Options{}
	for i, on := range s.Settings.switches() {
		chosen[options[i].ID] = options[i].Choices[either(*on, 1, 0)].Value
	}
	return chosen
}

func (s *State) checkOptions(_ *Creature, cmd *engine.Command) *engine.Refusal {
	if s.inRounds() {
		return engine.Refuse("", "Options cannot change in the middle of a fight. End it first.")
	}
	if _, err := engine.Resolve(options, cmd.Args); err != nil {
		return refusalOf(err)
	}
	return nil
}

func (s *State) doOptions(_ *Creature, cmd *engine.Command, env *engine.Env) {
	before, after := s.Options(), s.Options()
	maps.Copy(after, cmd.Args)
	s.Settings.set(after)
	if env.Telling() && !maps.Equal(before, after) {
		env.Tell(Game.Info().OptionsEvent(before, after))
	}
}
