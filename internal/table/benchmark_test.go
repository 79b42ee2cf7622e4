package table

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/engine/enginetest"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// playTo has the host play every part until the table has made some steps.
// When the party falls, the first fight is set up again.
func (f *fixture) playTo(steps int64, rng *engine.Seeded) {
	t := f.host.conn.table
	for t.stepNumber < steps {
		view := t.game.View(enginetest.Everyone(t.game))
		cmd, found := enginetest.PickLegal(t.game, enginetest.Moves(view), rng)
		standing := slices.ContainsFunc(view.Cast, func(who engine.CharacterView) bool { return !who.Foe && !who.Out })
		if !found || !standing || len(view.Cast) > 12 {
			history, err := f.store.History(f.Context(), f.id, int(steps))
			f.check(err)
			f.check(t.apply(f.Context(), "", func(s *step) error { return s.restoreGame(history[0].Version) }))
			continue
		}
		play := func(s *step) error { return s.playOrHold(s.room.host(), &cmd, "") }
		f.check(t.apply(f.Context(), fmt.Sprintf("s1 %026d", t.stepNumber), play))
	}
}

// BenchmarkCampaign plays a long campaign, and at three lengths measures its size
// and the time to open it and look through it.
func BenchmarkCampaign(b *testing.B) {
	for _, game := range games.All {
		b.Run(game.Info().ID, func(b *testing.B) {
			f := realTable(b, game, engine.ModeSample, 1)
			rng := engine.NewSeeded(2)
			f.host.conn.Close()
			for _, steps := range []int64{100, 10_000, 100_000} {
				b.Run(fmt.Sprint(steps), func(b *testing.B) {
					f.playTo(steps, rng)
					f.measure(b)
				})
			}
		})
	}
}

func (f *fixture) measure(b *testing.B) {
	connect := func() *Conn {
		conn, err := NewHub(f.hub.cfg).Connect(f.Context(), f.id, &wire.Ask{Secret: f.host.secret}, func() {})
		f.check(err)
		return conn
	}
	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			connect()
		}
		var size int64
		for _, name := range []string{store.File, store.File + "-wal"} {
			info, err := os.Stat(filepath.Join(f.dir, name))
			f.check(err)
			size += info.Size()
		}
		b.ReportMetric(float64(size)/1e6, "MB")
	})
	for _, kind := range []string{wire.AskSearch, wire.AskChapters, wire.AskRecap, wire.AskPoints} {
		ask := wire.Ask{Type: kind, Text: "nowhere"}
		b.Run(ask.Type, func(b *testing.B) {
			conn := connect()
			for b.Loop() {
				f.equal("a refusal", conn.Ask(f.Context(), &ask).Refusal, (*engine.Refusal)(nil))
			}
		})
	}
	b.Run("export-import", func(b *testing.B) {
		db, err := store.Open(f.Context(), b.TempDir())
		f.check(err)
		defer db.Close()
		other := NewHub(Config{Store: db, Games: f.hub.Games()})
		for b.Loop() {
			file, err := f.export()
			f.check(err)
			_, err = other.Import(f.Context(), owner, bytes.NewReader(file.Body))
			f.check(err)
			b.ReportMetric(float64(len(file.Body))/1e6, "MB")
		}
	})
}
