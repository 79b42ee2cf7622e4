package table

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

var errNoPage = refuse("That page has been deleted, or is not yours to change.")

// A page is a wire.Page with its place in the store.
type page struct {
	wire.Page
	number, size int
}

func pageRef(number int) string {
	if number == 0 {
		return ""
	}
	return "p" + strconv.Itoa(number)
}

// writer is whose page it is: a character's, or the GM's.
func (p *page) writer() engine.ID { return cmp.Or(p.Character, engine.GM) }

func readPages(ctx context.Context, from store.Reader, table string) ([]page, error) {
	stored, err := from.Pages(ctx, table)
	pages := make([]page, len(stored))
	for i, row := range stored {
		p := &pages[i]
		if json.Unmarshal(row.Body, &p.Page) != nil {
			p.Page = wire.Page{Kind: wire.PageNote, Title: "A damaged page"}
		}
		p.ID, p.number, p.size = pageRef(row.ID), row.ID, len(row.Body)
	}
	return pages, err
}

func (s *step) pages() ([]page, error) { return readPages(s.ctx, s.table.hub.cfg.Store, s.table.id) }

// writers lists those whose pages are a seat's. A character whom the GM merely takes over is not in their seat's Has.
func (r *room) writers(st *seat) []engine.ID {
	ids := slices.Concat(st.Has, st.Lent)
	if r.isGM(st) {
		ids = append(ids, engine.GM)
	}
	return ids
}

func (r *room) editsSeenBy(st *seat) int {
	if len(r.Edits) == 0 {
		return 0
	}
	n := r.Edits[engine.Everyone]
	for _, id := range r.writers(st) {
		n += r.Edits[id]
	}
	return n
}

func (r *room) edited(audience engine.ID) {
	if r.Edits == nil {
		r.Edits = map[engine.ID]int{}
	}
	r.Edits[audience]++
}

func (r *room) isPublic(p *page) bool { return p.Shared || p.number == r.Scene }

func (v *visit) listPages(ctx context.Context, _ *wire.Ask, reply *wire.Reply) error {
	pages, err := readPages(ctx, v.table.hub.cfg.Store, v.table.id)
	own := v.room.writers(v.seat)
	for _, p := range pages {
		if slices.Contains(own, p.writer()) {
			reply.Pages = append(reply.Pages, p.Page)
		} else if v.room.isPublic(&p) {
			reply.Pages = append(reply.Pages, wire.Page{ID: p.ID, Kind: p.Kind, Title: p.Title, Body: p.Body, Shared: p.Shared})
		}
	}
	return err
}

// ownPage finds a page that a seat may change.
func (r *room) ownPage(st *seat, pages []page, ref string) (*page, error) {
	i := slices.IndexFunc(pages, func(p page) bool { return p.ID == ref })
	if i < 0 || !slices.Contains(r.writers(st), pages[i].writer()) {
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
		return nil, refuse("A page is a note, a handout or a scene, not %.40q.", from.Kind)
	}
	switch {
	case engine.CheckName(p.Title) != nil:
		return nil, refuse("A page needs a title: one line of up to %d characters.", engine.MaxName)
	case utf8.RuneCountInString(p.Text)+utf8.RuneCountInString(p.Notes) > MaxPageText:
		return nil, refuse("A page can have at most %d characters. Split it in two.", MaxPageText)
	case len(p.Foes) > MaxSceneFoes:
		return nil, refuse("A scene can have at most %d kinds of opponent.", MaxSceneFoes)
	}
	p.Body = parseMarkdown(p.Text)
	return p, nil
}

// row encodes a page, if there is room for it beside its writer's others.
func (p *page) row(all []page) (store.Page, error) {
	body, err := json.Marshal(p.Page)
	if err != nil {
		return store.Page{}, err
	}
	p.size = len(body)
	count, size, most := 1, p.size, either(p.writer() == engine.GM, MaxPages, MaxNotes)
	for i := range all {
		if all[i].writer() == p.writer() && all[i].number != p.number {
			count, size = count+1, size+all[i].size
		}
	}
	switch {
	case p.size > maxPageBytes:
		err = refuse("That page has too much formatting. Split it in two.")
	case count > most:
		err = refuse("There is room for %d pages. Delete one first.", most)
	case size > MaxWriting:
		err = refuse("There is room for %d MiB of pages. Delete or shorten one first.", MaxWriting>>20)
	}
	return store.Page{ID: p.number, Body: body}, err
}

func (s *step) write(st *seat, ask *wire.Ask) error {
	r := s.room
	if ask.Page == nil {
		return refuse("That needs a page.")
	}
	p, err := newPage(ask.Page)
	if err != nil {
		return err
	}
	pages, err := s.pages()
	if err != nil {
		return err
	}
	old := &page{Page: wire.Page{Kind: p.Kind, Character: p.Character}}
	if ask.Page.ID == "" {
		r.LastPage++
		old.number = r.LastPage
	} else if old, err = r.ownPage(st, pages, ask.Page.ID); err != nil {
		return err
	}
	switch {
	case p.Kind != old.Kind:
		return refuse("A %s cannot become a %s.", old.Kind, p.Kind)
	case !slices.Contains(r.writers(st), old.writer()):
		return refuse("Only the GM writes handouts and scenes, and a character’s notes are for their own player.")
	}
	p.number, p.Character, p.Played = old.number, old.Character, old.Played
	row, err := p.row(pages)
	if err != nil {
		return err
	}
	s.written = append(s.written, row)
	seenByAll := p.Shared != old.Shared || (r.isPublic(p) && (p.Title != old.Title || p.Text != old.Text))
	r.edited(either(seenByAll, engine.Everyone, p.writer()))
	if p.Shared && !old.Shared {
		s.announce(p)
	}
	return nil
}

func (s *step) announce(handout *page) {
	s.hostNews("shares a handout: %v", engine.Strong(handout.Title))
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

func (s *step) erase(st *seat, ask *wire.Ask) error {
	r := s.room
	pages, err := s.pages()
	if err != nil {
		return err
	}
	p, err := r.ownPage(st, pages, ask.Ref)
	if err != nil {
		return err
	}
	s.written = append(s.written, store.Page{ID: p.number})
	r.edited(either(r.isPublic(p), engine.Everyone, p.writer()))
	if r.Scene == p.number {
		s.endScene()
	}
	return nil
}
