package library

import (
	"context"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const owner = "the owner's own long key"

const marsh = `
system: suits
name: Marsh
author: Zoë
licence: CC0
classes: [{name: Ranger, trump: spades, abilities: [ranged, tracking]}]
monsters: [{name: Mire Hound, toughness: 6, hits: 3, notes: Fears salt.}]
`

var marshKey = wire.PackKey{Owner: owner, ID: "marsh"}

// A fixture is a library of Four Suits packs in a real database.
type fixture struct {
	*testing.T
	lib          *Library
	serverIsFull bool
}

func newFixture(t *testing.T) *fixture {
	t.Parallel()
	f := &fixture{T: t}
	db, err := store.Open(t.Context(), t.TempDir())
	f.check(err)
	t.Cleanup(func() { f.check(db.Close()) })
	game, err := editor.Builtin(games.Suits)
	f.check(err)
	f.lib = New(Config{
		Store: db, Games: []*editor.Game{game}, CheckRoom: f.checkRoom,
		Now:    func() time.Time { return time.Unix(1e9, 0) },
		Report: func(err error) error { return err },
	})
	return f
}

func (f *fixture) checkRoom(context.Context) error {
	if f.serverIsFull {
		return fault.Refuse("This server is full.")
	}
	return nil
}

func (f *fixture) check(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f *fixture) equal(what string, got, want any) {
	f.Helper()
	if !reflect.DeepEqual(got, want) {
		f.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

func (f *fixture) fails(err error, cause fault.Cause, words string) {
	f.Helper()
	if got := fault.Of(err); err == nil || got.Cause != cause || !strings.Contains(got.Reason, words) {
		f.Fatalf("got %v, want a fault of cause %d with %q", err, cause, words)
	}
}

func (f *fixture) loadPack(key wire.PackKey, text string) wire.LibraryPack {
	f.Helper()
	listed, err := f.lib.Load(f.Context(), &wire.PackFile{PackKey: key, Name: "pack.yaml", File: []byte(text)})
	f.check(err)
	return listed
}

func (f *fixture) library(owner string) []wire.LibraryPack {
	library, err := f.lib.List(f.Context(), owner)
	f.check(err)
	return library.Packs
}
