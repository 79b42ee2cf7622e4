package server

import (
	"crypto/subtle"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const bodyTimeout = 30 * time.Second

var statuses = map[fault.Cause]int{
	fault.Refused:     http.StatusUnprocessableEntity,
	fault.Denied:      http.StatusForbidden,
	fault.Missing:     http.StatusNotFound,
	fault.Damaged:     http.StatusInternalServerError,
	fault.Failed:      http.StatusServiceUnavailable,
	fault.Unreachable: http.StatusServiceUnavailable,
}

// post serves a function from one JSON body to another.
func post[In, Out any](do func(*http.Request, *In) (Out, error)) http.Handler {
	return withBody(func(w http.ResponseWriter, r *http.Request, in *In) {
		out, err := do(r, in)
		answerWith(w, out, err)
	})
}

func answerWith[Out any](w http.ResponseWriter, out Out, err error) {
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
	if e, tooMuch := errors.AsType[*excess](err); tooMuch {
		e.answer(w)
		return
	}
	why := fault.Of(err)
	problem(w, statuses[why.Cause], why.Reason)
}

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

func problem(w http.ResponseWriter, status int, text string) {
	if status == http.StatusServiceUnavailable && w.Header().Get("Retry-After") == "" {
		w.Header().Set("Retry-After", "5")
	}
	body, _ := json.Marshal(wire.Problem{Error: text}) // a string always encodes
	respond(w, status, body)
}

func respond(w http.ResponseWriter, status int, body []byte) {
	w.Header().Set("Content-Type", jsonType)
	w.WriteHeader(status)
	_, _ = w.Write(body) // the client has gone
}

func (s *Server) isHostKey(key string) bool {
	return key != "" && subtle.ConstantTimeCompare([]byte(key), []byte(s.cfg.HostKey)) == 1
}

func (s *Server) mayMakeTable(hostKey string) error {
	if s.needsHostKey.Load() && !s.isHostKey(hostKey) {
		return fault.New(fault.Denied, "Making a table on this server takes its host link. Ask whoever runs it.")
	}
	return nil
}

func (s *Server) site(w http.ResponseWriter, _ *http.Request) {
	site := wire.Site{Hosting: wire.Hosting{NeedsHostKey: s.needsHostKey.Load(), Shareable: s.cfg.ServeAlso != nil}}
	for _, rules := range s.cfg.Hub.Games() {
		site.Games = append(site.Games, rules.Info())
	}
	answerWith(w, site, nil)
}

func (s *Server) createTable(r *http.Request, order *wire.NewTable) (wire.Pass, error) {
	if err := s.mayMakeTable(order.HostKey); err != nil {
		return wire.Pass{}, err
	}
	return s.countTable(r, func() (wire.Pass, error) { return s.cfg.Hub.Create(order) })
}

func (s *Server) shelf(r *http.Request, query *wire.TableListQuery) (wire.TableList, error) {
	return s.cfg.Hub.ListTables(r.Context(), query)
}

func (s *Server) host(r *http.Request, key *wire.OwnerKey) (wire.Pass, error) {
	return s.cfg.Hub.OwnerPass(r.Context(), r.PathValue("table"), key.Owner)
}

func (s *Server) lobby(r *http.Request, key *wire.InviteKey) (wire.Lobby, error) {
	return s.cfg.Hub.Lobby(r.Context(), r.PathValue("table"), key.Invite)
}

func (s *Server) join(r *http.Request, join *wire.Join) (wire.Pass, error) {
	return s.cfg.Hub.Join(r.Context(), r.PathValue("table"), join)
}
