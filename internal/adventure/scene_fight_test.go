package adventure

import (
	"fmt"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// reachStandOff starts the fight that is offered, and lets as many idle rounds go by as make it a stand-off.
func (tb *table) reachStandOff() {
	tb.t.Helper()
	tb.tap(1, "Fight")
	for _, m := range tb.party() {
		armour := Boon{Name: "Untouchable", Bonus: 20, To: "defences"}
		for i := range 2 {
			armour.Name += fmt.Sprint(i)
			tb.playOrReport(armour.on(m.ID), &tb.env)
		}
	}
	for tb.pendingGMStep() != stepEndFight {
		cmd, _ := tb.Fallback(tb.Waiting().Who[0])
		tb.play(cmd)
	}
	want(tb.t, "the prompt", tb.View(engine.Viewer{}).Prompt.Title, "The fight is a stand-off")
}

func standOffStory(outcomes string) *Adventure {
	return unchecked(
		"{id: a, title: A, fight: {foes: [{foe: Goblin}], win: prize, "+outcomes+"}}",
		"{id: prize, give: Longsword, next: out}",
		"{id: cell, title: Cell, next: out}",
		"{id: road, title: Road, next: out}",
	)
}

func TestAStandOffGoesOnWithoutTheReward(t *testing.T) {
	for outcomes, next := range map[string]string{"lose: cell": "cell", "lose: cell, stand-off: road": "road"} {
		tb := playing(t, standOffStory(outcomes), "warrior")
		tb.reachStandOff()
		tb.playBots()
		wantIn(t, tb.page(), "It is a stand-off.")
		want(t, "the next scene, fight lost and cast", fmt.Sprint(tb.Next, tb.LostFight, len(tb.Roster())), next+"1")
	}
}

func TestAGMWhoEndsAStandOffGivesNoWin(t *testing.T) {
	tb := playing(t, standOffStory("lose: cell"), "warrior")
	tb.reachStandOff()
	tb.play(engine.Command{Actor: engine.GM, Verb: engine.VerbEndFight})
	want(t, "the next scene", tb.Next, "cell")
}

func TestASecondStandOffOffersAWayOut(t *testing.T) {
	tb := playing(t, standOffStory("lose: a"), "warrior")
	tb.reachStandOff()
	tb.playBots()
	tb.tap(1, "Continue")
	tb.reachStandOff()
	tb.playBots()
	wantIn(t, strings.Join(tb.labels(1), ", "), "Keep going", "Skip to")
}
