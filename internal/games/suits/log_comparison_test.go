package suits_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// lastResult is the latest comparison in the log, on one line.
func (tb *table) lastResult() string {
	var shown *engine.Comparison
	for _, event := range tb.events {
		if event.Comparison != nil {
			shown = event.Comparison
		}
	}
	var words []string
	for _, side := range shown.Sides {
		for _, term := range side.Terms {
			if term.Card != nil {
				term.Value = term.Card.Card.String()
			}
			words = append(words, term.Value)
		}
		words = append(words, "|")
	}
	return fmt.Sprintf("%s %s, %s", strings.Join(words, " "), shown.Verdict, shown.Tag.Text)
}

func TestEveryResultShowsItsCardsSumAndVerdict(t *testing.T) {
	tb := newTable(t, tuned(), strings.Join([]string{wren, ilyra, odo, ogre}, ","))
	tb.play(checkOn("locks", 12), "")
	tb.play(command(1, "play", "9s"), "3h Ac")
	equal(t, "a check", tb.lastResult(), "9s 3h | 12 | 12 = 12, Failure")

	secret := checkOn("locks", 15)
	secret.Args = map[string]string{"hidden": "true"}
	tb.play(secret, "")
	tb.play(command(1, "play", "Ac"), "Ad")
	equal(t, "a hidden difficulty", tb.lastResult(), "Ac | ? | 1 against ?, Failure")

	tb.play(command(3, "heal", "8h", 3), "2c 9d")
	tb.play(command(2, "pass", ""), "2d 2s")
	equal(t, "piety", tb.lastResult(), "8h | 2c 9d | 8 < 9, Success")

	tb.play(command(engine.GM, "fight", ""), "")
	tb.play(&engine.Command{Actor: 2, Verb: "cast", Name: "Bolt", Cards: cards("10d"), Targets: []engine.ID{4}}, "4c Ks")
	tb.play(command(2, "alter", "Ks"), "5s")
	equal(t, "a spell", tb.lastResult(), "10d 4c | 12 Ks 5s | 14 > 12, It works")
	tb.play(command(2, "play", "3s"), "")
	equal(t, "an attack", tb.lastResult(), "3s 10 | 6 | 13 > 6, 2 hits")

	tb.play(command(3, "protect", "3d"), "")
	equal(t, "Protection", tb.lastResult(), "3d 2 | , +2")

	tb.play(command(engine.GM, "opponents", ""), "")
	tb.play(command(4, "attack", "", 1), "")
	tb.play(command(1, "defend", "Kh"), "Jd")
	tb.play(command(1, "lose", "4s"), "")
	equal(t, "a blow", tb.lastResult(), "Jd 6 | Kh 2 | 17 > 15, 1 damage")
}

func TestATrumpSuitGivenAfterABlowHasLandedEarnsNoFlip(t *testing.T) {
	tb := newTable(t, tuned(), wren+","+ogre)
	tb.play(command(engine.GM, "fight", ""), "")
	tb.play(command(engine.GM, "opponents", ""), "")
	tb.play(command(2, "attack", "", 1), "")
	tb.play(command(1, "defend", "Kh"), "Jd")
	tb.play(&engine.Command{Actor: engine.GM, Verb: "trump", Targets: []engine.ID{2}, Name: "d"}, "")
	tb.play(command(1, "lose", "4s"), "")
	equal(t, "the blow", tb.lastResult(), "Jd 6 | Kh | 17 > 13, 1 damage")
}

func TestATrumpSuitGivenAfterAMonstersFlipHasSettledEarnsNoFlip(t *testing.T) {
	tb := newTable(t, tuned(), bran+","+ogre)
	tb.play(command(engine.GM, "fight", ""), "")
	tb.play(command(engine.GM, "opponents", ""), "")
	tb.play(command(2, "attack", "", 1), "Jd")
	tb.play(&engine.Command{Actor: engine.GM, Verb: "trump", Targets: []engine.ID{2}, Name: "d"}, "")
	attack := tb.View(seat(1)).Comparison.Sides[0]
	equal(t, "the terms that Tactics is shown", len(attack.Terms), 2)
	equal(t, "the total that Tactics is shown", attack.Total.Value, "17")
}
