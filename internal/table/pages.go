package table

import (
	"bytes"
	"context"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/markdown"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

var (
	errNoPage    = fault.Refuse("That page has been deleted, or is not yours to change.")
	errStalePage = fault.Refuse("That page has been changed on another device, so nothing was done. Look at it as it is now, and try again.")
)

// A page is a wire.Page with its place in the store.
type page struct {
	wire.Page
	// Writer is the seat that owns a note. Handouts and scenes have none: they go with the GM's role.
	Writer       string `json:"writer,omitempty"`
	number, size int
}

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
	p.ID, p.number, p.size = pageRef(row.ID), row.ID, len(row.Body)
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

// owns is whether a seat may read all of a page, and change it.
func (r *room) owns(st *seat, p *page) bool {
	if p.Kind == wire.PageNote {
		return p.Writer == st.ID
	}
	return r.isGM(st)
}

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

func (v *seatQuery) listPages(ctx context.Context, _ *wire.Ask, reply *wire.Reply) error {
	pages, err := v.room.readPages(ctx, v.table.hub.cfg.Store, v.table.id)
	for _, p := range pages {
		if v.room.owns(v.seat, &p) {
			reply.Pages = append(reply.Pages, p.Page)
		} else if v.room.isPublic(&p) {
			reply.Pages = append(reply.Pages, wire.Page{ID: p.ID, Kind: p.Kind, Title: p.Title, Body: p.Body, Shared: p.Shared})
		}
	}
	v.showCurrentFoes(reply.Pages)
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

// newPage checks what someone has written, keeps what belongs to its kind, and parses it.
func newPage(from *wire.Page) (*page, error) {
	p := &page{Page: wire.Page{Kind: from.Kind, Title: strings.TrimSpace(from.Title), Text: from.Text}}
	switch from.Kind {
	case wire.PageNote:
		p.Character = max(from.Character, engine.Nobody)
	case wire.PageHandout:
		p.Shared = from.Shared
	case wire.PageScene:
		p.Notes, p.Foes, p.Fight = from.Notes, from.Foes, from.Fight
	default:
		return nil, fault.Refuse("A page is a note, a handout or a scene, not %.40q.", from.Kind)
	}
	switch {
	case engine.CheckName(p.Title) != nil:
		return nil, fault.Refuse("A page needs a title: one line of up to %d characters.", engine.MaxName)
	case utf8.RuneCountInString(p.Text)+utf8.RuneCountInString(p.Notes) > MaxPageText:
		return nil, fault.Refuse("A page can have at most %d characters. Split it in two.", MaxPageText)
	case len(p.Foes) > MaxSceneFoes:
		return nil, fault.Refuse("A scene can have at most %d kinds of opponent.", MaxSceneFoes)
	}
	p.Body = markdown.Parse(p.Text)
	return p, nil
}

func (p *page) encode() (store.Page, error) {
	body, err := json.Marshal(p)
	p.size = len(body)
	return store.Page{ID: p.number, Body: body}, err
}

// encodeWithinLimits encodes a page, if there is room for it beside its writer's others.
func (p *page) encodeWithinLimits(all []page) (store.Page, error) {
	row, err := p.encode()
	if err != nil {
		return row, err
	}
	count, size, most := 1, p.size, MaxPages
	if p.Character != engine.Nobody {
		most = MaxNotes
	}
	for i := range all {
		if other := &all[i]; other.Writer == p.Writer && other.Character == p.Character && other.number != p.number {
			count, size = count+1, size+other.size
		}
	}
	switch {
	case p.size > maxPageBytes:
		err = fault.Refuse("That page has too much formatting. Split it in two.")
	case count > most:
		err = fault.Refuse("There is room for %d pages. Delete one first.", most)
	case size > MaxWriting:
		err = fault.Refuse("There is room for %d MiB of pages. Delete or shorten one first.", MaxWriting>>20)
	}
	return row, err
}

// sameWriting leaves aside whether either page is shared or has been played.
func (p *page) sameWriting(other *page) bool {
	return p.Title == other.Title && p.Text == other.Text && p.Notes == other.Notes && p.Fight == other.Fight &&
		slices.EqualFunc(p.Foes, other.Foes, deepEqual)
}

// blankPage is what a seat's new page replaces, if the seat may write it.
func (r *room) blankPage(st *seat, p *page) (*page, error) {
	blank := &page{Page: wire.Page{Kind: p.Kind, Character: p.Character}}
	if p.Kind == wire.PageNote {
		blank.Writer = st.ID
	}
	ownHero := p.Character == engine.Nobody || slices.Contains(st.Has, p.Character) || slices.Contains(st.Lent, p.Character)
	if !r.owns(st, blank) || !ownHero {
		return nil, fault.Refuse("Only the GM writes handouts and scenes, and a character’s notes are for their own player.")
	}
	r.LastPage++
	blank.number = r.LastPage
	return blank, nil
}

func (s *step) writePage(st *seat, ask *wire.Ask) error {
	r := s.room
	if ask.Page == nil {
		return fault.Refuse("That needs a page.")
	}
	p, err := newPage(ask.Page)
	if err != nil {
		return err
	}
	pages, err := s.pages()
	if err != nil {
		return err
	}
	var old *page
	if ask.Page.ID == "" {
		old, err = r.blankPage(st, p)
	} else {
		old, err = r.ownPage(st, pages, ask.Page.ID)
	}
	if err != nil {
		return err
	}
	stale := ask.Page.ID != "" && ask.Page.Revision != 0 && ask.Page.Revision != old.Revision
	switch {
	case p.Kind != old.Kind:
		return fault.Refuse("A %s cannot become a %s.", old.Kind, p.Kind)
	case stale && !p.sameWriting(old):
		return errStalePage
	}
	p.Foes, err = s.prepareFoes(p.Foes, old.Foes)
	if err != nil {
		return err
	}
	p.number, p.Writer, p.Character, p.Played, p.Revision = old.number, old.Writer, old.Character, old.Played, old.Revision
	if p.Shared != old.Shared || !p.sameWriting(old) {
		p.Revision++
	}
	row, err := p.encodeWithinLimits(pages)
	if err != nil {
		return err
	}
	s.changedPages = append(s.changedPages, row)
	r.pageChanged(st, p, p.Shared != old.Shared || (r.isPublic(p) && (p.Title != old.Title || p.Text != old.Text)))
	if p.Shared && !old.Shared {
		s.announceHandout(p)
	}
	return nil
}

func (s *step) announceHandout(handout *page) {
	s.announceOfHost("shares a handout: %v", engine.Strong(handout.Title))
	var players []string
	for _, st := range s.room.Seats[1:] {
		if st.Display == "" {
			players = append(players, st.ID)
		}
	}
	if players != nil {
		s.log(engine.Event{Kind: wire.KindNotice, Head: engine.Say("There is a new handout to read: %v", handout.Title)}, players...)
	}
}

func (s *step) deletePage(st *seat, ask *wire.Ask) error {
	r := s.room
	pages, err := s.pages()
	if err != nil {
		return err
	}
	p, err := r.ownPage(st, pages, ask.Ref)
	if err != nil {
		return err
	}
	if ask.Version != 0 && ask.Version != p.Revision {
		return errStalePage
	}
	s.changedPages = append(s.changedPages, store.Page{ID: p.number})
	r.pageChanged(st, p, r.isPublic(p))
	if r.Scene == p.number {
		s.endScene()
	}
	return nil
}
