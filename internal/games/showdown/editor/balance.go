// This file holds the balance tests, which compare a designer's entry with the built-in ones.

package editor

import (
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// pairLadder is foes for a Fighter and a partner.
var pairLadder = []schema.Rung{
	{Foes: slices.Repeat([]string{"Deputy"}, 2), About: "two Deputies"},
	{Foes: slices.Repeat([]string{"Deputy"}, 3), About: "three Deputies"},
	{Foes: []string{"Deputy", "Deputy", "Deputy", "Bandit"}, About: "three Deputies and a Bandit"},
	{Foes: slices.Repeat([]string{"Deputy"}, 4), About: "four Deputies"},
	{Foes: slices.Repeat([]string{"Deputy"}, 5), About: "five Deputies"},
	{Foes: slices.Repeat([]string{"Deputy"}, 6), About: "six Deputies"},
}

// sizesOf is which of each class's sizes some options pick.
func sizesOf(options engine.Options) content.ClassSizes {
	return content.ClassSizes(options["classes"])
}

// classBalanceTests ranks a class among the built-in ones.
func classBalanceTests(builtIn *content.Pack, mine content.Class, sizes content.ClassSizes) []schema.BalanceTest {
	ids := lists.Map(builtIn.Classes, content.Class.Key)
	duels := schema.BalanceTest{
		Title:  "In a duel",
		About:  "Duels won against the built-in classes.",
		Fights: 150,
		Ranked: true,
	}
	allied := schema.BalanceTest{
		Title:  "Beside a Fighter",
		About:  "Fights won as a pair, against %s.",
		Ladder: pairLadder,
		Fights: 1000,
		Ranked: true,
	}
	enter := func(c schema.Contender, class string) {
		c.Matchups = schema.Duels(class, ids)
		duels.Contenders = append(duels.Contenders, c)
		c.Matchups = []schema.Matchup{{Party: []string{"fighter", class}}}
		allied.Contenders = append(allied.Contenders, c)
	}
	subject := mine
	subject.ID = ""
	subject.Tuned = nil
	subject.Even = nil
	subject.Lean = nil
	subject.Name = schema.Subject
	own := schema.Contender{Name: mine.Name, Face: mine.Face, Mine: true, Stats: sizeStats(mine.SizeUnder(sizes), 1)}
	own.With = func(values []int) any {
		variant := subject
		variant.Size = content.Size{Hand: values[0], Health: values[1]}
		return &content.Pack{Classes: []content.Class{variant}}
	}
	enter(own, schema.Subject)
	for _, class := range builtIn.Classes {
		enter(schema.Contender{Name: class.Name, Face: class.Face}, class.ID)
	}
	tests := []schema.BalanceTest{duels, allied}
	if slices.ContainsFunc(mine.OwnPowers, needsAnAlly) {
		slices.Reverse(tests)
	}
	return schema.WithPowers(tests, mine.OwnPowers...)
}

// needsAnAlly is whether a duel would hide some of what a power does.
func needsAnAlly(p power.Power) bool {
	p = content.ClassContext.WithDefaults(p)
	helpsAlly := func(target power.Target) bool { return target == power.Ally || target == power.Allies }
	return slices.Contains([]power.Trigger{power.OnAllyAttacked, power.OnAllyHurt, power.OnAllyFalls}, p.When) ||
		helpsAlly(p.Target)
}

// opponentBalanceTests ranks an opponent among the built-in ones, against a party of built-in classes.
func opponentBalanceTests(builtIn *content.Pack, mine content.Opponent, sizes content.ClassSizes) []schema.BalanceTest {
	var others []schema.Contender
	for _, o := range builtIn.Opponents {
		others = append(others, schema.Contender{Name: o.Name, Face: o.Face})
	}
	subject := mine
	subject.Name = schema.Subject
	usual := content.DefaultFoeSize
	if class, found := content.Find(builtIn.Classes, mine.Class); found {
		usual = class.SizeUnder(sizes)
	}
	own := schema.Contender{Name: mine.Name, Face: mine.Face, Pack: &content.Pack{Opponents: []content.Opponent{subject}}}
	own.Stats = sizeStats(mine.SizeOr(usual), 0)
	own.With = func(values []int) any {
		variant := subject
		variant.Hand = &values[0]
		variant.Health = &values[1]
		return &content.Pack{Opponents: []content.Opponent{variant}}
	}
	party := []string{"fighter", "thief", "priest", "gunslinger"}
	tests := schema.FoeTests(party, "a Fighter, a Thief, a Priest and a Gunslinger", own, others)
	return schema.WithPowers(tests, mine.OwnPowers...)
}

// chartChances is the exact chance of passing each target of a chart, which is the designer's own if mine is set.
func chartChances(rules Rules, title string, chart []content.ChartEntry, mine bool) schema.BalanceTest {
	const hand = 4
	test := schema.BalanceTest{
		Title:   title,
		About:   fmt.Sprintf("The chance to pass with the best of %d fresh cards.", hand),
		Measure: schema.Chance,
	}
	for _, entry := range chart {
		curve, err := rules.Curve(engine.Attempt{Size: hand, Against: &entry.Target})
		if err != nil {
			continue
		}
		name := fmt.Sprint(entry.Name, " ", entry.Target)
		test.Contenders = append(test.Contenders, schema.Contender{Name: name, Mine: mine, Exact: curve.Points[0].Chance})
	}
	return test
}
