package suits_test

import (
	"regexp"
	"strconv"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/engine/enginetest"
	"github.com/deckhand-rpg/deckhand/internal/games/suits"
)

func TestOddsAgreeWithPlayAtEveryDeckSize(t *testing.T) {
	const (
		chance    = `· [<>]?(\d+)%`
		fighter   = `{"name": "Ash", "class": {"trump": "s", "abilities": ["melee"]}, "hand": ["9s", "4d", "3d"]}`
		bystander = `{"name": "Bo", "class": {"trump": "h"}, "hand": ["Ah", "2h", "Jc", "Kc", "Ks", "5d"]}`
		rat       = `{"name": "Rat", "toughness": 3, "hits": 1, "trump": "c"}`
		troll     = `{"name": "Troll", "toughness": 15, "hits": 6}`
	)
	succeeds := func(s *suits.State) bool { return s.Result == "success" }
	fight := []*engine.Command{command(engine.GM, "fight", "")}
	bolt := command(1, "cast", "10d", 2)
	bolt.Name = "bolt"
	for _, test := range []struct {
		name, cast string
		before     []*engine.Command
		cmd        *engine.Command
		figure     string
		happens    func(*suits.State) bool
	}{
		{"check", wren + "," + ogre, []*engine.Command{checkOn("locks", 15)}, command(1, "play", "9s"), chance, succeeds},
		{"filch", wren + "," + ogre, nil, command(1, "filch", "4s"), chance, succeeds},
		{"piety", odo + "," + ogre, nil, command(1, "heal", "8h", 1), chance, succeeds},
		{"spell", ilyra + "," + ogre, fight, bolt, chance, succeeds},
		{
			"burning", ilyra + "," + ogre, fight, bolt, `(?:\([<>]?(\d+)%\)|No flip can burn)`,
			func(s *suits.State) bool { return s.Cast[0].Burned > 0 },
		},
		{
			"defence", fighter + "," + rat, []*engine.Command{ambush, command(2, "attack", "", 1)},
			command(1, "defend", "9s"), chance,
			func(s *suits.State) bool { return s.Cast[0].Damage == 0 },
		},
		{
			"berserk", bran + "," + troll, []*engine.Command{fight[0], command(1, "attack", "Kh", 2)},
			command(1, "berserk", ""), `(\d+)% to take`,
			func(s *suits.State) bool { return s.Cast[1].Hits < 6 },
		},
		{"ladder", wren + "," + ogre, nil, checkOn("locks", 14), "", succeeds},
	} {
		t.Run(test.name, func(t *testing.T) {
			tb := newTable(t, nil, test.cast+","+bystander)
			viewer := seat(test.cmd.Actor)
			for _, cmd := range test.before {
				tb.play(cmd, "")
			}
			enginetest.CheckOdds(t, enginetest.OddsCase{
				State: tb.State, Viewer: viewer,
				Hide: func(s engine.State, cards card.Pile) { s.(*suits.State).Cast[2].Hand.Add(cards...) },
				Shown: func(s engine.State) float64 {
					preview := engine.PreviewOf(s, test.cmd, viewer)
					if test.figure == "" {
						return preview.Ladder[test.cmd.Number-2].Chance
					}
					words := preview.Button.String() + " " + preview.Headline.String() + " " + preview.Detail.String()
					match := regexp.MustCompile(test.figure).FindStringSubmatch(words)
					if match == nil {
						t.Fatalf("no figure in %q", words)
					}
					shown, _ := strconv.ParseFloat(match[1], 64)
					return shown / 100
				},
				Play: func(s engine.State, env *engine.Env) bool {
					s.Do(test.cmd, env)
					for s.Waiting().Answer {
						s.Do(bestAnswer(s.(*suits.State)), env)
					}
					return test.happens(s.(*suits.State))
				},
			})
		})
	}
}

// bestAnswer plays a check as the ladder assumes: a card that is enough, or else the highest trump.
func bestAnswer(s *suits.State) *engine.Command {
	answer, _ := s.Fallback(s.Waiting().Who[0])
	if s.Action.Call.Difficulty == 0 {
		return &answer
	}
	best := card.None
	for _, held := range s.Cast[0].Hand {
		if held.Suit() == card.Spades && (best == card.None || held.Rank() > best.Rank()) {
			best = held
		}
	}
	if best != card.None { // no card reaches the ladder's difficulty by itself
		answer.Cards = card.Pile{best}
	}
	return &answer
}
