package table

import (
	"crypto/rand"
	"fmt"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/secrets"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func TestJoiningAndItsRefusals(t *testing.T) {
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
		"cannot start with":     {Secret: secrets.RestoredPrefix + strings.Repeat("s", secrets.MinLength)},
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
	player.refused(newHero("Cy", ""), "closed")

	invite := lastPart(f.host.do(wire.Ask{Type: wire.AskInvite, On: true}).Link)
	_, err := f.tryJoin(wire.Join{Claim: ann})
	f.fails(err, fault.Denied, "invite no longer works")
	_, err = f.hub.Lobby(t.Context(), f.id, lobbyQuery(f.invite))
	f.fails(err, fault.Denied, "invite no longer works")
	lobby, err := f.hub.Lobby(t.Context(), f.id, lobbyQuery(invite))
	f.check(err)
	heroes := []engine.Member{{ID: 1, Name: name, Face: "rogue"}}
	want := wire.Lobby{Name: name, Game: "toy", Mode: "table", Closed: true, Heroes: heroes, Claimable: []engine.ID{ann}}
	f.equal("the lobby", lobby.Lobby, want)
}

func TestLimitsOfSeatsHeroesAndConnections(t *testing.T) {
	f := newTable(t, "")
	player := f.join(hero("Hero"))
	for i := range MaxHeroes - 1 {
		player.do(wire.Ask{Type: wire.AskHero, Hero: &wire.NewHero{Name: fmt.Sprint(i)}})
	}
	player.refused(newHero("Another", ""), "at most 12")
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

func TestAGuestHasASeatOfTheirOwn(t *testing.T) {
	f, gm, annPlayer, _ := seated(t)
	ask := wire.Ask{Type: wire.AskGuest, Secret: rand.Text(), Hero: &wire.NewHero{Name: "Odo"}}
	annPlayer.do(ask)
	annPlayer.do(ask)
	odo := f.connect(ask.Secret)
	f.equal("the guest's cards", len(odo.hand(3)), 1)
	f.equal("Ann's cards that the guest sees", len(odo.hand(ann)), 0)
	f.equal("the guest's cards that Ann sees", len(annPlayer.hand(3)), 0)
	f.equal("seats", len(gm.sees().Room.Seats), 4)

	claim := wire.Ask{Type: wire.AskGuest, Secret: rand.Text(), Character: bob}
	annPlayer.do(claim)
	guest := f.connect(claim.Secret)
	f.equal("before approval", len(guest.hand(bob)), 0)
	gm.do(gm.resolveFirst(true))
	f.equal("after it", len(guest.hand(bob)), 1)

	gm.do(settings(wire.Settings{Closed: true}))
	ask.Secret = rand.Text()
	ask.Hero.Name = "Pip"
	annPlayer.refused(ask, "closed")
	gm.do(ask)
}

func TestADisplayOnlyLooks(t *testing.T) {
	f, gm, annPlayer, _ := seated(t)
	link := gm.do(wire.Ask{Type: wire.AskDisplay}).Link
	f.restart(0)
	f.equal("the link", gm.do(wire.Ask{Type: wire.AskDisplay}).Link, link)
	tv := f.connect(lastPart(link))
	f.equal("is a display", gm.seatOf(tv).Display, true)
	f.equal("cards that it sees", len(tv.hand(ann)), 0)
	f.equal("people here", f.ownedTables()[0].Here, 3)
	f.equal("the log", gm.log(), "")
	annPlayer.refused(wire.Ask{Type: wire.AskDisplay}, "Only the GM")
	for _, ask := range []wire.Ask{say("hello"), newHero("TV", ""), {Type: wire.AskRelink, Seat: tv.seat()}} {
		tv.refused(ask, "can only show")
	}
	gm.refused(wire.Ask{Type: wire.AskHandOver, Seat: tv.seat()}, "can only show")
	gm.refused(wire.Ask{Type: wire.AskAssign, Character: ann, Seat: tv.seat()}, "can only show")
}
