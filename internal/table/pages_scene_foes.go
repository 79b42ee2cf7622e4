package table

import (
	"reflect"
	"slices"
	"sync"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// prepareFoes notes in a scene's commands what they were made from, so that they can follow an update and outlast their pack.
// Stored is the commands that the scene had already.
func (s *step) prepareFoes(foes, stored []engine.Command) ([]engine.Command, error) {
	shop := s.table.hub.rulesOf(s.Game)
	if !slices.ContainsFunc(foes, isUnprepared) {
		return foes, nil
	}
	packs := s.game.Shared().Homebrew
	// With only built-in content nothing can change before a pack comes in, and keepSceneFoes sees to that.
	if len(packs) == 0 && s.room.PackBytes == 0 {
		return foes, nil
	}
	now := shop.Bestiary(packs)
	foes = slices.Clone(foes)
	var undated []*engine.Command
	for i, foe := range foes {
		switch {
		case editor.IsPrepared(foe):
		case slices.ContainsFunc(stored, func(old engine.Command) bool { return reflect.DeepEqual(old, foe) }):
			undated = append(undated, &foes[i])
		default:
			foes[i] = now.Prepare(foe)
		}
	}
	return foes, s.inferSources(now, undated)
}

func isUnprepared(foe engine.Command) bool { return !editor.IsPrepared(foe) }

// inferSources prepares commands that were stored without their source.
// Each is taken to be from the version of its entry that it is most like, among all that the table has had.
func (s *step) inferSources(now *editor.Bestiary, foes []*engine.Command) error {
	if len(foes) == 0 {
		return nil
	}
	best, likeness := make([]engine.Command, len(foes)), make([]int, len(foes))
	for i, foe := range foes {
		best[i], likeness[i] = now.Prepare(*foe), now.SharedValues(*foe)
	}
	err := s.table.hub.cfg.Store.Documents(s.ctx, s.table.id, func(document []byte) {
		earlier := now.Earlier(document)
		if earlier == nil {
			return
		}
		for i, foe := range foes {
			if shared := earlier.SharedValues(*foe); shared > likeness[i] {
				best[i], likeness[i] = earlier.InferRename(earlier.Prepare(*foe), now), shared
			}
		}
	})
	for i, foe := range foes {
		*foe = best[i]
	}
	return err
}

// updateSceneFoes runs before the table's packs change. It leaves each scene with its opponents as they are until then.
func (s *step) updateSceneFoes(shop *editor.Game, next []engine.Homebrew) error {
	pages, err := s.pages()
	if err != nil {
		return err
	}
	stored := make([][]engine.Command, len(pages))
	var all, undated []*engine.Command
	for i := range pages {
		stored[i] = slices.Clone(pages[i].Foes)
		for j := range pages[i].Foes {
			foe := &pages[i].Foes[j]
			all = append(all, foe)
			if isUnprepared(*foe) {
				undated = append(undated, foe)
			}
		}
	}
	if len(all) == 0 {
		return nil
	}
	now, later := shop.Bestiary(s.game.Shared().Homebrew), shop.Bestiary(next)
	if err := s.inferSources(now, undated); err != nil {
		return err
	}
	for _, foe := range all {
		*foe = now.InferRename(now.Current(*foe), later)
	}
	for i := range pages {
		if reflect.DeepEqual(pages[i].Foes, stored[i]) {
			continue
		}
		row, err := pages[i].encodeWithinLimits(nil)
		if err != nil {
			return err
		}
		s.changedPages = append(s.changedPages, row)
	}
	s.room.countEdit(engine.GM)
	return nil
}

// showCurrentFoes gives the scenes in a list their opponents as they would come into play now.
func (v *seatQuery) showCurrentFoes(pages []wire.Page) {
	shop := v.table.hub.rulesOf(v.Game)
	bestiary := sync.OnceValue(func() *editor.Bestiary { return shop.Bestiary(v.game.Shared().Homebrew) })
	for _, p := range pages {
		for i, foe := range p.Foes {
			if editor.IsPrepared(foe) {
				p.Foes[i] = bestiary().Current(foe)
			}
		}
	}
}
