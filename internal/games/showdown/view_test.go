package showdown_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown"
)

// gallowsReach is a fight in which Rusk's trump 10 is about to meet Maren's plain one.
func gallowsReach(t *testing.T) *table {
	g := arrange(t, "6h Qc 5d Jd 9c 9h 6s Ac 4d 8d 5s 3c 6d",
		showdown.Placed{Name: "Rusk", Class: "fighter", Side: "opponents", Hand: pile("10h 2c 2d 2s"), Health: pile("3d 3s 4c"), FaceUp: pile("5c")},
		showdown.Placed{Name: "Maren", Class: "priest", Hand: pile("10s 8c 7d 4s"), Health: pile("4h"), FaceUp: pile("Ks"), Wounds: pile("7c")},
		showdown.Placed{Name: "Jory", Hand: pile("5h 6c"), FaceUp: pile("9s")})
	g.play("gm fight", "next 7h", "Rusk draw", "Rusk attack Maren 10h")
	return g
}

func TestACommittedCardIsItsOwnersSecret(t *testing.T) {
	g := gallowsReach(t)
	equal(t, "to Rusk", g.View(g.seat("Rusk")).Comparison.Sides[0].Terms[0].Card.Card.String(), "10h")
	clash := g.View(g.seat("Maren")).Comparison
	equal(t, "to Maren", *clash.Sides[0].Terms[0].Card, engine.ShownCard{})
	equal(t, "Maren's terms", len(clash.Sides[1].Terms), 0)
	equal(t, "log", g.log[len(g.log)-1].Head.String(), "Rusk attacks Maren with a card, face down")
	blocked := g.move("Maren", "defend").Cards.Options[1]
	equal(t, "blocked card", blocked, engine.CardOption{
		Card: pile("7d")[0], Look: engine.LookBlocked, Note: "Wound 7♣", Why: "Your wound, 7♣, blocks every 7.",
	})
}

func TestThePrayWindow(t *testing.T) {
	g := gallowsReach(t)
	g.play("Maren defend 10s")
	view := g.View(g.seat("Maren"))
	equal(t, "clash", fmt.Sprint(view.Comparison.Sides[1].Label, "|", view.Comparison.Verdict, "|", view.Comparison.Note, "|", view.Comparison.Tag.Text),
		"You defend|10 = 10|Trump wins the tie|You’ll be hit")
	equal(t, "seal", *view.Roles[0].Prompt.Badge, engine.NumberBadge{Label: "saves", Value: "47%"})
	equal(t, "health", view.Cast[1].Zones[1].Note, "You can survive 3 more hits. Your wound blocks every 7.")
	equal(t, "the pass", g.move("Maren", "no-prayer").Label, "Take the hit")
	preview := g.preview("Maren pray Maren")
	equal(t, "button", preview.Button.String(), "Pray · 47%")
	equal(t, "headline", preview.Headline.String(), "You need any J, Q, K or A, or the trump 2 or 3.")
	equal(t, "detail", preview.Detail.String(), "14 of the 30 unseen cards will do it.")

	g.play("next Qd", "Maren pray Maren")
	event := g.lastClash()
	side := event.Comparison.Sides[1]
	equal(t, "line", event.Lines[0].String(), "Rusk 10♥, Maren Q♦ · 10 < 12")
	equal(t, "the beaten card", side.Terms[0].Card.Look, engine.LookReplaced)
	equal(t, "the prayer", side.Terms[1].Op+side.Terms[1].Card.Card.String(), "Qd")
	equal(t, "won", side.Won, true)
}

func TestATieThatChangesTrumpIsNews(t *testing.T) {
	g := arrange(t, "", showdown.Placed{Name: "Ann", Class: "fighter", Hand: pile("9c 2s Ad 4h")}, showdown.Placed{Name: "Imp", Hand: pile("9d")})
	g.play("gm fight", "gm contest Ann Imp", "Ann play 9c", "next Ks 5c", "Imp play 9d")
	event, news := g.lastClash(), g.log[len(g.log)-1]
	equal(t, "tie-break", event.Comparison.Sides[0].Terms[1].Label, "Tie-break")
	equal(t, "line", event.Lines[1].String(), "Drawn: Ann K♠, Imp 5♣")
	equal(t, "news", news.Kind+": "+news.Head.String(), "news: Spades are now trump")
	var hand card.Pile
	for _, shown := range g.View(g.seat("Ann")).Cast[0].Zones[0].Cards {
		hand.Add(shown.Card)
	}
	equal(t, "hand", hand.String(), "4h Ad 2s")
}

func TestStandingOrders(t *testing.T) {
	g := gallowsReach(t)
	equal(t, "defence", g.standing("Maren", nil), "ask")
	best, _ := g.Standing(g.id("Maren"), engine.Options{"defence": "best"})
	equal(t, "best defence", best.Cards.String(), "10s")
	g.play("Maren defend 10s")
	equal(t, "about to be hit", g.standing("Maren", nil), "ask")
	equal(t, "never pray", g.standing("Maren", engine.Options{"pray": "never"}), "no-prayer")
	g.play("Maren no-prayer")
	equal(t, "damage", g.standing("Maren", nil), "ask")
	equal(t, "flip first", g.standing("Maren", engine.Options{"damage": "flip"}), "flip")
	g.play("Maren flip")
	equal(t, "a Priest's draw", g.standing("Maren", nil), "draw")
	equal(t, "always ask", g.standing("Maren", engine.Options{"draw": "ask"}), "ask")
	g.play("Maren draw", "Maren attack Jory 8c", "Jory defend 6c")
	equal(t, "already winning", g.standing("Maren", nil), "no-prayer")
	equal(t, "always pray", g.standing("Maren", engine.Options{"pray": "always"}), "ask")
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
	g := gallowsReach(t)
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
