package showdown_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func TestACommittedCardIsItsOwnersSecret(t *testing.T) {
	g := trumpAgainstPlainTen(t)
	equal(t, "to Rusk", g.View(g.seat("Rusk")).Comparison.Sides[0].Terms[0].Card.Card.String(), "10h")
	comparison := g.View(g.seat("Maren")).Comparison
	equal(t, "to Maren", *comparison.Sides[0].Terms[0].Card, engine.ShownCard{})
	equal(t, "Maren's terms", len(comparison.Sides[1].Terms), 0)
	equal(t, "log", g.log[len(g.log)-1].Head.String(), "Rusk attacks Maren with a card, face down")
	blocked := g.move("Maren", "defend").Cards.Options[1]
	equal(t, "blocked card", blocked, engine.CardOption{
		Card: pile("7d")[0], Look: engine.LookBlocked, Note: "Wound 7♣", Why: "Your wound, 7♣, blocks every 7.",
	})
}

func TestThePrayWindow(t *testing.T) {
	g := trumpAgainstPlainTen(t)
	g.play("Maren defend 10s")
	view := g.View(g.seat("Maren"))
	shown := view.Comparison
	equal(t, "comparison", fmt.Sprint(shown.Sides[1].Label, "|", shown.Verdict, "|", shown.Note, "|", shown.Tag.Text),
		"You defend|10 = 10|Trump wins the tie|You’ll be hit")
	equal(t, "badge", *view.Roles[0].Prompt.Badge, engine.NumberBadge{Label: "saves", Value: "47%"})
	equal(t, "health", view.Cast[1].Zones[1].Note, "You can survive 3 more hits. Your wound blocks every 7.")
	equal(t, "the pass", g.move("Maren", "no-prayer").Label, "Take the hit")
	preview := g.preview("Maren pray Maren")
	equal(t, "button", preview.Button.String(), "Pray · 47%")
	equal(t, "headline", preview.Headline.String(), "You need any J, Q, K or A, or the trump 2 or 3.")
	equal(t, "detail", preview.Detail.String(), "14 of the 30 unseen cards will do it.")

	g.play("next Qd", "Maren pray Maren")
	event := g.lastComparison()
	side := event.Comparison.Sides[1]
	equal(t, "line", event.Lines[0].String(), "Rusk 10♥, Maren Q♦ · 10 < 12")
	equal(t, "the beaten card", side.Terms[0].Card.Look, engine.LookReplaced)
	equal(t, "the prayer", side.Terms[1].Op+side.Terms[1].Card.Card.String(), "Qd")
	equal(t, "won", side.Won, true)
}

func TestTheGMAnswersATryByNamingOnlyTheOthers(t *testing.T) {
	g := start(t, engine.ModeTable, nil)
	equal(t, "at first", g.role("gm").Prompt.Title, "Invite your players")
	g.play("gm join name=Ann class=seer", "Ann try text=Sneak")
	cmd := new(g.move("gm", "oppose")).Default()
	if r := engine.Play(g, &cmd, g.env); r != nil {
		t.Fatal(r)
	}
	equal(t, "prompt", g.View(engine.Viewer{}).Prompt.Text.String(), "“Sneak” Waiting for Ann and the GM to play a card.")
}

func TestOddsCanBeTurnedOff(t *testing.T) {
	g := trumpAgainstPlainTen(t)
	for _, line := range []string{"Maren defend 10s", "Maren pray Maren"} {
		viewer := engine.Viewer{Runs: []engine.ID{g.id("Maren")}}
		role := g.View(viewer).Roles[0]
		shown := fmt.Sprint(role.Prompt.Badge, role.Moves[0].Cards, g.Preview(g.command(line), viewer))
		if strings.Contains(shown, "%") {
			t.Errorf("before %s: %s", line, shown)
		}
		g.play(line)
	}
}

func TestAidIsSuggestedForAFallenAlly(t *testing.T) {
	g := start(t, engine.ModeTable, engine.Options{"collapse": "bleeding"})
	g.play(
		"gm join name=Ann class=fighter", "gm join name=Bo class=thief", "gm add name=Rat hand=1 health=0",
		"gm fight", "Ann draw",
	)
	for g.Cast[1].Bleeding == 0 {
		g.play("gm hurt Bo")
	}
	leaders := func() (verbs string) {
		for _, move := range g.role("Ann").Moves {
			if move.Primary {
				verbs += move.Command.Verb
			}
		}
		return verbs
	}
	equal(t, "with an enemy", leaders(), "aid")
	g.play("gm kill Rat")
	equal(t, "with none", leaders(), "aid")
}
