package table

import (
	"testing"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func TestACountdownPassesOnlyWindows(t *testing.T) {
	f, gm, annPlayer, bobPlayer := seated(t)
	gm.do(settings(wire.Settings{Countdown: 10}))
	gm.do(question(ann))
	f.clock.advance(time.Minute)
	annPlayer.do(move(ann, "answer"))

	gm.do(question(ann, "window"))
	f.clock.advance(9 * time.Second)
	bobPlayer.do(move(bob, "draw"))
	f.equal("countdown", annPlayer.sees().Room.Countdown, int64(1000))
	f.clock.advance(time.Second)
	annPlayer.reads(1, "Time runs out for Ann\n|Ann answers cautiously\n|Bob draws")
	f.equal("countdown", annPlayer.sees().Room.Countdown, int64(0))
}

func TestACountdownStartsAfreshAfterARestartAndOutlastsAFullDisk(t *testing.T) {
	f, gm, annPlayer, _ := seated(t)
	gm.do(settings(wire.Settings{Countdown: 10}))
	gm.do(question(ann, "window"))
	f.clock.advance(8 * time.Second)
	f.restart(time.Hour)
	f.equal("countdown", annPlayer.sees().Room.Countdown, int64(10000))
	f.store.failBefore = true
	f.clock.advance(10 * time.Second)
	annPlayer.reads(0, "Time runs out")
	f.store.failBefore = false
	f.clock.advance(retryAfter)
	annPlayer.reads(1, "Time runs out")
}
