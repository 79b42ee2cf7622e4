package table

import (
	"cmp"
	"context"
	"errors"
	"io"
	"math"
	"slices"
	"sync"

	"github.com/deckhand-rpg/deckhand/internal/download"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/spool"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/tablefile"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// An exportScope says whose private writing goes into a file.
type exportScope int

const (
	// everything is for whoever has the database.
	everything exportScope = iota
	// ownersShare leaves out other people's notes and whispers.
	ownersShare
)

// ExportName is the usual name of the file of a table that has the given name.
func ExportName(table string) string { return download.Name(table, tablefile.Extension) }

// Export writes a whole table, for whoever has the data folder. It changes nothing.
func (h *Hub) Export(ctx context.Context, id string, to io.Writer) error {
	_, err := h.export(ctx, id, everything, to)
	return err
}

// ExportForOwner writes a table without what others wrote in private, and gives a name for the file.
// The file holds hidden cards, so everyone at the table is told.
func (h *Hub) ExportForOwner(ctx context.Context, id, owner string, to io.Writer) (string, error) {
	err := h.withTable(ctx, id, func(t *table) error {
		if err := h.checkOwner(ctx, owner, t.Owner); err != nil {
			return err
		}
		if err := refuseInTryout(t.Header); err != nil {
			return err
		}
		return t.apply(ctx, "", func(s *step) error {
			if err := s.checkExport(); err != nil {
				return err
			}
			s.announce("%v exports the table to a file, which holds every hidden card, handout and scene",
				engine.Strong("The table’s owner"))
			return nil
		})
	})
	if err != nil {
		return "", err
	}
	return h.export(ctx, id, ownersShare, to)
}

// An exporter copies a table from the store to a file.
type exporter struct {
	hub   *Hub
	id    string
	scope exportScope
	from  store.Reader
	to    *tablefile.Writer

	// writeTable sets these. rules is nil if the server lacks the game.
	rules     *editor.Game
	room      *room
	pageRows  []store.Page
	lastEntry int64
}

func (h *Hub) export(ctx context.Context, id string, scope exportScope, to io.Writer) (string, error) {
	x := exporter{hub: h, id: id, scope: scope, to: tablefile.NewWriter(to)}
	err := h.runExclusive(ctx, id, func() error {
		err := h.cfg.Store.View(ctx, func(from store.Reader) error {
			x.from = from
			return x.writeAll(ctx)
		})
		if outputErr := x.to.OutputError(); outputErr != nil {
			return explainWriteError(h.explainSpoolError(outputErr))
		}
		return err
	})
	if err != nil {
		return "", err
	}
	return ExportName(x.room.Settings.Name), nil
}

func explainWriteError(err error) error {
	if fault.Is(err) {
		return err
	}
	return fault.New(fault.Failed, "The file could not be written: %v.", err)
}

func (x *exporter) writeAll(ctx context.Context) error {
	parts := []func(context.Context) error{x.writeTable, x.writeLog, x.writeStates, x.writePages, x.writePictures}
	for _, write := range parts {
		if err := write(ctx); err != nil {
			return err
		}
	}
	return x.to.Close()
}

func (x *exporter) writeTable(ctx context.Context) error {
	stored, err := x.from.Load(ctx, x.id)
	if errors.Is(err, store.ErrNotFound) {
		return errNoTable
	}
	if err != nil {
		return err
	}
	x.room, err = decodeRoom(stored.Room)
	if err != nil {
		return fault.New(fault.Damaged, "This table cannot be exported: %v.", err)
	}
	x.rules = x.hub.rulesOf(stored.Game)
	x.lastEntry = stored.LastEntry
	if err := x.checkDuel(stored); err != nil {
		return err
	}
	x.pageRows, err = x.from.Pages(ctx, x.id)
	if err != nil {
		return err
	}
	r := x.room
	record := &tablefile.Table{
		Game: stored.Game, Mode: stored.Mode, Settings: r.Settings, Seats: x.seats(),
		Serial: r.Serial, Orders: r.Orders, Bots: r.Bots, BotFoes: r.BotFoes,
		TakenFromPlayers: r.TakenFromPlayers, Reassigned: r.Reassigned, Ahead: r.exportedTurns(),
	}
	if r.Owner != x.hostSeat().ID {
		record.Owner = r.Owner
	}
	return x.to.WriteTable(record)
}

// checkDuel checks the very state that goes into an owner's file. A rematch may have begun since the export was
// announced.
func (x *exporter) checkDuel(stored *store.Snapshot) error {
	if x.scope == everything || !x.room.isDuel() {
		return nil
	}
	game, err := x.rules.Load(stored.Saved)
	if err != nil {
		return fault.New(fault.Damaged, "This table cannot be exported: %v.", err)
	}
	// This step is never stored.
	exported := step{snapshot: snapshot{Header: stored.Header, room: x.room, game: game}}
	return exported.checkExport()
}

// hostSeat is the seat that hosts the table in the file. In an owner's file the owner is the host again.
func (x *exporter) hostSeat() *seat {
	r := x.room
	if x.scope == everything {
		return r.host()
	}
	return cmp.Or(r.seat(r.Owner), &seat{ID: r.Owner})
}

// seats lists the host's seat, and then the others that have something to come back to.
func (x *exporter) seats() []tablefile.Seat {
	r := x.room
	host := x.hostSeat()
	needed := map[string]bool{host.ID: true, r.Owner: true}
	for p := range x.pages {
		needed[p.Writer] = true
	}
	var seats []tablefile.Seat
	for _, st := range slices.Concat([]*seat{host}, copyWithout(r.Seats, host)) {
		plays := slices.ContainsFunc(r.Cast, func(m engine.Member) bool { return slices.Contains(st.Has, m.ID) })
		if needed[st.ID] || plays || len(st.Lent) > 0 {
			seats = append(seats, tablefile.Seat{ID: st.ID, Has: st.Has, Lent: st.Lent})
		}
	}
	return seats
}

func (x *exporter) writeLog(ctx context.Context) error {
	var writeErr error
	readErr := x.from.Log(ctx, x.id, store.Query{Forward: true}, func(entry store.Entry) bool {
		ownerMayRead := entry.Seats == nil || slices.Contains(entry.Seats, x.room.Owner)
		if x.scope == everything || ownerMayRead {
			writeErr = x.to.WriteEntry(entry)
		}
		return writeErr == nil
	})
	if err := cmp.Or(readErr, writeErr); err != nil {
		return err
	}
	return x.to.EndLog(x.lastEntry)
}

func (x *exporter) writeStates(ctx context.Context) error {
	history, err := x.from.History(ctx, x.id, math.MaxInt32)
	if err != nil {
		return err
	}
	for _, info := range history {
		saved, err := x.from.State(ctx, x.id, info.Version)
		if err != nil {
			return err
		}
		packs := sync.OnceValue(func() []engine.Homebrew { return x.packsOf(saved) })
		isPack := func(id string) bool { return hasPackBody(packs(), id) }
		if err := x.to.WriteState(info, saved, isPack); err != nil {
			return err
		}
	}
	return nil
}

// packsOf gives nil for a state that cannot be loaded, which is exported all the same.
func (x *exporter) packsOf(saved engine.Saved) []engine.Homebrew {
	if x.rules == nil {
		return nil
	}
	game, err := withoutPacks(x.rules).Load(saved)
	if err != nil {
		return nil
	}
	return game.Shared().Homebrew
}

// pages yields the pages that go into the file. Handouts and scenes belong to the table, so they always do.
func (x *exporter) pages(yield func(page) bool) {
	for _, row := range x.pageRows {
		p := x.room.decodePage(row)
		othersNote := p.Kind == wire.PageNote && p.Writer != x.room.Owner
		if x.scope == ownersShare && othersNote {
			continue
		}
		if !yield(p) {
			return
		}
	}
}

func (x *exporter) writePages(context.Context) error {
	for p := range x.pages {
		// An import works these out again.
		p.ID = ""
		p.Body = nil
		if err := x.to.WritePage(&tablefile.Page{Page: p.Page, Number: p.number, Writer: p.Writer}); err != nil {
			return err
		}
	}
	return nil
}

// withoutPacks gives rules that load a state without building its packs.
func withoutPacks(game *editor.Game) engine.Rules {
	rules, _ := game.WithHomebrew(nil)
	return rules
}

// hasPackBody reports whether a document is the body of one of some packs.
func hasPackBody(packs []engine.Homebrew, documentID string) bool {
	return slices.ContainsFunc(packs, func(pack engine.Homebrew) bool { return pack.Body.ID() == documentID })
}

// explainSpoolError explains the failure of a temporary file. It leaves any other error as it is.
func (h *Hub) explainSpoolError(err error) error {
	if !errors.Is(err, spool.ErrNoRoom) {
		return err
	}
	h.cfg.Log.Error("a large table has no room in the temporary folder", "error", err)
	return fault.New(fault.Failed,
		"A table this large needs a temporary file, and Deckhand could not write one. Set TMPDIR to a folder with room.")
}
