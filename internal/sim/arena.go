// Package sim plays many fights with bots, on the same rules as a live table, and says how they went.
//
// An Arena is a fight to be played many times (arena*.go). Run shares the fights among workers (run.go), each of which
// has a runner (runner.go), and their totals become a Result (totals.go, result.go). matrix.go and propose.go are built
// on runs, and replay.go gives one fight's log.
package sim

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Who moves first in a Lineup.
const (
	HeroesFirst = "heroes"
	FoesFirst   = "foes"
	// Alternate starts with the heroes in odd-numbered fights.
	Alternate = "alternate"
)

// Lineup is a fight between fresh characters, written in a game's shorthand.
type Lineup struct {
	Party   []string       `json:"party"`
	Foes    []string       `json:"foes"`
	Options engine.Options `json:"options,omitempty"`
	// First is HeroesFirst unless given.
	First string `json:"first,omitempty"`
}

// Arena is a fight that can be played any number of times. It never changes, so goroutines may share it.
type Arena struct {
	start  engine.State
	roster []engine.Member
	// startFight turns a runner's copy of start into the beginning of a numbered fight.
	startFight func(r *runner, number int) error
}

// NewArena prepares a fight that is dealt afresh each time.
func NewArena(rules engine.Rules, lineup Lineup) (*Arena, error) {
	first := cmp.Or(lineup.First, HeroesFirst)
	switch {
	case len(lineup.Party) == 0 || len(lineup.Foes) == 0:
		return nil, errors.New("a fight needs at least one hero and one foe")
	case len(lineup.Party)+len(lineup.Foes) > engine.MaxCast:
		return nil, fmt.Errorf("a fight holds at most %d characters", engine.MaxCast)
	case !slices.Contains([]string{HeroesFirst, FoesFirst, Alternate}, first):
		return nil, fmt.Errorf("the first to move cannot be %q: the choices are heroes, foes and alternate", first)
	}
	start, err := rules.SetUpFight(lineup.Party, lineup.Foes, lineup.Options)
	if err != nil {
		return nil, err
	}
	startFight := func(r *runner, number int) error {
		foesFirst := first == FoesFirst || first == Alternate && number%2 == 0
		r.state.Restart(foesFirst, &r.env)
		return nil
	}
	return &Arena{start: start, roster: start.Roster(), startFight: startFight}, nil
}

// FoeLife is the damage that would put every foe out, as a fight begins.
func (a *Arena) FoeLife() int {
	return engine.FightStatusOf(a.start).Life[engine.Foes]
}
