package wire

// AskNotify sets where a seat is told of its move: a webhook's URL, or a browser's Push subscription. With Group, the
// host sets the webhook of the group's channel.
const AskNotify = "notify"

// PushSubscription is what a browser's PushSubscription.toJSON gives.
type PushSubscription struct {
	Endpoint string   `json:"endpoint"`
	Keys     PushKeys `json:"keys"`
}

// PushKeys are what a push is encrypted with.
type PushKeys struct {
	P256dh string `json:"p256dh"`
	Auth   string `json:"auth"`
}

// Notices describes a seat's targets, without their addresses.
type Notices struct {
	// Webhook names the service of the seat's own webhook, and Group that of the group's, which only the host is sent.
	Webhook string `json:"webhook,omitempty"`
	Group   string `json:"group,omitempty"`
}
