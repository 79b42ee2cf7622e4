package engine

import (
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
)

// loggingRules is an Env that notes the rule of each event.
func loggingRules(rules *[]string) *Env {
	return &Env{Chance: NewSeeded(1), OnEvent: func(e Event) { *rules = append(*rules, e.Rules...) }}
}

func TestNewcomersBringPacksOnlyWhenNeeded(t *testing.T) {
	for cards, packs := range map[int]int{0: 1, 32: 1, 33: 2, 84: 2, 85: 3, 292: 6} {
		var deck Deck
		var logged []string
		deck.Reset()
		if r := deck.CheckDeal(cards); r != nil {
			t.Errorf("%d cards: %v", cards, r)
		}
		deck.MakeRoom(cards, loggingRules(&logged))
		if deck.Packs != packs || len(deck.Cards) != packs*card.PackSize || len(logged) != packs-1 {
			t.Errorf("%d cards: %d packs, %d cards, logged %v; want %d packs",
				cards, deck.Packs, len(deck.Cards), logged, packs)
		}
	}
	var deck Deck
	deck.Reset()
	if r := deck.CheckDeal(293); r == nil || r.Rule != "D4" {
		t.Errorf("293 cards leave 19, but got %v", r)
	}
}

func TestDiscardsCountAsUndealt(t *testing.T) {
	var deck Deck
	deck.Reset()
	deck.Discard(&deck.Cards)
	deck.MakeRoom(32, &Env{})
	if deck.Packs != 1 {
		t.Errorf("got %d packs", deck.Packs)
	}
}

func TestEmptyDeckTakesTheDiscardsAndThenAPack(t *testing.T) {
	deck := Deck{Packs: 1, Discards: pile(t, "Kh")}
	var logged []string
	c := deck.Flip(loggingRules(&logged))
	if c.String() != "Kh" || deck.Shuffles != 1 || deck.Packs != 1 {
		t.Errorf("flipped %s, leaving %+v", c, deck)
	}
	deck.Flip(loggingRules(&logged))
	if deck.Packs != 2 || len(deck.Cards) != 51 {
		t.Errorf("left %d packs and %d cards", deck.Packs, len(deck.Cards))
	}
	if !slices.Equal(logged, []string{"D3", "D2"}) {
		t.Errorf("logged %v", logged)
	}
}

func TestAtSixPacksDrawsStopButFlipsGoOn(t *testing.T) {
	var deck Deck
	var hand card.Pile
	var logged []string
	deck.Reset()
	deck.MakeRoom(290, &Env{})
	drawn := deck.Draw(&hand, 300, loggingRules(&logged))
	if drawn != 292 || len(hand) != 292 || !slices.Equal(logged, []string{"D4"}) {
		t.Errorf("drew %d and logged %v", drawn, logged)
	}
	deck.Flip(loggingRules(&logged))
	if len(deck.Cards) != 19 || deck.Packs != MaxPacks {
		t.Errorf("a flip left %d cards of %d packs", len(deck.Cards), deck.Packs)
	}
}

func TestArrangement(t *testing.T) {
	if s := newToy(t, "Ah 2h", "3h", "4h", "5h"); len(s.Core.Deck.Cards) != 47 || CheckCards(s) != nil {
		t.Errorf("left %d cards: %v", len(s.Core.Deck.Cards), CheckCards(s))
	}
	twice := &toy{Shown: pile(t, "Ah")}
	err := Arrangement{Discards: pile(t, "Ah")}.Deal(twice)
	if err == nil || !strings.Contains(err.Error(), "Ah is named 2 times") {
		t.Errorf("one pack: %v", err)
	}
	if err := (Arrangement{Packs: 2, Discards: pile(t, "Ah")}).Deal(twice); err != nil {
		t.Errorf("two packs: %v", err)
	}
	if err := (Arrangement{Packs: 7}).Deal(twice); err == nil {
		t.Error("seven packs were accepted")
	}
}
