package wire

const (
	// AskNotify sets where a seat is told of its move: a webhook's URL, or a browser's Push subscription. With Group, the
	// host sets the webhook of the group's channel. An empty URL clears a webhook. Ref removes one of Notices.Browsers,
	// or is LostRef.
	AskNotify = "notify"
	// AskNotifyTest sends a test to the seat's own webhook, to the browser Ref, or to the Group's channel.
	AskNotifyTest = "notify-test"
	// AskPushKey gives the PushKey that a browser subscribes with.
	AskPushKey = "push-key"

	// LostRef clears Notices.Lost, and changes nothing else.
	LostRef = "lost"
)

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
	// Browsers has a ref for each subscription: the first 16 hexadecimal digits of the SHA-256 of its endpoint.
	Browsers []string `json:"browsers,omitempty"`
	// Lost is a sentence that says which target has been dropped because it is gone. The seat's next AskNotify clears it.
	Lost string `json:"lost,omitempty"`
}
