package showdown_test

import (
	"fmt"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func TestAHeroWhoCannotPlayIsToldWhy(t *testing.T) {
	for line, title := range map[string]string{
		"gm kill Bo":           "Bo is dead",
		"gm hurt Bo number=20": "Bo is down and bleeding",
		"gm sit-out Bo":        "Bo is sitting out",
		"gm retire Bo":         "Bo has retired",
		"gm skip Bo":           "Bo misses the next turn",
	} {
		g := start(t, engine.ModeTable, recommended())
		g.play("gm join name=Ann class=seer", "gm join name=Bo class=thief", "gm add name=Imp", "gm fight")
		equal(t, "before", g.role("Bo").Notice, nil)
		g.play(line)
		equal(t, line, g.role("Bo").Notice.Title, title)
	}
}

func TestATestOutsideAFightShowsItsCardsSumAndVerdict(t *testing.T) {
	g := brandAndOgre(t)
	g.play("gm test Brand number=15", "next 7s", "Brand play 9c")
	shown := g.lastComparison().Comparison
	side := shown.Sides[0]
	got := fmt.Sprintln(side.Terms[0].Card.Card, side.Terms[1].Card.Card, side.Total.Value, shown.Verdict, shown.Tag.Text)
	equal(t, "comparison", got, "9c 7s 16 16 > 15 Success\n")
	equal(t, "the GM's second thought", g.move("gm", "overrule").Command.Name, "failure")
	g.play("gm overrule name=failure")
	equal(t, "overruled", g.lastComparison().Comparison.Tag.Text, "Failure")
}
