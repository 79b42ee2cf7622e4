package suits

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// Heroes joining, opponents being added, and anyone leaving.

// argAbilityCount is the "count" of a new monster's ability, since the move that adds it has a count of its own.
const argAbilityCount = "ability-count"

// noClass is the choice of class that makes a monster.
const noClass = "monster"

func (s *State) checkJoin(_ *Character, cmd *engine.Command) *engine.Refusal {
	return cmp.Or(
		engine.CheckNewcomer(s.Roster(), cmd.Name),
		s.checkClassName(cmd.Args["class"]),
		content.RefusalOf(content.ValidateWords(cmd.Name, "", cmd.Args["face"])),
		s.Deck.CheckDeal(content.StartingLevel),
	)
}

func (s *State) doJoin(_ *Character, cmd *engine.Command, env *engine.Env) {
	hero := content.ReadyMade{Name: strings.TrimSpace(cmd.Name), Class: cmd.Args["class"], Face: cmd.Args["face"]}
	s.addCharacter(s.rules.profileOf(hero), false, content.StartingLevel, env)
}

// addCharacter deals in someone with a hand (D2).
func (s *State) addCharacter(p Profile, foe bool, level int, env *engine.Env) *Character {
	added := Character{ID: s.NewID(), Profile: engine.NewDoc(p), Foe: foe, Level: level, Back: p.Class.StartsBack()}
	s.Cast = append(s.Cast, added)
	c := &s.Cast[len(s.Cast)-1]
	if env.Logging() {
		s.logArrival(c, env)
	}
	s.Deck.MakeRoomFor(c.ID, level, env)
	s.draw(c, level, env)
	return c
}

func monsterProfile(m *content.Monster) engine.Doc[Profile] {
	return engine.NewDoc(Profile{
		Name: m.Name, Face: m.Face, Text: m.Text, Notes: m.Notes, Undead: m.Undead, Abilities: m.Abilities,
		Class: content.ClassRules{Trump: m.Trump, Powers: m.Powers, Position: m.Position},
	})
}

func (s *State) newMonster(m content.Monster, foe bool) Character {
	return Character{
		ID: s.NewID(), Profile: monsterProfile(&m), Foe: foe, Back: m.StartsBack(),
		Toughness: m.Toughness, Hits: m.Hits, FullHits: m.Hits,
	}
}

func (s *State) addMonsters(m content.Monster, count int, foe, toughnessHidden bool, env *engine.Env) {
	stem := m.Name
	first := len(s.Cast)
	for range count {
		m.Name = s.freeName(stem, count)
		s.Cast = append(s.Cast, s.newMonster(m, foe))
		s.Cast[len(s.Cast)-1].ToughnessHidden = toughnessHidden
	}
	if env.Logging() {
		s.logMonsters(s.Cast[first:], env)
	}
}

// freeName is a name that nobody has. It ends in a number if the stem is taken, or if several are being added.
func (s *State) freeName(stem string, count int) string {
	return engine.FreeName(s.Roster(), stem, count > 1)
}

// newcomers is what the GM's add command asks for: monsters, or characters if it names a class.
type newcomers struct {
	count           int
	foe             bool
	toughnessHidden bool
	monster         content.Monster
	character       content.ReadyMade
}

func (s *State) readNewcomers(cmd *engine.Command) (newcomers, *engine.Refusal) {
	f := content.NewForm(cmd.Args)
	n := newcomers{
		count:           f.NumberOr("count", 1, engine.MaxCast, 1),
		foe:             !cmd.Flag("ally"),
		toughnessHidden: cmd.Flag("hidden"),
	}
	from := cmd.Args["from"]
	monster, rival := s.rules.opponent(from)
	if from != "" && monster == nil && rival == nil {
		return n, content.RefusalOf(content.ValidateListed("opponent", s.rules.Monsters, from))
	}
	// A name with no size of its own means the opponent in the packs.
	if cmp.Or(from, cmd.Args["toughness"], cmd.Args["hits"], cmd.Args["class"]) == "" {
		monster, rival = s.rules.opponent(cmd.Name)
	}
	monster = cmp.Or(monster, &content.Monster{})
	rival = cmp.Or(rival, &content.ReadyMade{})
	if class := cmp.Or(cmd.Args["class"], rival.Class, noClass); class == noClass {
		n.monster = readMonster(f, cmd, *monster)
		f.Refuse(content.RefusalOf(s.rules.CheckPowers("abilities", n.monster.Abilities, options.Offered())))
	} else {
		n.character = s.readRival(f, cmd, *rival, class)
	}
	return n, f.Refusal
}

// opponent finds a monster or a rival. Where a name matches one of each, the one that is spelt so is meant.
func (rules *Rules) opponent(name string) (*content.Monster, *content.ReadyMade) {
	monster := content.Find(rules.Monsters, name)
	rival := content.Find(rules.Rivals, name)
	if monster != nil && rival != nil && !content.SameKey(rival.Name, name) {
		return monster, nil
	}
	return monster, rival
}

// readMonster changes a monster by whatever the GM's form gives.
func readMonster(f *content.Form, cmd *engine.Command, m content.Monster) content.Monster {
	name, badName := engine.FoeName(cmd.Name, m.Name)
	m.Name = name
	m.Face = cmp.Or(cmd.Args["face"], m.Face)
	m.Text, m.Notes = cmd.FoeProse(m.Text, m.Notes)
	m.Toughness = f.NumberOr("toughness", content.MinToughness, content.MaxToughness, m.Toughness)
	m.Hits = f.NumberOr("hits", 1, content.MaxHits, m.Hits)
	if _, given := cmd.Args["undead"]; given {
		m.Undead = cmd.Flag("undead")
	}
	if cmd.Args["trump"] != "" {
		m.Trump = f.Trump()
	}
	if f.Choice("effect") != "" {
		name := cmp.Or(f.Text("ability"), "Special ability")
		answers := maps.Clone(cmd.Args)
		answers["count"] = answers[argAbilityCount]
		ability, r := content.ReadPower(content.PowerContext(power.Ability), answers, name, cmd.Text)
		m.Abilities = append(slices.Clone(m.Abilities), ability)
		f.Refuse(r)
	}
	f.Refuse(badName)
	f.Refuse(content.RefusalOf(content.NormalizeMonster(&m)))
	return m
}

// readRival changes an opponent with a hand by whatever the GM's form gives.
func (s *State) readRival(f *content.Form, cmd *engine.Command, c content.ReadyMade, class string) content.ReadyMade {
	if !content.SameName(class, c.Class) {
		c.Class = class
		c.Spells, c.Miracles = nil, nil
	}
	name, badName := engine.FoeName(cmd.Name, c.Name)
	c.Name = name
	c.Face = cmp.Or(cmd.Args["face"], c.Face)
	c.Text, c.Notes = cmd.FoeProse(c.Text, c.Notes)
	c.Level = f.NumberOr("level", 1, content.MaxLevel, c.StartingLevel())
	f.Refuse(s.checkClassName(class))
	f.Refuse(badName)
	f.Refuse(content.RefusalOf(c.Validate()))
	return c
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

// doLeave calls off an action by or against the one who leaves. Cards already played for it stay spent.
func (s *State) doLeave(_ *Character, cmd *engine.Command, env *engine.Env) {
	a := &s.Action
	c := s.character(cmd.Target())
	id := c.ID
	s.abandonTestOf(id, env)
	calledOff := id == a.Actor || id == a.Target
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
		s.powers(env).Cancel()
		s.finish(env)
	} else if a.Kind == kindMonsterAttack || a.Kind == kindAttackOnCharacter {
		s.recountProtection()
	}
}
