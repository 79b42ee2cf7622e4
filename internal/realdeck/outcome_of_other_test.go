package realdeck_test

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func TestAnotherHerosOutcomeWaitsForTheFlip(t *testing.T) {
	const second = ogre + 1
	club := card.Only(must(card.Parse("9c")))
	groupCheck := engine.Command{
		Actor: engine.GM, Verb: "check", Name: "melee", Number: 8, Targets: []engine.ID{warrior, second},
	}
	cases := map[string]struct {
		before  []engine.Command
		pending engine.Command
		outcome engine.Command
	}{
		"an attack": {
			pending: engine.Command{Actor: warrior, Verb: "attack", Targets: []engine.ID{ogre}, Cards: club},
			outcome: engine.Command{Actor: second, Verb: engine.VerbSettle, Name: "success", Targets: []engine.ID{ogre}},
		},
		"a check for both": {
			before:  []engine.Command{groupCheck},
			pending: engine.Command{Actor: warrior, Verb: "play", Cards: club},
			outcome: engine.Command{Actor: second, Verb: engine.VerbSettle, Name: "success"},
		},
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			f := newScoredFight(t)
			f.play(engine.Command{Actor: engine.GM, Verb: "join", Name: "Mira", Args: map[string]string{"class": "warrior"}})
			for _, cmd := range append(c.before, c.pending) {
				f.play(cmd)
			}
			f.require("the wait", f.game.Waiting().What, "name a card")
			if r := engine.Check(f.game, &c.outcome); r == nil || !r.Busy {
				t.Fatalf("the outcome is not told to wait: %v", r)
			}
			if offered := outcomesIn(f.game.View(engine.Viewer{Runs: []engine.ID{second}})); len(offered) > 0 {
				t.Fatalf("outcomes are on offer: %s", encode(offered))
			}
		})
	}
}
