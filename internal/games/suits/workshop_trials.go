package suits

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
)

// The trials name built-in content, and are run on nothing else but the thing on trial.
var usualParty = []string{"Warrior", "Rogue", "Mage", "Priest"}

// hardFights has, for each partner of a Warrior, foes whom the pair beats about half the time, so that any help shows.
var hardFights = map[string]struct {
	foes  []string
	about string
}{
	"Mage":   {[]string{"Bog Ogre", "Orc"}, "a Bog Ogre and an Orc"},
	"Rogue":  {[]string{"Bog Ogre", "Bog Ogre"}, "two Bog Ogres"},
	"Priest": {[]string{"Bog Ogre", "Bog Ogre", "Bog Ogre"}, "three Bog Ogres"},
}

const (
	pairFights = 1000
	unenforced = "The lab left out %s, since the GM rules on what it does."
)

// The stops of the trials' dials.
var (
	toughnessStops = []int{minToughness, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 30, 50, maxToughness}
	hitsStops      = []int{1, 2, 3, 4, 6, 8, 12, 20, 30, 50, 100, 300, maxHits}
	bonusStops     = []int{-maxBonus, -4, 0, 1, 2, 4, 8, maxBonus}
)

// amountDial stays at zero for an effect that has no amount.
func amountDial(e Effect) schema.Stat {
	stops := bonusStops
	if e.Kind != effectAttack { // the others start at 1
		stops = stops[slices.Index(stops, 1):]
	}
	return schema.Stat{Value: e.Amount, TestedAt: stops, LevelsOff: true}
}

func (rules *Rules) classTrials(mine Class) []schema.BalanceTest {
	names, fight := each(rules.Classes, Class.title), hardFights["Rogue"]
	duels := schema.BalanceTest{Title: "In a duel", About: "Duels won against the built-in classes, at Level 4.", Fights: 200, Ranked: true}
	allied := schema.BalanceTest{
		Title: "Beside a Warrior", About: "Fights won as a pair, against " + fight.about + ".", Fights: pairFights, Ranked: true,
		Note: "Fights say nothing of what a class can do outside them.",
	}
	enter := func(c schema.Contender, class string) {
		c.Matchups = schema.Duels(class, names)
		duels.Contenders = append(duels.Contenders, c)
		c.Matchups = []schema.Matchup{{Party: []string{"Warrior", class}, Foes: fight.foes}}
		allied.Contenders = append(allied.Contenders, c)
	}
	subject := mine
	subject.Name = schema.Subject
	enter(schema.Contender{Name: mine.Name, Face: mine.Face, Mine: true, Pack: &Pack{Classes: []Class{subject}}}, schema.Subject)
	for _, class := range rules.Classes {
		enter(schema.Contender{Name: class.Name, Face: class.Face}, class.Name)
	}
	return []schema.BalanceTest{allied, duels}
}

func (p Power) enforced() bool { return cmp.Or(p.Effect.Kind, effectText) != effectText }

func (rules *Rules) monsterTrials(mine Monster) []schema.BalanceTest {
	subject := mine
	subject.Name = schema.Subject
	own := schema.Contender{Name: mine.Name, Face: mine.face(), Pack: &Pack{Monsters: []Monster{subject}}}
	own.Stats = []schema.Stat{{Value: mine.Toughness, TestedAt: toughnessStops}, {Value: mine.Hits, TestedAt: hitsStops}}
	attack := slices.IndexFunc(mine.Abilities, func(p Power) bool { return p.Effect.Kind == effectAttack })
	if attack >= 0 {
		own.Stats = append(own.Stats, amountDial(mine.Abilities[attack].Effect))
	}
	own.With = func(values []int) any {
		variant := subject
		variant.Toughness, variant.Hits = values[0], values[1]
		if attack >= 0 {
			variant.Abilities = slices.Clone(mine.Abilities)
			variant.Abilities[attack].Effect.Amount = values[2]
		}
		return &Pack{Monsters: []Monster{variant}}
	}
	trials := schema.FoeTests(usualParty, "four fresh heroes, one of each class,", own,
		each(rules.Monsters, func(m Monster) schema.Contender { return schema.Contender{Name: m.Name, Face: m.Face} }))
	if i := slices.IndexFunc(mine.Abilities, func(p Power) bool { return !p.enforced() }); i >= 0 {
		trials[0].Note = fmt.Sprintf(unenforced, mine.Abilities[i].Name)
	}
	return trials
}

// bearer is a Warrior's partner, for whom a pack is made.
func bearer(name string, hero ReadyMade, pack Pack) schema.Contender {
	hero.Name = schema.Subject
	pack.Heroes = []ReadyMade{hero}
	return schema.Contender{Name: name, Pack: &pack, Matchups: []schema.Matchup{{Party: []string{"Warrior", schema.Subject}, Foes: hardFights[hero.Class].foes}}}
}

func (rules *Rules) powerTrials(sc school, mine Power) []schema.BalanceTest {
	class := either(sc == arcane, "Mage", "Priest")
	trial := schema.BalanceTest{
		Title: "In a hard fight", Fights: pairFights, Ranked: true,
		About: fmt.Sprintf("Fights won against %s, by a Warrior and a %s who knows just one %s.", hardFights[class].about, class, sc.noun),
	}
	if !mine.enforced() {
		return []schema.BalanceTest{{Title: trial.Title, Note: fmt.Sprintf(unenforced, "this "+sc.noun)}}
	}
	knowing := func(p Power) schema.Contender {
		name := p.Name
		p.Name = schema.Subject
		hero, pack := ReadyMade{Class: class}, Pack{}
		*either(sc == arcane, &hero.Spells, &hero.Miracles), *either(sc == arcane, &pack.Spells, &pack.Miracles) = []string{p.Name}, []Power{p}
		return bearer(name, hero, pack)
	}
	own, idle := knowing(mine), knowing(Power{Name: "No " + sc.noun, Difficulty: min(mine.Difficulty, minDifficulty)})
	own.Mine, idle.Baseline = true, true
	own.Stats = []schema.Stat{amountDial(mine.Effect)}
	own.With = func(values []int) any {
		variant := mine
		variant.Effect.Amount = values[0]
		return knowing(variant).Pack
	}
	trial.Contenders = []schema.Contender{own, idle}
	for _, p := range sc.shelf(rules) {
		if p.enforced() {
			trial.Contenders = append(trial.Contenders, knowing(p))
		}
	}
	return []schema.BalanceTest{trial}
}

func (rules *Rules) itemTrials(mine Item) []schema.BalanceTest {
	class := cmp.Or(map[string]string{forMages: "Mage", forPriests: "Priest"}[mine.For], "Rogue")
	trial := schema.BalanceTest{
		Title: "In a hard fight", Fights: pairFights, Ranked: true,
		About: fmt.Sprintf("Fights won against %s, by a Warrior and a %s who carries just one item.", hardFights[class].about, class),
	}
	power := cmp.Or(mine.Spell, mine.Miracle)
	if power != nil && !power.enforced() {
		trial.Note = fmt.Sprintf(unenforced, "its magic")
	}
	carrying := func(item Item) schema.Contender {
		name := item.Name
		item.Name = schema.Subject
		return bearer(name, ReadyMade{Class: class, Items: []string{item.Name}}, Pack{Items: []Item{item}})
	}
	own, bare := carrying(mine), carrying(Item{Name: "No item"})
	own.Mine, bare.Baseline = true, true
	own.Stats = []schema.Stat{
		{Value: mine.Attack, TestedAt: bonusStops, LevelsOff: true},
		{Value: mine.Defence, TestedAt: bonusStops, LevelsOff: true},
	}
	if power != nil {
		// Each stop of a third dial multiplies the fights, so it has few.
		amount := amountDial(power.Effect)
		amount.TestedAt = slices.DeleteFunc(slices.Clone(amount.TestedAt), func(stop int) bool { return stop == 2 || stop == 8 })
		own.Stats = append(own.Stats, amount)
	}
	own.With = func(values []int) any {
		variant := mine
		variant.Attack, variant.Defence = values[0], values[1]
		if power != nil {
			stronger := *power
			stronger.Effect.Amount = values[2]
			if mine.Spell != nil {
				variant.Spell = &stronger
			} else {
				variant.Miracle = &stronger
			}
		}
		return carrying(variant).Pack
	}
	trial.Contenders = []schema.Contender{own, bare}
	for _, item := range rules.Items {
		if item.fits(&named(rules.Classes, class).ClassRules) {
			trial.Contenders = append(trial.Contenders, carrying(item))
		}
	}
	return []schema.BalanceTest{trial}
}
