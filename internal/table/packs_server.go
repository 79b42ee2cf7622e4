package table

import (
	"context"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/library"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
)

// copyServerPacks gives a table that has just been opened its own copy of whatever is new in the server's packs.
// If that cannot be saved now, it is tried again when the table is next opened.
func (t *table) copyServerPacks(ctx context.Context) {
	shop := t.hub.rulesOf(t.Game)
	if _, lacking := shop.Supplemented(t.game.Shared().Homebrew); !lacking {
		return
	}
	_ = t.logError(t.apply(ctx, "", func(s *step) error {
		packs, lacking := shop.Supplemented(s.game.Shared().Homebrew)
		if !lacking {
			return nil
		}
		game, err := shop.Use(s.game, packs)
		if err != nil {
			return library.PackError(err)
		}
		s.game, s.gameChanged, s.movers = game, true, []engine.ID{byBot}
		s.announce("The table takes its own copy of the server’s packs")
		return nil
	}))
}

func (s *step) updateServerPacks(st *seat) error {
	shop := s.table.hub.rulesOf(s.Game)
	packs, differs := shop.Updated(s.game.Shared().Homebrew)
	if !differs {
		return nil
	}
	if err := s.table.hub.CheckRoom(s.ctx); err != nil {
		return err
	}
	return s.usePacks(st, packs, "updates", packs[0].Name)
}

// loadEarlier loads a state that is gone back to. If it is from before the table copied the server's packs, it gets the copy.
func (s *step) loadEarlier(saved engine.Saved) (engine.State, error) {
	rules, now := s.table.hub.rulesOf(s.Game), s.game.Shared().Homebrew
	game, err := rules.Load(saved)
	if err != nil || !editor.HasServerCopy(now) {
		return game, err
	}
	packs := game.Shared().Homebrew
	if !editor.HasServerCopy(packs) {
		packs = slices.Concat(now[:1], packs)
	}
	game.Shared().Homebrew, _ = rules.Supplemented(packs)
	if saved, err = game.Save(); err != nil {
		return nil, err
	}
	return rules.Load(saved)
}
