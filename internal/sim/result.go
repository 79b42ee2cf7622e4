package sim

import (
	"math"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Result is how many fights went, from the heroes' side. Rates are shares of all fights, and damage is a mean for one.
type Result struct {
	Fights     int     `json:"fights"`
	Seed       uint64  `json:"seed"`
	Wins       int     `json:"wins"`
	Losses     int     `json:"losses"`
	Unfinished int     `json:"unfinished"`
	WinRate    float64 `json:"win_rate"`
	// Interval holds the true win rate with 95% confidence (Wilson).
	Interval [2]float64 `json:"win_rate_interval"`
	Rounds   Rounds     `json:"rounds"`
	Damage   Damage     `json:"damage"`
	// DownRate is how often at least one hero goes down, even if they get up again.
	DownRate float64 `json:"down_rate"`
	Grade    Grade   `json:"grade"`
	Heroes   []Hero  `json:"heroes"`
	// Worst is the number of the fight that went worst.
	Worst int `json:"worst_fight"`
	// Decisions counts the moves made by seats, but not passes or forced answers.
	Decisions   int     `json:"decisions"`
	Seconds     float64 `json:"seconds"`
	Interrupted bool    `json:"interrupted,omitempty"`
	// LeftOut names the powers that were never used, since only a GM can say what they do.
	LeftOut []string `json:"left_out,omitempty"`
}

type Rounds struct {
	Mean   float64 `json:"mean"`
	Median int     `json:"median"`
	// P90 is the length that nine fights in ten do not exceed.
	P90 int `json:"p90"`
	Max int `json:"max"`
}

type Damage struct {
	Dealt float64 `json:"dealt"`
	Taken float64 `json:"taken"`
}

type Hero struct {
	Name  string `json:"name"`
	Class string `json:"class,omitempty"`
	Face  string `json:"face"`
	// Share is this hero's part of the damage that the party deals.
	Share    float64 `json:"share"`
	Damage   Damage  `json:"damage"`
	DownRate float64 `json:"down_rate"`
}

// tally holds whole numbers only, so that the order in which fights are added changes nothing.
type tally struct {
	fights, wins, losses, downs, decisions int
	lengths                                [MaxRounds + 1]int
	shares                                 []share
	worst                                  badness
}

// badness compares fights: by outcome, then heroes down, damage taken, least damage dealt, and lowest number.
type badness [5]int

func (t *tally) add(f fight, shares []share) {
	bad := badness{4: -f.number}
	switch f.outcome {
	case Won:
		t.wins++
		bad[0] = 1
	case Unfinished:
		bad[0] = 2
	case Lost:
		t.losses++
		bad[0] = 3
	}
	for i := range shares {
		if s := &shares[i]; s.Side == engine.Heroes {
			bad[1], bad[2], bad[3] = bad[1]+s.downs, bad[2]+s.taken, bad[3]-s.dealt
		}
	}
	t.fights++
	t.lengths[f.rounds]++
	t.downs += min(bad[1], 1)
	t.decisions += f.decisions
	t.addShares(shares, bad)
}

func (t *tally) addShares(shares []share, bad badness) {
	for i := range shares {
		if i == len(t.shares) {
			t.shares = append(t.shares, share{Fighter: shares[i].Fighter})
		}
		sum, s := &t.shares[i], &shares[i]
		sum.dealt, sum.taken, sum.downs = sum.dealt+s.dealt, sum.taken+s.taken, sum.downs+s.downs
	}
	if slices.Compare(bad[:], t.worst[:]) > 0 {
		t.worst = bad
	}
}

func (t *tally) merge(other *tally) {
	t.fights, t.wins, t.losses = t.fights+other.fights, t.wins+other.wins, t.losses+other.losses
	t.downs, t.decisions = t.downs+other.downs, t.decisions+other.decisions
	for rounds, n := range other.lengths {
		t.lengths[rounds] += n
	}
	t.addShares(other.shares, other.worst)
}

func ratio(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }

func (t *tally) result(roster []engine.Member, config Config) Result {
	r := Result{
		Fights: t.fights, Seed: config.Seed, Wins: t.wins, Losses: t.losses, Unfinished: t.fights - t.wins - t.losses,
		WinRate: ratio(t.wins, t.fights), Interval: wilson(t.wins, t.fights), Rounds: t.rounds(), DownRate: ratio(t.downs, t.fights),
		Heroes: []Hero{}, Worst: -t.worst[4], Decisions: t.decisions, Interrupted: t.fights < config.Fights,
	}
	heroes := slices.DeleteFunc(slices.Clone(t.shares), func(s share) bool { return s.Side != engine.Heroes })
	dealt, taken := 0, 0
	for _, s := range heroes {
		dealt, taken = dealt+s.dealt, taken+s.taken
	}
	for _, s := range heroes {
		m := roster[slices.IndexFunc(roster, func(m engine.Member) bool { return m.ID == s.ID })]
		if !m.Absent {
			r.Heroes = append(r.Heroes, Hero{
				Name: m.Name, Class: m.Class, Face: m.Face, Share: ratio(s.dealt, dealt),
				Damage: Damage{ratio(s.dealt, t.fights), ratio(s.taken, t.fights)}, DownRate: ratio(s.downs, t.fights),
			})
		}
	}
	r.Damage, r.Grade = Damage{ratio(dealt, t.fights), ratio(taken, t.fights)}, gradeOf(r.WinRate, r.DownRate)
	return r
}

func (t *tally) rounds() Rounds {
	var r Rounds
	sum, shorter := 0, 0
	for rounds, n := range t.lengths {
		if n == 0 {
			continue
		}
		if ratio(shorter, t.fights) < 0.5 {
			r.Median = rounds
		}
		if ratio(shorter, t.fights) < 0.9 {
			r.P90 = rounds
		}
		r.Max, sum, shorter = rounds, sum+n*rounds, shorter+n
	}
	r.Mean = ratio(sum, t.fights)
	return r
}

func wilson(wins, fights int) [2]float64 {
	if fights == 0 {
		return [2]float64{0, 1}
	}
	const z = 1.959964
	n, p := float64(fights), ratio(wins, fights)
	centre, reach, scale := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n)), 1+z*z/n
	return [2]float64{min(max((centre-reach)/scale, 0), p), max(min((centre+reach)/scale, 1), p)}
}
