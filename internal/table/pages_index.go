package table

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// A pageIndex is a table's pages without their writing, so that listing them or writing one reads no others.
// It never changes once it is made.
type pageIndex struct {
	// writes is the room's PageWrites at the time. If the room has another, some other node has changed a page.
	writes int
	// pages is in the order of their numbers.
	pages []*page
}

// indexed is the page without its writing.
func (p page) indexed() *page {
	// The title of a scene that continues another is only its ID, so a list gives its first words too.
	if p.Continues && len(p.Body) > 0 {
		p.Summary = fmt.Sprintf("%.*s…", engine.MaxName, wordsIn(p.Body[0]))
	}
	p.Text = ""
	p.Body = nil
	p.Notes = ""
	p.Checks = nil
	p.People = nil
	p.Adventure = nil
	if p.Script != nil {
		p.Script = &adventure.Scene{ID: p.Script.ID, Fight: p.Script.Fight}
	}
	return &p
}

// indexedPages gives the index for a room. The caller must not change it.
func (t *table) indexedPages(ctx context.Context, r *room) ([]*page, error) {
	if index := t.pageIndex.Load(); index != nil && index.writes == r.PageWrites {
		return index.pages, nil
	}
	whole, err := r.readPages(ctx, t.hub.cfg.Store, t.id)
	if err != nil {
		return nil, err
	}
	pages := lists.Map(whole, page.indexed)
	t.pageIndex.Store(&pageIndex{writes: r.PageWrites, pages: pages})
	return pages, nil
}

func (s *step) indexedPages() ([]*page, error) { return s.table.indexedPages(s.ctx, s.room) }

// updatePageIndex follows a step that has been stored, and has left a room.
func (t *table) updatePageIndex(r *room, changed []store.Page) {
	index := t.pageIndex.Load()
	if len(changed) == 0 || index == nil || index.writes != r.PageWrites-1 {
		return
	}
	pages := slices.Clone(index.pages)
	for _, row := range changed {
		i, found := searchPages(pages, row.ID)
		if found {
			pages = slices.Delete(pages, i, i+1)
		}
		if row.Body != nil {
			pages = slices.Insert(pages, i, r.decodePage(row).indexed())
		}
	}
	t.pageIndex.Store(&pageIndex{writes: r.PageWrites, pages: pages})
}

func searchPages(pages []*page, number int) (int, bool) {
	return slices.BinarySearchFunc(pages, number, func(p *page, number int) int { return cmp.Compare(p.number, number) })
}

// readPage gives one page whole, or nil if there is none with that number.
func (t *table) readPage(ctx context.Context, r *room, number int) (*page, error) {
	if number == 0 {
		return nil, nil
	}
	row, err := t.hub.cfg.Store.Page(ctx, t.id, number)
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	return new(r.decodePage(row)), nil
}

// ownPage reads a page that a seat may change.
func (t *table) ownPage(ctx context.Context, r *room, st *seat, ref string) (*page, error) {
	p, err := t.readPage(ctx, r, pageNumber(ref))
	if err == nil && (p == nil || !r.owns(st, p)) {
		return nil, errNoPage
	}
	return p, err
}

func (s *step) ownPage(st *seat, ref string) (*page, error) {
	return s.table.ownPage(s.ctx, s.room, st, ref)
}

// countPageChanges notes in the room that the step changes pages, or who may read them.
func (s *step) countPageChanges() error {
	err := s.countHandoutsChangingSeats()
	if len(s.changedPages) > 0 {
		s.room.PageWrites++
	}
	return err
}

// countHandoutsChangingSeats tells each seat that has gained or lost a handout along with a character.
func (s *step) countHandoutsChangingSeats() error {
	if s.room.LastPage == 0 {
		return nil
	}
	for _, st := range s.room.Seats {
		before := s.table.room.seat(st.ID)
		if before == nil || slices.Equal(before.characters(), st.characters()) {
			continue
		}
		pages, err := s.indexedPages()
		if err != nil {
			return err
		}
		if slices.ContainsFunc(pages, func(p *page) bool { return p.isSharedWith(before) != p.isSharedWith(st) }) {
			st.NoteEdits++
		}
	}
	return nil
}

func hasScene(pages []*page, number int) bool {
	i, found := searchPages(pages, number)
	return found && pages[i].Kind == wire.PageScene
}
