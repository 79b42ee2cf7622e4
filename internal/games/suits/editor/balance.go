package editor

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// Balance tests name built-in content, and use nothing else but the entry that is being tested.
var usualParty = []string{"Warrior", "Rogue", "Mage", "Priest"}

// pairLadder is foes for a Warrior and a partner.
var pairLadder = []schema.Rung{
	{Foes: []string{"Orc", "Orc"}, About: "two Orcs"},
	{Foes: []string{"Bog Ogre", "Bandit"}, About: "a Bog Ogre and a Bandit"},
	{Foes: []string{"Bog Ogre", "Orc"}, About: "a Bog Ogre and an Orc"},
	{Foes: []string{"Bog Ogre", "Bog Ogre"}, About: "two Bog Ogres"},
	{Foes: []string{"Bog Ogre", "Bog Ogre", "Goblin"}, About: "two Bog Ogres and a Goblin"},
	{Foes: []string{"Bog Ogre", "Bog Ogre", "Orc"}, About: "two Bog Ogres and an Orc"},
	{Foes: []string{"Bog Ogre", "Bog Ogre", "Bog Ogre"}, About: "three Bog Ogres"},
	{Foes: []string{"Bog Ogre", "Bog Ogre", "Bog Ogre", "Bog Ogre"}, About: "four Bog Ogres"},
}

const (
	pairFights  = 1000
	leftOutNote = "The lab left out %s, since the GM rules on what it does."
)

// The values at which fights are played: see schema.Stat.
var (
	toughnessValues = []int{content.MinToughness, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 30, 50, content.MaxToughness}
	hitsValues      = []int{1, 2, 3, 4, 6, 8, 12, 20, 30, 50, 100, 300, content.MaxHits}
	bonusValues     = []int{-content.MaxBonus, -4, 0, 1, 2, 4, 8, content.MaxBonus}
)

// scaledKinds are the effects of which more must never rate lower.
var scaledKinds = []string{power.KindAttack, power.KindDamage, power.KindHeal, power.KindBoost, power.KindWeaken}

// amountStats has the amount of a power's first effect, if that is one of the scaledKinds. Only an attack's can be 0.
func amountStats(p content.Power) []schema.Stat {
	effects := content.Arcane.Context().WithDefaults(p).Effects
	if len(effects) == 0 || !slices.Contains(scaledKinds, effects[0].Kind) {
		return nil
	}
	values := bonusValues
	if effects[0].Kind != power.KindAttack {
		values = values[slices.Index(values, 1):]
	}
	return []schema.Stat{{Value: effects[0].Amount, TestedAt: values, LevelsOff: true}}
}

// withAmount is a copy of a power with other values for its amountStats.
func withAmount(p content.Power, values []int) content.Power {
	switch {
	case len(values) == 0:
	case len(p.Effects) == 0:
		p.Effect.Amount = values[0]
	default:
		p.Effects = slices.Clone(p.Effects)
		p.Effects[0].Amount = values[0]
	}
	return p
}

// isOnlyText is whether the rules enforce nothing of what a power does.
func isOnlyText(p content.Power) bool {
	isEnforced := func(e power.Effect) bool { return e.Kind != power.KindText }
	return !slices.ContainsFunc(content.Arcane.Context().WithDefaults(p).Effects, isEnforced)
}

func (b builder) classTests(mine content.Class, _ engine.Options) []schema.BalanceTest {
	classNames := lists.Map(b.all.Classes, content.Class.Title)
	duels := schema.BalanceTest{
		Title: "In a duel", Fights: 200, Ranked: true,
		About: "Duels won against the built-in classes, at Level 4.",
	}
	allied := schema.BalanceTest{
		Title: "Beside a Warrior", Fights: pairFights, Ranked: true,
		About: "Fights won as a pair, against %s.", Ladder: pairLadder,
		Note: "Fights say nothing of what a class can do outside them.",
	}
	enter := func(c schema.Contender, class string) {
		c.Matchups = schema.Duels(class, classNames)
		duels.Contenders = append(duels.Contenders, c)
		c.Matchups = []schema.Matchup{{Party: []string{"Warrior", class}}}
		allied.Contenders = append(allied.Contenders, c)
	}
	subject := mine
	subject.Name = schema.Subject
	pack := &content.Pack{Classes: []content.Class{subject}}
	enter(schema.Contender{Name: mine.Name, Face: mine.Face, Mine: true, Pack: pack}, schema.Subject)
	for _, class := range b.all.Classes {
		enter(schema.Contender{Name: class.Name, Face: class.Face}, class.Name)
	}
	return schema.WithPowers([]schema.BalanceTest{allied, duels}, mine.Powers...)
}

func (b builder) monsterTests(mine content.Monster, _ engine.Options) []schema.BalanceTest {
	subject := mine
	subject.Name = schema.Subject
	own := schema.Contender{
		Name: mine.Name, Face: mine.Portrait(), Pack: &content.Pack{Monsters: []content.Monster{subject}},
		Stats: []schema.Stat{{Value: mine.Toughness, TestedAt: toughnessValues}, {Value: mine.Hits, TestedAt: hitsValues}},
	}
	attack := slices.IndexFunc(mine.Abilities, func(p content.Power) bool { return p.IsAttack() })
	if attack >= 0 {
		own.Stats = append(own.Stats, amountStats(mine.Abilities[attack])...)
	}
	own.With = func(values []int) any {
		variant := subject
		variant.Toughness, variant.Hits = values[0], values[1]
		if attack >= 0 {
			variant.Abilities = slices.Clone(mine.Abilities)
			variant.Abilities[attack] = withAmount(mine.Abilities[attack], values[2:])
		}
		return &content.Pack{Monsters: []content.Monster{variant}}
	}
	builtIn := lists.Map(b.all.Monsters, func(m content.Monster) schema.Contender {
		return schema.Contender{Name: m.Name, Face: m.Face}
	})
	tests := schema.FoeTests(usualParty, "four fresh heroes, one of each class,", own, builtIn)
	return schema.WithPowers(tests, powersOfMonster(mine)...)
}

// warriorsPartner is a hero who fights beside a Warrior, with whatever a pack gives them.
func warriorsPartner(name string, hero content.ReadyMade, pack content.Pack) schema.Contender {
	hero.Name = schema.Subject
	pack.Heroes = []content.ReadyMade{hero}
	fight := schema.Matchup{Party: []string{"Warrior", schema.Subject}}
	return schema.Contender{Name: name, Pack: &pack, Matchups: []schema.Matchup{fight}}
}

var casterClasses = map[content.School]string{content.Arcane: "Mage", content.Divine: "Priest"}

func (b builder) powerTests(school content.School, mine content.Power) []schema.BalanceTest {
	class := casterClasses[school]
	test := schema.BalanceTest{
		Title: "In a hard fight", Fights: pairFights, Ranked: true,
		About:  fmt.Sprintf("Fights won against %%s, by a Warrior and a %s who knows just one %s.", class, school.Noun),
		Ladder: pairLadder,
	}
	if isOnlyText(mine) {
		return []schema.BalanceTest{{Title: test.Title, Note: fmt.Sprintf(leftOutNote, "this "+school.Noun)}}
	}
	knowing := func(p content.Power) schema.Contender {
		name := p.Name
		p.Name = schema.Subject
		hero := content.ReadyMade{Class: class}
		*hero.PowerNames(school) = []string{p.Name}
		var pack content.Pack
		*pack.Powers(school) = []content.Power{p}
		return warriorsPartner(name, hero, pack)
	}
	own := knowing(mine)
	own.Mine = true
	own.Stats = amountStats(mine)
	own.With = func(values []int) any { return knowing(withAmount(mine, values)).Pack }
	baseline := knowing(content.Power{Name: "No " + school.Noun, Difficulty: min(mine.Difficulty, content.MinDifficulty)})
	baseline.Baseline = true
	test.Contenders = []schema.Contender{own, baseline}
	for _, p := range *b.all.Powers(school) {
		if !isOnlyText(p) {
			test.Contenders = append(test.Contenders, knowing(p))
		}
	}
	return schema.WithPowers([]schema.BalanceTest{test}, mine)
}

var wielderClasses = map[string]string{content.ForMages: "Mage", content.ForPriests: "Priest"}

func (b builder) itemTests(mine content.Item, _ engine.Options) []schema.BalanceTest {
	class := cmp.Or(wielderClasses[mine.For], "Rogue")
	test := schema.BalanceTest{
		Title: "In a hard fight", Fights: pairFights, Ranked: true,
		About:  fmt.Sprintf("Fights won against %%s, by a Warrior and a %s who carries just one item.", class),
		Ladder: pairLadder,
	}
	if magic := mine.Magic(); magic != nil && isOnlyText(*magic) {
		test.Note = fmt.Sprintf(leftOutNote, "its magic")
	}
	carrying := func(item content.Item) schema.Contender {
		name := item.Name
		item.Name = schema.Subject
		hero := content.ReadyMade{Class: class, Items: []string{item.Name}}
		return warriorsPartner(name, hero, content.Pack{Items: []content.Item{item}})
	}
	own := carrying(mine)
	own.Mine = true
	own.Stats = itemStats(mine)
	own.With = func(values []int) any { return carrying(itemWithStats(mine, values)).Pack }
	baseline := carrying(content.Item{Name: "No item"})
	baseline.Baseline = true
	test.Contenders = []schema.Contender{own, baseline}
	for _, item := range b.all.Items {
		if item.Fits(&content.Find(b.all.Classes, class).ClassRules) {
			test.Contenders = append(test.Contenders, carrying(item))
		}
	}
	return schema.WithPowers([]schema.BalanceTest{test}, powersOfItem(mine)...)
}

// itemStats are an item's attack and defence, and the amount of its magic if it has any.
func itemStats(item content.Item) []schema.Stat {
	stats := []schema.Stat{
		{Value: item.Attack, TestedAt: bonusValues, LevelsOff: true},
		{Value: item.Defence, TestedAt: bonusValues, LevelsOff: true},
	}
	if item.Magic() == nil {
		return stats
	}
	for _, amount := range amountStats(*item.Magic()) {
		// Each value of a third stat multiplies the fights, so it has few.
		skipped := func(value int) bool { return value == 2 || value == 8 }
		amount.TestedAt = slices.DeleteFunc(slices.Clone(amount.TestedAt), skipped)
		stats = append(stats, amount)
	}
	return stats
}

// itemWithStats is a copy of an item with other values for its itemStats.
func itemWithStats(item content.Item, values []int) content.Item {
	item.Attack, item.Defence = values[0], values[1]
	if item.Magic() == nil {
		return item
	}
	magic := withAmount(*item.Magic(), values[2:])
	if item.Spell != nil {
		item.Spell = &magic
	} else {
		item.Miracle = &magic
	}
	return item
}
