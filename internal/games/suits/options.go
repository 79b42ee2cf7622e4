package suits

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// Settings are the table's options. They are stored by name, each with its value.
type Settings struct {
	AceHigh          bool
	UntrainedCap     bool
	TwoAttackCards   bool
	ExceedMultiples  bool
	PlainDefence     bool
	OverflowHighest  bool
	HealUntilFailure bool
	ProtectOneRound  bool
	HalfProtection   bool
	SpellCardCounts  bool
	Rows             bool
	BuiltInPowers    bool
}

var options = engine.OptionSet[Settings]{
	{Option: engine.Option{ID: "ace", Label: "Aces", Rule: "S1", Choices: []engine.Choice{
		{Value: "low", Label: "Low", Hint: "An ace is worth 1."},
		{Value: "high", Label: "High", Hint: "An ace is worth 14, above the king."},
	}}, Off: "low", On: "high", Field: func(s *Settings) *bool { return &s.AceHigh }},
	{Option: engine.Option{ID: "untrained", Label: "Untrained cards", Rule: "S7", Choices: []engine.Choice{
		{Value: "ban", Label: "Nothing above 5", Hint: "Without training you may only play cards worth 5 or less."},
		{
			Value: "cap", Label: "Any card, counting 5 at most",
			Hint: "A high card counts as 5 instead of being banned, so anyone can join in.",
		},
	}}, Off: "ban", On: "cap", Field: func(s *Settings) *bool { return &s.UntrainedCap }},
	{Option: engine.Option{ID: "attack-cards", Label: "Cards in an attack", Rule: "S16", Choices: []engine.Choice{
		{Value: "any", Label: "Any number", Hint: "A hero may throw a whole hand into one attack."},
		{Value: "two", Label: "At most two", Hint: "Big monsters last longer."},
	}}, Off: "any", On: "two", Field: func(s *Settings) *bool { return &s.TwoAttackCards }},
	{Option: engine.Option{ID: "multiples", Label: "Extra hits", Rule: "S17", Choices: []engine.Choice{
		{Value: "reach", Label: "Reach the multiple", Hint: "Against toughness 5, a total of 10 takes two hits."},
		{Value: "exceed", Label: "Exceed the multiple", Hint: "Against toughness 5, two hits need 11 instead of 10."},
	}}, Off: "reach", On: "exceed", Field: func(s *Settings) *bool { return &s.ExceedMultiples }},
	{Option: engine.Option{ID: "defence", Label: "Trump on defence", Rule: "S19", Choices: []engine.Choice{
		{Value: "trump", Label: "Yes", Hint: "Those trained in combat add a flip when they defend with their suit."},
		{Value: "plain", Label: "No", Hint: "A defence is only the card and its bonuses."},
	}}, Off: "trump", On: "plain", Field: func(s *Settings) *bool { return &s.PlainDefence }},
	{Option: engine.Option{ID: "overflow", Label: "A blow that no card covers", Rule: "S21", Choices: []engine.Choice{
		{Value: "several", Label: "Costs several cards", Hint: "One big blow can put a hero down."},
		{Value: "highest", Label: "Costs the highest card", Hint: "No blow does more than one damage."},
	}}, Off: "several", On: "highest", Field: func(s *Settings) *bool { return &s.OverflowHighest }},
	{Option: engine.Option{ID: "healing", Label: "Healing", Rule: "S30", Choices: []engine.Choice{
		{Value: "unlimited", Label: "Unlimited tries", Hint: "A Priest can mend all damage between fights."},
		{
			Value: "until-failure", Label: "Until it fails",
			Hint: "One failure ends a healer’s tries on that patient, so injuries can carry over.",
		},
	}}, Off: "unlimited", On: "until-failure", Field: func(s *Settings) *bool { return &s.HealUntilFailure }},
	{Option: engine.Option{ID: "protection", Label: "Protection lasts", Rule: "S31", Choices: []engine.Choice{
		{
			Value: "encounter", Label: "The encounter",
			Hint: "The card helps every defence until the encounter ends. One high card can decide a fight.",
		},
		{Value: "round", Label: "One round", Hint: "The bonus lasts one round instead of the whole fight."},
	}}, Off: "encounter", On: "round", Field: func(s *Settings) *bool { return &s.ProtectOneRound }},
	{Option: engine.Option{ID: "protection-bonus", Label: "Protection adds", Rule: "S31", Choices: []engine.Choice{
		{Value: "full", Label: "The whole card", Hint: "A king stops nearly every blow, so a party needs its Priest."},
		{Value: "half", Label: "Half the card", Hint: "A king adds 7 to defences instead of 13, so blows still land."},
	}}, Off: "full", On: "half", Field: func(s *Settings) *bool { return &s.HalfProtection }},
	{Option: engine.Option{ID: "casting-card", Label: "The card that casts a spell", Rule: "S33", Choices: []engine.Choice{
		{Value: "casts", Label: "Only casts it", Hint: "An attack spell’s total comes from other cards."},
		{
			Value: "counts", Label: "Adds to its attack",
			Hint: "An attack spell counts its casting card too, so a Mage keeps up with the others.",
		},
	}}, Off: "casts", On: "counts", Field: func(s *Settings) *bool { return &s.SpellCardCounts }},
	{Option: engine.Option{ID: "powers", Label: "Built-in powers", Rule: "S40", Choices: []engine.Choice{
		{Value: "off", Label: "Off", Hint: "The built-in classes and monsters have only what the original rules give them."},
		{Value: "on", Label: "On", Hint: "Monsters have tricks of their own, and there are four more classes."},
	}}, Off: "off", On: "on", Field: func(s *Settings) *bool { return &s.BuiltInPowers }},
	{
		Option: power.RangeOption(power.Suits),
		Off:    power.NoRange, On: power.Rows, Field: func(s *Settings) *bool { return &s.Rows },
	},
}

var presets = []engine.Preset{
	{ID: "as-written", Label: "As written", Hint: "The closest reading of the original rules."},
	{
		ID: "tuned", Label: "Recommended",
		Hint: "Every class pulls its weight, no one card decides a fight, and injuries carry over.",
		Options: engine.Options{
			"untrained": "cap", "multiples": "exceed", "healing": "until-failure",
			"protection": "round", "protection-bonus": "half", "casting-card": "counts", "powers": "on",
		},
	},
}

// Every move stores the settings and sends them to each seat, so both forms are remembered.
var (
	optionsOf    = engine.Memo(options.Options)
	settingsJSON = engine.Memo(func(s Settings) []byte { return optionsOf(s).JSON() })
)

func (s Settings) MarshalJSON() ([]byte, error) { return settingsJSON(s), nil }

func (s *Settings) UnmarshalJSON(body []byte) error {
	stored, err := options.Decode(body)
	*s = options.Read(stored)
	return err
}

func (s *State) Options() engine.Options { return optionsOf(s.Settings) }

func (s *State) checkOptions(_ *Character, cmd *engine.Command) *engine.Refusal {
	return options.Check(cmd, s.inRounds())
}

func (s *State) doOptions(_ *Character, cmd *engine.Command, env *engine.Env) {
	options.Change(&s.Settings, cmd, env)
}
