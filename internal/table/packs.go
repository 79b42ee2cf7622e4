package table

import (
	"cmp"
	"context"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/library"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const (
	// MaxPackHistory limits the bytes of every version of every pack that a table has taken, since it keeps them all.
	MaxPackHistory = 64 << 20
	// maxProposal limits a design that waits in the room, since it goes to the GM with each update.
	maxProposal = 16 << 10
	// maxPackCopies keeps one table from filling the server with libraries.
	maxPackCopies = 2 * editor.MaxTablePacks
)

func (p *snapshot) packsInUse() (packs []wire.TablePack) {
	used := p.game.Shared().Homebrew
	for _, pack := range used {
		packs = append(packs, wire.TablePack{ID: pack.ID, Name: pack.Name, Stamp: pack.Body.ID()})
	}
	// The host's own packs are listed first.
	if editor.HasServerCopy(used) {
		return append(packs[1:], packs[0])
	}
	return packs
}

// rulesWithPacks is a table's game with its packs. The rules are usable even with an error, which says why any pack is
// left out.
func (h *Hub) rulesWithPacks(p *snapshot) (engine.Rules, error) {
	return h.rulesOf(p.Game).WithHomebrew(p.game.Shared().Homebrew)
}

// askPack takes a pack from a library, takes the update of the server's packs, or puts a pack away.
func (s *step) askPack(st *seat, ask *wire.Ask) error {
	if ask.Pack != nil {
		return s.takePack(st, *ask.Pack, ask.Ref)
	}
	if ask.On && ask.Ref == editor.ServerPacks {
		return s.updateServerPacks(st)
	}
	packs := s.game.Shared().Homebrew
	i := indexOfLibraryPack(packs, ask.Ref)
	if i < 0 {
		return errPackNotHere
	}
	return s.usePacks(st, slices.Delete(slices.Clone(packs), i, i+1), "puts away", packs[i].Name)
}

// indexOfLibraryPack finds one of a table's packs, other than its copy of the server's. It gives -1 if there is none.
func indexOfLibraryPack(packs []engine.Homebrew, id string) int {
	if id == editor.ServerPacks {
		return -1
	}
	return slices.IndexFunc(packs, func(pack engine.Homebrew) bool { return pack.ID == id })
}

var errPackNotHere = fault.Refuse("This table is not using that pack.")

// takePack gives the table its own copy of a pack in a library, in place of any earlier version.
// If there is none, it takes the place of the pack with the ID in replaced, if the table has that.
func (s *step) takePack(st *seat, key wire.PackKey, replaced string) error {
	hub := s.table.hub
	pack, err := hub.library.CopyForTable(s.ctx, s.Game, key)
	if err != nil {
		return err
	}
	packs := slices.Clone(s.game.Shared().Homebrew)
	i := indexOfLibraryPack(packs, pack.ID)
	if i >= 0 && packs[i].Body.ID() == pack.Body.ID() {
		return nil
	}
	if i < 0 {
		i = indexOfLibraryPack(packs, replaced)
	}
	s.room.PackBytes += len(pack.Body.Bytes())
	if s.room.PackBytes > MaxPackHistory {
		return fault.Refuse("This table has taken all the %d MB of packs and updates that it can keep.",
			MaxPackHistory>>20)
	}
	if err := hub.CheckRoom(s.ctx); err != nil {
		return err
	}
	if i < 0 {
		return s.usePacks(st, append(packs, pack), "brings in", pack.Name)
	}
	packs[i] = pack
	return s.usePacks(st, packs, "updates", pack.Name)
}

// usePacks replaces the table's packs, and logs what a seat did to the named one. They are part of the game, so undo
// takes the change back.
func (s *step) usePacks(st *seat, packs []engine.Homebrew, verb, name string) error {
	game, err := s.rules().Use(s.game, packs)
	if err != nil {
		return library.PackError(err)
	}
	if err := s.updateSceneFoes(packs); err != nil {
		return err
	}
	s.setGame(game)
	head := engine.Say("%v %v the pack %v", engine.Strong(s.room.title(st)), verb, engine.Strong(name))
	s.log(engine.Event{Actor: engine.GM, Face: "gm", Head: head})
	return nil
}

// copyPackToLibrary lets the host keep one of the table's packs, as after an import.
func (q *seatQuery) copyPackToLibrary(ctx context.Context, ask *wire.Ask, _ *wire.Reply) error {
	if err := q.room.mayHost(q.seat); err != nil {
		return err
	}
	key := *cmp.Or(ask.Pack, &wire.PackKey{})
	packs := q.game.Shared().Homebrew
	i := indexOfLibraryPack(packs, cmp.Or(ask.Ref, key.ID))
	if i < 0 {
		return errPackNotHere
	}
	hub := q.table.hub
	// What the library has already may be newer.
	if has, err := hub.library.Has(ctx, key); has || err != nil {
		return err
	}
	copies := q.table.packCopies.Add(1)
	if copies > maxPackCopies {
		return fault.Refuse("This table has given out %d copies of its packs, which is all that it can in one sitting.",
			maxPackCopies)
	}
	return hub.runExclusive(ctx, q.table.id, func() error {
		return hub.library.AddFromTable(ctx, q.Game, key, packs[i])
	})
}
