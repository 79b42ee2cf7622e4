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
	// Internet has the server start or stop a tunnel of its own. Either kind of tunnel replaces the other.
	Internet *bool `json:"internet,omitempty"`
}

// Sharing is who can reach a shareable server.
type Sharing struct {
	// Local is the address on its own computer, which a tunnel must lead to.
	Local  string `json:"local"`
	WiFi   bool   `json:"wifi,omitempty"`
	Tunnel string `json:"tunnel,omitempty"`
	// Internet is set while the server's own tunnel runs. Tunnel is its address, once it has one.
	Internet bool `json:"internet,omitempty"`
	// Connecting is set until that tunnel has reached the internet.
	Connecting bool `json:"connecting,omitempty"`
	// Failure says why the last such tunnel ended, if nobody asked it to.
	Failure string `json:"failure,omitempty"`
}

// KeysBackup is the body of POST api/keys/backup, which answers with the Keys that the browser's cookie then holds.
type KeysBackup struct {
	// Keys replace those in the cookie. If they are left out, it stays as it is.
	Keys *Keys `json:"keys,omitempty"`
}

// Keys are the secrets that one browser holds. Each list has first what it would miss most.
type Keys struct {
	HostKey string     `json:"hostKey,omitempty"`
	Owners  []string   `json:"owners,omitempty"`
	Seats   []KeptSeat `json:"seats,omitempty"`
}

// KeptSeat is a pass, with the secrets of the friends who share a device with that seat.
type KeptSeat struct {
	Table  string   `json:"table"`
	Secret string   `json:"secret"`
	Guests []string `json:"guests,omitempty"`
}

func hostingRoots() []any { return []any{Share{}, Sharing{}, KeysBackup{}} }
