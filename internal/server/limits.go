package server

import (
	"context"
	"fmt"
	"math"
	"net/http"
	"net/netip"
	"strconv"
	"strings"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// Limits bound what clients may use. Zero is no limit, except that Burst, Hello and Ping then take their defaults.
type Limits struct {
	// Connections counts all sockets, and AddressConnections those from one address.
	Connections, AddressConnections int
	// AddressTables and AddressLab are what one address may use in an hour. AddressRate is its requests a second.
	AddressTables int
	AddressLab    time.Duration
	AddressRate   float64
	// Rate is the asks a second that one socket can keep up, and Burst how many can come at once.
	Rate  float64
	Burst int
	// Hello is the time allowed for the first message.
	Hello time.Duration
	// Ping is the time between pings, and also the least time allowed for a pong.
	Ping time.Duration
}

// Metrics and the log call each limit by the name of its flag.
const (
	limitConnections        = "max-connections"
	limitAddressConnections = "address-connections"
	limitAddressTables      = "address-tables"
	limitAddressLab         = "address-lab"
	limitAddressRate        = "address-rate"
	limitRate               = "rate"
)

const (
	// A client may send this many seconds' worth of asks, or of HTTP requests, at once.
	askBurstSeconds     = 5
	requestBurstSeconds = 10
	// maxRefusedSockets bounds the sockets that are open only to be told why they are refused.
	maxRefusedSockets = 256
	// busyRetryAfter is a guess, since nobody knows when another client will leave.
	busyRetryAfter = 10 * time.Second
)

// addressLimiters holds the token buckets of one address. A token of lab time is one millisecond.
type addressLimiters struct{ requests, tables, lab *rate.Limiter }

// newLimiter makes a token bucket that gains amount in each period, and holds at most burst. Zero is no limit.
func newLimiter(amount float64, period time.Duration, burst float64) *rate.Limiter {
	if amount == 0 {
		return rate.NewLimiter(rate.Inf, 0)
	}
	return rate.NewLimiter(rate.Limit(amount/period.Seconds()), int(min(math.Ceil(burst), math.MaxInt32)))
}

func (l Limits) newAddressLimiters() *addressLimiters {
	tables := float64(l.AddressTables)
	lab := l.AddressLab.Seconds() * 1000
	return &addressLimiters{
		requests: newLimiter(l.AddressRate, time.Second, l.AddressRate*requestBurstSeconds),
		tables:   newLimiter(tables, time.Hour, tables),
		lab:      newLimiter(lab, time.Hour, lab),
	}
}

func (l Limits) newAskLimiter() *rate.Limiter {
	if l.Burst > 0 {
		return newLimiter(l.Rate, time.Second, float64(l.Burst))
	}
	return newLimiter(l.Rate, time.Second, l.Rate*askBurstSeconds)
}

func (s *Server) limitKeyOf(r *http.Request) netip.Addr { return limitKey(s.clientIP(r)) }

func (s *Server) limitersOf(r *http.Request) *addressLimiters {
	return s.limiters.getOrCreate(s.limitKeyOf(r), s.cfg.Limits.newAddressLimiters)
}

// takeToken spends one token. If the bucket is empty it spends none, and returns how long until there is one.
func (s *Server) takeToken(limiter *rate.Limiter) (refund func(), wait time.Duration) {
	now := s.cfg.Now()
	reservation := limiter.ReserveN(now, 1)
	wait = reservation.DelayFrom(now)
	if wait > 0 {
		reservation.CancelAt(now)
	}
	return func() { reservation.CancelAt(now) }, wait
}

// A limitError says that a request was refused by a limit, and when to try again.
type limitError struct {
	status     int
	retryAfter time.Duration
	reason     string
}

func (e *limitError) Error() string { return e.reason }

// limitReached records a refusal in the metrics and the log, and returns the error for the client.
func (s *Server) limitReached(r *http.Request, limit string, retryAfter time.Duration, reason string) *limitError {
	s.cfg.Metrics.refusals.WithLabelValues(limit).Inc()
	// A flood of requests must not flood the log.
	if s.logLimiter.AllowN(s.cfg.Now(), 1) {
		s.cfg.Log.Warn("a limit was reached", "limit", limit, "address", s.clientIP(r).String())
	}
	status := http.StatusTooManyRequests
	if limit == limitConnections {
		status = http.StatusServiceUnavailable
	}
	return &limitError{status, retryAfter, reason}
}

func (e *limitError) respond(w http.ResponseWriter) {
	w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(e.retryAfter.Seconds()))))
	problem(w, e.status, e.reason)
}

// refuse answers a request that a limit has stopped. A browser cannot read why a WebSocket failed to open, so its
// socket is opened, and its hello is refused.
func (s *Server) refuse(w http.ResponseWriter, r *http.Request, e *limitError) {
	isSocket := strings.EqualFold(r.Header.Get("Upgrade"), "websocket")
	fromBrowser := r.Header.Get("Origin") != ""
	if isSocket && fromBrowser {
		select {
		case s.refusedSockets <- struct{}{}:
			defer func() { <-s.refusedSockets }()
			s.refuseHello(w, r, e.reason)
			return
		default:
		}
	}
	e.respond(w)
}

func (s *Server) refuseHello(w http.ResponseWriter, r *http.Request, reason string) {
	ws, err := acceptWebSocket(w, r)
	if err != nil {
		return
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(r.Context()), s.cfg.Limits.Hello)
	defer cancel()
	reply := &wire.Reply{ID: wire.AskHello, Refusal: &engine.Refusal{Reason: reason}}
	_ = ws.Write(ctx, websocket.MessageText, encodeReply(reply)) // the client may have gone
	_ = ws.Close(websocket.StatusTryAgainLater, "try again later")
}

// limitRequest applies --address-rate to the API. The page's own files are exempt, since a page that lacks one is
// blank, and cannot say why.
func (s *Server) limitRequest(r *http.Request) *limitError {
	if !strings.Contains(r.URL.Path, "/api/") {
		return nil
	}
	_, wait := s.takeToken(s.limitersOf(r).requests)
	if wait <= 0 {
		return nil
	}
	const format = "Too many requests are coming from your address: this server takes %g a second. Wait a moment."
	return s.limitReached(r, limitAddressRate, wait, fmt.Sprintf(format, s.cfg.Limits.AddressRate))
}

// limitNewTable calls create if --address-tables allows it. A call that fails is not counted.
func (s *Server) limitNewTable(r *http.Request, create func() (wire.Pass, error)) (wire.Pass, error) {
	refund, wait := s.takeToken(s.limitersOf(r).tables)
	if wait > 0 {
		reason := fmt.Sprintf(
			"Your address has made as many tables and packs as this server allows: %d an hour. Try again in %s.",
			s.cfg.Limits.AddressTables, durationInWords(wait))
		return wire.Pass{}, s.limitReached(r, limitAddressTables, wait, reason)
	}
	pass, err := create()
	if err != nil {
		refund()
	}
	return pass, err
}

// limitLabTime applies --address-lab. A run is charged when it has ended, so none is cut short, and the bucket can go
// below zero.
func (s *Server) limitLabTime(lab http.Handler) http.Handler {
	if s.cfg.Limits.AddressLab == 0 {
		return lab
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		limiter := s.limitersOf(r).lab
		start := s.cfg.Now()
		if debt := -limiter.TokensAt(start); debt > 0 {
			wait := time.Duration(debt / float64(limiter.Limit()) * float64(time.Second))
			reason := fmt.Sprintf(
				"Your address has used up its time in the lab: this server allows %s an hour. Try again in %s.",
				durationInWords(s.cfg.Limits.AddressLab), durationInWords(wait))
			s.limitReached(r, limitAddressLab, wait, reason).respond(w)
			return
		}
		lab.ServeHTTP(w, r)
		end := s.cfg.Now()
		milliseconds := int(end.Sub(start).Milliseconds()) + 1
		limiter.ReserveN(end, min(milliseconds, limiter.Burst()))
	})
}

// admitSocket counts a new socket, or refuses it if a limit is reached or the server is stopping.
func (s *Server) admitSocket(w http.ResponseWriter, r *http.Request) (release func(), admitted bool) {
	from := s.limitKeyOf(r)
	limits := s.cfg.Limits
	addressFull, serverFull := s.connections.acquire(from, limits.AddressConnections, limits.Connections)
	if addressFull {
		reason := fmt.Sprintf(
			"Your address has as many connections as this server allows: %d. Close Deckhand in another tab or on another device.",
			limits.AddressConnections)
		s.refuse(w, r, s.limitReached(r, limitAddressConnections, busyRetryAfter, reason))
		return nil, false
	}
	if serverFull {
		const format = "This server is full: its limit on connections is %d. You will get in when someone leaves."
		s.refuse(w, r, s.limitReached(r, limitConnections, busyRetryAfter, fmt.Sprintf(format, limits.Connections)))
		return nil, false
	}
	if !s.registerSocket() {
		s.connections.release(from)
		stopping := &limitError{http.StatusServiceUnavailable, time.Second, "The server is stopping."}
		stopping.respond(w)
		return nil, false
	}
	return func() {
		s.connections.release(from)
		s.sockets.Done()
	}, true
}

func (s *Server) tooManyAsks() *engine.Refusal {
	s.cfg.Metrics.refusals.WithLabelValues(limitRate).Inc()
	const format = "That is too many messages at once: the limit is %g a second. Wait a moment and try again."
	return engine.Refuse("", format, s.cfg.Limits.Rate)
}

// durationInWords rounds up, so that whoever waits that long gets in.
func durationInWords(d time.Duration) string {
	count := math.Ceil(d.Seconds())
	unit := "second"
	if count >= 120 {
		count = math.Ceil(d.Minutes())
		unit = "minute"
	}
	if count != 1 {
		unit += "s"
	}
	return fmt.Sprintf("%.0f %s", count, unit)
}
