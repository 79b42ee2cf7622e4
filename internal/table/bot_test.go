package table

import (
	"slices"
	"testing"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func toBot(id engine.ID, on bool) wire.Ask { return wire.Ask{Type: wire.AskBot, Character: id, On: on} }

// waitForBots lets time pass until the bots have nothing more to do.
func (c *client) waitForBots() *wire.Update {
	c.f.Helper()
	for range 5000 {
		for _, other := range c.f.clients {
			if other.conn != nil {
				other.sees()
			}
		}
		if !c.conn.Behind() {
			return &c.update
		}
		c.f.clock.advance(10 * time.Second)
	}
	c.f.Fatalf("the bots never rest:\n%s", c.log())
	return nil
}

// takeHint plays the hint for the first of the seat's awaited characters, if there is one.
func (c *client) takeHint() bool {
	c.f.Helper()
	for _, id := range c.sees().Game.Waiting {
		if c.hasRole(id) {
			hint := c.do(wire.Ask{Type: wire.AskHint, Character: id}).Hint
			c.f.equal("the hint has a reason", hint.Reason != "", true)
			c.do(wire.Ask{Type: wire.AskMove, Command: &hint.Command})
			return true
		}
	}
	return false
}

// botDuel is a duel in which it is ann's turn, and bob is a bot.
func botDuel(t *testing.T) (*fixture, *client) {
	t.Parallel()
	f := realTable(t, games.Showdown, showdown.ModeDuel, 1)
	f.host.do(newHero("Ann", "fighter"))
	f.host.do(wire.Ask{Type: wire.AskHero, Hero: &wire.NewHero{Name: "Bob", Class: "fighter"}, On: true})
	f.equal("awaited", f.host.sees().Game.Waiting, []engine.ID{ann})
	return f, f.host
}

func passTurn(c *client) {
	c.f.Helper()
	c.do(move(ann, "pass"))
	c.f.equal("awaited", c.sees().Game.Waiting, []engine.ID{bob})
}

func TestBotsKeepThePace(t *testing.T) {
	for pace, pause := range paces {
		t.Run(pace, func(t *testing.T) {
			f, c := botDuel(t)
			c.refused(settings(wire.Settings{Pace: "brisk"}), "slow, fast")
			c.do(settings(wire.Settings{Pace: pace, StrongBots: true}))
			passTurn(c)
			before := c.version()
			f.clock.advance(pause - time.Millisecond)
			c.do(say("Talk does not put the bot off."))
			f.equal("version just before", c.version(), before)
			f.clock.advance(time.Millisecond)
			f.equal("version on time", c.version(), before+1)
		})
	}
}

func TestBotsRestAndSurviveARestart(t *testing.T) {
	f, c := botDuel(t)
	passTurn(c)
	before := c.version()
	c.leave()
	f.clock.advance(time.Minute)
	c.open()
	f.equal("version after a rest", c.version(), before)
	f.restart(time.Hour)
	f.clock.advance(paces[""])
	f.equal("version after a restart", c.version(), before+1)
}

func TestTwoHubsMakeABotsMoveOnce(t *testing.T) {
	f, c := botDuel(t)
	passTurn(c)
	before := c.version()
	f.start()
	other := f.connect(c.secret)
	f.clock.advance(paces[""])
	f.equal("versions", []int64{c.version(), other.version()}, []int64{before + 1, before + 1})
}

func TestADuelWithABot(t *testing.T) {
	f, c := botDuel(t)
	f.equal("bots", c.sees().Room.Bots, []engine.ID{bob})
	f.equal("sees the bot's hand", c.seesHand(bob), false)
	c.refused(move(bob, "draw"), "Deckhand is playing Bob")
	c.refused(wire.Ask{Type: wire.AskHint, Character: bob}, "Deckhand is playing Bob")
	spectator := f.join(wire.Join{})
	spectator.refused(wire.Ask{Type: wire.AskHint, Character: ann}, "not yours")
	spectator.refused(toBot(ann, true), "not yours")
	for c.waitForBots(); c.takeHint(); c.waitForBots() {
		f.equal("sees the bot's hand", c.seesHand(bob), false)
	}
	f.equal("round", c.sees().Game.Round, 0)
	c.do(move(ann, "rematch"))
	c.waitForBots()
	c.reads(1, "Bob asks for a rematch")
}

func TestUndoStepsBackPastBots(t *testing.T) {
	f, c := botDuel(t)
	passTurn(c)
	passed := c.version()
	point := c.waitForBots().Room.Undo
	f.equal("the point", []any{point.Version, point.Request}, []any{passed - 1, false})
	c.do(wire.Ask{Type: wire.AskUndo, Version: point.Version})
	undone := c.version()
	f.clock.advance(time.Hour)
	f.equal("after the undo", []any{c.version(), c.sees().Game.Waiting}, []any{undone, []engine.ID{ann}})
}

func TestPlayForMeLastsOneTurn(t *testing.T) {
	f, c := botDuel(t)
	c.do(toBot(bob, false))
	c.reads(1, "takes over Bob from a bot")
	c.refused(wire.Ask{Type: wire.AskPlayForMe, Character: bob}, "not waiting")
	c.do(wire.Ask{Type: wire.AskPlayForMe, Character: ann})
	f.equal("role and hand", []bool{c.hasRole(ann), c.seesHand(ann)}, []bool{false, true})
	for c.waitForBots().Game.Answer {
		c.takeHint()
	}
	f.equal("awaited afterwards", c.sees().Game.Waiting, []engine.ID{bob})
	f.equal("bots afterwards", len(c.sees().Room.Bots), 0)
	f.equal("has the role back", c.hasRole(ann), true)
}

func TestBotsPlayASampleFightAndTheGMMovesItOn(t *testing.T) {
	eachGame(t, engine.ModeSample, func(f *fixture) {
		gm := f.host
		cards := func() (n int) {
			for _, character := range gm.sees().Game.Cast {
				if gm.seesHand(character.ID) {
					n++
				}
			}
			return n
		}
		seen := cards()
		f.join(wire.Join{}).refused(wire.Ask{Type: wire.AskBotFoes, On: true}, "Only the GM")
		gm.do(wire.Ask{Type: wire.AskBotFoes, On: true})
		gm.reads(1, "The GM hands the opponents to bots")
		for _, character := range gm.sees().Game.Cast {
			f.equal("a role", gm.hasRole(character.ID), !character.Foe)
			if !character.Foe {
				gm.do(toBot(character.ID, true))
				gm.refused(move(character.ID, "pass"), "A bot is playing")
			}
		}
		f.equal("hands seen, roles", []int{cards(), len(gm.sees().Game.Roles)}, []int{seen, 1})
		before := gm.version()
		for moves := 0; moves < 4 && slices.Contains(gm.waitForBots().Game.Waiting, engine.GM); moves++ {
			gm.takeHint()
		}
		f.equal("the bots have moved", gm.waitForBots().Room.Version > before+4, true)
		f.equal("the GM is a bot", slices.Contains(gm.sees().Room.Bots, engine.GM), false)

		point := gm.sees().Room.Undo
		f.restart(0)
		f.equal("the point after a restart", gm.sees().Room.Undo, point)
	})
}

func TestBotsWaitAfterAnUndo(t *testing.T) {
	eachGame(t, engine.ModeSample, func(f *fixture) {
		gm := f.host
		start := gm.version()
		for _, character := range gm.sees().Game.Cast {
			gm.do(toBot(character.ID, true))
		}
		f.clock.advance(time.Minute)
		gm.do(wire.Ask{Type: wire.AskUndo, Version: start})
		undone := gm.version()
		f.clock.advance(pauseAfterUndo - time.Millisecond)
		f.equal("version", gm.version(), undone)
		f.clock.advance(time.Millisecond)
		f.equal("they go on", gm.version() > undone, true)
	})
}
