package table

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// entriesPerRecord keeps a record of the longest entries within MaxRecord.
const entriesPerRecord = MaxRecord / maxEntryBytes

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

// Export is a whole table, for whoever has the data folder. It changes nothing.
func (h *Hub) Export(ctx context.Context, id string) (File, error) { return h.export(ctx, id, true) }

// ExportOwn is a table for its owner, without what others wrote in private. It holds hidden cards, so everyone is told.
func (h *Hub) ExportOwn(ctx context.Context, id, owner string) (File, error) {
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
		return File{}, err
	}
	return h.export(ctx, id, false)
}

type exporter struct {
	hub       *Hub
	rows      []store.Page
	from      store.Reader
	id        string
	room      *room
	lastEntry int64
	whole     bool
	out       *json.Encoder
}

func (h *Hub) export(ctx context.Context, id string, whole bool) (File, error) {
	body := bytes.NewBufferString(fmt.Sprintln(fileMagic + fmt.Sprint(fileFormat)))
	packer := gzip.NewWriter(body)
	x := exporter{hub: h, id: id, whole: whole, out: json.NewEncoder(packer)}
	err := h.chore(ctx, id, func() error {
		return h.cfg.Store.View(ctx, func(from store.Reader) error {
			x.from = from
			for _, part := range []func(context.Context) error{x.table, x.log, x.states, x.pages} {
				if err := part(ctx); err != nil {
					return err
				}
			}
			return packer.Close()
		})
	})
	if err != nil {
		return File{}, err
	}
	return File{fileName(x.room.Settings.Name, FileExtension), body.Bytes()}, nil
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
	return x.out.Encode(record{Table: head})
}

// checkDuel judges the very state that goes into an owner's file: a rematch may have begun since the export was announced.
func (x *exporter) checkDuel(snap *store.Snapshot) error {
	if x.whole || !x.room.isDuel() {
		return nil
	}
	game, err := x.hub.rulesOf(snap.Game).Load(snap.Saved)
	if err != nil {
		return fault(Damaged, "This table cannot be exported: %v.", err)
	}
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
			failed = x.out.Encode(record{Log: &run})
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
	marks, err := x.from.Marks(ctx, x.id, math.MaxInt32)
	if err != nil {
		return err
	}
	sent := map[string]bool{}
	for _, mark := range marks {
		saved, err := x.from.State(ctx, x.id, mark.Version)
		if err != nil {
			return err
		}
		state := &fileState{Mark: mark, Body: saved.State, Uses: slices.Sorted(maps.Keys(saved.Content))}
		for _, id := range state.Uses {
			if sent[id] {
				continue
			}
			sent[id] = true
			if err := x.out.Encode(document{&fileContent{id, saved.Content[id]}}); err != nil {
				return err
			}
		}
		if err := x.out.Encode(record{State: state}); err != nil {
			return err
		}
	}
	return nil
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
		if err := x.out.Encode(record{Page: &filePage{p.Page, p.number, p.Writer}}); err != nil {
			return err
		}
	}
	return nil
}
