package cli

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"runtime"
	"slices"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/table"
	"github.com/deckhand-rpg/deckhand/internal/terminal"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const (
	// terminalOwner is the setting that holds the owner key of the tables made in a terminal.
	terminalOwner = "terminal-owner"
	lineWidth     = 96
	offeredTables = 3
)

var paceNames = map[string]string{"slow": "slow", "steady": "", "fast": "fast"}

type playOptions struct {
	data, pace, preset, flow, deck string
	resume, strong                 bool
	homebrew
}

func playCommand() *cobra.Command {
	var o playOptions
	cmd := &cobra.Command{
		Use:   "play [GAME [STORY]]",
		Short: "Play a tutorial, an adventure, a delve or a duel in this terminal",
		Long: "Plays with no GM and no browser. Type a number to choose, or Enter for the one in brackets.\n" +
			"Every move is saved, and a server may be running on the same folder.",
		Example: "  deckhand play\n  deckhand play suits tutorial\n" +
			"  deckhand play showdown duel --strong\n  deckhand play --resume [TABLE]",
		Args: cobra.MaximumNArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			switch _, known := paceNames[o.pace]; {
			case o.data == "":
				return errNoFolder
			case !known && o.pace != "":
				return fmt.Errorf("--pace cannot be %q: the choices are slow, steady and fast", o.pace)
			case !slices.Contains([]string{"", wire.FlowManual, wire.FlowAuto}, o.flow):
				return fmt.Errorf("--flow cannot be %q: the choices are manual and auto", o.flow)
			case !slices.Contains([]string{"", wire.DeckDealt, wire.DeckReal}, o.deck):
				return fmt.Errorf("--deck cannot be %q: the choices are dealt and real", o.deck)
			case o.resume && o.deck != "":
				return errors.New("--deck is for a new table: one that is resumed keeps its deck")
			case o.resume && len(args) > 1:
				return errors.New("--resume takes one table: put a name with spaces in quotes")
			}
			if err := o.run(cmd, args); err != nil && !errors.Is(err, terminal.ErrQuit) {
				fmt.Fprintln(cmd.ErrOrStderr(), "deckhand:", err)
				return exitStatus(exitFailed)
			}
			return nil
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&o.data, "data", defaultDataFolder(), "keep the tables in `DIR`")
	flags.BoolVar(&o.resume, "resume", false, "go back to the latest table played here, or to the one named")
	flags.BoolVar(&o.strong, "strong", false, "use the strong bots")
	flags.StringVar(&o.pace, "pace", "", "how fast bots move: slow, steady or fast; with piped input they never pause")
	flags.StringVar(&o.preset, "preset", "",
		"the rule options of a new table: as-written or tuned (default: the story's own)")
	flags.StringVar(&o.flow, "flow", "", "manual, or auto to be asked only when there is a choice to make")
	flags.StringVar(&o.deck, "deck", "", "the cards of a new table: dealt by Deckhand, or real ones that you name")
	flags.StringArrayVar(&o.folders, "packs", nil, packsUsage)
	flags.StringArrayVar(&o.adventures, "adventure", nil, "offer the adventure in `FILE` too; may be repeated")
	return cmd
}

func terminalOf(stream any) (fd int, isTerminal bool) {
	file, ok := stream.(*os.File)
	if !ok {
		return 0, false
	}
	fd = int(file.Fd())
	return fd, term.IsTerminal(fd)
}

func screenOf(cmd *cobra.Command) *terminal.Screen {
	_, typed := terminalOf(cmd.InOrStdin())
	screen := &terminal.Screen{
		In:    bufio.NewScanner(cmd.InOrStdin()),
		Out:   unfiltered(cmd.OutOrStdout()),
		Width: lineWidth,
		Echo:  !typed,
	}
	if fd, shown := terminalOf(screen.Out); shown {
		// The old Windows console prints colour codes as they are.
		oldConsole := runtime.GOOS == "windows" && os.Getenv("WT_SESSION") == ""
		hasColour := os.Getenv("TERM") != "dumb" && !oldConsole
		screen.Colour = hasColour && os.Getenv("NO_COLOR") == ""
		if width, _, err := term.GetSize(fd); err == nil && width > 0 {
			screen.Width = min(width-1, lineWidth)
		}
	}
	return screen
}

func (o playOptions) run(cmd *cobra.Command, args []string) error {
	ctx := cmd.Context()
	screen := screenOf(cmd)
	games, err := o.load()
	if err != nil {
		return err
	}
	db, err := store.Open(ctx, o.data)
	if err != nil {
		return err
	}
	defer db.Close()
	log := slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil))
	hub := table.NewHub(table.Config{Store: db, Games: games, Log: log, NoBotDelay: screen.Echo})
	defer hub.Close()
	s := &tablePicker{dataStore: dataStore{db, hub, cmd.OutOrStdout()}, playOptions: o, screen: screen}
	s.owner, err = db.Setting(ctx, terminalOwner, rand.Text())
	if err != nil {
		return err
	}
	pass, err := s.pickTable(ctx, args)
	if err != nil {
		return err
	}
	resumeCommand := "deckhand play --resume " + pass.Table
	if cmd.Flags().Changed("data") {
		resumeCommand += fmt.Sprintf(` --data "%s"`, o.data)
	}
	for _, folder := range o.folders {
		resumeCommand += fmt.Sprintf(` --packs "%s"`, folder)
	}
	defer fmt.Fprintf(s.out, "Every move is saved. To go on: %s\n", resumeCommand)
	return screen.Play(ctx, hub, pass, func(settings *wire.Settings) {
		if o.pace != "" {
			settings.Pace = paceNames[o.pace]
		}
		settings.Flow = cmp.Or(o.flow, settings.Flow)
		if cmd.Flags().Changed("strong") {
			settings.StrongBots = o.strong
		}
	})
}
