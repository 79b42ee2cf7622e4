package cli

import (
	"cmp"
	"fmt"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/pflag"

	"github.com/deckhand-rpg/deckhand/internal/server"
	"github.com/deckhand-rpg/deckhand/internal/table"
)

const (
	day     = 24 * time.Hour
	century = 36500 * day
)

// limits holds the flags that limit storage and traffic. A full table behind one address stays well under the defaults.
type limits struct {
	stored  table.Quota
	server  server.Limits
	proxies networksFlag
}

func (l *limits) addFlags(flags *pflag.FlagSet) {
	l.stored = table.Quota{
		Tables:      10_000,
		OwnerTables: 500,
		Bytes:       10 * humanize.GByte,
		TableBytes:  500 * humanize.MByte,
		Idle:        5 * time.Minute,
	}
	l.server = server.Limits{
		Connections:        10_000,
		AddressConnections: 256,
		AddressTables:      100,
		AddressRate:        100,
		AddressLab:         30 * time.Minute,
		Rate:               40,
	}
	flags.Var((*countFlag)(&l.stored.Tables), "max-tables", "keep at most `N` tables")
	flags.Var((*countFlag)(&l.stored.OwnerTables), "max-owner-tables", "keep at most `N` tables for one owner")
	flags.Var((*sizeFlag)(&l.stored.Bytes), "max-storage", "make nothing new once all tables and packs have this `SIZE`")
	flags.Var((*sizeFlag)(&l.stored.TableBytes), "max-table-storage", "the `SIZE` that one table may reach")
	flags.Var((*durationFlag)(&l.stored.Idle), "idle", "a table leaves memory when nobody has used it for this `TIME`")
	flags.Var((*durationFlag)(&l.stored.Expire), "expire",
		"delete a table that nobody has played for this `TIME`, such as 90d")
	flags.Var((*countFlag)(&l.server.Connections), "max-connections", "hold at most `N` connections to seats")
	flags.Var((*countFlag)(&l.server.AddressConnections), "address-connections",
		"hold at most `N` connections from one address")
	flags.Var((*countFlag)(&l.server.AddressTables), "address-tables",
		"one address may make or import `N` tables and packs an hour")
	flags.Var((*rateFlag)(&l.server.AddressRate), "address-rate", "one address may send `N` API requests a second")
	flags.Var((*durationFlag)(&l.server.AddressLab), "address-lab",
		"one address may use the lab for this `TIME` in an hour")
	flags.Var((*rateFlag)(&l.server.Rate), "rate", "one connection may send `N` messages a second")
	flags.Var(&l.proxies, "trusted-proxy", "believe X-Forwarded-For from this address or `CIDR`; may be repeated")
}

func (l *limits) check() error {
	// Someone who means six months may well write 6m.
	if expire := l.stored.Expire; expire > 0 && expire < time.Hour {
		const format = "--expire %s would delete tables after less than an hour: give it in days, such as 90d"
		return fmt.Errorf(format, (*durationFlag)(&expire))
	}
	return nil
}

func (l *limits) quota() table.Quota {
	quota := l.stored
	quota.Idle = cmp.Or(quota.Idle, century) // to a Quota, zero means its default
	return quota
}
