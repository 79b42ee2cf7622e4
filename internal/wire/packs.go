package wire

// TablePack is a pack that a table uses.
type TablePack struct {
	Name string `json:"name"`
}

func packRoots() []any { return nil }
