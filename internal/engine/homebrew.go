package engine

// Homebrew is a game's own copy of someone's pack.
// It is part of the state, so it is saved, undone and exported with it.
type Homebrew struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Body Blob   `json:"body"`
}

// SharedDocs is the part of Saveable.Docs that every game has.
func (c *Core) SharedDocs(visit func(AnyDoc)) {
	for i := range c.Homebrew {
		visit(&c.Homebrew[i].Body)
	}
}
