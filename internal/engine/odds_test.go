package engine

import (
	"testing"
)

func TestOddsNeverRoundToCertainty(t *testing.T) {
	for want, odds := range map[string]Odds{
		"0% off": OddsOf(0, 46), "<1% harm": OddsOf(1, 300), "50% even": OddsOf(23, 46),
		"74% even": OddsOf(34, 46), ">99% good": OddsOf(299, 300), "100% good": OddsOf(46, 46), "58% even": OddsOf(23, 40),
	} {
		if got := odds.Text + " " + odds.Tone; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
