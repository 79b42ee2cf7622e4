package engine

import (
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
)

// listening is an Env that notes the rule of each event.
func listening(rules *[]string) *Env {
	return &Env{Chance: NewSeeded(1), OnEvent: func(e Event) { *rules = append(*rules, e.Rules...) }}
}

func TestNewcomersBringPacksOnlyWhenNeeded(t *testing.T) {
	for cards, packs := range map[int]int{0: 1, 32: 1, 33: 2, 84: 2, 85: 3, 292: 6} {
		var deck Deck
		var told []string
		deck.Reset()
		if r := deck.CheckDeal(cards); r != nil {
			t.Errorf("%d cards: %v", cards, r)
		}
		deck.MakeRoom(cards, listening(&told))
		if deck.Packs != packs || len(deck.Cards) != packs*card.PackSize || len(told) != packs-1 {
			t.Errorf("%d cards: %d packs, %d cards, told %v; want %d packs", cards, deck.Packs, len(deck.Cards), told, packs)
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
	if deck.MakeRoom(32, &Env{}); deck.Packs != 1 {
		t.Errorf("got %d packs", deck.Packs)
	}
}

func TestEmptyDeckTakesTheDiscardsAndThenAPack(t *testing.T) {
	deck := Deck{Packs: 1, Discards: pile(t, "Kh")}
	var told []string
	if c := deck.Flip(listening(&told)); c.String() != "Kh" || deck.Shuffles != 1 || deck.Packs != 1 {
		t.Errorf("flipped %s, leaving %+v", c, deck)
	}
	if deck.Flip(listening(&told)); deck.Packs != 2 || len(deck.Cards) != 51 {
		t.Errorf("left %d packs and %d cards", deck.Packs, len(deck.Cards))
	}
	if !slices.Equal(told, []string{"D3", "D2"}) {
		t.Errorf("told %v", told)
	}
}

func TestAtSixPacksDrawsStopButFlipsGoOn(t *testing.T) {
	var deck Deck
	var hand card.Pile
	var told []string
	deck.Reset()
	deck.MakeRoom(290, &Env{})
	if drawn := deck.Draw(&hand, 300, listening(&told)); drawn != 292 || len(hand) != 292 || !slices.Equal(told, []string{"D4"}) {
		t.Errorf("drew %d and told %v", drawn, told)
	}
	if deck.Flip(listening(&told)); len(deck.Cards) != 19 || deck.Packs != MaxPacks {
		t.Errorf("a flip left %d cards of %d packs", len(deck.Cards), deck.Packs)
	}
}

func TestArrangement(t *testing.T) {
	if s := newToy(t, "Ah 2h", "3h", "4h", "5h"); len(s.Core.Deck.Cards) != 47 || CheckCards(s) != nil {
		t.Errorf("left %d cards: %v", len(s.Core.Deck.Cards), CheckCards(s))
	}
	twice := &toy{Shown: pile(t, "Ah")}
	if err := (Arrangement{Discards: pile(t, "Ah")}).Deal(twice); err == nil || !strings.Contains(err.Error(), "Ah is named 2 times") {
		t.Errorf("one pack: %v", err)
	}
	if err := (Arrangement{Packs: 2, Discards: pile(t, "Ah")}).Deal(twice); err != nil {
		t.Errorf("two packs: %v", err)
	}
	if err := (Arrangement{Packs: 7}).Deal(twice); err == nil {
		t.Error("seven packs were accepted")
	}
}

func TestChanceReachesEveryCardEvenly(t *testing.T) {
	from := pile(t, "Ah 2h 3h")
	for name, chance := range map[string]Chance{"fair": Fair{}, "seeded": NewSeeded(7)} {
		var picks [3]int
		for range 30000 {
			picks[chance.Pick(from)]++
		}
		// Twelve standard deviations, so the fair run never fails by luck.
		if slices.Min(picks[:]) < 9000 || slices.Max(picks[:]) > 11000 {
			t.Errorf("%s: %v", name, picks)
		}
	}
}

func TestUnseenLeavesOutWhatTheSeatSees(t *testing.T) {
	s := newToy(t, "Ah 2h", "3h", "4h", "5h")
	for want, viewer := range map[int]Viewer{50: {}, 48: {Runs: []ID{1}}, 47: {Runs: []ID{1}, Watches: []ID{2}}} {
		if unseen := Unseen(s, viewer); unseen.Total() != want {
			t.Errorf("%+v has not seen %d cards, want %d", viewer, unseen.Total(), want)
		}
	}
}

func TestRedealForgetsHiddenCards(t *testing.T) {
	a, b := newToy(t, "Ah", "2h 3h", "4h", "5h"), newToy(t, "Ah", "Ks Qs", "4h", "5h")
	for _, s := range []*toy{a, b} {
		Redeal(s, Viewer{Runs: []ID{1}}.CanSee, NewSeeded(3))
		if s.Hands[0].String() != "Ah" || s.Shown.String() != "4h" || len(s.Hands[1]) != 2 || CheckCards(s) != nil {
			t.Errorf("dealt %v and %v: %v", s.Hands, s.Shown, CheckCards(s))
		}
	}
	if !slices.Equal(sorted(a.Hands[1]), sorted(b.Hands[1])) {
		t.Errorf("one seed dealt %v and %v", a.Hands[1], b.Hands[1])
	}
}
