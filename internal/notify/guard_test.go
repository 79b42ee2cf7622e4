package notify

import (
	"context"
	"crypto/ecdh"
	"crypto/rand"
	"encoding/base64"
	"errors"
	"net"
	"net/netip"
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestWebhookURLs(t *testing.T) {
	guard, err := NewGuard([]string{"http://mock.test:8080/hooks", "https://NTFY.example.test:443/"})
	check(t, err)
	const withSpaces = " https://discord.com/api/webhooks/1/a-_B\n"
	allowed := map[string]Target{
		withSpaces: {Service: Discord, URL: "https://discord.com/api/webhooks/1/a-_B"},

		"https://PTB.discord.com:443/api/webhooks/1/a/": {Service: Discord, URL: "https://ptb.discord.com/api/webhooks/1/a"},
		"https://discordapp.com/api/v10/webhooks/1/a?thread_id=2&x=y": {
			Service: Discord, URL: "https://discordapp.com/api/v10/webhooks/1/a?thread_id=2",
		},
		"https://hooks.slack.com/services/T/B/x": {Service: Slack, URL: "https://hooks.slack.com/services/T/B/x"},
		"ntfy.sh/heron?email=a@example.test#top": {Service: Ntfy, URL: "https://ntfy.sh/heron"},
		"https://ntfy.example.test/heron":        {Service: Ntfy, URL: "https://ntfy.example.test/heron"},
		"http://mock.test:8080/hooks":            {Service: Ntfy, URL: "http://mock.test:8080/hooks"},
		"http://mock.test:8080/hooks/services/T": {Service: Slack, URL: "http://mock.test:8080/hooks/services/T"},
		"http://mock.test:8080/hooks/api/webhooks/1/a": {
			Service: Discord, URL: "http://mock.test:8080/hooks/api/webhooks/1/a",
		},
	}
	for pasted, want := range allowed {
		if got, err := guard.Webhook(pasted); got != want || err != nil {
			t.Errorf("%q gave %v, %v, want %v", pasted, got, err, want)
		}
	}
	for _, pasted := range []string{
		"hello", "ftp://ntfy.sh/a", "http://ntfy.sh/a", "https://ntfy.sh:8443/a", "https://ntfy.sh/",
		"https://ntfy.sh/a/json",
		"https://ntfy.sh.example.test/a", "https://notntfy.sh/a", "https://ntfy.sh@example.test/a", "https://me:pw@ntfy.sh/a",
		"https://discord.com/channels/1/2", "https://discord.com/api/webhooks/1/a/../../../users",
		"https://cdn.discord.com/api/webhooks/1/a", "https://hooks.slack.com/other/T/B/x",
		"https://fcm.googleapis.com/fcm/send/a", "https://ntfy.example.test/" + strings.Repeat("a", MaxURL),
		"http://mock.test:8080/hooksy", "http://mock.test:8080/", "http://mock.test:80801/hooks", "http://mock.test/hooks",
		"https://mock.test:8080/hooks", "http://mock.test:8080@example.test/hooks", "http://me@mock.test:8080/hooks",
		"http://mock.test:8080/hooks/../admin", "http://mock.test:8080/hooks/%2e%2e/admin", "http://mock.test:8080/hooks%2fa",
		"http://mock.test:8080/hooks/%252e%252e/a", `http://mock.test:8080/hooks/..\a`, "http://mock.test:8080/hooks/..;/a",
		"https://ntfy.example.test.other.test/a",
	} {
		if got, err := guard.Webhook(pasted); !errors.Is(err, errWebhook) {
			t.Errorf("%q was allowed, as %v", pasted, got)
		}
	}
}

func TestBadPrefixes(t *testing.T) {
	for _, prefix := range []string{"", "mock.test", "ftp://mock.test", "http://a:b@mock.test", "http://mock.test/?a=b"} {
		if _, err := NewGuard([]string{prefix}); err == nil {
			t.Errorf("%q was taken", prefix)
		}
	}
}

// newBrowser gives a subscription, and the private key that reads what is sent to it.
func newBrowser(t *testing.T, endpoint string) (*wire.PushSubscription, *ecdh.PrivateKey) {
	key, err := ecdh.P256().GenerateKey(rand.Reader)
	check(t, err)
	encode := base64.RawURLEncoding.EncodeToString
	keys := wire.PushKeys{P256dh: encode(key.PublicKey().Bytes()), Auth: encode([]byte("sixteen bytes..."))}
	return &wire.PushSubscription{Endpoint: endpoint, Keys: keys}, key
}

func TestSubscriptions(t *testing.T) {
	for endpoint, want := range map[string]error{
		"https://fcm.googleapis.com/fcm/send/a:b":              nil,
		"https://updates.push.services.mozilla.com/wpush/v2/a": nil,
		"https://web.push.apple.com/a":                         nil,
		"https://wns2-par02p.notify.windows.com/w/?token=a%2b": nil,
		"http://fcm.googleapis.com/fcm/send/a":                 errPushService,
		"https://storage.googleapis.com/a":                     errPushService,
		"https://web.push.apple.com:444/a":                     errPushService,
		"https://web.push.apple.com.example.test/a":            errPushService,
		"https://notpush.apple.com/a":                          errPushService,
	} {
		browser, _ := newBrowser(t, endpoint)
		if got, err := (Guard{}).Subscription(browser); !errors.Is(err, want) || (err == nil && got.URL != endpoint) {
			t.Errorf("%s gave %v, %v, want %v", endpoint, got, err, want)
		}
	}
	browser, _ := newBrowser(t, "https://web.push.apple.com/a")
	browser.Keys.P256dh = browser.Keys.Auth
	if _, err := (Guard{}).Subscription(browser); !errors.Is(err, errPushKeys) {
		t.Errorf("a damaged key gave %v", err)
	}
}

// deadNetwork resolves every name to some addresses, and notes those that are dialled. It connects to nothing.
func deadNetwork(dialled *[]string, addresses ...string) Network {
	return Network{
		Resolve: func(context.Context, string, string) (found []netip.Addr, err error) {
			for _, address := range addresses {
				found = append(found, netip.MustParseAddr(address))
			}
			return found, nil
		},
		Dial: func(_ context.Context, _, address string) (net.Conn, error) {
			*dialled = append(*dialled, address)
			return nil, errors.New("this dialer connects to nothing")
		},
	}
}

func TestOnlyPublicAddressesAreDialled(t *testing.T) {
	t.Setenv("HTTPS_PROXY", "http://proxy.test:3128")
	private := []string{
		"127.0.0.1", "10.0.0.1", "172.16.0.1", "192.168.1.1", "169.254.1.1", "100.64.0.1", "224.0.0.1", "0.0.0.0", "0.1.2.3",
		"255.255.255.255", "::1", "::", "fe80::1%eth0", "fd00::1", "ff02::1", "::ffff:10.0.0.1", "::10.0.0.1",
		"64:ff9b::10.0.0.1", "64:ff9b:1::a00:1", "2002:a00:1::", "2001::1",
	}
	try := func(guard Guard, addresses ...string) (dialled []string, got outcome) {
		sender := NewSender(Config{Guard: guard, Network: deadNetwork(&dialled, addresses...), Base: noBase})
		got = sender.send(t.Context(), Target{Service: Ntfy, URL: "https://ntfy.sh/heron"}, Message{})
		return dialled, got
	}
	if dialled, got := try(Guard{}, private...); dialled != nil || got.result != refused {
		t.Errorf("dialled %v, with the outcome %+v", dialled, got)
	}
	dialled, got := try(Guard{}, "10.0.0.1", "::ffff:203.0.113.1", "2001:db8::1")
	if !slices.Equal(dialled, []string{"203.0.113.1:443", "[2001:db8::1]:443"}) || got.result != tryAgain {
		t.Errorf("dialled %v, with the outcome %+v", dialled, got)
	}
	listing, err := NewGuard([]string{"https://ntfy.sh"})
	check(t, err)
	if dialled, _ := try(listing, "10.0.0.1"); !slices.Equal(dialled, []string{"10.0.0.1:443"}) {
		t.Errorf("under a listed prefix, dialled %v", dialled)
	}
}

func noBase() string { return "" }

func TestPrefixThatIsNoLongerListed(t *testing.T) {
	var dialled []string
	sender := NewSender(Config{Network: deadNetwork(&dialled, "203.0.113.1"), Base: noBase})
	got := sender.send(t.Context(), Target{Service: Ntfy, URL: "https://ntfy.example.test/heron"}, Message{})
	if dialled != nil || got.result != refused {
		t.Errorf("dialled %v, with the outcome %+v", dialled, got)
	}
}
