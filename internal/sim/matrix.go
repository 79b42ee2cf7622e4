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

type Row struct {
	Class string `json:"class"`
	Name  string `json:"name"`
	// Overall leaves out the duels with its own class.
	Overall Record `json:"overall"`
	Against []Cell `json:"against"`
}

type Cell struct {
	Class string `json:"class"`
	Record
}

type Record struct {
	Fights     int        `json:"fights"`
	Wins       int        `json:"wins"`
	Unfinished int        `json:"unfinished"`
	WinRate    float64    `json:"win_rate"`
	Interval   [2]float64 `json:"win_rate_interval"`
}

func (r *Record) add(fights, wins, unfinished int) {
	r.Fights, r.Wins, r.Unfinished = r.Fights+fights, r.Wins+wins, r.Unfinished+unfinished
	r.WinRate, r.Interval = ratio(r.Wins, r.Fights), wilson(r.Wins, r.Fights)
}

// Duels says which pairings a Matrix plays.
type Duels struct {
	Options engine.Options `json:"options,omitempty"`
	// MirrorOnly plays each class against itself and no other.
	MirrorOnly bool `json:"mirror_only,omitempty"`
}

// pairings lists rows and columns. Between equal bots, one run serves both a cell and its opposite.
func (d Duels) pairings(classes int, config Config) (pairs [][2]int) {
	for row := range classes {
		for column := range classes {
			if row == column || !d.MirrorOnly && (row < column || config.HeroBot != config.FoeBot) {
				pairs = append(pairs, [2]int{row, column})
			}
		}
	}
	return pairs
}

// Fights is how many duels RunMatrix would play.
func (d Duels) Fights(rules engine.Rules, config Config) int {
	_ = config.check() // for its defaults; RunMatrix reports the error
	return config.Fights * len(d.pairings(len(rules.Catalog().Classes), config))
}

// RunMatrix plays the duels. Like Run, it gives what it has when the context ends.
func RunMatrix(ctx context.Context, rules engine.Rules, duels Duels, config Config) (Matrix, error) {
	if err := config.check(); err != nil {
		return Matrix{}, err
	}
	began, classes, m := time.Now(), rules.Catalog().Classes, Matrix{Seed: config.Seed}
	for _, class := range classes {
		row := Row{Class: class.ID, Name: class.Name}
		for _, other := range classes {
			row.Against = append(row.Against, Cell{Class: other.ID})
		}
		m.Classes, m.Rows = append(m.Classes, class.ID), append(m.Rows, row)
	}
	// The rules may favour the heroes' side or the foes', so each class takes both.
	asHero, asFoe := config, config
	asHero.Fights, asFoe.Fights, asFoe.Seed = (config.Fights+1)/2, config.Fights/2, ^config.Seed
	asFoe.HeroBot, asFoe.FoeBot = config.FoeBot, config.HeroBot
	for _, pair := range duels.pairings(len(classes), config) {
		for side, half := range [...]Config{engine.Heroes: asHero, engine.Foes: asFoe} {
			hero, foe := m.Classes[pair[side]], m.Classes[pair[1-side]]
			arena, err := NewArena(rules, Lineup{Party: []string{hero}, Foes: []string{foe}, Options: duels.Options})
			if err != nil {
				return Matrix{}, err
			} else if half.Fights == 0 {
				continue
			}
			r, err := arena.Run(ctx, half)
			wins := [...]int{engine.Heroes: r.Wins, engine.Foes: r.Losses}
			m.record(pair[0], pair[1], wins[side], &r)
			if pair[0] != pair[1] && config.HeroBot == config.FoeBot {
				m.record(pair[1], pair[0], wins[1-side], &r)
			}
			m.Fights, m.Unfinished, m.Decisions = m.Fights+r.Fights, m.Unfinished+r.Unfinished, m.Decisions+r.Decisions
			if m.Seconds, m.Interrupted = time.Since(began).Seconds(), r.Interrupted; err != nil {
				return m, err
			}
		}
	}
	return m, nil
}

func (m *Matrix) record(row, column, wins int, r *Result) {
	for _, name := range r.LeftOut {
		if !slices.Contains(m.LeftOut, name) {
			m.LeftOut = append(m.LeftOut, name)
		}
	}
	m.Rows[row].Against[column].add(r.Fights, wins, r.Unfinished)
	if row == column {
		m.Mirror.add(r.Fights, wins, r.Unfinished)
	} else {
		m.Rows[row].Overall.add(r.Fights, wins, r.Unfinished)
	}
}
