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

// A socket is one client's WebSocket. While it is idle it has one goroutine, which reads.
type socket struct {
	*Server
	ws   *websocket.Conn
	conn *table.Conn
	// cancel stops whatever is being done for this client.
	cancel context.CancelFunc
	// askMu is held from reading an ask until its reply is sent, so that a shutdown can wait for the reply.
	askMu sync.Mutex
	// writeMu keeps the outgoing messages in order.
	writeMu sync.Mutex
	// flushPending is set while a call to flush is about to happen, so that no second one is started.
	flushPending atomic.Bool
	// announces is set for a client that asked to be told when a long message is coming.
	announces bool
	heartbeat heartbeat
}

func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request) {
	if r.Header.Get("Upgrade") == "" {
		problem(w, http.StatusUpgradeRequired,
			"This address takes a WebSocket. A proxy must pass on the Upgrade and Connection headers.")
		return
	}
	release, admitted := s.admitSocket(w, r)
	if !admitted {
		return
	}
	// Tracking starts first, because the host may stop sharing as soon as the client hears that it is connected.
	untrack := s.trackSocket(r)
	ws, err := acceptWebSocket(resizingHijacker{w}, r)
	if err != nil {
		untrack()
		release()
		return
	}
	ws.SetReadLimit(-1)
	ctx, cancel := context.WithCancel(context.Background())
	sock := &socket{Server: s, ws: ws, cancel: cancel}
	tableID := r.PathValue("table")
	// The socket gets a new goroutine, so that this one can return and free the request, its buffers and its stack.
	go func() {
		defer release()
		defer untrack()
		defer sock.closeNow()
		var seated bool
		onWorker(func() { seated = sock.handshake(ctx, tableID) })
		if seated {
			sock.readLoop(ctx)
		}
	}()
}

// acceptWebSocket skips the library's check of the Origin header, which checkAndRoute has already made.
func acceptWebSocket(w http.ResponseWriter, r *http.Request) (*websocket.Conn, error) {
	return websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
}

// closeNow drops the connection without a close frame, and cancels whatever is being done for the client.
func (s *socket) closeNow() {
	s.cancel()
	_ = s.ws.CloseNow() // it may be closed already
}

// closeInBackground is closeNow for a caller that must not block.
func (s *socket) closeInBackground() {
	s.cancel()
	go s.closeNow()
}

// handshake reads the hello and connects the client to its seat. If that fails, it tells the client why and closes.
func (s *socket) handshake(ctx context.Context, tableID string) (seated bool) {
	timeout := time.AfterFunc(s.cfg.Limits.Hello, func() { s.close(websocket.StatusPolicyViolation, "no hello") })
	body, err := s.read()
	inTime := timeout.Stop()
	if !inTime || err != nil {
		return false
	}
	hello, refusal := decodeAsk(body)
	if refusal == nil && hello.Type != wire.AskHello {
		refusal = engine.Refuse("", "The first message must be a hello.")
	}
	if refusal != nil {
		s.write(encodeReply(&wire.Reply{ID: hello.ID, Refusal: refusal}))
		s.close(websocket.StatusPolicyViolation, "no hello")
		return false
	}
	s.announces = hello.Announce
	s.conn, err = s.cfg.Hub.Connect(ctx, tableID, hello, s.closeInBackground)
	if err != nil {
		s.closeWithFault(hello, fault.Of(err))
		return false
	}
	if hello.ID != "" {
		s.flush(&wire.Reply{ID: hello.ID})
	}
	return true
}

// closeWithFault answers a hello that failed. A refusal lets the client try again, and a bye tells it not to.
func (s *socket) closeWithFault(hello *wire.Ask, why *fault.Fault) {
	switch why.Cause {
	case fault.Refused, fault.Failed, fault.Unreachable:
		s.write(encodeReply(&wire.Reply{ID: hello.ID, Refusal: &why.Refusal}))
		s.close(websocket.StatusTryAgainLater, "try again later")
	default:
		s.write(wire.Bye(why.Reason))
		s.close(websocket.StatusNormalClosure, "bye")
	}
}

// readLoop serves a seated connection until it ends. It answers asks one at a time, so a client that does not read
// its replies holds up only itself.
func (s *socket) readLoop(ctx context.Context) {
	defer s.conn.Close()
	stopWatching := context.AfterFunc(s.closing, s.closeForShutdown)
	defer stopWatching()
	s.conn.Notify(s.scheduleFlush)
	s.schedulePing(ctx)
	limiter := s.cfg.Limits.newAskLimiter()
	slow := slowAsks{}
	for {
		body, err := s.read()
		if err != nil {
			return
		}
		onWorker(func() { s.handleAsk(ctx, body, limiter, slow) })
		if len(body) > maxRead {
			s.close(websocket.StatusMessageTooBig, "message too large")
			return
		}
	}
}

func (s *socket) handleAsk(ctx context.Context, body []byte, limiter *rate.Limiter, slow slowAsks) {
	s.askMu.Lock()
	defer s.askMu.Unlock()
	if s.isClosing() {
		return // the client sends it again, to the next server
	}
	ask, refusal := decodeAsk(body)
	withinRate := limiter.Allow()
	if !withinRate && refusal == nil {
		refusal = s.tooManyAsks()
	}
	switch {
	case refusal != nil:
		s.flush(&wire.Reply{ID: ask.ID, Refusal: refusal})
	case table.IsSlowAsk(ask):
		slow.start(ctx, s.conn, ask, s.flush)
	default:
		if ask.Type == wire.AskMove {
			s.flushPending.Store(true) // the move's update will be sent with the reply
		}
		reply := s.conn.Ask(ctx, ask)
		if link := reply.Link; link != nil {
			*link = s.address.Load().Link(link.URL)
		}
		s.flush(&reply)
	}
}

// closeForShutdown closes the socket once the ask that is being handled has its reply.
func (s *socket) closeForShutdown() {
	s.askMu.Lock()
	s.flush(nil)
	s.askMu.Unlock()
	s.close(websocket.StatusGoingAway, "the server is stopping")
}

// scheduleFlush is called by the table when it has queued a message. It does not block.
func (s *socket) scheduleFlush() {
	alreadyPending := s.flushPending.Swap(true)
	if !alreadyPending {
		go s.flush(nil)
	}
}

// flush sends the messages that the table has queued, and then the reply if there is one. So a reply always follows
// the updates that its ask caused.
func (s *socket) flush(reply *wire.Reply) {
	s.writeMu.Lock()
	defer s.writeMu.Unlock()
	s.flushPending.Store(false)
	message, open := s.conn.Next()
	for message != nil {
		s.write(message)
		s.conn.Sent(message)
		message, open = s.conn.Next()
	}
	if reply != nil {
		s.heartbeat.replied.Store(true)
		s.write(encodeReply(reply))
	}
	if !open {
		s.close(websocket.StatusNormalClosure, "bye")
	}
}

// write needs no timeout of its own: a client that does not read fails the next ping, which closes the socket.
func (s *socket) write(message []byte) {
	if s.announces && len(message) > wire.LongMessage {
		s.write(wire.Coming(len(message)))
	}
	s.heartbeat.unread.Add(int64(len(message)))
	if s.ws.Write(context.Background(), websocket.MessageText, message) != nil {
		s.closeInBackground()
	} else if len(message) > 2*bytesPerPing {
		s.pingNow()
	}
}

func encodeReply(reply *wire.Reply) []byte {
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

// read returns the next message. One that is longer than maxRead is truncated to one byte more.
func (s *socket) read() ([]byte, error) {
	_, r, err := s.ws.Reader(context.Background())
	if err != nil {
		return nil, err
	}
	s.heartbeat.receiving.Store(true)
	defer s.heartbeat.receiving.Store(false)
	return io.ReadAll(io.LimitReader(r, maxRead+1))
}

// decodeAsk parses a message. If it is refused, the ask holds only its ID, when that can be found.
func decodeAsk(body []byte) (*wire.Ask, *engine.Refusal) {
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
