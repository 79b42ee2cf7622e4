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
	"github.com/deckhand-rpg/deckhand/internal/spool"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// An importer turns a file's records into the steps of a new table.
type importer struct {
	position
	hub     *Hub
	rules   engine.Rules
	mark    store.StateInfo
	saved   engine.Saved
	content importedContent
	scenes  map[int]bool
	// work is bounded by fileSize. pageBytes is what the pages take once parsed.
	work      effort
	fileSize  int64
	pageBytes int64
}

// Import makes a new table from a file, and gives the host's seat. Whether the caller may is for the server to say.
func (h *Hub) Import(ctx context.Context, owner string, from io.Reader) (wire.Pass, error) {
	if err := checkSecret("owner key", owner); err != nil {
		return wire.Pass{}, err
	}
	// The whole file comes first, so that a slow upload holds up no other import or export.
	var file spool.Buffer
	defer file.Close()
	if err := h.receive(&file, from); err != nil {
		return wire.Pass{}, h.explainSpool(err)
	}
	pass := wire.Pass{Table: newTableID()}
	im := &importer{hub: h, fileSize: file.Size(), scenes: map[int]bool{}}
	defer im.content.used.Close()
	im.Owner = digest(owner)
	steps := func(yield func(*store.Step, error) bool) {
		stopped := errors.New("the store wants no more")
		send := func(step *store.Step, err error) error {
			if step == nil || err != nil {
				return err
			}
			im.number++
			step.Table, step.Number, step.LastEntry = pass.Table, im.number, im.lastEntry
			if !yield(step, nil) {
				return stopped
			}
			return ctx.Err()
		}
		err := readLines(file.Reader(), func(n int, line []byte) error { return send(im.take(n, line)) })
		if err == nil && im.game == nil {
			err = damagedFile("it holds no game")
		}
		if err == nil {
			pass.Secret = im.admitHost(pass.Table, owner)
			err = send(im.finish())
		}
		if err != nil && !errors.Is(err, stopped) {
			yield(nil, h.explainSpool(err))
		}
	}
	progress := func() int64 { return im.work.unpacked + im.pageBytes }
	if err := h.chore(ctx, pass.Table, func() error { return h.importWithin(ctx, pass.Table, im.Owner, steps, progress) }); err != nil {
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

func (im *importer) take(n int, line []byte) (*store.Step, error) {
	im.work.addRecord(len(line))
	r, err := decodeRecord(n, line)
	switch {
	case err != nil:
		return nil, err
	case (r.Table != nil) != (im.room == nil):
		return nil, damagedFile("it must start with one table")
	case r.Table != nil:
		return nil, im.takeTable(r.Table)
	case r.Log != nil:
		return im.takeLog(r.Log)
	case r.Content != nil:
		return nil, im.content.add(r.Content)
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
	if err := checkSeats(head); err != nil {
		return err
	}
	im.Game, im.Mode = head.Game, head.Mode
	im.room = &room{
		Format: roomFormat, Settings: head.Settings, Invite: rand.Text(), Invites: 1,
		Serial: head.Serial, Orders: head.Orders, Owner: cmp.Or(head.Owner, head.Seats[0].ID), Bots: head.Bots, BotFoes: head.BotFoes,
	}
	for _, st := range head.Seats {
		im.room.Seats = append(im.room.Seats, &seat{ID: st.ID, Has: st.Has, Lent: st.Lent})
	}
	return nil
}

func (im *importer) takeLog(run *fileLog) (*store.Step, error) {
	for i := range run.Entries {
		im.lastEntry++
		// A clash is only ever drawn as it happens.
		run.Entries[i].Comparison = nil
		if !soundTime(run.At) || !soundEntry(&run.Entries[i], im.lastEntry) {
			return nil, damagedFile("entry %d of its log is malformed", im.lastEntry)
		}
	}
	return &store.Step{At: run.At, Undone: run.Undone, Entries: run.Entries}, nil
}

func (im *importer) takeState(state *fileState) (*store.Step, error) {
	im.version++
	game := &store.Game{StateInfo: state.Mark, Saved: engine.Saved{State: state.Body, Content: map[string]json.RawMessage{}}}
	game.Version, game.Quiet = im.version, false
	if game.Depth <= im.mark.Depth || !soundMark(&game.StateInfo, im.lastEntry) || !soundNumbers(state.Body) {
		return nil, damagedFile("state %d of its game is malformed", im.version)
	}
	if err := im.content.fill(game, state.Uses, im.saved.Content); err != nil {
		return nil, err
	}
	im.mark, im.saved = game.StateInfo, game.Saved
	// Only the last state is loaded with its packs: a file could name other ones in each, and keep the server building rules.
	if err := im.load(withoutPacks(im.rules)); err != nil {
		return nil, err
	}
	for _, id := range game.NewContent {
		if usesPack(im.game, id) {
			im.room.PackBytes += len(game.Saved.Content[id])
		}
	}
	im.work.addState(game.Saved, func(id string) bool { return usesPack(im.game, id) })
	if im.work.leastFile() > im.fileSize {
		return nil, errPackedTooWell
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

// takePage holds nobody to their share of pages, which a table that has been upgraded may be over.
func (im *importer) takePage(from *filePage) (*store.Step, error) {
	if from.Number <= im.room.LastPage || from.Number > maxCount {
		return nil, damagedFile("its pages are misnumbered")
	}
	p, err := newPage(&from.Page)
	if err != nil {
		return nil, refuse("That file’s page %d is damaged. %v", from.Number, err)
	}
	p.number, p.Played, p.Revision = from.Number, from.Played, 1
	if from.Revision == 0 {
		p.upgrade(im.room.format1Writers())
	} else if p.Kind == wire.PageNote {
		p.Writer = from.Writer
	}
	row, err := p.encode()
	if err != nil || p.size > 2*maxPageBytes {
		return nil, damagedFile("page %d has too much formatting", from.Number)
	}
	im.pageBytes += int64(p.size)
	im.room.LastPage = p.number
	if p.Kind == wire.PageScene {
		im.scenes[p.number] = true
	}
	return &store.Step{Pages: []store.Page{row}}, nil
}

// takeMode waits for the game, which holds its own adventure.
func (im *importer) takeMode() error {
	r := im.room
	mode, known := modeOf(im.rules, im.game, im.Mode)
	if !known {
		return refuse("That file is of a mode that this server does not have: %.40q.", im.Mode)
	}
	r.setMode(mode)
	// Its host may have taken the GM’s seat, which now goes back to Deckhand.
	if r.Guided {
		r.Settings.OpenHands, r.BotFoes = false, false
	}
	if err := r.checkSettings(r.Settings); err != nil {
		return refuse("That file’s settings are damaged. %v", err)
	}
	return nil
}

// finish is the step that makes the table exist.
func (im *importer) finish() (*store.Step, error) {
	r := im.room
	if err := im.load(im.rules); err != nil {
		return nil, err
	}
	if err := im.takeMode(); err != nil {
		return nil, err
	}
	r.Cast = slices.Clone(im.game.Roster())
	if im.scenes[im.mark.Scene] {
		r.Scene = im.mark.Scene
	}
	// Undoing a removal brings a hero back without their seat. An empty one lets them be claimed.
	for _, hero := range r.heroes() {
		if r.runner(hero.ID) == nil && !r.isBot(hero.ID) {
			r.Seats = append(r.Seats, &seat{ID: r.newID("s"), Has: []engine.ID{hero.ID}})
		}
	}
	s := &step{position: im.position, now: im.hub.cfg.Clock.Now().UnixMilli()}
	s.news("The table is imported from a file. Players get their heroes back from the new invite")
	im.lastEntry = s.lastEntry
	room, err := json.Marshal(r)
	return &store.Step{Header: &im.Header, Room: room, At: s.now, Entries: s.entries}, err
}
