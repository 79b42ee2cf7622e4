package engine

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
)

// Plan is a command whose memory is reused.
type Plan struct {
	Command
	// Routine marks a pass or a forced answer, which is not counted as a decision.
	Routine bool
}

// Start empties the plan for a new move.
func (p *Plan) Start(actor ID, verb string) *Plan {
	p.Actor, p.Verb, p.Name, p.Number, p.Routine = actor, verb, "", 0, false
	p.Targets, p.Cards = p.Targets[:0], p.Cards[:0]
	return p
}

func (p *Plan) On(target ID) *Plan {
	p.Targets = append(p.Targets, target)
	return p
}

func (p *Plan) With(cards ...card.Card) *Plan {
	for _, c := range cards {
		p.Cards = append(p.Cards, c)
	}
	return p
}

func (p *Plan) Called(name string) *Plan {
	p.Name = name
	return p
}

// Take makes the plan a copy of a command.
func (p *Plan) Take(cmd *Command) *Plan {
	p.Start(cmd.Actor, cmd.Verb).With(cmd.Cards...).Called(cmd.Name)
	p.Targets, p.Number = append(p.Targets, cmd.Targets...), cmd.Number
	return p
}

// Same is whether two plans of one actor are the same move.
func (p *Plan) Same(other Plan) bool {
	return p.Verb == other.Verb && p.Name == other.Name && p.Number == other.Number && slices.Equal(p.Targets, other.Targets) &&
		len(p.Cards) == len(other.Cards) && p.Cards.Missing(other.Cards) == card.None
}

// Plans is a list whose memory is reused once it is cut short.
type Plans []Plan

// Add starts another plan. The pointer lasts until the next Add.
func (l *Plans) Add(actor ID, verb string) *Plan {
	n := len(*l)
	*l = slices.Grow(*l, 1)[:n+1]
	return (*l)[n].Start(actor, verb)
}

// FightStatus is how a fight stands.
type FightStatus struct {
	// Round is zero outside a fight.
	Round int
	// Next is the first of those awaited, or Nobody.
	Next ID
	// Answer is set while an action is in progress. Fighters and Life are then left as they were.
	Answer bool
	// Fighters is in cast order.
	Fighters []Fighter
	// Life adds up the heroes' and the foes'.
	Life [2]int
}

// The sides of a fight. In a duel the second player counts as the foe.
const (
	Heroes = 0
	Foes   = 1
)

// Fighter is one character's standing.
type Fighter struct {
	ID   ID
	Side int
	// Life is the damage that would put them out, and zero once they are.
	Life int
}

// Clear forgets the fighters, for a game to Count them again.
func (v *FightStatus) Clear() { v.Fighters, v.Life = v.Fighters[:0], [2]int{} }

func (v *FightStatus) Add(id ID, foe bool, life int) {
	side := Heroes
	if foe {
		side = Foes
	}
	v.Fighters = append(v.Fighters, Fighter{id, side, life})
	v.Life[side] += life
}

// Over is whether a side has nobody left standing.
func (v *FightStatus) Over() bool { return !v.Answer && (v.Life[Heroes] == 0 || v.Life[Foes] == 0) }

// SideOf counts the GM among the foes.
func (v *FightStatus) SideOf(id ID) int {
	for i := range v.Fighters {
		if v.Fighters[i].ID == id {
			return v.Fighters[i].Side
		}
	}
	return Foes
}

// Dealer is Redeal for one who does it often: it allocates nothing once warm. It must not be copied after use.
type Dealer struct {
	known ID
	piles []*card.Pile
	pool  card.Pile
	visit func(*card.Pile, ID)
}

// Redeal deals afresh every card but the face-up ones and those of one character, who may be Everyone for none.
func (d *Dealer) Redeal(s State, known ID, chance Chance) {
	if d.visit == nil {
		d.visit = func(pile *card.Pile, seenBy ID) {
			if seenBy != Everyone && seenBy != d.known && len(*pile) > 0 {
				d.piles = append(d.piles, pile)
			}
		}
	}
	d.known, d.piles, d.pool = known, d.piles[:0], d.pool[:0]
	s.Piles(d.visit)
	deck := &s.Shared().Deck
	// Going through counts forgets where each card was.
	var counts card.Counts
	counts.Add(deck.Cards, 1)
	for _, pile := range d.piles {
		counts.Add(*pile, 1)
	}
	counts.AppendTo(&d.pool)
	for _, pile := range d.piles {
		for i := range *pile {
			(*pile)[i] = takeUnordered(&d.pool, chance)
		}
	}
	copy(deck.Cards, d.pool)
}
