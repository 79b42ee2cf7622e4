package schema

import (
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Subject is what the tested design is called in a fight. Its own name may be a built-in one's, or read as shorthand.
const Subject = "On trial"

// Measure is what a BalanceTest takes from its fights.
type Measure int

const (
	// Wins is the share of fights that a contender's side wins.
	Wins Measure = iota
	// Harm is the damage that heroes take in beating the foes, if a fresh party follows each one that falls.
	// So it goes on rising where one party would be wiped out.
	Harm
	// Chance plays no fights: it is each contender's Exact.
	Chance
)

// BalanceTest is one question about a thing, answered by a figure for each contender.
type BalanceTest struct {
	Title, About string
	Measure      Measure
	// Fights is the number for each matchup.
	Fights int
	// Ranked sorts the contenders, and says where the one that is Mine stands among the others.
	Ranked     bool
	Contenders []Contender
	// Ladder is a choice of foes, from the easiest up. If there is one, every matchup is against the rung that the
	// first built-in contender finds hard but not hopeless, so that any help shows.
	// About then has a %s for that rung.
	Ladder []Rung
	// Options are those without which some part of the design would do nothing. Every contender plays with them.
	Options engine.Options
	// Note says what the figures leave out.
	Note string
}

// Rung is some foes in a game's shorthand, and in words.
type Rung struct {
	Foes  []string
	About string
}

// Against is a copy of a test that has a Ladder, with one of its rungs as the foes.
func (t BalanceTest) Against(rung Rung) BalanceTest {
	t.Ladder = nil
	t.About = fmt.Sprintf(t.About, rung.About)
	t.Contenders = slices.Clone(t.Contenders)
	for i := range t.Contenders {
		t.Contenders[i].Matchups = []Matchup{{Party: t.Contenders[i].Matchups[0].Party, Foes: rung.Foes}}
	}
	return t
}

// Contender is one bar of a chart.
type Contender struct {
	Name, Face string
	// Mine is set on those that use the tested design. The others use built-in content alone.
	Mine bool
	// Baseline marks one that is there for scale, and is no rival.
	Baseline bool
	// Pack is what the matchups need beyond that content, or nil.
	Pack     any
	Matchups []Matchup
	// Exact is the contender's figure where the Measure is Chance.
	Exact float64
	// Stats are the numbers that make the thing stronger. With gives the Pack in which they have other values.
	Stats []Stat
	With  func(values []int) any
}

// Stat is a number, such as toughness, of which more must never rate lower. One point may matter less than luck does,
// so fights are played only at the values in TestedAt, and the rating of a value between two is interpolated.
type Stat struct {
	Value int
	// TestedAt rises from the least value to the most, in steps that matter more than luck does.
	TestedAt []int
	// LevelsOff is set where more may stop helping, so that no step is sure to matter. A tested value then rates at
	// least as high as each one between it and zero, or at least as low if it is below zero.
	LevelsOff bool
}

// Matchup is a fight in a game's shorthand. AsFoe is set when the contender is on the foes' side.
type Matchup struct {
	Party, Foes []string
	AsFoe       bool
}

// Duels is a class against each of some others, on both sides. A built-in class meets itself too, so that its copy
// scores as it does.
func Duels(class string, others []string) (matchups []Matchup) {
	for _, other := range others {
		own, theirs := []string{class}, []string{other}
		matchups = append(matchups, Matchup{Party: own, Foes: theirs}, Matchup{Party: theirs, Foes: own, AsFoe: true})
	}
	return matchups
}

// AgainstSeveral is a party against several of one foe.
func AgainstSeveral(party []string, foe string, count int) []Matchup {
	return []Matchup{{Party: party, Foes: slices.Repeat([]string{foe}, count)}}
}

// FoeTests asks how many of the Subject a party can face, and how it compares with some built-in foes.
func FoeTests(party []string, about string, mine Contender, builtIn []Contender) []BalanceTest {
	const alike = 4
	numbers := BalanceTest{Title: "How many make a fight?", About: "How often " + about + " win.", Fights: 200}
	for _, count := range []int{1, 2, 4, 6, 8, 12} {
		numbers.Contenders = append(numbers.Contenders, Contender{
			Name: fmt.Sprint(count, " of them"), Face: mine.Face, Mine: true, Pack: mine.Pack,
			Matchups: AgainstSeveral(party, Subject, count),
		})
	}
	mine.Mine = true
	mine.Matchups = AgainstSeveral(party, Subject, alike)
	const harmAbout = "The damage that those heroes take to beat %d of a kind, with a fresh party for each that falls."
	harm := BalanceTest{
		Title:   "Beside the built-in ones",
		About:   fmt.Sprintf(harmAbout, alike),
		Measure: Harm, Fights: 400, Ranked: true, Contenders: []Contender{mine},
	}
	for _, foe := range builtIn {
		foe.Matchups = AgainstSeveral(party, foe.Name, alike)
		harm.Contenders = append(harm.Contenders, foe)
	}
	return []BalanceTest{numbers, harm}
}
