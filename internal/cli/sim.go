package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strconv"
	"syscall"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/sim"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

const (
	exitInterrupted = 130
	// progressDelay is how long a run lasts before it shows a progress bar.
	progressDelay = time.Second
)

type simFlags struct {
	labFlags
	lineup         sim.Lineup
	config         sim.Config
	matrix, mirror bool
	replay         string
}

func simCommand() *cobra.Command {
	var f simFlags
	cmd := &cobra.Command{
		Use:   "sim GAME",
		Short: "Play many fights with bots and report how they went",
		Long: "Plays fights on the same rules as a live table. " +
			"The same seed gives the same result for any number of workers.\n\n" +
			"In suits a hero is a class, with a Level if you like (warrior:6), " +
			"and a foe is toughness x hits, a name from a pack or a class.\n" +
			"In showdown a hero is a class, with a size if you like (thief:3x4), " +
			"and a foe is hand x health, a name from a pack or a class.",
		Example: "  deckhand sim suits --party warrior,rogue,mage,priest --foes 9x4,9x4,9x4,9x4\n" +
			"  deckhand sim showdown --party fighter,wizard --foes 3x2,bandit --replay worst\n" +
			"  deckhand sim showdown --matrix --preset tuned",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return fmt.Errorf("name one game, from %s", text.List(gameIDs()))
			}
			return nil
		},
		RunE: f.run,
	}
	flags := cmd.Flags()
	flags.StringSliceVar(&f.lineup.Party, "party", nil,
		"the `HEROES`, separated by commas (default: the game's first four classes)")
	flags.StringSliceVar(&f.lineup.Foes, "foes", nil, "the `FOES`, separated by commas")
	flags.StringVar(&f.lineup.First, "first", sim.HeroesFirst, "the `SIDE` that moves first: heroes, foes or alternate")
	flags.IntVar(&f.config.Fights, "fights", 10000, "play `N` fights; with --matrix, N for each pairing")
	flags.Uint64Var(&f.config.Seed, "seed", 1, "the `NUMBER` that all luck comes from")
	flags.IntVar(&f.config.Workers, "workers", 0, "play on `N` threads (default: one for each core)")
	flags.StringVar((*string)(&f.config.HeroBot), "hero-bot", "quick", "the heroes' `BOT`: random, quick or strong")
	flags.StringVar((*string)(&f.config.FoeBot), "foe-bot", "quick", "the foes' `BOT`: random, quick or strong")
	flags.BoolVar(&f.matrix, "matrix", false, "duel every class against every other")
	flags.BoolVar(&f.mirror, "mirror", false, "duel every class against itself, to compare two bots")
	flags.StringVar(&f.replay, "replay", "", "print the log of one `FIGHT`: its number, or worst")
	f.addTo(cmd)
	cmd.AddCommand(simAdventureCommand())
	return cmd
}

func (f *simFlags) run(cmd *cobra.Command, args []string) error {
	rules, options, err := f.load(args[0])
	if err != nil {
		return err
	}
	f.lineup.Options = options
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if f.matrix || f.mirror {
		err = f.runMatrix(ctx, cmd, rules)
	} else {
		err = f.runFights(ctx, cmd, rules)
	}
	if err != nil && ctx.Err() != nil {
		fmt.Fprintln(cmd.ErrOrStderr(), "deckhand: stopped early")
		return exitStatus(exitInterrupted)
	}
	return err
}

func (f *simFlags) runMatrix(ctx context.Context, cmd *cobra.Command, rules engine.Rules) error {
	for _, name := range []string{"party", "foes", "first", "replay"} {
		if cmd.Flags().Changed(name) {
			return fmt.Errorf("--%s does not go with --matrix or --mirror, which choose their own duels", name)
		}
	}
	duels := sim.Duels{Options: f.lineup.Options, MirrorOnly: !f.matrix}
	done := f.showProgress(cmd.ErrOrStderr(), duels.Fights(rules, f.config))
	matrix, err := sim.RunMatrix(ctx, rules, duels, f.config)
	done()
	if err != nil && ctx.Err() == nil {
		return err
	}
	out := cmd.OutOrStdout()
	return errors.Join(err, f.print(out, matrix, func() { printMatrix(out, &matrix, duels.MirrorOnly) }))
}

func (f *simFlags) runFights(ctx context.Context, cmd *cobra.Command, rules engine.Rules) error {
	arena, err := f.newArena(cmd, rules)
	if err != nil {
		return err
	}
	out := cmd.OutOrStdout()
	number, err := strconv.Atoi(f.replay)
	if err == nil {
		return f.replayFight(ctx, out, arena, number)
	}
	if f.replay != "" && f.replay != "worst" {
		return fmt.Errorf("--replay takes the number of a fight, or worst, not %q", f.replay)
	}
	done := f.showProgress(cmd.ErrOrStderr(), f.config.Fights)
	result, err := arena.Run(ctx, f.config)
	done()
	if err != nil && ctx.Err() == nil {
		return err
	}
	if f.replay == "worst" && err == nil {
		return f.replayFight(ctx, out, arena, result.Worst)
	}
	// An interrupted run prints the fights that it did play.
	return errors.Join(err, f.print(out, result, func() { printResult(out, &result) }))
}

func (f *simFlags) replayFight(ctx context.Context, out io.Writer, arena *sim.Arena, number int) error {
	replay, err := arena.Replay(ctx, f.config, number)
	if err != nil {
		return err
	}
	return f.print(out, replay, func() { printReplay(out, &replay) })
}

func (f *simFlags) newArena(cmd *cobra.Command, rules engine.Rules) (*sim.Arena, error) {
	if len(f.lineup.Foes) == 0 {
		return nil, errors.New("name the foes with --foes, such as --foes 4x3,4x3, or ask for --matrix")
	}
	if !cmd.Flags().Changed("party") {
		classes := rules.Catalog().Classes
		for _, class := range classes[:min(len(classes), 4)] {
			f.lineup.Party = append(f.lineup.Party, class.ID)
		}
	}
	return sim.NewArena(rules, f.lineup)
}

// showProgress draws a bar once a run has lasted a while, and gives the function that clears it.
func (f *simFlags) showProgress(w io.Writer, total int) (done func()) {
	var bar *progressbar.ProgressBar
	began := time.Now()
	played := 0
	f.config.Progress = func(more int) {
		played += more
		if bar == nil && time.Since(began) > progressDelay {
			bar = progressbar.NewOptions(total,
				progressbar.OptionSetWriter(unfiltered(w)),
				progressbar.OptionSetDescription("Fights"),
				progressbar.OptionShowCount(),
				progressbar.OptionThrottle(progressDelay/4),
				progressbar.OptionClearOnFinish())
		}
		if bar != nil {
			_ = bar.Set(played) // a bar that cannot be drawn is no reason to stop
		}
	}
	return func() {
		if bar != nil {
			_ = bar.Clear()
		}
	}
}
