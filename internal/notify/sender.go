package notify

import (
	"context"
	"log/slog"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/store"
)

const (
	// Grace is how long a seat must be away before it is told.
	Grace = 3 * time.Second

	pollEvery   = time.Second
	sendTimeout = 10 * time.Second
	// lease is how long a claimed notice is one node's alone. It covers reviewing, sending and recording it.
	lease = 30 * time.Second
	// stopTimeout is how long a server that is stopping waits for the requests that it has begun.
	stopTimeout = 2 * time.Second
	maxClaimed  = 256
	// maxReviews is how many notices are looked up at once, so that moves keep most of the database's connections.
	maxReviews = 2
	// The wait after a failure starts at firstBackoff and doubles, so maxTries take about 17 minutes.
	firstBackoff = 2 * time.Second
	maxTries     = 10
)

// Tables is what a Sender asks of the tables whose notices it sends.
type Tables interface {
	// ReviewNotice says what to do with a notice, by the table as it now stands.
	ReviewNotice(ctx context.Context, notice store.Notice) (Review, error)
	// TargetGone drops the notice's target, and tells its seat.
	TargetGone(ctx context.Context, notice store.Notice) error
	// TestFailed tells a seat that its test was not delivered.
	TestFailed(ctx context.Context, notice store.Notice) error
}

// A Review has a notice's Target and Message, or else how long to Wait. With neither, the notice is out of date.
type Review struct {
	Target  *Target
	Message Message
	Wait    time.Duration
}

// Config needs all of its fields.
type Config struct {
	Store   store.Store
	Tables  Tables
	Guard   Guard
	Network Network
	// Base gives the address at which others reach the server, or nothing if they cannot.
	Base func() string
	Log  *slog.Logger
	Now  func() time.Time
}

// A Sender works through the outbox. Each node has one.
type Sender struct {
	cfg Config
	// public is for the services' own hosts, and listed for the prefixes of --notify-to.
	public, listed *http.Client
	limits         *limits
	// reviewing is a semaphore.
	reviewing chan struct{}
	claimed   atomic.Int64
	working   sync.WaitGroup
	pushKeys  atomic.Pointer[PushKeys]
}

func NewSender(cfg Config) *Sender {
	return &Sender{
		cfg: cfg, public: cfg.Network.client(isPublic), listed: cfg.Network.client(anyAddress),
		limits: newLimits(), reviewing: make(chan struct{}, maxReviews),
	}
}

// Start sends notices in the background until stop is called. Those that are left stay in the outbox.
func (s *Sender) Start() (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	stopping := make(chan struct{})
	var polling sync.WaitGroup
	polling.Go(func() { s.poll(ctx, stopping) })
	return sync.OnceFunc(func() {
		close(stopping)
		timer := time.AfterFunc(stopTimeout, cancel)
		defer timer.Stop()
		defer cancel()
		polling.Wait()
		s.Wait()
	})
}

func (s *Sender) poll(ctx context.Context, stopping <-chan struct{}) {
	// After a restart everyone is away, until their pages have had time to reconnect.
	for pause := Grace; ; pause = pollEvery {
		select {
		case <-time.After(pause):
			s.SendDue(ctx)
		case <-stopping:
			return
		}
	}
}

// SendDue claims the notices that are due, and starts to send each.
func (s *Sender) SendDue(ctx context.Context) {
	now := s.cfg.Now()
	room := maxClaimed - int(s.claimed.Load())
	// The hub logs a database that is failing, and the next poll tries again.
	due, _ := s.cfg.Store.ClaimNotices(ctx, now.UnixMilli(), now.Add(lease).UnixMilli(), room)
	for _, notice := range due {
		s.claimed.Add(1)
		s.working.Go(func() {
			defer s.claimed.Add(-1)
			// A notice that fails here is claimed again when its lease ends.
			err := fault.CatchPanic(func() error { return s.handle(ctx, notice) })
			if err != nil && ctx.Err() == nil {
				s.cfg.Log.Error("a notice failed", "table", notice.Table, "error", err)
			}
		})
	}
}

// Wait returns when all that SendDue has started is done.
func (s *Sender) Wait() { s.working.Wait() }

func (s *Sender) handle(ctx context.Context, notice store.Notice) error {
	review, err := s.review(ctx, notice)
	switch {
	case err != nil:
		return err
	case review.Wait > 0:
		return s.postpone(notice, review.Wait)
	case review.Target == nil:
		return s.cfg.Store.FinishNotice(notice)
	}
	// With too little of the lease left, another node might send it too.
	if s.cfg.Now().Add(sendTimeout).UnixMilli() >= notice.LeasedUntil {
		return s.postpone(notice, 0)
	}
	target := *review.Target
	if wait := s.limits.begin(notice.Table, target, s.cfg.Now()); wait > 0 {
		return s.postpone(notice, wait)
	}
	var got outcome
	defer func() { s.limits.end(target, s.cfg.Now().Add(got.retryAfter)) }()
	got = s.send(ctx, target, review.Message)
	return s.record(ctx, notice, target.Service, got)
}

func (s *Sender) review(ctx context.Context, notice store.Notice) (Review, error) {
	s.reviewing <- struct{}{}
	defer func() { <-s.reviewing }()
	return s.cfg.Tables.ReviewNotice(ctx, notice)
}

func (s *Sender) postpone(notice store.Notice, wait time.Duration) error {
	return s.cfg.Store.PostponeNotice(notice, s.cfg.Now().Add(wait).UnixMilli())
}

// record acts on the outcome of a try. A test has only one, since somebody is waiting to hear.
func (s *Sender) record(ctx context.Context, notice store.Notice, service Service, got outcome) error {
	isTest := notice.Kind == store.NoticeTest
	if got.result == tryAgain && !isTest && notice.Tries+1 < maxTries {
		wait := max(got.retryAfter, firstBackoff<<notice.Tries)
		notice.Tries++
		return s.postpone(notice, wait)
	}
	if err := s.cfg.Store.FinishNotice(notice); err != nil || got.result == delivered {
		return err
	}
	s.cfg.Log.Warn("a notice was not delivered", "table", notice.Table, "service", service, "why", got.why)
	switch {
	case got.result == gone:
		return s.cfg.Tables.TargetGone(ctx, notice)
	case isTest:
		return s.cfg.Tables.TestFailed(ctx, notice)
	}
	return nil
}

// send makes one try.
func (s *Sender) send(ctx context.Context, target Target, m Message) outcome {
	u, ok := parseURL(target.URL)
	if !ok || !s.cfg.Guard.allows(target) {
		return outcome{result: refused, why: "its address is no longer listed with --notify-to"}
	}
	client := s.public
	if s.cfg.Guard.isListed(u) {
		client = s.listed
	}
	ctx, cancel := context.WithTimeout(ctx, sendTimeout)
	defer cancel()
	response, err := s.post(ctx, client, target, m)
	if err != nil {
		return explainFailure(err)
	}
	return readAnswer(target.Service, response, s.cfg.Now())
}

func (s *Sender) post(ctx context.Context, client *http.Client, target Target, m Message) (*http.Response, error) {
	if target.Service == Push {
		keys, err := s.loadPushKeys(ctx)
		if err != nil {
			return nil, err
		}
		return sendPush(ctx, client, keys, target, m, s.cfg.Base())
	}
	request, err := webhookRequest(ctx, target, m, s.cfg.Base())
	if err != nil {
		return nil, err
	}
	return client.Do(request)
}

func (s *Sender) loadPushKeys(ctx context.Context) (PushKeys, error) {
	if known := s.pushKeys.Load(); known != nil {
		return *known, nil
	}
	keys, err := LoadPushKeys(ctx, s.cfg.Store)
	if err == nil {
		s.pushKeys.Store(&keys)
	}
	return keys, err
}
