package server

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/deckhand-rpg/deckhand/internal/download"
	"github.com/deckhand-rpg/deckhand/internal/spool"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const (
	// An upload has uploadTimeout, and a second more for each uploadRate bytes that have come.
	uploadTimeout = 10 * time.Minute
	uploadRate    = 100 << 10
	// maxUploads bounds the files that are being imported at once. One address may take half of the places.
	maxUploads = 4
)

func (s *Server) keep(r *http.Request, keeping *wire.ManageRequest) (struct{}, error) {
	return struct{}{}, s.cfg.Hub.Manage(r.Context(), r.PathValue("table"), keeping)
}

// export finishes the file before it sends any, so that a slow download holds nothing up and a failure can be told.
func (s *Server) export(w http.ResponseWriter, r *http.Request, key *wire.OwnerKey) {
	var file spool.Buffer
	defer file.Close()
	name, err := s.cfg.Hub.ExportForOwner(r.Context(), r.PathValue("table"), key.Owner, &file)
	if err != nil {
		fail(w, err)
		return
	}
	describeFile(w, "application/octet-stream", name, file.Size())
	_, _ = io.Copy(w, file.Reader()) // the client has gone
}

func (s *Server) journal(r *http.Request, query *wire.JournalQuery) (download.File, error) {
	return s.cfg.Hub.MarkdownJournal(r.Context(), r.PathValue("table"), query)
}

func (s *Server) lonelog(r *http.Request, query *wire.JournalQuery) (download.File, error) {
	return s.cfg.Hub.LonelogJournal(r.Context(), r.PathValue("table"), query)
}

// serveDownload serves a function from a JSON body to a file.
func serveDownload[In any](contentType string, do func(*http.Request, *In) (download.File, error)) http.Handler {
	return withBody(func(w http.ResponseWriter, r *http.Request, in *In) {
		file, err := do(r, in)
		if err != nil {
			fail(w, err)
			return
		}
		describeFile(w, contentType, file.Name, int64(len(file.Body)))
		_, _ = w.Write(file.Body) // the client has gone
	})
}

func describeFile(w http.ResponseWriter, contentType, name string, size int64) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Content-Length", strconv.FormatInt(size, 10))
	w.Header().Set("Content-Disposition", attachment(name))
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
	hub := s.cfg.Hub
	if r.ContentLength > hub.MaxImportSize() {
		problem(w, http.StatusRequestEntityTooLarge, hub.ImportTooLarge().Error())
		return
	}
	from := s.origin(r)
	if tooMany, full := s.uploads.enter(from, maxUploads/2, maxUploads); tooMany || full {
		(&excess{http.StatusServiceUnavailable, busyWait, "Other tables are being imported. Try again in a moment."}).answer(w)
		return
	}
	defer s.uploads.leave(from)
	file := &arrivingFile{
		body: http.MaxBytesReader(w, r.Body, hub.MaxImportSize()), control: http.NewResponseController(w), deadline: time.Now().Add(uploadTimeout),
	}
	pass, err := s.countTable(r, func() (wire.Pass, error) { return hub.Import(r.Context(), r.Header.Get(wire.HeaderOwner), file) })
	// A browser reads no answer until it has sent everything.
	_, unsent := io.Copy(io.Discard, file)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](unsent); tooLarge {
		problem(w, http.StatusRequestEntityTooLarge, hub.ImportTooLarge().Error())
	} else if unsent != nil {
		problem(w, http.StatusBadRequest, "That file did not arrive whole. Try again.")
	} else {
		answerWith(w, pass, err)
	}
}

// An arrivingFile is a body that must keep coming. Once it has ended or failed, it says so at every read.
type arrivingFile struct {
	body     io.Reader
	control  *http.ResponseController
	deadline time.Time
	ended    error
}

func (u *arrivingFile) Read(p []byte) (n int, _ error) {
	if u.ended == nil {
		_ = u.control.SetReadDeadline(u.deadline) // not every writer has deadlines
		n, u.ended = u.body.Read(p)
		u.deadline = u.deadline.Add(time.Duration(n) * time.Second / uploadRate)
	}
	return n, u.ended
}
