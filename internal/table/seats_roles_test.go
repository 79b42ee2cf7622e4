package table

import (
	"crypto/rand"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func (f *fixture) ownedTables() []wire.ListedTable {
	shelf, err := f.hub.ListTables(f.Context(), &wire.TableListQuery{Owner: owner})
	f.check(err)
	return shelf.Tables
}

func TestAGuestHasASeatOfTheirOwn(t *testing.T) {
	f, gm, annPlayer, _ := seated(t)
	ask := wire.Ask{Type: wire.AskGuest, Secret: rand.Text(), Hero: &wire.NewHero{Name: "Odo"}}
	annPlayer.do(ask)
	annPlayer.do(ask)
	odo := f.connect(ask.Secret)
	f.equal("hands", []int{len(odo.hand(3)), len(odo.hand(ann)), len(annPlayer.hand(3)), len(gm.sees().Room.Seats)}, []int{1, 0, 0, 4})

	claim := wire.Ask{Type: wire.AskGuest, Secret: rand.Text(), Character: bob}
	annPlayer.do(claim)
	guest := f.connect(claim.Secret)
	f.equal("before approval", len(guest.hand(bob)), 0)
	gm.do(gm.resolveFirst(true))
	f.equal("after it", len(guest.hand(bob)), 1)

	gm.do(settings(wire.Settings{Closed: true}))
	ask.Secret, ask.Hero.Name = rand.Text(), "Pip"
	annPlayer.refused(ask, "closed")
	gm.do(ask)
}

func TestADisplayOnlyLooks(t *testing.T) {
	f, gm, annPlayer, _ := seated(t)
	link := gm.do(wire.Ask{Type: wire.AskDisplay}).Link
	f.restart(0)
	f.equal("the link", gm.do(wire.Ask{Type: wire.AskDisplay}).Link, link)
	tv := f.connect(lastPart(link))
	f.equal("the seat", []any{gm.seatOf(tv).Display, len(tv.hand(ann)), f.ownedTables()[0].Here, gm.log()}, []any{true, 0, 3, ""})
	annPlayer.refused(wire.Ask{Type: wire.AskDisplay}, "Only the GM")
	for _, ask := range []wire.Ask{say("hello"), {Type: wire.AskHero, Hero: &wire.NewHero{Name: "TV"}}, {Type: wire.AskRelink, Seat: tv.seat()}} {
		tv.refused(ask, "can only show")
	}
	gm.refused(wire.Ask{Type: wire.AskHandOver, Seat: tv.seat()}, "can only show")
	gm.refused(wire.Ask{Type: wire.AskAssign, Character: ann, Seat: tv.seat()}, "can only show")
}

func TestTheGMsRoleMovesAndTheOwnerCanTakeItBack(t *testing.T) {
	f, first, second, bobPlayer := seated(t)
	handOver := func(to *client) wire.Ask { return wire.Ask{Type: wire.AskHandOver, Seat: to.seat()} }
	first.do(writePage(wire.Page{Kind: wire.PageNote, Title: "Plot"}))
	second.do(writePage(wire.Page{Kind: wire.PageNote, Title: "Diary", Character: ann}))
	bobPlayer.refused(handOver(bobPlayer), "Only the GM")
	first.do(handOver(second))
	f.equal("pages", [][]string{first.titles(), second.titles()}, [][]string{{"Plot"}, {"Diary"}})
	pass, err := f.hub.OwnerPass(f.Context(), f.id, owner)
	f.check(err)
	f.equal("the owner's seat", second.seatOf(f.connect(pass.Secret)), wire.Seat{ID: first.seat(), Name: "Spectator", Owner: true})
	first.refused(handOver(bobPlayer), "Only the GM")

	second.do(wire.Ask{Type: wire.AskRemove, Seat: first.seat()})
	pass, err = f.hub.OwnerPass(f.Context(), f.id, owner)
	f.check(err)
	back := f.connect(pass.Secret)
	back.do(handOver(back))
	bobPlayer.reads(1, "The table’s owner is the GM again")
	f.equal("roles", []any{back.seatOf(back).GM, back.seatOf(second).Runs, second.titles()}, []any{true, []engine.ID{ann}, []string{"Diary"}})
}

func TestAnySeatMovesToAnotherDevice(t *testing.T) {
	f, gm, annPlayer, _ := seated(t)
	link := annPlayer.do(wire.Ask{Type: wire.AskRelink, Seat: annPlayer.seat()}).Link
	f.equal("the hand", f.connect(lastPart(link)).hand(ann), annPlayer.hand(ann))
	gm.reads(1, "Ann makes a new link to their own seat")
}

func TestAnOwnerKeepsTheirTables(t *testing.T) {
	f, gm, annPlayer, _ := seated(t)
	keep := func(k wire.ManageRequest) error { return f.hub.Manage(f.Context(), f.id, &k) }
	f.fails(keep(wire.ManageRequest{Owner: gm.secret, Delete: true}), fault.Denied, "does not own")
	f.fails(keep(wire.ManageRequest{Owner: owner, Name: " "}), fault.Refused, "name is needed")
	f.check(keep(wire.ManageRequest{Owner: owner, Name: "Old Road", Archived: new(true)}))
	f.equal("kept", []any{f.ownedTables()[0].Archived, annPlayer.sees().Room.Settings.Name}, []any{true, "Old Road"})

	f.check(keep(wire.ManageRequest{Owner: owner, Delete: true}))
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
