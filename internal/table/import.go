package table

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"math"
	"slices"

	"github.com/dustin/go-humanize"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/secrets"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/tablefile"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// minImportLimit is the size of file that any server takes.
const minImportLimit = 64 << 20

// MaxImportSize is the size of the largest file that the hub imports. A table that fits its quota exports to less.
func (h *Hub) MaxImportSize() int64 {
	quota := h.cfg.Quota.TableBytes
	if quota == 0 || quota > math.MaxInt64/4 {
		return math.MaxInt64
	}
	return minImportLimit + 2*quota
}

// ImportTooLarge is the refusal of a file over MaxImportSize.
func (h *Hub) ImportTooLarge() error {
	return fault.Refuse(
		"That file is too large: this server allows each table %s. Whoever runs it can raise --max-table-storage.",
		humanize.Bytes(uint64(h.cfg.Quota.TableBytes)))
}

// An importer turns a file's records into the steps of a new table.
type importer struct {
	snapshot
	hub  *Hub
	file *tablefile.Reader
	// owner is the owner's key. pass is the host's, and gets its secret with the last step.
	owner string
	pass  wire.Pass

	rules     *editor.Game
	lastState *store.Game
	// isReal is whether the states so far have real cards.
	isReal bool
	// isScene has the numbers of the pages that are scenes. pageBytes is what all pages take once parsed.
	isScene   map[int]bool
	pageBytes int64
	// addedPictures has the IDs of the pictures that the server did not have.
	addedPictures []string
}

// Import makes a new table from a file, and gives the host's seat. Whether the caller may is for the server to say.
func (h *Hub) Import(ctx context.Context, owner string, from io.Reader) (wire.Pass, error) {
	if err := secrets.Check("owner key", owner); err != nil {
		return wire.Pass{}, err
	}
	// The whole file is received first, so that a slow upload holds up no other import or export.
	file, err := tablefile.Receive(from, h.MaxImportSize(), h.ImportTooLarge())
	if err != nil {
		return wire.Pass{}, h.explainSpoolError(err)
	}
	defer file.Close()
	id := newTableID()
	im := &importer{hub: h, file: file, owner: owner, pass: wire.Pass{Table: id}, isScene: map[int]bool{}}
	im.Owner, err = h.library.Owner(ctx, owner)
	if err != nil {
		return wire.Pass{}, err
	}
	err = h.runExclusive(ctx, id, func() error { return h.storeImport(ctx, id, im.Owner, im.steps(ctx), im.progress) })
	if err != nil {
		im.discardPictures()
		return wire.Pass{}, err
	}
	return im.pass, nil
}

// progress is how many bytes have gone into steps so far.
func (im *importer) progress() int64 { return im.file.BytesRead() + im.pageBytes }

var errImportStopped = errors.New("the store wants no more steps")

// steps yields the new table's steps. It ends with either the step that has the table's header, or an error.
func (im *importer) steps(ctx context.Context) iter.Seq2[*store.Step, error] {
	return func(yield func(*store.Step, error) bool) {
		err := im.sendSteps(ctx, func(step *store.Step) error {
			im.stepNumber++
			step.Table = im.pass.Table
			step.Number = im.stepNumber
			step.LastEntry = im.lastEntry
			if !yield(step, nil) {
				return errImportStopped
			}
			return ctx.Err()
		})
		if err != nil && !errors.Is(err, errImportStopped) {
			yield(nil, im.hub.explainSpoolError(err))
		}
	}
}

func (im *importer) sendSteps(ctx context.Context, send func(*store.Step) error) error {
	err := im.file.Read(func(record *tablefile.Record) error {
		if record.Table != nil {
			return im.readTable(record.Table)
		}
		if record.Picture != nil {
			return im.restorePicture(ctx, record.Picture)
		}
		step, err := im.stepOf(record)
		if err != nil {
			return err
		}
		return send(step)
	})
	if err != nil {
		return err
	}
	step, err := im.lastStep()
	if err != nil {
		return err
	}
	return send(step)
}

func (im *importer) readTable(from *tablefile.Table) error {
	im.rules = im.hub.rulesOf(from.Game)
	if im.rules == nil {
		return fault.Refuse("That file is of a game that this server does not have: %.40q.", from.Game)
	}
	im.Game = from.Game
	im.Mode = from.Mode
	im.room = &room{
		Format: roomFormat, Settings: from.Settings, Invite: rand.Text(), Invites: 1, Serial: from.Serial,
		Orders: from.Orders, Owner: cmp.Or(from.Owner, from.Seats[0].ID), Bots: from.Bots, BotFoes: from.BotFoes,
		TakenFromPlayers: from.TakenFromPlayers, Reassigned: from.Reassigned,
	}
	for _, st := range from.Seats {
		im.room.Seats = append(im.room.Seats, &seat{ID: st.ID, Has: st.Has, Lent: st.Lent})
	}
	im.room.importTurns(from.Ahead)
	return nil
}

func (im *importer) stepOf(record *tablefile.Record) (*store.Step, error) {
	switch {
	case record.Log != nil:
		return im.logStep(record.Log), nil
	case record.State != nil:
		return im.stateStep(record.State.Game)
	}
	return im.pageStep(record.Page)
}

func (im *importer) logStep(log *tablefile.Log) *store.Step {
	im.lastEntry += int64(len(log.Entries))
	return &store.Step{At: log.At, Undone: log.Undone, Entries: log.Entries}
}

// stateStep loads a state without its packs. Only the last state is loaded with them, since a file could name other
// packs in every state, and keep the server building rules.
func (im *importer) stateStep(state *store.Game) (*store.Step, error) {
	game, err := tablefile.LoadGame(withoutPacks(im.rules), state)
	if err != nil {
		return nil, err
	}
	isReal := game.Shared().Real != nil
	if im.lastState != nil && isReal != im.isReal {
		return nil, tablefile.Damaged("only some states of its game have real cards")
	}
	im.isReal = isReal
	isPack := func(id string) bool { return hasPackBody(game.Shared().Homebrew, id) }
	for _, id := range state.NewContent {
		if isPack(id) {
			im.room.PackBytes += len(state.Saved.Content[id])
		}
	}
	im.lastState = state
	return &store.Step{At: state.At, Game: state}, im.file.CountLoad(state.Saved, isPack)
}

// pageStep does not check the limits on each writer's pages, since a table from an older format may be over them.
func (im *importer) pageStep(from *tablefile.Page) (*store.Step, error) {
	p, err := newPage(&from.Page)
	if err != nil {
		return nil, fault.Refuse("That file’s page %d is damaged. %v", from.Number, err)
	}
	p.number = from.Number
	p.Played = from.Played
	p.Revision = 1
	if from.Revision == 0 {
		p.upgrade(im.room.format1Writers())
	} else if p.Kind == wire.PageNote {
		p.Writer = from.Writer
	}
	row, err := p.encode()
	if err != nil || p.size > 2*maxPageBytes {
		return nil, tablefile.Damaged("page %d has too much formatting", from.Number)
	}
	im.pageBytes += int64(p.size)
	im.room.LastPage = p.number
	im.isScene[p.number] = p.Kind == wire.PageScene
	return &store.Step{Pages: []store.Page{row}}, nil
}

// lastStep is the step that makes the table exist.
func (im *importer) lastStep() (*store.Step, error) {
	r := im.room
	game, err := tablefile.LoadGame(im.rules, im.lastState)
	if err != nil {
		return nil, err
	}
	im.game = game
	if err := im.setMode(); err != nil {
		return nil, err
	}
	r.Cast = slices.Clone(game.Roster())
	if im.isScene[im.lastState.Scene] {
		r.Scene = im.lastState.Scene
	}
	if im.isScene[im.lastState.Passage] {
		r.Passage = im.lastState.Passage
	}
	r.Memory = im.lastState.Memory
	r.matchStory(im.story() != nil)
	im.pass.Secret = im.admitHost()
	// Undoing a removal brings a hero back without their seat. An empty seat lets them be claimed.
	for _, hero := range r.heroes() {
		if r.runner(hero.ID) == nil && !r.isBot(hero.ID) {
			r.Seats = append(r.Seats, &seat{ID: r.newID("s"), Has: []engine.ID{hero.ID}})
		}
	}
	s := &step{snapshot: im.snapshot, now: im.hub.cfg.Clock.Now().UnixMilli()}
	s.announce("The table is imported from a file. Players get their heroes back from the new invite")
	im.lastEntry = s.lastEntry
	s.followTurns()
	room, err := json.Marshal(r)
	return &store.Step{Header: &im.Header, Room: room, At: s.now, Entries: s.entries, Waiting: s.waiting()}, err
}

// setMode needs the game to be loaded, since a game holds its own adventure.
func (im *importer) setMode() error {
	r := im.room
	mode, known := modeOf(im.rules, im.game, im.Mode)
	if im.Mode == tryoutMode.ID {
		mode, known = tryoutMode, true
	}
	if !known {
		return fault.Refuse("That file is of a mode that this server does not have: %.40q.", im.Mode)
	}
	r.setMode(mode)
	// The host may have taken the GM’s seat, which now goes back to Deckhand.
	if r.Guided {
		r.Settings.OpenHands = false
		r.BotFoes = false
	}
	if err := r.checkSettings(r.Settings); err != nil {
		return fault.Refuse("That file’s settings are damaged. %v", err)
	}
	return nil
}

// admitHost gives the secret of the host's seat. The owner's key opens that seat only if it was the owner's before.
func (im *importer) admitHost() string {
	host := im.room.host()
	if host.ID == im.room.Owner {
		return im.room.admitOwner(im.pass.Table, im.owner)
	}
	secret := rand.Text()
	host.Keys = []string{secrets.Hash(secret)}
	return secret
}
