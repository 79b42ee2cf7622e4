package notify

import (
	"bytes"
	"context"
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/hkdf"
	"crypto/sha256"
	"io"
	"log/slog"
	"mime"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/store"
)

type received struct {
	header http.Header
	body   string
}

// A rig is a sender, with a mock service and one table. The table's targets are paths at that service.
type rig struct {
	*testing.T
	*Sender
	db      store.Store
	url     string
	now     time.Time
	steps   int64
	message Message
	targets map[string]*Target
	log     bytes.Buffer

	mu       sync.Mutex
	requests []received
	reports  []string
}

func newRig(t *testing.T, answer http.HandlerFunc) *rig {
	t.Parallel()
	r := &rig{T: t, now: time.Unix(1e9, 0), targets: map[string]*Target{}}
	r.message = Message{Table: "t", Title: "Heron", Text: "It is your move.", Lifetime: time.Hour}
	mock := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		body, _ := io.ReadAll(request.Body)
		r.mu.Lock()
		r.requests = append(r.requests, received{request.Header, string(body)})
		r.mu.Unlock()
		answer(w, request)
	}))
	t.Cleanup(mock.Close)
	db, err := store.Open(t.Context(), t.TempDir())
	check(t, err)
	t.Cleanup(func() { check(t, db.Close()) })
	guard, err := NewGuard([]string{mock.URL})
	check(t, err)
	onlyMock := Network{
		Resolve: func(context.Context, string, string) ([]netip.Addr, error) {
			return []netip.Addr{netip.IPv6Loopback()}, nil
		},
		Dial: func(context.Context, string, string) (net.Conn, error) {
			return net.Dial("tcp", mock.Listener.Addr().String())
		},
	}
	r.db, r.url = db, mock.URL
	r.Sender = NewSender(Config{
		Store: db, Tables: r, Guard: guard, Network: onlyMock, Log: slog.New(slog.NewTextHandler(&r.log, nil)),
		Base: func() string { return "https://example.test/play/" }, Now: func() time.Time { return r.now },
	})
	return r
}

func (r *rig) ReviewNotice(_ context.Context, notice store.Notice) (Review, error) {
	return Review{Target: r.targets[notice.Target], Message: r.message}, nil
}

func (r *rig) TargetGone(context.Context, store.Notice) error { return r.report("gone") }

func (r *rig) TestFailed(context.Context, store.Notice) error { return r.report("failed") }

func (r *rig) report(what string) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.reports = append(r.reports, what)
	return nil
}

// queue writes a notice that is due now.
func (r *rig) queue(kind, path string) {
	if r.targets[path] == nil {
		target, err := r.cfg.Guard.Webhook(r.url + path)
		check(r.T, err)
		r.targets[path] = &target
	}
	r.steps++
	notice := store.Notice{Target: path, Kind: kind, Seat: "s1", Due: r.now.UnixMilli()}
	changes := &store.NoticeChanges{Add: []store.Notice{notice}}
	check(r.T, r.db.Commit(&store.Step{Table: "t", Number: r.steps, Notices: changes}))
}

// after lets time pass, sends what is due, and checks how many requests there have been in all.
func (r *rig) after(d time.Duration, want int) {
	r.Helper()
	r.now = r.now.Add(d)
	r.SendDue(r.Context())
	r.Wait()
	if len(r.requests) != want {
		r.Fatalf("%d requests, want %d", len(r.requests), want)
	}
}

func status(code int) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(code) }
}

func TestTextStaysText(t *testing.T) {
	r := newRig(t, status(http.StatusOK))
	r.message.Title = "=?Zoë\r\nEmail: x"
	r.message.Text = "At *a*\n<!here> & [b](http://c)"
	for i, c := range []struct{ path, want string }{
		{"/api/webhooks/1/a", `{"allowed_mentions":{"parse":[]},"content":"At \\*a\\* \\\u003c!here\u003e \u0026 ` +
			`\\[b\\](http\\://c)\nhttps://example.test/play/#/t/t","flags":4}`},
		{"/services/T/B/x", `{"link_names":false,"mrkdwn":false,"text":"At *a* \u0026lt;!here\u0026gt; \u0026amp; ` +
			`[b](http://c)\nhttps://example.test/play/#/t/t","unfurl_links":false,"unfurl_media":false}`},
		{"/heron", "At *a* <!here> & [b](http://c)\nhttps://example.test/play/#/t/t"},
	} {
		r.queue(store.NoticeTurn, c.path)
		r.after(time.Hour, i+1)
		if got := r.requests[i].body; got != c.want {
			t.Errorf("%s was sent\n%s, want\n%s", c.path, got, c.want)
		}
	}
	header := r.requests[2].header
	title, err := new(mime.WordDecoder).DecodeHeader(header.Get("Title"))
	if err != nil || title != "=?Zoë  Email: x" || header.Get("Click") != "https://example.test/play/#/t/t" {
		t.Errorf("ntfy was sent the title %q, and %v", title, header)
	}
}

// decrypt reads a push as a browser does, by RFC 8291.
func decrypt(t *testing.T, body []byte, key *ecdh.PrivateKey, auth []byte) string {
	salt := body[:16]
	senderKey := body[21:86]
	sealed := body[86:]
	public, err := ecdh.P256().NewPublicKey(senderKey)
	check(t, err)
	shared, err := key.ECDH(public)
	check(t, err)
	derive := func(secret, salt []byte, info string, length int) []byte {
		derived, err := hkdf.Key(sha256.New, secret, salt, info, length)
		check(t, err)
		return derived
	}
	secret := derive(shared, auth, "WebPush: info\x00"+string(key.PublicKey().Bytes())+string(senderKey), 32)
	block, err := aes.NewCipher(derive(secret, salt, "Content-Encoding: aes128gcm\x00", 16))
	check(t, err)
	gcm, err := cipher.NewGCM(block)
	check(t, err)
	plain, err := gcm.Open(nil, derive(secret, salt, "Content-Encoding: nonce\x00", 12), sealed, nil)
	check(t, err)
	return strings.TrimRight(string(plain), "\x00\x02")
}

func TestPush(t *testing.T) {
	r := newRig(t, status(http.StatusCreated))
	browser, key := newBrowser(t, r.url+"/push")
	target, err := r.cfg.Guard.Subscription(browser)
	check(t, err)
	r.targets["/push"] = &target
	r.queue(store.NoticeTurn, "/push")
	r.after(0, 1)
	got := r.requests[0]
	plain := decrypt(t, []byte(got.body), key, decodeKey(target.Auth))
	if plain != `{"table":"t","text":"It is your move.","title":"Heron"}` {
		t.Errorf("the push was %s", plain)
	}
	keys, err := LoadPushKeys(t.Context(), r.db)
	check(t, err)
	isSigned := strings.HasSuffix(got.header.Get("Authorization"), "k="+keys.Public)
	if !isSigned || got.header.Get("TTL") != "3600" || len(got.header.Get("Topic")) != 32 {
		t.Errorf("the push had the header %v", got.header)
	}
	r.message.Title = strings.Repeat("<", 100)
	r.message.Text = strings.Repeat("<", 5000)
	r.queue(store.NoticeTurn, "/push")
	r.after(0, 2)
}

func TestRetryAfter(t *testing.T) {
	now := time.Unix(1e9, 0)
	for _, c := range []struct {
		header, body string
		want         time.Duration
	}{
		{"7", "rate_limited", 7 * time.Second},
		{"1", `{"retry_after": 2.5}`, 2500 * time.Millisecond},
		{now.Add(time.Minute).UTC().Format(http.TimeFormat), "", time.Minute},
		{"1e99", "", maxRetryAfter},
		{"NaN", `{"retry_after": -1}`, 0},
	} {
		header := http.Header{"Retry-After": {c.header}}
		response := &http.Response{Header: header, Body: io.NopCloser(strings.NewReader(c.body))}
		if got := retryAfter(response, now); got != c.want {
			t.Errorf("%q with %q gave %v, want %v", c.header, c.body, got, c.want)
		}
	}
}

func TestRateLimitHoldsTheWholeTarget(t *testing.T) {
	r := newRig(t, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After", "20")
		w.WriteHeader(http.StatusTooManyRequests)
	})
	r.queue(store.NoticeTurn, "/heron")
	r.after(0, 1)
	r.after(10*time.Second, 1)
	r.queue(store.NoticeTurn, "/heron")
	r.after(9*time.Second, 1)
	r.after(time.Second, 2)
}

func TestBackoffEnds(t *testing.T) {
	r := newRig(t, status(http.StatusBadGateway))
	r.queue(store.NoticeTurn, "/secret-topic")
	r.after(0, 1)
	for try := 1; try < maxTries; try++ {
		r.after(time.Second<<try-time.Millisecond, try)
		r.after(time.Millisecond, try+1)
	}
	r.after(24*time.Hour, maxTries)
	if log := r.log.String(); !strings.Contains(log, "502") || strings.Contains(log, "secret-topic") || r.reports != nil {
		t.Errorf("the log has %q, and the table was told %v", log, r.reports)
	}
}

func TestAnswersThatAreFinal(t *testing.T) {
	redirect := func(w http.ResponseWriter, request *http.Request) {
		http.Redirect(w, request, "/elsewhere", http.StatusTemporaryRedirect)
	}
	for name, c := range map[string]struct {
		answer  http.HandlerFunc
		kind    string
		reports []string
	}{
		"gone":        {status(http.StatusNotFound), store.NoticeTurn, []string{"gone"}},
		"redirect":    {redirect, store.NoticeTurn, nil},
		"failed test": {status(http.StatusBadGateway), store.NoticeTest, []string{"failed"}},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, c.answer)
			r.queue(c.kind, "/api/webhooks/1/a")
			r.after(0, 1)
			r.after(time.Hour, 1)
			if !slices.Equal(r.reports, c.reports) {
				t.Errorf("the table was told %v, want %v", r.reports, c.reports)
			}
		})
	}
}

func TestSlowTargetDelaysNoOther(t *testing.T) {
	quickCame := make(chan struct{})
	r := newRig(t, func(_ http.ResponseWriter, request *http.Request) {
		if request.URL.Path == "/quick" {
			close(quickCame)
		}
		<-quickCame
	})
	r.queue(store.NoticeTurn, "/slow")
	r.queue(store.NoticeTurn, "/quick")
	r.after(0, 2)
	r.after(time.Hour, 2)
}

func TestLimits(t *testing.T) {
	l := newLimits()
	now := time.Unix(1e9, 0)
	count := func(table string, target func(int) Target, end bool) (n int) {
		for ; l.begin(table, target(n), now) == 0; n++ {
			if end {
				l.end(target(n), now)
			}
		}
		return n
	}
	same := func(int) Target { return Target{Service: Ntfy, URL: "https://ntfy.test/same"} }
	each := func(n int) Target { return Target{Service: Ntfy, URL: "https://ntfy.test/" + strings.Repeat("a", n)} }
	got := []int{count("a", same, true), count("b", each, true), count("c", each, false)}
	if want := []int{targetBurst, tableBurst, maxPerService}; !slices.Equal(got, want) {
		t.Errorf("let through %v, want %v", got, want)
	}
	if wait := l.begin("c", Target{Service: Slack, URL: "https://slack.test/a"}, now); wait != 0 {
		t.Errorf("another service had to wait %v", wait)
	}
}
