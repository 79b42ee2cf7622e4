package table

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/text"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// listPages gives a seat one page, a brief list of some, or all of them whole.
func (q *seatQuery) listPages(ctx context.Context, ask *wire.Ask, reply *wire.Reply) (err error) {
	switch {
	case ask.Ref == wire.PresentScene:
		reply.Pages, err = q.presentScene(ctx)
	case ask.Ref != "":
		reply.Pages, err = q.onePage(ctx, ask.Ref)
	case ask.Brief:
		err = q.listBriefly(ctx, ask, reply)
	default:
		reply.Pages, err = q.wholePages(ctx, ask)
	}
	return err
}

// onePage gives nothing for a page that the seat may not read, just as for one that does not exist.
func (q *seatQuery) onePage(ctx context.Context, ref string) ([]wire.Page, error) {
	p, err := q.table.readPage(ctx, q.room, pageNumber(ref))
	if p == nil || !q.room.mayRead(q.seat, p) {
		return nil, err
	}
	shown, err := q.asRead(ctx, p)
	if err == nil && p.Script != nil && q.room.owns(q.seat, p) {
		shown.Guide, err = q.guideTo(ctx, p)
	}
	pages := []wire.Page{shown}
	q.showCurrentFoes(pages)
	return pages, err
}

func (q *seatQuery) wholePages(ctx context.Context, ask *wire.Ask) ([]wire.Page, error) {
	found, err := q.findPages(ctx, ask)
	if err != nil {
		return nil, err
	}
	var pages []wire.Page
	for _, p := range found {
		shown, err := q.asRead(ctx, p)
		if err != nil {
			return nil, err
		}
		pages = append(pages, shown)
	}
	q.showCurrentFoes(pages)
	return pages, nil
}

// asRead gives a seat its own page whole, and of anyone else's what is meant to be read.
func (q *seatQuery) asRead(ctx context.Context, p *page) (wire.Page, error) {
	if q.room.owns(q.seat, p) {
		return p.Page, nil
	}
	shown := q.heading(p)
	shown.Picture = p.Picture
	shown.Body = p.Body
	if p.Kind != wire.PageScene {
		return shown, nil
	}
	scene, err := q.table.byHand(ctx, &q.snapshot, p)
	if err != nil {
		return shown, err
	}
	shown.Title = scene.Fill(p.Title)
	shown.Body = filled(p.Body, scene.Fill)
	return shown, nil
}

// heading is what any reader is told of a page. They do not learn who else a handout went to.
func (q *seatQuery) heading(p *page) wire.Page {
	shown := wire.Page{ID: p.ID, Kind: p.Kind, Title: p.Title, Shared: p.Shared}
	for _, id := range p.To {
		if slices.Contains(q.seat.characters(), id) {
			shown.To = append(shown.To, id)
		}
	}
	return shown
}

// findPages gives the pages that the seat may read and an ask wants. For a brief list they may lack their writing.
func (q *seatQuery) findPages(ctx context.Context, ask *wire.Ask) ([]*page, error) {
	phrase := strings.TrimSpace(ask.Text)
	var pages []*page
	var err error
	switch {
	case utf8.RuneCountInString(phrase) > MaxPhrase:
		return nil, fault.Refuse("A search can have at most %d characters.", MaxPhrase)
	case ask.Brief && phrase == "":
		pages, err = q.table.indexedPages(ctx, q.room)
	default:
		var whole []page
		whole, err = q.room.readPages(ctx, q.table.hub.cfg.Store, q.table.id)
		pages = lists.Map(whole, func(p page) *page { return &p })
	}
	var found []*page
	for _, p := range pages {
		rightKind := ask.Kind == "" || ask.Kind == p.Kind
		rightAdventure := ask.Of == "" || ask.Of == cmp.Or(p.Of, wire.OwnScenes)
		if rightKind && rightAdventure && q.mayFind(p, ask) && q.mentions(p, phrase) {
			found = append(found, p)
		}
	}
	return found, err
}

// mayFind keeps the scene in play out of a player's searches, which would tell them more of it than they are shown.
func (q *seatQuery) mayFind(p *page, ask *wire.Ask) bool {
	isSearch := ask.Brief || ask.Text != "" || ask.Of != ""
	if q.room.owns(q.seat, p) || !isSearch {
		return q.room.mayRead(q.seat, p)
	}
	return p.isSharedWith(q.seat) && ask.Of == ""
}

// mentions looks for a phrase in the parts of a page that the seat may read.
func (q *seatQuery) mentions(p *page, phrase string) bool {
	if phrase == "" {
		return true
	}
	parts := []string{p.Title}
	for _, node := range p.Body {
		parts = append(parts, wordsIn(node))
	}
	if q.room.owns(q.seat, p) {
		parts = append(parts, p.Notes, p.foesInWords())
		for _, check := range p.Checks {
			parts = append(parts, check.Text, check.Notes)
		}
		for _, person := range p.People {
			parts = append(parts, person.Name, person.Voice, person.Notes)
		}
	}
	return slices.ContainsFunc(parts, func(part string) bool {
		return store.ContainsPhrase(engine.Event{Head: engine.Say("%v", part)}, phrase)
	})
}

func wordsIn(node wire.Node) string {
	if node.Tag == "br" {
		return " "
	}
	var words strings.Builder
	words.WriteString(node.Text)
	for _, child := range node.Children {
		words.WriteString(wordsIn(child))
	}
	return words.String()
}

// listBriefly gives up to MaxListed pages without their writing. An ask that skips them all gets the last few.
func (q *seatQuery) listBriefly(ctx context.Context, ask *wire.Ask, reply *wire.Reply) error {
	found, err := q.findPages(ctx, ask)
	reply.Total = len(found)
	reply.Skipped = max(ask.Skip, 0)
	if reply.Skipped >= len(found) {
		reply.Skipped = max(len(found)-1, 0) / MaxListed * MaxListed
	}
	end := min(reply.Skipped+MaxListed, len(found))
	reply.More = end < len(found)
	currentFoes := q.currentFoes()
	for _, p := range found[reply.Skipped:end] {
		shown := q.heading(p)
		if q.room.owns(q.seat, p) {
			current := p.indexed()
			current.Foes = currentFoes(p.Foes)
			shown.Summary = cmp.Or(current.foesInWords(), current.Summary)
			shown.Revision = p.Revision
			shown.To = p.To
			shown.Character = p.Character
			shown.Played = p.Played
			shown.Of = p.Of
			shown.Continues = p.Continues
		}
		reply.Pages = append(reply.Pages, shown)
	}
	return err
}

func (p *page) foesInWords() string {
	var foes []string
	if p.Script != nil && p.Script.Fight != nil {
		for _, foe := range p.Script.Fight.Foes {
			foes = append(foes, cmp.Or(foe.Name, foe.Foe))
		}
	}
	for _, foe := range p.Foes {
		if count := foe.Args["count"]; count != "" && count != "1" {
			foes = append(foes, fmt.Sprintf("%s × %s", count, foe.Name))
		} else {
			foes = append(foes, foe.Name)
		}
	}
	return text.List(foes)
}
