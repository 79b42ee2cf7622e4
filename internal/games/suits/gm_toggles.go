package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/power"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// The GM's last word: what can be restored to a character, and the effects that can be added and ended.

// A toggle is one small thing that the GM can switch on or off for a character.
type toggle struct {
	engine.Choice
	apply func()
}

func (t toggle) Title() string { return t.Value }

type toggles []toggle

func (all *toggles) add(value, label, hint string, apply func()) {
	*all = append(*all, toggle{engine.Choice{Value: value, Label: label, Hint: hint}, apply})
}

// togglesFor lists what a verb can do to a character, and gives the format of its entry in the log.
func (s *State) togglesFor(verb string, c *Character) (all toggles, format string) {
	switch verb {
	case verbRestore:
		return s.restorable(c), "restores %v to %v"
	case verbAddEffect:
		return s.addable(c), "puts %v on %v"
	}
	return s.endable(c), "ends %v on %v"
}

func (s *State) restorable(c *Character) (all toggles) {
	for _, sp := range content.Specials {
		if c.hasUsed(sp) {
			all.add(string(sp), sp.Title(), "", func() { c.restoreSpecial(sp) })
		}
	}
	if c.TriedTurn {
		all.add(content.TurnUndead, "Turn undead", "", func() { c.TriedTurn = false })
	}
	if len(c.FailedPatients) > 0 {
		all.add(string(content.Healing), "Healing", "For the patients that it failed on.", func() {
			c.FailedPatients = c.FailedPatients[:0]
		})
	}
	refused := func(name string) bool { return !slices.Contains(c.Granted, name) && name != s.Action.Power }
	if slices.ContainsFunc(c.Prayed, refused) {
		all.add("prayers", "Refused prayers", "They can be tried again today.", func() {
			c.Prayed = slices.DeleteFunc(c.Prayed, refused)
		})
	}
	for _, p := range s.powers(nil).Used(c.ID) {
		all.add(content.Key(p.Name), p.Name, "", func() { s.Powers.Restore(c.ID, p.Name) })
	}
	if c.Actions > 0 {
		all.add("actions", "This round’s actions", "The attack too.", func() {
			c.Actions = 0
			c.Attacked = false
		})
	}
	return all
}

func (s *State) addable(c *Character) (all toggles) {
	if !c.Held && !c.HeldNext {
		all.add("held", "Held", "Misses the next chance to attack.", func() {
			c.Held = s.isHalfOf(c) && !c.Attacked
			c.HeldNext = !c.Held
		})
	}
	if !c.Hidden && c.canUse(content.Backstab) {
		all.add("hidden", "Hidden", "Can backstab.", func() { c.Hidden = true })
	}
	if c.isMonster() {
		all.add("fled", "Fled", "It runs away.", func() { c.Fled = true })
		return all
	}
	for _, sp := range content.Specials {
		if !c.canUse(sp) {
			all.add(string(sp), "A use of "+sp.Title(), sp.About().Brief, func() {
				c.GrantedSpecials = append(c.GrantedSpecials, sp)
			})
		}
	}
	return all
}

func (*State) endable(c *Character) (all toggles) {
	for _, bonus := range c.MagicBonuses {
		// One power may have given several, which end together. A standing bonus would come straight back.
		isOfPower := func(other power.Bonus) bool { return other.Name == bonus.Name && !other.Always }
		if bonus.Always || content.Find(all, bonus.Name) != nil {
			continue
		}
		all.add(content.Key(bonus.Name), bonus.Name, bonus.Describe(), func() {
			c.MagicBonuses = slices.DeleteFunc(c.MagicBonuses, isOfPower)
		})
	}
	if c.Held || c.HeldNext {
		all.add("held", "Held", "", func() { c.Held, c.HeldNext = false, false })
	}
	if c.Hidden {
		all.add("hidden", "Hidden", "", func() { c.Hidden = false })
	}
	if c.isProtecting() {
		all.add(string(content.Protection), "Protection", "The card stays out.", func() {
			c.ExpiredProtection = len(c.Protection)
		})
	}
	for _, sp := range c.GrantedSpecials {
		all.add("granted-"+string(sp), "A use of "+sp.Title(), "", func() {
			c.GrantedSpecials = lists.Remove(c.GrantedSpecials, sp)
			c.Hidden = c.Hidden && c.canUse(content.Backstab)
		})
	}
	return all
}

// effectNames lists the effects on a character, as the GM would see them to end one.
func (s *State) effectNames(c *Character) []string {
	return lists.Map(s.endable(c), func(t toggle) string { return t.Label })
}

func (s *State) checkToggle(_ *Character, cmd *engine.Command) *engine.Refusal {
	c := s.character(cmd.Target())
	if r := c.checkNotOut(); r != nil {
		return r
	}
	switch all, _ := s.togglesFor(cmd.Verb, c); {
	case len(all) == 0:
		return engine.Refuse("", "%s has nothing of that kind.", c.name())
	case content.Find(all, cmd.Name) == nil:
		return engine.Refuse("", "For %s, the choices are %s.", c.name(), text.List(lists.Map(all, toggle.Title)))
	}
	return nil
}

func (s *State) doToggle(_ *Character, cmd *engine.Command, env *engine.Env) {
	c := s.character(cmd.Target())
	all, format := s.togglesFor(cmd.Verb, c)
	chosen := content.Find(all, cmd.Name)
	logOverride(env, format, engine.Strong(chosen.Label), c.strong())
	chosen.apply()
	if c.Fled {
		s.releaseFromAction(c, env)
	}
}
