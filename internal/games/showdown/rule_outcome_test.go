package showdown_test

import (
	"fmt"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/bot"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown"
)

func (g *table) status() *engine.FightStatus {
	var status engine.FightStatus
	g.ReadFightStatus(&status)
	return &status
}

// holdBack has everyone draw and pass until the fight is over.
func (g *table) holdBack() {
	for !g.status().Over() {
		cmd, _ := g.Fallback(g.Waiting().Who[0])
		if cmd.Verb == "rest" {
			cmd.Verb = "pass"
		}
		g.Do(&cmd, g.env)
	}
}

func TestAFightThatIsOverSaysSoAndOffersItsEnd(t *testing.T) {
	for title, finish := range map[string]func(*table){
		"The fight is won":  func(g *table) { g.play("gm kill Ogre") },
		"The fight is lost": func(g *table) { g.play("gm kill Brand") },
		"A stand-off":       (*table).holdBack,
	} {
		g := brandAndOgre(t)
		g.play("gm fight")
		finish(g)
		view := g.View(autoSeat(engine.GM, 1, 2))
		equal(t, "prompt", view.Prompt.Title, title)
		equal(t, title+": awaited", fmt.Sprint(view.Waiting), fmt.Sprint([]engine.ID{engine.GM}))
		equal(t, title+": the GM's move", primaryMoves(view.Roles[0])[0].Command.Verb, "end")
		for _, role := range view.Roles[1:] {
			equal(t, title+": prompt", role.Prompt, nil)
			equal(t, title+": moves", len(role.Moves), 0)
		}
	}
}

func TestAStandOffEndsWithAHitOrTheGMsWord(t *testing.T) {
	for _, line := range []string{"gm fight-on", "gm hurt Brand", "gm add name=Imp"} {
		g := brandAndOgre(t)
		g.play("gm fight")
		g.holdBack()
		equal(t, "round", g.Fight.Round, engine.StandOffRounds+1)
		g.play(line)
		equal(t, "over after "+line, g.status().Over(), false)
	}
}

func TestHeroesCanBrawlWithNoOpponent(t *testing.T) {
	g := start(t, engine.ModeTable, nil)
	g.play("gm join name=Ann class=fighter", "gm join name=Bo class=fighter", "gm fight")
	equal(t, "prompt", g.View(autoSeat(1)).Roles[0].Prompt.Title, "Your turn")
}

func startDuel(t *testing.T) *table {
	g := start(t, showdown.ModeDuel, nil)
	g.play("gm join name=Ann class=fighter", "gm join name=Bo class=priest")
	return g
}

func TestADuelThatGetsNowhereIsADraw(t *testing.T) {
	g := startDuel(t)
	g.holdBack()
	equal(t, "prompt", g.role("Bo").Prompt.Title, "The duel is a draw")
	equal(t, "phase", g.View(engine.Viewer{}).Phase, "Duel · Ann 0, Bo 0")
	g.play("Ann rematch", "Bo rematch")
	equal(t, "the rematch is over", g.status().Over(), false)
}

func TestBotsStopHoldingBack(t *testing.T) {
	g := startDuel(t)
	for g.Fight.Round < 3 || g.Fight.Step != "main" {
		cmd, _ := g.Fallback(g.Waiting().Who[0])
		g.Do(&cmd, g.env)
	}
	for _, strength := range []bot.Strength{bot.Quick, bot.Strong} {
		cmd, _ := bot.Choose(g.State, g.id("Ann"), strength, 1)
		equal(t, string(strength), cmd.Verb, "attack")
	}
}

func TestADuelCanBeConcededAtAnyMoment(t *testing.T) {
	for moves := range 25 {
		g := startDuel(t)
		var plan engine.Plan
		for range moves {
			g.Quick(g.Waiting().Who[0], g.chance.Seeded, &plan)
			g.Do(&plan.Command, g.env)
		}
		sheet, _ := g.Sheet(g.id("Bo"), g.seat("Bo"))
		equal(t, "on the sheet", sheet.Moves[0].Command.Verb, "concede")
		g.play("Bo concede")
		equal(t, "cards", engine.CheckCards(g), nil)
		equal(t, "prompt", g.role("Ann").Prompt.Title, "You win")
		equal(t, "again", g.refusal("Ann concede").Reason, "Only a duel that is being fought can be conceded.")
		g.play("Ann rematch", "Bo rematch")
		equal(t, "the loser starts", g.Waiting().Who[0], g.id("Bo"))
		equal(t, "score", [2]int{g.Cast[0].Wins, g.Cast[1].Wins}, [2]int{1, 0})
	}
}
