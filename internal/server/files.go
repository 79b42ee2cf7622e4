package server

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/deckhand-rpg/deckhand/internal/table"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const (
	uploadTimeout = 10 * time.Minute
	// maxUploads bounds the files that are held in memory at once. One address may take half of the places.
	maxUploads = 4
)

func (s *Server) keep(r *http.Request, keeping *wire.Keeping) (struct{}, error) {
	return struct{}{}, s.cfg.Hub.Keep(r.Context(), r.PathValue("table"), keeping)
}

func (s *Server) export(r *http.Request, key *wire.OwnerKey) (table.File, error) {
	return s.cfg.Hub.ExportOwn(r.Context(), r.PathValue("table"), key.Owner)
}

func (s *Server) journal(r *http.Request, pass *wire.Pass) (table.File, error) {
	return s.cfg.Hub.Journal(r.Context(), r.PathValue("table"), pass.Secret)
}

func (s *Server) lonelog(r *http.Request, pass *wire.Pass) (table.File, error) {
	return s.cfg.Hub.Lonelog(r.Context(), r.PathValue("table"), pass.Secret)
}

// download serves a function from a JSON body to a file.
func download[In any](contentType string, do func(*http.Request, *In) (table.File, error)) http.Handler {
	return withBody(func(w http.ResponseWriter, r *http.Request, in *In) {
		file, err := do(r, in)
		if err != nil {
			fail(w, err)
			return
		}
		w.Header().Set("Content-Type", contentType)
		w.Header().Set("Content-Length", strconv.Itoa(len(file.Body)))
		w.Header().Set("Content-Disposition", attachment(file.Name))
		_, _ = w.Write(file.Body) // the client has gone
	})
}

// attachment names a file twice: in ASCII for old clients, and in full.
func attachment(name string) string {
	plain := strings.Map(func(r rune) rune {
		if r < unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r) || r == '.') {
			return r
		}
		return '-'
	}, name)
	return fmt.Sprintf(`attachment; filename="%s"; filename*=UTF-8''%s`, plain, url.PathEscape(name))
}

func (s *Server) importTable(w http.ResponseWriter, r *http.Request) {
	if err := s.mayMakeTable(r.Header.Get(wire.HeaderHostKey)); err != nil {
		fail(w, err)
		return
	}
	if r.ContentLength > table.MaxFile {
		problem(w, http.StatusRequestEntityTooLarge, table.ErrFileTooLarge.Error())
		return
	}
	from := s.origin(r)
	if tooMany, full := s.uploads.enter(from, maxUploads/2, maxUploads); tooMany || full {
		(&excess{http.StatusServiceUnavailable, busyWait, "Other tables are being imported. Try again in a moment."}).answer(w)
		return
	}
	defer s.uploads.leave(from)
	// The whole file comes first: a slow upload must not hold up exports, and a browser reads no answer until it has sent it all.
	_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(uploadTimeout)) // not every writer has deadlines
	file, err := io.ReadAll(http.MaxBytesReader(w, r.Body, table.MaxFile))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		problem(w, http.StatusRequestEntityTooLarge, table.ErrFileTooLarge.Error())
	} else if err != nil {
		problem(w, http.StatusBadRequest, "That file did not arrive whole. Try again.")
	} else {
		pass, err := s.countTable(r, func() (wire.Pass, error) {
			return s.cfg.Hub.Import(r.Context(), r.Header.Get(wire.HeaderOwner), bytes.NewReader(file))
		})
		answerWith(w, pass, err)
	}
}
