package card

import (
	"encoding/json"
	"testing"
)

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
