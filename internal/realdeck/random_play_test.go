package realdeck_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/bot"
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/engine/enginetest"
	"github.com/deckhand-rpg/deckhand/internal/realdeck"
)

// A randomGame is played with real cards by people who name any card at all, and by bots who come and go.
type randomGame struct {
	*testing.T
	setup
	game   engine.State
	events []engine.Event
}

func TestRandomPlayWithRealCardsNeverSticks(t *testing.T) {
	eachSeed(t, 4, 300, func(t *testing.T, seed int) {
		g := &randomGame{T: t, setup: setupFor(seed)}
		var making []engine.Event
		dealt := must(g.rules.New(g.mode.ID, g.options, recording(g.rng, &making)))
		g.game = realdeck.Begin(dealt, g.randomBots(dealt), making, g.env())
		for range movesPerGame {
			g.checkShown("the log", g.events)
			g.events = nil
			g.checkPiles()
			g.checkViews()
			g.step()
		}
	})
}

func (g *randomGame) env() *engine.Env { return recording(g.rng, &g.events) }

func (g *randomGame) randomBots(game engine.State) realdeck.Bots {
	bots := realdeck.Bots{Foes: g.rng.IntN(2) == 0}
	if g.mode.NoGM {
		bots.Who = append(bots.Who, engine.GM)
	}
	for _, m := range game.Roster() {
		if m.Foe && bots.Foes || g.rng.IntN(4) == 0 {
			bots.Who = append(bots.Who, m.ID)
		}
	}
	return bots
}

func (g *randomGame) step() {
	awaited := g.game.Waiting().Who
	switch choice := g.rng.IntN(40); {
	case choice == 0:
		realdeck.SetBots(g.game, g.randomBots(g.game), g.env())
	case choice == 1:
		g.game = g.reloaded(g.game)
		engine.Redeal(g.game, func(seenBy engine.ID) bool { return seenBy != engine.Nobody }, g.rng)
	case choice == 2:
		g.nameAnyCard()
	case choice < 10 && len(awaited) > 0 && g.game.Shared().Real.IsDealt(awaited[0]):
		if cmd, found := bot.Choose(g.game, awaited[0], bot.Quick, 0); found {
			_ = engine.Play(g.game, &cmd, g.env()) // a table falls back if a guess has misled the bot
		}
	default:
		if cmd, found := g.nextCommand(g.game); found {
			g.checkShown("a preview", engine.PreviewOf(g.game, &cmd, g.everyone()))
			g.game.Do(&cmd, g.env())
		}
	}
}

// nameAnyCard may name one that has been seen elsewhere.
func (g *randomGame) nameAnyCard() {
	if q := g.game.Shared().Real.Question; q != nil {
		cmd := engine.Command{Actor: q.Who, Verb: realdeck.VerbName}
		for range q.Count {
			cmd.Cards.Add(pickOne(engine.Possible(1, nil), g.rng))
		}
		_ = engine.Play(g.game, &cmd, g.env()) // a rule may forbid it
	}
}

func (g *randomGame) everyone() engine.Viewer {
	viewer := enginetest.Everyone(g.game)
	viewer.Odds = true
	viewer.AutoFlow = g.rng.IntN(2) == 0
	return viewer
}

func (g *randomGame) checkShown(what string, shown any) {
	sent := strings.NewReplacer(`"look":"unnamed"`, "", `"unnamed":`, "").Replace(encode(shown))
	if strings.Contains(sent, encode(card.Unnamed)) {
		g.Fatalf("%s has an unnamed card: %s", what, sent)
	}
}

// checkPiles requires that Deckhand knows every hidden card of a bot's, and none of a person's or of the deck.
func (g *randomGame) checkPiles() {
	core := g.game.Shared()
	if err := engine.CheckCards(g.game); err != nil || core.Deck.Cards.Count(card.Unnamed) != len(core.Deck.Cards) {
		g.Fatalf("the deck is %v: %v", core.Deck.Cards, err)
	}
	for _, h := range g.game.Holdings() {
		want := len(*h.Pile)
		if core.Real.IsDealt(h.Owner) {
			want = 0
		}
		if h.Hidden && !h.Chosen && h.Pile.Count(card.Unnamed) != want {
			g.Fatalf("%d holds %v, and Deckhand deals to %v", h.Owner, *h.Pile, core.Real.Dealt)
		}
	}
}

func (g *randomGame) checkViews() {
	viewer := g.everyone()
	view := g.game.View(viewer)
	g.checkShown("a view", view)
	moves := enginetest.Moves(view)
	for _, id := range g.game.Waiting().Who {
		g.checkAwaited(id, moves)
	}
	if g.rng.IntN(8) > 0 {
		return
	}
	sheet, _ := g.game.Sheet(pickOne(viewer.Runs, g.rng), viewer)
	g.checkShown("a sheet", sheet)
	for _, m := range moves {
		if m.Cards != nil && m.Cards.Pad && m.Primary {
			g.checkShown("a preview with no cards", engine.PreviewOf(g.game, new(m.Default()), viewer))
		}
		g.checkListed(&m)
	}
}

func (g *randomGame) checkAwaited(id engine.ID, moves []engine.Move) {
	fallback, found := g.game.Fallback(id)
	if r := engine.Check(g.game, &fallback); !found || r != nil {
		g.Fatalf("the fallback of %d is %s: %v", id, encode(fallback), r)
	}
	orders := enginetest.RandomOptions(g.game.Orders(id), g.rng)
	standing, answers := g.game.Standing(id, orders)
	source := g.game.SourceOf(&standing)
	isFromRealHand := source.From != nil && source.From.Count(card.Unnamed) == len(*source.From)
	if answers && isFromRealHand && len(standing.Cards) > 0 {
		g.Fatalf("a standing order names a real card: %s", encode(standing))
	}
	canPlay := func(m engine.Move) bool { return m.Command.Actor == id && m.Refusal == nil }
	if g.game.Waiting().Answer && !slices.ContainsFunc(moves, canPlay) {
		g.Fatalf("%d is asked to %s, and has no move", id, g.game.Waiting().What)
	}
}

// checkListed requires that a move is accepted with any one card of its pad, or as it is if it takes no choice.
func (g *randomGame) checkListed(m *engine.Move) {
	cmd := m.Default()
	if m.Refusal != nil || m.Cards != nil && (!m.Cards.Pad || m.Cards.Min > 1) || m.Group == engine.GroupScore {
		return
	}
	if m.Cards != nil {
		legal := slices.DeleteFunc(slices.Clone(m.Cards.Options), func(o engine.CardOption) bool { return o.Why != "" })
		if len(legal) == 0 {
			g.Fatalf("%s is listed, and no card would do", encode(m))
		}
		cmd.Cards = card.Pile{pickOne(legal, g.rng).Card}
	}
	isPlay := m.Group == engine.GroupAnswer || m.Group == engine.GroupAction
	if r := engine.Check(g.game, &cmd); r != nil && isPlay {
		g.Fatalf("%s is listed, and refused: %v", encode(cmd), r)
	}
}
