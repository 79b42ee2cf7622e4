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
	// maxUploads bounds the files that are being imported at once. One address may have half of them.
	maxUploads = 4
)

func (s *Server) manageTable(r *http.Request, request *wire.ManageRequest) (struct{}, error) {
	return struct{}{}, s.cfg.Hub.Manage(r.Context(), r.PathValue("table"), request)
}

// export writes the whole file before it sends any, so that a slow download blocks nothing and a failure is reported.
func (s *Server) export(w http.ResponseWriter, r *http.Request, key *wire.OwnerKey) {
	var file spool.Buffer
	defer file.Close()
	name, err := s.cfg.Hub.ExportForOwner(r.Context(), r.PathValue("table"), key.Owner, &file)
	if err != nil {
		fail(w, err)
		return
	}
	setDownloadHeaders(w, "application/octet-stream", name, file.Size())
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
		if file.Notice != "" {
			w.Header().Set(wire.HeaderNotice, file.Notice)
		}
		setDownloadHeaders(w, contentType, file.Name, int64(len(file.Body)))
		_, _ = w.Write(file.Body) // the client has gone
	})
}

func setDownloadHeaders(w http.ResponseWriter, contentType, name string, size int64) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Content-Length", strconv.FormatInt(size, 10))
	w.Header().Set("Content-Disposition", attachment(name))
}

// attachment is a Content-Disposition header that names a file twice: in ASCII for old clients, and in UTF-8.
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
	from := s.limitKeyOf(r)
	addressFull, serverFull := s.uploads.acquire(from, maxUploads/2, maxUploads)
	if addressFull || serverFull {
		const reason = "Other tables are being imported. Try again in a moment."
		fail(w, &limitError{http.StatusServiceUnavailable, busyRetryAfter, reason})
		return
	}
	defer s.uploads.release(from)
	file := &uploadReader{
		body:     http.MaxBytesReader(w, r.Body, hub.MaxImportSize()),
		control:  http.NewResponseController(w),
		deadline: time.Now().Add(uploadTimeout),
	}
	pass, err := s.limitNewTable(r, func() (wire.Pass, error) {
		return hub.Import(r.Context(), r.Header.Get(wire.HeaderOwner), file)
	})
	// A browser reads no answer until it has sent everything.
	_, readErr := io.Copy(io.Discard, file)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](readErr); tooLarge {
		problem(w, http.StatusRequestEntityTooLarge, hub.ImportTooLarge().Error())
	} else if readErr != nil {
		problem(w, http.StatusBadRequest, "That file did not arrive whole. Try again.")
	} else {
		respondWith(w, pass, err)
	}
}

// An uploadReader reads a body with a deadline that moves on as bytes arrive. It repeats its first error, or EOF.
type uploadReader struct {
	body     io.Reader
	control  *http.ResponseController
	deadline time.Time
	err      error
}

func (u *uploadReader) Read(p []byte) (n int, _ error) {
	if u.err == nil {
		_ = u.control.SetReadDeadline(u.deadline) // not every writer has deadlines
		n, u.err = u.body.Read(p)
		u.deadline = u.deadline.Add(time.Duration(n) * time.Second / uploadRate)
	}
	return n, u.err
}
