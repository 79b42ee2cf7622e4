package table

import (
	"bytes"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// The opponents of a postFight with two heroes.
const (
	orc   engine.ID = 3
	troll engine.ID = 4
)

func fighters(t *testing.T) (pt *postTable, annPlayer, bobPlayer *client) {
	pt = postFight(t, "showdown", "fighter", "fighter")
	return pt, pt.players[0], pt.players[1]
}

func fightOn(id engine.ID, turns int, targets ...engine.ID) wire.Ask {
	cmd := &engine.Command{Actor: id, Verb: verbAhead, Number: turns, Targets: targets}
	return wire.Ask{Type: wire.AskMove, Command: cmd}
}

func kill(id engine.ID) engine.Command {
	return engine.Command{Actor: engine.GM, Verb: "kill", Targets: []engine.ID{id}}
}

func TestALaidOutTurnIsPrivateAndIsPlayedAfterARestart(t *testing.T) {
	pt, annPlayer, bobPlayer := fighters(t)
	bobPlayer.layOutAttack(orc)
	cmd := bobPlayer.layOutAttack(troll)
	pt.equal("a suggestion once it is laid out", bobPlayer.findMove(isPrimary), (*engine.Move)(nil))
	pt.equal("what Bob sees", bobPlayer.sees().Room.Held[0].Text.String(), "Attack: Troll, with "+cmd.Cards.Pretty())
	pt.equal("what the GM sees", pt.host.sees().Room.Held, []wire.Held{{Actor: bob, Ahead: true}})
	pt.equal("whose move it is", pt.state().awaitedSeats(), []string{annPlayer.seat()})

	pt.restart(0)
	annPlayer.finishTurn(ann)
	annPlayer.reads(1, "Bob attacks Troll")
	pt.equal("the round", annPlayer.sees().Game.Round, 2)
	pt.equal("held", len(bobPlayer.sees().Room.Held), 0)
}

func TestALaidOutTurnWhoseTargetHasFallen(t *testing.T) {
	t.Run("goes for the suggested one", func(t *testing.T) {
		pt, annPlayer, bobPlayer := fighters(t)
		bobPlayer.layOutAttack(troll)
		pt.host.play(kill(troll))
		annPlayer.finishTurn(ann)
		bobPlayer.reads(1, "Troll is dead")
		annPlayer.reads(0, "could not be played")
		annPlayer.reads(1, "Bob attacks Orc")
	})
	t.Run("or by order waits for its player", func(t *testing.T) {
		pt, annPlayer, bobPlayer := fighters(t)
		bobPlayer.order(bob, aheadOrder.ID, orderAsk)
		bobPlayer.layOutAttack(troll)
		pt.host.play(kill(troll))
		annPlayer.finishTurn(ann)
		bobPlayer.reads(1, "Troll is dead.|It is your move.")
		pt.equal("whose move it is", pt.state().awaitedSeats(), []string{bobPlayer.seat()})
	})
}

func TestTheDrawStepCanBeLaidOut(t *testing.T) {
	pt := postFight(t, "showdown", "fighter", "wizard")
	wizard := pt.players[1]
	wizard.play(wizard.findMove(func(m engine.Move) bool { return m.Label == "First: Study" }).Default())
	wizard.layOutAttack(troll)
	pt.players[0].finishTurn(ann)
	pt.host.reads(1, "Bob studies")
	pt.host.reads(1, "Bob attacks Troll")
}

func TestWhatCannotBeLaidOutIsRefused(t *testing.T) {
	pt, annPlayer, bobPlayer := fighters(t)
	bobPlayer.refused(fightOn(bob, 2), "at most 1 turn")
	bobPlayer.refused(fightOn(bob, 1, ann), "Choose one enemy")
	bobPlayer.refused(fightOn(ann, 1), "not yours")
	stolen := engine.Command{
		Actor: bob, Verb: "attack", Targets: []engine.ID{orc}, Cards: annPlayer.hand(ann)[:1],
		Args: map[string]string{argAhead: "main"},
	}
	bobPlayer.refused(wire.Ask{Type: wire.AskMove, Command: &stolen}, "not in your hand")
	stolen.Verb = "sit-out"
	bobPlayer.refused(wire.Ask{Type: wire.AskMove, Command: &stolen}, "")

	bobPlayer.do(fightOn(bob, 1))
	pt.host.do(flow(wire.FlowAuto))
	bobPlayer.reads(1, "no longer plays a move a day")
	bobPlayer.refused(fightOn(bob, 1), "a move a day")
}

func TestALaidOutTurnIsWithdrawnOrDroppedByAnUndo(t *testing.T) {
	pt, annPlayer, bobPlayer := fighters(t)
	bobPlayer.layOutAttack(orc)
	bobPlayer.do(wire.Ask{Type: wire.AskCancel, Ref: bobPlayer.sees().Room.Held[0].Ref})
	annPlayer.finishTurn(ann)
	pt.equal("awaited", annPlayer.sees().Game.Waiting, []engine.ID{bob})

	annPlayer.do(fightOn(ann, 1))
	pt.host.do(wire.Ask{Type: wire.AskUndo, Version: pt.host.sees().Room.Undo.Version})
	annPlayer.reads(1, "not played: Fight on for 1 turn")
	pt.equal("held", len(annPlayer.sees().Room.Held), 0)
}

func TestALaidOutTurnSurvivesExport(t *testing.T) {
	pt, _, bobPlayer := fighters(t)
	bobPlayer.layOutAttack(troll)
	file, err := pt.exportForOwner(owner)
	pt.check(err)
	pass, err := pt.hub.Import(pt.Context(), owner, bytes.NewReader(file.Body))
	pt.check(err)
	pt.sit(pass)
	var players []*client
	for _, id := range []engine.ID{ann, bob} {
		players = append(players, pt.join(wire.Join{Claim: id}))
		pt.host.do(wire.Ask{Type: wire.AskResolve, Ref: pt.host.sees().Room.Requests[0].Ref, Approve: true})
	}
	pt.equal("Bob's own", strings.HasPrefix(players[1].sees().Room.Held[0].Text.String(), "Attack: Troll"), true)
	players[0].finishTurn(ann)
	pt.host.reads(1, "Bob attacks Troll")
}

func TestAPauseStopsLaidOutTurnsAndTheOpponents(t *testing.T) {
	pt, annPlayer, bobPlayer := fighters(t)
	bobPlayer.layOutAttack(troll)
	hand := bobPlayer.hand(bob)
	pt.host.do(wire.Ask{Type: wire.AskPause, On: true})
	annPlayer.play(annPlayer.findMove(func(m engine.Move) bool { return m.Command.Verb == "rest" }).Default())
	pt.equal("awaited while paused", annPlayer.sees().Game.Waiting, []engine.ID{bob})
	pt.equal("the hand, with nothing drawn", bobPlayer.hand(bob), hand)
	pt.host.do(wire.Ask{Type: wire.AskPause})
	annPlayer.reads(1, "Bob attacks Troll")
	pt.equal("the round", annPlayer.sees().Game.Round, 2)
}

func TestTheGMAimsMonstersAheadOrIsAsked(t *testing.T) {
	pt := postFight(t, "suits", "warrior", "warrior")
	pt.host.order(engine.GM, opponentsOrder.ID, orderAsk)
	aim := pt.host.findMove(func(m engine.Move) bool { return m.Group == engine.GroupPlan }).Command
	aim.Targets = []engine.ID{bob}
	pt.host.play(aim)
	pt.equal("what a player sees of it", len(pt.players[0].sees().Room.Held), 0)
	pt.players[0].finishTurn(ann)
	pt.players[1].finishTurn(bob)
	pt.host.reads(1, "Orc hits Bob")
	pt.equal("awaited", pt.host.sees().Game.Waiting, []engine.ID{troll})
}

func TestADecidedFightEndsUnlessTheGMIsToBeAsked(t *testing.T) {
	pt, _, _ := fighters(t)
	pt.host.order(engine.GM, endingOrder.ID, orderAsk)
	pt.host.play(kill(orc))
	pt.host.play(kill(troll))
	pt.equal("whose move it is", pt.state().awaitedSeats(), []string{pt.host.seat()})
	pt.host.order(engine.GM, endingOrder.ID, engine.OrderSuggested)
	pt.equal("the round", pt.host.sees().Game.Round, 0)
}

func TestTheOpponentsWaitForTheGMIfNoPlayerIsLeftInTheFight(t *testing.T) {
	pt := postFight(t, "suits", "warrior")
	pt.players[0].do(wire.Ask{Type: wire.AskBot, Character: ann, On: true})
	for range 10 {
		pt.clock.advance(retryAfter)
	}
	pt.equal("the round", pt.host.sees().Game.Round, 1)
	pt.equal("whose move it is", pt.state().awaitedSeats(), []string{pt.host.seat()})
}

func TestACheckByPostWaitsForNobodyButTheGM(t *testing.T) {
	checks := map[string]engine.Command{
		"suits":    {Actor: engine.GM, Verb: "check", Targets: []engine.ID{ann}, Name: "might", Number: 3},
		"showdown": {Actor: engine.GM, Verb: "test", Targets: []engine.ID{ann}, Number: 3},
	}
	eachGame(t, engine.ModeTable, func(f *fixture) {
		player := f.newPostTable(wire.NewTable{Flow: wire.FlowPost}, f.rules.Catalog().Classes[0].ID).players[0]
		f.host.play(checks[f.rules.Info().ID])
		f.equal("the result", f.state().game.Shared().Result, "success")
		player.play(engine.Command{Actor: ann, Verb: engine.VerbTry, Name: "might", Text: "I lift the gate"})
		f.equal("awaited for a try", player.sees().Game.Waiting, []engine.ID{engine.GM})
		f.host.order(engine.GM, triesOrder.ID, engine.OrderSuggested)
		f.equal("awaited by order", len(player.sees().Game.Waiting), 0)

		player.order(ann, "checks", orderAsk)
		f.host.play(checks[f.rules.Info().ID])
		f.equal("awaited for a card", player.sees().Game.Waiting, []engine.ID{ann})
	})
}
