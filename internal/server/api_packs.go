package server

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/download"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/library"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/pack/spreadsheet"
	"github.com/deckhand-rpg/deckhand/internal/picture"
	"github.com/deckhand-rpg/deckhand/internal/power"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const (
	// This many requests and uploads may be waiting or running, in total and from one address.
	maxPackRequests        = 32
	maxAddressPackRequests = 8
	maxPackUploads         = 4
	maxAddressPackUploads  = 2

	packUploadTimeout = 2 * time.Minute
	packQueueTimeout  = 20 * time.Second
)

// These semaphores keep the work on packs to one core, and the work on uploaded files to one more.
var (
	packSemaphore   = make(chan struct{}, 1)
	uploadSemaphore = make(chan struct{}, 1)
)

// packsAPI serves the owners' libraries and the pack editor.
type packsAPI struct {
	*Server
	requests, uploads connCounter
}

func (s *Server) routePacks(mux *http.ServeMux) {
	api := &packsAPI{Server: s}
	api.routeAdventures(mux)
	mux.Handle("POST /api/packs", post(api.list))
	mux.Handle("POST /api/packs/delete", post(queued(api, api.delete)))
	mux.Handle("POST /api/packs/undo", post(queued(api, api.undo)))
	mux.Handle("POST /api/packs/compare", upload(api, picture.MaxArchiveBytes, api.compare))
	mux.Handle("POST /api/packs/load", upload(api, picture.MaxArchiveBytes, api.load))
	mux.Handle("POST /api/packs/{game}/racks", post(queued(api, api.entryLists)))
	mux.Handle("POST /api/packs/{game}/entries", post(queued(api, api.entries)))
	mux.Handle("POST /api/packs/{game}/choices", post(queued(api, api.choices)))
	mux.Handle("POST /api/packs/{game}/design", post(queued(api, api.design)))
	mux.Handle("POST /api/packs/{game}/proof", post(queued(api, api.preview)))
	mux.Handle("POST /api/packs/{game}/sentence", post(queued(api, api.sentence)))
	mux.Handle("POST /api/packs/{game}/change", post(queued(api, api.change)))
	mux.Handle("POST /api/packs/{game}/try", post(queued(api, api.tryout)))
	mux.Handle("POST /api/packs/{game}/sheet", upload(api, spreadsheet.MaxBytes, api.importSpreadsheet))
	mux.Handle("POST /api/packs/{game}/export", serveDownload("application/octet-stream", queued(api, api.export)))
}

var errEditorBusy = fault.New(fault.Failed, "The workshop is busy. Try again in a moment.")

func withSemaphore[Out any](ctx context.Context, semaphore chan struct{}, work func() (Out, error)) (out Out, _ error) {
	select {
	case semaphore <- struct{}{}:
		defer func() { <-semaphore }()
		return work()
	case <-ctx.Done():
	case <-time.After(packQueueTimeout):
	}
	return out, errEditorBusy
}

// queued wraps a route's function so that it waits for packSemaphore, or is refused if too many are waiting.
func queued[In, Out any](api *packsAPI, do func(*http.Request, *In) (Out, error)) func(*http.Request, *In) (Out,
	error) {
	return func(r *http.Request, in *In) (out Out, _ error) {
		from := api.limitKeyOf(r)
		addressFull, serverFull := api.requests.acquire(from, maxAddressPackRequests, maxPackRequests)
		if addressFull || serverFull {
			return out, errEditorBusy
		}
		defer api.requests.release(from)
		return withSemaphore(r.Context(), packSemaphore, func() (Out, error) { return do(r, in) })
	}
}

// upload is like post and queued together, for a body that holds a file of up to maxFile bytes, in Base64.
func upload[In, Out any](api *packsAPI, maxFile int64, do func(*http.Request, *In) (Out, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		from := api.limitKeyOf(r)
		addressFull, serverFull := api.uploads.acquire(from, maxAddressPackUploads, maxPackUploads)
		if addressFull || serverFull {
			fail(w, errEditorBusy)
			return
		}
		defer api.uploads.release(from)
		control := http.NewResponseController(w)
		body, err := io.ReadAll(&uploadReader{
			body:     http.MaxBytesReader(w, r.Body, maxFile*4/3+MaxMessage),
			control:  control,
			deadline: time.Now().Add(packUploadTimeout),
		})
		// A deadline that passed while a zip's pictures were converted would cancel the request.
		_ = control.SetReadDeadline(time.Time{}) // not every writer has deadlines
		var in In
		if err == nil {
			err = json.Unmarshal(body, &in)
		}
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			reason := fmt.Sprintf("That file is too large: the limit is %d MB.", maxFile>>20)
			problem(w, http.StatusRequestEntityTooLarge, reason)
		} else if err != nil {
			problem(w, http.StatusBadRequest, malformedText(err))
		} else {
			out, err := withSemaphore(r.Context(), uploadSemaphore, func() (Out, error) { return do(r, &in) })
			respondWith(w, out, err)
		}
	})
}

func (api *packsAPI) maySave(r *http.Request, permit wire.Permit) error {
	if !api.isGuest(permit) {
		return nil
	}
	if permit.Seat != nil && api.cfg.Hub.IsSeated(r.Context(), *permit.Seat) {
		return nil
	}
	return fault.New(fault.Denied, "Keeping a pack on this server takes its host link, or a seat at one of its tables.")
}

func (api *packsAPI) isGuest(permit wire.Permit) bool { return api.mayMakeTable(permit.HostKey) != nil }

// saveIfAllowed checks the permit and calls save. A new pack counts against the address's limit on new tables, since
// a limit for each owner could be dodged by making up owner keys.
func saveIfAllowed[Out any](
	api *packsAPI, r *http.Request, permit wire.Permit, key wire.PackKey, save func() (Out, error),
) (out Out, _ error) {
	if err := api.maySave(r, permit); err != nil {
		return out, err
	}
	exists, err := api.cfg.Library.Has(r.Context(), key)
	if err != nil {
		return out, err
	}
	if exists {
		return save()
	}
	_, err = api.limitNewTable(r, func() (_ wire.Pass, err error) {
		out, err = save()
		return wire.Pass{}, err
	})
	return out, err
}

func (api *packsAPI) delete(r *http.Request, key *wire.PackKey) (struct{}, error) {
	return struct{}{}, api.cfg.Library.Delete(r.Context(), *key)
}

// undo needs no permit, since it only restores what was allowed when it was saved.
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
	file.ID = cmp.Or(file.ID, strings.ToLower(rand.Text()))
	return saveIfAllowed(api, r, file.Permit, file.PackKey, func() (wire.LibraryPack, error) {
		return api.cfg.Library.Load(r.Context(), file)
	})
}

func (api *packsAPI) change(r *http.Request, change *wire.PackChange) (wire.LibraryPack, error) {
	return saveIfAllowed(api, r, change.Permit, change.PackKey, func() (wire.LibraryPack, error) {
		return api.cfg.Library.Change(r.Context(), r.PathValue("game"), change)
	})
}

func (api *packsAPI) tryout(r *http.Request, request *wire.PackTryout) (wire.Pass, error) {
	if api.maySave(r, request.Permit) != nil {
		const reason = "Trying a design in a fight on this server takes its host link, or a seat at one of its tables."
		return wire.Pass{}, fault.New(fault.Denied, reason)
	}
	pack, err := api.cfg.Library.Open(r.Context(), r.PathValue("game"), request.PackKey)
	if err != nil {
		return wire.Pass{}, err
	}
	return api.limitNewTable(r, func() (wire.Pass, error) { return api.cfg.Hub.CreateTryout(r.Context(), pack, request) })
}

func (api *packsAPI) importSpreadsheet(r *http.Request, request *wire.SpreadsheetImport) (editor.ImportResult, error) {
	request.Guest = api.isGuest(request.Permit)
	read := func() (editor.ImportResult, error) {
		return api.cfg.Library.ImportSpreadsheet(r.Context(), r.PathValue("game"), request)
	}
	if request.Keep {
		return saveIfAllowed(api, r, request.Permit, request.PackKey, read)
	}
	if err := api.maySave(r, request.Permit); err != nil {
		return editor.ImportResult{}, err
	}
	return read()
}

func (api *packsAPI) export(r *http.Request, entry *wire.PackEntry) (download.File, error) {
	entry.Guest = api.isGuest(entry.Permit)
	return api.cfg.Library.Export(r.Context(), r.PathValue("game"), entry)
}

// onCopy answers from a copy of a pack, which is then thrown away.
func onCopy[Out any](
	api *packsAPI, r *http.Request, key wire.PackKey, work func(*editor.Pack) (Out, error),
) (out Out, _ error) {
	pack, err := api.cfg.Library.Open(r.Context(), r.PathValue("game"), key)
	if err != nil {
		return out, err
	}
	out, err = work(pack)
	return out, library.PackError(err)
}

func (api *packsAPI) design(r *http.Request, entry *wire.PackEntry) (schema.Design, error) {
	return onCopy(api, r, entry.PackKey, func(pack *editor.Pack) (schema.Design, error) {
		if api.isGuest(entry.Permit) {
			pack.WithholdNotes()
		}
		return pack.Design(entry.EntryRef)
	})
}

func (api *packsAPI) sentence(r *http.Request, in *wire.PackSentence) (power.Sentence, error) {
	layOut := func(pack *editor.Pack) (power.Sentence, error) { return pack.Sentence(in.SentenceRequest) }
	return onCopy(api, r, in.PackKey, layOut)
}

func (api *packsAPI) preview(r *http.Request, in *wire.PackDesign) (editor.EntryPreview, error) {
	return onCopy(api, r, in.PackKey, func(pack *editor.Pack) (editor.EntryPreview, error) { return pack.Put(in.Design) })
}
