package table

import (
	"slices"
	"testing"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// gathering is a story that waits for the host's ann and a friend's bob to vote to set out.
func gathering(t *testing.T) (f *fixture, host, friend *client) {
	t.Parallel()
	f = realTable(t, games.Suits, "solo-river-in-pawn", 1)
	f.host.do(newHero("Ann", "warrior"))
	return f, f.host, f.join(f.newcomer("Bob", 1))
}

func setOut(id engine.ID) wire.Ask {
	return wire.Ask{Type: wire.AskMove, Command: &engine.Command{Actor: id, Verb: adventure.VerbVote, Name: "on"}}
}

// awaits checks whom the table is waiting for. Once the party has set out, that is the GM.
func (c *client) awaits(ids ...engine.ID) {
	c.f.Helper()
	c.f.equal("awaited", c.sees().Game.Waiting, ids)
}

func (c *client) hasSetOut() bool {
	return c.conn.table.story().Phase != "gather"
}

func TestSomeoneWhoLeavesStopsHoldingUpAVote(t *testing.T) {
	f, host, friend := gathering(t)
	host.do(setOut(ann))
	friend.leave()
	f.clock.advance(reconnectGrace - time.Second)
	friend.open()
	f.clock.advance(time.Minute)
	host.awaits(bob)

	friend.leave()
	f.clock.advance(reconnectGrace)
	f.equal("set out", host.hasSetOut(), true)
}

func TestAVoteCountsOnlyWhileItsVoterIsThere(t *testing.T) {
	f, host, friend := gathering(t)
	third := f.join(f.newcomer("Cy", 2))
	friend.do(setOut(bob))
	friend.leave()
	f.clock.advance(reconnectGrace)
	host.do(setOut(ann))
	third.awaits(3)
	friend.open()
	f.equal("set out by two votes of three", host.hasSetOut(), true)
}

func TestAReturningPlayerVotesAgain(t *testing.T) {
	f, host, friend := gathering(t)
	friend.leave()
	f.clock.advance(reconnectGrace)
	host.awaits(ann)
	f.restart(time.Hour)
	host.awaits(ann)
	friend.open()
	host.awaits(ann, bob)
}

func TestARestartLeavesTimeToReconnect(t *testing.T) {
	f, host, friend := gathering(t)
	host.do(setOut(ann))
	friend.leave()
	f.restart(time.Hour)
	f.clock.advance(regroupGrace - time.Second)
	host.awaits(bob)
	f.clock.advance(time.Second)
	f.equal("set out", host.hasSetOut(), true)
}

func TestSomeoneOnAnotherNodeIsPresent(t *testing.T) {
	f, host, friend := gathering(t)
	host.do(setOut(ann))
	f.store.elsewhere = []string{friend.seat()}
	friend.leave()
	f.hub.poll(f.Context())
	f.clock.advance(time.Minute)
	host.awaits(bob)

	f.store.elsewhere = nil
	f.hub.poll(f.Context())
	f.clock.advance(reconnectGrace)
	f.equal("set out", host.hasSetOut(), true)
}

func TestAPersonHasOneVote(t *testing.T) {
	f, host, friend := gathering(t)
	friend.do(newHero("Cy", "mage"))
	friend.do(newHero("Di", "priest"))
	otherTab := f.connect(friend.secret)
	friend.do(setOut(bob))
	otherTab.do(setOut(3))
	otherTab.do(setOut(4))
	host.awaits(ann)
	host.do(setOut(ann))
	f.equal("set out", host.hasSetOut(), true)
}

func TestAnswersGivenForSomeoneAreNoVotes(t *testing.T) {
	for _, ask := range []string{wire.AskAutoplay, wire.AskAnswerFor, wire.AskBot} {
		t.Run(ask, func(t *testing.T) {
			f, host, friend := gathering(t)
			friend.leave()
			host.do(wire.Ask{Type: ask, Character: bob, On: true})
			host.waitForBots()
			host.awaits(ann)
			isVoteToGo := func(v adventure.Vote) bool { return v.For == "on" }
			f.equal("a vote was cast", slices.ContainsFunc(host.conn.table.story().Votes, isVoteToGo), false)
			host.do(setOut(ann))
			f.equal("set out", host.hasSetOut(), true)
		})
	}
}

func TestAGMChoosesForPlayersWhoHaveGone(t *testing.T) {
	f, host, friend := gathering(t)
	host.do(wire.Ask{Type: wire.AskTakeGM, On: true})
	host.do(toBot(ann, true))
	friend.leave()
	host.do(wire.Ask{Type: wire.AskAutoplay, Character: bob, On: true})
	host.waitForBots()
	f.equal("set out", host.hasSetOut(), false)
	host.awaits(engine.GM)
	host.do(setOut(engine.GM))
	f.equal("set out", host.hasSetOut(), true)
}

func TestAnUndoWaitsForNobodyWhoHasGone(t *testing.T) {
	f, host, friend := gathering(t)
	host.do(setOut(ann))
	friend.leave()
	f.clock.advance(reconnectGrace)
	host.do(wire.Ask{Type: wire.AskUndo, Version: host.waitForBots().Room.Undo.Version})
	f.equal("set out", host.hasSetOut(), false)
	host.awaits(ann)
}

func TestByPostSomeoneWhoIsAwayKeepsTheirVote(t *testing.T) {
	f, host, friend := gathering(t)
	host.do(settings(wire.Settings{Deadline: anHour}))
	friend.leave()
	host.do(setOut(ann))
	f.clock.advance(time.Hour - time.Second)
	host.awaits(bob)
	f.clock.advance(time.Second)
	f.equal("set out", host.hasSetOut(), true)
}

func TestByPostAMajorityGoesOnlyOneChoiceAhead(t *testing.T) {
	f, host, friend := gathering(t)
	const cy engine.ID = 3
	third := f.join(f.newcomer("Cy", 2))
	host.do(flow(wire.FlowPost))
	third.leave()
	for range 2 {
		vote := host.waitForBots().Game.Roles[0].Moves[0].Command
		host.do(wire.Ask{Type: wire.AskMove, Command: new(vote)})
		vote.Actor = bob
		friend.do(wire.Ask{Type: wire.AskMove, Command: &vote})
	}
	f.clock.advance(time.Hour)
	f.equal("set out", host.hasSetOut(), true)
	host.awaits(cy)
}
