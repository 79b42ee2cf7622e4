package table

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// byHand is one of the binder's scenes, with its adventure and what that remembers.
func (t *table) byHand(ctx context.Context, at *snapshot, scene *page) (*adventure.ByHand, error) {
	var top adventure.Adventure
	cover, err := t.readPage(ctx, at.room, pageNumber(scene.Of))
	if cover != nil && cover.Adventure != nil {
		top = *cover.Adventure
	}
	memory := adventure.Memory{Of: scene.Of}
	if kept := at.room.Memory; kept != nil && kept.Of == scene.Of {
		memory = *kept
	}
	rules, _ := t.hub.rulesWithPacks(at)
	return adventure.NewByHand(rules, at.game, top, scene.asScene(), memory), err
}

// presentScene gives what is in play as one page to be read: the scene, and the latest that continues it.
func (q *seatQuery) presentScene(ctx context.Context) ([]wire.Page, error) {
	scene, sceneErr := q.table.readPage(ctx, q.room, q.room.Scene)
	passage, passageErr := q.table.readPage(ctx, q.room, q.room.Passage)
	if err := cmp.Or(sceneErr, passageErr); err != nil {
		return nil, err
	}
	latest := cmp.Or(passage, scene)
	if latest == nil {
		return q.aidsOfStory(), nil
	}
	byHand, err := q.table.byHand(ctx, &q.snapshot, latest)
	if err != nil {
		return nil, err
	}
	scene = cmp.Or(scene, &page{})
	passage = cmp.Or(passage, &page{})
	shown := wire.Page{
		ID: scene.ID, Kind: wire.PageScene, Title: byHand.Fill(scene.Title), Body: filled(scene.Body, byHand.Fill),
		Picture: cmp.Or(passage.Picture, scene.Picture), Counters: byHand.Counters(q.filter.viewer),
	}
	if q.room.isGM(q.seat) {
		shown.Notes = byHand.Fill(strings.TrimSpace(scene.Notes + "\n" + passage.Notes))
		shown.Checks = slices.Concat(scene.Checks, passage.Checks)
		for i := range shown.Checks {
			shown.Checks[i].Text = byHand.Fill(shown.Checks[i].Text)
		}
		shown.People = slices.Concat(scene.People, passage.People)
		shown.Guide, err = q.guideTo(ctx, latest)
	}
	return []wire.Page{shown}, err
}

// aidsOfStory is for a person who has taken the GM's seat in a story. Their view has the rest of its scene.
func (q *seatQuery) aidsOfStory() []wire.Page {
	story := q.story()
	if story == nil || !q.room.isGM(q.seat) {
		return nil
	}
	checks, people := story.Aids()
	return []wire.Page{{Kind: wire.PageScene, Checks: checks, People: people}}
}

// filled is a copy of some parsed Markdown, with its words filled in. A name that is put there stays plain text.
func filled(nodes []wire.Node, fill func(string) string) []wire.Node {
	nodes = slices.Clone(nodes)
	for i := range nodes {
		nodes[i].Text = fill(nodes[i].Text)
		nodes[i].Children = filled(nodes[i].Children, fill)
	}
	return nodes
}

// guideTo tells the GM how a scene leads on, and to which pages. A scene of the GM's own leads to their next.
func (q *seatQuery) guideTo(ctx context.Context, scene *page) (*adventure.Guide, error) {
	pages, err := q.table.indexedPages(ctx, q.room)
	if err != nil {
		return nil, err
	}
	byHand, err := q.table.byHand(ctx, &q.snapshot, scene)
	if err != nil {
		return nil, err
	}
	guide := byHand.Guide()
	for _, way := range guide.Ways {
		for i := range way.Leads {
			lead := &way.Leads[i]
			next := firstScene(pages, scene.Of, func(p *page) bool { return p.Script != nil && p.Script.ID == lead.Scene })
			if next != nil && lead.Scene != "" {
				lead.Page = next.ID
				lead.Title = next.Title
			}
		}
	}
	next := firstScene(pages, scene.Of, func(p *page) bool { return p.number > scene.number })
	if scene.Script == nil && next != nil {
		guide.Ways = []adventure.Way{{Leads: []adventure.Lead{{Page: next.ID, Title: next.Title}}}}
	}
	return guide, nil
}

// firstScene looks among the scenes of one adventure, and returns nil if none is wanted.
func firstScene(pages []*page, of string, wanted func(*page) bool) *page {
	for _, p := range pages {
		if p.Kind == wire.PageScene && p.Of == of && wanted(p) {
			return p
		}
	}
	return nil
}
