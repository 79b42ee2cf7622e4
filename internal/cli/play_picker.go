package cli

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/terminal"
	"github.com/deckhand-rpg/deckhand/internal/text"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// A tablePicker finds or makes the table that someone at a terminal will play at.
type tablePicker struct {
	dataStore
	playOptions
	screen *terminal.Screen
	owner  string
}

// pickTable returns a pass for the table that the arguments name, or else for one that is chosen from a menu.
func (s *tablePicker) pickTable(ctx context.Context, args []string) (wire.Pass, error) {
	list, err := s.hub.ListTables(ctx, &wire.TableListQuery{Owner: s.owner})
	if err != nil {
		return wire.Pass{}, err
	}
	if s.resume {
		return s.resumeTable(ctx, args, list.Tables)
	}
	modes, err := s.matchingModes(args)
	if err != nil {
		return wire.Pass{}, err
	}
	var menu []engine.Choice
	for _, mode := range modes {
		menu = append(menu, mode.choice())
	}
	if len(args) == 0 {
		for _, t := range list.Tables[:min(len(list.Tables), offeredTables)] {
			hint := time.UnixMilli(t.Played).Format("Last played on 2 January at 15:04.")
			menu = append(menu, engine.Choice{Label: "Go on with " + t.Name, Hint: hint})
		}
	}
	chosen := 0
	if len(menu) > 1 {
		chosen, err = s.screen.Choose("What will you play?", menu)
		if err != nil {
			return wire.Pass{}, err
		}
	}
	if chosen >= len(modes) {
		return s.hub.OwnerPass(ctx, list.Tables[chosen-len(modes)].ID, s.owner)
	}
	return s.createTable(modes[chosen])
}

// resumeTable returns a pass for the named table, or with no name for the latest of those made in a terminal.
func (s *tablePicker) resumeTable(ctx context.Context, args []string, own []wire.ListedTable) (wire.Pass, error) {
	if len(args) == 0 && len(own) > 0 {
		return s.hub.OwnerPass(ctx, own[0].ID, s.owner)
	}
	found, err := s.findTable(ctx, args, true)
	if err != nil {
		return wire.Pass{}, err
	}
	if slices.ContainsFunc(own, func(t wire.ListedTable) bool { return t.ID == found.ID }) {
		return s.hub.OwnerPass(ctx, found.ID, s.owner)
	}
	return s.hub.HostLink(ctx, found.ID)
}

func (s *tablePicker) createTable(chosen playableMode) (wire.Pass, error) {
	return s.hub.Create(&wire.NewTable{
		Owner:  s.owner,
		Game:   chosen.game.ID,
		Mode:   chosen.mode.ID,
		Name:   fmt.Sprintf("%.*s", engine.MaxName, chosen.mode.Label),
		Preset: s.preset,
		Deck:   s.deck,
	})
}

// A playableMode is a mode that needs no GM.
type playableMode struct {
	game engine.Info
	mode engine.Mode
}

// shortName is what the command line calls the mode.
func (s playableMode) shortName() string { return strings.TrimPrefix(s.mode.ID, "solo-") }

func (s playableMode) isCalled(typed string) bool {
	aliases := []string{s.shortName(), s.mode.ID, s.mode.Solo, s.mode.Label}
	return slices.ContainsFunc(aliases, func(alias string) bool { return alias != "" && names.Same(typed, alias) })
}

func (s playableMode) choice() engine.Choice {
	label := s.game.Title + ": " + s.mode.Label
	if s.mode.Solo != "" {
		label += " (" + s.mode.Solo + ")"
	}
	return engine.Choice{Label: label, Hint: s.mode.Hint}
}

// matchingModes lists the playable modes of the game in the first argument, with the name or kind in the second.
func (s *tablePicker) matchingModes(args []string) ([]playableMode, error) {
	var modes []playableMode
	var games, shortNames []string
	for _, rules := range s.hub.Games() {
		info := rules.Info()
		games = append(games, info.ID)
		if len(args) > 0 && !strings.EqualFold(args[0], info.ID) {
			continue
		}
		for _, mode := range info.Modes {
			if !mode.NoGM {
				continue
			}
			if mode.Solo == "" {
				mode.Label, mode.Hint = "A duel with a bot", "Pick a class each, and fight."
			}
			next := playableMode{info, mode}
			shortNames = append(shortNames, next.shortName())
			if len(args) < 2 || next.isCalled(args[1]) {
				modes = append(modes, next)
			}
		}
	}
	switch {
	case len(modes) > 0:
		return modes, nil
	case len(shortNames) > 0:
		return nil, fmt.Errorf("%s has nothing called %q: the choices are %s", args[0], args[1], text.List(shortNames))
	}
	typed := strings.Join(args, " ")
	return nil, fmt.Errorf("there is nothing to play of %q: the games are %s", typed, text.List(games))
}
