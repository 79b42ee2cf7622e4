// Package card holds playing cards, piles of them, and their notation.
package card

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// Card is one of the 52 faces, numbered from 1. The zero value is no card.
type Card uint8

const (
	None Card = 0
	// PackSize is the number of cards in a pack, and the highest Card.
	PackSize = 52
	// Unnamed is a real card whose face nobody has told Deckhand. It has rank 0 and no suit.
	Unnamed Card = PackSize + 1
)

// Ranks that have a name. What a rank is worth is for each game to say.
const (
	Ace   = 1
	Jack  = 11
	Queen = 12
	King  = 13
)

// unnamedNotation is how a saved game writes Unnamed.
const unnamedNotation = "unnamed"

var rankNames = []string{"", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"}

// Of is the card of a rank from Ace to King.
func Of(rank int, suit Suit) Card { return Card((int(suit)-1)*King + rank) }

// ranks and suits are lookup tables, which save a simulation two divisions for each look at a card.
var ranks, suits = func() (ranks [256]uint8, suits [256]Suit) {
	for i := range ranks {
		c := Card(i)
		ranks[c] = uint8(c-1)%King + 1
		suits[c] = Suit((c + King - 1) / King)
	}
	ranks[Unnamed] = 0
	suits[Unnamed] = NoSuit
	return ranks, suits
}()

func (c Card) Rank() int { return int(ranks[c]) }

func (c Card) Suit() Suit { return suits[c] }

// RankName is the rank as printed in the corner: "A", "10".
func (c Card) RankName() string { return rankNames[c.Rank()] }

// String is the notation of files and messages: "10h".
func (c Card) String() string { return notations[c].text }

// Pretty is the form for people: "10♥".
func (c Card) Pretty() string {
	if c == Unnamed {
		return "a card"
	}
	return c.RankName() + c.Suit().Symbol()
}

// Parse reads a rank and a suit: "Ah", "10s", "ts", "Q♦".
func Parse(text string) (Card, error) {
	word := normalize(text)
	_, size := utf8.DecodeLastRuneInString(word)
	name := strings.ToUpper(word[:len(word)-size])
	if name == "T" {
		name = "10"
	}
	rank := slices.Index(rankNames, name)
	suit, err := ParseSuit(word[len(word)-size:])
	if rank < Ace || err != nil {
		return None, fmt.Errorf("%q is not a card: write a rank and a suit, such as Ah, 10s or Qd", text)
	}
	return Of(rank, suit), nil
}

// notations caches each card's text, which saves an allocation for each card that is sent or saved.
var notations = func() (all [256]notation) {
	for c := Card(1); c <= PackSize; c++ {
		all[c] = notationOf(c.RankName() + c.Suit().String())
	}
	all[Unnamed] = notationOf(unnamedNotation)
	return all
}()

type notation struct {
	text  string
	bytes []byte
}

func notationOf(text string) notation { return notation{text, slices.Clip([]byte(text))} }

func (c Card) MarshalText() ([]byte, error) { return notations[c].bytes, nil }

func (c *Card) UnmarshalText(text []byte) (err error) {
	if string(text) == unnamedNotation {
		*c = Unnamed
		return nil
	}
	*c, err = Parse(string(text))
	return err
}

// normalize drops case, outer space, and the selector that phones add to make a suit an emoji.
func normalize(text string) string {
	return strings.ToLower(strings.TrimRight(strings.TrimSpace(text), "\ufe0e\ufe0f"))
}
