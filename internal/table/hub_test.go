package table

import (
	"strings"
	"testing"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func (f *fixture) ownedTables() []wire.ListedTable {
	listed, err := f.hub.ListTables(f.Context(), &wire.TableListQuery{Owner: owner})
	f.check(err)
	return listed.Tables
}

func TestAnInvalidTableIsNotMade(t *testing.T) {
	f := newTable(t, "")
	for words, request := range map[string]wire.NewTable{
		"owner key":   {Owner: "short", Game: "toy"},
		"no game":     {Owner: owner, Game: "chess"},
		"no mode":     {Owner: owner, Game: "toy", Mode: "blitz"},
		"no preset":   {Owner: owner, Game: "toy", Preset: "fancy"},
		"at most 60 ": {Owner: owner, Game: "toy", Name: strings.Repeat("x", 61)},
	} {
		_, err := f.hub.Create(&request)
		f.fails(err, fault.Refused, words)
	}
	f.equal("tables in memory", f.hub.TablesInMemory(), 1)
}

func TestTheListHasOnlyWhatIsOwnedOrOpened(t *testing.T) {
	f, gm, annPlayer, bobPlayer := seated(t)
	bobPlayer.leave()
	list := func(query wire.TableListQuery) []wire.ListedTable {
		listed, err := f.hub.ListTables(t.Context(), &query)
		f.check(err)
		return listed.Tables
	}
	want := wire.ListedTable{
		ID: f.id, Name: gm.sees().Room.Settings.Name, Game: "toy", Mode: "table", Owned: true, Here: 2,
		Played: f.clock.now.UnixMilli(),
		Heroes: []engine.Member{{ID: ann, Name: "Ann", Face: "rogue"}, {ID: bob, Name: "Bob", Face: "rogue"}},
	}
	f.equal("words in a made-up name", len(strings.Fields(want.Name)), 3)
	f.equal("the owner's", list(wire.TableListQuery{Owner: owner}), []wire.ListedTable{want})
	want.Owned, want.As = false, "Ann"
	passes := []wire.Pass{{Table: f.id}, {Table: f.id, Secret: annPlayer.secret}}
	f.equal("a player's", list(wire.TableListQuery{Passes: passes}), []wire.ListedTable{want})
	f.equal("a stranger's", len(list(wire.TableListQuery{Passes: []wire.Pass{{Table: f.id, Secret: "a guess"}}})), 0)
}

func TestAnOwnerManagesTheirTables(t *testing.T) {
	f, gm, annPlayer, _ := seated(t)
	manage := func(k wire.ManageRequest) error { return f.hub.Manage(f.Context(), f.id, &k) }
	f.fails(manage(wire.ManageRequest{Owner: gm.secret, Delete: true}), fault.Denied, "does not own")
	f.fails(manage(wire.ManageRequest{Owner: owner, Name: " "}), fault.Refused, "name is needed")
	f.check(manage(wire.ManageRequest{Owner: owner, Name: "Old Road", Archived: new(true)}))
	f.equal("kept", []any{f.ownedTables()[0].Archived, annPlayer.sees().Room.Settings.Name}, []any{true, "Old Road"})

	f.check(manage(wire.ManageRequest{Owner: owner, Delete: true}))
	annPlayer.sees()
	f.equal("the bye", annPlayer.bye, "This table has been deleted by its owner.")
	gm.refused(say("anyone?"), "no longer opens")
	f.fails(f.tryConnect(gm.secret), fault.Missing, "no such table")
	used, err := f.store.Usage(f.Context(), "")
	f.equal("what is left", []any{used, err, len(f.ownedTables())}, []any{store.Usage{}, nil, 0})
}

func TestADamagedTableCanBeDeleted(t *testing.T) {
	f := newTable(t, engine.ModeTable)
	f.store.corrupt = func(_ string, snap *store.Snapshot) { snap.Room = nil }
	f.start()
	f.check(f.hub.Manage(f.Context(), f.id, &wire.ManageRequest{Owner: owner, Delete: true}))
	f.equal("tables", len(f.ownedTables()), 0)
}

func TestAnIdleTableLeavesMemory(t *testing.T) {
	f, gm, annPlayer, bobPlayer := seated(t)
	hand := annPlayer.hand(ann)
	second := f.connect(annPlayer.secret)
	annPlayer.leave()
	f.equal("away with another tab open", gm.seatOf(annPlayer).Away, false)
	second.leave()
	bobPlayer.leave()
	f.clock.advance(time.Hour)
	f.equal("tables while someone is there", f.hub.TablesInMemory(), 1)
	gm.leave()
	f.clock.advance(idleAfter)
	_, err := f.hub.Lobby(t.Context(), "nonesuch", lobbyQuery(""))
	f.fails(err, fault.Missing, "no such table")
	f.equal("tables", f.hub.TablesInMemory(), 0)
	annPlayer.open()
	f.equal("the hand", annPlayer.hand(ann), hand)
}
