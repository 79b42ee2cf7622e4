package showdown_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown"
)

// sampled plays commands on many deals of what a viewer cannot see, answering by Fallback until there is a result.
func (g *table) sampled(viewer engine.Viewer, lines ...string) (successPercent float64) {
	const samples = 20000
	s := &showdown.State{}
	env := &engine.Env{Chance: engine.NewSeeded(7)}
	wins := 0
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

// checkNear compares the percentage that ends a text with one that was sampled.
func checkNear(t *testing.T, what, shown string, sampled, margin float64) {
	t.Helper()
	var percent float64
	lastWord := shown[strings.LastIndexAny(shown, " ~")+1:]
	_, err := fmt.Sscanf(lastWord, "%f", &percent)
	if err != nil || math.Abs(percent-sampled) > margin {
		t.Errorf("%s shows %q, but play gives %.1f%%", what, shown, sampled)
	}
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
		checkNear(t, c.line, g.preview(c.line).Button.String(), g.sampled(g.seat("Ann"), c.line), c.margin)
	}
}

func TestTheLadderMatchesPlayWithRandomHands(t *testing.T) {
	g := oddsTable(t)
	ladder := g.preview("gm test Ann").Ladder
	equal(t, "rungs", len(ladder), 7)
	checkNear(t, "routine", ladder[2].Text, g.sampled(engine.Viewer{}, "gm test Ann number=15"), 1.5)
	checkNear(t, "heroic", ladder[5].Text, g.sampled(engine.Viewer{}, "gm test Ann number=24"), 1.5)
}

func TestTheLadderIsExact(t *testing.T) {
	// Only two cards from 12 to 16 beat 27: 16 with 12 to 15, 15 with 13 or 14, or two aces. That is 27 of 1326 pairs.
	g := arrange(t, "", showdown.SetupCharacter{Name: "Imp", Hand: pile("4c")})
	const want = 27.0 / 1326
	if got := g.preview("gm test Imp").Ladder[6].Chance; math.Abs(got-want) > 1e-12 {
		t.Errorf("got %v, want %v", got, want)
	}
}

// flipsWon counts the ways to deal one flip to each opposer, all of which leave them under a sum.
func flipsWon(sum int, opposing, pool []int) (won int) {
	if len(opposing) == 0 {
		return 1
	}
	for i, flip := range pool {
		if opposing[0]+flip < sum {
			won += flipsWon(sum, opposing[1:], without(pool, i))
		}
	}
	return won
}

func without(pool []int, i int) []int { return slices.Concat(pool[:i], pool[i+1:]) }

func TestAPrayerInAnOpposedTestIsExact(t *testing.T) {
	// Hearts are trump, so their 2 and 3 are worth 15 and 16.
	unseen := pile("2h 3h As 9c 9d 5s 5c 2c Jd")
	values := []int{15, 16, 14, 9, 9, 5, 5, 2, 11}
	for _, modifier := range []int{-14, -7, 0, 3, 20} {
		g := arrange(t, "",
			showdown.SetupCharacter{Name: "Ann", Class: "priest", Hand: pile("6c"), Health: unseen[:1]},
			showdown.SetupCharacter{Name: "Imp", Hand: pile("4c"), Health: unseen[1:2]},
			showdown.SetupCharacter{Name: "Orc", Hand: pile("8c"), Health: unseen[2:3]})
		g.play(fmt.Sprint("gm oppose Ann Imp Orc modifier=", modifier), "Ann play 6c", "Imp play 4c", "Orc play 8c")
		rest := slices.DeleteFunc(slices.Clone(g.Deck.Cards), func(c card.Card) bool { return slices.Contains(unseen, c) })
		g.Deck.Cards = slices.Clone(unseen[3:])
		g.Deck.Discard(&rest)
		won := 0
		for i, prayer := range values {
			left := without(values, i)
			for j, flip := range left {
				won += flipsWon(max(6, prayer)+flip+modifier, []int{4, 8}, without(left, j))
			}
		}
		checkNear(
			t, fmt.Sprint("a modifier of ", modifier), g.preview("Ann pray Ann").Button.String(),
			100*float64(won)/(9*8*7*6), 0.5,
		)
	}
}
