package wire

// Hosting is what a page needs to know of its server.
type Hosting struct {
	// NeedsHostKey is set when making a table takes the key from the host link.
	NeedsHostKey bool `json:"needsHostKey,omitempty"`
	// Shareable is set when no flag says who can reach the server, so that its host may choose on the page.
	Shareable bool `json:"shareable,omitempty"`
}

// Share is the body of POST api/sharing, which answers with Sharing. What it leaves out stays as it is.
type Share struct {
	HostKey string `json:"hostKey"`
	WiFi    *bool  `json:"wifi,omitempty"`
	// Tunnel is an address, or empty for none.
	Tunnel *string `json:"tunnel,omitempty"`
}

// Sharing is who can reach a shareable server.
type Sharing struct {
	// Local is the address on its own computer, which a tunnel must lead to.
	Local  string `json:"local"`
	WiFi   bool   `json:"wifi,omitempty"`
	Tunnel string `json:"tunnel,omitempty"`
}

func hostingRoots() []any { return []any{Share{}, Sharing{}} }
