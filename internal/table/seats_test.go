package table

import (
	"fmt"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/secrets"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func assign(id engine.ID, to *client) wire.Ask {
	return wire.Ask{Type: wire.AskAssign, Character: id, Seat: to.seat()}
}

func (f *fixture) resolveFirst(approve bool) {
	f.Helper()
	f.host.do(wire.Ask{Type: wire.AskResolve, Ref: f.host.sees().Room.Requests[0].Ref, Approve: approve})
}

func TestHandsAreSeenOnlyByTheirSeatUnlessTheTableIsTold(t *testing.T) {
	f, gm, a, b := seated(t)
	spectator := f.join(wire.Join{})
	a.do(move(ann, "draw"))
	a.reads(1, "Ann draws "+a.hand(ann)[1].Pretty())
	for _, other := range []*client{gm, b, spectator, f.connect(b.secret)} {
		other.reads(1, "Ann draws a card")
		for _, c := range a.hand(ann) {
			f.equal("a card was sent", strings.Contains(other.received, `"`+c.String()+`"`), false)
		}
	}
	gm.do(settings(wire.Settings{OpenHands: true}))
	spectator.reads(1, "The GM can now see the players’ hands")
	f.equal("what the GM sees", gm.hand(ann), a.hand(ann))
	f.equal("what Bob sees", len(b.hand(ann)), 0)
	gm.refused(move(ann, "draw"), "not yours")

	stored, err := f.store.Load(t.Context(), gm.conn.table.id)
	f.check(err)
	for _, c := range f.clients {
		for _, secret := range []string{owner, f.invite, gm.secret, a.secret, b.secret} {
			f.equal("a secret was sent", strings.Contains(c.received, secret) || strings.Contains(c.received, secrets.Hash(secret)), false)
		}
		f.equal("a secret was stored", strings.Contains(string(stored.Room), c.secret), false)
	}
}

func TestTakingOverAHeroOpensTheirHandButNotTheirWhispers(t *testing.T) {
	f, gm, a, b := seated(t)
	b.do(say("Do not tell the GM", ann))
	a.do(say("I pick Bob’s pocket", engine.GM))
	a.reads(1, "whisper|Bob to Ann|Do not tell")
	gm.reads(1, "whisper|Ann to the GM|I pick")
	b.reads(0, "I pick")

	gm.do(question(bob))
	a.do(move(ann, "draw"))
	hand := a.hand(ann)
	gm.do(assign(ann, gm))
	b.reads(1, "The GM takes over Ann")
	a.reads(1, "notice|Your waiting move was not played")
	f.equal("the hand", gm.hand(ann), hand)
	f.equal("the emptied seat", gm.seatOf(a), wire.Seat{ID: a.seat(), Name: "Ann"})
	a.refused(move(ann, "draw"), "not yours")
	f.connect(gm.secret).reads(0, "Do not tell")

	gm.do(assign(ann, a))
	b.reads(1, "The GM hands Ann back")
	f.equal("the hand", a.hand(ann), hand)
	f.equal("cards that the GM sees", len(gm.hand(ann)), 0)
}

func TestAClaimMovesTheWholeSeatOnceApproved(t *testing.T) {
	f, gm, a, b := seated(t)
	a.do(wire.Ask{Type: wire.AskHero, Hero: &wire.NewHero{Name: "Cy"}})
	gm.do(settings(wire.Settings{Closed: true}))

	stranger := f.join(wire.Join{Claim: ann})
	f.equal("cards seen before approval", len(stranger.hand(ann)), 0)
	f.equal("its request", stranger.sees().Room.Requests, gm.sees().Room.Requests)
	f.resolveFirst(false)
	stranger.reads(1, "notice|The GM did not let you take Ann")

	back := f.join(wire.Join{Claim: ann})
	f.resolveFirst(true)
	f.equal("the new seat", gm.seatOf(back), wire.Seat{ID: back.seat(), Name: "Ann and Cy", Runs: []engine.ID{ann, 3}})
	f.equal("the old seat", gm.seatOf(a), wire.Seat{})
	a.shutOut("let another device take Ann and Cy")
	b.reads(1, "The GM lets a new device take Ann and Cy")
}

func TestClaimingOneOfTheGMsHeroesTakesNoOther(t *testing.T) {
	f, gm, a, _ := seated(t)
	gm.do(wire.Ask{Type: wire.AskHero, Hero: &wire.NewHero{Name: "Cy"}})
	gm.do(assign(ann, gm))
	back := f.join(wire.Join{Claim: ann})
	f.resolveFirst(true)
	f.equal("the claimer runs", gm.seatOf(back).Runs, []engine.ID{ann})
	f.equal("the GM runs", gm.seatOf(gm).Runs, []engine.ID{3})
	f.equal("the seat kept for Ann", gm.seatOf(a), wire.Seat{})
}

func TestAClaimEndsIfItsHeroLeaves(t *testing.T) {
	f, gm, a, _ := seated(t)
	claimer := f.join(wire.Join{Claim: ann})
	leave := move(engine.GM, engine.VerbLeave)
	leave.Command.Targets = []engine.ID{ann}
	gm.do(leave)
	claimer.reads(1, "notice|The hero you asked for has left")
	f.equal("requests", len(gm.sees().Room.Requests), 0)
	f.equal("the seat's name", gm.seatOf(a).Name, "Spectator")
}

func TestRelinkingAndRemoving(t *testing.T) {
	f, gm, a, b := seated(t)
	hand := a.hand(ann)
	relink := wire.Ask{Type: wire.AskRelink, ID: "1", Seat: a.seat()}
	link := gm.do(relink).Link
	f.equal("the link when resent", gm.do(relink).Link, link)
	a.shutOut("new link")
	b.reads(1, "The GM makes a new link for the player of Ann")
	f.equal("away", b.seatOf(a).Away, true)
	a = f.connect(lastPart(link))
	f.equal("the hand", a.hand(ann), hand)

	gm.do(wire.Ask{Type: wire.AskRemove, Seat: a.seat()})
	a.shutOut("removed you")
	b.reads(1, "The GM removes the player of Ann")
	f.equal("the GM runs", b.seatOf(gm).Runs, []engine.ID{ann})
}

func TestTheOwnerKeyOpensTheHostsSeatOnAnyDevice(t *testing.T) {
	f, gm, _, _ := seated(t)
	_, err := f.hub.OwnerPass(t.Context(), f.id, "someone else's long key")
	f.fails(err, fault.Denied, "does not own")

	phone := f.connect(lastPart(gm.do(wire.Ask{Type: wire.AskRelink, Seat: gm.seat()}).Link))
	phone.do(wire.Ask{Type: wire.AskRelink, Seat: gm.seat()})
	gm.shutOut("new link")

	pass, err := f.hub.OwnerPass(t.Context(), f.id, owner)
	f.check(err)
	f.connect(pass.Secret).do(say("from the laptop"))
	phone.reads(1, "chat|GM|from the laptop")
	f.fails(f.tryConnect(gm.secret), fault.Denied, "no longer opens")
}

func TestJoining(t *testing.T) {
	f := newTable(t, "")
	name := `Zoë/Ли: "the <b>old"`
	join := hero(name)
	join.Secret = strings.Repeat("s", secrets.MinLength)
	player := f.join(join)
	f.join(join)
	f.equal("seats after a retry", len(f.host.sees().Room.Seats), 2)
	f.equal("the seat's name", f.host.seatOf(player).Name, name)

	for words, join := range map[string]wire.Join{
		"already at this table": hero(name),
		"name is needed":        hero(" "),
		"22 to 128":             {Secret: strings.Repeat("s", secrets.MinLength-1)},
		"not at this table":     {Claim: 99},
		"not both":              {Claim: ann, Hero: &wire.NewHero{Name: "Cy"}},
	} {
		_, err := f.tryJoin(join)
		f.fails(err, fault.Refused, words)
	}
	f.equal("seats after refusals", len(f.host.sees().Room.Seats), 2)

	f.host.do(settings(wire.Settings{Name: name, Closed: true}))
	for _, join := range []wire.Join{{}, hero("Cy")} {
		_, err := f.tryJoin(join)
		f.fails(err, fault.Refused, "closed")
	}
	player.refused(wire.Ask{Type: wire.AskHero, Hero: &wire.NewHero{Name: "Cy"}}, "closed")

	invite := lastPart(f.host.do(wire.Ask{Type: wire.AskInvite, On: true}).Link)
	_, err := f.tryJoin(wire.Join{Claim: ann})
	f.fails(err, fault.Denied, "invite no longer works")
	_, err = f.hub.Lobby(t.Context(), f.id, f.invite)
	f.fails(err, fault.Denied, "invite no longer works")
	lobby, err := f.hub.Lobby(t.Context(), f.id, invite)
	f.check(err)
	f.equal("the lobby", lobby, wire.Lobby{Name: name, Game: "toy", Mode: "table", Closed: true, Heroes: []engine.Member{{ID: 1, Name: name, Face: "rogue"}}})
}

func TestLimitsOfSeatsHeroesAndConnections(t *testing.T) {
	f := newTable(t, "")
	player := f.join(hero("Hero"))
	for i := range MaxHeroes - 1 {
		player.do(wire.Ask{Type: wire.AskHero, Hero: &wire.NewHero{Name: fmt.Sprint(i)}})
	}
	player.refused(wire.Ask{Type: wire.AskHero, Hero: &wire.NewHero{Name: "Another"}}, "at most 12")
	for range MaxSeats - 2 {
		_, err := f.tryJoin(wire.Join{})
		f.check(err)
	}
	_, err := f.tryJoin(wire.Join{})
	f.fails(err, fault.Refused, "64 seats")
	for range MaxConnections - 1 {
		f.connect(player.secret)
	}
	f.fails(f.tryConnect(player.secret), fault.Refused, "open in 8 places")
}

func TestWithNoGMTheHostCannotQuietlySeeAHand(t *testing.T) {
	f := newTable(t, "duel")
	host := f.host
	f.equal("the host's seat", host.seatOf(host), wire.Seat{ID: host.seat(), Name: "Host", Host: true, Owner: true})
	host.do(wire.Ask{Type: wire.AskHero, Hero: &wire.NewHero{Name: "Ann"}})
	b := f.join(hero("Bob"))
	f.equal("the host runs", b.seatOf(host).Runs, []engine.ID{ann})
	f.equal("cards seen", len(host.hand(bob)), 0)

	host.refused(question(bob), "no GM")
	host.refused(assign(bob, host), "no GM")
	host.refused(settings(wire.Settings{OpenHands: true}), "no GM")
	b.refused(wire.Ask{Type: wire.AskIdea, Character: bob, Text: "Hm"}, "no GM")
	b.refused(move(engine.GM, engine.VerbOptions), "no GM")
	host.do(move(engine.GM, engine.VerbOptions))

	back := f.join(wire.Join{Claim: bob})
	b.reads(1, "Someone asks to return as Bob")
	f.resolveFirst(true)
	host.do(wire.Ask{Type: wire.AskRemove, Seat: back.seat()})
	host.reads(1, "The host removes the player of Bob")
	f.equal("characters left", len(host.sees().Game.Cast), 1)
}

func TestTheShelfListsOnlyWhatIsOwnedOrOpened(t *testing.T) {
	f, gm, a, b := seated(t)
	b.leave()
	list := func(query wire.TableListQuery) []wire.ListedTable {
		shelf, err := f.hub.ListTables(t.Context(), &query)
		f.check(err)
		return shelf.Tables
	}
	want := wire.ListedTable{
		ID: f.id, Name: gm.sees().Room.Settings.Name, Game: "toy", Mode: "table", Owned: true, Here: 2, Played: f.clock.now.UnixMilli(),
		Heroes: []engine.Member{{ID: ann, Name: "Ann", Face: "rogue"}, {ID: bob, Name: "Bob", Face: "rogue"}},
	}
	f.equal("words in a made-up name", len(strings.Fields(want.Name)), 3)
	f.equal("the owner's", list(wire.TableListQuery{Owner: owner}), []wire.ListedTable{want})
	want.Owned, want.As = false, "Ann"
	f.equal("a player's", list(wire.TableListQuery{Passes: []wire.Pass{{Table: f.id}, {Table: f.id, Secret: a.secret}}}), []wire.ListedTable{want})
	f.equal("a stranger's", len(list(wire.TableListQuery{Passes: []wire.Pass{{Table: f.id, Secret: "a guess"}}})), 0)
}

func TestAnUnfitTableIsNotMade(t *testing.T) {
	f := newTable(t, "")
	for words, order := range map[string]wire.NewTable{
		"owner key":   {Owner: "short", Game: "toy"},
		"no game":     {Owner: owner, Game: "chess"},
		"no mode":     {Owner: owner, Game: "toy", Mode: "blitz"},
		"no preset":   {Owner: owner, Game: "toy", Preset: "fancy"},
		"at most 60 ": {Owner: owner, Game: "toy", Name: strings.Repeat("x", 61)},
	} {
		_, err := f.hub.Create(&order)
		f.fails(err, fault.Refused, words)
	}
	f.equal("tables in memory", f.hub.TablesInMemory(), 1)
}
