package showdown_test

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown"
)

func TestDuel(t *testing.T) {
	g := start(t, showdown.ModeDuel, engine.Options{"collapse": "bleeding"})
	g.play("gm join name=Ann class=fighter")
	equal(t, "prompt", g.View(g.seat("Ann")).Prompt.Title, "Waiting for a challenger")
	g.play("gm join name=Bo class=wizard")
	equal(t, "a third", g.refusal("gm join name=Cy class=seer").Reason, "This duel already has its two players.")
	equal(t, "the GM's hand", len(g.GM.Hand), 0)
	equal(t, "Bo is Ann's foe", g.View(g.seat("Ann")).Cast[1].Foe, true)
	for g.Fight.Round > 0 {
		who := g.Waiting().Who[0]
		cmd, _ := g.Fallback(who)
		if who == g.id("Ann") && (cmd.Verb == "rest" || cmd.Verb == "pass") {
			equal(t, "a try", g.refusal("Ann try").Reason, "A duel has no GM to set a test.")
			cmd = *g.command("Ann attack Bo " + g.Cast[0].Hand[0].String())
		}
		if r := engine.Play(g, &cmd, g.env); r != nil {
			t.Fatal(r)
		}
	}
	equal(t, "winner's prompt", g.role("Ann").Prompt.Title, "You win")
	equal(
		t, "loser's prompt", g.role("Bo").Prompt.Text.String(),
		"The score is Ann 1, Bo 0. In a rematch the loser goes first.",
	)
	g.play("Bo rematch class=gunslinger")
	equal(t, "round with one asking", g.Fight.Round, 0)
	g.play("Ann rematch")
	equal(t, "phase", g.View(engine.Viewer{}).Phase, "Round 1 · Bo’s turn")
	equal(t, "Bo's other hand", len(g.Cast[1].Other), 3)
	equal(t, "Ann's hand", len(g.Cast[0].Hand), 5)
	equal(t, "Ann's wins", g.Cast[0].Wins, 1)
	g.play("gm leave Bo", "gm join name=Cy class=seer")
	equal(t, "Ann's wins against a newcomer", g.Cast[0].Wins, 0)
	equal(t, "cards", engine.CheckCards(g), nil)
}
