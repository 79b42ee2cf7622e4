package table

import (
	"slices"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func TestATableCanHideSuggestionsAndStillGiveHints(t *testing.T) {
	eachGame(t, engine.ModeSample, func(f *fixture) {
		gm := f.host
		actor := gm.sees().Game.Waiting[0]
		suggests := func() bool {
			roles := gm.sees().Game.Roles
			role := roles[slices.IndexFunc(roles, func(r engine.Role) bool { return r.Actor == actor })]
			return slices.ContainsFunc(role.Moves, func(m engine.Move) bool { return m.Primary || m.Reason != "" })
		}
		f.equal("suggests at first", suggests(), true)
		gm.do(settings(wire.Settings{HideSuggestions: true}))
		gm.reads(1, "turns suggestions off")
		f.equal("suggests when hidden", suggests(), false)
		f.equal("a hint", gm.do(wire.Ask{Type: wire.AskHint, Character: actor}).Hint.Command.Actor, actor)
		gm.do(settings(wire.Settings{}))
		f.equal("suggests again", suggests(), true)
	})
}

func TestASuggestionStaysWhereThereIsNoChoice(t *testing.T) {
	var deck engine.Deck
	deck.Reset()
	hand := deck.Cards[:2]
	attack := engine.Move{
		Group: engine.GroupAction, Primary: true, Reason: "It hits.",
		Targets: engine.OneOf("Whom?", bob), Cards: engine.From(engine.HandZone, hand, 1, 1),
	}
	attack.Targets.Suggested = []engine.ID{bob}
	attack.Cards.Suggested = card.Pile{hand[0]}

	got := withoutSuggestions([]engine.Move{attack})[0]
	if !got.Primary || got.Reason != "" || len(got.Targets.Suggested) != 1 || got.Cards.Suggested != nil {
		t.Errorf("the only move, with one target and two cards: %+v, %+v, %+v", got, got.Targets, got.Cards)
	}
	attack.Cards.Options[1].Why = "It is too low."
	got = withoutSuggestions([]engine.Move{attack, {Group: engine.GroupAction, Decline: true}})[0]
	if got.Primary || len(got.Cards.Suggested) != 1 {
		t.Errorf("one of two moves, with one legal card: %+v, %+v", got, got.Cards)
	}
}
