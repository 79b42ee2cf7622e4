package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// A toggle is one small thing that the GM can switch on or off for a creature.
type toggle struct {
	engine.Choice
	apply func()
}

type toggles []toggle

func (all *toggles) add(applies bool, value, label, hint string, pull func()) {
	if applies {
		*all = append(*all, toggle{engine.Choice{Value: value, Label: label, Hint: hint}, pull})
	}
}

func (l toggle) title() string { return l.Value }

// togglesFor lists what a verb can do to a creature, and gives the words that tell of it.
func (s *State) togglesFor(verb string, c *Character) (all toggles, format string) {
	switch verb {
	case "restore":
		return s.restorable(c), "restores %v to %v"
	case "add-effect":
		return s.addable(c), "puts %v on %v"
	}
	return s.endable(c), "ends %v on %v"
}

func (s *State) restorable(c *Character) (all toggles) {
	for _, sp := range specials {
		all.add(slices.Contains(c.Used, sp) || sp == Scrying && c.Scried, string(sp), sp.about().name, "", func() {
			c.Used, c.Scried = without(c.Used, sp), c.Scried && sp != Scrying
		})
	}
	all.add(c.TriedTurn, turnUndead, "Turn undead", "", func() { c.TriedTurn = false })
	all.add(len(c.FailedPatients) > 0, string(Healing), "Healing", "For the patients that it failed on.", func() { c.FailedPatients = c.FailedPatients[:0] })
	refused := func(name string) bool { return !slices.Contains(c.Granted, name) && name != s.Action.Power }
	all.add(slices.ContainsFunc(c.Prayed, refused), "prayers", "Refused prayers", "They can be tried again today.", func() {
		c.Prayed = slices.DeleteFunc(c.Prayed, refused)
	})
	all.add(c.Actions > 0, "actions", "This round’s actions", "The attack too.", func() { c.Actions, c.Attacked = 0, false })
	return all
}

func (s *State) addable(c *Character) (all toggles) {
	all.add(!c.Held && !c.HeldNext, "held", "Held", "Misses the next chance to attack.", func() {
		*either(s.isHalfOf(c) && !c.Attacked, &c.Held, &c.HeldNext) = true
	})
	all.add(!c.Hidden && c.canUse(Backstab), "hidden", "Hidden", "Can backstab.", func() { c.Hidden = true })
	all.add(c.isMonster(), "fled", "Fled", "It runs away.", func() { c.Fled = true })
	for _, sp := range specials {
		all.add(!c.isMonster() && !c.canUse(sp), string(sp), "A use of "+sp.about().name, sp.about().brief, func() { c.GrantedSpecials = append(c.GrantedSpecials, sp) })
	}
	return all
}

func (*State) endable(c *Character) (all toggles) {
	for i, charm := range c.MagicBonuses {
		all.add(true, key(charm.Name), charm.Name, charm.describe(), func() { c.MagicBonuses = slices.Delete(c.MagicBonuses, i, i+1) })
	}
	all.add(c.Held || c.HeldNext, "held", "Held", "", func() { c.Held, c.HeldNext = false, false })
	all.add(c.Hidden, "hidden", "Hidden", "", func() { c.Hidden = false })
	all.add(len(c.Protection) > c.ExpiredProtection, string(Protection), "Protection", "The card stays out.", func() { c.ExpiredProtection = len(c.Protection) })
	for _, sp := range c.GrantedSpecials {
		all.add(true, "granted-"+string(sp), "A use of "+sp.about().name, "", func() {
			c.GrantedSpecials = without(c.GrantedSpecials, sp)
			c.Hidden = c.Hidden && c.canUse(Backstab)
		})
	}
	return all
}

func (s *State) checkToggle(_ *Character, cmd *engine.Command) *engine.Refusal {
	c := s.character(cmd.Target())
	if r := c.checkPresent(); r != nil {
		return r
	}
	switch all, _ := s.togglesFor(cmd.Verb, c); {
	case len(all) == 0:
		return engine.Refuse("", "%s has nothing of that kind.", c.name())
	case named(all, cmd.Name) == nil:
		return engine.Refuse("", "For %s, the choices are %s.", c.name(), text.List(each(all, toggle.title)))
	}
	return nil
}

func (s *State) doToggle(_ *Character, cmd *engine.Command, env *engine.Env) {
	c := s.character(cmd.Target())
	all, format := s.togglesFor(cmd.Verb, c)
	chosen := named(all, cmd.Name)
	logOverride(env, format, engine.Strong(chosen.Label), c.strong())
	if chosen.apply(); c.Fled {
		s.releaseFromAction(c, env)
	}
}
