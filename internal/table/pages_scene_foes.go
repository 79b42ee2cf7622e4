package table

import (
	"slices"
	"sync"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// prepareFoes records in each of a scene's commands the pack entry that it was made from, which is its source. Then it
// can follow an update of the pack, and still be played when the pack is gone. stored is the scene's earlier commands.
func (s *step) prepareFoes(foes, stored []engine.Command) ([]engine.Command, error) {
	if !slices.ContainsFunc(foes, lacksSource) {
		return foes, nil
	}
	packs := s.game.Shared().Homebrew
	// Built-in content cannot change until a pack comes in, and updateSceneFoes records the sources then.
	if len(packs) == 0 && s.room.PackBytes == 0 {
		return foes, nil
	}
	current := s.rules().Bestiary(packs)
	foes = slices.Clone(foes)
	var oldWithoutSource []*engine.Command
	for i, foe := range foes {
		if !lacksSource(foe) {
			continue
		}
		if slices.ContainsFunc(stored, func(old engine.Command) bool { return sameCommand(old, foe) }) {
			oldWithoutSource = append(oldWithoutSource, &foes[i])
		} else {
			foes[i] = current.Prepare(foe)
		}
	}
	return foes, s.inferSources(current, oldWithoutSource)
}

func lacksSource(foe engine.Command) bool { return !editor.IsPrepared(foe) }

// inferSources prepares commands that were stored without their source.
// Each is taken to be from the version of its entry that it is most like, among all that the table has had.
func (s *step) inferSources(current *editor.Bestiary, foes []*engine.Command) error {
	if len(foes) == 0 {
		return nil
	}
	best := make([]engine.Command, len(foes))
	bestShared := make([]int, len(foes))
	for i, foe := range foes {
		best[i] = current.Prepare(*foe)
		bestShared[i] = current.SharedValues(*foe)
	}
	err := s.table.hub.cfg.Store.Documents(s.ctx, s.table.id, func(document []byte) {
		earlier := current.Earlier(document)
		if earlier == nil {
			return
		}
		for i, foe := range foes {
			if shared := earlier.SharedValues(*foe); shared > bestShared[i] {
				best[i] = earlier.InferRename(earlier.Prepare(*foe), current)
				bestShared[i] = shared
			}
		}
	})
	for i, foe := range foes {
		*foe = best[i]
	}
	return err
}

// updateSceneFoes runs just before the table's packs change. It stores in each scene its opponents as they are now.
func (s *step) updateSceneFoes(nextPacks []engine.Homebrew) error {
	pages, err := s.pages()
	if err != nil {
		return err
	}
	storedFoes := make([][]engine.Command, len(pages))
	var all, withoutSource []*engine.Command
	for i := range pages {
		storedFoes[i] = slices.Clone(pages[i].Foes)
		for j := range pages[i].Foes {
			foe := &pages[i].Foes[j]
			all = append(all, foe)
			if lacksSource(*foe) {
				withoutSource = append(withoutSource, foe)
			}
		}
	}
	if len(all) == 0 {
		return nil
	}
	current := s.rules().Bestiary(s.game.Shared().Homebrew)
	if err := s.inferSources(current, withoutSource); err != nil {
		return err
	}
	next := s.rules().Bestiary(nextPacks)
	for _, foe := range all {
		*foe = current.InferRename(current.Current(*foe), next)
	}
	for i := range pages {
		if slices.EqualFunc(pages[i].Foes, storedFoes[i], sameCommand) {
			continue
		}
		if err := s.savePage(&pages[i], nil); err != nil {
			return err
		}
	}
	s.room.countEdit(engine.GM)
	return nil
}

// showCurrentFoes gives the scenes in a list their opponents as they would come into play now.
func (q *seatQuery) showCurrentFoes(pages []wire.Page) {
	current := q.currentFoes()
	for i := range pages {
		pages[i].Foes = current(pages[i].Foes)
	}
}

// currentFoes gives a function that brings a copy of some prepared opponents up to date.
func (q *seatQuery) currentFoes() func([]engine.Command) []engine.Command {
	bestiary := sync.OnceValue(func() *editor.Bestiary { return q.rules().Bestiary(q.game.Shared().Homebrew) })
	return func(foes []engine.Command) []engine.Command {
		foes = slices.Clone(foes)
		for i, foe := range foes {
			if editor.IsPrepared(foe) {
				foes[i] = bestiary().Current(foe)
			}
		}
		return foes
	}
}
