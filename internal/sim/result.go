package sim

import "slices"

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
	// LifeLost is the damage taken as a share of what would put the whole party out. With healing it can pass 1.
	LifeLost float64 `json:"life_lost"`
	// DownRate is how often at least one hero goes down, even if they get up again.
	DownRate float64 `json:"down_rate"`
	// DeathRate is how often at least one hero dies.
	DeathRate float64 `json:"death_rate"`
	Grade     Grade   `json:"grade"`
	Heroes    []Hero  `json:"heroes"`
	// Worst is the number of the fight that went worst.
	Worst int `json:"worst_fight"`
	// Decisions counts the moves made by seats, but not passes or forced answers.
	Decisions   int     `json:"decisions"`
	Seconds     float64 `json:"seconds"`
	Interrupted bool    `json:"interrupted,omitempty"`
	// LeftOut names the powers that were never used, since only a GM can say what they do.
	LeftOut []string `json:"left_out,omitempty"`
}

// Rounds is how long the fights lasted.
type Rounds struct {
	Mean   float64 `json:"mean"`
	Median int     `json:"median"`
	// P90 is the length that nine fights in ten do not exceed.
	P90 int `json:"p90"`
	Max int `json:"max"`
}

// Damage is the mean for one fight.
type Damage struct {
	Dealt float64 `json:"dealt"`
	Taken float64 `json:"taken"`
}

// Hero is one hero's part in the fights.
type Hero struct {
	Name  string `json:"name"`
	Class string `json:"class,omitempty"`
	Face  string `json:"face"`
	// Share is this hero's part of the damage that the party deals.
	Share     float64 `json:"share"`
	Damage    Damage  `json:"damage"`
	DownRate  float64 `json:"down_rate"`
	DeathRate float64 `json:"death_rate"`
}

// Grade is how hard a fight is.
type Grade string

const (
	// Easy is nearly always won, and costs the party little.
	Easy Grade = "easy"
	// Fair is won at least 85 times in 100 by those who take every suggestion, and kills a hero in under 10.
	Fair Grade = "fair"
	// Deadly is any fight that is worse.
	Deadly Grade = "deadly"
)

// The limits of a fair fight leave a margin, for the error of an estimate and for standing orders that let some
// chances go by.
const (
	leastFairWinRate  = 0.9
	mostFairDeathRate = 0.07
)

// Grades is in order of difficulty.
var Grades = []Grade{Easy, Fair, Deadly}

// Compare is negative if a grade is easier than another, and positive if it is harder.
func (g Grade) Compare(other Grade) int { return slices.Index(Grades, g) - slices.Index(Grades, other) }

func gradeOf(r *Result) Grade {
	hardlyHurt := r.LifeLost < 0.25 && r.DownRate < 0.25 && r.DeathRate < 0.01
	switch {
	case r.WinRate < leastFairWinRate || r.DeathRate > mostFairDeathRate:
		return Deadly
	case r.WinRate >= 0.97 && hardlyHurt:
		return Easy
	}
	return Fair
}
