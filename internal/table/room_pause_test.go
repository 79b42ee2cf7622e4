package table

import (
	"testing"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func pause(on bool) wire.Ask { return wire.Ask{Type: wire.AskPause, On: on} }

func TestAPauseStopsAutomaticMovesAcrossARestart(t *testing.T) {
	f, gm, annPlayer, _ := seated(t)
	gm.do(flow(wire.FlowAuto))
	annPlayer.refused(pause(true), "Only the")
	gm.do(pause(true))
	gm.do(pause(true))
	annPlayer.reads(1, "The GM pauses play")
	gm.do(idleRounds(1))
	gm.do(question(ann))
	gm.reads(1, "Ann answers by order")
	f.restart(time.Hour)
	f.equal("paused", annPlayer.sees().Room.Paused, true)
	gm.reads(0, "A round passes")
	gm.do(pause(false))
	annPlayer.reads(1, "The GM resumes play\n|A round passes")
}

func TestAPauseStopsTheCountdown(t *testing.T) {
	f, gm, _, _ := seated(t)
	gm.do(settings(wire.Settings{Countdown: 10}))
	gm.do(question(ann, "window"))
	f.clock.advance(9 * time.Second)
	gm.do(pause(true))
	f.clock.advance(time.Hour)
	f.equal("awaited", gm.sees().Game.Waiting, []engine.ID{ann})
	gm.do(pause(false))
	f.equal("countdown", gm.sees().Room.Countdown, int64(10_000))
	f.clock.advance(10 * time.Second)
	gm.reads(1, "Time runs out for Ann")
}

func TestAPauseStopsTheOpponentsOrders(t *testing.T) {
	t.Parallel()
	f := realTable(t, games.Showdown, engine.ModeSample, 1)
	gm := f.host
	gm.do(flow(wire.FlowAuto))
	gm.do(pause(true))
	opponentMustAnswer := func() bool {
		game := gm.sees().Game
		return game.Answer && gm.conn.table.room.actor(game.Waiting[0]).Foe
	}
	for moves := 0; !opponentMustAnswer(); moves++ {
		f.equal("somebody moves, and soon attacks", moves < 20 && gm.moveIfAwaited(), true)
	}
	gm.do(pause(false))
	f.equal("an opponent is still asked", opponentMustAnswer(), false)
}

func TestAPauseStopsBots(t *testing.T) {
	f, c := botDuel(t)
	passTurn(c)
	before := c.version()
	c.do(pause(true))
	c.do(wire.Ask{Type: wire.AskSkip})
	f.clock.advance(time.Hour)
	f.equal("version while paused", c.version(), before)
	c.do(pause(false))
	f.equal("the bot goes on", c.waitForBots().Room.Version > before, true)
}
