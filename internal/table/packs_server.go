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
	if _, lacking := t.hub.rulesOf(t.Game).Supplemented(t.game.Shared().Homebrew); lacking {
		_ = t.logError(t.apply(ctx, "", (*step).addNewServerPacks))
	}
}

func (s *step) addNewServerPacks() error {
	// Another node may have done it meanwhile.
	packs, lacking := s.rules().Supplemented(s.game.Shared().Homebrew)
	if !lacking {
		return nil
	}
	game, err := s.rules().Use(s.game, packs)
	if err != nil {
		return library.PackError(err)
	}
	s.setGame(game)
	s.movers = []engine.ID{byBot}
	s.announce("The table takes its own copy of the server’s packs")
	return nil
}

// updateServerPacks replaces the entries in the table's copy with those that the server has now.
func (s *step) updateServerPacks(st *seat) error {
	packs, differs := s.rules().Updated(s.game.Shared().Homebrew)
	if !differs {
		return nil
	}
	if err := s.table.hub.CheckRoom(s.ctx); err != nil {
		return err
	}
	return s.usePacks(st, packs, "updates", packs[0].Name)
}

// loadEarlier loads a state for an undo. If it is from before the table copied the server's packs, it gets the copy.
func (s *step) loadEarlier(saved engine.Saved) (engine.State, error) {
	rules := s.rules()
	currentPacks := s.game.Shared().Homebrew
	game, err := rules.Load(saved)
	if err != nil || !editor.HasServerCopy(currentPacks) {
		return game, err
	}
	packs := game.Shared().Homebrew
	if !editor.HasServerCopy(packs) {
		packs = slices.Concat(currentPacks[:1], packs)
	}
	game.Shared().Homebrew, _ = rules.Supplemented(packs)
	withCopy, err := game.Save()
	if err != nil {
		return nil, err
	}
	return rules.Load(withCopy)
}
