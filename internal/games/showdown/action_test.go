package showdown_test

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown"
)

func TestAWoundedActorIsAskedWithTheOthers(t *testing.T) {
	g := arrange(t, "",
		showdown.SetupCharacter{Name: "Nix", Class: "thief", Hand: pile("9c"), Wounds: pile("9d")},
		showdown.SetupCharacter{Name: "Ogre", Hand: pile("4c 5c")})
	g.play("gm contest Nix Ogre")
	question := g.Question
	equal(t, "awaited", len(g.Waiting().Who), 2)
	equal(t, "Nix's orders", g.standing("Nix", nil), "ask")
	g.play("Ogre play 4c", "Ogre change 5c")
	equal(t, "question", g.Question, question)
	equal(t, "dropping out is a Decline", g.move("Nix", "no-card").Decline, true)
	g.play("Nix no-card")
	equal(t, "result", g.Result, "failure")
	equal(t, "Ogre's cards", len(g.Cast[1].Hand), 2)
	equal(t, "discards", len(g.Deck.Discards), 0)
}

func TestOthersMovesAreHeldDuringAnAnswer(t *testing.T) {
	g := start(t, engine.ModeSample, nil)
	g.play("Brand draw", "Brand attack Bandit "+g.Cast[0].Hand[0].String())
	equal(t, "a test is held", g.refusal("gm test Pell number=12").Busy, true)
	equal(t, "a test with no target is held", g.refusal("gm test Pell").Busy, false)
	equal(t, "a second action is held", g.refusal("Brand rest").Busy, false)
	equal(t, "a move out of turn is held", g.refusal("Pell draw").Busy, false)
	equal(t, "the end is listed as busy", g.move("gm", "end").Refusal.Busy, true)
}
