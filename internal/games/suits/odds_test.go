package suits_test

import (
	"math"
	"regexp"
	"strconv"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits"
)

// sample averages an outcome over plays of a command, with the cards that its actor cannot see dealt afresh each time.
func sample(tb *table, cmd *engine.Command, outcome func(*suits.State) float64) float64 {
	const plays = 8000
	env := &engine.Env{Chance: tb.rng}
	s := &suits.State{}
	total := 0.0
	for range plays {
		s.CopyFrom(tb.State)
		engine.Redeal(s, seat(cmd.Actor).CanSee, tb.rng)
		s.Do(cmd, env)
		for s.Waiting().Answer {
			answer, _ := s.Fallback(s.Waiting().Who[0])
			s.Do(&answer, env)
		}
		total += outcome(s)
	}
	return total / plays
}

func percent(happens bool) float64 { return map[bool]float64{true: 100}[happens] }

func TestOddsAgreeWithPlay(t *testing.T) {
	succeeds := func(s *suits.State) float64 { return percent(s.Result == "success") }
	unhurt := func(s *suits.State) float64 { return percent(s.Cast[0].Damage == 0) }
	burned := func(s *suits.State) float64 { return percent(s.Cast[0].Burned > 0) }
	hits := func(s *suits.State) float64 { return float64(6 - s.Cast[1].Hits) }
	damage := func(s *suits.State) float64 { return float64(s.Cast[0].Damage) }
	fight := []*engine.Command{command(engine.GM, "fight", "")}
	attacked := []*engine.Command{ambush, command(2, "attack", "", 1)}
	bolt := command(1, "cast", "10d", 2)
	bolt.Name = "bolt"
	const chance = `· (\d+)%`
	const rogueFighter = `{"name": "Ash", "class": {"trump": "s", "abilities": ["melee"]}, "hand": ["6s", "4d", "3d"]}`
	for _, test := range []struct {
		name, hero string
		before     []*engine.Command
		cmd        *engine.Command
		figure     string
		outcome    func(*suits.State) float64
		tolerance  float64
	}{
		{"check", wren, []*engine.Command{checkOn("locks", 14)}, command(1, "play", "9s"), chance, succeeds, 2},
		{"filch", wren, nil, command(1, "filch", "4s"), chance, succeeds, 2},
		{"piety", odo, nil, command(1, "heal", "6c", 1), chance, succeeds, 2},
		{"piety with trump", odo, nil, command(1, "heal", "8h", 1), chance, succeeds, 2},
		{"spell", ilyra, fight, bolt, chance, succeeds, 2},
		{"burning", ilyra, fight, bolt, `\((\d+)%\)`, burned, 2},
		{"hits", bran, fight, command(1, "attack", "9c 4d", 2), `([\d.]+) hits on average`, hits, 0.08},
		{"defence", rogueFighter, attacked, command(1, "defend", "6s"), chance, unhurt, 2},
		{"damage", rogueFighter, attacked, command(1, "defend", "6s"), `([\d.]+) damage on`, damage, 0.05},
	} {
		for _, ace := range []string{"low", "high"} {
			t.Run(test.name+", ace "+ace, func(t *testing.T) {
				tb := newTable(t, engine.Options{"ace": ace}, test.hero+","+ogre)
				for _, cmd := range test.before {
					tb.play(cmd, "")
				}
				preview := engine.PreviewOf(tb, test.cmd, seat(1))
				match := regexp.MustCompile(test.figure).FindStringSubmatch(preview.Button.String() + " " + preview.Detail.String())
				if preview.Refusal != nil || match == nil {
					t.Fatalf("no figure in %s", encode(t, preview))
				}
				shown, _ := strconv.ParseFloat(match[1], 64)
				if played := sample(tb, test.cmd, test.outcome); math.Abs(played-shown) > test.tolerance {
					t.Errorf("the preview says %v, but play gives %v", shown, played)
				}
			})
		}
	}
}

func TestTheLadderNeedsNoDifficulty(t *testing.T) {
	tb := newTable(t, nil, bran)
	ladder := engine.PreviewOf(tb, checkOn("might", 0), seat(engine.GM)).Ladder
	equal(t, "difficulties", len(ladder), 19)
	equal(t, "against 13", ladder[13-2].Chance, 65847.0/154700)
	equal(t, "against 2", ladder[0].Text, ">99%")
	equal(t, "untrained against 5", engine.PreviewOf(tb, checkOn("locks", 0), seat(engine.GM)).Ladder[5-2].Text, "0%")
}
