package engine

import (
	"encoding/json"
	"fmt"
)

// Homebrew is a game's own copy of someone's pack. It is part of the state, so it is saved, undone and exported with it.
type Homebrew struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Body Blob   `json:"body"`
}

// Blob is a Doc that may be large, so loading a state does not decode it.
type Blob struct {
	id   string
	body json.RawMessage
}

func NewBlob(body json.RawMessage) Blob { return Blob{contentID(body), body} }

func (b Blob) ID() string { return b.id }

func (b Blob) Bytes() json.RawMessage { return b.body }

func (b Blob) MarshalText() ([]byte, error) { return []byte(b.id), nil }

func (b *Blob) UnmarshalText(id []byte) error {
	*b = Blob{id: string(id)}
	return nil
}

func (b *Blob) keep(content map[string]json.RawMessage) { content[b.id] = b.body }

func (b *Blob) fetch(content map[string]json.RawMessage) error {
	if b.body = content[b.id]; b.body == nil {
		return fmt.Errorf("content %s is missing", b.id)
	}
	return nil
}

// SharedDocs is the part of Saveable.Docs that every game has.
func (c *Core) SharedDocs(visit func(AnyDoc)) {
	for i := range c.Homebrew {
		visit(&c.Homebrew[i].Body)
	}
}
