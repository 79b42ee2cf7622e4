package sim

import (
	"cmp"
	"math"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// totals adds up fights. It holds whole numbers only, so that the order in which they are added changes nothing.
type totals struct {
	fights, wins, losses, decisions int
	// withHeroDown counts the fights in which at least one hero went down, and withDeath those in which one died.
	withHeroDown, withDeath int
	// byRounds counts the fights of each length.
	byRounds [MaxRounds + 1]int
	fighters []fighterStats
	worst    badness
}

// badness is how badly a fight went for the heroes. The zero value is better than any fight.
type badness struct {
	// outcome is 1 for a win, 2 for an unfinished fight and 3 for a loss.
	outcome                     int
	deaths, downs, taken, dealt int
	fight                       int
}

// isWorseThan goes by outcome, then by heroes dead, heroes down, most damage taken, least damage dealt, and the
// earlier fight.
func (b badness) isWorseThan(other badness) bool {
	order := cmp.Or(
		cmp.Compare(b.outcome, other.outcome),
		cmp.Compare(b.deaths, other.deaths),
		cmp.Compare(b.downs, other.downs),
		cmp.Compare(b.taken, other.taken),
		cmp.Compare(other.dealt, b.dealt),
		cmp.Compare(other.fight, b.fight),
	)
	return order > 0
}

func (t *totals) add(fight fightStats, fighters []fighterStats) {
	bad := badness{fight: fight.number}
	switch fight.outcome {
	case Won:
		t.wins++
		bad.outcome = 1
	case Unfinished:
		bad.outcome = 2
	case Lost:
		t.losses++
		bad.outcome = 3
	}
	for i := range fighters {
		if f := &fighters[i]; f.Side == engine.Heroes {
			bad.deaths += f.deaths
			bad.downs += f.downs
			bad.taken += f.taken
			bad.dealt += f.dealt
		}
	}
	t.fights++
	t.decisions += fight.decisions
	t.byRounds[fight.rounds]++
	if bad.downs > 0 {
		t.withHeroDown++
	}
	if bad.deaths > 0 {
		t.withDeath++
	}
	t.addFighters(fighters)
	t.keepIfWorst(bad)
}

func (t *totals) merge(other *totals) {
	t.fights += other.fights
	t.wins += other.wins
	t.losses += other.losses
	t.decisions += other.decisions
	t.withHeroDown += other.withHeroDown
	t.withDeath += other.withDeath
	for rounds, n := range other.byRounds {
		t.byRounds[rounds] += n
	}
	t.addFighters(other.fighters)
	t.keepIfWorst(other.worst)
}

func (t *totals) addFighters(fighters []fighterStats) {
	for i, f := range fighters {
		if i == len(t.fighters) {
			t.fighters = append(t.fighters, fighterStats{Fighter: f.Fighter})
		}
		t.fighters[i].startingLife += f.startingLife
		t.fighters[i].dealt += f.dealt
		t.fighters[i].taken += f.taken
		t.fighters[i].downs += f.downs
		t.fighters[i].deaths += f.deaths
	}
}

func (t *totals) keepIfWorst(bad badness) {
	if bad.isWorseThan(t.worst) {
		t.worst = bad
	}
}

func ratio(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }

func (t *totals) result(roster []engine.Member, config Config) Result {
	r := Result{
		Fights: t.fights, Wins: t.wins, Losses: t.losses, Unfinished: t.fights - t.wins - t.losses,
		WinRate: ratio(t.wins, t.fights), Interval: wilsonInterval(t.wins, t.fights),
		DownRate: ratio(t.withHeroDown, t.fights), DeathRate: ratio(t.withDeath, t.fights),
		Rounds: t.rounds(), Heroes: []Hero{},
		Seed: config.Seed, Worst: t.worst.fight, Decisions: t.decisions, Interrupted: t.fights < config.Fights,
	}
	heroes := slices.DeleteFunc(slices.Clone(t.fighters), func(f fighterStats) bool { return f.Side != engine.Heroes })
	var party fighterStats
	for _, hero := range heroes {
		party.startingLife += hero.startingLife
		party.dealt += hero.dealt
		party.taken += hero.taken
	}
	r.Damage = t.meanDamage(party)
	r.LifeLost = ratio(party.taken, party.startingLife)
	r.Grade = gradeOf(&r)
	for _, hero := range heroes {
		m := roster[slices.IndexFunc(roster, func(m engine.Member) bool { return m.ID == hero.ID })]
		if !m.Absent {
			r.Heroes = append(r.Heroes, Hero{
				Name: m.Name, Class: m.Class, Face: m.Face, Share: ratio(hero.dealt, party.dealt),
				Damage: t.meanDamage(hero), DownRate: ratio(hero.downs, t.fights), DeathRate: ratio(hero.deaths, t.fights),
			})
		}
	}
	return r
}

func (t *totals) meanDamage(of fighterStats) Damage {
	return Damage{Dealt: ratio(of.dealt, t.fights), Taken: ratio(of.taken, t.fights)}
}

func (t *totals) rounds() Rounds {
	var r Rounds
	var allRounds, shorterFights int
	for rounds, n := range t.byRounds {
		if n == 0 {
			continue
		}
		if ratio(shorterFights, t.fights) < 0.5 {
			r.Median = rounds
		}
		if ratio(shorterFights, t.fights) < 0.9 {
			r.P90 = rounds
		}
		r.Max = rounds
		allRounds += n * rounds
		shorterFights += n
	}
	r.Mean = ratio(allRounds, t.fights)
	return r
}

// wilsonInterval holds the true win rate with 95% confidence.
func wilsonInterval(wins, fights int) [2]float64 {
	if fights == 0 {
		return [2]float64{0, 1}
	}
	const z = 1.959964
	n := float64(fights)
	p := ratio(wins, fights)
	centre := p + z*z/(2*n)
	margin := z * math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	scale := 1 + z*z/n
	low := max((centre-margin)/scale, 0)
	high := min((centre+margin)/scale, 1)
	// Rounding must not put the measured rate outside its own interval.
	return [2]float64{min(low, p), max(high, p)}
}
