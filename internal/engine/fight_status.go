package engine

import "slices"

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
	// Summoned is those whom powers have brought in. They are not among the Fighters, but they fight for their side.
	Summoned []Summoned
	// Life is the sum of the Life of the fighters and the summoned on each side.
	Life [2]int
	// StandOff is set when both sides stand, and neither can be expected to hurt the other.
	StandOff bool
}

// The sides of a fight. In a duel the second player counts as the foe.
const (
	Heroes = 0
	Foes   = 1
)

// Fighter is one character in a fight.
type Fighter struct {
	ID   ID
	Side int
	// Life is the damage that would put them out, and zero once they are.
	Life int
	// Dead is set for someone who is out for good, and not only for this fight.
	Dead bool
}

// Summoned is a fighter whom another has brought in.
type Summoned struct {
	Fighter
	By ID
}

// FightStatusOf is ReadFightStatus for a caller that has no status to reuse.
func FightStatusOf(s State) *FightStatus {
	const usualFighters = 8
	status := &FightStatus{Fighters: make([]Fighter, 0, usualFighters)}
	s.ReadFightStatus(status)
	return status
}

// Clear forgets the fighters, for a game to Add them again.
func (f *FightStatus) Clear() {
	f.Fighters = f.Fighters[:0]
	f.Summoned = f.Summoned[:0]
	f.Life = [2]int{}
}

func (f *FightStatus) Add(id ID, foe bool, life int, dead bool) {
	side := Heroes
	if foe {
		side = Foes
	}
	f.Fighters = append(f.Fighters, Fighter{id, side, life, dead})
	f.Life[side] += life
}

func (f *FightStatus) AddSummoned(id ID, foe bool, life int, by ID) {
	side := Heroes
	if foe {
		side = Foes
	}
	f.Summoned = append(f.Summoned, Summoned{Fighter{ID: id, Side: side, Life: life}, by})
	f.Life[side] += life
}

// Principal is the fighter whom someone fights for: their summoner, or that one's, or else themself.
func (f *FightStatus) Principal(id ID) ID {
	// A summoner comes before those whom they summon.
	for _, summoned := range slices.Backward(f.Summoned) {
		if summoned.ID == id {
			id = summoned.By
		}
	}
	return id
}

// Over is whether a side has nobody left standing, or the fight is a stand-off.
func (f *FightStatus) Over() bool {
	return !f.Answer && (f.Life[Heroes] == 0 || f.Life[Foes] == 0 || f.StandOff)
}

// SideOf is Heroes or Foes. The GM counts among the foes.
func (f *FightStatus) SideOf(id ID) int {
	for i := range f.Fighters {
		if f.Fighters[i].ID == id {
			return f.Fighters[i].Side
		}
	}
	for i := range f.Summoned {
		if f.Summoned[i].ID == id {
			return f.Summoned[i].Side
		}
	}
	return Foes
}
