package engine

import (
	"slices"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
)

// toy is as much of a game as the engine's own functions need: character 1 may hit character 2 with a heart.
type toy struct {
	State `json:"-"`
	Core  Core         `json:"core"`
	Hands [2]card.Pile `json:"hands"`
	Shown card.Pile    `json:"shown"`
	Story Doc[string]  `json:"story,omitzero"`
	Busy  bool         `json:"busy"`
}

func newToy(t *testing.T, first, second, shown, discards string) *toy {
	t.Helper()
	s := &toy{Hands: [2]card.Pile{pile(t, first), pile(t, second)}, Shown: pile(t, shown)}
	if err := (Arrangement{Discards: pile(t, discards)}).Deal(s); err != nil {
		t.Fatal(err)
	}
	return s
}

func pile(t *testing.T, text string) card.Pile {
	t.Helper()
	cards, err := card.ParsePile(text)
	if err != nil {
		t.Fatal(err)
	}
	return cards
}

func (s *toy) Shared() *Core { return &s.Core }

func (s *toy) Docs(visit func(AnyDoc)) { visit(&s.Story) }

func (s *toy) Piles(visit func(*card.Pile, ID)) {
	visit(&s.Hands[0], 1)
	visit(&s.Hands[1], 2)
	visit(&s.Shown, Everyone)
}

func (s *toy) Check(cmd *Command) *Refusal {
	switch {
	case cmd.Target() != 2:
		return Refuse("T1", "Out of reach.")
	case len(cmd.Cards) != 1 || cmd.Cards[0].Suit() != card.Hearts:
		return Refuse("T2", "Play a heart.")
	case s.Busy:
		return &Refusal{Reason: "Wait.", Busy: true}
	}
	return nil
}

func (s *toy) Do(cmd *Command, _ *Env) { s.Hands[0].Move(&s.Core.Deck.Discards, cmd.Cards...) }

func sorted(p card.Pile) card.Pile { return slices.Sorted(slices.Values(p)) }

func (*toy) Validate() error { return nil }
