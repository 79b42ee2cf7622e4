package notify

import (
	"crypto/ecdh"
	"encoding/base64"
	"errors"
	"maps"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// A Guard decides where notices may go. Its zero value allows only the services' own hosts.
type Guard struct {
	// listed has the prefixes of --notify-to. Their paths end in a slash.
	listed []*url.URL
}

// webhookServices describes the URLs that each service gives out.
var webhookServices = []struct {
	service    Service
	host, path *regexp.Regexp
	// option is the one key of a query that is kept. Others can make a service send mail or fetch a file.
	option string
}{
	{
		Discord, regexp.MustCompile(`^((ptb|canary)\.)?discord(app)?\.com$`),
		regexp.MustCompile(`^/api(/v\d+)?/webhooks/\d+/[\w-]+$`), "thread_id",
	},
	{Slack, regexp.MustCompile(`^hooks\.slack(-gov)?\.com$`), regexp.MustCompile(`^/services(/[\w-]+){3}$`), ""},
	{Ntfy, regexp.MustCompile(`^ntfy\.sh$`), regexp.MustCompile(`^/[\w-]{1,64}$`), "auth"},
}

var (
	// pushHost matches the push services of Google, Mozilla, Apple and Microsoft.
	pushHost = regexp.MustCompile(`^(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com|` +
		`[a-z\d-]+\.push\.apple\.com|[a-z\d-]+\.notify\.windows\.com)$`)
	discordPath = regexp.MustCompile(`/api(/v\d+)?/webhooks/`)

	errWebhook = fault.Refuse(
		"Notices can go to a Discord webhook (https://discord.com/api/webhooks/…), a Slack webhook (https://hooks.slack.com/services/…) or an ntfy topic (https://ntfy.sh/…). Whoever runs the server can allow another address with --notify-to.")
	errPushService = fault.Refuse(
		"Notices can go to the push services of Google, Mozilla, Apple and Microsoft. Whoever runs the server can allow another with --notify-to.")
	errPushKeys = fault.Refuse("That subscription lacks its keys, or they are damaged. Turn notifications on again.")
)

// NewGuard makes a guard that also allows the URLs under some prefixes, at any address.
func NewGuard(prefixes []string) (Guard, error) {
	var g Guard
	for _, prefix := range prefixes {
		u, ok := parseURL(prefix)
		if !ok || u.RawQuery != "" || !hasPlainPath(u) {
			// The value is not repeated, since it may be a whole webhook.
			return Guard{}, errors.New(
				"must be an address like https://ntfy.example.org or http://192.168.1.5:8080/hooks, with no password or query")
		}
		g.listed = append(g.listed, &url.URL{Scheme: u.Scheme, Host: u.Host, Path: strings.TrimSuffix(u.Path, "/") + "/"})
	}
	return g, nil
}

// Webhook makes a target from a URL as someone pasted it, or says what is allowed.
func (g Guard) Webhook(pasted string) (Target, error) {
	pasted = strings.TrimSpace(pasted)
	// ntfy's apps show a topic's address without its scheme.
	if !strings.Contains(pasted, "://") {
		pasted = "https://" + pasted
	}
	u, ok := parseURL(pasted)
	if !ok {
		return Target{}, errWebhook
	}
	if g.isListed(u) {
		return Target{Service: serviceByPath(u.Path), URL: u.String()}, nil
	}
	hookPath := strings.TrimSuffix(u.Path, "/")
	for _, known := range webhookServices {
		isOwnHost := u.Scheme == "https" && known.host.MatchString(u.Host)
		if isOwnHost && known.path.MatchString(hookPath) {
			query := u.Query()
			maps.DeleteFunc(query, func(key string, _ []string) bool { return key != known.option })
			plain := url.URL{Scheme: u.Scheme, Host: u.Host, Path: hookPath, RawQuery: query.Encode()}
			return Target{Service: known.service, URL: plain.String()}, nil
		}
	}
	return Target{}, errWebhook
}

// serviceByPath tells which service a server under a listed prefix is, or stands in for.
func serviceByPath(hookPath string) Service {
	switch {
	case discordPath.MatchString(hookPath):
		return Discord
	case strings.Contains(hookPath, "/services/"):
		return Slack
	}
	return Ntfy
}

// Subscription makes a target from a browser's subscription, or says what is wrong with it.
func (g Guard) Subscription(from *wire.PushSubscription) (Target, error) {
	u, ok := parseURL(from.Endpoint)
	if !ok {
		return Target{}, errPushService
	}
	isOwnHost := u.Scheme == "https" && pushHost.MatchString(u.Host)
	if !isOwnHost && !g.isListed(u) {
		return Target{}, errPushService
	}
	const authBytes = 16
	public := decodeKey(from.Keys.P256dh)
	auth := decodeKey(from.Keys.Auth)
	if _, err := ecdh.P256().NewPublicKey(public); err != nil || len(auth) != authBytes {
		return Target{}, errPushKeys
	}
	encode := base64.RawURLEncoding.EncodeToString
	return Target{Service: Push, URL: u.String(), P256dh: encode(public), Auth: encode(auth)}, nil
}

// decodeKey gives nil for what is not a key in Base64, as browsers write it.
func decodeKey(text string) []byte {
	key, err := base64.RawURLEncoding.DecodeString(strings.TrimRight(text, "="))
	if err != nil {
		return nil
	}
	return key
}

// allows checks a stored target again, since the server may now list other prefixes.
func (g Guard) allows(target Target) bool {
	if target.Service != Push {
		_, err := g.Webhook(target.URL)
		return err == nil
	}
	keys := wire.PushKeys{P256dh: target.P256dh, Auth: target.Auth}
	_, err := g.Subscription(&wire.PushSubscription{Endpoint: target.URL, Keys: keys})
	return err == nil
}

// parseURL reads an http or https URL with no password. It puts the host in lower case, without a default port.
func parseURL(text string) (*url.URL, bool) {
	u, err := url.Parse(text)
	if err != nil || len(text) > MaxURL {
		return nil, false
	}
	defaultPort, isWeb := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
	u.Host = strings.TrimSuffix(strings.ToLower(u.Host), defaultPort)
	u.Fragment = ""
	hasHost := u.Hostname() != "" && u.User == nil
	return u, isWeb && hasHost && len(u.String()) <= MaxURL
}

// isListed reports whether a URL from parseURL is under a listed prefix, by whole segments of its path.
func (g Guard) isListed(u *url.URL) bool {
	return hasPlainPath(u) && slices.ContainsFunc(g.listed, func(prefix *url.URL) bool {
		sameServer := u.Scheme == prefix.Scheme && u.Host == prefix.Host
		return sameServer && strings.HasPrefix(u.EscapedPath()+"/", prefix.EscapedPath())
	})
}

// hasPlainPath is false of a path that some server might read as leading somewhere else.
func hasPlainPath(u *url.URL) bool {
	trimmed := strings.TrimSuffix(u.Path, "/")
	isClean := trimmed == "" || path.Clean(trimmed) == trimmed
	mayClimb := strings.Contains(trimmed, "..") || strings.ContainsAny(trimmed, `\%`)
	return isClean && !mayClimb && !strings.ContainsFunc(trimmed, unicode.IsControl)
}
