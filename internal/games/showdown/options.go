package showdown

import (
	"maps"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// Settings holds the table's options. Each flag is true for the alternative to the rule as written.
// They are stored by name, each with its value.
type Settings struct {
	PlainSums       bool
	Bleeding        bool
	TunedClasses    bool
	StealFromLatest bool
	ContestedSteal  bool
	PoisonDamages   bool
	FullReload      bool
	StudyBest       bool
	RiposteBySuit   bool
	HeavyHits       bool
	SecondWind      bool
	Rows            bool
	BuiltInPowers   bool
	// OtherClasses is the value of the option "classes", if that is neither "written" nor "tuned".
	OtherClasses content.ClassSizes
}

var tableOptions = engine.OptionSet[Settings]{
	{Option: option("sums", "The trump 2 and 3 in sums", "W1",
		choice("ranked", "Worth 15 and 16", "They are the best cards in tests too."),
		choice("plain", "Worth 2 and 3", "They beat aces in a fight, but add little to a test."),
	), Off: "ranked", On: "plain", Field: func(s *Settings) *bool { return &s.PlainSums }},
	{Option: option("hits", "An attack that wins by 4 or more", "W11",
		choice("single", "Does one damage", "Every hit does one damage, however far it wins by."),
		choice("heavy", "Does two damage", "An attack that wins by 4 or more does two damage, and leaves a wound."),
	), Off: "single", On: "heavy", Field: func(s *Settings) *bool { return &s.HeavyHits }},
	{Option: option("second-wind", "Whoever is hit", "W11",
		choice("none", "Draws nothing", "Only your own turn brings cards, so hands soon run dry."),
		choice("draw", "Draws a card", "Whoever is hit draws a card, so most attacks meet a defence."),
	), Off: "none", On: "draw", Field: func(s *Settings) *bool { return &s.SecondWind }},
	{Option: option("collapse", "A hero’s last hit", "W13",
		choice("death", "Kills", "A hero with nothing but wounds dies at the next hit."),
		choice(
			"bleeding", "Leaves them bleeding",
			"A hero’s last hit leaves them bleeding, and allies have three turns to help. Not in duels.",
		),
	), Off: "death", On: "bleeding", Field: func(s *Settings) *bool { return &s.Bleeding }},
	{Option: option("classes", "Class sizes", "W7",
		choice("written", "As written", "The original hands and health. Some classes are far stronger than others."),
		choice("tuned", "Closer", "More health for most. The Fighter is then the strongest, and the Wizard the weakest."),
		choice(
			string(content.EvenSizes), "Even",
			"Larger hands and health, evenly matched when hits do one damage and draw no card.",
		),
		choice(
			string(content.LeanSizes), "Lean and even",
			"Hands and health are small enough to matter. With built-in powers, each class wins about half of its duels.",
		),
	), Off: "written", On: "tuned", Field: func(s *Settings) *bool { return &s.TunedClasses }},
	{Option: option("steal-from", "Whom a Thief may rob", "W19",
		choice("anyone", "Anyone", "Any hand with a card in it."),
		choice("latest", "The last to play", "Only whoever played a card most recently in this fight."),
	), Off: "anyone", On: "latest", Field: func(s *Settings) *bool { return &s.StealFromLatest }},
	{Option: option("steal", "Stealing", "W20",
		choice("blind", "Always works", "The Thief takes a card at random."),
		choice("contested", "Is a gamble", "The Thief stakes a card, adds a flip, and must beat the victim’s card."),
	), Off: "blind", On: "contested", Field: func(s *Settings) *bool { return &s.ContestedSteal }},
	{Option: option("poison", "Suffering from Poison", "W22",
		choice("card", "Costs a card", "A random card is lost. With an empty hand it is one damage."),
		choice("damage", "Does damage", "It is always one damage."),
	), Off: "card", On: "damage", Field: func(s *Settings) *bool { return &s.PoisonDamages }},
	{Option: option("reload", "Reloading", "W25",
		choice("same", "Card for card", "Each hand gets as many cards as it had."),
		choice("full", "To three or more", "A trap: the Gunslinger then wins most duels."),
	), Off: "same", On: "full", Field: func(s *Settings) *bool { return &s.FullReload }},
	{Option: option("study", "A Wizard’s Study", "W26",
		choice("volley", "Three attacks", "Each of the three cards is an attack."),
		choice("best", "One attack", "A trap: the Wizard then hardly ever wins a duel."),
	), Off: "volley", On: "best", Field: func(s *Settings) *bool { return &s.StudyBest }},
	{Option: option("riposte", "A Duelist’s Riposte", "W28",
		choice("lost", "The card that won", "Takes the card that the Duelist last lost against."),
		choice("suit", "The last of a suit", "Takes the last card that anyone played in the suit discarded."),
	), Off: "lost", On: "suit", Field: func(s *Settings) *bool { return &s.RiposteBySuit }},
	{Option: option("powers", "Built-in powers", "W30",
		choice("off", "Off", "The classes as written, and opponents who only attack. A pack’s own powers still work."),
		choice("on", "On", "Each class has an action that plays cards together, and most opponents have a trick."),
	), Off: "off", On: "on", Field: func(s *Settings) *bool { return &s.BuiltInPowers }},
	{
		Option: power.RangeOption(power.Showdown), Off: power.NoRange, On: power.Rows,
		Field: func(s *Settings) *bool { return &s.Rows },
	},
}

func option(id, label, rule string, choices ...engine.Choice) engine.Option {
	return engine.Option{ID: id, Label: label, Rule: rule, Choices: choices}
}

func choice(value, label, hint string) engine.Choice {
	return engine.Choice{Value: value, Label: label, Hint: hint}
}

// settingsOf reads the options. "classes" has more values than the OptionSet's pair can hold.
func settingsOf(chosen engine.Options) Settings {
	settings := tableOptions.Read(chosen)
	if sizes := content.ClassSizes(chosen["classes"]); sizes == content.EvenSizes || sizes == content.LeanSizes {
		settings.OtherClasses = sizes
	}
	return settings
}

func (s Settings) options() engine.Options {
	chosen := tableOptions.Options(s)
	chosen["classes"] = string(s.classSizes())
	return chosen
}

// classSizes is the value of the option "classes".
func (s Settings) classSizes() content.ClassSizes {
	switch {
	case s.OtherClasses != "":
		return s.OtherClasses
	case s.TunedClasses:
		return content.TunedSizes
	}
	return content.WrittenSizes
}

// Every move stores the settings and sends them to each seat, so both forms are remembered.
var (
	optionsOf    = engine.Memo(Settings.options)
	settingsJSON = engine.Memo(func(s Settings) []byte { return optionsOf(s).JSON() })
)

func (s Settings) MarshalJSON() ([]byte, error) { return settingsJSON(s), nil }

func (s *Settings) UnmarshalJSON(body []byte) error {
	stored, err := tableOptions.Decode(body)
	*s = settingsOf(stored)
	return err
}

func (s *State) Options() engine.Options { return optionsOf(s.Settings) }

func (s *State) checkOptions(_ *Character, cmd *engine.Command) *engine.Refusal {
	return tableOptions.Check(cmd, s.fighting())
}

func (s *State) doOptions(_ *Character, cmd *engine.Command, env *engine.Env) {
	old := s.Settings
	chosen := old.options()
	maps.Copy(chosen, cmd.Args)
	s.Settings = settingsOf(chosen)
	if s.Settings != old {
		env.Log(Game.Info().OptionsEvent(old.options(), chosen))
	}
	for i := range s.Cast {
		if c := &s.Cast[i]; c.alive() && c.class().ID != "" {
			s.followClassSize(c, old, env)
		}
	}
	s.surveyPowers()
}

// followClassSize resizes a character after a change of options. A size that the GM chose by hand stays as it is.
func (s *State) followClassSize(c *Character, old Settings, env *engine.Env) {
	was := c.class().SizeUnder(old.classSizes())
	now := c.class().SizeUnder(s.Settings.classSizes())
	if c.size() == was && now != was {
		s.logSize(c, now, env)
		s.setSize(c, now, env)
	}
}
