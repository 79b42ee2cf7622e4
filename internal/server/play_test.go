package server

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/engine/enginetest"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// stored is a table's game as it is on disk.
func (f *fixture) stored(table string) engine.State {
	snap, err := f.store.Load(f.Context(), table)
	f.check(err)
	state, err := f.rules.Load(snap.Saved)
	f.check(err)
	return state
}

func (f *fixture) wantSameJSON(what string, got, want any) {
	f.Helper()
	a, _ := json.Marshal(got)
	b, _ := json.Marshal(want)
	if !bytes.Equal(a, bytes.ReplaceAll(b, []byte(`":null`), []byte(`":[]`))) {
		f.Fatalf("%s is\n%s\nwant\n%s", what, a, b)
	}
}

// party is a table in a mode, with its host first, two players with a hero each, and a spectator.
func (f *fixture) party(mode engine.Mode) []*client {
	host := f.host(mode.ID)
	if mode.NoGM {
		host.do(wire.Ask{Type: wire.AskHero, Hero: &wire.NewHero{Name: "Bob", Class: f.rules.Catalog().Classes[0].ID}})
		party := []*client{host, host.guest(awkwardName, 1), host.guest("", 0)}
		// A duel starts with its suggestions hidden, and the game's own view has them.
		settings := host.sync().Room.Settings
		settings.HideSuggestions = false
		host.do(wire.Ask{Type: wire.AskSettings, Settings: &settings})
		return party
	}
	return []*client{host, host.guest(awkwardName, 1), host.guest("Bob", 2), host.guest("", 0)}
}

// The games' own tests show that a view and an event tell a viewer nothing hidden. This shows that a seat gets
// exactly those of the stored game, and for the right viewer.
func TestEachSeatGetsOnlyItsOwnViewOfRandomPlay(t *testing.T) {
	rounds := 40
	if os.Getenv("DECKHAND_SOAK") != "" {
		rounds = 1500
	}
	eachGame(t, func(f *fixture) {
		for seed, mode := range f.rules.Info().Modes {
			party := f.party(mode)
			rng := engine.NewSeeded(uint64(seed))
			host, played := party[0], 0
			for range rounds {
				for _, c := range party {
					if c.tryMove(rng) {
						played++
					}
				}
				state := f.stored(host.pass.Table)
				for _, c := range party {
					c.sync()
					c.checkView(state, c == host && !mode.NoGM, party[1:])
				}
			}
			if played < rounds/2 {
				f.Errorf("%s: only %d moves were played", mode.ID, played)
			}
			for _, c := range party {
				c.checkBytes(party)
			}
		}
	})
}

// tryMove previews one of the listed moves, and sends it.
func (c *client) tryMove(rng *engine.Seeded) bool {
	cmd, ok := enginetest.Pick(enginetest.Moves(c.sync().Game), rng)
	if !ok {
		return false
	}
	previewed := c.do(wire.Ask{Type: wire.AskPreview, Command: &cmd}).Preview.Refusal
	reply, err := c.Ask(wire.Ask{Type: wire.AskMove, Command: &cmd})
	c.f.check(err)
	if previewed == nil || !previewed.Busy {
		c.f.wantSameJSON("the refusal of "+cmd.Verb, reply.Refusal, previewed)
	}
	return reply.Refusal == nil
}

func (c *client) checkView(state engine.State, isGM bool, guests []*client) {
	f := c.f
	viewer := engine.Viewer{Runs: c.seatOf(c).Runs, Odds: true}
	if isGM {
		for _, guest := range guests {
			if slices.ContainsFunc(c.seatOf(guest).Runs, viewer.CanRun) {
				f.Fatalf("the GM runs %v, a player's hero among them", viewer.Runs)
			}
		}
		viewer.Runs = append([]engine.ID{engine.GM}, viewer.Runs...)
	} else if len(viewer.Runs) > 1 {
		f.Fatalf("a player runs %v", viewer.Runs)
	}
	f.wantSameJSON("the view", c.Update.Game, state.View(viewer))
	for _, character := range c.Update.Game.Cast {
		for _, zone := range character.Zones {
			shown := slices.ContainsFunc(zone.Cards, func(s engine.ShownCard) bool { return s.Card != 0 })
			if zone.ID == engine.HandZone && shown && !viewer.CanRun(character.ID) {
				f.Fatalf("%v sees the hand of %s", viewer.Runs, character.Name)
			}
		}
	}
	if len(c.Update.Game.Cast) > 0 {
		about := c.Update.Game.Cast[c.Updates%len(c.Update.Game.Cast)].ID
		sheet, _ := state.Sheet(about, viewer)
		f.wantSameJSON("the sheet", c.do(wire.Ask{Type: wire.AskSheet, Character: about}).Sheet, sheet)
	}
}

// checkBytes goes through all that a seat was sent, and its whole log.
func (c *client) checkBytes(party []*client) {
	f := c.f
	var stored []store.Entry
	f.check(f.store.Log(f.Context(), c.pass.Table, store.Query{Forward: true}, func(entry store.Entry) bool {
		stored = append(stored, entry)
		return true
	}))
	if me := c.seatOf(c); !me.GM {
		for _, entry := range c.Entries {
			want, visible := stored[entry.Seq-1].For(engine.Viewer{Runs: me.Runs})
			if seats := stored[entry.Seq-1].Seats; !visible || (seats != nil && !slices.Contains(seats, me.ID)) {
				f.Fatalf("%s was sent %+v", me.Name, entry)
			}
			f.wantSameJSON("an entry", entry.Event, want)
		}
	}
	unwanted := []string{owner, `":null`, `"only":`, `"else":`, `"keys":`}
	for _, other := range party {
		unwanted = append(unwanted, other.pass.Secret)
	}
	if c != party[0] {
		unwanted = append(unwanted, party[0].invite())
	}
	for _, text := range unwanted {
		if strings.Contains(c.Received.String(), text) {
			f.Errorf("%s was sent %s", c.seatOf(c).Name, text)
		}
	}
}

// Two seats send a listed move at the same moment. One that is still legal after the other's is never turned away.
func TestTwoActingAtOnceBothSucceed(t *testing.T) {
	eachGame(t, func(f *fixture) {
		party := f.party(engine.Mode{ID: engine.ModeSample})
		rng := engine.NewSeeded(1)
		for pairs, tries := 0, 0; pairs < 3; tries++ {
			if tries > 5000 {
				f.Fatalf("only %d pairs of moves came up", pairs)
			}
			first := rng.IntN(3)
			pair := []*client{party[first], party[(first+1)%3]}
			state := f.stored(party[0].pass.Table)
			a, okA := enginetest.PickLegal(state, enginetest.Moves(pair[0].sync().Game), rng)
			b, okB := enginetest.PickLegal(state, enginetest.Moves(pair[1].sync().Game), rng)
			bothLegal := okA && okB && len(pair[0].Update.Room.Held) == 0
			if !bothLegal || !staysLegalAfter(state, &a, &b) || !staysLegalAfter(state, &b, &a) {
				pair[0].tryMove(rng)
				continue
			}
			var both sync.WaitGroup
			for i, cmd := range []*engine.Command{&a, &b} {
				both.Go(func() {
					if _, err := pair[i].Do(wire.Ask{Type: wire.AskMove, Command: cmd}); err != nil {
						f.Errorf("%s beside another move: %v", cmd.Verb, err)
					}
				})
			}
			both.Wait()
			pairs++
		}
	})
}

// staysLegalAfter is whether a command can be played or held after another, whatever is drawn and answered by default.
func staysLegalAfter(state engine.State, first, second *engine.Command) bool {
	for seed := range uint64(200) {
		after := state.Clone()
		env := &engine.Env{Chance: engine.NewSeeded(seed)}
		after.Do(first, env)
		for answered := true; answered; {
			answered = slices.ContainsFunc(slices.Clone(after.Waiting().Who), func(id engine.ID) bool {
				cmd, ok := after.Standing(id, nil)
				return ok && engine.Play(after, &cmd, env) == nil
			})
		}
		if r := engine.Check(after, second); r != nil && !r.Busy {
			return false
		}
	}
	return true
}

func TestATableHoldsTwelvePlayersAndThirtyTwoCharacters(t *testing.T) {
	eachGame(t, func(f *fixture) {
		gm := f.host("")
		for i := range 12 {
			gm.guest(fmt.Sprint("Hero ", i), i)
		}
		for range 20 {
			moves := enginetest.Moves(gm.sync().Game)
			add := moves[slices.IndexFunc(moves, func(m engine.Move) bool { return m.Group == engine.GroupFoe })].Default()
			for key, value := range f.rules.Catalog().Foes[0].Values {
				f.check(add.Set(key, value))
			}
			f.check(add.Set("count", "1"))
			gm.do(wire.Ask{Type: wire.AskMove, Command: &add})
		}
		seats := len(gm.Update.Room.Seats)
		cast := len(gm.Update.Game.Cast)
		if seats != 13 || cast != 32 {
			f.Errorf("%d seats and %d characters", seats, cast)
		}
	})
}
