package sim

import (
	"context"
	"slices"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Matrix is every class in a duel with every class, each side starting half of the time.
type Matrix struct {
	// Fights counts all duels. Each pairing gets Config.Fights.
	Fights  int      `json:"fights"`
	Seed    uint64   `json:"seed"`
	Classes []string `json:"classes"`
	// Rows is in the order of Classes, and so are the cells of each. A row's class has Config.HeroBot.
	Rows []Row `json:"matrix"`
	// Mirror adds up the duels of each class with itself, which measure one bot against another.
	Mirror      Record   `json:"mirror"`
	Unfinished  int      `json:"unfinished"`
	Decisions   int      `json:"decisions"`
	Seconds     float64  `json:"seconds"`
	Interrupted bool     `json:"interrupted,omitempty"`
	LeftOut     []string `json:"left_out,omitempty"`
}

// Row is one class's results.
type Row struct {
	Class string `json:"class"`
	Name  string `json:"name"`
	// Overall leaves out the duels with its own class.
	Overall Record `json:"overall"`
	Against []Cell `json:"against"`
}

// Cell is a row's results against one class.
type Cell struct {
	Class string `json:"class"`
	Record
}

// Record is how some duels went for one of the two classes.
type Record struct {
	Fights     int        `json:"fights"`
	Wins       int        `json:"wins"`
	Unfinished int        `json:"unfinished"`
	WinRate    float64    `json:"win_rate"`
	Interval   [2]float64 `json:"win_rate_interval"`
}

func (r *Record) add(fights, wins, unfinished int) {
	r.Fights += fights
	r.Wins += wins
	r.Unfinished += unfinished
	r.WinRate = ratio(r.Wins, r.Fights)
	r.Interval = wilsonInterval(r.Wins, r.Fights)
}

// Duels says which pairings a Matrix plays.
type Duels struct {
	Options engine.Options `json:"options,omitempty"`
	// MirrorOnly plays each class against itself and no other.
	MirrorOnly bool `json:"mirror_only,omitempty"`
}

// A pairing is the places of two classes in a Matrix.
type pairing struct{ row, column int }

// pairings lists those to play. Between equal bots, one run serves both a cell and its opposite.
func (d Duels) pairings(classes int, config Config) []pairing {
	var pairs []pairing
	for row := range classes {
		for column := range classes {
			servedByOpposite := row > column && config.HeroBot == config.FoeBot
			if servedByOpposite || d.MirrorOnly && row != column {
				continue
			}
			pairs = append(pairs, pairing{row, column})
		}
	}
	return pairs
}

// Fights is how many duels RunMatrix would play.
func (d Duels) Fights(rules engine.Rules, config Config) int {
	_ = config.normalize() // for its defaults; RunMatrix reports the error
	return config.Fights * len(d.pairings(len(rules.Catalog().Classes), config))
}

func newMatrix(classes []engine.Class, seed uint64) Matrix {
	m := Matrix{Seed: seed}
	for _, class := range classes {
		row := Row{Class: class.ID, Name: class.Name}
		for _, other := range classes {
			row.Against = append(row.Against, Cell{Class: other.ID})
		}
		m.Classes = append(m.Classes, class.ID)
		m.Rows = append(m.Rows, row)
	}
	return m
}

// halves shares a pairing's duels between the sides that the row's class takes, since the rules may favour either.
func halves(config Config) [2]Config {
	asHero := config
	asHero.Fights = (config.Fights + 1) / 2
	asFoe := config
	asFoe.Fights = config.Fights / 2
	asFoe.Seed = ^config.Seed
	asFoe.HeroBot = config.FoeBot
	asFoe.FoeBot = config.HeroBot
	return [2]Config{engine.Heroes: asHero, engine.Foes: asFoe}
}

// RunMatrix plays the duels. Like Run, it gives what it has when the context ends.
func RunMatrix(ctx context.Context, rules engine.Rules, duels Duels, config Config) (Matrix, error) {
	if err := config.normalize(); err != nil {
		return Matrix{}, err
	}
	began := time.Now()
	m := newMatrix(rules.Catalog().Classes, config.Seed)
	for _, pair := range duels.pairings(len(m.Classes), config) {
		for side, half := range halves(config) {
			hero, foe := m.Classes[pair.row], m.Classes[pair.column]
			if side == engine.Foes {
				hero, foe = foe, hero
			}
			arena, err := NewArena(rules, Lineup{Party: []string{hero}, Foes: []string{foe}, Options: duels.Options})
			if err != nil {
				return Matrix{}, err
			}
			if half.Fights == 0 {
				continue
			}
			r, err := arena.Run(ctx, half)
			m.addToTotals(&r)
			m.addToCell(pair.row, pair.column, side, &r)
			if pair.row != pair.column && config.HeroBot == config.FoeBot {
				m.addToCell(pair.column, pair.row, 1-side, &r)
			}
			m.Seconds = time.Since(began).Seconds()
			if err != nil {
				return m, err
			}
		}
	}
	return m, nil
}

func (m *Matrix) addToTotals(r *Result) {
	m.Fights += r.Fights
	m.Unfinished += r.Unfinished
	m.Decisions += r.Decisions
	m.Interrupted = r.Interrupted
	for _, name := range r.LeftOut {
		if !slices.Contains(m.LeftOut, name) {
			m.LeftOut = append(m.LeftOut, name)
		}
	}
}

// addToCell counts duels in which the row's class took one side.
func (m *Matrix) addToCell(row, column, side int, r *Result) {
	wins := r.Wins
	if side == engine.Foes {
		wins = r.Losses
	}
	m.Rows[row].Against[column].add(r.Fights, wins, r.Unfinished)
	if row == column {
		m.Mirror.add(r.Fights, wins, r.Unfinished)
	} else {
		m.Rows[row].Overall.add(r.Fights, wins, r.Unfinished)
	}
}
