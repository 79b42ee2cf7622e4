package suits

import (
	"cmp"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// How many spells or miracles a caster starts with (S33, S34).
const (
	minStarters = 2
	maxStarters = 3
)

// A school is spells or miracles, which are chosen and invented alike.
type school struct{ noun, ability, rule string }

var (
	arcane  = school{"spell", wizardry, "S33"}
	divine  = school{"miracle", piety, "S34"}
	schools = []school{arcane, divine}
)

func (sc school) plural() string { return sc.noun + "s" }

func (sc school) known(p *Profile) *[]Power { return either(sc == arcane, &p.Spells, &p.Miracles) }

func (sc school) shelf(rules *Rules) []Power {
	return either(sc == arcane, rules.Spells, rules.Miracles)
}

// room is how many powers of a school a character may know. Both schools share those won by advancing (S39).
func (sc school) room(c *Character) int {
	other := *either(sc == arcane, divine, arcane).known(c.profile())
	return maxStarters + max(c.Learned-max(len(other)-maxStarters, 0), 0)
}

// onOffer is a character's own powers and those of the packs whose names are free.
func (sc school) onOffer(rules *Rules, p *Profile) []Power {
	return append(slices.Clone(*sc.known(p)), slices.DeleteFunc(slices.Clone(sc.shelf(rules)), func(power Power) bool { return p.has(power.Name) })...)
}

func (c *Character) schoolNamed(noun string) (school, *engine.Refusal) {
	if r := c.checkCharacter(); r != nil {
		return school{}, r
	}
	for _, sc := range schools {
		if noun != sc.noun && noun != sc.plural() {
			continue
		}
		if !c.profile().Class.trains(sc.ability) {
			return sc, engine.Refuse(sc.rule, "%s’s class has no training in %s.", c.name(), sc.ability)
		}
		return sc, nil
	}
	return school{}, engine.Refuse("", "Say whether it is a spell or a miracle.")
}

// fitMagicToClass takes away magic that a new class cannot work, and gives a new caster some to start with: the class's own, if it names any.
func (s *State) fitMagicToClass(p *Profile, sc school, starting []string) {
	known := sc.known(p)
	if !p.Class.trains(sc.ability) {
		*known = nil
	} else if len(*known) == 0 {
		offered := sc.onOffer(s.rules, p)
		if len(starting) > 0 {
			offered = slices.DeleteFunc(pick(sc.shelf(s.rules), starting), func(power Power) bool { return p.has(power.Name) })
		}
		*known = offered[:min(len(offered), maxStarters)]
	}
}

// checkChoose is a player's own pick from the packs.
func (s *State) checkChoose(c *Character, cmd *engine.Command) *engine.Refusal {
	sc, r := c.schoolNamed(cmd.Name)
	if r != nil {
		return r
	}
	if s.inRounds() && c.UsedPowers {
		return engine.Refuse(sc.rule, "%s has worked magic in this encounter, and cannot change %s until the fight ends.", c.name(), sc.plural())
	}
	offered, names := sc.onOffer(s.rules, c.profile()), cmd.List("chosen")
	if err := checkListed(sc.noun, offered, names...); err != nil {
		return refusalOf(err)
	}
	chosen := pick(offered, names)
	if least := min(minStarters, len(offered)); len(chosen) < least || len(chosen) > sc.room(c) {
		return engine.Refuse(sc.rule, "Choose from %d to %d %s.", least, sc.room(c), sc.plural())
	}
	for _, old := range *sc.known(c.profile()) {
		if slices.Contains(c.Prayed, old.Name) && named(chosen, old.Name) == nil {
			return engine.Refuse("S34", "%s was prayed for today, so it stays until a new day.", old.Name)
		}
	}
	return nil
}

func (s *State) doChoose(c *Character, cmd *engine.Command, env *engine.Env) {
	sc, _ := c.schoolNamed(cmd.Name)
	chosen := pick(sc.onOffer(s.rules, c.profile()), cmd.List("chosen"))
	c.editProfile(func(p *Profile) { *sc.known(p) = chosen })
	if env.Logging() {
		env.Log(c.event(engine.Say("%v chooses %v: %v", c.strong(), sc.plural(), text.List(each(chosen, Power.title))), nil, sc.rule))
	}
}

func readInvention(sc school, cmd *engine.Command) (Power, *engine.Refusal) {
	f := form{cmd: cmd}
	power := Power{Name: strings.TrimSpace(cmd.Name), Text: strings.TrimSpace(cmd.Text), Effect: f.effect()}
	tidy := power.tidy
	if sc == arcane {
		power.Difficulty, tidy = f.difficulty(), power.tidySpell
	}
	err := tidy()
	return power, cmp.Or(f.refusal, refusalOf(err))
}

// checkInvent is the GM's approval of a spell or miracle that a player made up.
func (s *State) checkInvent(_ *Character, cmd *engine.Command) *engine.Refusal {
	c := s.character(cmd.Target())
	sc, r := c.schoolNamed(cmp.Or(cmd.Args["kind"], arcane.noun))
	if r != nil {
		return r
	}
	power, r := readInvention(sc, cmd)
	known, replaces := *sc.known(c.profile()), (&form{cmd: cmd}).choice("replaces")
	switch {
	case r != nil:
		return r
	case replaces != "" && named(known, replaces) == nil:
		return engine.Refuse(sc.rule, "%s has no %s called %q.", c.name(), sc.noun, replaces)
	case replaces == "" && len(known) >= sc.room(c):
		return engine.Refuse(sc.rule, "%s has room for %d %s. Choose one to replace.", c.name(), sc.room(c), sc.plural())
	case c.profile().has(power.Name) && !sameName(power.Name, replaces):
		return engine.Refuse(sc.rule, "%s already has something called %s. Pick another name.", c.name(), power.Name)
	}
	return nil
}

func (s *State) doInvent(_ *Character, cmd *engine.Command, env *engine.Env) {
	c := s.character(cmd.Target())
	sc, _ := c.schoolNamed(cmp.Or(cmd.Args["kind"], arcane.noun))
	power, _ := readInvention(sc, cmd)
	replaces := (&form{cmd: cmd}).choice("replaces")
	c.editProfile(func(p *Profile) {
		known := sc.known(p)
		if old := named(*known, replaces); old != nil {
			c.Prayed, c.Granted = without(c.Prayed, old.Name), without(c.Granted, old.Name)
			*old = power
		} else {
			*known = append(*known, power)
		}
	})
	if env.Logging() {
		env.Log(notable(c.event(engine.Say("%v learns the %v %v", c.strong(), sc.noun, engine.Strong(power.Name)), nil, sc.rule, "S35"), !c.Foe))
		s.addLine("%v", power.describe())
	}
}
