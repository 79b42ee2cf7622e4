package realdeck

import (
	"cmp"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// A game lists a real hand as so many unnamed cards, each of which its checks take for whatever card would do.
// fitMoves turns such a choice into a pad, or takes it away where no card need be named.
func (s *State) fitMoves(moves []engine.Move) []engine.Move {
	fitted := make([]engine.Move, 0, len(moves))
	for _, m := range moves {
		if m.Cards == nil || !m.Cards.HasUnnamed() {
			fitted = append(fitted, m)
			continue
		}
		cmd := m.Default()
		source := s.SourceOf(&cmd)
		switch {
		case isDiscards(s.State, source):
			fitted = append(fitted, discardMoves(m)...)
			continue
		case source.AnyNumber:
			m.Fields = append(slices.Clip(m.Fields), engine.NumberField("number", "How many", 1, m.Cards.Max, 1))
			m.Cards = nil
		case source.Unnamed > 0 || m.Cards.Min == 0:
			m.Cards = nil
		default:
			m.Cards = s.pad(&m, &cmd, source)
		}
		fitted = append(fitted, m)
	}
	return fitted
}

// discardMoves offers the named discards as ever, and the unnamed ones as a move that takes no cards.
func discardMoves(m engine.Move) []engine.Move {
	isUnnamed := func(option engine.CardOption) bool { return option.Card == card.Unnamed }
	named := *m.Cards
	named.Options = slices.DeleteFunc(slices.Clone(named.Options), isUnnamed)
	other := m
	other.Cards = nil
	other.Label += " (one that was not named)"
	if len(named.Options) == 0 {
		return []engine.Move{other}
	}
	if len(named.Suggested) > 0 && !slices.Contains(named.Options, engine.CardOption{Card: named.Suggested[0]}) {
		named.Suggested = card.Pile{named.Options[0].Card}
	}
	m.Cards = &named
	other.Primary = false
	other.Reason = ""
	return []engine.Move{m, other}
}

// pad tries each card that could be there, with unnamed ones for the rest of those that the move takes.
func (s *State) pad(m *engine.Move, probe *engine.Command, source engine.CardSource) *engine.CardChoice {
	pad := &engine.CardChoice{Pad: true, Min: m.Cards.Min, Max: m.Cards.Max, Together: m.Cards.Together}
	probe.Cards = unnamed(pad.Min)
	pad.Options = padOptions(s.possibleIn(*source.From), pad.Min, func(c card.Card) string {
		probe.Cards[0] = c
		if r := s.State.Check(probe); r != nil && !r.Busy {
			return r.Reason
		}
		return ""
	})
	return pad
}

// possibleIn lists the cards that could be in a pile, whether named or not.
func (s *State) possibleIn(pile card.Pile) card.Pile {
	core := s.Shared()
	elsewhere := slices.Clone(core.Real.Seen)
	for _, c := range pile {
		elsewhere.Remove(c)
	}
	return engine.Possible(core.Deck.Packs, elsewhere)
}

// padOptions lists the possible cards. If too few of them would do, Deckhand has lost track, and lists every card.
func padOptions(possible card.Pile, least int, whyNot func(card.Card) string) []engine.CardOption {
	options := make([]engine.CardOption, len(possible))
	legal := 0
	for i, c := range possible {
		options[i] = engine.CardOption{Card: c, Why: whyNot(c)}
		if options[i].Why == "" {
			legal++
		}
	}
	if legal < cmp.Or(least, 1) && len(possible) < card.PackSize {
		return padOptions(everyFace(), least, whyNot)
	}
	return options
}
