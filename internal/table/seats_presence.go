package table

import "slices"

// isPresent is whether a seat is connected, to this node or another.
func (t *table) isPresent(seat string) bool {
	return t.connections(seat) > 0 || slices.Contains(t.head().Elsewhere, seat)
}

// publishPresence follows each change of the table's connections.
func (t *table) publishPresence() {
	var seats []string
	for _, c := range t.conns {
		seats = append(seats, c.seat)
	}
	slices.Sort(seats)
	t.hub.cfg.Store.Attend(t.id, slices.Compact(seats))
	t.scheduleBot()
}

// connected lists a table's seats on this node.
func (h *Hub) connected(id string) (seats []string) {
	h.mu.Lock()
	t := h.tables[id]
	h.mu.Unlock()
	if t == nil {
		return nil
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, c := range t.conns {
		seats = append(seats, c.seat)
	}
	return seats
}
