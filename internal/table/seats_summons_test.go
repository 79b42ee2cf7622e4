package table

import (
	"slices"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func TestASummonedCreatureGoesWithItsSummoner(t *testing.T) {
	const hero, wolf, cub engine.ID = 1, 2, 3
	r := &room{
		Cast:  []engine.Member{{ID: hero}, {ID: wolf, Summoner: hero}, {ID: cub, Summoner: wolf}},
		Seats: []*seat{{ID: "gm"}, {ID: "player", Has: []engine.ID{hero}}},
	}
	if runs := r.runs(r.Seats[1]); !slices.Equal(runs, []engine.ID{hero, wolf, cub}) {
		t.Errorf("the summoner's seat runs %v", runs)
	}
	if len(r.runs(r.host())) > 0 || len(r.heroes()) != 1 {
		t.Errorf("the GM runs %v, and the heroes are %v", r.runs(r.host()), r.heroes())
	}
	r.Guided = true
	if r.isBot(wolf) || r.isCompanion(wolf) {
		t.Error("in a story, a player's wolf is taken for a companion")
	}
	r.Bots = []engine.ID{hero}
	if !r.isBot(cub) {
		t.Error("the summoner's bot does not play what they summon")
	}
	r.Guided = false
	r.Cast = r.Cast[1:]
	if r.runner(wolf) != r.host() {
		t.Error("the GM does not run a creature whose summoner has left")
	}
}
