// Package sim plays many fights with bots, on the same rules as a live table, and says how they went.
package sim

import (
	"errors"
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Who moves first in a staged fight.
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
	// open turns the player's copy of start into the beginning of a numbered fight.
	open func(p *player, fight int) error
}

// NewArena prepares a fight that is dealt afresh each time.
func NewArena(rules engine.Rules, lineup Lineup) (*Arena, error) {
	first := lineup.First
	switch {
	case len(lineup.Party) == 0 || len(lineup.Foes) == 0:
		return nil, errors.New("a fight needs at least one hero and one foe")
	case len(lineup.Party)+len(lineup.Foes) > engine.MaxCast:
		return nil, fmt.Errorf("a fight holds at most %d characters", engine.MaxCast)
	case first != "" && first != HeroesFirst && first != FoesFirst && first != Alternate:
		return nil, fmt.Errorf("the first to move cannot be %q: the choices are heroes, foes and alternate", first)
	}
	start, err := rules.SetUpFight(lineup.Party, lineup.Foes, lineup.Options)
	if err != nil {
		return nil, err
	}
	return &Arena{start: start, roster: start.Roster(), open: func(p *player, fight int) error {
		p.state.Restart(first == FoesFirst || first == Alternate && fight%2 == 0, &p.env)
		return nil
	}}, nil
}

// NewLiveArena prepares a table's fight as it now stands, with more foes added by GroupFoe commands, and started if need be.
// Every hidden card is dealt afresh for each fight, so the results say nothing of the real ones.
// It copies the state, which may change as soon as it returns.
func NewLiveArena(state engine.State, foes ...engine.Command) (*Arena, error) {
	start := blind(state)
	a := &Arena{start: start}
	a.open = func(p *player, _ int) error {
		p.dealer.Redeal(p.state, engine.Everyone, &p.chance)
		return p.muster(foes)
	}
	trial := newPlayer(a, Config{})
	if err := trial.begin(1); err != nil {
		return nil, err
	}
	a.roster = trial.state.Roster()
	// With no action to play out first, the foes need adding only once.
	if !start.Waiting().Answer {
		a.start, foes = trial.state, nil
	}
	var sides [2]bool
	for _, fighter := range trial.survey.Fighters {
		sides[fighter.Side] = sides[fighter.Side] || fighter.Life > 0
	}
	if !sides[engine.Heroes] || !sides[engine.Foes] {
		return nil, ErrNoFight
	}
	return a, nil
}

// ErrNoFight means that one side has nobody standing.
var ErrNoFight = errors.New("a fight needs a hero and a foe who are on their feet")

// blind is a copy of a state that has forgotten where its hidden cards were.
func blind(state engine.State) engine.State {
	copied := state.Clone()
	new(engine.Dealer).Redeal(copied, engine.Everyone, engine.NewSeeded(0))
	return copied
}

// muster plays out the action in progress, adds foes, and makes sure that a fight is on.
func (p *player) muster(foes []engine.Command) error {
	for p.state.ReadFightStatus(&p.survey); p.survey.Answer; p.state.ReadFightStatus(&p.survey) {
		if _, err := p.move(); err != nil {
			return err
		}
	}
	for _, add := range foes {
		add.Decision = 0
		if r := engine.Play(p.state, &add, &p.env); r != nil {
			return r
		}
	}
	if p.survey.Round == 0 && engine.Play(p.state, &engine.Command{Actor: engine.GM, Verb: engine.VerbFight}, &p.env) != nil {
		return ErrNoFight
	}
	return nil
}

// Curve is the exact chance of success by difficulty.
func Curve(rules engine.Rules, attempt engine.Attempt) (engine.Curve, error) {
	return rules.Curve(attempt)
}
