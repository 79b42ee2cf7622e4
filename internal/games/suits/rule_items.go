package suits

import (
	"cmp"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// Weapons, armour and magic items: S36 and S37.

// itemBonuses adds up the bonuses of everything that is equipped (S36).
func (c *Character) itemBonuses() (attack, defence int) {
	items := c.profile().Items
	for i := range items {
		if !items[i].Stowed {
			attack += items[i].Attack
			defence += items[i].Defence
		}
	}
	return attack, defence
}

// stowUnfit puts away the items that the class may not use (S37).
func (p *Profile) stowUnfit() {
	for i := range p.Items {
		if item := &p.Items[i]; !item.Fits(&p.Class) {
			item.Stowed = true
		}
	}
}

// has is whether a name is taken by a spell, miracle or item. Commands find all three by name.
func (p *Profile) has(name string) bool {
	return content.Find(p.Spells, name) != nil ||
		content.Find(p.Miracles, name) != nil ||
		content.Find(p.Items, name) != nil
}

// carry adds an item, numbering it if its name is taken, and equips it if it fits.
func (p *Profile) carry(item content.Item) error {
	for stem, n := item.Name, 2; p.has(item.Name); n++ {
		item.Name = engine.Numbered(stem, n)
	}
	err := content.NormalizeItem(&item)
	p.Items = append(p.Items, item)
	p.stowUnfit()
	return err
}

func (c *Character) checkCarries(name string) *engine.Refusal {
	if r := c.checkHasHand(); r != nil {
		return r
	}
	if content.Find(c.profile().Items, name) == nil {
		return engine.Refuse("S36", "%s has no item called %q.", c.name(), name)
	}
	return nil
}

// checkEquip is for putting an item away too.
func (s *State) checkEquip(c *Character, cmd *engine.Command) *engine.Refusal {
	if r := c.checkCarries(cmd.Name); r != nil {
		return r
	}
	item := content.Find(c.profile().Items, cmd.Name)
	equipping := cmd.Verb == verbEquip
	switch {
	case !equipping && item.Stowed:
		return engine.Refuse("S36", "%s is already put away.", item.Name)
	case equipping && !item.Stowed:
		return engine.Refuse("S36", "%s is already equipped.", item.Name)
	case equipping && !item.Fits(&c.profile().Class):
		return engine.Refuse("S37", "%s is only for %s.", item.Name, text.Capital(item.For))
	}
	return c.checkNotOut()
}

func (s *State) doEquip(c *Character, cmd *engine.Command, env *engine.Env) {
	c.editProfile(func(p *Profile) { content.Find(p.Items, cmd.Name).Stowed = cmd.Verb == verbUnequip })
	if !env.Logging() {
		return
	}
	item := content.Find(c.profile().Items, cmd.Name)
	head := "%v equips %v"
	if item.Stowed {
		head = "%v puts away %v"
	}
	env.Log(c.event(engine.Say(head, c.strong(), item.Name), nil, "S36"))
}

// readItem takes an item from the packs by the argument "from", or else from the GM's form.
func (s *State) readItem(cmd *engine.Command) (content.Item, *engine.Refusal) {
	if from := cmd.Args["from"]; from != "" {
		if item := content.Find(s.rules.Items, from); item != nil {
			return *item, nil
		}
		return content.Item{}, content.RefusalOf(content.ValidateListed("item", s.rules.Items, from))
	}
	item, r := content.ReadItem(cmd)
	return item, cmp.Or(r, content.RefusalOf(s.rules.CheckMagic(item.Magic())))
}

func (s *State) checkGive(_ *Character, cmd *engine.Command) *engine.Refusal {
	c := s.character(cmd.Target())
	if r := c.checkHasHand(); r != nil {
		return r
	}
	_, r := s.readItem(cmd)
	return cmp.Or(c.checkCanCarry(), r)
}

func (c *Character) checkCanCarry() *engine.Refusal {
	if len(c.profile().Items) >= content.MaxItems {
		return engine.Refuse("", "A character can carry at most %d items.", content.MaxItems)
	}
	return nil
}

func (s *State) doGive(_ *Character, cmd *engine.Command, env *engine.Env) {
	item, _ := s.readItem(cmd)
	s.receive(s.character(cmd.Target()), item, nil, env)
}

// receive adds an item that is known to be valid, and gives the name that it is carried under.
// The source continues the log's sentence.
func (s *State) receive(c *Character, item content.Item, source engine.Text, env *engine.Env) string {
	c.editProfile(func(p *Profile) { _ = p.carry(item) })
	items := c.profile().Items
	carried := items[len(items)-1]
	if env.Logging() {
		head := engine.Say("%v receives %v%v", c.strong(), engine.Strong(carried.Name), source)
		env.Log(notable(c.event(head, nil, "S36", "S37"), !c.Foe))
		s.addLine("%v", content.DescribeItem(carried))
	}
	return carried.Name
}

func (c *Character) drop(name string) content.Item {
	item := *content.Find(c.profile().Items, name)
	c.editProfile(func(p *Profile) {
		p.Items = slices.DeleteFunc(p.Items, func(i content.Item) bool { return i.Name == item.Name })
	})
	c.Granted = lists.Remove(c.Granted, item.Name)
	return item
}

func (s *State) checkHandOver(c *Character, cmd *engine.Command) *engine.Refusal {
	to := s.character(cmd.Target())
	switch r := cmp.Or(c.checkCarries(cmd.Name), c.checkHere(), to.checkHasHand(), to.checkHere()); {
	case r != nil:
		return r
	case to == c || to.Foe != c.Foe:
		return engine.Refuse("S36", "Hand it to someone else on your side.")
	}
	return to.checkCanCarry()
}

// doHandOver passes on the day's prayer for an item too, so that handing it round earns no second try (S34).
func (s *State) doHandOver(c *Character, cmd *engine.Command, env *engine.Env) {
	to := s.character(cmd.Target())
	name := content.Find(c.profile().Items, cmd.Name).Name
	prayed := slices.Contains(c.Prayed, name)
	granted := slices.Contains(c.Granted, name)
	c.Prayed = lists.Remove(c.Prayed, name)
	item := c.drop(name)
	item.Stowed = false
	name = s.receive(to, item, engine.Say(" from %v", c.strong()), env)
	s.Powers.HandOver(c.ID, to.ID, item.Powers)
	if prayed {
		to.Prayed = lists.AppendNew(to.Prayed, name)
	}
	if granted {
		to.Granted = lists.AppendNew(to.Granted, name)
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
