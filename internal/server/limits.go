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

// Limits bound what clients may use. Zero is no limit, except for Burst, Hello and Ping, which then take their defaults.
type Limits struct {
	// Connections counts all sockets, and AddressConnections those from one address.
	Connections, AddressConnections int
	// AddressTables and AddressLab are for an hour, and AddressRate is HTTP requests a second.
	AddressTables int
	AddressLab    time.Duration
	AddressRate   float64
	// Rate is the asks a second that one socket can keep up, and Burst how many can come at once.
	Rate  float64
	Burst int
	// Hello is the time allowed for the first message.
	Hello time.Duration
	// Ping is the time between pings, and also the time allowed for a pong or a write.
	Ping time.Duration
}

// Each limit goes by the name of its flag, in metrics and in the log.
const (
	limitConnections        = "max-connections"
	limitAddressConnections = "address-connections"
	limitAddressTables      = "address-tables"
	limitAddressLab         = "address-lab"
	limitAddressRate        = "address-rate"
	limitRate               = "rate"
)

const (
	// askBurst and requestBurst are how many seconds' worth may come at once.
	askBurst, requestBurst = 5, 10
	// maxTold bounds the sockets that are open only to hear why they are refused.
	maxTold = 256
	// busyWait is a guess, since nobody knows when a place will come free.
	busyWait = 10 * time.Second
)

// An allowance is what one address has left. Lab time is in milliseconds.
type allowance struct{ requests, tables, lab *rate.Limiter }

// bucket refills by amount in each period, and holds at most burst.
func bucket(amount float64, period time.Duration, burst float64) *rate.Limiter {
	if amount == 0 {
		return rate.NewLimiter(rate.Inf, 0)
	}
	return rate.NewLimiter(rate.Limit(amount/period.Seconds()), int(min(math.Ceil(burst), math.MaxInt32)))
}

func (l Limits) allowance() *allowance {
	tables, lab := float64(l.AddressTables), l.AddressLab.Seconds()*1000
	return &allowance{
		requests: bucket(l.AddressRate, time.Second, l.AddressRate*requestBurst),
		tables:   bucket(tables, time.Hour, tables),
		lab:      bucket(lab, time.Hour, lab),
	}
}

func (l Limits) asks() *rate.Limiter {
	if l.Burst > 0 {
		return bucket(l.Rate, time.Second, float64(l.Burst))
	}
	return bucket(l.Rate, time.Second, l.Rate*askBurst)
}

func (s *Server) origin(r *http.Request) netip.Addr { return network(s.cfg.Proxies.client(r)) }

func (s *Server) allowanceOf(r *http.Request) *allowance {
	return s.allowances.get(s.origin(r), s.cfg.Limits.allowance)
}

// take spends one from a bucket, or says how long that must wait.
func (s *Server) take(from *rate.Limiter) (giveBack func(), wait time.Duration) {
	now := s.cfg.Now()
	taken := from.ReserveN(now, 1)
	if wait = taken.DelayFrom(now); wait > 0 {
		taken.CancelAt(now)
	}
	return func() { taken.CancelAt(now) }, wait
}

// An excess is the error of going past a limit.
type excess struct {
	status int
	wait   time.Duration
	reason string
}

func (e *excess) Error() string { return e.reason }

func (s *Server) exceeded(r *http.Request, limit string, wait time.Duration, format string, args ...any) *excess {
	s.cfg.Metrics.refusals.WithLabelValues(limit).Inc()
	// A flood of requests must not become a flood of lines.
	if s.complaints.AllowN(s.cfg.Now(), 1) {
		s.cfg.Log.Warn("a limit was reached", "limit", limit, "address", s.cfg.Proxies.client(r).String())
	}
	status := http.StatusTooManyRequests
	if limit == limitConnections {
		status = http.StatusServiceUnavailable
	}
	return &excess{status, wait, fmt.Sprintf(format, args...)}
}

func (e *excess) answer(w http.ResponseWriter) {
	w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(e.wait.Seconds()))))
	problem(w, e.status, e.reason)
}

// turnAway refuses a request. A browser cannot read why a socket did not open, so its socket opens, and refuses the hello.
func (s *Server) turnAway(w http.ResponseWriter, r *http.Request, e *excess) {
	if strings.EqualFold(r.Header.Get("Upgrade"), "websocket") && r.Header.Get("Origin") != "" {
		select {
		case s.told <- struct{}{}:
			defer func() { <-s.told }()
			s.refuseHello(w, r, e.reason)
			return
		default:
		}
	}
	e.answer(w)
}

func (s *Server) refuseHello(w http.ResponseWriter, r *http.Request, reason string) {
	// The router has checked the origin.
	ws, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(r.Context()), s.cfg.Limits.Hello)
	defer cancel()
	body, _ := wire.Encode(wire.Message{Reply: &wire.Reply{ID: wire.AskHello, Refusal: &engine.Refusal{Reason: reason}}}) // only strings
	_ = ws.Write(ctx, websocket.MessageText, body)                                                                        // the client may have gone
	_ = ws.Close(websocket.StatusTryAgainLater, "try again later")
}

// countRequest lets the page's own files through, since a page that lacks one is blank, and cannot say why.
func (s *Server) countRequest(r *http.Request) *excess {
	if !strings.Contains(r.URL.Path, "/api/") {
		return nil
	}
	if _, wait := s.take(s.allowanceOf(r).requests); wait > 0 {
		return s.exceeded(r, limitAddressRate, wait, "Too many requests are coming from your address: this server takes %g a second. Wait a moment.", s.cfg.Limits.AddressRate)
	}
	return nil
}

// countTable makes a table if the address may. One that fails is not counted.
func (s *Server) countTable(r *http.Request, create func() (wire.Pass, error)) (wire.Pass, error) {
	giveBack, wait := s.take(s.allowanceOf(r).tables)
	if wait > 0 {
		return wire.Pass{}, s.exceeded(r, limitAddressTables, wait,
			"Your address has made as many tables and packs as this server allows: %d an hour. Try again in %s.", s.cfg.Limits.AddressTables, inWords(wait))
	}
	pass, err := create()
	if err != nil {
		giveBack()
	}
	return pass, err
}

// countLab charges a run for its time once it has ended, so that none is cut short. The address may be left in debt.
func (s *Server) countLab(lab http.Handler) http.Handler {
	if s.cfg.Limits.AddressLab == 0 {
		return lab
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		left, start := s.allowanceOf(r).lab, s.cfg.Now()
		if debt := -left.TokensAt(start); debt > 0 {
			wait := time.Duration(debt / float64(left.Limit()) * float64(time.Second))
			s.exceeded(r, limitAddressLab, wait, "Your address has used up its time in the lab: this server allows %s an hour. Try again in %s.",
				inWords(s.cfg.Limits.AddressLab), inWords(wait)).answer(w)
			return
		}
		lab.ServeHTTP(w, r)
		end := s.cfg.Now()
		left.ReserveN(end, min(int(end.Sub(start).Milliseconds())+1, left.Burst()))
	})
}

// admit counts a socket in, or turns it away.
func (s *Server) admit(w http.ResponseWriter, r *http.Request) (leave func(), admitted bool) {
	from, limits := s.origin(r), s.cfg.Limits
	switch tooMany, full := s.open.enter(from, limits.AddressConnections, limits.Connections); {
	case tooMany:
		s.turnAway(w, r, s.exceeded(r, limitAddressConnections, busyWait,
			"Your address has as many connections as this server allows: %d. Close Deckhand in another tab or on another device.", limits.AddressConnections))
	case full:
		s.turnAway(w, r, s.exceeded(r, limitConnections, busyWait,
			"This server is full: its limit on connections is %d. You will get in when someone leaves.", limits.Connections))
	case !s.hold():
		s.open.leave(from)
		(&excess{http.StatusServiceUnavailable, time.Second, "The server is stopping."}).answer(w)
	default:
		return func() {
			s.open.leave(from)
			s.sockets.Done()
		}, true
	}
	return nil, false
}

func (s *Server) tooManyAsks() *engine.Refusal {
	s.cfg.Metrics.refusals.WithLabelValues(limitRate).Inc()
	return engine.Refuse("", "That is too many messages at once: the limit is %g a second. Wait a moment and try again.", s.cfg.Limits.Rate)
}

// inWords rounds up, so that whoever waits that long gets in.
func inWords(d time.Duration) string {
	count, unit := math.Ceil(d.Seconds()), "second"
	if count >= 120 {
		count, unit = math.Ceil(d.Minutes()), "minute"
	}
	if count != 1 {
		unit += "s"
	}
	return fmt.Sprintf("%.0f %s", count, unit)
}
