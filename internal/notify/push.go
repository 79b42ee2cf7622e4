package notify

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"net/http"
	"strings"

	webpush "github.com/SherClockHolmes/webpush-go"

	"github.com/deckhand-rpg/deckhand/internal/store"
)

const (
	pushKeysSetting = "push-keys"
	projectURL      = "https://github.com/deckhand-rpg/deckhand"
	// Every push is padded to pushBytes. maxPushText is in characters, and fits however JSON escapes them.
	pushBytes   = 2560
	maxPushText = 300
)

// PushKeys identify the server to push services (VAPID). A browser's subscription works only with the same keys.
type PushKeys struct{ Public, private string }

// LoadPushKeys makes the keys when they are first needed. They are a setting, so all nodes and backups share them.
func LoadPushKeys(ctx context.Context, db store.Store) (PushKeys, error) {
	private, public, err := webpush.GenerateVAPIDKeys()
	if err != nil {
		return PushKeys{}, err
	}
	stored, err := db.Setting(ctx, pushKeysSetting, public+" "+private)
	public, private, _ = strings.Cut(stored, " ")
	return PushKeys{public, private}, err
}

// sendPush encrypts a message for one browser, whose service worker reads it. base is the server's address, or empty.
func sendPush(
	ctx context.Context, client *http.Client, keys PushKeys, target Target, m Message, base string,
) (*http.Response, error) {
	body, err := json.Marshal(map[string]string{
		"table": m.Table, "title": oneLine(m.Title, maxTitle), "text": oneLine(m.Text, maxPushText),
	})
	if err != nil {
		return nil, err
	}
	// A push service wants an HTTPS page at which to find the sender.
	contact := projectURL
	if strings.HasPrefix(base, "https:") {
		contact = base
	}
	to := &webpush.Subscription{Endpoint: target.URL, Keys: webpush.Keys{P256dh: target.P256dh, Auth: target.Auth}}
	return webpush.SendNotificationWithContext(ctx, body, to, &webpush.Options{
		HTTPClient: client, RecordSize: pushBytes, Subscriber: contact,
		VAPIDPublicKey: keys.Public, VAPIDPrivateKey: keys.private,
		TTL: max(1, int(m.Lifetime.Seconds())), Topic: topic(target, m.Table), Urgency: webpush.UrgencyHigh,
	})
}

// topic lets a table's new notice replace an older one that is still waiting for the device.
// Apple's service is reported to refuse topics that others take, so it gets none.
func topic(target Target, table string) string {
	if strings.Contains(target.URL, ".push.apple.com/") {
		return ""
	}
	const topicBytes = 24 // RFC 8030 allows 32 characters.
	sum := sha256.Sum256([]byte(target.Auth + table))
	return base64.RawURLEncoding.EncodeToString(sum[:topicBytes])
}
