package cli

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/sim"
)

type oddsFlags struct {
	labFlags
	attempt           engine.Attempt
	against           int
	hand, seen, trump string
}

func oddsCommand() *cobra.Command {
	var f oddsFlags
	cmd := &cobra.Command{
		Use:   "odds GAME check|test",
		Short: "Count the exact chance of a check or a skill test",
		Long: "Counts how often a hand passes by playing its best card. " +
			"Without a difficulty or target, prints the whole table.",
		Example: "  deckhand odds suits check --class warrior --level 4 --difficulty 13\n" +
			"  deckhand odds showdown test --hand 9c,4d --seen Ah,As --trump hearts",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 2 {
				return errors.New("name a game and what is tried: suits check, or showdown test")
			}
			return nil
		},
		RunE: f.run,
	}
	flags := cmd.Flags()
	flags.StringVar(&f.attempt.Class, "class", "", "the hero's `CLASS`")
	flags.IntVar(&f.attempt.Size, "level", 0, "deal a hand of this `LEVEL` (suits)")
	flags.IntVar(&f.attempt.Size, "hand-size", 0, "deal a hand of `N` cards (showdown)")
	flags.IntVar(&f.against, "difficulty", 0, "the `NUMBER` to beat (suits)")
	flags.IntVar(&f.against, "target", 0, "the `NUMBER` to beat (showdown)")
	flags.StringVar(&f.hand, "hand", "", "the `CARDS` in hand, such as 9c,4d")
	flags.StringVar(&f.seen, "seen", "", "other `CARDS` known to be out of the deck")
	flags.StringVar(&f.trump, "trump", "", "the trump `SUIT` (showdown; in suits, for a class of your own)")
	flags.BoolVar(&f.attempt.Untrained, "untrained", false, "the hero is not trained in the task (suits)")
	flags.IntVar(&f.attempt.Modifier, "modifier", 0, "add this `NUMBER` to the total")
	flags.IntVar(&f.attempt.Packs, "packs", 1, "the deck has `N` packs")
	cmd.MarkFlagsMutuallyExclusive("level", "hand-size")
	cmd.MarkFlagsMutuallyExclusive("difficulty", "target")
	f.addTo(cmd)
	return cmd
}

func (f *oddsFlags) run(cmd *cobra.Command, args []string) error {
	rules, options, err := f.load(args[0])
	if err != nil {
		return err
	}
	f.attempt.Options = options
	if err := f.readAttempt(cmd.Flags().Changed); err != nil {
		return err
	}
	curve, err := sim.Curve(rules, f.attempt)
	if curve.Kind != "" && curve.Kind != args[1] {
		return fmt.Errorf("%s has no odds for %q: ask for %s", args[0], args[1], curve.Kind)
	}
	if err != nil {
		return err
	}
	out := cmd.OutOrStdout()
	return f.print(out, f.jsonOf(&curve), func() { printCurve(out, &curve) })
}

// readAttempt fills in the parts of the attempt that are not plain flags.
func (f *oddsFlags) readAttempt(given func(flag string) bool) (err error) {
	a := &f.attempt
	if given("difficulty") || given("target") {
		a.Against = &f.against
	}
	// To an Attempt, zero means that none was given.
	for name, value := range map[string]int{"level": a.Size, "hand-size": a.Size, "packs": a.Packs} {
		if given(name) && value < 1 {
			return fmt.Errorf("--%s must be 1 or more, not %d", name, value)
		}
	}
	a.Hand, err = card.ParsePile(f.hand)
	if err != nil {
		return fmt.Errorf("--hand: %w", err)
	}
	if given("hand") && len(a.Hand) == 0 {
		return errors.New("--hand needs at least one card")
	}
	a.Seen, err = card.ParsePile(f.seen)
	if err != nil {
		return fmt.Errorf("--seen: %w", err)
	}
	if err := a.Trump.UnmarshalText([]byte(f.trump)); err != nil {
		return fmt.Errorf("--trump: %w", err)
	}
	return nil
}

// jsonOf is the output of --json. It names each number as its flag does, and has a table only if none was asked for.
func (f *oddsFlags) jsonOf(curve *engine.Curve) map[string]any {
	var rows []map[string]any
	for _, point := range curve.Points {
		row := map[string]any{curve.Scale: point.Against, "fraction": point.Fraction, "chance": point.Chance}
		if point.Label != "" {
			row["label"] = point.Label
		}
		rows = append(rows, row)
	}
	object := map[string]any{"table": rows}
	if f.attempt.Against != nil {
		object = rows[0]
	}
	object["about"] = curve.About
	return object
}

func printCurve(w io.Writer, curve *engine.Curve) {
	table := columns(w)
	defer table.Flush()
	fmt.Fprintf(table, "%s.\n\n%s\tchance\texactly\n", curve.About, curve.Scale)
	for _, point := range curve.Points {
		fmt.Fprintf(table, "%-2d %s\t%s\t%s\n", point.Against, point.Label, percent(point.Chance), point.Fraction)
	}
}
