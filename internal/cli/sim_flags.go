package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// labFlags are those that sim and odds share.
type labFlags struct {
	preset  string
	options []string
	packs   []string
	json    bool
}

func (f *labFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.preset, "preset", "",
		"start from the options of this `PRESET`: as-written (the default) or tuned")
	cmd.Flags().StringSliceVar(&f.options, "option", nil, "set a rule option, as `NAME=VALUE`; may be repeated")
	cmd.Flags().StringArrayVar(&f.packs, "pack", nil, packUsage)
	cmd.Flags().BoolVar(&f.json, "json", false, "print one JSON object")
}

func (f *labFlags) load(id string) (engine.Rules, engine.Options, error) {
	game, found := games.Find(id)
	if !found {
		return nil, nil, fmt.Errorf("there is no game %q: the games are %s", id, text.List(gameIDs()))
	}
	info := game.Info()
	chosen := engine.Options{}
	var presets []string
	for _, preset := range info.Presets {
		presets = append(presets, preset.ID)
		if preset.ID == f.preset {
			maps.Copy(chosen, preset.Options)
		}
	}
	if f.preset != "" && !slices.Contains(presets, f.preset) {
		return nil, nil, fmt.Errorf("there is no preset %q: the presets are %s", f.preset, text.List(presets))
	}
	for _, option := range f.options {
		name, value, found := strings.Cut(option, "=")
		if !found {
			return nil, nil, fmt.Errorf("--option %q is not NAME=VALUE", option)
		}
		chosen[strings.TrimSpace(name)] = strings.TrimSpace(value)
	}
	options, err := info.Resolve(chosen)
	if err != nil {
		return nil, nil, err
	}
	rules, err := rulesWith(game, f.packs)
	return rules, options, err
}

// print writes a value as JSON if that was asked for, and otherwise for people.
func (f *labFlags) print(w io.Writer, value any, printText func()) error {
	if !f.json {
		printText()
		return nil
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
