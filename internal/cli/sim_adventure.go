package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

func simAdventureCommand() *cobra.Command {
	var simulation adventure.Simulation
	var output labFlags
	cmd := &cobra.Command{
		Use:   "adventure NAME",
		Short: "Play an adventure many times with bots",
		Long: "Reports how often each ending is reached, where parties die, and how each fight goes.\n" +
			"The bots pick evenly among the choices, unless --suggested is given.\n" +
			"NAME is a file, or the title or id of a built-in adventure. Exits with 1 if a run never ends.",
		Example: "  deckhand sim adventure toll.yaml --party warrior,mage\n  deckhand sim adventure suits/delve --runs 200 --json",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("name one adventure or file")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			a, err := findAdventure(args[0], output.packs)
			if err != nil {
				return err
			}
			report, err := adventure.Simulate(cmd.Context(), a.rules, a.Adventure, simulation)
			if err != nil {
				return err
			}
			out := cmd.OutOrStdout()
			err = output.print(out, report, func() { printAdventureReport(out, a.Adventure, &report) })
			if err != nil || len(report.Stuck) == 0 {
				return err
			}
			return exitStatus(exitFailed)
		},
	}
	flags := cmd.Flags()
	flags.StringSliceVar(&simulation.Party, "party", nil,
		"the heroes' `CLASSES`, separated by commas (default: the game's first four)")
	flags.IntVar(&simulation.Runs, "runs", 1000, "play it `N` times")
	flags.Uint64Var(&simulation.Seed, "seed", 1, "the `NUMBER` that all luck comes from")
	flags.StringVar(&simulation.Preset, "preset", "",
		"play with this `PRESET`: as-written or tuned (default: the adventure's own)")
	flags.BoolVar(&simulation.Suggested, "suggested", false, "take the suggested choice at every fork")
	flags.StringArrayVar(&output.packs, "pack", nil, packUsage)
	flags.BoolVar(&output.json, "json", false, "print one JSON object")
	return cmd
}

func findAdventure(name string, packs []string) (adventureToRun, error) {
	if info, err := os.Stat(name); err == nil && !info.IsDir() {
		return readAdventure(name, packs)
	}
	var foundGame schema.Game
	var found *adventure.Adventure
	var all, matches []string
	for _, game := range games.All {
		adventures, err := adventure.Included(game)
		if err != nil {
			return adventureToRun{}, err
		}
		for _, a := range adventures {
			id := game.Info().ID + "/" + a.ID
			if a.Kind == adventure.KindOracle {
				continue
			}
			all = append(all, id)
			if names.Same(name, id) || names.Same(name, a.ID) || names.Same(name, a.Name) {
				foundGame, found = game, a
				matches = append(matches, id)
			}
		}
	}
	switch len(matches) {
	case 0:
		suggestion := yamlfile.Suggest(name, all)
		return adventureToRun{}, fmt.Errorf("there is no file or adventure called %s%s", yamlfile.Excerpt(name), suggestion)
	case 1:
		rules, err := rulesWith(foundGame, packs)
		return adventureToRun{found, rules}, err
	}
	return adventureToRun{}, fmt.Errorf("%s fits %s: name one of them", yamlfile.Excerpt(name), text.List(matches))
}

func printAdventureReport(out io.Writer, a *adventure.Adventure, report *adventure.Report) {
	fmt.Fprintf(out, "%s: %s with %s, seed %d\n", report.Adventure, text.Count(report.Runs, "run"),
		text.List(report.Party), report.Seed)
	fmt.Fprintf(out, "Won %.1f%%, with %.0f decisions a run\n", 100*report.WinRate, report.Decisions)
	if a.Kind == adventure.KindDelve {
		fmt.Fprintf(out, "Mean score %.1f\n", report.Score)
	}
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	section := func(title string, outcomes []adventure.Outcomes, note func(adventure.Outcomes) string) {
		if len(outcomes) > 0 {
			fmt.Fprintf(w, "\n%s\n", title)
		}
		for _, t := range outcomes {
			fmt.Fprintf(w, "  %5.1f%%\t%s\t%s\t%s\n", 100*t.Rate, t.Scene, t.Title, note(t))
		}
	}
	ofThose := func(t adventure.Outcomes) string {
		return fmt.Sprintf("%d of the %d that got there", t.Runs, t.Reached)
	}
	section("Endings", report.Endings, func(t adventure.Outcomes) string { return t.Ending })
	section("Where parties die", report.Defeats, ofThose)
	section("Stuck", report.Stuck, ofThose)
	w.Flush()
	printFights(out, report.Fights)
	for _, t := range report.Stuck {
		if t.Why != "" {
			fmt.Fprintf(out, "\nStopped at %s: %s\n", t.Scene, t.Why)
		}
	}
	if len(report.Unseen) > 0 {
		fmt.Fprintf(out, "\nNever reached: %s\n", strings.Join(report.Unseen, ", "))
	}
}

func printFights(out io.Writer, fights []adventure.FightReport) {
	if len(fights) == 0 {
		return
	}
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprint(w, "\nFights\tFought\tHurt\tLost\tStand-off\tRounds\n")
	for _, f := range fights {
		name := f.Scene
		if f.Boss {
			name += " (boss)"
		}
		fmt.Fprintf(w, "  %s\t%d\t%.0f%%\t%.0f%%\t%.0f%%\t%.1f\n",
			name, f.Fought, 100*f.HurtRate, 100*f.LostRate, 100*f.StandOffRate, f.Rounds)
	}
	w.Flush()
}
