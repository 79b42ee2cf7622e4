package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// A lever is one small thing that the GM can switch on or off for a creature.
type lever struct {
	engine.Choice
	pull func()
}

type levers []lever

func (all *levers) add(applies bool, value, label, hint string, pull func()) {
	if applies {
		*all = append(*all, lever{engine.Choice{Value: value, Label: label, Hint: hint}, pull})
	}
}

func (l lever) title() string { return l.Value }

// leversFor lists what a verb can do to a creature, and gives the words that tell of it.
func (s *State) leversFor(verb string, c *Creature) (all levers, format string) {
	switch verb {
	case "restore":
		return s.restorable(c), "restores %v to %v"
	case "add-effect":
		return s.addable(c), "puts %v on %v"
	}
	return s.endable(c), "ends %v on %v"
}

func (s *State) restorable(c *Creature) (all levers) {
	for _, sp := range specials {
		all.add(slices.Contains(c.Used, sp) || sp == Scrying && c.Scried, string(sp), sp.about().name, "", func() {
			c.Used, c.Scried = without(c.Used, sp), c.Scried && sp != Scrying
		})
	}
	all.add(c.TriedTurn, turnUndead, "Turn undead", "", func() { c.TriedTurn = false })
	all.add(len(c.Barred) > 0, string(Healing), "Healing", "For the patients that it failed on.", func() { c.Barred = c.Barred[:0] })
	refused := func(name string) bool { return !slices.Contains(c.Granted, name) && name != s.Action.Power }
	all.add(slices.ContainsFunc(c.Prayed, refused), "prayers", "Refused prayers", "They can be tried again today.", func() {
		c.Prayed = slices.DeleteFunc(c.Prayed, refused)
	})
	all.add(c.Actions > 0, "actions", "This round’s actions", "The attack too.", func() { c.Actions, c.Attacked = 0, false })
	return all
}

func (s *State) addable(c *Creature) (all levers) {
	all.add(!c.Held && !c.HeldNext, "held", "Held", "Misses the next chance to attack.", func() {
		*either(s.isHalfOf(c) && !c.Attacked, &c.Held, &c.HeldNext) = true
	})
	all.add(!c.Hidden && c.canUse(Backstab), "hidden", "Hidden", "Can backstab.", func() { c.Hidden = true })
	all.add(c.isMonster(), "fled", "Fled", "It runs away.", func() { c.Fled = true })
	for _, sp := range specials {
		all.add(!c.isMonster() && !c.canUse(sp), string(sp), "A use of "+sp.about().name, sp.about().brief, func() { c.Gifts = append(c.Gifts, sp) })
	}
	return all
}

func (*State) endable(c *Creature) (all levers) {
	for i, charm := range c.Charms {
		all.add(true, key(charm.Name), charm.Name, charm.describe(), func() { c.Charms = slices.Delete(c.Charms, i, i+1) })
	}
	all.add(c.Held || c.HeldNext, "held", "Held", "", func() { c.Held, c.HeldNext = false, false })
	all.add(c.Hidden, "hidden", "Hidden", "", func() { c.Hidden = false })
	all.add(len(c.Protection) > c.Lapsed, string(Protection), "Protection", "The card stays out.", func() { c.Lapsed = len(c.Protection) })
	for _, sp := range c.Gifts {
		all.add(true, "granted-"+string(sp), "A use of "+sp.about().name, "", func() {
			c.Gifts = without(c.Gifts, sp)
			c.Hidden = c.Hidden && c.canUse(Backstab)
		})
	}
	return all
}

func (s *State) checkLever(_ *Creature, cmd *engine.Command) *engine.Refusal {
	c := s.find(cmd.Target())
	if r := c.checkPresent(); r != nil {
		return r
	}
	switch all, _ := s.leversFor(cmd.Verb, c); {
	case len(all) == 0:
		return engine.Refuse("", "%s has nothing of that kind.", c.name())
	case named(all, cmd.Name) == nil:
		return engine.Refuse("", "For %s, the choices are %s.", c.name(), text.List(each(all, lever.title)))
	}
	return nil
}

func (s *State) doLever(_ *Creature, cmd *engine.Command, env *engine.Env) {
	c := s.find(cmd.Target())
	all, format := s.leversFor(cmd.Verb, c)
	chosen := named(all, cmd.Name)
	overrule(env, format, engine.Strong(chosen.Label), c.strong())
	if chosen.pull(); c.Fled {
		s.release(c, env)
	}
}
