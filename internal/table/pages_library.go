package table

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/library"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// bringAdventure copies an adventure into the binder, or with On has Deckhand run it. Its homebrew comes too.
func (s *step) bringAdventure(gm *seat, ask *wire.Ask) error {
	if err := cmp.Or(refuseInTryout(s.Header), s.room.mayRun(gm, engine.GM)); err != nil {
		return err
	}
	draft, err := s.openAdventure(ask)
	if err != nil {
		return err
	}
	a := *draft.Playable
	switch {
	case !strings.EqualFold(a.System, s.Game):
		return fault.Refuse("That adventure is for another game.")
	case len(a.Scenes) == 0:
		return fault.Refuse("That adventure has no scenes.")
	}
	// Deckhand makes up for a missing link, and stops with a word if the party comes to a dead end.
	i := slices.IndexFunc(draft.Faults, func(f adventure.Fault) bool { return !f.Flow })
	if ask.On && i >= 0 {
		return fault.Refuse("Deckhand cannot run that adventure until this is put right: %s.", draft.Faults[i].Text)
	}
	packID, err := s.takeHomebrewOf(gm, draft)
	if err != nil {
		return err
	}
	if ask.On {
		return s.startStory(a)
	}
	return s.addToBinder(a, packID)
}

func (s *step) openAdventure(ask *wire.Ask) (*editor.Draft, error) {
	if ask.Pack != nil {
		return s.table.hub.library.OpenAdventure(s.ctx, *ask.Pack)
	}
	a := s.rules().ListedAdventure(ask.Ref)
	if a == nil {
		return nil, fault.Refuse("This server has no adventure called %.40q.", ask.Ref)
	}
	return s.rules().ReviseDraft(a, nil, nil)
}

// takeHomebrewOf makes an adventure's homebrew one of the table's packs, and gives its ID, if there is any.
func (s *step) takeHomebrewOf(gm *seat, draft *editor.Draft) (string, error) {
	pack, hasAny := draft.Homebrew()
	if !hasAny {
		return "", nil
	}
	const idLength = 16
	pack.ID = "story-" + pack.Body.ID()[:idLength]
	packs := s.game.Shared().Homebrew
	if indexOfLibraryPack(packs, pack.ID) >= 0 {
		return pack.ID, nil
	}
	s.room.PackBytes += len(pack.Body.Bytes())
	if s.room.PackBytes > MaxPackHistory {
		return "", fault.Refuse("This table has taken all the %d MB of packs and updates that it can keep.",
			MaxPackHistory>>20)
	}
	return pack.ID, s.usePacks(gm, append(slices.Clip(packs), pack), "brings in", pack.Name)
}

func (s *step) addToBinder(a adventure.Adventure, packID string) error {
	if err := s.table.hub.CheckRoom(s.ctx); err != nil {
		return err
	}
	all, err := s.indexedPages()
	if err != nil {
		return err
	}
	all = slices.Clone(all)
	for _, from := range s.pagesOf(a, packID) {
		p, err := newPage(from)
		if err == nil {
			s.room.LastPage++
			p.number = s.room.LastPage
			p.Revision = 1
			err = s.saveBroughtPage(p, all)
		}
		if err != nil {
			return explainBringError(err, from.Title)
		}
		all = append(all, p)
	}
	s.room.countEdit(engine.GM)
	return nil
}

func (s *step) saveBroughtPage(p *page, all []*page) (err error) {
	p.Foes, err = s.prepareFoes(p.Foes, nil)
	if err != nil {
		return err
	}
	return s.savePage(p, all)
}

func explainBringError(err error, title string) error {
	if !fault.Is(err) {
		return err
	}
	return fault.Refuse("The adventure was not brought, because the binder cannot take its page %q. %s",
		title, fault.Of(err).Reason)
}

// pagesOf starts with the cover, which is to have the next number.
func (s *step) pagesOf(a adventure.Adventure, packID string) []*wire.Page {
	rules, _ := s.table.hub.rulesWithPacks(&s.snapshot)
	of := pageRef(s.room.LastPage + 1)
	pages := []*wire.Page{{Kind: wire.PageAdventure, Title: pageTitle(a.Name), Adventure: &a, Pack: packID}}
	for _, scene := range a.Scenes {
		p := pageOfScene(scene, rules)
		p.Of = of
		pages = append(pages, p)
	}
	for _, handout := range a.Handouts {
		pages = append(pages, &wire.Page{
			Kind: wire.PageHandout, Title: pageTitle(handout.Title), Text: handout.Text, Picture: handout.Picture, Of: of,
		})
	}
	return pages
}

// keepBinder saves scenes and handouts to a library, as an adventure. Private notes stay with their writer.
func (q *seatQuery) keepBinder(ctx context.Context, ask *wire.Ask, reply *wire.Reply) error {
	if err := cmp.Or(refuseInTryout(q.Header), q.room.mayRun(q.seat, engine.GM)); err != nil {
		return err
	}
	story, err := q.table.storyOfBinder(ctx, &q.snapshot, q.seat, ask.Of)
	if err != nil {
		return err
	}
	story.Name = cmp.Or(strings.TrimSpace(ask.Text), story.Name)
	if engine.CheckName(story.Name) != nil {
		return fault.Refuse("An adventure needs a name: one line of up to %d characters.", engine.MaxName)
	}
	// The ask's ID makes a resend the same sitting, which does not conflict with itself.
	save := &wire.AdventureSave{
		PackKey: *cmp.Or(ask.Pack, &wire.PackKey{}), Adventure: story.Adventure, Stamp: ask.Stamp, Session: ask.ID,
	}
	hub := q.table.hub
	if err := q.countBinderCopy(ctx, hub.library, save.PackKey); err != nil {
		return err
	}
	return hub.runExclusive(ctx, q.table.id, func() error {
		saved, err := hub.library.SaveAdventure(ctx, save, story.packs...)
		reply.Saved = &saved
		return err
	})
}

// countBinderCopy keeps one table from filling the server with libraries.
func (q *seatQuery) countBinderCopy(ctx context.Context, to *library.Library, key wire.PackKey) error {
	if has, err := to.Has(ctx, key); has || err != nil {
		return err
	}
	copies := q.table.packCopies.Add(1)
	if copies > maxPackCopies {
		return fault.Refuse("This table has saved %d new things to libraries, which is all that it can in one sitting.",
			maxPackCopies)
	}
	return nil
}
