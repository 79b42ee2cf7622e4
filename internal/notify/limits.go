package notify

import (
	"net/url"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"
)

const (
	// A target may be sent targetBurst notices at once, and then one every targetInterval. So too for a table.
	targetBurst    = 30
	targetInterval = 30 * time.Second
	tableBurst     = 120
	tableInterval  = 5 * time.Second
	// maxPerService is how many requests may be open to one service at one host, so that one which hangs leaves room
	// for the others.
	maxPerService = 32
	busyWait      = time.Second
	// remembered is how many targets and tables have their allowance kept.
	remembered = 10_000
)

// An allowance is what one target or table may still be sent.
type allowance struct {
	*rate.Limiter
	// heldUntil is when a service's Retry-After ends.
	heldUntil time.Time
}

func (a *allowance) wait(now time.Time) time.Duration {
	missing := 1 - a.TokensAt(now)
	refill := time.Duration(missing / float64(a.Limit()) * float64(time.Second))
	return max(0, refill, a.heldUntil.Sub(now))
}

// limits bounds what one node sends.
type limits struct {
	mu sync.Mutex
	// allowances is keyed by a target's URL or a table's ID.
	allowances *simplelru.LRU[string, *allowance]
	// open counts the requests to each service.
	open map[string]int
}

func newLimits() *limits {
	allowances, _ := simplelru.NewLRU[string, *allowance](remembered, nil) // Only a size below 1 fails.
	return &limits{allowances: allowances, open: map[string]int{}}
}

func (l *limits) allowanceOf(key string, interval time.Duration, burst int) *allowance {
	a, found := l.allowances.Get(key)
	if !found {
		a = &allowance{Limiter: rate.NewLimiter(rate.Every(interval), burst)}
		l.allowances.Add(key, a)
	}
	return a
}

func serviceKey(target Target) string {
	u, err := url.Parse(target.URL)
	if err != nil {
		return string(target.Service)
	}
	return string(target.Service) + " " + u.Host
}

// begin counts a request, which must then be ended. If there is no room for it, it says how long to wait instead.
func (l *limits) begin(table string, target Target, now time.Time) (wait time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	service := serviceKey(target)
	if l.open[service] >= maxPerService {
		return busyWait
	}
	ofTable := l.allowanceOf(table, tableInterval, tableBurst)
	ofTarget := l.allowanceOf(target.URL, targetInterval, targetBurst)
	wait = max(ofTable.wait(now), ofTarget.wait(now))
	if wait > 0 {
		return wait
	}
	ofTable.AllowN(now, 1)
	ofTarget.AllowN(now, 1)
	l.open[service]++
	return 0
}

// end notes that a request is over, and that its target takes no other before a time.
func (l *limits) end(target Target, heldUntil time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	service := serviceKey(target)
	l.open[service]--
	if l.open[service] == 0 {
		delete(l.open, service)
	}
	ofTarget := l.allowanceOf(target.URL, targetInterval, targetBurst)
	if heldUntil.After(ofTarget.heldUntil) {
		ofTarget.heldUntil = heldUntil
	}
}
