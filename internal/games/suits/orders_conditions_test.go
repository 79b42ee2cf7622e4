package suits_test

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

const (
	rat      = `{"name": "Rat", "toughness": 2, "hits": 1, "trump": "c"}`
	lastCard = `{"name": "Kit", "class": "rogue", "hand": ["2d"], "damage": 3}`
)

// inDanger is the verb with which a character's order answers, when it has the value "danger".
func (tb *table) inDanger(actor engine.ID, order string) string {
	tb.t.Helper()
	cmd, answers := tb.Standing(actor, engine.Options{order: "danger"})
	if !answers || engine.Check(tb.State, &cmd) != nil {
		tb.t.Fatalf("the order gives no legal answer: %+v", cmd)
	}
	return cmd.Verb
}

func TestProtectWhenABlowCouldPutSomeoneDown(t *testing.T) {
	for defender, want := range map[string]string{wren: "pass", lastCard: "protect"} {
		tb := newTable(t, nil, odo+","+defender+","+rat)
		tb.play(ambush, "")
		tb.play(command(3, "attack", "", 2), "")
		equal(t, "for "+defender, tb.inDanger(1, "protection"), want)
	}
}

func TestAlterWhenABlowCouldPutSomeoneDown(t *testing.T) {
	for _, c := range []struct{ defender, defence, flip, want string }{
		{lastCard, "2d", "Jh", "alter"}, {lastCard, "2d", "3h", "pass"}, {wren, "Kh", "Jh", "pass"},
	} {
		tb := newTable(t, nil, ilyra+","+c.defender+","+ogre)
		tb.play(ambush, "")
		tb.play(command(3, "attack", "", 2), "")
		tb.play(command(2, "defend", c.defence), c.flip)
		equal(t, c.defence+" against "+c.flip, tb.inDanger(1, "alter"), c.want)
	}
}

func TestGoBerserkWhenItCouldFinishTheTarget(t *testing.T) {
	for played, want := range map[string]string{"4d": "pass", "Kh 9c 4d": "berserk"} {
		tb := newTable(t, nil, bran+","+ogre)
		tb.play(command(engine.GM, "fight", ""), "")
		tb.play(command(1, "attack", played, 2), "Ah")
		equal(t, "after "+played, tb.inDanger(1, "berserk"), want)
	}
}
