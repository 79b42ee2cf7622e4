package cli

import (
	"fmt"
	"math"
	"net/netip"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
)

// The types in this file are pflag.Values whose errors say what a right value looks like.

type countFlag int

func (*countFlag) Type() string     { return "count" }
func (c *countFlag) String() string { return strconv.Itoa(int(*c)) }

func (c *countFlag) Set(text string) error {
	n, err := strconv.ParseUint(text, 10, 31)
	if err != nil {
		return fmt.Errorf("%q is not a whole number from 0 to %d", text, math.MaxInt32)
	}
	*c = countFlag(n)
	return nil
}

type rateFlag float64

func (*rateFlag) Type() string     { return "frequency" }
func (f *rateFlag) String() string { return strconv.FormatFloat(float64(*f), 'f', -1, 64) }

func (f *rateFlag) Set(text string) error {
	n, err := strconv.ParseFloat(text, 64)
	finite := !math.IsNaN(n) && !math.IsInf(n, 0)
	if err != nil || !finite || n < 0 {
		return fmt.Errorf("%q is not a number of 0 or more", text)
	}
	*f = rateFlag(n)
	return nil
}

type sizeFlag int64

func (*sizeFlag) Type() string     { return "size" }
func (s *sizeFlag) String() string { return strings.ReplaceAll(humanize.Bytes(uint64(*s)), " ", "") }

func (s *sizeFlag) Set(text string) error {
	n, err := humanize.ParseBytes(text)
	// Someone who writes 500 does not mean bytes, and 1,5GB would be read as 15GB.
	_, numberErr := strconv.ParseFloat(text, 64)
	lacksUnit := n > 0 && numberErr == nil
	ambiguous := lacksUnit || strings.Contains(text, ",")
	if err != nil || n > math.MaxInt64 || ambiguous {
		return fmt.Errorf("%q is not a size such as 500MB or 2GB", text)
	}
	*s = sizeFlag(n)
	return nil
}

// A durationFlag is a time.Duration that may also be written in days.
type durationFlag time.Duration

func (*durationFlag) Type() string { return "span" }

func (s *durationFlag) String() string {
	if *s == 0 {
		return "0"
	}
	text := time.Duration(*s).String()
	if strings.HasSuffix(text, "m0s") {
		return strings.TrimSuffix(text, "0s")
	}
	return text
}

func (s *durationFlag) Set(text string) error {
	scale := time.Duration(1)
	written := text
	if days, inDays := strings.CutSuffix(text, "d"); inDays && strings.Trim(days, "0123456789.") == "" {
		scale, written = 24, days+"h"
	}
	d, err := time.ParseDuration(written)
	if err != nil || d < 0 || d > century/scale {
		return fmt.Errorf("%q is not a time such as 30s, 5m, 12h or 90d", text)
	}
	*s = durationFlag(d * scale)
	return nil
}

type networksFlag []netip.Prefix

func (*networksFlag) Type() string     { return "networkArray" }
func (n *networksFlag) String() string { return strings.Trim(fmt.Sprint(*n), "[]") }

func (n *networksFlag) Set(text string) error {
	prefix, err := netip.ParsePrefix(text)
	if addr, addrErr := netip.ParseAddr(text); addrErr == nil {
		prefix, err = addr.Unmap().Prefix(addr.Unmap().BitLen())
	}
	if err != nil {
		return fmt.Errorf("%q is not an address or a network such as 127.0.0.1 or 10.0.0.0/8", text)
	}
	*n = append(*n, prefix)
	return nil
}
