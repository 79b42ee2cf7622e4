package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/pack"
	"github.com/deckhand-rpg/deckhand/internal/scenario"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

func runCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "run FILE...",
		Short: "Play scenario files and print their logs",
		Long: "Plays each scenario through the same rules as a live table, and prints its log.\n" +
			"Exits with 0 if all hold, 1 if a step fails, and 2 if a file cannot be used.",
		Args: func(_ *cobra.Command, files []string) error {
			if len(files) == 0 {
				return errors.New("name at least one scenario file")
			}
			return nil
		},
		RunE: runScenarios,
	}
}

func runScenarios(cmd *cobra.Command, files []string) error {
	loaded := map[string]engine.Rules{}
	find := func(system string) (engine.Rules, error) {
		if rules := loaded[system]; rules != nil {
			return rules, nil
		}
		game, found := games.Find(system)
		if !found {
			return nil, fmt.Errorf("there is no game %q: the games are %s", system, text.List(gameIDs()))
		}
		rules, err := pack.Builtin(game)
		if err == nil {
			loaded[system] = rules
		}
		return rules, err
	}
	var worst exitStatus
	for i, file := range files {
		if i > 0 {
			fmt.Fprintln(cmd.OutOrStdout())
		}
		err := scenario.RunFile(file, find, cmd.OutOrStdout())
		if err == nil {
			continue
		}
		fmt.Fprintln(cmd.ErrOrStderr(), err)
		if _, failed := errors.AsType[*scenario.Failure](err); failed {
			worst = max(worst, exitFailed)
		} else {
			worst = exitUnusable
		}
	}
	if worst != 0 {
		return worst
	}
	return nil
}

func gameIDs() []string {
	var ids []string
	for _, game := range games.All {
		ids = append(ids, game.Info().ID)
	}
	return ids
}
