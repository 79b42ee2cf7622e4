package table

import "slices"

// isPresent reports whether a seat is connected, to this node or another.
func (t *table) isPresent(seatID string) bool {
	return t.connections(seatID) > 0 || slices.Contains(t.head().Elsewhere, seatID)
}

// publishPresence tells other nodes who is connected here. It is called after each change of the table's connections.
func (t *table) publishPresence() {
	t.hub.cfg.Store.SetConnectedSeats(t.id, t.connectedSeats())
	// The table has these timers only while someone is connected.
	t.scheduleDeadline()
	t.scheduleBot()
	t.watchAbsences()
}

func (t *table) connectedSeats() []string {
	var seats []string
	for _, c := range t.conns {
		seats = append(seats, c.seat)
	}
	slices.Sort(seats)
	return slices.Compact(seats)
}

// connectedSeats lists the seats of a table that are connected to this node.
func (h *Hub) connectedSeats(id string) []string {
	t := h.inMemory(id)
	if t == nil {
		return nil
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.connectedSeats()
}
