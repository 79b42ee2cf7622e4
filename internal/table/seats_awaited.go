package table

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// awaitedSeats lists the seats whose move it is. It depends on public facts alone.
// Someone who could lay out a turn ahead of time is not among them, since nobody waits for that.
func (p *snapshot) awaitedSeats() []string {
	var seats []string
	for _, id := range p.awaitedActors() {
		runner := p.room.runner(id)
		if runner != nil && !p.room.isBot(id) && !slices.Contains(seats, runner.ID) {
			seats = append(seats, runner.ID)
		}
	}
	return seats
}

// awaitedActors lists those whose move it is. Where play moves on by itself or has deadlines, a decided fight waits
// only for the GM.
func (p *snapshot) awaitedActors() []engine.ID {
	wait := p.game.Waiting()
	stopsTurns := !p.room.NoGM && (p.room.movesOnByItself() || p.room.expectsAbsences())
	if !wait.Answer && stopsTurns && isDecided(p.fightStatus()) {
		return []engine.ID{engine.GM}
	}
	return wait.Who
}

func (p *snapshot) fightStatus() *engine.FightStatus { return engine.FightStatusOf(p.game) }

// isDecided reports whether a fight between two sides is won, lost or a stand-off.
func isDecided(fight *engine.FightStatus) bool {
	hasSide := func(side int) bool {
		return slices.ContainsFunc(fight.Fighters, func(f engine.Fighter) bool { return f.Side == side })
	}
	return fight.Round > 0 && fight.Over() && hasSide(engine.Heroes) && hasSide(engine.Foes)
}
