package table

import (
	"context"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/library"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/secrets"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// An adventure from a library is played under one of these IDs, so that it is never taken for one of the server's.
const (
	libraryStoryID = "from:library"
	trialStoryID   = "from:scene"
)

// CreateAdventure makes a table with its own copy of an adventure, and gives the host's seat.
func (h *Hub) CreateAdventure(ctx context.Context, request *wire.NewTable, draft *editor.Draft) (wire.Pass, error) {
	if err := secrets.Check("owner key", request.Owner); err != nil {
		return wire.Pass{}, err
	}
	story := *draft.Playable
	story.ID = libraryStoryID
	if request.Game != "" && request.Game != story.System {
		return wire.Pass{}, fault.Refuse("That adventure is for another game.")
	}
	if request.Scene != "" {
		if !slices.ContainsFunc(story.Scenes, func(scene adventure.Scene) bool { return scene.ID == request.Scene }) {
			return wire.Pass{}, fault.Refuse("That adventure has no scene called %.40q.", request.Scene)
		}
		story.ID = trialStoryID
		owner, err := h.library.Owner(ctx, request.Owner)
		if err != nil {
			return wire.Pass{}, err
		}
		const reason = "Its author has started again from a scene, at a new table."
		if err := h.deleteOwned(ctx, owner, story.Mode(), reason); err != nil {
			return wire.Pass{}, err
		}
	}
	mode := story.AsMode(story.Mode())
	return h.create(request, h.rulesOf(story.System), mode, func(s *step, options engine.Options) error {
		return s.newAdventure(&story, request.Scene, draft.WithHomebrew(nil), options)
	})
}

// newAdventure is newGame for a story that carries homebrew, which is laid over the owner's packs.
func (s *step) newAdventure(
	story *adventure.Adventure, scene string, carried []engine.Homebrew, options engine.Options,
) error {
	packs, err := s.firstPacks(story.Kind, carried)
	if err != nil {
		return err
	}
	rules, err := s.rules().WithHomebrew(packs)
	if err != nil {
		return library.PackError(err)
	}
	game, err := adventure.Start(rules, story, scene, options, &s.env)
	if err != nil {
		return err
	}
	s.setFirstGame(game, packs)
	return nil
}
