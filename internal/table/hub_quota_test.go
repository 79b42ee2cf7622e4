package table

import (
	"crypto/rand"
	"strings"
	"testing"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func (f *fixture) restartWithQuota(quota Quota) {
	f.quota = quota
	f.restart(0)
}

func (f *fixture) tryCreate(key string) error {
	_, err := f.hub.Create(&wire.NewTable{Owner: key, Game: "toy"})
	return err
}

func TestPastItsQuotaAServerMakesNothingButPlaysOn(t *testing.T) {
	f, _, annPlayer, _ := seated(t)
	f.restartWithQuota(Quota{Tables: 2, OwnerTables: 1})
	f.fails(f.tryCreate(owner), fault.Refused, "the 1 table that this server allows each owner")
	f.check(f.tryCreate(rand.Text()))
	f.fails(f.tryCreate(rand.Text()), fault.Refused, "has the 2 tables")
	f.check(f.hub.CheckRoom(f.Context()))

	f.restartWithQuota(Quota{Bytes: 1000})
	f.fails(f.tryCreate(rand.Text()), fault.Refused, "filled the 1.0 kB")
	f.fails(f.hub.CheckRoom(f.Context()), fault.Refused, "filled the 1.0 kB")
	annPlayer.do(move(ann, "draw"))
}

func TestAFullTableCanStillBeOpenedAndExported(t *testing.T) {
	f, gm, annPlayer, _ := seated(t)
	f.restartWithQuota(Quota{TableBytes: 20_000})
	for range 20 {
		annPlayer.do(say(randomWords(33)))
	}
	f.clock.advance(pollEvery)
	annPlayer.refused(move(ann, "draw"), "filled the 20 kB")
	annPlayer.refused(say("hello"), "--max-table-storage")
	gm.do(wire.Ask{Type: wire.AskInvite})
	_, err := f.exportForOwner(owner)
	f.check(err)
	f.restartWithQuota(Quota{TableBytes: 1 << 20})
	annPlayer.do(move(ann, "draw"))
}

func TestAnImportIsHeldToTheQuota(t *testing.T) {
	f, _, _, _ := seated(t)
	file := compressed(f.decompressed(f.exportForOwner(owner)))
	for words, quota := range map[string]Quota{
		"allows each owner": {OwnerTables: 1},
		"allows each 100 B": {TableBytes: 100},
	} {
		f.restartWithQuota(quota)
		_, err := f.hub.Import(f.Context(), owner, strings.NewReader(file))
		f.fails(err, fault.Refused, words)
		f.equal("tables", len(f.ownedTables()), 1)
	}
}

func randomWords(n int) string {
	var words strings.Builder
	for range n {
		words.WriteString(rand.Text() + " ")
	}
	return words.String()
}

func TestOnlyAnAbandonedTableExpires(t *testing.T) {
	const day = 24 * time.Hour
	f := newTable(t, "")
	f.restartWithQuota(Quota{Expire: 30 * day, Idle: time.Minute})
	f.check(f.tryCreate(owner))
	f.clock.advance(time.Minute)
	f.equal("tables in memory", f.hub.TablesInMemory(), 1)
	f.clock.advance(29 * day)
	f.check(f.tryCreate(owner))
	f.equal("tables", len(f.ownedTables()), 3)
	f.clock.advance(2 * day)
	f.equal("tables: one being looked at, and one new", len(f.ownedTables()), 2)
	f.host.leave()
	f.clock.advance(expireEvery)
	f.fails(f.tryConnect(f.host.secret), fault.Missing, "no such table")
	f.equal("tables", len(f.ownedTables()), 1)
}
