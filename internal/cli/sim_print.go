package cli

import (
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/deckhand-rpg/deckhand/internal/scenario"
	"github.com/deckhand-rpg/deckhand/internal/sim"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

func columns(w io.Writer) *tabwriter.Writer { return tabwriter.NewWriter(w, 0, 0, 3, ' ', 0) }

// percent never rounds to certainty.
func percent(rate float64) string {
	switch {
	case rate > 0 && rate < 0.0005:
		return "<0.1%"
	case rate < 1 && rate >= 0.9995:
		return ">99.9%"
	}
	return fmt.Sprintf("%.1f%%", 100*rate)
}

func withInterval(rate float64, interval [2]float64) string {
	return fmt.Sprintf("%s (%s to %s)", percent(rate), percent(interval[0]), percent(interval[1]))
}

func printLeftOut(w io.Writer, powers []string) {
	if len(powers) > 0 {
		fmt.Fprintf(w, "\nLeft out, since the GM rules on the effect: %s\n", text.List(powers))
	}
}

func printResult(w io.Writer, r *sim.Result) {
	defer printLeftOut(w, r.LeftOut)
	table := columns(w)
	defer table.Flush()
	fmt.Fprintf(table, "Fights\t%d (seed %d)\n", r.Fights, r.Seed)
	if r.Fights == 0 {
		return
	}
	fmt.Fprintf(table, "Party wins (95%% interval)\t%s: %s\n", withInterval(r.WinRate, r.Interval), r.Grade)
	if r.Unfinished > 0 {
		fmt.Fprintf(table, "Stand-offs\t%d, which neither side wins\n", r.Unfinished)
	}
	fmt.Fprintf(table, "Someone goes down\t%s\n", percent(r.DownRate))
	if r.DeathRate > 0 {
		fmt.Fprintf(table, "Someone dies\t%s\n", percent(r.DeathRate))
	}
	fmt.Fprintf(table, "Rounds\tmean %.1f, median %d, nine in ten within %d, longest %d\n", r.Rounds.Mean,
		r.Rounds.Median, r.Rounds.P90, r.Rounds.Max)
	fmt.Fprintf(table, "Damage in a fight\t%.1f dealt, %.1f taken\n", r.Damage.Dealt, r.Damage.Taken)
	fmt.Fprintf(table, "Worst fight\t%d (see it with --replay %[1]d)\n", r.Worst)
	fmt.Fprintf(table, "Decisions\t%d in %.2f seconds\n", r.Decisions, r.Seconds)
	fmt.Fprint(table, "\nHero\tShare\tDealt\tTaken\tGoes down\n")
	for _, hero := range r.Heroes {
		fmt.Fprintf(table, "%s\t%s\t%.1f\t%.1f\t%s\n", hero.Name, percent(hero.Share), hero.Damage.Dealt,
			hero.Damage.Taken, percent(hero.DownRate))
	}
}

func printMatrix(w io.Writer, m *sim.Matrix, mirrorOnly bool) {
	defer printLeftOut(w, m.LeftOut)
	table := columns(w)
	defer table.Flush()
	rate := func(r sim.Record) string {
		if r.Fights == 0 {
			return "-"
		}
		return withInterval(r.WinRate, r.Interval)
	}
	if mirrorOnly {
		fmt.Fprint(table, "Class\tThe heroes' bot wins (95% interval)\n")
		for i, row := range m.Rows {
			fmt.Fprintf(table, "%s\t%s\n", row.Name, rate(row.Against[i].Record))
		}
		fmt.Fprintf(table, "All\t%s\n", rate(m.Mirror))
	} else {
		fmt.Fprint(table, "Wins against")
		for _, row := range m.Rows {
			fmt.Fprintf(table, "\t%s", row.Name)
		}
		fmt.Fprint(table, "\tAll others (95% interval)\n")
		for _, row := range m.Rows {
			fmt.Fprint(table, row.Name)
			for _, cell := range row.Against {
				if cell.Fights == 0 {
					fmt.Fprint(table, "\t-")
				} else {
					fmt.Fprintf(table, "\t%s", percent(cell.WinRate))
				}
			}
			fmt.Fprintf(table, "\t%s\n", rate(row.Overall))
		}
	}
	fmt.Fprintf(table, "\n%s (seed %d), %d decisions in %.2f seconds.\n", text.Count(m.Fights, "duel"), m.Seed,
		m.Decisions, m.Seconds)
	if m.Unfinished > 0 {
		fmt.Fprintf(table, "%d ended in a stand-off, which neither side wins.\n", m.Unfinished)
	}
}

func printReplay(w io.Writer, r *sim.Replay) {
	for _, event := range r.Events {
		scenario.PrintEvent(w, event)
	}
	fmt.Fprintf(w, "\nFight %d: %s after %s.\n", r.Fight, r.Outcome, text.Count(r.Rounds, "round"))
}
