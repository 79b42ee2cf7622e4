package showdown_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/showdown"
)

// sampled plays commands on many deals of what a viewer cannot see, answering by Fallback until there is a result.
func (g *table) sampled(viewer engine.Viewer, lines ...string) (successPercent float64) {
	const samples = 20000
	s, env, wins := &showdown.State{}, &engine.Env{Chance: engine.NewSeeded(7)}, 0
	var commands []*engine.Command
	for _, line := range lines {
		commands = append(commands, g.command(line))
	}
	for range samples {
		s.CopyFrom(g.State)
		s.Result = ""
		engine.Redeal(s, viewer.CanSee, env.Chance)
		for _, cmd := range commands {
			s.Do(cmd, env)
		}
		for s.Result == "" {
			cmd, _ := s.Fallback(s.Waiting().Who[0])
			s.Do(&cmd, env)
		}
		if s.Result == "success" {
			wins++
		}
	}
	return 100 * float64(wins) / samples
}

func near(t *testing.T, what, shown string, sampled, margin float64) {
	t.Helper()
	var percent float64
	if _, err := fmt.Sscanf(shown[strings.LastIndexAny(shown, " ~")+1:], "%f", &percent); err != nil || math.Abs(percent-sampled) > margin {
		t.Errorf("%s shows %q, but play gives %.1f%%", what, shown, sampled)
	}
}

func oddsTable(t *testing.T) *table {
	return arrange(t, "Ac Ad Kc 2c 5d",
		showdown.Placed{Name: "Ann", Class: "priest", Hand: pile("Qs 9h 6c"), Wounds: pile("Kd")},
		showdown.Placed{Name: "Imp", Hand: pile("4c 4d"), Wounds: pile("As")},
		showdown.Placed{Name: "Orc", Hand: pile("8c 8d")})
}

func TestCardOddsMatchPlay(t *testing.T) {
	const exact, estimate = 1.5, 3
	for _, c := range []struct {
		before []string
		line   string
		margin float64
	}{
		{[]string{"gm test Ann number=18 modifier=-1"}, "Ann play 9h", exact},
		{[]string{"gm fight", "Ann draw"}, "Ann attack Imp Qs", exact},
		{[]string{"gm fight", "Ann draw"}, "Ann attack Orc 9h", exact},
		{[]string{"gm contest Ann Imp Orc"}, "Ann play Qs", estimate},
		{[]string{"gm oppose Ann Imp Orc modifier=2"}, "Ann play Qs", estimate},
		{[]string{"gm oppose Ann Imp Orc", "Ann play 6c", "Imp play 4c", "Orc play 8c"}, "Ann pray Ann", exact},
	} {
		g := oddsTable(t)
		g.play(c.before...)
		near(t, c.line, g.preview(c.line).Button.String(), g.sampled(g.seat("Ann"), c.line), c.margin)
	}
}

func TestTheLadderMatchesPlayWithRandomHands(t *testing.T) {
	g := oddsTable(t)
	ladder := g.preview("gm test Ann").Ladder
	equal(t, "rungs", len(ladder), 7)
	near(t, "routine", ladder[2].Text, g.sampled(engine.Viewer{}, "gm test Ann number=15"), 1.5)
	near(t, "heroic", ladder[5].Text, g.sampled(engine.Viewer{}, "gm test Ann number=24"), 1.5)
}

func TestTheLadderIsExact(t *testing.T) {
	// Only two cards from 12 to 16 beat 27: 16 with 12 to 15, 15 with 13 or 14, or two aces. That is 27 of 1326 pairs.
	g := arrange(t, "", showdown.Placed{Name: "Imp", Hand: pile("4c")})
	if got, want := g.preview("gm test Imp").Ladder[6].Chance, 27.0/1326; math.Abs(got-want) > 1e-12 {
		t.Errorf("got %v, want %v", got, want)
	}
}
