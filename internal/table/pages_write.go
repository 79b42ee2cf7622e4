package table

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/markdown"
	"github.com/deckhand-rpg/deckhand/internal/picture"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// newPage checks what someone has written, keeps the fields that belong to its kind, and parses its text.
func newPage(from *wire.Page) (*page, error) {
	p := &page{Page: wire.Page{Kind: from.Kind, Title: strings.TrimSpace(from.Title), Text: from.Text}}
	p.Picture = from.Picture
	if err := picture.CheckName(p.Picture); err != nil {
		return nil, err
	}
	switch from.Kind {
	case wire.PageNote:
		p.Character = max(from.Character, engine.Nobody)
	case wire.PageHandout:
		p.Shared = from.Shared
		p.To = slices.Compact(slices.Sorted(slices.Values(from.To)))
		p.Of = from.Of
	case wire.PageScene:
		p.Notes = from.Notes
		p.Foes = from.Foes
		p.Fight = from.Fight
		p.Checks = from.Checks
		p.People = from.People
		p.Script = scriptOf(from)
		p.Continues = from.Continues && p.Script != nil
		p.Of = from.Of
	case wire.PageAdventure:
		top := *cmp.Or(from.Adventure, &adventure.Adventure{})
		top.Scenes = nil
		top.Handouts = nil
		top.Homebrew = nil
		p.Adventure = &top
		p.Pack = from.Pack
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

// writePage saves a new page or an edited one.
func (s *step) writePage(st *seat, ask *wire.Ask) error {
	r := s.room
	if ask.Page == nil {
		return fault.Refuse("That needs a page.")
	}
	p, err := newPage(ask.Page)
	if err != nil {
		return err
	}
	old, err := s.pageToReplace(st, ask.Page, p)
	if err != nil {
		return err
	}
	if err := cmp.Or(r.checkReaders(p, old), s.checkScene(p, old)); err != nil {
		return err
	}
	p.Foes, err = s.prepareFoes(p.Foes, old.Foes)
	if err != nil {
		return err
	}
	p.takePlaceOf(old)
	others, err := s.indexedPages()
	if err != nil {
		return err
	}
	if err := s.savePage(p, others); err != nil {
		return err
	}
	r.pageChanged(st, old, p)
	s.announceHandout(p, old)
	return nil
}

// pageToReplace is the stored page that a seat has edited, or for a new page a blank one.
// p was made from what was sent, and gets the stored script if it came without one.
func (s *step) pageToReplace(st *seat, sent *wire.Page, p *page) (*page, error) {
	if p.Kind == wire.PageAdventure {
		return nil, fault.Refuse("An adventure is brought to the binder, not written there. Its scenes can be edited.")
	}
	if sent.ID == "" {
		return s.blankPage(st, p)
	}
	old, err := s.ownPage(st, sent.ID)
	if err != nil {
		return nil, err
	}
	if p.Script == nil && old.Script != nil {
		p.Script = old.Script
		p.Continues = old.Continues
	}
	if p.Kind != old.Kind {
		return nil, fault.Refuse("A %s cannot become a %s.", old.Kind, p.Kind)
	}
	editedElsewhere := sent.Revision != 0 && sent.Revision != old.Revision
	if editedElsewhere && !p.sameWriting(old) {
		return nil, errStalePage
	}
	return old, nil
}

// blankPage numbers a new page, if the seat may write it.
func (s *step) blankPage(st *seat, p *page) (*page, error) {
	r := s.room
	blank := &page{Page: wire.Page{Kind: p.Kind, Character: p.Character, Of: p.Of}}
	if p.Kind == wire.PageNote {
		blank.Writer = st.ID
	}
	aboutOthersHero := p.Character != engine.Nobody && !slices.Contains(st.characters(), p.Character)
	if !r.owns(st, blank) || aboutOthersHero {
		return nil, fault.Refuse(
			"Only the GM writes handouts and scenes, and a character’s notes are for their own player.")
	}
	cover, err := s.table.readPage(s.ctx, r, pageNumber(p.Of))
	if err != nil {
		return nil, err
	}
	if p.Of != "" && (cover == nil || cover.Adventure == nil) {
		return nil, errNoCover
	}
	r.LastPage++
	blank.number = r.LastPage
	return blank, nil
}

// takePlaceOf copies what an edit cannot change, and counts a revision if anything else differs.
func (p *page) takePlaceOf(old *page) {
	p.number = old.number
	p.Writer = old.Writer
	p.Character = old.Character
	p.Played = old.Played
	p.Of = old.Of
	p.Revision = old.Revision
	if p.Shared != old.Shared || !slices.Equal(p.To, old.To) || !p.sameWriting(old) {
		p.Revision++
	}
}

// sameWriting compares all but whether the pages are shared or have been played.
func (p *page) sameWriting(other *page) bool {
	sameWords := p.Title == other.Title && p.Text == other.Text && p.Notes == other.Notes
	sameFight := p.Fight == other.Fight && slices.EqualFunc(p.Foes, other.Foes, sameCommand)
	sameAids := slices.Equal(p.Checks, other.Checks) && slices.Equal(p.People, other.People)
	sameScript := p.Continues == other.Continues && reflect.DeepEqual(p.Script, other.Script)
	sameScene := sameFight && sameAids && sameScript
	return sameWords && sameScene && p.Picture == other.Picture
}

func sameCommand(a, b engine.Command) bool { return reflect.DeepEqual(a, b) }

// savePage adds a page to the step, if there is room for it beside its writer's others among all.
func (s *step) savePage(p *page, all []*page) error {
	row, err := p.encode()
	if err != nil {
		return err
	}
	if err := p.checkLimits(all); err != nil {
		return err
	}
	s.changedPages = append(s.changedPages, row)
	return nil
}

// checkLimits needs the page to have been encoded, which sets its size.
func (p *page) checkLimits(all []*page) error {
	count, size := 1, p.size
	for _, other := range all {
		sameGroup := other.Writer == p.Writer && other.Character == p.Character
		if sameGroup && other.number != p.number {
			count++
			size += other.size
		}
	}
	limit := MaxPages
	if p.Character != engine.Nobody {
		limit = MaxNotes
	}
	switch {
	case p.size > maxPageBytes:
		return fault.Refuse("That page has too much formatting. Split it in two.")
	case count > limit:
		return fault.Refuse("There is room for %d pages. Delete one first.", limit)
	case size > MaxWriting:
		return fault.Refuse("There is room for %d MiB of pages. Delete or shorten one first.", MaxWriting>>20)
	}
	return nil
}

func (s *step) deletePage(st *seat, ask *wire.Ask) error {
	p, err := s.ownPage(st, ask.Ref)
	if err != nil {
		return err
	}
	if ask.Version != 0 && ask.Version != p.Revision {
		return errStalePage
	}
	s.removePage(st, p)
	if p.Kind != wire.PageAdventure {
		return nil
	}
	pages, err := s.indexedPages()
	for _, part := range pages {
		// The players keep the handouts that they have been given.
		if part.Of == p.ID && !part.Shared {
			s.removePage(st, part)
		}
	}
	return err
}

func (s *step) removePage(by *seat, p *page) {
	r := s.room
	s.changedPages = append(s.changedPages, store.Page{ID: p.number})
	r.pageChanged(by, p, &page{})
	switch p.number {
	case r.Scene:
		s.endScene()
	case r.Passage:
		s.setScene(r.Scene, 0)
	}
}
