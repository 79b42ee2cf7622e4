package notify

// A Service is a kind of target. Its value is the name that users know it by.
type Service string

const (
	Discord Service = "Discord"
	Slack   Service = "Slack"
	Ntfy    Service = "ntfy"
	Push    Service = "push"
)

// MaxURL is the most bytes in a target's URL.
const MaxURL = 1024

// A Target is where notices go. A Guard makes one.
type Target struct {
	Service Service `json:"service"`
	URL     string  `json:"url"`
	// P256dh and Auth are the keys that a push is encrypted with.
	P256dh string `json:"p256dh,omitempty"`
	Auth   string `json:"auth,omitempty"`
}
