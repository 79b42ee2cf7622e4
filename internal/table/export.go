package table

import (
	"bufio"
	"cmp"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const entriesPerRecord = 64

// File is something to be saved. Its name is safe on any system.
type File struct {
	Name string
	Body []byte
}

// fileName keeps the letters and digits of a table's name.
func fileName(table, ending string) string {
	words := strings.FieldsFunc(table, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N, unicode.Mn, unicode.Mc) })
	name := []rune(cmp.Or(strings.Join(words, "-"), "table"))
	// The prefix keeps clear of names that Windows reserves, and 50 characters fit in any file system's 255 bytes.
	return "deckhand-" + string(name[:min(len(name), 50)]) + ending
}

// ExportName is the usual name of a table's file.
func ExportName(table string) string { return fileName(table, FileExtension) }

// ExportTo writes a whole table, for whoever has the data folder. It changes nothing.
func (h *Hub) ExportTo(ctx context.Context, id string, to io.Writer) error {
	_, err := h.export(ctx, id, true, to)
	return err
}

// ExportOwnTo writes a table for its owner, without what others wrote in private, and names the file.
// It holds hidden cards, so everyone is told.
func (h *Hub) ExportOwnTo(ctx context.Context, id, owner string, to io.Writer) (string, error) {
	err := h.with(ctx, id, func(t *table) error {
		if digest(owner) != t.Owner {
			return errNotOwner
		}
		return t.apply(ctx, "", func(s *step) error {
			if err := s.checkExport(); err != nil {
				return err
			}
			s.news("%v exports the table to a file, which holds every hidden card, handout and scene", engine.Strong("The table’s owner"))
			return nil
		})
	})
	if err != nil {
		return "", err
	}
	return h.export(ctx, id, false, to)
}

type exporter struct {
	hub       *Hub
	from      store.Reader
	id        string
	whole     bool
	rules     engine.Rules
	room      *room
	rows      []store.Page
	lastEntry int64

	file   output
	packer *gzip.Writer
	work   effort
}

// An output counts what is written to it. Its buffer keeps the first failure.
type output struct {
	buffer *bufio.Writer
	size   int64
}

func (o *output) Write(p []byte) (int, error) {
	o.size += int64(len(p))
	return o.buffer.Write(p)
}

func (h *Hub) export(ctx context.Context, id string, whole bool, to io.Writer) (string, error) {
	x := exporter{hub: h, id: id, whole: whole, file: output{buffer: bufio.NewWriter(to)}}
	fmt.Fprintf(&x.file, "%s%d\n", fileMagic, fileFormat)
	x.packer = gzip.NewWriter(&x.file)
	err := h.chore(ctx, id, func() error {
		err := h.cfg.Store.View(ctx, func(from store.Reader) error {
			x.from = from
			for _, part := range []func(context.Context) error{x.table, x.log, x.states, x.pages} {
				if err := part(ctx); err != nil {
					return err
				}
			}
			return x.packer.Close()
		})
		if unwritten := x.file.buffer.Flush(); unwritten != nil {
			return cannotWrite(h.explainSpool(unwritten))
		}
		return err
	})
	if err != nil {
		return "", err
	}
	return ExportName(x.room.Settings.Name), nil
}

func cannotWrite(err error) error {
	if _, worded := errors.AsType[*Fault](err); worded {
		return err
	}
	return fault(Failed, "The file could not be written: %v.", err)
}

func (x *exporter) write(r record) error {
	line, err := json.Marshal(r)
	if err != nil {
		return err
	}
	if r.Log != nil && len(line) >= MaxRecord && len(r.Log.Entries) > 1 {
		first, second := *r.Log, *r.Log
		half := len(r.Log.Entries) / 2
		first.Entries, second.Entries = first.Entries[:half], second.Entries[half:]
		return errors.Join(x.write(record{Log: &first}), x.write(record{Log: &second}))
	}
	line = append(line, '\n')
	x.work.addRecord(len(line))
	// Each flush adds an empty block, which keeps a file that packs very well from being taken for a hostile one.
	for x.file.size < x.work.leastFile() {
		if err := x.packer.Flush(); err != nil {
			return err
		}
	}
	_, err = x.packer.Write(line)
	return err
}

func (x *exporter) table(ctx context.Context) error {
	snap, err := x.from.Load(ctx, x.id)
	if errors.Is(err, store.ErrNotFound) {
		return errNoTable
	} else if err != nil {
		return err
	}
	if x.room, err = decodeRoom(snap.Room); err != nil {
		return fault(Damaged, "This table cannot be exported: %v.", err)
	}
	x.rules = x.hub.rulesOf(snap.Game)
	if err := x.checkDuel(snap); err != nil {
		return err
	}
	if x.rows, err = x.from.Pages(ctx, x.id); err != nil {
		return err
	}
	r := x.room
	x.lastEntry = snap.LastEntry
	head := &fileTable{
		Game: snap.Game, Mode: snap.Mode, Settings: r.Settings, Serial: r.Serial, Orders: r.Orders, Bots: r.Bots, BotFoes: r.BotFoes,
	}
	x.addSeats(head)
	return x.write(record{Table: head})
}

// checkDuel judges the very state that goes into an owner's file: a rematch may have begun since the export was announced.
func (x *exporter) checkDuel(snap *store.Snapshot) error {
	if x.whole || !x.room.isDuel() {
		return nil
	}
	game, err := x.rules.Load(snap.Saved)
	if err != nil {
		return fault(Damaged, "This table cannot be exported: %v.", err)
	}
	// The step is never stored.
	exported := step{position: position{Header: snap.Header, room: x.room, game: game}}
	return exported.checkExport()
}

// addSeats lists the seats that have something to come back to. In an owner's file the owner is the host again.
func (x *exporter) addSeats(head *fileTable) {
	r := x.room
	first := r.host()
	switch owner := r.seat(r.Owner); {
	case x.whole && r.Owner != first.ID:
		head.Owner = r.Owner
	case !x.whole && owner != nil:
		first = owner
	case !x.whole:
		first = &seat{ID: r.Owner}
	}
	kept := map[string]bool{first.ID: true, r.Owner: true}
	for p := range x.exportedPages {
		kept[p.Writer] = true
	}
	for _, st := range slices.Insert(slices.Clone(without(r.Seats, first)), 0, first) {
		plays := slices.ContainsFunc(r.Cast, func(m engine.Member) bool { return slices.Contains(st.Has, m.ID) })
		if kept[st.ID] || plays || len(st.Lent) > 0 {
			head.Seats = append(head.Seats, fileSeat{st.ID, st.Has, st.Lent})
		}
	}
}

func (x *exporter) log(ctx context.Context) error {
	var run fileLog
	var failed error
	flush := func() {
		if len(run.Entries) > 0 && failed == nil {
			failed = x.write(record{Log: &run})
		}
		run.Entries = nil
	}
	var written int64
	add := func(entry store.Entry) {
		if entry.At != run.At || entry.Undone != run.Undone || len(run.Entries) == entriesPerRecord {
			flush()
		}
		run.At, run.Undone, run.Entries = entry.At, entry.Undone, append(run.Entries, entry)
		written++
	}
	// What is left out, or was damaged, keeps its number as an entry that nobody reads.
	skipTo := func(seq int64) {
		for written < seq {
			add(store.Entry{Event: engine.Event{Only: []engine.ID{}}, At: run.At})
		}
	}
	err := x.from.Log(ctx, x.id, store.Query{Forward: true}, func(entry store.Entry) bool {
		if x.whole || entry.Seats == nil || slices.Contains(entry.Seats, x.room.Owner) {
			skipTo(entry.Seq - 1)
			add(entry)
		}
		return failed == nil
	})
	skipTo(x.lastEntry)
	flush()
	return cmp.Or(err, failed)
}

func (x *exporter) states(ctx context.Context) error {
	marks, err := x.from.History(ctx, x.id, math.MaxInt32)
	if err != nil {
		return err
	}
	// isPack has every document that has been written.
	isPack := map[string]bool{}
	for _, mark := range marks {
		saved, err := x.from.State(ctx, x.id, mark.Version)
		if err != nil {
			return err
		}
		state := &fileState{Mark: mark, Body: saved.State, Uses: slices.Sorted(maps.Keys(saved.Content))}
		game := sync.OnceValue(func() engine.State { return x.load(saved) })
		for _, id := range state.Uses {
			if _, sent := isPack[id]; sent {
				continue
			}
			isPack[id] = game() != nil && usesPack(game(), id)
			if err := x.write(record{document: document{&fileContent{id, saved.Content[id]}}}); err != nil {
				return err
			}
		}
		x.work.addState(saved, func(id string) bool { return isPack[id] })
		if err := x.write(record{State: state}); err != nil {
			return err
		}
	}
	return nil
}

// load gives nil for a state that cannot be loaded, which is exported all the same.
func (x *exporter) load(saved engine.Saved) engine.State {
	if x.rules == nil {
		return nil
	}
	game, err := withoutPacks(x.rules).Load(saved)
	if err != nil {
		return nil
	}
	return game
}

// exportedPages leaves out of an owner's file the notes of everyone else. Handouts and scenes are the table's.
func (x *exporter) exportedPages(yield func(page) bool) {
	for _, row := range x.rows {
		p := x.room.decodePage(row)
		private := !x.whole && p.Kind == wire.PageNote && p.Writer != x.room.Owner
		if !private && !yield(p) {
			return
		}
	}
}

func (x *exporter) pages(context.Context) error {
	for p := range x.exportedPages {
		p.ID, p.Body = "", nil
		if err := x.write(record{Page: &filePage{p.Page, p.number, p.Writer}}); err != nil {
			return err
		}
	}
	return nil
}
