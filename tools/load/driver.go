//go:build linux

package main

import (
	"context"
	"errors"
	"net/netip"
	"slices"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

var errNoAnswer = errors.New("the server never answered")

// counts is what has been played in a period of time. There is a latency for every step, move or not.
type counts struct {
	moves, previews int
	latencies       []time.Duration
}

// A driver plays all the tables on one goroutine, as the peer's tool does.
type driver struct {
	pace   time.Duration
	counts counts

	epoll  int
	events []unix.EpollEvent
	// seats is indexed by the descriptor of each socket.
	seats map[int32]*seat
	// idle is the tables that wait for their time, the first due first. busy counts those with a step under way.
	idle []*table
	busy int
	// stopping lets no table send another step.
	stopping      bool
	latestLatency time.Duration
}

func newDriver(pace time.Duration) (*driver, error) {
	epoll, err := unix.EpollCreate1(unix.EPOLL_CLOEXEC)
	return &driver{pace: pace, epoll: epoll, events: make([]unix.EpollEvent, 512), seats: map[int32]*seat{}}, err
}

func (d *driver) close() {
	for fd := range d.seats {
		_ = unix.Close(int(fd)) // the run is over
	}
	_ = unix.Close(d.epoll)
}

// openTables spreads the tables' first moves over one pace.
func (d *driver) openTables(ctx context.Context, server netip.AddrPort, w *workload, count int) error {
	var tables []*table
	for range count {
		t, err := openTable(server, w)
		if err != nil {
			return err
		}
		if err := errors.Join(d.watch(t), context.Cause(ctx)); err != nil {
			return err
		}
		tables = append(tables, t)
	}
	start := time.Now()
	for i, t := range tables {
		t.due = start.Add(d.pace * time.Duration(i) / time.Duration(count))
		d.schedule(t)
	}
	return nil
}

// watch has a table's sockets read from now on.
func (d *driver) watch(t *table) error {
	for _, s := range t.seats {
		d.seats[int32(s.fd)] = s
		readable := unix.EpollEvent{Events: unix.EPOLLIN, Fd: int32(s.fd)}
		if err := unix.EpollCtl(d.epoll, unix.EPOLL_CTL_ADD, s.fd, &readable); err != nil {
			return err
		}
	}
	return d.poll(0)
}

// schedule puts a table among the idle ones, in order.
func (d *driver) schedule(t *table) {
	i, _ := slices.BinarySearchFunc(d.idle, t, func(a, b *table) int { return a.due.Compare(b.due) })
	d.idle = slices.Insert(d.idle, i, t)
}

func (d *driver) playFor(ctx context.Context, length time.Duration) error {
	end := time.Now().Add(length)
	for time.Now().Before(end) {
		if err := d.startDueTables(); err != nil {
			return err
		}
		wait := time.Until(end)
		if len(d.idle) > 0 {
			wait = min(wait, time.Until(d.idle[0].due))
		}
		if err := errors.Join(d.poll(wait), context.Cause(ctx)); err != nil {
			return err
		}
	}
	return nil
}

func (d *driver) startDueTables() error {
	for len(d.idle) > 0 && !time.Now().Before(d.idle[0].due) {
		t := d.idle[0]
		d.idle = d.idle[1:]
		d.busy++
		if err := t.play(); err != nil {
			return err
		}
	}
	return nil
}

// finish waits for the steps that are under way.
func (d *driver) finish() error {
	d.stopping = true
	end := time.Now().Add(timeout)
	for d.busy > 0 {
		if time.Now().After(end) {
			return errNoAnswer
		}
		if err := d.poll(time.Until(end)); err != nil {
			return err
		}
	}
	return nil
}

// poll reads the sockets that have something, or waits until one has.
func (d *driver) poll(wait time.Duration) error {
	d.letMessagesGather(wait)
	milliseconds := max(wait+time.Millisecond-1, 0).Milliseconds()
	n, err := unix.EpollWait(d.epoll, d.events, int(milliseconds))
	if errors.Is(err, unix.EINTR) {
		return nil
	}
	if err != nil {
		return err
	}
	for _, event := range d.events[:n] {
		if err := d.read(d.seats[event.Fd]); err != nil {
			return err
		}
	}
	return nil
}

// letMessagesGather sleeps a little when moves are queueing anyway, since waking for each message costs both sides.
// It adds a fiftieth to their latency at most.
func (d *driver) letMessagesGather(most time.Duration) {
	sleep := min(d.latestLatency/50, 2*time.Millisecond, most)
	if sleep <= 200*time.Microsecond {
		return
	}
	// A call that Go knew to block would keep its monitor thread busy. A signal only makes this one shorter.
	length := unix.NsecToTimespec(sleep.Nanoseconds())
	_, _, _ = unix.RawSyscall(unix.SYS_NANOSLEEP, uintptr(unsafe.Pointer(&length)), 0, 0)
}

func (d *driver) read(s *seat) error {
	t := s.table
	underWay := t.seatsBehind > 0
	if err := s.receive(s.handle); err != nil {
		return err
	}
	d.counts.previews += t.previews
	t.previews = 0
	if underWay && t.seatsBehind == 0 {
		return d.stepDone(t)
	}
	return nil
}

// stepDone counts a step that every seat has seen, and keeps its table to the pace. Only a move uses up a turn of that.
func (d *driver) stepDone(t *table) error {
	now := time.Now()
	d.latestLatency = now.Sub(t.sent)
	d.counts.latencies = append(d.counts.latencies, d.latestLatency)
	if t.step.isMove {
		d.counts.moves++
		t.due = t.due.Add(d.pace)
		if t.due.Before(now) {
			t.due = now
		}
	}
	if d.stopping || t.due.After(now) {
		d.busy--
		d.schedule(t)
		return nil
	}
	return t.play()
}
