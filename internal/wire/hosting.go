package wire

// Hosting is what a page needs to know of its server.
type Hosting struct {
	// NeedsHostKey is set when making a table takes the key from the host link.
	NeedsHostKey bool `json:"needsHostKey,omitempty"`
}

func hostingRoots() []any { return nil }
