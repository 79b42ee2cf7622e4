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
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func (api *packsAPI) routeAdventures(mux *http.ServeMux) {
	mux.Handle("POST /api/adventures/get", post(queued(api, api.adventure)))
	mux.HandleFunc("POST /api/adventures/save", api.serveSaveAdventure)
	mux.Handle("POST /api/adventures/words", post(queued(api, api.adventureWords)))
	mux.Handle("POST /api/adventures/export", serveDownload("application/octet-stream", queued(api, api.exportAdventure)))
	mux.Handle("POST /api/adventures/share", post(api.shareAdventure))
	mux.Handle("POST /api/adventures/shared", post(api.sharedAdventure))
}

func (api *packsAPI) adventure(r *http.Request, ref *wire.AdventureRef) (wire.AdventureDraft, error) {
	return api.cfg.Library.Adventure(r.Context(), ref)
}

func (api *packsAPI) adventureWords(r *http.Request, query *wire.AdventureWordsQuery) (wire.AdventureWords, error) {
	return api.cfg.Library.AdventureWords(r.Context(), query)
}

// serveSaveAdventure is not an upload, so that a save never waits behind someone's file.
func (api *packsAPI) serveSaveAdventure(w http.ResponseWriter, r *http.Request) {
	from := api.limitKeyOf(r)
	addressFull, serverFull := api.requests.acquire(from, maxAddressPackRequests, maxPackRequests)
	if addressFull || serverFull {
		fail(w, errEditorBusy)
		return
	}
	defer api.requests.release(from)
	_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(packUploadTimeout)) // not every writer has deadlines
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, editor.MaxDraftBytes+MaxMessage))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		reason := fmt.Sprintf("That adventure is too large: the limit is %d MB.", editor.MaxDraftBytes>>20)
		problem(w, http.StatusRequestEntityTooLarge, reason)
		return
	}
	if err != nil {
		problem(w, http.StatusBadRequest, malformedText(err))
		return
	}
	var malformed error
	saved, err := withSemaphore(r.Context(), packSemaphore, func() (wire.AdventureSaved, error) {
		var save wire.AdventureSave
		malformed = json.Unmarshal(body, &save)
		if malformed != nil {
			return wire.AdventureSaved{}, malformed
		}
		return saveIfAllowed(api, r, save.Permit, save.PackKey, func() (wire.AdventureSaved, error) {
			return api.cfg.Library.SaveAdventure(r.Context(), &save)
		})
	})
	switch {
	case malformed != nil:
		problem(w, http.StatusBadRequest, malformedText(malformed))
	case errors.Is(err, library.ErrChangedElsewhere):
		problem(w, http.StatusConflict, library.ErrChangedElsewhere.Reason)
	default:
		respondWith(w, saved, err)
	}
}

func (api *packsAPI) exportAdventure(r *http.Request, request *wire.AdventureExport) (download.File, error) {
	request.Guest = api.isGuest(request.Permit)
	return api.cfg.Library.ExportAdventure(r.Context(), request.PackKey, request.Permit)
}

// shareAdventure needs the host key to make a link, since whoever has the link can make a table without it.
func (api *packsAPI) shareAdventure(r *http.Request, share *wire.AdventureShare) (wire.AdventureLink, error) {
	if share.On && api.mayMakeTable(share.HostKey) != nil {
		const reason = "Sharing a link on this server takes its host link. You can still download the adventure’s file."
		return wire.AdventureLink{}, fault.New(fault.Denied, reason)
	}
	return api.cfg.Library.Share(r.Context(), share)
}

func (api *packsAPI) sharedAdventure(r *http.Request, link *wire.AdventureLink) (wire.SharedAdventure, error) {
	return api.cfg.Library.Shared(r.Context(), link.Link)
}

// createAdventureTable starts an adventure from a library: the caller's own, or one that is shared.
func (s *Server) createAdventureTable(ctx context.Context, request *wire.NewTable) (wire.Pass, error) {
	if request.Link != "" && request.Adventure+request.Scene != "" {
		return wire.Pass{}, fault.Refuse("A link plays its own adventure from the start: leave out adventure and scene.")
	}
	draft, err := withSemaphore(ctx, packSemaphore, func() (*editor.Draft, error) {
		if request.Link != "" {
			return s.cfg.Library.SharedToPlay(ctx, request.Link)
		}
		key := wire.PackKey{Owner: request.Owner, ID: request.Adventure}
		return s.cfg.Library.AdventureToPlay(ctx, key, request.Scene != "")
	})
	if err != nil {
		return wire.Pass{}, err
	}
	return s.cfg.Hub.CreateAdventure(ctx, request, draft)
}
