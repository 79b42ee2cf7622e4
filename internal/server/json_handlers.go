package server

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const (
	bodyTimeout = 30 * time.Second
	// minCompressed is the length up to which an answer arrives in one round trip anyway.
	minCompressed = 8 << 10
)

var statuses = map[fault.Cause]int{
	fault.Refused:     http.StatusUnprocessableEntity,
	fault.Denied:      http.StatusForbidden,
	fault.Missing:     http.StatusNotFound,
	fault.Damaged:     http.StatusInternalServerError,
	fault.Failed:      http.StatusServiceUnavailable,
	fault.Unreachable: http.StatusServiceUnavailable,
}

// post makes a handler that decodes a JSON body, calls do, and encodes its result.
func post[In, Out any](do func(*http.Request, *In) (Out, error)) http.Handler {
	return withBody(func(w http.ResponseWriter, r *http.Request, in *In) {
		out, err := do(r, in)
		// A lab's run may have sent its headers already, with a line of progress.
		hasBegun := w.Header().Get("Content-Type") == ndjsonType
		if acceptsGzip(r) && !hasBegun {
			w = compressingWriter{w}
		}
		respondWith(w, out, err)
	})
}

func respondWith[Out any](w http.ResponseWriter, out Out, err error) {
	var body []byte
	if err == nil {
		body, err = wire.Encode(out)
	}
	if err != nil {
		fail(w, err)
		return
	}
	respond(w, http.StatusOK, body)
}

func fail(w http.ResponseWriter, err error) {
	if e, isLimit := errors.AsType[*limitError](err); isLimit {
		e.respond(w)
		return
	}
	why := fault.Of(err)
	problem(w, statuses[why.Cause], why.Reason)
}

// withBody makes a handler that decodes a JSON body of limited size, and passes it to serve.
func withBody[In any](serve func(http.ResponseWriter, *http.Request, *In)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(bodyTimeout)) // not every writer has deadlines
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, MaxMessage))
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			problem(w, http.StatusRequestEntityTooLarge, tooLargeText)
			return
		}
		var in In
		if err == nil {
			err = json.Unmarshal(body, &in)
		}
		if err != nil {
			problem(w, http.StatusBadRequest, malformedText(err))
			return
		}
		serve(w, r, &in)
	})
}

var tooLargeText = fmt.Sprintf("That message is too large: the limit is %d KiB.", MaxMessage>>10)

func malformedText(err error) string {
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if mismatch.Field == "" {
			return "That message is malformed: it must be a JSON object."
		}
		return fmt.Sprintf("That message is malformed: %.60s cannot be a JSON %.40s.", mismatch.Field, mismatch.Value)
	}
	return fmt.Sprintf("That message is malformed: %.200s.", err)
}

// problem responds with an error status and a wire.Problem.
func problem(w http.ResponseWriter, status int, text string) {
	if status == http.StatusServiceUnavailable && w.Header().Get("Retry-After") == "" {
		w.Header().Set("Retry-After", "5")
	}
	body, _ := json.Marshal(wire.Problem{Error: text}) // a string always encodes
	respond(w, status, body)
}

// A compressingWriter marks the response to a client that takes gzip.
type compressingWriter struct{ http.ResponseWriter }

func respond(w http.ResponseWriter, status int, body []byte) {
	if _, mayCompress := w.(compressingWriter); mayCompress && len(body) > minCompressed {
		w.Header().Set("Content-Encoding", "gzip")
		body = gzipped(body)
	}
	w.Header().Set("Content-Type", jsonType)
	w.WriteHeader(status)
	_, _ = w.Write(body) // the client has gone
}

func gzipped(body []byte) []byte {
	var zipped bytes.Buffer
	w := gzip.NewWriter(&zipped)
	_, _ = w.Write(body) // a buffer takes everything
	_ = w.Close()
	return zipped.Bytes()
}
