package showdown_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/engine/enginetest"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown"
)

func (g *table) offeredPlans() (plans []engine.Command) {
	for _, move := range enginetest.Moves(g.View(autoSeat(5, 6, 7, 8))) {
		if move.Group == engine.GroupPlan {
			plans = append(plans, move.Default())
		}
	}
	return plans
}

func TestPlansAreSpreadSecretAndForOneTurn(t *testing.T) {
	g := fourAgainstFour(t)
	g.play("Z plan Bo")
	var targets []engine.ID
	for _, plan := range g.offeredPlans() {
		targets = append(targets, plan.Target())
		equal(t, "a plan", engine.Play(g, &plan, g.env), nil)
	}
	equal(t, "the other targets", fmt.Sprint(targets), "[1 3 4]")
	equal(t, "plans still offered", len(g.offeredPlans()), 0)
	equal(t, "to the GM", g.View(autoSeat(5)).Cast[0].Status[0].Text, "Will attack Ann")
	equal(t, "to a player", len(g.View(g.seat("Ann")).Cast[0].Status), 0)
	equal(t, "to a player's bot", g.KnownTo(1).(*showdown.State).Cast[4].Plan, engine.Nobody)
	for _, verb := range []string{"draw", "attack"} {
		cmd, _ := g.Standing(g.id("W"), nil)
		equal(t, "the planned turn", cmd.Verb, verb)
		equal(t, verb, engine.Play(g, &cmd, g.env), nil)
	}
	equal(t, "the defender", g.Waiting().Who[0], g.id("Ann"))
	equal(t, "the plan afterwards", g.Cast[4].Plan, engine.Nobody)
}

func TestAPlanLapsesWithItsTarget(t *testing.T) {
	g := fourAgainstFour(t)
	equal(t, "a hero", g.refusal("Ann plan W").Rule, "W8")
	g.play("W draw", "W plan Ann", "gm kill Ann")
	equal(t, "with the target dead", g.standing("W", quickOrders(g, g.id("W"))), "ask")
	g.play("W plan Bo", "W plan")
	equal(t, "with the plan dropped", g.standing("W", nil), "ask")
}

func attackOnOgre(t *testing.T, hand string) *table {
	g := arrange(t, "",
		showdown.SetupCharacter{Name: "Ann", Class: "fighter", Hand: pile("As")},
		showdown.SetupCharacter{Name: "Ogre", Hand: pile(hand), FaceUp: pile("4s 9s"), Wounds: pile("Qs")})
	g.play("gm fight", "next 5h", "Ann draw", "Ann attack Ogre As")
	return g
}

func TestAnOpponentsDefenceIsLeftToTheTablesChance(t *testing.T) {
	g := attackOnOgre(t, "4c 9c Kc Qc")
	cmd, _ := g.Standing(g.id("Ogre"), quickOrders(g, g.id("Ogre")))
	played := map[string]int{}
	const tries = 400
	for range tries {
		s := g.Clone().(*showdown.State)
		s.Do(&cmd, g.env)
		played[s.Action.Participants[1].Played.String()]++
	}
	equal(t, "cards", fmt.Sprint(slices.Sorted(maps.Keys(played))), "[4c 9c Kc]")
	within(t, "the best card", played["Kc"], tries, 0.75, 0.9)
}

func TestAnOpponentsOrdersTellNothingOfItsHand(t *testing.T) {
	for hand, defence := range map[string]string{"4c 4d": "defend", "9c 9d": "defend", "Qc Qd": "no-card"} {
		g := attackOnOgre(t, hand)
		orders := quickOrders(g, g.id("Ogre"))
		cmd, _ := g.Standing(g.id("Ogre"), orders)
		equal(t, "with "+hand, cmd.Verb, defence)
		g.Do(&cmd, g.env)
		cmd, _ = g.Standing(g.id("Ogre"), orders)
		equal(t, "the wound with "+hand, cmd.Cards.String(), "4s")
	}
}
