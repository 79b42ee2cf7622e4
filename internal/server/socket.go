package server

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/table"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// A socket is one client's WebSocket. At rest it has one goroutine, which reads.
type socket struct {
	*Server
	ws   *websocket.Conn
	conn *table.Conn
	end  context.CancelFunc
	// asking is held from reading an ask until its reply is sent, so that stopping can wait for it.
	asking sync.Mutex
	// speaking keeps messages in order. due is set while a goroutine is on its way to send the table's.
	speaking sync.Mutex
	due      atomic.Bool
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
	ctx, cancel := context.WithCancel(context.Background())
	sock := &socket{Server: s, end: cancel}
	// Sharing may stop as soon as the client hears that it is in.
	id, forget := r.PathValue("table"), s.noteCaller(r)
	var err error
	// The router has checked the origin.
	if sock.ws, err = websocket.Accept(resizingHijacker{w}, r, &websocket.AcceptOptions{InsecureSkipVerify: true}); err != nil {
		cancel()
		forget()
		leave()
		return
	}
	sock.ws.SetReadLimit(-1)
	// Returning frees the request, its buffers and this deep stack.
	go func() {
		defer leave()
		defer forget()
		defer sock.cut()
		var seated bool
		onFreshStack(func() { seated = sock.greet(ctx, id) })
		if seated {
			sock.attend(ctx)
		}
	}()
}

// cut hangs up without a word, and ends whatever is being done for the client.
func (s *socket) cut() {
	s.end()
	_ = s.ws.CloseNow() // it may be closed already
}

// cutSoon is cut for a caller that must not wait.
func (s *socket) cutSoon() {
	s.end()
	go s.cut()
}

// greet seats the connection, or tells it why not and closes it.
func (s *socket) greet(ctx context.Context, id string) bool {
	late := time.AfterFunc(s.cfg.Limits.Hello, func() { s.close(websocket.StatusPolicyViolation, "no hello") })
	body, err := s.read()
	if !late.Stop() || err != nil {
		return false
	}
	hello, refusal := decode(body)
	if refusal == nil && hello.Type != wire.AskHello {
		refusal = engine.Refuse("", "The first message must be a hello.")
	}
	if refusal != nil {
		s.write(encoded(&wire.Reply{ID: hello.ID, Refusal: refusal}))
		s.close(websocket.StatusPolicyViolation, "no hello")
		return false
	}
	if s.conn, err = s.cfg.Hub.Connect(ctx, id, hello, s.cutSoon); err == nil {
		if hello.ID != "" {
			s.speak(&wire.Reply{ID: hello.ID})
		}
		return true
	}
	if why := fault.Of(err); why.Cause == fault.Refused || why.Cause == fault.Failed || why.Cause == fault.Unreachable {
		s.write(encoded(&wire.Reply{ID: hello.ID, Refusal: &why.Refusal}))
		s.close(websocket.StatusTryAgainLater, "try again later")
	} else {
		s.write(wire.Bye(why.Reason))
		s.close(websocket.StatusNormalClosure, "bye")
	}
	return false
}

// attend serves a seated connection until it ends. It answers asks one at a time, so a client that does not read
// its replies holds up only itself.
func (s *socket) attend(ctx context.Context) {
	defer s.conn.Close()
	defer context.AfterFunc(s.closing, s.sendAway)()
	s.conn.Notify(s.wake)
	s.pingLater(ctx)
	limiter, thinking := s.cfg.Limits.asks(), thoughts{}
	for {
		body, err := s.read()
		if err != nil {
			return
		}
		onFreshStack(func() { s.serve(ctx, body, limiter, thinking) })
		if len(body) > maxRead {
			s.close(websocket.StatusMessageTooBig, "message too large")
			return
		}
	}
}

func (s *socket) serve(ctx context.Context, body []byte, limiter *rate.Limiter, thinking thoughts) {
	s.asking.Lock()
	defer s.asking.Unlock()
	if s.isClosing() {
		return // the client sends it again, to the next server
	}
	ask, refusal := decode(body)
	if !limiter.Allow() && refusal == nil {
		refusal = s.tooManyAsks()
	}
	switch {
	case refusal != nil:
		s.speak(&wire.Reply{ID: ask.ID, Refusal: refusal})
	case table.IsSlowAsk(ask):
		thinking.start(ctx, s.conn, ask, s.speak)
	default:
		if ask.Type == wire.AskMove {
			s.due.Store(true) // its update will go with the reply
		}
		reply := s.conn.Ask(ctx, ask)
		if link := reply.Link; link != nil {
			*link = s.address.Load().Link(link.URL)
		}
		s.speak(&reply)
	}
}

// sendAway closes the socket once the ask in hand is answered.
func (s *socket) sendAway() {
	s.asking.Lock()
	s.speak(nil)
	s.asking.Unlock()
	s.close(websocket.StatusGoingAway, "the server is stopping")
}

// wake has the table's messages sent, and does not wait for that.
func (s *socket) wake() {
	if !s.due.Swap(true) {
		go s.speak(nil)
	}
}

// speak sends the messages that the table has queued and then any reply, which thus follows the updates of its ask.
func (s *socket) speak(reply *wire.Reply) {
	s.speaking.Lock()
	defer s.speaking.Unlock()
	s.due.Store(false)
	message, open := s.conn.Next()
	for message != nil {
		s.write(message)
		message, open = s.conn.Next()
	}
	if reply != nil {
		s.write(encoded(reply))
	}
	if !open {
		s.close(websocket.StatusNormalClosure, "bye")
	}
}

// pingLater finds a phone that went away without closing its socket.
func (s *socket) pingLater(ctx context.Context) {
	time.AfterFunc(s.cfg.Limits.Ping, func() {
		timed, cancel := context.WithTimeout(ctx, s.cfg.Limits.Ping)
		defer cancel()
		if s.ws.Ping(timed) != nil {
			s.cutSoon()
		} else {
			s.pingLater(ctx)
		}
	})
}

// write needs no timeout of its own: a client that does not read fails the next ping, which closes the socket.
func (s *socket) write(message []byte) {
	if s.ws.Write(context.Background(), websocket.MessageText, message) != nil {
		s.cutSoon()
	}
}

func encoded(reply *wire.Reply) []byte {
	message, err := wire.EncodeReply(reply)
	if err != nil {
		refusal := engine.Refuse("", "The server could not write its reply: %v.", err)
		message, _ = wire.EncodeReply(&wire.Reply{ID: reply.ID, Refusal: refusal}) // only strings
	}
	return message
}

func (s *socket) close(code websocket.StatusCode, reason string) {
	_ = s.ws.Close(code, reason) // the client may have gone first
}

// read gives the next message, cut short just past maxRead.
func (s *socket) read() ([]byte, error) {
	_, r, err := s.ws.Reader(context.Background())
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

// onFreshStack runs deep work on a goroutine of its own, and waits for it. A reader that did the work itself would
// keep the stack that it grew, and thousands of readers are idle at once.
func onFreshStack(work func()) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		work()
	}()
	<-done
}
