package table

import "slices"

// awaitedSeats lists the seats whose move it is. It depends on public facts alone.
func (p *snapshot) awaitedSeats() []string {
	var seats []string
	for _, id := range p.game.Waiting().Who {
		runner := p.room.runner(id)
		if runner != nil && !p.room.isBot(id) && !slices.Contains(seats, runner.ID) {
			seats = append(seats, runner.ID)
		}
	}
	return seats
}
