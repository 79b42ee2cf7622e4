package server

import (
	"context"
	"errors"
	"sync/atomic"
	"time"
)

// A ping travels behind everything that was written before it, and the kernel and any proxy may be holding megabytes
// of that. So the time allowed for a pong grows with the bytes that the client is not yet known to have read.

// bytesPerPing is the least that a client must read in the time between two pings. By default that is 17 kbit/s.
const bytesPerPing = 32 << 10

// A heartbeat is what a socket knows of whether its client is still there.
type heartbeat struct {
	timer atomic.Pointer[time.Timer]
	// unread counts the bytes that were written after the last ping which has had its pong.
	unread atomic.Int64
	// receiving is set while a message is arriving, since a pong cannot overtake it.
	receiving atomic.Bool
	// replied is set by each reply. Its ask was a sign of life, and no pong is read until the reply is written.
	replied atomic.Bool
}

// schedulePing keeps pinging the client, to detect a phone that went away without closing its socket.
func (s *socket) schedulePing(ctx context.Context) {
	s.heartbeat.timer.Store(time.AfterFunc(s.cfg.Limits.Ping, func() {
		if s.isAlive(ctx) {
			s.schedulePing(ctx)
		} else {
			s.closeInBackground()
		}
	}))
}

// pingNow follows a long message, so that the extra time which it earns ends as soon as it has been read.
func (s *socket) pingNow() {
	timer := s.heartbeat.timer.Load()
	if timer == nil {
		return
	}
	wasWaiting := timer.Stop()
	if wasWaiting {
		timer.Reset(0)
	}
}

func (s *socket) isAlive(ctx context.Context) bool {
	began := time.Now()
	s.heartbeat.replied.Store(false)
	for {
		unread := s.heartbeat.unread.Load()
		ahead := unread
		if s.heartbeat.receiving.Load() {
			ahead += MaxMessage
		}
		deadline := began.Add(s.cfg.Limits.Ping * time.Duration(1+ahead/bytesPerPing))
		timed, cancel := context.WithDeadline(ctx, deadline)
		err := s.ws.Ping(timed)
		cancel()
		switch {
		case err == nil:
			s.heartbeat.unread.Add(-unread)
			return true
		case !errors.Is(err, context.DeadlineExceeded):
			return false
		case time.Until(deadline) <= 0:
			return s.heartbeat.replied.Load()
		}
		// The library gives up on a ping that has waited five seconds for a long write to end.
	}
}
