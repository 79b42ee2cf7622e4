package suits

import (
	"cmp"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// Choosing and inventing spells and miracles: S33 and S34.

// powers is the spells or the miracles that a character knows.
func (p *Profile) powers(school content.School) *[]content.Power {
	if school == content.Arcane {
		return &p.Spells
	}
	return &p.Miracles
}

func (p *Profile) hasNameOf(power content.Power) bool { return p.has(power.Name) }

// powerLimit is how many powers of a school a character may know. Both schools share those won by advancing (S39).
func (c *Character) powerLimit(school content.School) int {
	usedByOther := max(len(*c.profile().powers(school.Other()))-content.MaxStarters, 0)
	return content.MaxStarters + max(c.Learned-usedByOther, 0)
}

// powersOnOffer is a character's own powers and those of the packs whose names are free.
func (s *State) powersOnOffer(p *Profile, school content.School) []content.Power {
	fromPacks := slices.DeleteFunc(slices.Clone(*s.rules.Powers(school)), p.hasNameOf)
	return slices.Concat(*p.powers(school), fromPacks)
}

// schoolNamed reads "spell" or "miracle", and refuses a character who is not trained in it.
func (c *Character) schoolNamed(noun string) (content.School, *engine.Refusal) {
	if r := c.checkHasHand(); r != nil {
		return content.School{}, r
	}
	for _, school := range content.Schools {
		if noun != school.Noun && noun != school.Plural() {
			continue
		}
		if !c.profile().Class.Trains(school.Ability) {
			return school, engine.Refuse(school.Rule, "%s’s class has no training in %s.", c.name(), school.Ability)
		}
		return school, nil
	}
	return content.School{}, engine.Refuse("", "Say whether it is a spell or a miracle.")
}

// checkChoose is a player's own pick from the packs.
func (s *State) checkChoose(c *Character, cmd *engine.Command) *engine.Refusal {
	school, r := c.schoolNamed(cmd.Name)
	if r != nil {
		return r
	}
	if s.inRounds() && c.UsedPowers {
		const refusal = "%s has worked magic in this encounter, and cannot change %s until the fight ends."
		return engine.Refuse(school.Rule, refusal, c.name(), school.Plural())
	}
	offered := s.powersOnOffer(c.profile(), school)
	if err := content.ValidateListed(school.Noun, offered, cmd.List("chosen")...); err != nil {
		return content.RefusalOf(err)
	}
	chosen := content.Pick(offered, cmd.List("chosen"))
	least := min(content.MinStarters, len(offered))
	most := c.powerLimit(school)
	if len(chosen) < least || len(chosen) > most {
		return engine.Refuse(school.Rule, "Choose from %d to %d %s.", least, most, school.Plural())
	}
	for _, old := range *c.profile().powers(school) {
		if slices.Contains(c.Prayed, old.Name) && content.Find(chosen, old.Name) == nil {
			return engine.Refuse("S34", "%s was prayed for today, so it stays until a new day.", old.Name)
		}
	}
	return nil
}

func (s *State) doChoose(c *Character, cmd *engine.Command, env *engine.Env) {
	school, _ := c.schoolNamed(cmd.Name)
	chosen := content.Pick(s.powersOnOffer(c.profile(), school), cmd.List("chosen"))
	c.editProfile(func(p *Profile) { *p.powers(school) = chosen })
	if env.Logging() {
		titles := text.List(lists.Map(chosen, content.Power.Title))
		env.Log(c.event(engine.Say("%v chooses %v: %v", c.strong(), school.Plural(), titles), nil, school.Rule))
	}
}

// An invention is a spell or miracle that a player has made up.
type invention struct {
	school content.School
	power  content.Power
	// replaces names the power that it takes the place of, if any.
	replaces string
}

func (c *Character) readInvention(cmd *engine.Command) (invention, *engine.Refusal) {
	school, r := c.schoolNamed(cmp.Or(cmd.Args["kind"], content.Arcane.Noun))
	if r != nil {
		return invention{}, r
	}
	invented, r := content.ReadPower(school.Context(), cmd.Args, cmd.Name, cmd.Text)
	return invention{school, school.Context().WithDefaults(invented), content.NewForm(cmd.Args).Choice("replaces")}, r
}

// checkInvent is the GM's approval of an invention.
func (s *State) checkInvent(_ *Character, cmd *engine.Command) *engine.Refusal {
	c := s.character(cmd.Target())
	invented, r := c.readInvention(cmd)
	if r != nil {
		return r
	}
	if err := s.rules.CheckMagic(&invented.power); err != nil {
		return content.RefusalOf(err)
	}
	school := invented.school
	known := *c.profile().powers(school)
	limit := c.powerLimit(school)
	name := invented.power.Name
	switch replaces := invented.replaces; {
	case replaces != "" && content.Find(known, replaces) == nil:
		return engine.Refuse(school.Rule, "%s has no %s called %q.", c.name(), school.Noun, replaces)
	case replaces == "" && len(known) >= limit:
		return engine.Refuse(school.Rule, "%s has room for %d %s. Choose one to replace.", c.name(), limit, school.Plural())
	case c.profile().has(name) && !content.SameName(name, replaces):
		return engine.Refuse(school.Rule, "%s already has something called %s. Pick another name.", c.name(), name)
	}
	return nil
}

func (s *State) doInvent(_ *Character, cmd *engine.Command, env *engine.Env) {
	c := s.character(cmd.Target())
	invented, _ := c.readInvention(cmd)
	school, power := invented.school, invented.power
	c.editProfile(func(p *Profile) {
		known := p.powers(school)
		if old := content.Find(*known, invented.replaces); old != nil {
			c.Prayed = lists.Remove(c.Prayed, old.Name)
			c.Granted = lists.Remove(c.Granted, old.Name)
			*old = power
		} else {
			*known = append(*known, power)
		}
	})
	if env.Logging() {
		head := engine.Say("%v learns the %v %v", c.strong(), school.Noun, engine.Strong(power.Name))
		env.Log(notable(c.event(head, nil, school.Rule, "S35"), !c.Foe))
		s.addLine("%v", content.DescribePower(power))
	}
}
