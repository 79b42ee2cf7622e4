//go:build linux

package main

import (
	"context"
	"errors"
	"slices"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

var errNoAnswer = errors.New("the server never answered")

// A tally is what has been played in a stretch of time.
type tally struct {
	moves     int
	latencies []time.Duration
}

// A match is all the tables at play, on one goroutine, as the peer's are.
type match struct {
	pace  time.Duration
	tally tally

	poller int
	seats  map[int32]*seat
	// resting is the tables that wait for their time, the first due first.
	resting []*table
	busy    int
	// stopping lets no table send another step.
	stopping bool
	latest   time.Duration
}

func newMatch(pace time.Duration) (m *match, err error) {
	m = &match{pace: pace, seats: map[int32]*seat{}}
	m.poller, err = unix.EpollCreate1(unix.EPOLL_CLOEXEC)
	return m, err
}

func (m *match) close() {
	for fd := range m.seats {
		_ = unix.Close(int(fd)) // the run is over
	}
	_ = unix.Close(m.poller)
}

// watch has a table's sockets read from now on.
func (m *match) watch(t *table) error {
	for _, s := range t.seats {
		m.seats[int32(s.fd)] = s
		if err := unix.EpollCtl(m.poller, unix.EPOLL_CTL_ADD, s.fd, &unix.EpollEvent{Events: unix.EPOLLIN, Fd: int32(s.fd)}); err != nil {
			return err
		}
	}
	return m.poll(0)
}

func (m *match) rest(t *table, due time.Time) {
	t.due = due
	i, _ := slices.BinarySearchFunc(m.resting, due, func(t *table, due time.Time) int { return t.due.Compare(due) })
	m.resting = slices.Insert(m.resting, i, t)
}

func (m *match) playFor(ctx context.Context, length time.Duration) error {
	for end := time.Now().Add(length); time.Now().Before(end); {
		wake := end
		for ; len(m.resting) > 0; m.resting = m.resting[1:] {
			if t := m.resting[0]; time.Now().Before(t.due) {
				wake = slices.MinFunc([]time.Time{t.due, end}, time.Time.Compare)
				break
			}
			m.busy++
			if err := m.resting[0].play(); err != nil {
				return err
			}
		}
		if err := errors.Join(m.poll(time.Until(wake)), context.Cause(ctx)); err != nil {
			return err
		}
	}
	return nil
}

// finish waits for the steps that are under way.
func (m *match) finish() (err error) {
	m.stopping = true
	for end := time.Now().Add(patience); m.busy > 0 && err == nil; {
		if err = m.poll(time.Until(end)); time.Now().After(end) {
			return errNoAnswer
		}
	}
	return err
}

var events = make([]unix.EpollEvent, 512)

// poll reads the sockets that have something, or waits until one has.
func (m *match) poll(wait time.Duration) error {
	// Waking for each message would cost both sides. When moves queue anyway, a nap adds a fiftieth to their time at most.
	if nap := min(m.latest/50, 2*time.Millisecond, wait); nap > 200*time.Microsecond {
		// A call that Go knew to block would keep its monitor thread busy. A signal only makes this one shorter.
		_, _, _ = unix.RawSyscall(unix.SYS_NANOSLEEP, uintptr(unsafe.Pointer(new(unix.NsecToTimespec(nap.Nanoseconds())))), 0, 0)
	}
	n, err := unix.EpollWait(m.poller, events, int(max(wait+time.Millisecond-1, 0).Milliseconds()))
	if errors.Is(err, unix.EINTR) {
		return nil
	}
	for i := 0; i < n && err == nil; i++ {
		s := m.seats[events[i].Fd]
		awaited := s.table.unseen > 0
		if err = s.receive(s.hear); err == nil && awaited && s.table.unseen == 0 {
			err = m.seenByAll(s.table)
		}
	}
	return err
}

// seenByAll keeps a table to its pace. A step that is no move takes no turn of that.
func (m *match) seenByAll(t *table) error {
	now, moved := time.Now(), isMove(t.step)
	m.latest = now.Sub(t.sent)
	if m.tally.latencies = append(m.tally.latencies, m.latest); moved {
		m.tally.moves++
		t.due = slices.MaxFunc([]time.Time{t.due.Add(m.pace), now}, time.Time.Compare)
	}
	if m.stopping || t.due.After(now) {
		m.busy--
		m.rest(t, t.due)
		return nil
	}
	return t.play()
}
