package cli

import (
	"crypto/rand"
	"os"
	"reflect"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/engine/enginetest"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/server/servertest"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// A player plays one table alone, and remembers what the server told it since the last restart.
type player struct {
	pass wire.Pass
	dice *engine.Seeded

	acknowledged []wire.Ask
	// view came with the last acknowledgement. The unanswered move may or may not have been played after it.
	view       engine.View
	unanswered *wire.Ask
}

func TestKillingTheServerLosesNoAcknowledgedMove(t *testing.T) {
	kills := 4
	if os.Getenv("DECKHAND_SOAK") != "" {
		kills = 100
	}
	data, dice := t.TempDir(), engine.NewSeeded(9)
	server := startServer(t, "--data", data)
	var players []*player
	for _, game := range slices.Repeat(games.All, 2) {
		pass, err := servertest.Post[wire.Pass](server.base+"api/tables", wire.NewTable{Owner: owner, Game: game.Info().ID, Mode: engine.ModeSample})
		check(t, err)
		players = append(players, &player{pass: pass, dice: engine.NewSeeded(uint64(len(players)))})
	}
	for range kills {
		var playing, started sync.WaitGroup
		for _, p := range players {
			c, err := servertest.Sit(server.base, p.pass)
			check(t, err)
			started.Add(1)
			playing.Go(func() { p.play(c, sync.OnceFunc(started.Done)) })
		}
		started.Wait()
		time.Sleep(time.Duration(dice.IntN(100_000)) * time.Microsecond)
		server.kill()
		playing.Wait()

		server = startServer(t, "--data", data)
		for _, p := range players {
			p.audit(t, server.base)
		}
	}
}

// play sends listed moves until the server dies.
func (p *player) play(c *servertest.Client, started func()) {
	defer c.Close()
	defer started()
	p.acknowledged, p.view, p.unanswered = nil, c.Update.Game, nil
	for {
		cmd, ok := enginetest.Pick(enginetest.Moves(p.view), p.dice)
		if !ok {
			return
		}
		ask := wire.Ask{Type: wire.AskMove, ID: rand.Text(), Command: &cmd}
		reply, err := c.Ask(ask)
		if err != nil {
			p.unanswered = &ask
			return
		}
		if reply.Refusal == nil {
			p.acknowledged, p.view = append(p.acknowledged, ask), c.Update.Game
			started()
		}
	}
}

// audit sends every move again. The server must know each acknowledged one, and so neither play nor refuse it.
func (p *player) audit(t *testing.T, base string) {
	if len(p.acknowledged) == 0 || p.unanswered == nil {
		t.Fatalf("the table was stuck after %d moves, at %+v", len(p.acknowledged), p.view.Prompt)
	}
	// A new connection for each hundred keeps below the rate limit.
	for asks := range slices.Chunk(p.acknowledged, 100) {
		c, err := servertest.Sit(base, p.pass)
		check(t, err)
		for _, ask := range asks {
			if _, err := c.Do(ask); err != nil || c.Updates != 1 {
				t.Fatalf("the acknowledged move %+v was lost: %v", ask.Command, err)
			}
		}
		c.Close()
	}
	c, err := servertest.Sit(base, p.pass)
	check(t, err)
	defer c.Close()
	found := c.Update.Game
	reply, err := c.Ask(*p.unanswered)
	check(t, err)
	if wasPlayed := reply.Refusal == nil && c.Updates == 1; !wasPlayed && !reflect.DeepEqual(found, p.view) {
		t.Fatalf("the game came back as\n%+v\nnot\n%+v", found, p.view)
	}
}
