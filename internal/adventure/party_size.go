package adventure

import (
	"math"

	"github.com/deckhand-rpg/deckhand/internal/names"
)

// A partySize is the number of heroes that a fight is fitted to. In a delve it may lie between two whole numbers.
type partySize float64

// growthEachLevel is the share by which a delve's fights grow at each harder level.
const growthEachLevel = 0.12

func (s *State) partyToFit() partySize {
	return partySize(len(s.party())) * (1 + growthEachLevel*partySize(s.extraDifficulty()))
}

// at is the number for a party. Between two listed parties it lies between their numbers.
func (f ByPartySize) at(party partySize) float64 {
	if len(f) == 0 {
		return 0
	}
	place := min(max(float64(party), 1), float64(len(f))) - 1
	below := float64(f[int(math.Floor(place))])
	above := float64(f[int(math.Ceil(place))])
	return below + (above-below)*(place-math.Floor(place))
}

// guard is the bonus to defences that every hero has in the scene's fight.
func (s *State) guard() int {
	bonus := int(math.Round(s.scene().Fight.Guard.at(s.partyToFit())))
	party := s.party()
	for class, extra := range s.story().LoneGuard {
		if len(party) == 1 && names.Same(class, s.classID(party[0])) {
			bonus += extra
		}
	}
	return min(bonus, maxGuard)
}

func onGuard(bonus int) *Boon { return &Boon{Name: "On guard", Bonus: bonus, To: "defences"} }

func (f *Foe) comesInNumbers() bool { return len(f.Count) == largestListedParty }

// count is how many of the foe meet a party. For a party larger than those listed, it grows in proportion.
func (f *Foe) count(party partySize) int {
	if len(f.Count) == 0 {
		return 1
	}
	count := f.Count.at(party)
	if f.comesInNumbers() && party > largestListedParty {
		count *= float64(party) / largestListedParty
	}
	return int(math.Round(count))
}

// size is one of the foe's numbers for a party. Unless the foe comes in greater numbers instead, it goes on growing
// past the parties that are listed, at its average rate.
func (f *Foe) size(key string, party partySize) int {
	sizes := f.Size[key]
	size := sizes.at(party)
	if !f.comesInNumbers() && party > largestListedParty {
		growthEachHero := max(sizes.at(largestListedParty)-sizes.at(1), 0) / (largestListedParty - 1)
		size += growthEachHero * float64(party-largestListedParty)
	}
	return int(math.Round(size))
}
