package cli

import (
	"cmp"
	"fmt"
	"math"
	"net/netip"
	"strconv"
	"strings"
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

// limits has defaults that a full table behind one address stays well under.
type limits struct {
	stored  table.Quota
	server  server.Limits
	proxies networks
}

func (l *limits) addFlags(flags *pflag.FlagSet) {
	l.stored = table.Quota{Tables: 10_000, OwnerTables: 500, Bytes: 10 * humanize.GByte, TableBytes: 500 * humanize.MByte, Idle: 5 * time.Minute}
	l.server = server.Limits{Connections: 10_000, AddressConnections: 256, AddressTables: 100, AddressRate: 100, AddressLab: 30 * time.Minute, Rate: 40}
	flags.Var((*count)(&l.stored.Tables), "max-tables", "keep at most `N` tables")
	flags.Var((*count)(&l.stored.OwnerTables), "max-owner-tables", "keep at most `N` tables for one owner")
	flags.Var((*size)(&l.stored.Bytes), "max-storage", "make nothing new once all tables and packs have this `SIZE`")
	flags.Var((*size)(&l.stored.TableBytes), "max-table-storage", "the `SIZE` that one table may reach")
	flags.Var((*span)(&l.stored.Idle), "idle", "a table leaves memory when nobody has used it for this `TIME`")
	flags.Var((*span)(&l.stored.Expire), "expire", "delete a table that nobody has played for this `TIME`, such as 90d")
	flags.Var((*count)(&l.server.Connections), "max-connections", "hold at most `N` connections to seats")
	flags.Var((*count)(&l.server.AddressConnections), "address-connections", "hold at most `N` connections from one address")
	flags.Var((*count)(&l.server.AddressTables), "address-tables", "one address may make or import `N` tables and packs an hour")
	flags.Var((*frequency)(&l.server.AddressRate), "address-rate", "one address may send `N` API requests a second")
	flags.Var((*span)(&l.server.AddressLab), "address-lab", "one address may use the lab for this `TIME` in an hour")
	flags.Var((*frequency)(&l.server.Rate), "rate", "one connection may send `N` messages a second")
	flags.Var(&l.proxies, "trusted-proxy", "believe X-Forwarded-For from this address or `CIDR`; may be repeated")
}

func (l *limits) check() error {
	// Someone who means six months may well write 6m.
	if expire := l.stored.Expire; expire > 0 && expire < time.Hour {
		return fmt.Errorf("--expire %s would delete tables after less than an hour: give it in days, such as 90d", (*span)(&expire))
	}
	return nil
}

func (l *limits) quota() table.Quota {
	quota := l.stored
	quota.Idle = cmp.Or(quota.Idle, century) // to a Quota, zero means its default
	return quota
}

type count int

func (*count) Type() string     { return "count" }
func (c *count) String() string { return strconv.Itoa(int(*c)) }

func (c *count) Set(text string) error {
	n, err := strconv.ParseUint(text, 10, 31)
	if err != nil {
		return fmt.Errorf("%q is not a whole number from 0 to %d", text, math.MaxInt32)
	}
	*c = count(n)
	return nil
}

type frequency float64

func (*frequency) Type() string     { return "frequency" }
func (f *frequency) String() string { return strconv.FormatFloat(float64(*f), 'f', -1, 64) }

func (f *frequency) Set(text string) error {
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || n < 0 || math.IsNaN(n) || math.IsInf(n, 0) {
		return fmt.Errorf("%q is not a number of 0 or more", text)
	}
	*f = frequency(n)
	return nil
}

type size int64

func (*size) Type() string     { return "size" }
func (s *size) String() string { return strings.ReplaceAll(humanize.Bytes(uint64(*s)), " ", "") }

func (s *size) Set(text string) error {
	n, err := humanize.ParseBytes(text)
	// Whoever writes 500 does not mean bytes, and 1,5GB would be read as 15.
	_, notBare := strconv.ParseFloat(text, 64)
	if err != nil || n > math.MaxInt64 || (n > 0 && notBare == nil) || strings.Contains(text, ",") {
		return fmt.Errorf("%q is not a size such as 500MB or 2GB", text)
	}
	*s = size(n)
	return nil
}

// A span is a time.Duration that may also be written in days.
type span time.Duration

func (*span) Type() string { return "span" }

func (s *span) String() string {
	if *s == 0 {
		return "0"
	}
	text := time.Duration(*s).String()
	if strings.HasSuffix(text, "m0s") {
		return strings.TrimSuffix(text, "0s")
	}
	return text
}

func (s *span) Set(text string) error {
	scale, written := time.Duration(1), text
	if days, inDays := strings.CutSuffix(text, "d"); inDays && strings.Trim(days, "0123456789.") == "" {
		scale, written = 24, days+"h"
	}
	d, err := time.ParseDuration(written)
	if err != nil || d < 0 || d > century/scale {
		return fmt.Errorf("%q is not a time such as 30s, 5m, 12h or 90d", text)
	}
	*s = span(d * scale)
	return nil
}

type networks []netip.Prefix

func (*networks) Type() string     { return "networkArray" }
func (n *networks) String() string { return strings.Trim(fmt.Sprint(*n), "[]") }

func (n *networks) Set(text string) error {
	prefix, err := netip.ParsePrefix(text)
	if addr, notBare := netip.ParseAddr(text); notBare == nil {
		prefix, err = addr.Unmap().Prefix(addr.Unmap().BitLen())
	}
	if err != nil {
		return fmt.Errorf("%q is not an address or a network such as 127.0.0.1 or 10.0.0.0/8", text)
	}
	*n = append(*n, prefix)
	return nil
}
