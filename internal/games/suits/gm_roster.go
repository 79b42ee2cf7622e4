package suits

import (
	"cmp"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// noClass is the choice of class that makes a monster.
const noClass = "monster"

func (s *State) checkJoin(_ *Character, cmd *engine.Command) *engine.Refusal {
	return cmp.Or(engine.CheckNewcomer(s.Roster(), cmd.Name), s.checkClassName(cmd.Args["class"]),
		refusalOf(checkWords(cmd.Name, "", cmd.Args["face"])), s.Deck.CheckDeal(startingLevel))
}

func (s *State) checkClassName(class string) *engine.Refusal {
	if named(s.rules.Classes, class) == nil {
		return engine.Refuse("S3", "There is no class %q. The classes are %s.", class, text.List(each(s.rules.Classes, Class.title)))
	}
	return nil
}

func (s *State) doJoin(_ *Character, cmd *engine.Command, env *engine.Env) {
	hero := ReadyMade{Name: strings.TrimSpace(cmd.Name), Class: cmd.Args["class"], Face: cmd.Args["face"]}
	s.addCharacter(s.rules.profileOf(hero), false, startingLevel, env)
}

// addCharacter deals a character in (D2).
func (s *State) addCharacter(p Profile, foe bool, level int, env *engine.Env) *Character {
	s.Cast = append(s.Cast, Character{ID: s.NewID(), Profile: engine.NewDoc(p), Foe: foe, Level: level})
	c := &s.Cast[len(s.Cast)-1]
	if env.Logging() {
		env.Log(notable(c.event(engine.Say("%v %v, a Level %v %v", c.strong(), either(foe, "appears", "joins"), level, p.Class.Name), nil, either(foe, "S22", "S3")), !foe))
	}
	s.Deck.MakeRoom(level, env)
	s.draw(c, level, env)
	return c
}

func (s *State) newMonster(m Monster, foe bool) Character {
	p := Profile{
		Name: m.Name, Face: m.Face, Text: m.Text, Notes: m.Notes,
		Class: ClassRules{Trump: m.Trump}, Undead: m.Undead, Abilities: m.Abilities,
	}
	return Character{ID: s.NewID(), Profile: engine.NewDoc(p), Foe: foe, Toughness: m.Toughness, Hits: m.Hits, FullHits: m.Hits}
}

func (s *State) addMonsters(m Monster, count int, foe, veiled bool, env *engine.Env) {
	stem, first := m.Name, len(s.Cast)
	for range count {
		m.Name = s.freeName(stem, count)
		s.Cast = append(s.Cast, s.newMonster(m, foe))
		s.Cast[len(s.Cast)-1].ToughnessHidden = veiled
	}
	if env.Logging() {
		s.logMonsters(s.Cast[first:], env)
	}
}

// freeName numbers each of several, and one whose name is taken.
func (s *State) freeName(stem string, count int) string {
	return engine.FreeName(s.Roster(), stem, count > 1)
}

// newcomers is what the GM's add command asks for: monsters, or characters if it names a class.
type newcomers struct {
	count           int
	foe             bool
	toughnessHidden bool
	monster         Monster
	character       ReadyMade
}

func (s *State) readNewcomers(cmd *engine.Command) (newcomers, *engine.Refusal) {
	f, from := form{cmd: cmd}, cmd.Args["from"]
	n := newcomers{count: f.number("count", 1, engine.MaxCast, 1), foe: !cmd.Flag("ally"), toughnessHidden: cmd.Flag("hidden")}
	monster, rival := s.rules.opponent(from)
	if from != "" && monster == nil && rival == nil {
		return n, refusalOf(checkListed("opponent", s.rules.Monsters, from))
	}
	// A name with no size of its own means the opponent in the packs.
	if cmp.Or(from, cmd.Args["toughness"], cmd.Args["hits"], cmd.Args["class"]) == "" {
		monster, rival = s.rules.opponent(cmd.Name)
	}
	var r *engine.Refusal
	if rival == nil {
		rival = &ReadyMade{}
	}
	if class := cmp.Or(cmd.Args["class"], rival.Class, noClass); class == noClass {
		n.monster, r = readMonster(&f, *cmp.Or(monster, &Monster{}))
	} else {
		n.character, r = s.readRival(&f, *rival, class)
	}
	return n, cmp.Or(f.refusal, r)
}

// opponent finds a monster or a rival. Where a name matches one of each, the one that is spelt so is meant.
func (rules *Rules) opponent(name string) (*Monster, *ReadyMade) {
	monster, rival := named(rules.Monsters, name), named(rules.Rivals, name)
	if monster != nil && rival != nil && !sameKey(rival.Name, name) {
		return monster, nil
	}
	return monster, rival
}

func readMonster(f *form, m Monster) (Monster, *engine.Refusal) {
	name, badName := engine.FoeName(f.cmd.Name, m.Name)
	m.Name, m.Face = name, cmp.Or(f.cmd.Args["face"], m.Face)
	m.Text, m.Notes = f.cmd.FoeProse(m.Text, m.Notes)
	m.Toughness = f.number("toughness", minToughness, maxToughness, m.Toughness)
	m.Hits = f.number("hits", 1, maxHits, m.Hits)
	if _, given := f.cmd.Args["undead"]; given {
		m.Undead = f.cmd.Flag("undead")
	}
	if f.cmd.Args["trump"] != "" {
		m.Trump = f.trump()
	}
	if f.choice("effect") != "" {
		ability := Power{Name: cmp.Or(strings.TrimSpace(f.cmd.Args["ability"]), "Special ability"), Text: strings.TrimSpace(f.cmd.Text), Effect: f.effect()}
		m.Abilities = append(slices.Clone(m.Abilities), ability)
	}
	err := m.tidy()
	return m, cmp.Or(badName, refusalOf(err))
}

func (s *State) readRival(f *form, c ReadyMade, class string) (ReadyMade, *engine.Refusal) {
	if !sameName(class, c.Class) {
		c.Class, c.Spells, c.Miracles = class, nil, nil
	}
	name, badName := engine.FoeName(f.cmd.Name, c.Name)
	c.Name, c.Face = name, cmp.Or(f.cmd.Args["face"], c.Face)
	c.Text, c.Notes = f.cmd.FoeProse(c.Text, c.Notes)
	c.Level = f.number("level", 1, maxLevel, c.level())
	return c, cmp.Or(s.checkClassName(class), badName, refusalOf(c.tidy()))
}

func (s *State) checkAdd(_ *Character, cmd *engine.Command) *engine.Refusal {
	n, r := s.readNewcomers(cmd)
	return cmp.Or(r, engine.CheckRoom(len(s.Cast), n.count), s.Deck.CheckDeal(n.count*n.character.Level))
}

func (s *State) doAdd(_ *Character, cmd *engine.Command, env *engine.Env) {
	n, _ := s.readNewcomers(cmd)
	if n.character.Class == "" {
		s.addMonsters(n.monster, n.count, n.foe, n.toughnessHidden, env)
		return
	}
	for range n.count {
		p := s.rules.profileOf(n.character)
		p.Name = s.freeName(p.Name, n.count)
		s.addCharacter(p, n.foe, n.character.Level, env)
	}
}

func (s *State) checkLeave(_ *Character, cmd *engine.Command) *engine.Refusal {
	if s.character(cmd.Target()) == nil {
		return engine.Refuse("", "Choose one character who is at the table.")
	}
	return nil
}

// doLeave calls off an action that the leaver is a party to. Cards already played for it stay spent.
func (s *State) doLeave(_ *Character, cmd *engine.Command, env *engine.Env) {
	a, c := &s.Action, s.character(cmd.Target())
	id, calledOff := c.ID, c.ID == a.Actor || c.ID == a.Target
	if env.Logging() {
		s.logLeaving(c, calledOff, env)
	}
	if calledOff {
		s.returnChosenCards()
	}
	s.discardAll(c)
	s.Cast = slices.DeleteFunc(s.Cast, func(c Character) bool { return c.ID == id })
	s.markAnswered(id)
	if calledOff {
		s.finish(env)
	} else if a.Kind == kindMonsterAttack || a.Kind == kindAttackOnCharacter {
		s.recountProtection()
	}
}

func (s *State) returnChosenCards() {
	for c := range s.everyone {
		c.FaceDown.MoveAll(&c.Hand)
	}
	if defender := s.target(); defender != nil {
		s.Action.DefenceCard.MoveAll(&defender.Hand)
	}
}

// recountProtection drops a leaver's card from a defence, unless the blow has already landed.
func (s *State) recountProtection() {
	if a := &s.Action; a.Blow == 0 {
		a.Defence.Protection = min(a.Defence.Protection, s.protection(s.target().Foe))
	}
}

// readClass takes a class from the packs by the argument "from", or else from the GM's form (S4).
func (s *State) readClass(cmd *engine.Command) (Class, *engine.Refusal) {
	if from := cmd.Args["from"]; from != "" {
		return *cmp.Or(named(s.rules.Classes, from), &Class{}), s.checkClassName(from)
	}
	f := form{cmd: cmd}
	class := ClassRules{Name: strings.TrimSpace(cmd.Name), Trump: f.trump()}
	for _, ability := range slices.Concat(cmd.List("abilities"), cmd.List("others")) {
		class.Abilities = appendNew(class.Abilities, key(ability))
	}
	class.Specials = each(cmd.List("specials"), func(name string) Special { return Special(name) })
	err := class.tidy()
	return Class{ClassRules: class}, cmp.Or(f.refusal, refusalOf(err))
}

func (s *State) checkClass(_ *Character, cmd *engine.Command) *engine.Refusal {
	_, r := s.readClass(cmd)
	return cmp.Or(s.character(cmd.Target()).checkCharacter(), r)
}

func (s *State) doClass(_ *Character, cmd *engine.Command, env *engine.Env) {
	c := s.character(cmd.Target())
	class, _ := s.readClass(cmd)
	c.editProfile(func(p *Profile) {
		p.Class = class.ClassRules
		p.stowUnfit()
		s.fitMagicToClass(p, arcane, class.Spells)
		s.fitMagicToClass(p, divine, class.Miracles)
	})
	c.Hidden = c.Hidden && c.canUse(Backstab)
	c.Granted = slices.DeleteFunc(c.Granted, func(name string) bool { return c.miracle(name).Power == nil })
	if env.Logging() {
		s.logClass(c, env)
	}
}

func suitChoices(suits ...card.Suit) []engine.Choice {
	return each(suits, func(suit card.Suit) engine.Choice {
		return engine.Choice{Value: suit.String(), Label: suit.Symbol() + " " + text.Capital(suit.Name())}
	})
}
