// This file holds heroes joining, opponents being added, changes of class and leaving the table.

package showdown

import (
	"cmp"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
	"github.com/deckhand-rpg/deckhand/internal/names"
)

// maxAdded is the most opponents that one command can add.
const maxAdded = 12

// classNamed finds a class by its ID, or else by its name.
func (s *State) classNamed(id string) (content.Class, *engine.Refusal) {
	class, err := s.rules.pack.ClassByID(id)
	if err == nil {
		return class, nil
	}
	classes := s.rules.pack.Classes
	if i := names.Index(classes, id, func(c content.Class) string { return c.Name }); i >= 0 && id != "" {
		return classes[i], nil
	}
	return class, engine.Refuse("", "Choose a class, since %v.", err)
}

func (s *State) checkJoin(_ *Character, cmd *engine.Command) *engine.Refusal {
	if s.Duel && len(s.Cast) >= 2 {
		return engine.Refuse("", "This duel already has its two players.")
	}
	class, r := s.classNamed(cmd.Args["class"])
	return cmp.Or(engine.CheckNewcomer(s.Roster(), cmd.Name), r, engine.CheckFace(cmd.Args["face"]), s.checkDealOf(class))
}

// checkDealOf refuses a hero of a class if their cards would not fit in the deck (D4).
func (s *State) checkDealOf(class content.Class) *engine.Refusal {
	size := class.SizeUnder(s.Settings.classSizes())
	return s.Deck.CheckDeal(class.CardsDealt(size))
}

// doJoin adds a hero. One with the name and class of a pack's ready-made hero gets that hero's portrait and text.
func (s *State) doJoin(_ *Character, cmd *engine.Command, env *engine.Env) {
	class, _ := s.classNamed(cmd.Args["class"])
	hero, _ := content.Find(s.rules.pack.Heroes, strings.TrimSpace(cmd.Name))
	if !names.Same(hero.Class, class.ID) {
		hero = content.Hero{Class: class.ID}
	}
	hero.Name = strings.TrimSpace(cmd.Name)
	hero.Face = cmp.Or(cmd.Args["face"], hero.Face)
	s.addHero(hero, env)
	if s.Duel && len(s.Cast) == 2 {
		s.startDuel(0, env)
	}
}

func (s *State) addHero(hero content.Hero, env *engine.Env) {
	class, _ := content.Find(s.rules.pack.Classes, hero.Class)
	profile := Profile{
		Name:    hero.Name,
		Face:    cmp.Or(hero.Face, class.Face, content.DefaultHeroFace),
		Text:    hero.Text,
		Class:   class,
		Summons: s.rules.summonsOf(&class),
	}
	s.addCharacter(Character{Profile: engine.NewDoc(profile)}, class.SizeUnder(s.Settings.classSizes()), env)
}

// addCharacter deals a newcomer in, at the end of the order if there is a fight. A duel deals when it starts.
func (s *State) addCharacter(newcomer Character, size content.Size, env *engine.Env) {
	newcomer.ID = s.NewID()
	newcomer.HandSize = size.Hand
	newcomer.Back = newcomer.class().StartsBack()
	s.Cast = append(s.Cast, newcomer)
	s.surveyPowers()
	c := &s.Cast[len(s.Cast)-1]
	if !s.Duel || s.fighting() {
		s.deal(c, size, env)
	}
	if s.fighting() {
		s.Fight.Order = append(s.Fight.Order, c.ID)
	}
	s.logArrival(c, env)
}

// deal gives a character their starting hands, predictions and health.
func (s *State) deal(c *Character, size content.Size, env *engine.Env) {
	s.Deck.MakeRoomFor(c.ID, c.class().CardsDealt(size), env)
	for _, hand := range c.hands() {
		if hand != nil {
			s.Deck.Draw(hand, size.Hand, env)
		}
	}
	s.Deck.Draw(&c.Predictions, c.class().Predictions, env)
	s.dealHealth(c, size.Health, env)
}

// newOpponents is what a command to add opponents asks for.
type newOpponents struct {
	profile Profile
	size    content.Size
	count   int
}

// readNewOpponents reads a command to add opponents. A pack's opponent supplies whatever the command leaves out.
func (s *State) readNewOpponents(cmd *engine.Command) (newOpponents, *engine.Refusal) {
	o, r := s.opponentFromPack(cmd)
	if r != nil {
		return newOpponents{}, r
	}
	if id, given := cmd.Args["class"]; given {
		o.Class = id
	}
	var class content.Class
	usual := content.DefaultFoeSize
	if o.Class != "" && o.Class != content.NoClass {
		class, r = s.classNamed(o.Class)
		if r != nil {
			return newOpponents{}, r
		}
		usual = class.SizeUnder(s.Settings.classSizes())
	}
	size, badSize := readSize(cmd, o.SizeOr(usual))
	count, badCount := cmd.Int("count", 1, maxAdded, 1)
	name, badName := engine.FoeName(cmd.Name, o.Name)
	profile := Profile{
		Name:  name,
		Face:  cmp.Or(cmd.Args["face"], o.Face, class.Face, content.DefaultFoeFace),
		Class: class.With(o.OwnPowers, o.Position),
	}
	profile.Text, profile.Notes = cmd.FoeProse(o.Text, o.Notes)
	return newOpponents{profile, size, count}, cmp.Or(badSize, badCount, engine.CheckFace(cmd.Args["face"]), badName)
}

// opponentFromPack is the pack's entry that a command means, or the zero Opponent. It is the one that the arg "foe"
// names. Without that, it is one of the command's own name, unless the command gives a size or a class.
func (s *State) opponentFromPack(cmd *engine.Command) (content.Opponent, *engine.Refusal) {
	if name := cmd.Args["foe"]; name != "" {
		o, known := content.Find(s.rules.pack.Opponents, name)
		if !known {
			return o, engine.Refuse("", "No pack at this table has an opponent called %q.", name)
		}
		return o, nil
	}
	if cmp.Or(cmd.Args["hand"], cmd.Args["health"], cmd.Args["class"]) != "" {
		return content.Opponent{}, nil
	}
	o, _ := content.Find(s.rules.pack.Opponents, cmd.Name)
	return o, nil
}

func (s *State) checkAdd(_ *Character, cmd *engine.Command) *engine.Refusal {
	foes, r := s.readNewOpponents(cmd)
	if r != nil {
		return r
	}
	return cmp.Or(engine.CheckRoom(len(s.Cast), foes.count),
		s.Deck.CheckDeal(foes.count*foes.profile.Class.CardsDealt(foes.size)))
}

func (s *State) doAdd(_ *Character, cmd *engine.Command, env *engine.Env) {
	foes, _ := s.readNewOpponents(cmd)
	foes.profile.Summons = s.rules.summonsOf(&foes.profile.Class)
	for range foes.count {
		profile := foes.profile
		profile.Name = engine.FreeName(s.Roster(), profile.Name, foes.count > 1)
		s.addCharacter(Character{Profile: engine.NewDoc(profile), Foe: true}, foes.size, env)
	}
}

// startSampleFight seats the cast of the packs' sample fight, and starts it.
func (s *State) startSampleFight(env *engine.Env) {
	all := &s.rules.pack
	for _, name := range all.Sample.Heroes {
		hero, _ := content.Find(all.Heroes, name)
		hero.Name = engine.FreeName(s.Roster(), hero.Name, false)
		s.addHero(hero, env)
	}
	for _, name := range all.Sample.Opponents {
		s.doAdd(&s.GM, &engine.Command{Args: map[string]string{"foe": name}}, env)
	}
	s.startFight(nil, env)
	s.playAutomatic(env)
}

// checkClass allows the GM to change a hero's class outside a fight (W30).
func (s *State) checkClass(_ *Character, cmd *engine.Command) *engine.Refusal {
	if r := s.checkLiving(cmd.Target()); r != nil {
		return r
	}
	class, r := s.classByExactName(cmd.Name)
	switch {
	case r != nil:
		return r
	case s.character(cmd.Target()).Foe || s.character(cmd.Target()).isSummoned():
		return engine.Refuse("", "Only a hero can change class.")
	case s.fighting():
		return engine.Refuse("", "A class can be changed once the fight is over.")
	}
	return s.checkDealOf(class)
}

// classByExactName is like classNamed, but a class with exactly that name comes before one with that ID.
func (s *State) classByExactName(name string) (content.Class, *engine.Refusal) {
	classes := s.rules.pack.Classes
	if i := slices.IndexFunc(classes, func(c content.Class) bool { return c.Name == name }); i >= 0 {
		return classes[i], nil
	}
	return s.classNamed(name)
}

func (s *State) doClass(_ *Character, cmd *engine.Command, env *engine.Env) {
	c := s.character(cmd.Target())
	profile := *c.Profile.Value
	profile.Class, _ = s.classByExactName(cmd.Name)
	profile.Summons = s.rules.summonsOf(&profile.Class)
	size := profile.Class.SizeUnder(s.Settings.classSizes())
	s.logEffectsEnd(c, env)
	s.discardAll(c)
	c.copyFrom(&Character{ID: c.ID, Profile: engine.NewDoc(profile), HandSize: size.Hand, Status: c.Status})
	c.Back = profile.Class.StartsBack()
	s.surveyPowers()
	s.deal(c, size, env)
	s.logPlain(c, "is dealt in afresh, with the class "+profile.Class.Name, "", env)
}

func (s *State) checkLeave(_ *Character, cmd *engine.Command) *engine.Refusal {
	if s.character(cmd.Target()) == nil {
		return s.checkLiving(cmd.Target())
	}
	return nil
}

func (s *State) doLeave(_ *Character, cmd *engine.Command, env *engine.Env) {
	c := s.character(cmd.Target())
	id := c.ID
	s.logPlain(c, "leaves the table", "", env)
	s.removeFromAction(c, env)
	isDuellist := s.Duel && !c.isSummoned()
	s.dismiss(func(other *Character) bool { return other.ID == id })
	if isDuellist {
		s.awaitChallenger(env)
	}
}

// dismiss takes everyone who passes a test out of the cast, and discards their cards.
func (s *State) dismiss(leaves func(*Character) bool) {
	if s.count(leaves) == 0 {
		return
	}
	for i := range s.Cast {
		if c := &s.Cast[i]; leaves(c) {
			s.discardAll(c)
		}
	}
	s.Cast = slices.DeleteFunc(s.Cast, func(c Character) bool { return leaves(&c) })
	s.surveyPowers()
	s.powers().Forget()
}
