package realdeck_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/engine/enginetest"
	"github.com/deckhand-rpg/deckhand/internal/games/suits"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/power"
	"github.com/deckhand-rpg/deckhand/internal/realdeck"
)

func outcomesIn(view engine.View) []engine.Move {
	return slices.DeleteFunc(enginetest.Moves(view), func(m engine.Move) bool {
		return m.Group != engine.GroupScore || m.Refusal != nil
	})
}

func TestEveryListedOutcomeSettlesWithNoCardNamed(t *testing.T) {
	eachSeed(t, 6, 600, func(t *testing.T, seed int) {
		g := &randomGame{T: t, setup: setupFor(seed)}
		var making []engine.Event
		dealt := must(g.rules.New(g.mode.ID, g.options, recording(g.rng, &making)))
		g.game = realdeck.Begin(dealt, g.randomBots(dealt), making, g.env())
		for range movesPerGame {
			outcomes := outcomesIn(g.game.View(g.everyone()))
			if len(outcomes) > 0 && g.rng.IntN(3) > 0 {
				g.settle(pickOne(outcomes, g.rng))
			} else if cmd, found := g.nextCommand(g.game); found {
				g.game.Do(&cmd, g.env())
			}
		}
	})
}

// settle requires that an outcome is accepted, asks for no card, and leaves every card and slot accounted for.
func (g *randomGame) settle(outcome engine.Move) {
	cmd := enginetest.Fill(&outcome, g.rng)
	if outcome.Targets != nil && outcome.Targets.Max > 1 {
		cmd.Targets = outcome.Targets.Suggested // not every pair is legal
	}
	wasQueued := len(g.game.Shared().Real.Pending) > 1
	g.events = nil
	if r := engine.Play(g.game, &cmd, g.env()); r != nil {
		g.Fatalf("%s is listed, and refused: %v", encode(cmd), r)
	}
	if q := g.game.Shared().Real.Question; q != nil && !wasQueued && !g.hasDoubleAttack() {
		g.Fatalf("%s asks someone to %s: %s", encode(cmd), q.Task, q.Why)
	}
	g.checkShown("the log", g.events)
	g.checkPiles()
	g.checkViews()
	g.game = g.reloaded(g.game)
	if game, isSuits := gameOf(g.game).(*suits.State); isSuits && game.Action.Kind == "" {
		for _, c := range game.Cast {
			slots := len(c.Hand) + len(c.Spent) + len(c.Protection) + c.Burned + c.Damage
			if slots != c.Level && !c.Absent() && !c.Fled {
				g.Fatalf("after %s, Level %d has %d slots", encode(cmd), c.Level, slots)
			}
		}
	}
}

// hasDoubleAttack is whether anyone has a power that attacks twice. An outcome settles only the first of those.
func (g *randomGame) hasDoubleAttack() bool {
	game, isSuits := gameOf(g.game).(*suits.State)
	return isSuits && slices.ContainsFunc(game.Cast, func(c suits.Character) bool {
		return slices.ContainsFunc(c.Profile.Value.Class.Powers, func(p power.Power) bool {
			isOther := func(e power.Effect) bool { return e.Kind != power.KindAttack }
			return len(slices.DeleteFunc(slices.Clone(p.Effects), isOther)) > 1
		})
	})
}

// A scoredFight is Bran against an Ogre, with real cards.
type scoredFight struct {
	*randomGame
}

const warrior, ogre engine.ID = 1, 2

func newScoredFight(t *testing.T) scoredFight {
	f := scoredFight{&randomGame{T: t, setup: setup{rules: suitsRules().plain, rng: engine.NewSeeded(1)}}}
	options := must(f.rules.Info().Resolve(nil))
	f.game = realdeck.Begin(must(f.rules.New(engine.ModeTable, options, f.env())), realdeck.Bots{}, nil, f.env())
	size := map[string]string{"toughness": "6", "hits": "5"}
	f.play(engine.Command{Actor: engine.GM, Verb: "join", Name: "Bran", Args: map[string]string{"class": "warrior"}})
	f.play(engine.Command{Actor: engine.GM, Verb: "add", Name: "Ogre", Args: size})
	f.play(engine.Command{Actor: engine.GM, Verb: "fight"})
	return f
}

func (f scoredFight) play(cmd engine.Command) {
	f.Helper()
	f.events = nil
	realdeck.ClearInstructions(f.game)
	if r := engine.Play(f.game, &cmd, f.env()); r != nil {
		f.Fatalf("%s is refused: %v", encode(cmd), r)
	}
}

func (f scoredFight) choose(actor engine.ID, label string) {
	f.Helper()
	outcomes := outcomesIn(f.game.View(engine.Viewer{Runs: []engine.ID{actor}}))
	i := slices.IndexFunc(outcomes, func(m engine.Move) bool { return m.Label == label })
	if i < 0 {
		f.Fatalf("%q is not among %s", label, encode(outcomes))
	}
	f.play(outcomes[i].Default())
}

func (f scoredFight) require(what string, got any, want string) {
	f.Helper()
	if !strings.Contains(encode(got), want) {
		f.Fatalf("%s is %s, which lacks %s", what, encode(got), want)
	}
}

func (f scoredFight) instruction() string {
	return strings.Join(lists.Map(f.game.View(engine.Viewer{}).Instructions, engine.Text.String), ". ")
}

func (f scoredFight) cast() []engine.CharacterView { return f.game.View(engine.Viewer{}).Cast }

func TestAnOutcomeDropsTheQuestionForAFlip(t *testing.T) {
	f := newScoredFight(t)
	cards := card.Pile{must(card.Parse("9c")), must(card.Parse("4d"))}
	f.play(engine.Command{Actor: warrior, Verb: "attack", Targets: []engine.ID{ogre}, Cards: cards})
	f.require("the wait", f.game.Waiting().What, "name a card")
	f.choose(warrior, "Two hits")
	f.require("the log", f.events, "Settled by outcome")
	f.require("the Ogre's hits", f.cast()[1].Counters, `"left":3`)
	f.require("Bran's slots", f.cast()[0].Slots, `["hand","hand","spent","spent"]`)
}

func TestARoundOfOutcomesLeavesTheRightDraw(t *testing.T) {
	f := newScoredFight(t)
	f.choose(warrior, "One hit")
	f.play(engine.Command{Actor: engine.GM, Verb: "opponents"})
	f.choose(ogre, "One damage")
	f.require("Bran's slots", f.cast()[0].Slots, `["hand","hand","spent","damage"]`)
	f.require("the instruction", f.instruction(), `"Bran: discard a card"`)
	f.play(engine.Command{Actor: engine.GM, Verb: "round"})
	f.require("the instruction", f.instruction(), "Bran: discard 1 face-up card. Bran: draw 1")
	f.require("Bran's slots", f.cast()[0].Slots, `["hand","hand","hand","damage"]`)
}
