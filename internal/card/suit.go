package card

import (
	"fmt"
	"slices"
	"strings"
)

// Suit is one of the four suits. The zero value is no suit.
type Suit uint8

const (
	NoSuit Suit = iota
	Clubs
	Diamonds
	Hearts
	Spades
)

// Suits lists the four suits.
var Suits = [...]Suit{Clubs, Diamonds, Hearts, Spades}

var suitNames = [...]struct{ letter, symbol, outline, name string }{
	{}, {"c", "♣", "♧", "clubs"}, {"d", "♦", "♢", "diamonds"}, {"h", "♥", "♡", "hearts"}, {"s", "♠", "♤", "spades"},
}

// String is the suit's letter.
func (s Suit) String() string { return suitNames[s].letter }

func (s Suit) Symbol() string { return suitNames[s].symbol }

// Name is plural and lower case: "clubs".
func (s Suit) Name() string { return suitNames[s].name }

// ParseSuit reads a suit's letter, symbol or name, in any letter case.
func ParseSuit(text string) (Suit, error) {
	word := normalize(text)
	for _, s := range Suits {
		n := suitNames[s]
		singular := strings.TrimSuffix(n.name, "s")
		if slices.Contains([]string{n.letter, n.symbol, n.outline, n.name, singular}, word) {
			return s, nil
		}
	}
	return NoSuit, fmt.Errorf("%q is not a suit: write c, d, h or s", text)
}

func (s Suit) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

func (s *Suit) UnmarshalText(text []byte) (err error) {
	*s = NoSuit
	if len(text) > 0 {
		*s, err = ParseSuit(string(text))
	}
	return err
}
