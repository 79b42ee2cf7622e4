package cli

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

const (
	// allFromEnvironment marks a command in which every flag has a variable. In others, only --data and --database do.
	allFromEnvironment = "all-from-environment"
	// fromEnvironment marks a flag that its variable has set.
	fromEnvironment = "from-environment"

	environmentHelp = "Each flag below can also be a variable, such as DECKHAND_PUBLIC_URL for --public-url.\n" +
		"Commas separate the values of one that may be repeated. A limit of 0 is no limit."
)

func variableOf(flag *pflag.Flag) string {
	return "DECKHAND_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
}

func hasVariable(cmd *cobra.Command, flag *pflag.Flag) bool {
	switch flag.Name {
	case "help", "version":
		return false
	case "data":
		return true
	case "database":
		// --data on the command line overrides DECKHAND_DATABASE, except in move, which uses both.
		typed := cmd.Flags().Changed("data") && cmd.Flag("data").Annotations[fromEnvironment] == nil
		return !typed || cmd.Name() == "move"
	}
	return cmd.Annotations[allFromEnvironment] != ""
}

// readEnvironment sets the flags that were not given from their variables. An empty variable counts as unset.
func readEnvironment(cmd *cobra.Command, _ []string) (firstErr error) {
	flags := cmd.Flags()
	flags.VisitAll(func(flag *pflag.Flag) {
		text := os.Getenv(variableOf(flag))
		if text == "" || flag.Changed || !hasVariable(cmd, flag) {
			return
		}
		values := []string{text}
		if kind := flag.Value.Type(); strings.HasSuffix(kind, "Array") {
			values = strings.Split(text, ",")
		}
		for _, value := range values {
			value = strings.TrimSpace(value)
			if value == "" {
				continue
			}
			if err := flag.Value.Set(value); err != nil {
				if flag.Value.Type() == "bool" {
					err = fmt.Errorf("%q is not true or false", value)
				}
				firstErr = cmp.Or(firstErr, fmt.Errorf("%s: %w", variableOf(flag), err))
			}
		}
		flag.Changed = true
		_ = flags.SetAnnotation(flag.Name, fromEnvironment, []string{"yes"}) // the flag exists
	})
	return firstErr
}

// mentionVariables adds to an error the variable behind each flag that it names, since nobody typed that flag.
func mentionVariables(cmd *cobra.Command, err error) error {
	words := strings.Fields(strings.NewReplacer(":", " ", ",", " ").Replace(err.Error()))
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if flag.Annotations[fromEnvironment] != nil && slices.Contains(words, "--"+flag.Name) {
			err = fmt.Errorf("%w\n%s sets --%s", err, variableOf(flag), flag.Name)
		}
	})
	return err
}
