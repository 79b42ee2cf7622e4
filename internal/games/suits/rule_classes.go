package suits

import (
	"cmp"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// What a class trains, and changing class: S3 and S4.

// training is the trump suit for a task that any of these abilities covers, or NoSuit for the untrained (S3, S37).
// Each is given by its content.AbilityID.
func (c *Character) training(abilities ...string) card.Suit {
	p := c.profile()
	for _, ability := range abilities {
		if slices.Contains(p.Class.Abilities, ability) {
			return p.Class.Trump
		}
	}
	for i := range p.Items {
		if item := &p.Items[i]; lendsTraining(item, abilities) {
			// An item uses the suit of the class that it copies. An ability of no class uses the wielder's.
			return cmp.Or(item.Trump, content.AbilitySuit(item.Ability), p.Class.Trump)
		}
	}
	return card.NoSuit
}

// trainingIn is training for an ability as someone has typed it, which may be a class's own invention.
func (c *Character) trainingIn(typed string) card.Suit {
	if c.profile().Class.Trains(typed) {
		return c.trump()
	}
	return c.training(content.AbilityID(typed))
}

func lendsTraining(item *content.Item, abilities []string) bool {
	if item.Stowed || item.Ability == "" {
		return false
	}
	return slices.ContainsFunc(abilities, func(ability string) bool { return names.Same(item.Ability, ability) })
}

func (s *State) checkClassName(class string) *engine.Refusal {
	if content.Find(s.rules.Classes, class) != nil {
		return nil
	}
	classes := text.List(lists.Map(s.rules.Classes, content.Class.Title))
	return engine.Refuse("S3", "There is no class %q. The classes are %s.", class, classes)
}

// readClass takes a class from the packs by the argument "from", or else from the GM's form (S4).
func (s *State) readClass(cmd *engine.Command) (content.Class, *engine.Refusal) {
	if from := cmd.Args["from"]; from != "" {
		if class := content.Find(s.rules.Classes, from); class != nil {
			return *class, nil
		}
		return content.Class{}, s.checkClassName(from)
	}
	f := content.NewForm(cmd.Args)
	class := content.ClassRules{Name: strings.TrimSpace(cmd.Name), Trump: f.Trump()}
	for _, ability := range slices.Concat(cmd.List("abilities"), cmd.List("others")) {
		class.Abilities = lists.AppendNew(class.Abilities, content.Key(ability))
	}
	class.Specials = content.SpecialsNamed(cmd.List("specials"))
	f.Refuse(content.RefusalOf(class.Normalize()))
	return content.Class{ClassRules: class}, f.Refusal
}

func (s *State) checkClass(_ *Character, cmd *engine.Command) *engine.Refusal {
	_, r := s.readClass(cmd)
	return cmp.Or(s.character(cmd.Target()).checkHasHand(), r)
}

func (s *State) doClass(_ *Character, cmd *engine.Command, env *engine.Env) {
	c := s.character(cmd.Target())
	class, _ := s.readClass(cmd)
	c.editProfile(func(p *Profile) {
		p.Class = class.ClassRules
		p.stowUnfit()
		s.fitMagicToClass(p, content.Arcane, class.Spells)
		s.fitMagicToClass(p, content.Divine, class.Miracles)
	})
	if !s.inRounds() {
		c.Back = class.StartsBack()
	}
	c.Hidden = c.Hidden && c.canUse(content.Backstab)
	c.Granted = slices.DeleteFunc(c.Granted, func(name string) bool { return c.miracle(name).Power == nil })
	if env.Logging() {
		s.logClass(c, env)
	}
}

// fitMagicToClass takes away magic that a new class cannot work, and gives a new caster some to start with:
// the class's own, if it names any.
func (s *State) fitMagicToClass(p *Profile, school content.School, starting []string) {
	known := p.powers(school)
	if !p.Class.Trains(school.Ability) {
		*known = nil
		return
	}
	if len(*known) > 0 {
		return
	}
	offered := s.powersOnOffer(p, school)
	if len(starting) > 0 {
		offered = slices.DeleteFunc(content.Pick(*s.rules.Powers(school), starting), p.hasNameOf)
	}
	*known = offered[:min(len(offered), content.MaxStarters)]
}
