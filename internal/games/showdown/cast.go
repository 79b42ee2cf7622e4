package showdown

import (
	"cmp"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/names"
)

const (
	defaultHeroFace = "warrior"
	defaultFoeFace  = "bandit"
	maxAdded        = 12
)

var defaultFoeSize = Size{Hand: 3, Health: 2}

func (s *State) classNamed(id string) (Class, *engine.Refusal) {
	class, err := s.rules.content.class(id)
	if err == nil {
		return class, nil
	}
	classes := s.rules.content.Classes
	if i := names.Index(classes, id, func(c Class) string { return c.Name }); i >= 0 && id != "" {
		return classes[i], nil
	}
	return class, engine.Refuse("", "Choose a class, since %v.", err)
}

func (s *State) checkJoin(_ *Character, cmd *engine.Command) *engine.Refusal {
	if s.Duel && len(s.Cast) == 2 {
		return engine.Refuse("", "This duel already has its two players.")
	}
	class, r := s.classNamed(cmd.Args["class"])
	return cmp.Or(engine.CheckNewcomer(s.Roster(), cmd.Name), r, engine.CheckFace(cmd.Args["face"]), s.Deck.CheckDeal(class.cardsFor(class.size(s.Settings))))
}

func (s *State) join(_ *Character, cmd *engine.Command, env *engine.Env) {
	class, _ := s.classNamed(cmd.Args["class"])
	hero, _ := find(s.rules.content.Heroes, strings.TrimSpace(cmd.Name))
	if !names.Same(hero.Class, class.ID) {
		hero = Hero{Class: class.ID}
	}
	hero.Name, hero.Face = strings.TrimSpace(cmd.Name), cmp.Or(cmd.Args["face"], hero.Face)
	s.enrolHero(hero, env)
	if s.Duel && len(s.Cast) == 2 {
		s.startDuel(0, env)
	}
}

func (s *State) enrolHero(hero Hero, env *engine.Env) {
	class, _ := find(s.rules.content.Classes, hero.Class)
	profile := Profile{Name: hero.Name, Face: cmp.Or(hero.Face, class.Face, defaultHeroFace), Text: hero.Text, Class: class}
	s.enrol(profile, false, class.size(s.Settings), env)
}

// enrol deals a newcomer in, at the end of the order if there is a fight. A duel deals when it starts.
func (s *State) enrol(profile Profile, foe bool, size Size, env *engine.Env) {
	s.Cast = append(s.Cast, Character{ID: s.NewID(), Profile: engine.NewDoc(profile), Foe: foe, HandSize: size.Hand})
	c := &s.Cast[len(s.Cast)-1]
	if !s.Duel {
		s.deal(c, size, env)
	}
	if s.fighting() {
		s.Fight.Order = append(s.Fight.Order, c.ID)
	}
	s.tellArrival(c, env)
}

func (s *State) deal(c *Character, size Size, env *engine.Env) {
	s.Deck.MakeRoom(c.class().cardsFor(size), env)
	for _, hand := range c.hands() {
		if hand != nil {
			s.Deck.Draw(hand, size.Hand, env)
		}
	}
	s.Deck.Draw(&c.Predictions, c.class().Predictions, env)
	s.dealHealth(c, size.Health, env)
}

// recruits is the opponents that an add asks for.
type recruits struct {
	profile Profile
	size    Size
	count   int
}

// recruitsIn reads an add. Its arg "foe" names a pack's opponent, which supplies whatever is left out.
func (s *State) recruitsIn(cmd *engine.Command) (recruits, *engine.Refusal) {
	o, known := find(s.rules.content.Opponents, cmd.Args["foe"])
	if !known && cmd.Args["foe"] != "" {
		return recruits{}, engine.Refuse("", "No pack at this table has an opponent called %q.", cmd.Args["foe"])
	}
	// A name with no size of its own means the opponent in the packs.
	if cmp.Or(cmd.Args["foe"], cmd.Args["hand"], cmd.Args["health"], cmd.Args["class"]) == "" {
		o, _ = find(s.rules.content.Opponents, cmd.Name)
	}
	if id, given := cmd.Args["class"]; given {
		o.Class = id
	}
	var class Class
	usual := defaultFoeSize
	if o.Class != "" && o.Class != noClass {
		var r *engine.Refusal
		if class, r = s.classNamed(o.Class); r != nil {
			return recruits{}, r
		}
		usual = class.size(s.Settings)
	}
	size, badSize := sizeIn(cmd, o.size(usual))
	count, badCount := cmd.Int("count", 1, maxAdded, 1)
	name, badName := engine.FoeName(cmd.Name, o.Name)
	profile := Profile{
		Name: name, Face: cmp.Or(cmd.Args["face"], o.Face, class.Face, defaultFoeFace),
		Class: class.withFeats(o.Feats),
	}
	profile.Text, profile.Notes = cmd.FoeProse(o.Text, o.Notes)
	return recruits{profile, size, count}, cmp.Or(badSize, badCount, engine.CheckFace(cmd.Args["face"]), badName)
}

// noClass is the choice of no class in an add.
const noClass = "none"

func (s *State) checkAdd(_ *Character, cmd *engine.Command) *engine.Refusal {
	foes, r := s.recruitsIn(cmd)
	if r != nil {
		return r
	}
	return cmp.Or(engine.CheckRoom(len(s.Cast), foes.count),
		s.Deck.CheckDeal(foes.count*foes.profile.Class.cardsFor(foes.size)))
}

func (s *State) add(_ *Character, cmd *engine.Command, env *engine.Env) {
	foes, _ := s.recruitsIn(cmd)
	for range foes.count {
		profile := foes.profile
		profile.Name = engine.FreeName(s.Roster(), profile.Name, foes.count > 1)
		s.enrol(profile, true, foes.size, env)
	}
}

func (s *State) castSample(env *engine.Env) {
	content := &s.rules.content
	for _, name := range content.Sample.Heroes {
		hero, _ := find(content.Heroes, name)
		hero.Name = engine.FreeName(s.Roster(), hero.Name, false)
		s.enrolHero(hero, env)
	}
	for _, name := range content.Sample.Opponents {
		s.add(&s.GM, &engine.Command{Args: map[string]string{"foe": name}}, env)
	}
	s.startFight(nil, env)
	s.settle(env)
}

// checkChangeClass is for a hero. The class is named by its ID or its name.
func (s *State) checkChangeClass(_ *Character, cmd *engine.Command) *engine.Refusal {
	if r := s.checkLiving(cmd.Target()); r != nil {
		return r
	}
	class, r := s.classCalled(cmd.Name)
	switch {
	case r != nil:
		return r
	case s.character(cmd.Target()).Foe:
		return engine.Refuse("", "Only a hero can change class.")
	case s.fighting():
		return engine.Refuse("", "A class can be changed once the fight is over.")
	}
	return s.Deck.CheckDeal(class.cardsFor(class.size(s.Settings)))
}

func (s *State) classCalled(name string) (Class, *engine.Refusal) {
	classes := s.rules.content.Classes
	if i := slices.IndexFunc(classes, func(c Class) bool { return c.Name == name }); i >= 0 {
		return classes[i], nil
	}
	return s.classNamed(name)
}

func (s *State) changeClass(_ *Character, cmd *engine.Command, env *engine.Env) {
	c := s.character(cmd.Target())
	profile := *c.Profile.Value
	profile.Class, _ = s.classCalled(cmd.Name)
	size := profile.Class.size(s.Settings)
	s.tellEffectsEnd(c, env)
	s.discardAll(c)
	c.copyFrom(&Character{ID: c.ID, Profile: engine.NewDoc(profile), HandSize: size.Hand, Status: c.Status})
	s.deal(c, size, env)
	s.tellPlain(c, "is dealt in afresh, with the class "+profile.Class.Name, "", env)
}

func (s *State) checkLeave(_ *Character, cmd *engine.Command) *engine.Refusal {
	if s.character(cmd.Target()) == nil {
		return s.checkLiving(cmd.Target())
	}
	return nil
}

func (s *State) leave(_ *Character, cmd *engine.Command, env *engine.Env) {
	c := s.character(cmd.Target())
	id := c.ID
	s.tellPlain(c, "leaves the table", "", env)
	s.release(c, env)
	s.discardAll(c)
	s.Cast = slices.DeleteFunc(s.Cast, func(c Character) bool { return c.ID == id })
	if s.Duel {
		s.awaitChallenger()
	}
}
