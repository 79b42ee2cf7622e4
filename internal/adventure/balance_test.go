package adventure

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// A tally adds up the reports of several fights, each weighed by how often it was fought.
type tally struct{ fought, hurt, lost, rounds, short float64 }

func (t *tally) add(f FightReport) {
	fought := float64(f.Fought)
	t.fought += fought
	t.hurt += fought * f.HurtRate
	t.lost += fought * f.LostRate
	t.rounds += fought * f.Rounds
	t.short += fought * f.ShortRate
}

// balance is how a story goes for the parties of one size.
type balance struct {
	fights, bosses tally
	winRate        float64
}

// partiesOf lists every party of a size with no class twice, or if there are too few classes, with one class twice.
func partiesOf(rules engine.Rules, size int) [][]string {
	classes := rules.Catalog().Classes
	var parties [][]string
	for set := range uint(1) << len(classes) {
		var party []string
		for i, class := range classes {
			if set&(1<<i) != 0 {
				party = append(party, class.ID)
			}
		}
		if len(party) == size {
			parties = append(parties, party)
		} else if len(party) == len(classes) && size > len(classes) {
			for _, class := range party {
				parties = append(parties, with(party, class))
			}
		}
	}
	return parties
}

// measure shares some runs among the parties of a size.
func (b *balance) measure(t *testing.T, rules engine.Rules, a *Adventure, size, runs int) {
	parties := partiesOf(rules, size)
	parties = parties[:min(len(parties), runs)]
	for seed, party := range parties {
		trial := Simulation{Party: party, Runs: runs / len(parties), Seed: uint64(seed), Preset: "tuned"}
		report := must(Simulate(t.Context(), rules, a, trial))
		want(t, "runs that are stuck", len(report.Stuck), 0)
		b.winRate += report.WinRate / float64(len(parties))
		for _, fight := range report.Fights {
			b.fights.add(fight)
			if fight.Boss {
				b.bosses.add(fight)
			}
		}
	}
}

func wantBetween(t *testing.T, what string, got, least, most float64) {
	t.Helper()
	if !(got >= least && got <= most) {
		t.Errorf("%s: got %.2f, want %v to %v", what, got, least, most)
	}
}

var longStories = []string{KindAdventure, KindDelve}

func TestMostFightsHurt(t *testing.T) {
	eachIncluded(t, longStories, func(t *testing.T, rules engine.Rules, a *Adventure) {
		var b balance
		for size := 1; size <= largestListedParty; size++ {
			b.measure(t, rules, a, size, 8)
		}
		wantBetween(t, "the share of fights that hurt", b.fights.hurt/b.fights.fought, 0.6, 1)
	})
}

// With -v this prints the figures that docs/adventures.md gives.
func TestOneBossFightInFiveIsLost(t *testing.T) {
	if !isSoak() {
		t.Skip("It needs thousands of runs: set DECKHAND_SOAK=1.")
	}
	eachIncluded(t, longStories, func(t *testing.T, rules engine.Rules, a *Adventure) {
		runs := 1400
		if a.Kind == KindDelve {
			runs = 4200 // few runs deal the boss's room
		}
		for size := 1; size <= largestListedParty; size++ {
			var b balance
			b.measure(t, rules, a, size, runs)
			hurt := b.fights.hurt / b.fights.fought
			lost := b.bosses.lost / b.bosses.fought
			short := b.bosses.short / b.bosses.fought
			t.Logf("%d heroes: won %.2f, hurt %.2f; of %.0f bosses, lost %.2f and short %.2f, in %.1f rounds",
				size, b.winRate, hurt, b.bosses.fought, lost, short, b.bosses.rounds/b.bosses.fought)
			wantBetween(t, "the share of fights that hurt", hurt, 0.5, 1)
			wantBetween(t, "the share of boss fights lost", lost, 0.15, 0.27)
			wantBetween(t, "the share of boss fights that are short", short, 0, 0.25)
		}
	})
}
