package showdown_test

import (
	"fmt"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown"
)

func TestStandingOrders(t *testing.T) {
	g := trumpAgainstPlainTen(t)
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

// A Priest's standing orders weigh a prayer for every ally. A step asks this of each Priest while the table waits.
func BenchmarkPrayerInACrowd(b *testing.B) {
	g := start(b, builtin(b).Info().Modes[0].ID, nil)
	const most = 40 // that the cards allow
	for i := range most {
		g.play(fmt.Sprintf("gm join name=P%d class=priest", i))
	}
	test := &engine.Command{Actor: engine.GM, Verb: "oppose"}
	for _, member := range g.Roster() {
		test.Targets = append(test.Targets, member.ID)
	}
	g.Do(test, g.env)
	for !g.Waiting().Window {
		cmd, _ := g.Fallback(g.Waiting().Who[0])
		g.Do(&cmd, g.env)
	}
	for b.Loop() {
		g.standing("P1", nil)
	}
}

func TestAPriestCanPrayOnlyWhenAHitWouldPutSomeoneDown(t *testing.T) {
	for faceUp, want := range map[string]string{"": "pray", "9s 9d": "no-prayer"} {
		g := arrange(t, "6h Qc 5d Jd",
			showdown.SetupCharacter{Name: "Rusk", Side: "opponents", Hand: pile("8c 2c"), FaceUp: pile("5c")},
			showdown.SetupCharacter{Name: "Maren", Class: "priest", Hand: pile("10s"), FaceUp: pile("Ks")},
			showdown.SetupCharacter{Name: "Jory", Class: "thief", Hand: pile("5s"), FaceUp: pile(faceUp), Wounds: pile("3d")})
		g.play("gm fight", "Rusk draw", "Rusk attack Jory 8c", "Jory defend 5s")
		equal(t, "with the health cards "+faceUp, g.standing("Maren", engine.Options{"pray": "danger"}), want)
	}
}
