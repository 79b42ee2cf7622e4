package suits

import (
	"sync"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// scratch is memory for the bulky parts of views, which are dropped as soon as they are encoded.
// In the zero scratch, each part is allocated as usual.
type scratch struct {
	figures  *slab[engine.Figure]
	zones    *slab[engine.Zone]
	roles    *slab[engine.Role]
	moves    *slab[engine.Move]
	options  *slab[engine.CardOption]
	choices  *slab[engine.CardChoice]
	shown    *slab[engine.Shown]
	pools    *slab[pool]
	advisers *slab[adviser]
}

var viewedStates = sync.Pool{New: func() any {
	return &State{scratch: scratch{
		&slab[engine.Figure]{}, &slab[engine.Zone]{}, &slab[engine.Role]{}, &slab[engine.Move]{}, &slab[engine.CardOption]{},
		&slab[engine.CardChoice]{}, &slab[engine.Shown]{}, &slab[pool]{}, &slab[adviser]{},
	}}
}}

// withScratch is a shallow copy, which lasts until it is recycled.
func (s *State) withScratch() *State {
	viewed := viewedStates.Get().(*State)
	memory := viewed.scratch
	*viewed = *s
	viewed.scratch = memory
	return viewed
}

func (s *State) recycle() {
	m := s.scratch
	for _, part := range [...]interface{ reset() }{m.figures, m.zones, m.roles, m.moves, m.options, m.choices, m.shown, m.pools, m.advisers} {
		part.reset()
	}
	viewedStates.Put(s)
}

type slab[T any] struct{ used []T }

// take gives n zero values.
func (s *slab[T]) take(n int) []T {
	if s == nil {
		return make([]T, n)
	}
	if len(s.used)+n > cap(s.used) {
		s.used = make([]T, 0, 2*(cap(s.used)+n))
	}
	from, to := len(s.used), len(s.used)+n
	s.used = s.used[:to]
	return s.used[from:to:to]
}

func (s *slab[T]) reset() {
	clear(s.used)
	s.used = s.used[:0]
}
