package cli

import (
	"bufio"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/table"
	"github.com/deckhand-rpg/deckhand/internal/terminal"
	"github.com/deckhand-rpg/deckhand/internal/text"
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
	data, pace, preset string
	resume, strong     bool
	homebrew
}

// A sitting is someone at a terminal, on their way to a table.
type sitting struct {
	folder
	playOptions
	screen *terminal.Screen
	owner  string
}

func playCommand() *cobra.Command {
	var o playOptions
	cmd := &cobra.Command{
		Use:   "play [GAME [STORY]]",
		Short: "Play a tutorial, an adventure, a delve or a duel in this terminal",
		Long: "Plays with no GM and no browser. Type a number to choose, or Enter for the one in brackets.\n" +
			"Every move is saved, and a server may be running on the same folder.",
		Example: "  deckhand play\n  deckhand play suits tutorial\n  deckhand play showdown duel --strong\n  deckhand play --resume [TABLE]",
		Args:    cobra.MaximumNArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			switch _, known := paceNames[o.pace]; {
			case o.data == "":
				return errNoFolder
			case !known && o.pace != "":
				return fmt.Errorf("--pace cannot be %q: the choices are slow, steady and fast", o.pace)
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
	flags.StringVar(&o.preset, "preset", "", "the rule options of a new table: as-written or tuned (default: the story's own)")
	flags.StringArrayVar(&o.folders, "packs", nil, packsUsage)
	flags.StringArrayVar(&o.adventures, "adventure", nil, "offer the adventure in `FILE` too; may be repeated")
	return cmd
}

func terminalOf(stream any) (fd int, is bool) {
	file, ok := stream.(*os.File)
	if !ok {
		return 0, false
	}
	fd = int(file.Fd())
	return fd, term.IsTerminal(fd)
}

func screenOf(cmd *cobra.Command) *terminal.Screen {
	_, typed := terminalOf(cmd.InOrStdin())
	screen := &terminal.Screen{In: bufio.NewScanner(cmd.InOrStdin()), Out: unfiltered(cmd.OutOrStdout()), Width: lineWidth, Echo: !typed}
	if fd, shown := terminalOf(screen.Out); shown {
		// The old Windows console prints colour codes as they are.
		capable := os.Getenv("TERM") != "dumb" && (runtime.GOOS != "windows" || os.Getenv("WT_SESSION") != "")
		screen.Colour = capable && os.Getenv("NO_COLOR") == ""
		if width, _, err := term.GetSize(fd); err == nil && width > 0 {
			screen.Width = min(width-1, lineWidth)
		}
	}
	return screen
}

func (o playOptions) run(cmd *cobra.Command, args []string) error {
	ctx, screen := cmd.Context(), screenOf(cmd)
	games, err := o.load()
	if err != nil {
		return err
	}
	db, err := store.Open(ctx, o.data)
	if err != nil {
		return err
	}
	defer db.Close()
	hub := table.NewHub(table.Config{Store: db, Games: games, Log: slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil)), NoBotDelay: screen.Echo})
	defer hub.Close()
	s := &sitting{folder: folder{db, hub, cmd.OutOrStdout()}, playOptions: o, screen: screen}
	if s.owner, err = db.Setting(ctx, terminalOwner, rand.Text()); err != nil {
		return err
	}
	pass, err := s.sitDown(ctx, args)
	if err != nil {
		return err
	}
	again := "deckhand play --resume " + pass.Table
	if cmd.Flags().Changed("data") {
		again += fmt.Sprintf(` --data "%s"`, o.data)
	}
	for _, folder := range o.folders {
		again += fmt.Sprintf(` --packs "%s"`, folder)
	}
	defer fmt.Fprintf(s.out, "Every move is saved. To go on: %s\n", again)
	return screen.Play(ctx, hub, pass, func(settings *wire.Settings) {
		if o.pace != "" {
			settings.Pace = paceNames[o.pace]
		}
		if cmd.Flags().Changed("strong") {
			settings.StrongBots = o.strong
		}
	})
}

func (s *sitting) sitDown(ctx context.Context, args []string) (wire.Pass, error) {
	shelf, err := s.hub.ListTables(ctx, &wire.TableListQuery{Owner: s.owner})
	switch {
	case err != nil:
		return wire.Pass{}, err
	case s.resume && len(args) == 0 && len(shelf.Tables) > 0:
		return s.hub.OwnerPass(ctx, shelf.Tables[0].ID, s.owner)
	case s.resume:
		found, err := s.find(ctx, args, true)
		if err != nil {
			return wire.Pass{}, err
		}
		if slices.ContainsFunc(shelf.Tables, func(t wire.ListedTable) bool { return t.ID == found.ID }) {
			return s.hub.OwnerPass(ctx, found.ID, s.owner)
		}
		return s.hub.HostLink(ctx, found.ID)
	}
	starts, err := s.startsFor(args)
	if err != nil {
		return wire.Pass{}, err
	}
	var menu []engine.Choice
	for _, start := range starts {
		menu = append(menu, start.choice())
	}
	if len(args) == 0 {
		for _, t := range shelf.Tables[:min(len(shelf.Tables), offeredTables)] {
			menu = append(menu, engine.Choice{Label: "Go on with " + t.Name, Hint: time.UnixMilli(t.Played).Format("Last played on 2 January at 15:04.")})
		}
	}
	i := 0
	if len(menu) > 1 {
		if i, err = s.screen.Choose("What will you play?", menu); err != nil {
			return wire.Pass{}, err
		}
	}
	if i >= len(starts) {
		return s.hub.OwnerPass(ctx, shelf.Tables[i-len(starts)].ID, s.owner)
	}
	name := fmt.Sprintf("%.*s", engine.MaxName, starts[i].mode.Label)
	return s.hub.Create(&wire.NewTable{Owner: s.owner, Game: starts[i].game.ID, Mode: starts[i].mode.ID, Name: name, Preset: s.preset})
}

// A start is a mode that needs no GM.
type start struct {
	game engine.Info
	mode engine.Mode
}

func (s start) word() string { return strings.TrimPrefix(s.mode.ID, "solo-") }

func (s start) choice() engine.Choice {
	label := s.game.Title + ": " + s.mode.Label
	if s.mode.Solo != "" {
		label += " (" + s.mode.Solo + ")"
	}
	return engine.Choice{Label: label, Hint: s.mode.Hint}
}

// startsFor narrows the starts to a game, and then to a story's name or kind.
func (s *sitting) startsFor(args []string) ([]start, error) {
	var starts []start
	var games, words []string
	for _, rules := range s.hub.Games() {
		info := rules.Info()
		if games = append(games, info.ID); len(args) > 0 && !strings.EqualFold(args[0], info.ID) {
			continue
		}
		for _, mode := range info.Modes {
			if !mode.NoGM {
				continue
			}
			if mode.Solo == "" {
				mode.Label, mode.Hint = "A duel with a bot", "Pick a class each, and fight."
			}
			next := start{info, mode}
			words = append(words, next.word())
			named := func(word string) bool { return word != "" && names.Same(args[1], word) }
			if len(args) < 2 || slices.ContainsFunc([]string{next.word(), mode.ID, mode.Solo, mode.Label}, named) {
				starts = append(starts, next)
			}
		}
	}
	switch {
	case len(starts) > 0:
		return starts, nil
	case len(words) > 0:
		return nil, fmt.Errorf("%s has nothing called %q: the choices are %s", args[0], args[1], text.List(words))
	}
	return nil, fmt.Errorf("there is nothing to play of %q: the games are %s", strings.Join(args, " "), text.List(games))
}
