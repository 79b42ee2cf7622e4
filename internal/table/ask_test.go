package table

import (
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func TestAResendPlaysOnceEvenAfterARestart(t *testing.T) {
	f, _, annPlayer, bobPlayer := seated(t)
	draw := move(ann, "draw")
	draw.ID = "1"
	annPlayer.do(draw)
	annPlayer.do(draw)
	f.restart(0)
	annPlayer.do(draw)
	f.equal("Ann's cards", len(annPlayer.hand(ann)), 2)

	draw.Command.Actor = bob
	bobPlayer.do(draw)
	f.equal("Bob's cards, drawn with the same id", len(bobPlayer.hand(bob)), 2)
}

func TestRefusalsSayWhyAndChangeNothing(t *testing.T) {
	_, gm, annPlayer, _ := seated(t)
	long := strings.Repeat("я", engine.MaxText+1)
	for _, c := range []struct {
		who   *client
		ask   wire.Ask
		words string
	}{
		{annPlayer, wire.Ask{Type: "dance"}, `no ask of the type "dance"`},
		{annPlayer, wire.Ask{Type: wire.AskHello}, "hello already"},
		{annPlayer, wire.Ask{Type: wire.AskPing, ID: long}, "at most 64"},
		{annPlayer, wire.Ask{Type: wire.AskMove}, "needs a command"},
		{annPlayer, wire.Ask{Type: wire.AskPreview}, "needs a command"},
		{annPlayer, wire.Ask{Type: wire.AskPropose, Character: ann}, "needs a command"},
		{annPlayer, wire.Ask{Type: wire.AskHero}, "needs a hero"},
		{annPlayer, move(ann, "answer"), "Nobody asked you"},
		{annPlayer, move(bob, "draw"), "Bob is not yours"},
		{gm, move(bob, "draw"), "Bob is not yours"},
		{gm, wire.Ask{Type: wire.AskPreview, Command: move(bob, "discard").Command}, "Bob is not yours"},
		{annPlayer, move(99, "draw"), "not at this table"},
		{gm, move(engine.Everyone, "draw"), "not at this table"},
		{annPlayer, question(bob), "Only the GM"},
		{annPlayer, move(engine.GM, engine.VerbOptions), "Only the GM"},
		{annPlayer, wire.Ask{Type: wire.AskSheet, Character: 99}, "not at this table"},
		{annPlayer, say(" \x00\n"), "Type something"},
		{annPlayer, say(long), "at most 2000"},
		{annPlayer, say("psst", 99), "not at this table"},
		{annPlayer, wire.Ask{Type: wire.AskChat, Text: "I am Bob", Character: bob}, "not yours"},
		{annPlayer, wire.Ask{Type: wire.AskIdea, Character: ann}, "Say what"},
		{annPlayer, wire.Ask{Type: wire.AskIdea, Text: "Hm"}, "not at this table"},
		{annPlayer, wire.Ask{Type: wire.AskOrders, Character: bob}, "not yours"},
		{annPlayer, wire.Ask{Type: wire.AskOrders, Character: ann, Orders: engine.Options{"questions": "?"}}, "ask and auto"},
		{annPlayer, newHero("bob", ""), "already at this table"},
		{gm, wire.Ask{Type: wire.AskSettings}, "needs the settings"},
		{gm, settings(wire.Settings{Name: " "}), "name is needed"},
		{gm, settings(wire.Settings{Countdown: -1}), "1 to 600"},
		{gm, settings(wire.Settings{Countdown: MaxCountdown + 1}), "1 to 600"},
		{gm, wire.Ask{Type: wire.AskAutoplay, Character: engine.GM, On: true}, "yourself"},
		{gm, wire.Ask{Type: wire.AskAutoplay, Character: 99, On: true}, "not at this table"},
		{gm, wire.Ask{Type: wire.AskAnswerFor, Character: 99}, "not at this table"},
		{gm, wire.Ask{Type: wire.AskAssign, Character: engine.GM, Seat: annPlayer.seat()}, "character is not at"},
		{gm, wire.Ask{Type: wire.AskAssign, Character: ann, Seat: "s99"}, "seat is not at"},
		{gm, wire.Ask{Type: wire.AskRelink, Seat: "s99"}, "seat is not at"},
		{gm, wire.Ask{Type: wire.AskRemove, Seat: "s99"}, "seat is not at"},
		{gm, wire.Ask{Type: wire.AskRemove, Seat: gm.seat()}, "your own seat"},
	} {
		c.who.refused(c.ask, c.words)
	}
	annPlayer.do(wire.Ask{Type: wire.AskChat, ID: "used", Text: long[:len(long)-len("я")]})
	for _, kind := range []string{
		wire.AskResolve, wire.AskAnswerFor, wire.AskAutoplay, wire.AskAssign,
		wire.AskSettings, wire.AskInvite, wire.AskRelink, wire.AskRemove,
	} {
		annPlayer.refused(wire.Ask{Type: kind, Character: bob, Seat: gm.seat()}, "Only the GM")
	}
	annPlayer.refused(wire.Ask{Type: wire.AskInvite, ID: "used"}, "Only the GM")
}
