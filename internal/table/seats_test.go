package table

import (
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/secrets"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func assign(id engine.ID, to *client) wire.Ask {
	return wire.Ask{Type: wire.AskAssign, Character: id, Seat: to.seat()}
}

func TestHandsAreSeenOnlyByTheirSeatUnlessTheTableIsTold(t *testing.T) {
	f, gm, annPlayer, bobPlayer := seated(t)
	spectator := f.join(wire.Join{})
	annPlayer.do(move(ann, "draw"))
	annPlayer.reads(1, "Ann draws "+annPlayer.hand(ann)[1].Pretty())
	for _, other := range []*client{gm, bobPlayer, spectator, f.connect(bobPlayer.secret)} {
		other.reads(1, "Ann draws a card")
		for _, c := range annPlayer.hand(ann) {
			f.equal("a card was sent", strings.Contains(other.received, `"`+c.String()+`"`), false)
		}
	}
	gm.do(settings(wire.Settings{OpenHands: true}))
	spectator.reads(1, "The GM can now see the players’ hands")
	f.equal("what the GM sees", gm.hand(ann), annPlayer.hand(ann))
	f.equal("what Bob sees", len(bobPlayer.hand(ann)), 0)
	gm.refused(move(ann, "draw"), "not yours")

	stored, err := f.store.Load(t.Context(), gm.conn.table.id)
	f.check(err)
	for _, c := range f.clients {
		for _, secret := range []string{owner, f.invite, gm.secret, annPlayer.secret, bobPlayer.secret} {
			f.equal("a secret was sent", strings.Contains(c.received, secret), false)
			f.equal("its hash was sent", strings.Contains(c.received, secrets.Hash(secret)), false)
		}
		f.equal("a secret was stored", strings.Contains(string(stored.Room), c.secret), false)
	}
}

func TestTakingOverAHeroOpensTheirHandButNotTheirWhispers(t *testing.T) {
	f, gm, annPlayer, bobPlayer := seated(t)
	bobPlayer.do(say("Do not tell the GM", ann))
	annPlayer.do(say("I pick Bob’s pocket", engine.GM))
	annPlayer.reads(1, "whisper|Bob to Ann|Do not tell")
	gm.reads(1, "whisper|Ann to the GM|I pick")
	bobPlayer.reads(0, "I pick")

	gm.do(question(bob))
	annPlayer.do(move(ann, "draw"))
	hand := annPlayer.hand(ann)
	gm.do(assign(ann, gm))
	bobPlayer.reads(1, "The GM takes over Ann")
	annPlayer.reads(1, "notice|Your waiting move was not played")
	f.equal("the hand", gm.hand(ann), hand)
	f.equal("the emptied seat", gm.seatOf(annPlayer), wire.Seat{ID: annPlayer.seat(), Name: "Ann"})
	annPlayer.refused(move(ann, "draw"), "not yours")
	f.connect(gm.secret).reads(0, "Do not tell")

	gm.do(assign(ann, annPlayer))
	bobPlayer.reads(1, "The GM hands Ann back")
	f.equal("the hand", annPlayer.hand(ann), hand)
	f.equal("cards that the GM sees", len(gm.hand(ann)), 0)
}

func TestWithNoGMTheHostCannotQuietlySeeAHand(t *testing.T) {
	f := newTable(t, "duel")
	host := f.host
	f.equal("the host's seat", host.seatOf(host), wire.Seat{ID: host.seat(), Name: "Host", Host: true, Owner: true})
	host.do(newHero("Ann", ""))
	bobPlayer := f.join(hero("Bob"))
	f.equal("the host runs", bobPlayer.seatOf(host).Runs, []engine.ID{ann})
	f.equal("cards seen", len(host.hand(bob)), 0)

	host.refused(question(bob), "no GM")
	host.refused(assign(bob, host), "no GM")
	host.refused(settings(wire.Settings{OpenHands: true}), "no GM")
	bobPlayer.refused(wire.Ask{Type: wire.AskIdea, Character: bob, Text: "Hm"}, "no GM")
	bobPlayer.refused(move(engine.GM, engine.VerbOptions), "no GM")
	host.do(move(engine.GM, engine.VerbOptions))

	back := f.join(wire.Join{Claim: bob})
	bobPlayer.reads(1, "Someone asks to return as Bob")
	f.host.do(f.host.resolveFirst(true))
	host.do(wire.Ask{Type: wire.AskRemove, Seat: back.seat()})
	host.reads(1, "The host removes the player of Bob")
	f.equal("characters left", len(host.sees().Game.Cast), 1)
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
	ownersSeat := second.seatOf(f.connect(pass.Secret))
	f.equal("the owner's seat", ownersSeat, wire.Seat{ID: first.seat(), Name: "Spectator", Owner: true})
	first.refused(handOver(bobPlayer), "Only the GM")

	second.do(wire.Ask{Type: wire.AskRemove, Seat: first.seat()})
	pass, err = f.hub.OwnerPass(f.Context(), f.id, owner)
	f.check(err)
	back := f.connect(pass.Secret)
	back.do(handOver(back))
	bobPlayer.reads(1, "The table’s owner is the GM again")
	f.equal("the owner is the GM", back.seatOf(back).GM, true)
	f.equal("the other's heroes", back.seatOf(second).Runs, []engine.ID{ann})
	f.equal("the other's pages", second.titles(), []string{"Diary"})
}
