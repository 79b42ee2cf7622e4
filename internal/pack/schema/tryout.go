package schema

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Tryout is a fight in which a designer plays with their design. They run the first of the party, or with AsFoe the
// first of the foes.
type Tryout struct {
	Matchup
	// Pack is what the matchup needs beyond the designer's own pack.
	Pack any
	// Name is what the designer's character is called.
	Name string
	// AwaitsAttack is set if an attack on the designer's side sets the design off. The foes then strike first, while
	// every hand is full.
	AwaitsAttack bool
	// Options are those without which some part of the design would do nothing.
	Options engine.Options
	// Payable counts the design's powers that a hand could pay for. The designer is dealt the best that is found.
	// It may be nil.
	Payable func(hand card.Pile) int
}

// HeroName is what a hero is called, from the names that their class suggests.
func HeroName(suggested []string) string {
	if len(suggested) == 0 {
		return "Hero"
	}
	return suggested[0]
}

// Ref names an entry in one of a pack's lists.
type Ref struct{ Kind, Name string }
