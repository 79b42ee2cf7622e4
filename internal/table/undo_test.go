package table

import (
	"slices"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func (c *client) undo() wire.Ask {
	c.f.Helper()
	point := c.sees().Room.Undo
	if point == nil {
		c.f.Fatal("there is nothing to undo")
		return wire.Ask{}
	}
	return wire.Ask{Type: wire.AskUndo, Version: point.Version}
}

// heads gives the first line of each entry, and says if it is undone.
func heads(entries []wire.Entry) []string {
	var heads []string
	for _, e := range entries {
		head := e.Head.String()
		if e.Undone {
			head = "undone: " + head
		}
		heads = append(heads, head)
	}
	return heads
}

func TestUndoingAgainGoesFurtherBackEvenAfterARestart(t *testing.T) {
	f, gm, annPlayer, _ := seated(t)
	before := annPlayer.hand(ann)
	annPlayer.do(move(ann, "draw"))
	annPlayer.do(say("oops"))
	annPlayer.do(move(ann, "draw"))
	first := gm.undo()
	f.equal("the step's name", gm.update.Room.Undo.Text.String(), "Ann draws a card")
	gm.do(first)
	gm.refused(first, "undone already")
	f.restart(0)
	gm.do(gm.undo())
	f.equal("the hand", annPlayer.hand(ann), before)
	f.equal("the next to undo", gm.sees().Room.Undo.Text.String(), "A move by the GM")
	undid := "The GM undoes a step: Ann draws a card"
	wantLog := []string{"undone: Ann draws a card", "Ann", "undone: Ann draws a card", undid, undid}
	f.equal("the log", heads(gm.do(wire.Ask{Type: wire.AskHistory}).Entries), wantLog)
	f.equal("the range", *gm.entries[len(gm.entries)-1].Undoes, wire.Range{From: 1, To: 4})
}

func TestUndoInAWindowAsksAfresh(t *testing.T) {
	f, gm, annPlayer, bobPlayer := seated(t)
	gm.do(question(ann, "window"))
	late := move(ann, "answer")
	late.Command.Decision = gm.conn.table.game.Shared().Question
	annPlayer.do(wire.Ask{Type: wire.AskOrders, Character: ann, Orders: engine.Options{"questions": "auto"}})
	gm.do(gm.undo())
	bobPlayer.do(say("wait"))
	f.restart(0)
	bobPlayer.do(move(bob, "draw"))
	f.equal("awaited", gm.sees().Game.Waiting, []engine.ID{ann})
	gm.reads(1, "|Ann answers by order")
	annPlayer.refused(late, "moved on")

	gm.do(gm.undo())
	bobPlayer.reads(1, "notice|Your waiting move was not played: Draw a card|The table has gone back")
	f.equal("held", len(gm.update.Room.Held), 0)
	gm.do(question(ann))
	gm.reads(2, "|Ann answers by order")
	annPlayer.refused(late, "moved on")
}

func TestAPlayerUndoesAtOnceOnlyWhatToldNobodyAnything(t *testing.T) {
	f, gm, annPlayer, bobPlayer := seated(t)
	gm.do(question(ann))
	annPlayer.do(move(ann, "answer"))
	bobPlayer.refused(annPlayer.undo(), "only your own")
	bobPlayer.refused(wire.Ask{Type: wire.AskPoints}, "Only the GM")
	annPlayer.do(annPlayer.undo())
	gm.reads(1, "undo|Ann undoes a step: Ann answers")

	annPlayer.do(move(ann, "answer"))
	bobPlayer.do(move(bob, "draw"))
	f.equal("after another's move", annPlayer.sees().Room.Undo.Request, true)
	f.equal("after a draw", bobPlayer.sees().Room.Undo.Request, true)
	annPlayer.do(annPlayer.undo())
	f.equal("the request", gm.sees().Room.Requests[0].Text, "Ann answers , and 1 step since")
	annPlayer.refused(annPlayer.resolveFirst(true), "Only the GM")
	gm.do(gm.resolveFirst(false))
	annPlayer.reads(1, "notice|The GM says no to undoing")
	gm.do(gm.undo())
	f.equal("after a draw that was undone", annPlayer.sees().Room.Undo.Request, true)

	discard := move(ann, "discard")
	discard.Command.Cards = annPlayer.hand(ann)
	annPlayer.do(discard)
	annPlayer.do(annPlayer.undo())
	f.equal("the hand while asking", len(annPlayer.hand(ann)), 0)
	gm.do(gm.resolveFirst(true))
	f.equal("the hand", annPlayer.hand(ann), discard.Command.Cards)
	gm.reads(1, "undo|The GM undoes a step: A move by Ann|Ann asked for it.")
}

func TestWithNoGMTheOtherPlayerApprovesAnUndo(t *testing.T) {
	f := newTable(t, "duel")
	f.host.do(newHero("Ann", ""))
	rival := f.join(hero("Bob"))
	watcher := f.join(wire.Join{})
	f.host.do(move(ann, "draw"))
	f.host.do(f.host.undo())
	f.host.refused(f.host.resolveFirst(true), "someone else")
	watcher.refused(f.host.resolveFirst(true), "the rival decides")
	rival.do(rival.resolveFirst(true))
	f.equal("the hand", len(f.host.hand(ann)), 1)

	f.host.do(move(ann, "draw"))
	f.host.do(wire.Ask{Type: wire.AskRemove, Seat: rival.seat()})
	f.host.refused(f.host.undo(), "Bob, whose player has left")
}

func TestAPlayerWhoseJoiningIsUndoneCanGoOn(t *testing.T) {
	f, gm, _, bobPlayer := seated(t)
	gm.do(settings(wire.Settings{Closed: true}))
	gm.do(gm.undo())
	bobPlayer.reads(1, "notice|The table has gone back to before Bob joined")
	bobPlayer.do(newHero("Bob", ""))
	f.equal("the new hero", gm.seatOf(bobPlayer).Runs, []engine.ID{bob + 1})
}

// pilesOf gives a game's piles that someone can see, and those that nobody can.
func pilesOf(game engine.State) (seen, unseen []card.Pile) {
	game.Piles(func(pile *card.Pile, seenBy engine.ID) {
		if len(*pile) == 0 {
			return
		}
		if seenBy == engine.Nobody {
			unseen = append(unseen, slices.Clone(*pile))
		} else {
			seen = append(seen, slices.Clone(*pile))
		}
	})
	return seen, unseen
}

func TestAnEncounterCanBeRestartedHoweverLongAgoItBegan(t *testing.T) {
	eachGame(t, engine.ModeSample, func(f *fixture) {
		gm := f.host
		seen, unseen := pilesOf(gm.conn.table.game)
		for range store.KeptStates + 5 {
			gm.do(move(engine.GM, engine.VerbFlipCard))
		}
		f.restart(0)
		points := gm.do(wire.Ask{Type: wire.AskPoints}).Points
		start := points[len(points)-1]
		f.equal("points", len(points), store.KeptStates)
		f.equal("the oldest is pinned", start.Landmark, true)
		f.equal("steps back to the oldest", start.Steps, store.KeptStates+5)
		gm.do(wire.Ask{Type: wire.AskUndo, Version: start.Version})
		seenNow, unseenNow := pilesOf(gm.conn.table.game)
		f.equal("the cards that someone has seen", seenNow, seen)
		f.equal("the others are as they were", slices.EqualFunc(unseenNow, unseen, slices.Equal), unseen == nil)
		f.equal("points", len(gm.do(wire.Ask{Type: wire.AskPoints}).Points), 0)
		gm.do(move(engine.GM, engine.VerbFlipCard))
		f.equal("the start is still a landmark", gm.do(wire.Ask{Type: wire.AskPoints}).Points[1].Landmark, true)
	})
}
