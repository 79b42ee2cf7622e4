package power

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// This file counts the uses of powers that have a limit.

func (q *Queue) countOf(ref Ref) *Count {
	for i := range q.Counts {
		if q.Counts[i].Ref == ref {
			return &q.Counts[i]
		}
	}
	return nil
}

// UsesLeft is for a power that has a limit.
func (q *Queue) UsesLeft(id engine.ID, p *Power) int {
	if count := q.countOf(Ref{id, p.Name}); count != nil {
		return max(p.Uses-count.Used, 0)
	}
	return p.Uses
}

// count notes a use. Outside a fight there are no rounds to count in.
func (c *call) count() {
	if c.power.Per == "" || c.power.Per == PerRound && !c.host.InFight() {
		return
	}
	if c.countOf(c.ref()) == nil {
		c.Counts = append(c.Counts, Count{Ref: c.ref(), Per: c.power.Per})
	}
	c.countOf(c.ref()).Used++
}

func (q *Queue) uncount(ref Ref) {
	if count := q.countOf(ref); count != nil {
		count.Used = max(count.Used-1, 0)
	}
}

// Renew gives back the uses of a period that has ended. The end of an encounter is the end of a round too.
func (q *Queue) Renew(period Period) {
	if period == PerEncounter {
		q.Renew(PerRound)
		q.Glimpses = q.Glimpses[:0]
	}
	if period == PerRound {
		q.Passed = q.Passed[:0]
		q.ageGlimpses()
	}
	if len(q.Counts) > 0 {
		q.Counts = slices.DeleteFunc(q.Counts, func(count Count) bool { return count.Per == period })
	}
}

// Forget drops the counts of everyone who has left the table.
func (r Runner) Forget() {
	hasLeft := func(count Count) bool { return r.host.Facts(count.Bearer).ID == engine.Nobody }
	r.Counts = slices.DeleteFunc(r.Counts, hasLeft)
}

// Used lists someone's powers that have had a use in their period, which the GM can restore.
func (r Runner) Used(id engine.ID) []*Power {
	return slices.DeleteFunc(r.Powers(id), func(p *Power) bool { return r.UsesLeft(id, p) == p.Uses })
}

// Restore gives back every use of one power.
func (q *Queue) Restore(id engine.ID, name string) {
	q.Counts = slices.DeleteFunc(q.Counts, func(count Count) bool { return count.Ref == Ref{id, name} })
}

// HandOver gives someone the counts of an item's powers along with the item, so that passing it round earns no uses.
func (q *Queue) HandOver(from, to engine.ID, powers []Power) {
	for _, p := range powers {
		given := q.countOf(Ref{from, p.Name})
		if given == nil {
			continue
		}
		if own := q.countOf(Ref{to, p.Name}); own != nil {
			own.Used = max(own.Used, given.Used)
		} else {
			q.Counts = append(q.Counts, Count{Ref{to, p.Name}, given.Per, given.Used})
		}
	}
}
