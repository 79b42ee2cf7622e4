package table

import (
	"bytes"
	"context"
	"encoding/json"
	"strconv"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/markdown"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

var (
	errNoPage    = fault.Refuse("That page has been deleted, or is not yours to change.")
	errStalePage = fault.Refuse(
		"That page has been changed on another device, so nothing was done. Look at it as it is now, and try again.")
)

// A page is a note, a handout, a scene or the cover of an adventure.
type page struct {
	wire.Page
	// Writer is the seat that owns a note. Handouts and scenes have none: they go with the GM's role.
	Writer string `json:"writer,omitempty"`
	// number is its key in the store, and size the bytes that it takes there.
	number, size int
}

// pageRef is the ID by which clients know a page.
func pageRef(number int) string {
	if number == 0 {
		return ""
	}
	return "p" + strconv.Itoa(number)
}

// pageNumber is the inverse of pageRef. It gives 0 for anything else.
func pageNumber(ref string) int {
	number, err := strconv.ParseInt(strings.TrimPrefix(ref, "p"), 10, 32)
	if err != nil || pageRef(int(number)) != ref {
		return 0
	}
	return int(number)
}

func (r *room) decodePage(row store.Page) page {
	var p page
	if json.Unmarshal(row.Body, &p) != nil {
		p = page{Page: wire.Page{Kind: wire.PageHandout, Title: "A damaged page"}}
	}
	if p.Revision == 0 {
		p.upgrade(r.Format1Writers)
		// Format 1 did not keep the number at which a list starts.
		if bytes.Contains(row.Body, []byte(`"tag":"ol"`)) {
			p.Body = markdown.Parse(p.Text)
		}
	}
	p.ID = pageRef(row.ID)
	p.number = row.ID
	p.size = len(row.Body)
	return p
}

func (r *room) readPages(ctx context.Context, from store.Reader, table string) ([]page, error) {
	stored, err := from.Pages(ctx, table)
	pages := make([]page, len(stored))
	for i, row := range stored {
		pages[i] = r.decodePage(row)
	}
	return pages, err
}

func (s *step) pages() ([]page, error) {
	return s.room.readPages(s.ctx, s.table.hub.cfg.Store, s.table.id)
}

// owns reports whether a seat may read all of a page, and change it.
func (r *room) owns(st *seat, p *page) bool {
	if p.Kind == wire.PageNote {
		return p.Writer == st.ID
	}
	return r.isGM(st)
}

// editsSeenBy counts the changes to pages that a seat can see. When it changes, the client reads them again.
func (r *room) editsSeenBy(st *seat) int {
	n := r.Edits[engine.Everyone] + st.NoteEdits
	if r.isGM(st) {
		n += r.Edits[engine.GM]
	}
	return n
}

// pageChanged tells only those who can see a change that there was one. A page that is new or deleted is blank before
// or after.
func (r *room) pageChanged(by *seat, before, after *page) {
	if before.Kind == wire.PageNote {
		by.NoteEdits++
		return
	}
	r.countEdit(engine.GM)
	looksSame := before.Title == after.Title && before.Text == after.Text && before.Picture == after.Picture
	for _, st := range r.Seats {
		saw := r.mayRead(st, before) || before.number == r.Passage
		sees := r.mayRead(st, after) || before.number == r.Passage
		if saw != sees || (sees && !looksSame) {
			st.NoteEdits++
		}
	}
}

func (r *room) countEdit(audience engine.ID) {
	if r.Edits == nil {
		r.Edits = map[engine.ID]int{}
	}
	r.Edits[audience]++
}

// mayRead reports whether a seat may read a page's title, picture and body.
func (r *room) mayRead(st *seat, p *page) bool {
	isInPlay := p.number != 0 && p.number == r.Scene
	return r.owns(st, p) || p.isSharedWith(st) || isInPlay
}

func (p *page) encode() (store.Page, error) {
	body, err := json.Marshal(p)
	p.size = len(body)
	return store.Page{ID: p.number, Body: body}, err
}
