package table

import (
	"fmt"
	"testing"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/bot"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// fightAmongBots starts a fight in which the GM plays ann, and bots play three more heroes and five opponents.
func fightAmongBots(f *fixture) {
	gm := f.host
	gm.do(flow(wire.FlowAuto))
	for i := range 4 {
		gm.do(wire.Ask{Type: wire.AskHero, Hero: f.newcomer(fmt.Sprint("Hero ", i), i).Hero, On: i > 0})
	}
	gm.do(wire.Ask{Type: wire.AskBotFoes, On: true})
	for _, m := range gm.sees().Game.Roles[0].Moves {
		if m.Group == engine.GroupFoe {
			foes := m.Default()
			f.check(foes.Set("count", "5"))
			gm.do(wire.Ask{Type: wire.AskMove, Command: &foes})
		}
	}
	gm.do(move(engine.GM, engine.VerbFight))
	f.equal("fighters", len(gm.sees().Game.Cast), 9)
}

// moveIfAwaited makes the quick bot's move for the first of the seat's actors who is awaited, if there is one.
func (c *client) moveIfAwaited() bool {
	for _, id := range c.sees().Game.Waiting {
		if c.hasRole(id) {
			cmd, _ := bot.Choose(c.conn.table.game, id, bot.Quick, 1)
			c.do(wire.Ask{Type: wire.AskMove, Command: &cmd})
			return true
		}
	}
	return false
}

func TestARoundOfBotsTakesUnderFourSeconds(t *testing.T) {
	eachGame(t, engine.ModeTable, func(f *fixture) {
		fightAmongBots(f)
		gm := f.host
		const tick = 10 * time.Millisecond
		for round := 1; round <= 2; round++ {
			var watched time.Duration
			for gm.sees().Game.Round == round && watched < time.Minute {
				if !gm.moveIfAwaited() {
					f.clock.advance(tick)
					watched += tick
				}
			}
			f.Logf("round %d took %v", round, watched)
			f.equal("it can be followed, and is quick", watched > time.Second && watched < 4*time.Second, true)
		}
	})
}

func TestASkipLastsUntilAPersonIsAwaited(t *testing.T) {
	eachGame(t, engine.ModeTable, func(f *fixture) {
		fightAmongBots(f)
		gm := f.host
		skip := wire.Ask{Type: wire.AskSkip}
		f.join(wire.Join{}).refused(skip, "Only the host and the players")
		for gm.sees().Game.Round == 1 {
			gm.do(skip)
			f.clock.advance(0)
			f.equal("only a person is left to move", gm.moveIfAwaited(), true)
		}
		f.equal("still skipping", gm.conn.table.dueBot.pacing.skipping, false)
	})
}
