package table

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"io"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
	"github.com/deckhand-rpg/deckhand/internal/workshop"
)

const (
	// maxLoaded bounds the bytes of all a file's states, counting a document each time that one uses it.
	maxLoaded = 2 * MaxUnpacked
	// packDiscount is how much less a pack counts, since loading a state does not decode it.
	packDiscount = 16
	// maxImportedPages and maxImportedWriting bound the pages of all writers together.
	maxImportedPages   = MaxPages + engine.MaxCast*MaxNotes
	maxImportedWriting = 16 * MaxWriting
)

// An importer turns a file's records into the steps of a new table.
type importer struct {
	position
	hub     *Hub
	rules   engine.Rules
	mark    store.Mark
	saved   engine.Saved
	content map[string]json.RawMessage
	stored  map[string]bool
	pages   []page
	loaded  int
	writing int
}

// Import makes a new table from a file, and gives the host's seat. Whether the caller may is for the server to say.
func (h *Hub) Import(ctx context.Context, owner string, file io.Reader) (wire.Pass, error) {
	if err := checkSecret("owner key", owner); err != nil {
		return wire.Pass{}, err
	}
	pass := wire.Pass{Table: newTableID()}
	im := &importer{hub: h, content: map[string]json.RawMessage{}, stored: map[string]bool{}}
	im.Owner = digest(owner)
	steps := func(yield func(*store.Step, error) bool) {
		stopped := errors.New("the store wants no more")
		send := func(step *store.Step, err error) error {
			if step == nil || err != nil {
				return err
			}
			im.number++
			if step.Table, step.Number, step.LastEntry = pass.Table, im.number, im.lastEntry; !yield(step, nil) {
				return stopped
			}
			return ctx.Err()
		}
		err := readRecords(file, func(r *record) error { return send(im.take(r)) })
		if err == nil && im.game == nil {
			err = damagedFile("it holds no game")
		}
		if err == nil {
			pass.Secret = im.admitHost(pass.Table, owner)
			err = send(im.finish())
		}
		if err != nil && !errors.Is(err, stopped) {
			yield(nil, err)
		}
	}
	if err := h.chore(ctx, pass.Table, func() error { return h.importWithin(ctx, pass.Table, im.Owner, steps) }); err != nil {
		return wire.Pass{}, err
	}
	return pass, nil
}

// admitHost gives the secret of the host's seat. The owner's key opens that seat only if it was the owner's before.
func (im *importer) admitHost(table, owner string) string {
	host := im.room.host()
	if host.ID == im.room.Owner {
		return im.room.admitOwner(table, owner)
	}
	secret := rand.Text()
	host.Keys = []string{digest(secret)}
	return secret
}

func (im *importer) take(r *record) (*store.Step, error) {
	switch {
	case (r.Table != nil) != (im.room == nil):
		return nil, damagedFile("it must start with one table")
	case r.Table != nil:
		return nil, im.takeTable(r.Table)
	case r.Log != nil:
		return im.takeLog(r.Log)
	case r.Content != nil:
		return nil, im.takeContent(r.Content)
	case r.State != nil:
		return im.takeState(r.State)
	case r.Page != nil:
		return im.takePage(r.Page)
	}
	return nil, damagedFile("it has a record of an unknown kind")
}

func (im *importer) takeTable(head *fileTable) error {
	if im.rules = im.hub.rulesOf(head.Game); im.rules == nil {
		return refuse("That file is of a game that this server does not have: %.40q.", head.Game)
	}
	modes := im.rules.Info().Modes
	mode := slices.IndexFunc(modes, func(m engine.Mode) bool { return m.ID == head.Mode })
	if mode < 0 {
		return refuse("That file is of a mode that this server does not have: %.40q.", head.Mode)
	}
	if err := checkSeats(head); err != nil {
		return err
	}
	im.Game, im.Mode = head.Game, head.Mode
	im.room = &room{
		Format: roomFormat, Settings: head.Settings, Invite: rand.Text(), Invites: 1,
		Serial: head.Serial, Orders: head.Orders, Owner: cmp.Or(head.Owner, head.Seats[0].ID), Bots: head.Bots, BotFoes: head.BotFoes,
	}
	// Its host may have taken the GM’s seat, which now goes back to Deckhand.
	if im.room.setMode(modes[mode]); im.room.Guided {
		im.room.Settings.OpenHands, im.room.BotFoes = false, false
	}
	for _, st := range head.Seats {
		im.room.Seats = append(im.room.Seats, &seat{ID: st.ID, Has: st.Has, Lent: st.Lent})
	}
	if err := im.room.checkSettings(im.room.Settings); err != nil {
		return refuse("That file’s settings are damaged. %v", err)
	}
	return nil
}

func (im *importer) takeLog(run *fileLog) (*store.Step, error) {
	for i := range run.Entries {
		im.lastEntry++
		// A clash is only ever drawn as it happens.
		run.Entries[i].Clash = nil
		if !soundTime(run.At) || !soundEntry(&run.Entries[i], im.lastEntry) {
			return nil, damagedFile("entry %d of its log is malformed", im.lastEntry)
		}
	}
	return &store.Step{At: run.At, Undone: run.Undone, Entries: run.Entries}, nil
}

func (im *importer) takeContent(doc *fileContent) error {
	if im.content[doc.ID] != nil || !token.MatchString(doc.ID) || !soundNumbers(doc.Body) {
		return damagedFile("content %.40q is repeated or malformed", doc.ID)
	}
	im.content[doc.ID] = doc.Body
	return nil
}

func (im *importer) takeState(state *fileState) (*store.Step, error) {
	im.version++
	game := &store.Game{Mark: state.Mark, Saved: engine.Saved{State: state.Body, Content: map[string]json.RawMessage{}}}
	game.Version, game.Quiet = im.version, false
	if game.Depth <= im.mark.Depth || !soundMark(&game.Mark, im.lastEntry) || !soundNumbers(state.Body) {
		return nil, damagedFile("state %d of its game is malformed", im.version)
	}
	im.loaded += len(state.Body)
	for _, id := range state.Uses {
		if im.content[id] == nil {
			return nil, damagedFile("content %.40q is missing", id)
		}
		if !im.stored[id] {
			im.stored[id], game.NewContent = true, append(game.NewContent, id)
		}
		game.Saved.Content[id] = im.content[id]
	}
	im.mark, im.saved = game.Mark, game.Saved
	// Only the last state is loaded with its packs: a file could name other ones in each, and keep the server building rules.
	rules := im.rules
	if shop, has := rules.(*workshop.Game); has {
		rules, _ = shop.With(nil)
	}
	if err := im.load(rules); err != nil {
		return nil, err
	}
	for id, body := range game.Saved.Content {
		isPack := slices.ContainsFunc(im.game.Shared().Homebrew, func(pack engine.Homebrew) bool { return pack.Body.ID() == id })
		if im.loaded += len(body) / either(isPack, packDiscount, 1); isPack && slices.Contains(game.NewContent, id) {
			im.room.PackBytes += len(body)
		}
	}
	if im.loaded > maxLoaded {
		return nil, refuse("That file is too large: its states come to over %d MiB.", maxLoaded>>20)
	}
	return &store.Step{At: game.At, Game: game}, nil
}

func (im *importer) load(rules engine.Rules) error {
	var unfit error
	if guarded(func() error { im.game, unfit = loadForeign(rules, im.saved); return nil }) != nil {
		return damagedFile("state %d of its game cannot be played", im.version)
	}
	if unfit != nil {
		return refuse("That file cannot be imported: %.300v.", unfit)
	}
	return nil
}

func (im *importer) takePage(from *filePage) (*store.Step, error) {
	if from.Number <= im.room.LastPage || from.Number > maxCount || len(im.pages) == maxImportedPages {
		return nil, damagedFile("its pages are misnumbered, or too many")
	}
	var row store.Page
	p, err := newPage(&from.Page)
	if err == nil {
		p.number, p.Played, p.Writer, p.Revision = from.Number, from.Played, from.Writer, 1
		if from.Revision == 0 {
			p.upgrade(im.room.format1Writers())
		}
		row, err = p.encode()
	}
	if err != nil {
		return nil, refuse("That file’s page %d is damaged. %v", from.Number, err)
	}
	if im.writing += p.size; im.writing > maxImportedWriting {
		return nil, refuse("That file is too large: its pages come to over %d MiB.", maxImportedWriting>>20)
	}
	p.Body = nil
	im.pages, im.room.LastPage = append(im.pages, *p), p.number
	return &store.Step{Pages: []store.Page{row}}, nil
}

// finish is the step that makes the table exist.
func (im *importer) finish() (*store.Step, error) {
	r := im.room
	if err := im.load(im.rules); err != nil {
		return nil, err
	}
	r.Cast = slices.Clone(im.game.Roster())
	if hasScene(im.pages, im.mark.Scene) {
		r.Scene = im.mark.Scene
	}
	for _, hero := range r.heroes() {
		if r.runner(hero.ID) == nil && !r.isBot(hero.ID) {
			return nil, damagedFile("%s has no seat", hero.Name)
		}
	}
	s := &step{position: im.position, now: im.hub.cfg.Clock.Now().UnixMilli()}
	s.news("The table is imported from a file. Players get their heroes back from the new invite")
	im.lastEntry = s.lastEntry
	room, err := json.Marshal(r)
	return &store.Step{Header: &im.Header, Room: room, At: s.now, Entries: s.entries}, err
}
