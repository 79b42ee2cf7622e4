package suits

import (
	"cmp"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// Whom an item is for (S37).
const (
	forAnyone  = "anyone"
	forMages   = "mages"
	forPriests = "priests"
)

// itemBonuses is S36.
func (c *Character) itemBonuses() (attack, defence int) {
	items := c.profile().Items
	for i := range items {
		if !items[i].Stowed {
			attack, defence = attack+items[i].Attack, defence+items[i].Defence
		}
	}
	return attack, defence
}

// abilitySuit is that of the class whose ability the item copies. An ability of no class uses the wielder's.
func (i *Item) abilitySuit(wielders card.Suit) card.Suit {
	for _, ability := range abilities {
		if ability.id == i.Ability {
			return cmp.Or(i.Trump, ability.suit)
		}
	}
	return cmp.Or(i.Trump, wielders)
}

func (i *Item) fits(class *ClassRules) bool {
	return i.For == forAnyone || class.trains(either(i.For == forMages, wizardry, piety))
}

func (p *Profile) stowUnfit() {
	for i := range p.Items {
		p.Items[i].Stowed = p.Items[i].Stowed || !p.Items[i].fits(&p.Class)
	}
}

// has is whether a name is taken by a spell, miracle or item. Commands find all three by name.
func (p *Profile) has(name string) bool {
	return named(p.Spells, name) != nil || named(p.Miracles, name) != nil || named(p.Items, name) != nil
}

// carry adds an item, numbering it if its name is taken, and equips it if it fits.
func (p *Profile) carry(item Item) error {
	for stem, n := item.Name, 2; p.has(item.Name); n++ {
		item.Name = engine.Numbered(stem, n)
	}
	err := item.tidy()
	p.Items = append(p.Items, item)
	p.stowUnfit()
	return err
}

func (c *Character) checkCarries(name string) *engine.Refusal {
	if r := c.checkCharacter(); r != nil || named(c.profile().Items, name) != nil {
		return r
	}
	return engine.Refuse("S36", "%s has no item called %q.", c.name(), name)
}

func (s *State) checkEquip(c *Character, cmd *engine.Command) *engine.Refusal {
	if r := c.checkCarries(cmd.Name); r != nil {
		return r
	}
	switch item, stow := named(c.profile().Items, cmd.Name), cmd.Verb == "unequip"; {
	case item.Stowed == stow:
		return engine.Refuse("S36", "%s is already %s.", item.Name, either(stow, "put away", "equipped"))
	case !stow && !item.fits(&c.profile().Class):
		return engine.Refuse("S37", "%s is only for %s.", item.Name, text.Capital(item.For))
	}
	return c.checkPresent()
}

func (s *State) doEquip(c *Character, cmd *engine.Command, env *engine.Env) {
	c.editProfile(func(p *Profile) { named(p.Items, cmd.Name).Stowed = cmd.Verb == "unequip" })
	if item := named(c.profile().Items, cmd.Name); env.Logging() {
		env.Log(c.event(engine.Say("%v %v %v", c.strong(), either(item.Stowed, "puts away", "equips"), item.Name), nil, "S36"))
	}
}

// readItem takes an item from the packs by the argument "from", or else from the GM's form.
func (s *State) readItem(cmd *engine.Command) (Item, *engine.Refusal) {
	if from := cmd.Args["from"]; from != "" {
		if item := named(s.rules.Items, from); item != nil {
			return *item, nil
		}
		return Item{}, refusalOf(checkListed("item", s.rules.Items, from))
	}
	return readMadeUpItem(cmd)
}

func readMadeUpItem(cmd *engine.Command) (Item, *engine.Refusal) {
	f := form{cmd: cmd}
	item := Item{
		Name: strings.TrimSpace(cmd.Name), Text: strings.TrimSpace(cmd.Text), For: cmd.Args["for"],
		Attack: f.number("attack", -maxBonus, maxBonus, 0), Defence: f.number("defence", -maxBonus, maxBonus, 0),
		Ability: f.choice("ability"), Special: Special(f.choice("lends")),
	}
	if f.choice("effect") != "" {
		switch power := (Power{Effect: f.effect()}); cmd.Args["magic"] {
		case "", "arcane":
			power.Difficulty = f.difficulty()
			item.Spell = &power
		case "divine":
			item.Miracle = &power
		default:
			return item, engine.Refuse("S37", "An item’s magic is arcane or divine.")
		}
	}
	err := item.tidy()
	return item, cmp.Or(f.refusal, refusalOf(err))
}

func (s *State) checkGive(_ *Character, cmd *engine.Command) *engine.Refusal {
	c := s.character(cmd.Target())
	if r := c.checkCharacter(); r != nil {
		return r
	}
	_, r := s.readItem(cmd)
	return cmp.Or(c.checkCanCarry(), r)
}

func (c *Character) checkCanCarry() *engine.Refusal {
	if len(c.profile().Items) >= maxItems {
		return engine.Refuse("", "A character can carry at most %d items.", maxItems)
	}
	return nil
}

func (s *State) doGive(_ *Character, cmd *engine.Command, env *engine.Env) {
	item, _ := s.readItem(cmd)
	s.receive(s.character(cmd.Target()), item, nil, env)
}

// receive takes an item that is known to be sound. Its source continues the log's sentence.
func (s *State) receive(c *Character, item Item, source engine.Text, env *engine.Env) {
	c.editProfile(func(p *Profile) { _ = p.carry(item) })
	if items := c.profile().Items; env.Logging() {
		item = items[len(items)-1]
		env.Log(notable(c.event(engine.Say("%v receives %v%v", c.strong(), engine.Strong(item.Name), source), nil, "S36", "S37"), !c.Foe))
		s.addLine("%v", item.describe())
	}
}

func (c *Character) drop(name string) Item {
	item := *named(c.profile().Items, name)
	c.editProfile(func(p *Profile) {
		p.Items = slices.DeleteFunc(p.Items, func(i Item) bool { return i.Name == item.Name })
	})
	c.Granted = without(c.Granted, item.Name)
	return item
}

func (s *State) checkHandOver(c *Character, cmd *engine.Command) *engine.Refusal {
	to := s.character(cmd.Target())
	switch r := cmp.Or(c.checkCarries(cmd.Name), c.checkHere(), to.checkCharacter(), to.checkHere()); {
	case r != nil:
		return r
	case to == c || to.Foe != c.Foe:
		return engine.Refuse("S36", "Hand it to someone else on your side.")
	}
	return to.checkCanCarry()
}

// doHandOver passes on the day's prayer for an item too, so that handing it round earns no second try (S34).
func (s *State) doHandOver(c *Character, cmd *engine.Command, env *engine.Env) {
	to, name := s.character(cmd.Target()), named(c.profile().Items, cmd.Name).Name
	prayed, granted := slices.Contains(c.Prayed, name), slices.Contains(c.Granted, name)
	item := c.drop(name)
	item.Stowed, c.Prayed = false, without(c.Prayed, name)
	s.receive(to, item, engine.Say(" from %v", c.strong()), env)
	name = to.profile().Items[len(to.profile().Items)-1].Name
	if prayed {
		to.Prayed = appendNew(to.Prayed, name)
	}
	if granted {
		to.Granted = appendNew(to.Granted, name)
	}
}

func (s *State) checkTake(_ *Character, cmd *engine.Command) *engine.Refusal {
	return s.character(cmd.Target()).checkCarries(cmd.Name)
}

func (s *State) doTake(_ *Character, cmd *engine.Command, env *engine.Env) {
	c := s.character(cmd.Target())
	name := c.drop(cmd.Name).Name
	if env.Logging() {
		env.Log(c.event(engine.Say("%v loses %v", c.strong(), engine.Strong(name)), nil, "S36"))
	}
}
