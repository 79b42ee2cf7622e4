package showdown_test

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/engine/enginetest"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown"
)

func TestOddsAgreeWithPlayAtEveryDeckSize(t *testing.T) {
	const estimate = 0.06
	for _, test := range []struct {
		name, before, line, result string
		slack                      float64
	}{
		{"test", "gm test Ann number=21", "Ann play Qs", "success", 0},
		{"ladder", "", "gm test Orc number=21", "success", 0},
		{"attack", "gm fight, Ann draw", "Ann attack Imp Qs", "success", 0},
		{"defence", "gm fight Imp Ann Orc Cy, Imp draw, Imp attack Ann 4c", "Ann defend Qs", "failure", 0},
		{"contest", "gm contest Ann Imp", "Ann play Qs", "success", 0},
		{"opposed test", "gm oppose Ann Imp", "Ann play Qs", "success", 0},
		{"opposing", "gm oppose Imp Ann", "Ann play Qs", "failure", 0},
		{"two opposers", "gm oppose Ann Imp Orc", "Ann play Qs", "success", estimate},
		{"prayer in a test", "gm test Ann number=18, Ann play 6c", "Ann pray Ann", "success", 0},
		{"prayer against two", "gm oppose Ann Imp Orc, Ann play 6c, Imp play 4c, Orc play 8c", "Ann pray Ann", "success", 0},
		{"prayer in a tie", "gm contest Ann Orc, Ann play Qs, Orc play Qc", "Ann pray Ann", "success", 0},
		{
			"prayer in a tie of three", "gm contest Ann Imp Orc, Ann play Qs, Imp play Qd, Orc play Qc",
			"Ann pray Ann", "success", 0,
		},
		{"steal", "gm options steal=contested, gm class Ann name=thief, gm fight", "Ann steal Imp", "", 0},
	} {
		t.Run(test.name, func(t *testing.T) {
			g := arrange(t, "",
				showdown.SetupCharacter{Name: "Ann", Class: "priest", Hand: pile("Qs 6c"), Health: pile("Kd 2c")},
				showdown.SetupCharacter{Name: "Imp", Hand: pile("4c Qd"), Health: pile("As 3c")},
				showdown.SetupCharacter{Name: "Orc", Hand: pile("8c Qc"), Health: pile("Jd 7s")},
				showdown.SetupCharacter{Name: "Cy", Health: pile("5s")})
			if test.before != "" {
				g.play(strings.Split(test.before, ", ")...)
			}
			cmd := g.command(test.line)
			if cmd.Verb == "steal" {
				cmd.Cards = g.Cast[0].Hand[:1]
			}
			viewer := engine.Viewer{Runs: []engine.ID{cmd.Actor}, Odds: true}
			enginetest.CheckOdds(t, enginetest.OddsCase{
				State: g.State, Viewer: viewer, Slack: test.slack,
				Hide: func(s engine.State, cards card.Pile) { s.(*showdown.State).Cast[3].FaceDown.Add(cards...) },
				Shown: func(s engine.State) float64 {
					preview := engine.PreviewOf(s, cmd, viewer)
					match := regexp.MustCompile(`(\d+)%`).FindStringSubmatch(preview.Button.String() + preview.Headline.String())
					if match == nil {
						t.Fatalf("no figure in %+v", preview)
					}
					shown, _ := strconv.ParseFloat(match[1], 64)
					return shown / 100
				},
				Play: func(s engine.State, env *engine.Env) bool {
					s.Do(cmd, env)
					if cmd.Verb == "steal" {
						return len(s.(*showdown.State).Cast[0].Hand) > len(g.Cast[0].Hand)
					}
					for s.Shared().Result == "" {
						answer, _ := s.Fallback(s.Waiting().Who[0])
						s.Do(&answer, env)
					}
					return s.Shared().Result == test.result
				},
			})
		})
	}
}
