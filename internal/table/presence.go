package table

// isPresent is whether a seat is connected.
func (t *table) isPresent(seat string) bool { return t.connections(seat) > 0 }
