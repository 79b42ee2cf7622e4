package adventure

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/engine/enginetest"
)

var digits = regexp.MustCompile(`\d+`)

// checkCoach fails unless the coach names only the primary move's cards, and numbers that the game gives for that move.
func (tb *table) checkCoach(view *engine.View, viewer engine.Viewer) {
	tb.t.Helper()
	said := view.Coach.String()
	moves := primaries(view.Roles[0])
	if len(moves) != 1 {
		tb.t.Fatalf("in %q the coach says %q, with the primary moves %+v", tb.Scene, said, moves)
	}
	cmd := moves[0].Default()
	if r := engine.Check(tb.State, &cmd); r != nil {
		tb.t.Fatalf("in %q the coach says %q, which is refused: %v", tb.Scene, said, r)
	}
	if said == "" && (tb.Phase == phaseCheck || tb.Phase == phaseFight) {
		tb.t.Errorf("in %q the coach has nothing to say about %s", tb.Scene, cmd.Verb)
	}
	preview := tb.Preview(&cmd, viewer)
	facts := preview.Button.String() + " " + preview.Headline.String() + " " + moves[0].Label + " " + cmd.Cards.Pretty()
	var named card.Pile
	for _, span := range view.Coach {
		if span.Card != card.None {
			named.Add(span.Card)
		}
	}
	if len(named) > 0 && !slices.Equal(named[:min(len(cmd.Cards), len(named))], cmd.Cards) {
		tb.t.Errorf("in %q the coach says %q, but the primary move has %v", tb.Scene, said, cmd.Cards)
	}
	for _, number := range digits.FindAllString(said, -1) {
		if !slices.Contains(digits.FindAllString(facts, -1), number) {
			tb.t.Errorf("in %q the coach says %q, but the game says %q", tb.Scene, said, facts)
		}
	}
	if strings.Contains(said, " ace") {
		tb.checkFoesHoldAces(said)
	}
	var plan engine.Plan
	if len(named) > 0 && tb.Quick(1, tb.rng, &plan) && moves[0].Reason == lessonReason {
		want(tb.t, "the hint's cards", plan.Cards.Pretty(), cmd.Cards.Pretty())
	}
}

func (tb *table) checkFoesHoldAces(said string) {
	for _, m := range tb.Roster() {
		who, _ := tb.Person(m.ID)
		if m.Foe && slices.ContainsFunc(*who.Hand, func(c card.Card) bool { return c.Rank() != card.Ace }) {
			tb.t.Errorf("the coach says %q, but %s holds %v", said, m.Name, *who.Hand)
		}
	}
}

// playTutorial takes the primary move one time in obedience, and otherwise any move. It gives all that the coach said.
func playTutorial(t *testing.T, rules engine.Rules, a *Adventure, preset engine.Preset, seed, obedience int) string {
	tb := &table{t: t, rng: engine.NewSeeded(uint64(seed))}
	tb.env = engine.Env{Chance: tb.rng}
	tb.State = must(rules.New(a.Mode(), must(rules.Info().Resolve(preset.Options)), &tb.env)).(*State)
	viewer := engine.Viewer{Runs: []engine.ID{1}, Odds: seed%3 > 0, AutoFlow: seed%2 == 0}
	var said strings.Builder
	for tb.playUnasked(viewer.AutoFlow); !tb.isOver(); tb.playUnasked(viewer.AutoFlow) {
		view := tb.View(viewer)
		tb.checkCoach(&view, viewer)
		said.WriteString(view.Coach.String() + "\n")
		cmd, found := enginetest.PickLegal(tb.State, view.Roles[0].Moves, tb.rng)
		if !found || tb.rng.IntN(obedience) == 0 {
			cmd = primaries(view.Roles[0])[0].Default()
		}
		tb.play(cmd)
	}
	return said.String()
}

func TestTheCoachSpeaksFromTheRealState(t *testing.T) {
	runs := 12
	if isSoak() {
		runs = 2000
	}
	eachIncluded(t, []string{KindTutorial}, func(t *testing.T, rules engine.Rules, a *Adventure) {
		for _, preset := range rules.Info().Presets {
			for seed := range runs {
				playTutorial(t, Wrap(rules, a), a, preset, seed, 2+seed%5)
			}
		}
	})
}

func TestSomeoneWhoFollowsTheCoachGetsEveryLesson(t *testing.T) {
	lessons := map[string][]string{
		"suits":    {"Play 9♦", "Play 8♣", "Play 5♦", "Attack with 6♦ + 3♠", "Your cards are your health"},
		"showdown": {"Play Q♦", "such as K♥", "Attack with 2♠", "nothing but aces", "Bluff with"},
	}
	eachIncluded(t, []string{KindTutorial}, func(t *testing.T, rules engine.Rules, a *Adventure) {
		for _, preset := range rules.Info().Presets {
			for seed := range 2 {
				wantIn(t, playTutorial(t, Wrap(rules, a), a, preset, seed, 1), lessons[a.System]...)
			}
		}
	})
}
