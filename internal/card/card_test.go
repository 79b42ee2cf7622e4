package card

import (
	"encoding/json"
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

func TestPileCountsCopies(t *testing.T) {
	hand, _ := ParsePile("Kh, 2c Kh")
	three, _ := ParsePile("Kh Kh Kh")
	if hand.Missing(three[:2]) != None || hand.Missing(three) != three[0] {
		t.Error("a hand with two kings holds two, and not three")
	}
	var played Pile
	hand.Move(&played, three[0])
	if text, _ := json.Marshal([]Pile{hand, played}); string(text) != `[["2c","Kh"],["Kh"]]` {
		t.Errorf("after moving one king: %s", text)
	}
}

func FuzzParsePile(f *testing.F) {
	f.Add("Ts aH q♦ 9♥\ufe0f")
	f.Add("2c,10d  11s")
	f.Fuzz(func(t *testing.T, text string) {
		pile, err := ParsePile(text)
		if again, _ := ParsePile(pile.String()); err == nil && again.String() != pile.String() {
			t.Errorf("%q is %v, and then %v", text, pile, again)
		}
	})
}
