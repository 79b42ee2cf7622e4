package server

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/table"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// A socket is one client's WebSocket. Cancelling its context cuts it.
type socket struct {
	*Server
	ws     *websocket.Conn
	cancel context.CancelFunc
	// asking is held from reading an ask until its reply is with the writer, so that stopping can wait for it.
	asking sync.Mutex
}

// An answer is a reply on its way to the writer, and whether the connection ends with it.
type answer struct {
	reply wire.Reply
	last  bool
}

func (s *Server) socket(w http.ResponseWriter, r *http.Request) {
	if r.Header.Get("Upgrade") == "" {
		problem(w, http.StatusUpgradeRequired, "This address takes a WebSocket. A proxy must pass on the Upgrade and Connection headers.")
		return
	}
	leave, admitted := s.admit(w, r)
	if !admitted {
		return
	}
	defer leave()
	// The router has checked the origin.
	ws, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return
	}
	defer func() { _ = ws.CloseNow() }() // it may be closed already
	ws.SetReadLimit(-1)
	ctx, cancel := context.WithCancel(context.WithoutCancel(r.Context()))
	defer cancel()

	sock := &socket{Server: s, ws: ws, cancel: cancel}
	conn := sock.greet(ctx, r.PathValue("table"))
	if conn == nil {
		return
	}
	defer conn.Close()
	answers := make(chan answer)
	go sock.listen(ctx, conn, answers)
	go sock.ping(ctx)
	sock.speak(ctx, conn, answers)
}

// greet seats the connection, or tells it why not and closes it.
func (s *socket) greet(ctx context.Context, id string) *table.Conn {
	late := time.AfterFunc(s.cfg.Limits.Hello, func() { s.close(websocket.StatusPolicyViolation, "no hello") })
	body, err := s.read(ctx)
	if !late.Stop() || err != nil {
		return nil
	}
	hello, refusal := decode(body)
	if refusal == nil && hello.Type != wire.AskHello {
		refusal = engine.Refuse("", "The first message must be a hello.")
	}
	if refusal != nil {
		s.send(ctx, wire.Message{Reply: &wire.Reply{ID: hello.ID, Refusal: refusal}})
		s.close(websocket.StatusPolicyViolation, "no hello")
		return nil
	}
	conn, err := s.cfg.Hub.Connect(ctx, id, hello, s.cancel)
	if err == nil {
		if hello.ID != "" {
			s.reply(ctx, conn, wire.Reply{ID: hello.ID})
		}
		return conn
	}
	if fault := table.FaultOf(err); fault.Cause == table.Refused || fault.Cause == table.Failed || fault.Cause == table.Unreachable {
		s.send(ctx, wire.Message{Reply: &wire.Reply{ID: hello.ID, Refusal: &fault.Refusal}})
		s.close(websocket.StatusTryAgainLater, "try again later")
	} else {
		s.send(ctx, wire.Message{Bye: fault.Reason})
		s.close(websocket.StatusNormalClosure, "bye")
	}
	return nil
}

// listen answers asks one at a time, so a client that does not read its replies holds up only itself.
// Those that take thought are answered aside.
func (s *socket) listen(ctx context.Context, conn *table.Conn, answers chan<- answer) {
	limiter, thinking := s.cfg.Limits.asks(), thoughts{}
	serve := func(body []byte) (more bool) {
		s.asking.Lock()
		defer s.asking.Unlock()
		if s.isClosing() {
			return false // the client sends it again, to the next server
		}
		ask, refusal := decode(body)
		if !limiter.Allow() && refusal == nil {
			refusal = s.tooManyAsks()
		}
		if refusal == nil && table.TakesThought(ask) {
			thinking.start(ctx, conn, ask, answers)
			return true
		}
		a := answer{reply: wire.Reply{ID: ask.ID, Refusal: refusal}, last: len(body) > maxRead}
		if refusal == nil {
			a.reply = conn.Ask(ctx, ask)
		}
		if link := a.reply.Link; link != nil {
			*link = s.address.Load().Link(link.URL)
		}
		select {
		case answers <- a:
			return !a.last
		case <-ctx.Done():
			return false
		}
	}
	for {
		body, err := s.read(ctx)
		if err != nil {
			s.cancel()
			return
		}
		if !serve(body) {
			return
		}
	}
}

func (s *socket) speak(ctx context.Context, conn *table.Conn, answers <-chan answer) {
	closing, settled := s.closing, make(chan struct{})
	for {
		select {
		case update, open := <-conn.Messages():
			if !open {
				s.close(websocket.StatusNormalClosure, "bye")
				return
			}
			s.write(ctx, update)
		case a := <-answers:
			s.reply(ctx, conn, a.reply)
			if a.last {
				s.close(websocket.StatusMessageTooBig, "message too large")
				return
			}
		case <-closing:
			closing = nil
			go func() {
				s.asking.Lock()
				defer s.asking.Unlock()
				close(settled)
			}()
		case <-settled:
			s.close(websocket.StatusGoingAway, "the server is stopping")
			return
		case <-ctx.Done():
			return
		}
	}
}

// reply sends a reply after the updates that its ask caused.
func (s *socket) reply(ctx context.Context, conn *table.Conn, reply wire.Reply) {
	for range len(conn.Messages()) {
		s.write(ctx, <-conn.Messages())
	}
	s.send(ctx, wire.Message{Reply: &reply})
}

// ping finds a phone that went away without closing its socket.
func (s *socket) ping(ctx context.Context) {
	ticker := time.NewTicker(s.cfg.Limits.Ping)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			s.timed(ctx, s.ws.Ping)
		case <-ctx.Done():
			return
		}
	}
}

// timed cuts the connection if something fails or takes too long.
func (s *socket) timed(ctx context.Context, do func(context.Context) error) {
	ctx, cancel := context.WithTimeout(ctx, s.cfg.Limits.Ping)
	defer cancel()
	if do(ctx) != nil {
		s.cancel()
	}
}

func (s *socket) write(ctx context.Context, body []byte) {
	s.timed(ctx, func(ctx context.Context) error { return s.ws.Write(ctx, websocket.MessageText, body) })
}

func (s *socket) send(ctx context.Context, message wire.Message) {
	body, err := wire.Encode(message)
	if err != nil {
		refusal := engine.Refuse("", "The server could not write its reply: %v.", err)
		body, _ = wire.Encode(wire.Message{Reply: &wire.Reply{ID: message.Reply.ID, Refusal: refusal}}) // only strings
	}
	s.write(ctx, body)
}

func (s *socket) close(code websocket.StatusCode, reason string) {
	_ = s.ws.Close(code, reason) // the client may have gone first
}

// read gives the next message, cut short just past maxRead.
func (s *socket) read(ctx context.Context) ([]byte, error) {
	_, r, err := s.ws.Reader(ctx)
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(r, maxRead+1))
}

// decode reads an ask. One that is refused has only its ID, if that could be found.
func decode(body []byte) (*wire.Ask, *engine.Refusal) {
	if len(body) > MaxMessage {
		return &wire.Ask{ID: findID(body)}, &engine.Refusal{Reason: tooLargeText}
	}
	ask := &wire.Ask{}
	if err := json.Unmarshal(body, ask); err != nil {
		return &wire.Ask{ID: findID(body)}, &engine.Refusal{Reason: malformedText(err)}
	}
	return ask, nil
}

// findID reads as far as it can into a broken message, looking for its id.
func findID(body []byte) string {
	decoder := json.NewDecoder(bytes.NewReader(body))
	if start, _ := decoder.Token(); start != json.Delim('{') {
		return ""
	}
	for {
		var value json.RawMessage
		key, err := decoder.Token()
		if err != nil || decoder.Decode(&value) != nil {
			return ""
		}
		var id string
		if key == "id" && json.Unmarshal(value, &id) == nil && len(id) <= table.MaxAskID {
			return id
		}
	}
}
