package table

import (
	"slices"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// friendsDuel is a duel in which the host plays ann, whose turn it is.
func friendsDuel(t *testing.T) (f *fixture, host, rival *client) {
	t.Parallel()
	f = realTable(t, games.Showdown, showdown.ModeDuel, 1)
	f.host.do(newHero("Ann", "fighter"))
	return f, f.host, f.join(wire.Join{Hero: &wire.NewHero{Name: "Bob", Class: "fighter"}})
}

// cardsOf is the sorted cards that only one character sees.
func (f *fixture) cardsOf(id engine.ID) (cards card.Pile) {
	f.host.conn.table.game.Piles(func(pile *card.Pile, seenBy engine.ID) {
		if seenBy == id {
			cards.Add(*pile...)
		}
	})
	slices.Sort(cards)
	return cards
}

func (f *fixture) exportOwn() error {
	_, err := f.exportForOwner(owner)
	return err
}

func TestADuelIsExportedOnlyOnceItIsOver(t *testing.T) {
	f, host, rival := friendsDuel(t)
	f.fails(f.exportOwn(), fault.Refused, "once it is over")
	for host.sees().Game.Round > 0 {
		f.equal("someone can move", host.takeHint() || rival.takeHint(), true)
	}
	f.check(f.exportOwn())
	f.equal("the duel can be undone and played on", host.sees().Room.Undo != nil || rival.sees().Room.Undo != nil, false)
	host.do(move(ann, "rematch"))
	rival.do(move(bob, "rematch"))
	f.fails(f.exportOwn(), fault.Refused, "once it is over")
}

func TestADuelsHostHasNoPowerOverARivalWhoIsThere(t *testing.T) {
	f, host, rival := friendsDuel(t)
	passTurn(host)
	host.refused(wire.Ask{Type: wire.AskRelink, Seat: rival.seat()}, "claim their hero")
	host.refused(toBot(bob, true), "nobody else plays for them")
	host.refused(wire.Ask{Type: wire.AskAutoplay, Character: bob, On: true}, "nobody else plays for them")
	host.refused(wire.Ask{Type: wire.AskAnswerFor, Character: bob}, "nobody else plays for them")
	f.equal("a link to one's own seat", rival.do(wire.Ask{Type: wire.AskRelink, Seat: rival.seat()}).Link != nil, true)
	rival.leave()
	host.do(toBot(bob, true))
	f.equal("the host sees the hand", host.seesHand(bob), false)
}

func TestADuellistsSeatIsDealtAfreshWhenItIsClaimed(t *testing.T) {
	f, host, rival := friendsDuel(t)
	passTurn(host)
	watcher := f.join(wire.Join{})
	own := f.cardsOf(ann)
	hidden := f.cardsOf(bob)
	second := f.join(wire.Join{Claim: bob})
	claimed := host.conn.table.lastEntry
	f.equal("sees the hand while waiting", second.seesHand(bob), false)
	rival.refused(host.resolveFirst(true), "the rival decides")
	second.refused(host.resolveFirst(true), "the rival decides")
	host.do(host.resolveFirst(true))

	rival.shutOut("Ann has let another device take Bob")
	host.reads(1, "The hidden cards of Bob are dealt afresh")
	f.equal("the rival's cards", f.cardsOf(ann), own)
	f.equal("how many are dealt", len(f.cardsOf(bob)), len(hidden))
	f.equal("the same are dealt", slices.Equal(f.cardsOf(bob), hidden), false)
	f.equal("sees the new hand", second.seesHand(bob), true)
	f.equal("can go back to the old hand", host.sees().Room.Undo != nil || second.sees().Room.Undo != nil, false)
	earlier := wire.Ask{Type: wire.AskHistory, Before: claimed}
	f.equal("what it reads of the old hand", second.do(earlier).Entries, watcher.do(earlier).Entries)
	f.equal("play goes on", second.takeHint(), true)
}

func TestAHostWhoChangedDeviceIsLetBackIntoADuel(t *testing.T) {
	f, host, rival := friendsDuel(t)
	f.equal("the rival's invite", lastPart(rival.do(wire.Ask{Type: wire.AskInvite}).Link), f.invite)
	rival.refused(wire.Ask{Type: wire.AskInvite, On: true}, "Only the host")
	back := f.join(wire.Join{Claim: ann})
	back.refused(wire.Ask{Type: wire.AskInvite}, "Only the host")
	// Otherwise a host with a bad hand could have another.
	host.refused(rival.resolveFirst(true), "the rival decides")
	rival.do(rival.resolveFirst(true))

	host.shutOut("Bob has let another device take Ann")
	f.equal("the new seat", back.seatOf(back), wire.Seat{ID: back.seat(), Name: "Ann", Host: true, Runs: []engine.ID{ann}})
	pass, err := f.hub.OwnerPass(t.Context(), f.id, owner)
	f.check(err)
	f.equal("the old device's owner key shows the hand", f.connect(pass.Secret).seesHand(ann), false)
	f.equal("play goes on", back.takeHint(), true)
}

func TestOnlyTheRivalAnswersARequestInADuel(t *testing.T) {
	f, host, rival := friendsDuel(t)
	second := f.join(wire.Join{})
	host.do(wire.Ask{Type: wire.AskHandOver, Seat: second.seat()})
	passTurn(host)
	host.do(host.undo())
	second.refused(rival.resolveFirst(true), "the rival decides")
	rival.do(rival.resolveFirst(true))
}

func TestADuelsBotIsTakenOnlyByConsentAndGivenBackWhole(t *testing.T) {
	f, host := botDuel(t)
	watcher := f.join(wire.Join{})
	stranger := f.join(wire.Join{Claim: bob})
	watcher.do(toBot(bob, false))
	f.equal("sees the hand unasked", watcher.seesHand(bob) || stranger.seesHand(bob), false)
	host.do(host.resolveFirst(false))
	stranger.reads(1, "Ann did not let you take Bob")
	host.do(host.resolveFirst(true))
	f.equal("plays the bot's hero", watcher.hasRole(bob) && watcher.seesHand(bob), true)

	known := f.cardsOf(bob)
	watcher.do(toBot(bob, true))
	f.equal("sees the hand after giving it back", watcher.seesHand(bob), false)
	f.equal("the bot has the cards that they saw", slices.Equal(f.cardsOf(bob), known), false)
	f.equal("bots", host.sees().Room.Bots, []engine.ID{bob})

	thief := f.join(wire.Join{Claim: ann})
	f.equal("a bot gives its rival's seat away", thief.seesHand(ann), false)
	f.equal("who is asked instead", host.sees().Room.Requests[0].Character, ann)
}

func TestAnImportedDuelShowsItsOwnerNoOtherHand(t *testing.T) {
	f, _, _ := friendsDuel(t)
	hidden := f.cardsOf(bob)
	g := f.imported(compressed(f.decompressed(f.export())))
	g.host.refused(wire.Ask{Type: wire.AskRelink, Seat: g.host.sees().Room.Seats[1].ID}, "claim their hero")
	back := g.join(wire.Join{Claim: bob})
	g.host.do(g.host.resolveFirst(true))
	g.equal("the hand is seen", back.seesHand(bob), true)
	g.equal("the hand is the old one", slices.Equal(g.cardsOf(bob), hidden), false)
}
