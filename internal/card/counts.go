package card

// Counts is how many there are of each face, indexed by Card. Its methods leave unnamed cards out of their results.
type Counts [Unnamed + 1]int

// Packs counts whole packs.
func Packs(n int) Counts {
	var counts Counts
	for c := 1; c <= PackSize; c++ {
		counts[c] = n
	}
	return counts
}

// Add counts each card of a pile n more times. A negative n takes them away.
func (counts *Counts) Add(pile Pile, n int) {
	for _, c := range pile {
		counts[c] += n
	}
}

// Where is the number of cards that pass a test.
func (counts *Counts) Where(test func(Card) bool) int {
	total := 0
	for c := Card(1); c <= PackSize; c++ {
		if counts[c] > 0 && test(c) {
			total += counts[c]
		}
	}
	return total
}

func (counts *Counts) Total() int { return counts.Where(func(Card) bool { return true }) }

// AppendTo adds every counted card to a pile.
func (counts *Counts) AppendTo(pile *Pile) {
	for c := Card(1); c <= PackSize; c++ {
		for range counts[c] {
			pile.Add(c)
		}
	}
}
