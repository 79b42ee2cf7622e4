package table

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func TestAResendPlaysOnceEvenAfterARestart(t *testing.T) {
	f, _, a, b := seated(t)
	draw := move(ann, "draw")
	draw.ID = "1"
	a.do(draw)
	a.do(draw)
	f.restart(0)
	a.do(draw)
	f.equal("Ann's cards", len(a.hand(ann)), 2)

	draw.Command.Actor = bob
	b.do(draw)
	f.equal("Bob's cards, drawn with the same id", len(b.hand(bob)), 2)
}

func TestSeveralCommandsAreOneStep(t *testing.T) {
	f, gm, a, _ := seated(t)
	drawThen := func(more ...wire.Ask) wire.Ask {
		ask := move(ann, "draw")
		for _, next := range more {
			ask.More = append(ask.More, *next.Command)
		}
		return ask
	}
	before := a.sees().Room.Version
	a.refused(drawThen(slices.Repeat([]wire.Ask{move(ann, "draw")}, MaxMore+1)...), "At most 24")
	f.equal("Ann's cards after the refusals", len(a.hand(ann)), 1)

	a.do(drawThen(move(ann, "draw")))
	f.equal("Ann's cards", len(a.hand(ann)), 3)
	f.equal("steps", a.sees().Room.Version-before, int64(1))

	gm.do(question(bob))
	a.refused(drawThen(move(ann, "draw")), "Someone is being asked")
	f.equal("held", len(a.sees().Room.Held), 0)
}

func TestAMoveIsHeldUntilTheAnswerComes(t *testing.T) {
	f, gm, a, b := seated(t)
	gm.do(question(ann))
	f.equal("held", b.do(move(bob, "draw")).Held, true)
	f.equal("the move's label", b.sees().Room.Held[0].Text.String(), "Draw a card")

	discard := move(bob, "discard")
	discard.ID, discard.Command.Cards = "1", b.hand(bob)
	b.do(discard)
	f.equal("what replaced it", b.sees().Room.Held[0].Text.String(), "Discard "+b.hand(bob).Pretty())
	f.equal("what the GM sees", gm.sees().Room.Held, []wire.Held{{Actor: bob}})

	f.restart(0)
	f.equal("held when resent", b.do(discard).Held, true)
	a.do(move(ann, "answer"))
	f.equal("Bob's cards", len(b.hand(bob)), 0)
	f.equal("held once played", b.do(discard).Held, false)
}

func TestTheGMsHeldMovesKeepTheirOrder(t *testing.T) {
	f, gm, a, b := seated(t)
	gm.do(question(ann))
	gm.do(question(bob))
	for range MaxHeldGM - 1 {
		gm.do(question(ann))
	}
	gm.refused(question(ann), "8 moves waiting")
	a.do(move(ann, "answer"))
	f.equal("awaited", b.sees().Game.Waiting, []engine.ID{bob})
	f.equal("still held", len(gm.sees().Room.Held), MaxHeldGM-1)
}

func TestAHeldMoveCanBeCancelledByItsSeatAlone(t *testing.T) {
	_, gm, a, b := seated(t)
	gm.do(question(ann))
	b.do(move(bob, "draw"))
	cancel := wire.Ask{Type: wire.AskCancel, Ref: b.sees().Room.Held[0].Ref}
	gm.refused(cancel, "no longer waiting")
	b.do(cancel)
	a.do(move(ann, "answer"))
	b.reads(0, "Bob draws")
}

func TestAHeldMoveThatWentStaleIsDroppedWithANotice(t *testing.T) {
	f, gm, a, b := seated(t)
	gm.do(question(ann))
	a.do(move(ann, "answer", "turn"))
	gm.do(question(ann))
	draw := move(bob, "draw")
	draw.Command.Decision = gm.conn.table.game.Shared().Turn
	b.do(draw)
	a.do(move(ann, "answer", "turn"))
	b.reads(1, "notice|Your waiting move was not played: Draw a card|The table has moved on")
	gm.reads(0, "notice")
	f.equal("held", len(b.sees().Room.Held), 0)
}

func TestStandingOrdersAnswerInTheSameStep(t *testing.T) {
	f, gm, a, b := seated(t)
	gm.do(question(ann))
	b.do(move(bob, "draw"))
	orders := wire.Ask{Type: wire.AskOrders, Character: ann, Orders: engine.Options{"questions": "auto"}}
	a.do(orders)
	f.equal("entries of the one update", len(a.update.Entries), 2)
	gm.reads(1, "Ann answers by order\n|Bob draws a card")

	f.restart(0)
	gm.do(question(ann))
	gm.reads(2, "Ann answers by order")
	f.equal("Ann's orders", a.sees().Room.Orders[0].Chosen, orders.Orders)
	f.equal("Bob's orders", b.sees().Room.Orders[0].Chosen, engine.Options{"questions": "ask"})
	f.equal("orders that the GM sees", len(gm.sees().Room.Orders), 0)

	gm.do(question(ann, "endless"))
	f.equal("awaited when orders never end", gm.sees().Game.Waiting, []engine.ID{ann})
}

func TestTheGMAnswersForSomeoneWithoutSeeingTheirHand(t *testing.T) {
	f, gm, _, b := seated(t)
	answer := wire.Ask{Type: wire.AskAnswerFor, Character: ann}
	gm.refused(answer, "not waiting for Ann")
	gm.do(question(ann))
	gm.do(answer)
	b.reads(1, "table|The GM gives the standing answer for Ann\n|Ann answers cautiously")
	f.equal("cards seen", len(gm.hand(ann)), 0)
}

func TestAutoplayLastsUntilThePlayerIsBack(t *testing.T) {
	f, gm, a, _ := seated(t)
	autoplay := wire.Ask{Type: wire.AskAutoplay, Character: ann, On: true}
	a.leave()
	gm.do(autoplay)
	f.restart(0)
	gm.do(question(ann))
	gm.reads(1, "Autoplay answers for Ann")
	f.equal("autoplay", gm.seatOf(a).Autoplay, []engine.ID{ann})
	a.open()
	gm.reads(1, "Ann is back")

	gm.do(autoplay)
	a.do(move(ann, "draw"))
	gm.reads(2, "Ann is back")
	gm.do(question(ann))
	f.equal("awaited", gm.sees().Game.Waiting, []engine.ID{ann})
}

func TestAutoplayStopsRatherThanLoop(t *testing.T) {
	_, gm, _, _ := seated(t)
	gm.do(wire.Ask{Type: wire.AskAutoplay, Character: ann, On: true})
	gm.do(question(ann, "endless"))
	gm.reads(maxAutoplay, "Ann answers")
	gm.reads(1, "Autoplay stops for Ann")
}

func TestACountdownPassesOnlyWindows(t *testing.T) {
	f, gm, a, b := seated(t)
	gm.do(settings(wire.Settings{Countdown: 10}))
	gm.do(question(ann))
	f.clock.advance(time.Minute)
	a.do(move(ann, "answer"))

	gm.do(question(ann, "window"))
	f.clock.advance(9 * time.Second)
	b.do(move(bob, "draw"))
	f.equal("countdown", a.sees().Room.Countdown, int64(1000))
	f.clock.advance(time.Second)
	a.reads(1, "Time runs out for Ann\n|Ann answers cautiously\n|Bob draws")
	f.equal("countdown", a.sees().Room.Countdown, int64(0))
}

func TestACountdownStartsAfreshAfterARestartAndOutlastsAFullDisk(t *testing.T) {
	f, gm, a, _ := seated(t)
	gm.do(settings(wire.Settings{Countdown: 10}))
	gm.do(question(ann, "window"))
	f.clock.advance(8 * time.Second)
	f.restart(time.Hour)
	f.equal("countdown", a.sees().Room.Countdown, int64(10000))
	f.store.failBefore = true
	f.clock.advance(10 * time.Second)
	a.reads(0, "Time runs out")
	f.store.failBefore = false
	f.clock.advance(retryAfter)
	a.reads(1, "Time runs out")
}

func TestAnIdeaIsPublicAndHoldsNobodyUp(t *testing.T) {
	f, gm, a, b := seated(t)
	idea := wire.Ask{Type: wire.AskIdea, Character: ann, Text: "Swing from the 100%v <b>chandelier"}
	for range MaxRequests {
		a.do(idea)
	}
	a.refused(idea, "5 requests waiting")
	b.reads(MaxRequests, "Ann has an idea|"+idea.Text)
	f.equal("requests that Bob sees", len(b.sees().Room.Requests), 0)
	b.do(move(bob, "draw"))

	requests := gm.sees().Room.Requests
	gm.do(wire.Ask{Type: wire.AskResolve, Ref: requests[0].Ref, Approve: true, Text: "Of course"})
	gm.do(wire.Ask{Type: wire.AskResolve, Ref: requests[1].Ref})
	b.reads(1, "The GM says yes to Ann’s idea|Of course\n|The GM says no to Ann’s idea")
	a.reads(1, "notice|The GM says yes to your idea|Of course")
	gm.refused(wire.Ask{Type: wire.AskResolve, Ref: requests[1].Ref}, "answered already")

	check := wire.Ask{Type: wire.AskResolve, Ref: requests[2].Ref, Approve: true, Command: move(ann, "draw").Command}
	gm.refused(check, "not yours")
	gm.do(question(bob))
	check.Command = question(ann).Command
	f.equal("held", gm.do(check).Held, true)
	b.do(move(bob, "answer"))
	f.equal("awaited", a.sees().Game.Waiting, []engine.ID{ann})

	a.do(wire.Ask{Type: wire.AskCancel, Ref: requests[3].Ref})
	f.equal("requests left", gm.sees().Room.Requests, requests[4:])
}

func TestAProposalMustComeFromTheSheet(t *testing.T) {
	f, gm, a, b := seated(t)
	propose := func(edit func(*engine.Command)) wire.Ask {
		cmd := &engine.Command{Actor: engine.GM, Verb: "gift", Targets: []engine.ID{ann}, Name: "a pony"}
		edit(cmd)
		return wire.Ask{Type: wire.AskPropose, Character: ann, Command: cmd}
	}
	for _, edit := range []func(*engine.Command){
		func(c *engine.Command) { c.Verb = "ask" },
		func(c *engine.Command) { c.Targets[0] = bob },
		func(c *engine.Command) { c.Number = 9 },
		func(c *engine.Command) { c.Args = map[string]string{"unseen": "by the GM"} },
	} {
		a.refused(propose(edit), "not something Ann can ask")
	}
	a.refused(propose(func(c *engine.Command) { c.Name = "" }), "A name is needed")

	pony := propose(func(*engine.Command) {})
	b.refused(pony, "not yours")
	f.equal("its preview", *a.do(wire.Ask{Type: wire.AskPreview, Command: pony.Command}).Preview, engine.Preview{})
	for range 3 {
		a.do(pony)
	}
	requests := gm.sees().Room.Requests
	edited := *requests[1].Command
	edited.Name = "a mule"
	gm.do(wire.Ask{Type: wire.AskResolve, Ref: requests[0].Ref, Approve: true})
	gm.do(wire.Ask{Type: wire.AskResolve, Ref: requests[1].Ref, Approve: true, Command: &edited})
	gm.do(wire.Ask{Type: wire.AskResolve, Ref: requests[2].Ref, Text: "Enough"})
	b.reads(1, "gives a pony")
	b.reads(1, "gives a mule")
	a.reads(1, "notice|The GM turns down your request: Ask for a gift|Enough")
}

func TestRefusalsSayWhyAndChangeNothing(t *testing.T) {
	_, gm, a, _ := seated(t)
	long := strings.Repeat("я", engine.MaxText+1)
	for _, c := range []struct {
		who   *client
		ask   wire.Ask
		words string
	}{
		{a, wire.Ask{Type: "dance"}, `no ask of the type "dance"`},
		{a, wire.Ask{Type: wire.AskHello}, "hello already"},
		{a, wire.Ask{Type: wire.AskPing, ID: long}, "at most 64"},
		{a, wire.Ask{Type: wire.AskMove}, "needs a command"},
		{a, wire.Ask{Type: wire.AskPreview}, "needs a command"},
		{a, wire.Ask{Type: wire.AskPropose, Character: ann}, "needs a command"},
		{a, wire.Ask{Type: wire.AskHero}, "needs a hero"},
		{a, move(ann, "answer"), "Nobody asked you"},
		{a, move(bob, "draw"), "Bob is not yours"},
		{gm, move(bob, "draw"), "Bob is not yours"},
		{gm, wire.Ask{Type: wire.AskPreview, Command: move(bob, "discard").Command}, "Bob is not yours"},
		{a, move(99, "draw"), "not at this table"},
		{gm, move(engine.Everyone, "draw"), "not at this table"},
		{a, question(bob), "Only the GM"},
		{a, move(engine.GM, engine.VerbOptions), "Only the GM"},
		{a, wire.Ask{Type: wire.AskSheet, Character: 99}, "not at this table"},
		{a, say(" \x00\n"), "Type something"},
		{a, say(long), "at most 2000"},
		{a, say("psst", 99), "not at this table"},
		{a, wire.Ask{Type: wire.AskChat, Text: "I am Bob", Character: bob}, "not yours"},
		{a, wire.Ask{Type: wire.AskIdea, Character: ann}, "Say what"},
		{a, wire.Ask{Type: wire.AskIdea, Text: "Hm"}, "not at this table"},
		{a, wire.Ask{Type: wire.AskOrders, Character: bob}, "not yours"},
		{a, wire.Ask{Type: wire.AskOrders, Character: ann, Orders: engine.Options{"questions": "?"}}, "ask and auto"},
		{a, wire.Ask{Type: wire.AskHero, Hero: &wire.NewHero{Name: "bob"}}, "already at this table"},
		{gm, wire.Ask{Type: wire.AskSettings}, "needs the settings"},
		{gm, settings(wire.Settings{Name: " "}), "name is needed"},
		{gm, settings(wire.Settings{Countdown: -1}), "1 to 600"},
		{gm, settings(wire.Settings{Countdown: MaxCountdown + 1}), "1 to 600"},
		{gm, wire.Ask{Type: wire.AskAutoplay, Character: engine.GM, On: true}, "yourself"},
		{gm, wire.Ask{Type: wire.AskAutoplay, Character: 99, On: true}, "not at this table"},
		{gm, wire.Ask{Type: wire.AskAnswerFor, Character: 99}, "not at this table"},
		{gm, wire.Ask{Type: wire.AskAssign, Character: engine.GM, Seat: a.seat()}, "character is not at"},
		{gm, wire.Ask{Type: wire.AskAssign, Character: ann, Seat: "s99"}, "seat is not at"},
		{gm, wire.Ask{Type: wire.AskRelink, Seat: "s99"}, "seat is not at"},
		{gm, wire.Ask{Type: wire.AskRemove, Seat: "s99"}, "seat is not at"},
		{gm, wire.Ask{Type: wire.AskRemove, Seat: gm.seat()}, "your own seat"},
	} {
		c.who.refused(c.ask, c.words)
	}
	a.do(wire.Ask{Type: wire.AskChat, ID: "used", Text: long[:len(long)-len("я")]})
	for _, kind := range []string{
		wire.AskResolve, wire.AskAnswerFor, wire.AskAutoplay, wire.AskAssign, wire.AskSettings, wire.AskInvite, wire.AskRelink, wire.AskRemove,
	} {
		a.refused(wire.Ask{Type: kind, Character: bob, Seat: gm.seat()}, "Only the GM")
	}
	a.refused(wire.Ask{Type: wire.AskInvite, ID: "used"}, "Only the GM")
}
