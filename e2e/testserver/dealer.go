package main

import (
	"slices"
	"sync"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// A dealer is the Chance of every table: the queued cards first, and then seeded ones.
type dealer struct {
	mu     sync.Mutex
	random *engine.Seeded
	queue  card.Pile
	// reserved cards stay in the deck, so that a test can queue them later.
	reserved card.Pile
	// missed lists the queued cards that were not in the pile when their turn came.
	missed card.Pile
}

func newDealer(seed uint64) *dealer { return &dealer{random: engine.NewSeeded(seed)} }

func (d *dealer) arrange(next, reserved card.Pile) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.queue = append(d.queue, next...)
	d.reserved = reserved
}

func (d *dealer) unused() card.Pile {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.Concat(d.missed, d.queue)
}

func (d *dealer) Pick(from card.Pile) int {
	d.mu.Lock()
	defer d.mu.Unlock()
	if len(d.queue) > 0 {
		next := d.queue.Take(0)
		if i := slices.Index(from, next); i >= 0 {
			return i
		}
		d.missed.Add(next)
	}
	var free []int
	for i, c := range from {
		if !d.reserved.Has(c) {
			free = append(free, i)
		}
	}
	if len(free) == 0 {
		return d.random.Pick(from)
	}
	return free[d.random.IntN(len(free))]
}
