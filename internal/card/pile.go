package card

import (
	"slices"
	"strings"
)

// Pile is cards in one place. With several packs a face can be in it more than once.
type Pile []Card

// ParsePile reads cards separated by spaces or commas.
func ParsePile(text string) (Pile, error) {
	var pile Pile
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		c, err := Parse(word)
		if err != nil {
			return nil, err
		}
		pile = append(pile, c)
	}
	return pile, nil
}

func (p Pile) Has(c Card) bool { return slices.Contains(p, c) }

// MayHold is whether the pile has a card, or an unnamed one that could be it.
func (p Pile) MayHold(c Card) bool { return p.Has(c) || p.Has(Unnamed) }

// Count is how many copies of a card the pile has.
func (p Pile) Count(c Card) int {
	n := 0
	for _, held := range p {
		if held == c {
			n++
		}
	}
	return n
}

// Missing is a card of want that the pile holds too few of, or None. An unnamed card in the pile can be any card.
func (p Pile) Missing(want Pile) Card {
	var held [Unnamed + 1]int16
	for _, c := range p {
		held[c]++
	}
	for _, c := range want {
		switch {
		case held[c] > 0:
			held[c]--
		case held[Unnamed] > 0:
			held[Unnamed]--
		default:
			return c
		}
	}
	return None
}

// Add puts cards on the end. It appends them one by one, which for so few is quicker than a copy.
func (p *Pile) Add(cards ...Card) {
	for _, c := range cards {
		*p = append(*p, c)
	}
}

// Remove takes out one copy of a card, keeping the order of the rest.
func (p *Pile) Remove(c Card) bool {
	i := slices.Index(*p, c)
	if i >= 0 {
		p.Take(i)
	}
	return i >= 0
}

// Take removes and returns the card at a position.
func (p *Pile) Take(i int) Card {
	pile := *p
	c := pile[i]
	for next := i + 1; next < len(pile); next++ {
		pile[next-1] = pile[next]
	}
	*p = pile[:len(pile)-1]
	return c
}

// Move shifts the named cards to another pile. The cards must not be a slice of p.
func (p *Pile) Move(to *Pile, cards ...Card) {
	for _, c := range cards {
		removed := p.Remove(c)
		if removed {
			to.Add(c)
		}
	}
}

// MoveAll empties the pile into another, keeping its memory for reuse.
func (p *Pile) MoveAll(to *Pile) {
	to.Add(*p...)
	*p = (*p)[:0]
}

func (p Pile) String() string { return p.join(Card.String) }

func (p Pile) Pretty() string { return p.join(Card.Pretty) }

func (p Pile) join(name func(Card) string) string {
	words := make([]string, len(p))
	for i, c := range p {
		words[i] = name(c)
	}
	return strings.Join(words, " ")
}

// everyCard holds each card at its own index, for Only to slice.
var everyCard = func() (cards [Unnamed + 1]Card) {
	for i := range cards {
		cards[i] = Card(i)
	}
	return cards
}()

// Only is a pile of one card that costs no allocation. It must not be changed.
func Only(c Card) Pile { return everyCard[c : c+1 : c+1] }
