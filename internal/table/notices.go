package table

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/notify"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const (
	// maxBrowsers is for one seat, where a new one replaces the oldest. maxTargets is for the table.
	maxBrowsers = 4
	maxTargets  = 100
	// A table may send testBurst tests at once, and then one every testInterval.
	testBurst    = 10
	testInterval = time.Minute
	// groupSeat stands for the group's channel wherever a target's seat is expected.
	groupSeat = ""
)

// notices is the part of a room that says whom to tell of their move. It is nil until somebody asks to be told.
// Rooms share it, so a step changes only the copy that editNotices gives.
type notices struct {
	Targets []target `json:"targets,omitempty"`
	Calls   []call   `json:"calls,omitempty"`
	// Lost has, for each seat, the sentence that says which of its targets is gone.
	Lost map[string]string `json:"lost,omitempty"`
	// TestsUntil is when the table will have its whole burst of tests again.
	TestsUntil int64 `json:"testsUntil,omitempty"`
}

// A target is where one seat, or the group, is told. Its address is never sent to a seat, exported or logged.
type target struct {
	ID string        `json:"id"`
	To notify.Target `json:"to"`
	// Relinks is the seat's count when the target was set. Whoever set it may not hold a later link.
	Seat    string `json:"seat,omitempty"`
	Relinks int    `json:"relinks,omitempty"`
	// Tests counts those that were asked for.
	Tests int `json:"tests,omitempty"`
}

// ref is the name by which a seat knows one of its browsers. A webhook's is empty.
func (t target) ref() string {
	if t.To.Service != notify.Push {
		return ""
	}
	sum := sha256.Sum256([]byte(t.To.URL))
	return hex.EncodeToString(sum[:8])
}

func (r *room) targets() []target {
	if r.Notices == nil {
		return nil
	}
	return r.Notices.Targets
}

func (r *room) hasTargets() bool { return len(r.targets()) > 0 }

func (r *room) targetByID(id string) (target, bool) {
	for _, t := range r.targets() {
		if t.ID == id {
			return t, true
		}
	}
	return target{}, false
}

func (r *room) editNotices() *notices {
	var n notices
	if r.Notices != nil {
		n = *r.Notices
	}
	n.Targets = slices.Clone(n.Targets)
	n.Lost = maps.Clone(n.Lost)
	r.Notices = &n
	return &n
}

func (n *notices) find(seatID, ref string) int {
	return slices.IndexFunc(n.Targets, func(t target) bool { return t.Seat == seatID && t.ref() == ref })
}

func (n *notices) remove(seatID, ref string) {
	if i := n.find(seatID, ref); i >= 0 {
		n.Targets = slices.Delete(n.Targets, i, i+1)
	}
}

func (r *room) dropTargets(match func(target) bool) {
	if slices.ContainsFunc(r.targets(), match) {
		n := r.editNotices()
		n.Targets = slices.DeleteFunc(n.Targets, match)
	}
}

// dropTargetsOf is for a seat whose hero someone has claimed.
func (r *room) dropTargetsOf(st *seat) {
	r.dropTargets(func(t target) bool { return st != nil && t.Seat == st.ID })
}

// dropOutdatedTargets drops those of the seats that have been closed or relinked.
func (r *room) dropOutdatedTargets() {
	r.dropTargets(func(t target) bool {
		st := r.seat(t.Seat)
		return t.Seat != groupSeat && (st == nil || st.Relinks != t.Relinks)
	})
}

// targetSeat is the seat whose targets an ask is about.
func (r *room) targetSeat(asker *seat, ask *wire.Ask) (string, error) {
	if ask.Group {
		return groupSeat, r.mayHost(asker)
	}
	return asker.ID, nil
}

// setTarget adds, replaces or removes one target.
func (s *step) setTarget(st *seat, ask *wire.Ask) error {
	seatID, err := s.room.targetSeat(st, ask)
	if err != nil {
		return err
	}
	to, err := requestedTarget(s.table.hub.cfg.Guard, ask)
	if err != nil {
		return err
	}
	n := s.room.editNotices()
	delete(n.Lost, st.ID)
	hadGroup := n.find(groupSeat, "") >= 0
	switch {
	case to == notify.Target{}:
		n.remove(seatID, ask.Ref)
	case ask.Group:
		s.room.addTarget(n, target{To: to})
	default:
		s.room.addTarget(n, target{To: to, Seat: st.ID, Relinks: st.Relinks})
	}
	if len(n.Targets) > maxTargets {
		return fault.Refuse("A table can send notices to at most %d places.", maxTargets)
	}
	hasGroup := n.find(groupSeat, "") >= 0
	if hasGroup && !hadGroup {
		s.announceOfHost("turns on notices in the group’s channel")
	} else if hadGroup && !hasGroup {
		s.announceOfHost("turns off notices in the group’s channel")
	}
	return nil
}

// requestedTarget gives the zero Target for an ask that removes one.
func requestedTarget(guard notify.Guard, ask *wire.Ask) (notify.Target, error) {
	hasURL := strings.TrimSpace(ask.URL) != ""
	hasPush := ask.Push != nil
	hasRef := ask.Ref != ""
	switch {
	case (hasURL && hasPush) || (hasRef && (hasURL || hasPush)):
		return notify.Target{}, fault.Refuse("Give only one of url, push and ref.")
	case hasPush && ask.Group:
		return notify.Target{}, fault.Refuse("The group’s channel takes a webhook’s url, not a browser.")
	case hasPush:
		return guard.Subscription(ask.Push)
	case hasURL:
		return guard.Webhook(ask.URL)
	}
	return notify.Target{}, nil
}

// addTarget leaves alone a target that is set already, so that it is not told of the same turn again.
func (r *room) addTarget(n *notices, added target) {
	if i := n.find(added.Seat, added.ref()); i >= 0 && n.Targets[i].To == added.To {
		return
	}
	n.remove(added.Seat, added.ref())
	added.ID = r.newID("n")
	n.Targets = append(n.Targets, added)
	if browsers := n.browsersOf(added.Seat); len(browsers) > maxBrowsers {
		n.remove(added.Seat, browsers[0])
	}
}

// browsersOf lists the refs of a seat's browsers, the oldest first.
func (n *notices) browsersOf(seatID string) []string {
	var refs []string
	for _, t := range n.Targets {
		if t.Seat == seatID && t.To.Service == notify.Push {
			refs = append(refs, t.ref())
		}
	}
	return refs
}

func (h *Hub) pushKey(ctx context.Context) (string, error) {
	keys, err := notify.LoadPushKeys(ctx, h.cfg.Store)
	return keys.Public, h.logError("", err)
}

// testTarget asks for a test, which planNotices writes to the outbox.
func (s *step) testTarget(st *seat, ask *wire.Ask) error {
	seatID, err := s.room.targetSeat(st, ask)
	if err != nil {
		return err
	}
	n := s.room.editNotices()
	i := n.find(seatID, ask.Ref)
	if i < 0 {
		return fault.Refuse("There is nowhere to send a test yet.")
	}
	n.TestsUntil = max(n.TestsUntil, s.now) + testInterval.Milliseconds()
	if n.TestsUntil > s.now+testBurst*testInterval.Milliseconds() {
		return fault.Refuse("This table has sent many tests. Try again in a minute.")
	}
	n.Targets[i].Tests++
	return nil
}

// noticesFor is what a seat may know of the targets, or nil if that is nothing.
func (r *room) noticesFor(st *seat) *wire.Notices {
	n := r.Notices
	if n == nil {
		return nil
	}
	seen := &wire.Notices{Webhook: n.webhookService(st.ID), Browsers: n.browsersOf(st.ID), Lost: n.Lost[st.ID]}
	if st == r.host() {
		seen.Group = n.webhookService(groupSeat)
	}
	if seen.Browsers == nil && seen.Webhook+seen.Group+seen.Lost == "" {
		return nil
	}
	return seen
}

func (n *notices) webhookService(seatID string) string {
	if i := n.find(seatID, ""); i >= 0 {
		return string(n.Targets[i].To.Service)
	}
	return ""
}
