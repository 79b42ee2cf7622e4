package suits_test

import (
	"slices"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func TestInAFightAPlayerAsksTheGMToLeave(t *testing.T) {
	tb := newTable(t, nil, bran+","+ogre)
	tb.play(command(engine.GM, "fight", ""), "")
	sheet, _ := tb.Sheet(1, seat(1))
	for _, verb := range []string{engine.VerbSitOut, engine.VerbRetire} {
		i := slices.IndexFunc(sheet.Moves, func(m engine.Move) bool { return m.Command.Verb == verb })
		if i < 0 || !sheet.Moves[i].Proposal || sheet.Moves[i].Command.Actor != engine.GM {
			t.Errorf("%s is not a proposal in %s", verb, encode(t, sheet.Moves))
		}
	}
}

func TestTheEndOfAConditionOrEffectIsLogged(t *testing.T) {
	gm := func(verb, name string) *engine.Command {
		return &engine.Command{Actor: engine.GM, Verb: verb, Targets: []engine.ID{1}, Name: name}
	}
	soak := gm("condition", "Soaked")
	fight := command(engine.GM, "fight", "")
	for _, test := range []struct {
		before      []*engine.Command
		verb, entry string
	}{
		{[]*engine.Command{soak}, "day", "Bran is no longer affected by Soaked"},
		{[]*engine.Command{soak}, "adventure", "Bran is no longer affected by Soaked"},
		{[]*engine.Command{soak, gm("add-effect", "held")}, "end", "Bran is no longer affected by Soaked and Held"},
		{[]*engine.Command{fight, gm("add-effect", "held")}, "opponents", "Bran is no longer held"},
		{[]*engine.Command{fight, gm("add-effect", "held")}, "round", "Bran is no longer held"},
	} {
		tb := newTable(t, nil, bran+","+ogre)
		for _, cmd := range test.before {
			tb.play(cmd, "")
		}
		tb.play(command(engine.GM, test.verb, ""), "")
		if !slices.ContainsFunc(tb.events, func(e engine.Event) bool { return e.Head.String() == test.entry }) {
			t.Errorf("%s does not log %q", test.verb, test.entry)
		}
	}
}
