package showdown

import (
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
)

// The trials name built-in content, and are run as written, on nothing else but the thing on trial.
var usualParty = []string{"fighter", "thief", "priest", "gunslinger"}

func (size Size) dials(leastHand int) []schema.Stat {
	return []schema.Stat{
		{Value: size.Hand, TestedAt: []int{leastHand, 3, 5, 8, handLimit}},
		{Value: size.Health, TestedAt: []int{0, 1, 2, 4, 6, maxHealth}},
	}
}

func (r *Rules) classTrials(mine Class) []schema.BalanceTest {
	var ids []string
	for _, class := range r.content.Classes {
		ids = append(ids, class.ID)
	}
	duels := schema.BalanceTest{Title: "In a duel", About: "Duels won against the built-in classes, as written.", Fights: 150, Ranked: true}
	allied := schema.BalanceTest{Title: "Beside a Fighter", About: "Fights won as a pair, against three Deputies.", Fights: 1000, Ranked: true}
	enter := func(c schema.Contender, class string) {
		c.Matchups = schema.Duels(class, ids)
		duels.Contenders = append(duels.Contenders, c)
		c.Matchups = schema.AgainstSeveral([]string{"fighter", class}, "Deputy", 3)
		allied.Contenders = append(allied.Contenders, c)
	}
	subject := mine
	subject.ID, subject.Name = "", schema.Subject
	own := schema.Contender{Name: mine.Name, Face: mine.Face, Mine: true, Stats: mine.dials(1)}
	own.With = func(values []int) any {
		variant := subject
		variant.Size = Size{Hand: values[0], Health: values[1]}
		return &Pack{Classes: []Class{variant}}
	}
	enter(own, schema.Subject)
	for _, class := range r.content.Classes {
		enter(schema.Contender{Name: class.Name, Face: class.Face}, class.ID)
	}
	return []schema.BalanceTest{duels, allied}
}

func (r *Rules) opponentTrials(mine Opponent) []schema.BalanceTest {
	var builtIn []schema.Contender
	for _, o := range r.content.Opponents {
		builtIn = append(builtIn, schema.Contender{Name: o.Name, Face: o.Face})
	}
	subject := mine
	subject.Name = schema.Subject
	usual := defaultFoeSize
	if class, err := r.content.class(mine.Class); err == nil {
		usual = class.Size
	}
	own := schema.Contender{Name: mine.Name, Face: mine.Face, Pack: &Pack{Opponents: []Opponent{subject}}}
	own.Stats = mine.size(usual).dials(0)
	own.With = func(values []int) any {
		variant := subject
		variant.Hand, variant.Health = &values[0], &values[1]
		return &Pack{Opponents: []Opponent{variant}}
	}
	return schema.FoeTests(usualParty, "a Fighter, a Thief, a Priest and a Gunslinger", own, builtIn)
}

func (r *Rules) chartTrials(mine []Rung) []schema.BalanceTest {
	const hand = 4
	chances := func(title string, chart []Rung, own bool) schema.BalanceTest {
		trial := schema.BalanceTest{Title: title, About: fmt.Sprintf("The chance to pass with the best of %d fresh cards.", hand), Measure: schema.Chance}
		for _, rung := range chart {
			if curve, err := r.Curve(engine.Attempt{Size: hand, Against: &rung.Target}); err == nil {
				name := fmt.Sprint(rung.Name, " ", rung.Target)
				trial.Contenders = append(trial.Contenders, schema.Contender{Name: name, Mine: own, Exact: curve.Points[0].Chance})
			}
		}
		return trial
	}
	return []schema.BalanceTest{chances("How hard is each?", mine, true), chances("The built-in chart", r.content.Chart, false)}
}
