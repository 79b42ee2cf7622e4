package server

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/download"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/library"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/pack/spreadsheet"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const (
	// maxPackUpload leaves room for the largest spreadsheet in base64.
	maxPackUpload = spreadsheet.MaxBytes*4/3 + MaxMessage
	// Requests to the workshop are admitted up to these numbers, and then take turns.
	packRequests, addressPackRequests = 32, 8
	packUploads, addressPackUploads   = 4, 2
	packUploadTimeout                 = 2 * time.Minute
	packWait                          = 20 * time.Second
)

// packTurns keeps the reading and checking of packs to one core, and one more for files, however many ask.
var packTurns, fileTurns = make(chan struct{}, 1), make(chan struct{}, 1)

// packsAPI serves owners' libraries and the workshop.
type packsAPI struct {
	*Server
	requests, uploads tally
}

func (s *Server) routePacks(mux *http.ServeMux) {
	api := &packsAPI{Server: s}
	mux.Handle("POST /api/packs", post(api.library))
	mux.Handle("POST /api/packs/delete", post(inTurn(api, api.delete)))
	mux.Handle("POST /api/packs/undo", post(inTurn(api, api.undo)))
	mux.Handle("POST /api/packs/compare", upload(api, api.compare))
	mux.Handle("POST /api/packs/load", upload(api, api.load))
	mux.Handle("POST /api/packs/{game}/racks", post(inTurn(api, api.racks)))
	mux.Handle("POST /api/packs/{game}/design", post(inTurn(api, api.design)))
	mux.Handle("POST /api/packs/{game}/proof", post(inTurn(api, api.proof)))
	mux.Handle("POST /api/packs/{game}/change", post(inTurn(api, api.change)))
	mux.Handle("POST /api/packs/{game}/sheet", upload(api, api.sheet))
	mux.Handle("POST /api/packs/{game}/export", serveDownload("application/octet-stream", inTurn(api, api.export)))
}

var errWorkshopBusy = fault.New(fault.Failed, "The workshop is busy. Try again in a moment.")

func takeTurn[Out any](ctx context.Context, turns chan struct{}, work func() (Out, error)) (out Out, _ error) {
	select {
	case turns <- struct{}{}:
		defer func() { <-turns }()
		return work()
	case <-ctx.Done():
	case <-time.After(packWait):
	}
	return out, errWorkshopBusy
}

func inTurn[In, Out any](api *packsAPI, do func(*http.Request, *In) (Out, error)) func(*http.Request, *In) (Out, error) {
	return func(r *http.Request, in *In) (out Out, _ error) {
		from := api.origin(r)
		if tooMany, full := api.requests.enter(from, addressPackRequests, packRequests); tooMany || full {
			return out, errWorkshopBusy
		}
		defer api.requests.leave(from)
		return takeTurn(r.Context(), packTurns, func() (Out, error) { return do(r, in) })
	}
}

// upload is post for a body that holds a file.
func upload[In, Out any](api *packsAPI, do func(*http.Request, *In) (Out, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		from := api.origin(r)
		if tooMany, full := api.uploads.enter(from, addressPackUploads, packUploads); tooMany || full {
			fail(w, errWorkshopBusy)
			return
		}
		defer api.uploads.leave(from)
		_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(packUploadTimeout)) // not every writer has deadlines
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxPackUpload))
		var in In
		if err == nil {
			err = json.Unmarshal(body, &in)
		}
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			problem(w, http.StatusRequestEntityTooLarge, fmt.Sprintf("That file is too large: the limit is %d MB.", spreadsheet.MaxBytes>>20))
		} else if err != nil {
			problem(w, http.StatusBadRequest, malformedText(err))
		} else {
			out, err := takeTurn(r.Context(), fileTurns, func() (Out, error) { return do(r, &in) })
			answerWith(w, out, err)
		}
	})
}

func (api *packsAPI) maySave(r *http.Request, permit wire.Permit) error {
	if api.mayMakeTable(permit.HostKey) == nil || permit.Seat != nil && api.cfg.Hub.IsSeated(r.Context(), *permit.Seat) {
		return nil
	}
	return fault.New(fault.Denied, "Keeping a pack on this server takes its host link, or a seat at one of its tables.")
}

func (api *packsAPI) isGuest(permit wire.Permit) bool { return api.mayMakeTable(permit.HostKey) != nil }

// saving counts a new pack as it would a new table, since owner keys cost nothing to make.
func saving[Out any](api *packsAPI, r *http.Request, permit wire.Permit, key wire.PackKey, save func() (Out, error)) (out Out, err error) {
	if err := api.maySave(r, permit); err != nil {
		return out, err
	}
	if has, err := api.cfg.Library.Has(r.Context(), key); err != nil {
		return out, err
	} else if has {
		return save()
	}
	_, err = api.countTable(r, func() (_ wire.Pass, err error) {
		out, err = save()
		return wire.Pass{}, err
	})
	return out, err
}

func (api *packsAPI) library(r *http.Request, key *wire.OwnerKey) (wire.Library, error) {
	return api.cfg.Library.List(r.Context(), key.Owner)
}

func (api *packsAPI) delete(r *http.Request, key *wire.PackKey) (struct{}, error) {
	return struct{}{}, api.cfg.Library.Delete(r.Context(), *key)
}

// undo needs no permit, since it brings back only what was once let in.
func (api *packsAPI) undo(r *http.Request, undo *wire.PackUndo) (struct{}, error) {
	return struct{}{}, api.cfg.Library.Undo(r.Context(), undo)
}

func (api *packsAPI) compare(r *http.Request, file *wire.PackFile) (wire.PackComparison, error) {
	if err := api.maySave(r, file.Permit); err != nil {
		return wire.PackComparison{}, err
	}
	return api.cfg.Library.Compare(r.Context(), file)
}

func (api *packsAPI) load(r *http.Request, file *wire.PackFile) (wire.LibraryPack, error) {
	return saving(api, r, file.Permit, file.PackKey, func() (wire.LibraryPack, error) { return api.cfg.Library.Load(r.Context(), file) })
}

func (api *packsAPI) change(r *http.Request, change *wire.PackChange) (wire.LibraryPack, error) {
	return saving(api, r, change.Permit, change.PackKey, func() (wire.LibraryPack, error) {
		return api.cfg.Library.Change(r.Context(), r.PathValue("game"), change)
	})
}

func (api *packsAPI) sheet(r *http.Request, sheet *wire.SpreadsheetImport) (editor.ImportResult, error) {
	sheet.Guest = api.isGuest(sheet.Permit)
	read := func() (editor.ImportResult, error) {
		return api.cfg.Library.ImportSpreadsheet(r.Context(), r.PathValue("game"), sheet)
	}
	if sheet.Keep {
		return saving(api, r, sheet.Permit, sheet.PackKey, read)
	}
	if err := api.maySave(r, sheet.Permit); err != nil {
		return editor.ImportResult{}, err
	}
	return read()
}

func (api *packsAPI) export(r *http.Request, what *wire.PackEntry) (download.File, error) {
	what.Guest = api.isGuest(what.Permit)
	return api.cfg.Library.Export(r.Context(), r.PathValue("game"), what)
}

// onCopy answers from a copy of a pack, which is then thrown away.
func onCopy[Out any](api *packsAPI, r *http.Request, key wire.PackKey, work func(*editor.Pack) (Out, error)) (out Out, _ error) {
	pack, err := api.cfg.Library.Open(r.Context(), r.PathValue("game"), key)
	if err != nil {
		return out, err
	}
	out, err = work(pack)
	return out, library.PackError(err)
}

func (api *packsAPI) racks(r *http.Request, key *wire.PackKey) (wire.EntryLists, error) {
	return onCopy(api, r, *key, func(pack *editor.Pack) (wire.EntryLists, error) {
		return wire.EntryLists{Racks: pack.EntryLists()}, nil
	})
}

func (api *packsAPI) design(r *http.Request, of *wire.PackEntry) (schema.Design, error) {
	return onCopy(api, r, of.PackKey, func(pack *editor.Pack) (schema.Design, error) {
		if api.isGuest(of.Permit) {
			pack.WithholdNotes()
		}
		return pack.Design(of.EntryRef)
	})
}

func (api *packsAPI) proof(r *http.Request, in *wire.PackDesign) (editor.EntryPreview, error) {
	return onCopy(api, r, in.PackKey, func(pack *editor.Pack) (editor.EntryPreview, error) { return pack.Put(in.Design) })
}
