package table

import (
	"bytes"
	"context"
	"encoding/json"
	"slices"
	"strconv"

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

// A page is a note, a handout or a scene.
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

// pageChanged tells only those who can see a change that there was one.
func (r *room) pageChanged(by *seat, p *page, seenByAll bool) {
	switch {
	case p.Kind == wire.PageNote:
		by.NoteEdits++
	case seenByAll:
		r.countEdit(engine.Everyone)
	default:
		r.countEdit(engine.GM)
	}
}

func (r *room) countEdit(audience engine.ID) {
	if r.Edits == nil {
		r.Edits = map[engine.ID]int{}
	}
	r.Edits[audience]++
}

func (r *room) isPublic(p *page) bool { return p.Shared || p.number == r.Scene }

// listPages gives a seat its own pages whole, and of public ones what everyone may read.
func (q *seatQuery) listPages(ctx context.Context, _ *wire.Ask, reply *wire.Reply) error {
	pages, err := q.room.readPages(ctx, q.table.hub.cfg.Store, q.table.id)
	for _, p := range pages {
		if q.room.owns(q.seat, &p) {
			reply.Pages = append(reply.Pages, p.Page)
		} else if q.room.isPublic(&p) {
			public := wire.Page{ID: p.ID, Kind: p.Kind, Title: p.Title, Picture: p.Picture, Body: p.Body, Shared: p.Shared}
			reply.Pages = append(reply.Pages, public)
		}
	}
	q.showCurrentFoes(reply.Pages)
	return err
}

// ownPage finds a page that a seat may change.
func (r *room) ownPage(st *seat, pages []page, ref string) (*page, error) {
	i := slices.IndexFunc(pages, func(p page) bool { return p.ID == ref })
	if i < 0 || !r.owns(st, &pages[i]) {
		return nil, errNoPage
	}
	return &pages[i], nil
}

func (p *page) encode() (store.Page, error) {
	body, err := json.Marshal(p)
	p.size = len(body)
	return store.Page{ID: p.number, Body: body}, err
}
