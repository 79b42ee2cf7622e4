package table

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func (f *fixture) claimAndApprove(hero engine.ID) *client {
	f.Helper()
	claimer := f.join(wire.Join{Claim: hero})
	f.host.do(f.host.resolveFirst(true))
	return claimer
}

func TestAClaimMovesTheWholeSeatOnceApproved(t *testing.T) {
	f, gm, annPlayer, bobPlayer := seated(t)
	annPlayer.do(newHero("Cy", ""))
	gm.do(settings(wire.Settings{Closed: true}))

	stranger := f.join(wire.Join{Claim: ann})
	f.equal("cards seen before approval", len(stranger.hand(ann)), 0)
	f.equal("its request", stranger.sees().Room.Requests, gm.sees().Room.Requests)
	f.host.do(f.host.resolveFirst(false))
	stranger.reads(1, "notice|The GM did not let you take Ann")

	back := f.join(wire.Join{Claim: ann})
	f.host.do(f.host.resolveFirst(true))
	f.equal("the new seat", gm.seatOf(back), wire.Seat{ID: back.seat(), Name: "Ann and Cy", Runs: []engine.ID{ann, 3}})
	f.equal("the old seat", gm.seatOf(annPlayer), wire.Seat{})
	annPlayer.shutOut("let another device take Ann and Cy")
	bobPlayer.reads(1, "The GM lets a new device take Ann and Cy")
}

func TestClaimingOneOfTheGMsHeroesTakesNoOther(t *testing.T) {
	f, gm, annPlayer, _ := seated(t)
	gm.do(newHero("Cy", ""))
	gm.do(assign(ann, gm))
	back := f.join(wire.Join{Claim: ann})
	f.host.do(f.host.resolveFirst(true))
	f.equal("the claimer runs", gm.seatOf(back).Runs, []engine.ID{ann})
	f.equal("the GM runs", gm.seatOf(gm).Runs, []engine.ID{3})
	f.equal("the seat kept for Ann", gm.seatOf(annPlayer), wire.Seat{})
}

func TestAClaimEndsIfItsHeroLeaves(t *testing.T) {
	f, gm, annPlayer, _ := seated(t)
	claimer := f.join(wire.Join{Claim: ann})
	leave := move(engine.GM, engine.VerbLeave)
	leave.Command.Targets = []engine.ID{ann}
	gm.do(leave)
	claimer.reads(1, "notice|The hero you asked for has left")
	f.equal("requests", len(gm.sees().Room.Requests), 0)
	f.equal("the seat's name", gm.seatOf(annPlayer).Name, "Spectator 1 (was Ann)")
}

func TestAClaimOnAReassignedHeroTakesNothingElse(t *testing.T) {
	for name, takeFromAnn := range map[string]func(gm, annPlayer *client){
		"directly":         func(_, _ *client) {},
		"by way of the GM": func(gm, _ *client) { gm.do(assign(ann, gm)) },
		"after a removal":  func(gm, annPlayer *client) { gm.do(wire.Ask{Type: wire.AskRemove, Seat: annPlayer.seat()}) },
	} {
		t.Run(name, func(t *testing.T) {
			f, gm, annPlayer, bobPlayer := seatedWithNotes(t)
			takeFromAnn(gm, annPlayer)
			gm.do(assign(ann, bobPlayer))
			imported := f.imported(compressed(f.decompressed(f.export())))
			for _, table := range []*fixture{f, imported} {
				claimer := table.claimAndApprove(ann)
				claimer.hasPages()
				f.equal("the claimer's heroes", claimer.seatOf(claimer).Runs, []engine.ID{ann})
			}
			bobPlayer.hasPages("Debts")
			f.equal("Bob's heroes", gm.seatOf(bobPlayer).Runs, []engine.ID{bob})
		})
	}
}

func TestAReassignedHerosSeatClosesOnlyIfNothingIsLeftInIt(t *testing.T) {
	f, gm, _, _ := seated(t)
	withNote := f.join(wire.Join{})
	withNote.do(noteOn(engine.Nobody, "Mine"))
	withNothing := f.join(wire.Join{})
	gm.do(assign(ann, withNote))
	gm.do(assign(bob, withNothing))
	f.claimAndApprove(ann).hasPages()
	f.claimAndApprove(bob)
	withNote.hasPages("Mine")
	withNothing.shutOut("another device take Bob")
}

func TestAHeroHandedBackIsStillClaimedWithTheirNotes(t *testing.T) {
	f, gm, annPlayer, _ := seatedWithNotes(t)
	gm.do(assign(ann, gm))
	gm.do(assign(ann, annPlayer))
	f.claimAndApprove(ann).hasPages("Diary")
}
