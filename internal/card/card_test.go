package card

import (
	"testing"
)

func TestEveryCardSurvivesItsNotation(t *testing.T) {
	for c := Card(1); c <= PackSize; c++ {
		for _, text := range []string{c.String(), c.Pretty()} {
			if got, err := Parse(text); got != c || err != nil || Of(c.Rank(), c.Suit()) != c {
				t.Errorf("Parse(%q) = %v, %v", text, got, err)
			}
		}
	}
}

func TestParseTakesWhatPeopleType(t *testing.T) {
	for text, want := range map[string]string{"Ts": "10s", "aH": "Ah", "q♦": "Qd", "9♥\ufe0f": "9h"} {
		if got, err := Parse(text); got.String() != want || err != nil {
			t.Errorf("Parse(%q) = %v, %v; want %s", text, got, err, want)
		}
	}
	for _, text := range []string{"", "h", "1h", "11s", "Kx", "10", "\xff"} {
		if got, err := Parse(text); err == nil {
			t.Errorf("Parse(%q) = %v; want an error", text, got)
		}
	}
}
