package table

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func TestABotCoversUntilThePlayerIsBack(t *testing.T) {
	t.Parallel()
	f := realTable(t, games.Suits, engine.ModeTable, 1)
	gm := f.host
	annPlayer := f.join(f.newcomer("Ann", 0))
	bobPlayer := f.join(f.newcomer("Bob", 1))
	annPlayer.leave()
	bobPlayer.refused(toBot(ann, true), "not yours")
	gm.do(toBot(ann, true))
	f.restart(0)
	f.equal("bots", gm.sees().Room.Bots, []engine.ID{ann})
	annPlayer.open()
	f.equal("has the hero back", annPlayer.hasRole(ann), true)

	annPlayer.do(toBot(ann, true))
	annPlayer.leave()
	annPlayer.open()
	f.equal("a bot that the player chose goes on", annPlayer.hasRole(ann), false)

	gm.leave()
	annPlayer.do(toBot(ann, false))
	annPlayer.leave()
	bobPlayer.refused(toBot(ann, true), "not yours")
}

func TestAStoryGoesOnWithoutItsHost(t *testing.T) {
	f, host, friend := gathering(t)
	watcher := f.join(wire.Join{})
	host.do(wire.Ask{Type: wire.AskTakeGM, On: true})
	friend.refused(toBot(ann, true), "not yours")
	friend.refused(wire.Ask{Type: wire.AskTakeGM}, "Only the GM")
	host.leave()
	watcher.refused(toBot(ann, true), "not yours")
	friend.do(wire.Ask{Type: wire.AskTakeGM})
	friend.refused(wire.Ask{Type: wire.AskTakeGM, On: true}, "Only the host")
	friend.do(toBot(ann, true))
	for friend.waitForBots().Game.Round == 0 {
		f.equal("the friend can move", friend.takeHint(), true)
	}
	f.equal("sees the host's hand", friend.seesHand(ann), false)
	host.open()
	f.equal("the host has their hero back", host.hasRole(ann), true)
}

func TestADuelGoesOnWithoutItsHost(t *testing.T) {
	f, host, rival := friendsDuel(t)
	rival.refused(toBot(ann, true), "not yours")
	host.leave()
	rival.do(toBot(ann, true))
	rival.waitForBots()
	rival.awaits(bob)
	f.equal("sees the host's hand", rival.seesHand(ann), false)
	f.equal("suggestions are hidden", rival.sees().Room.Settings.HideSuggestions, true)
	rival.refused(toBot(ann, false), "not yours")
	rival.refused(dismissal(ann), "not a companion")
	host.open()
	f.equal("the host has their hero back", host.hasRole(ann), true)
}
