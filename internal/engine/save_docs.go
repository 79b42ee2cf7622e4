package engine

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"sync/atomic"
)

// Doc is names and prose kept beside a state. In the state's JSON it is only its id, a hash of its body.
// Copies of a state share Value, so to change it make a new Doc.
type Doc[T any] struct {
	Value *T
	id    string
	body  json.RawMessage
	// derived caches what Derive makes of Value.
	derived *atomic.Value
}

// NewDoc wraps plain data.
func NewDoc[T any](value T) Doc[T] {
	body, err := json.Marshal(value)
	if err != nil {
		panic(fmt.Sprintf("a Doc must be plain data: %v", err))
	}
	return Doc[T]{Value: &value, id: contentID(body), body: body, derived: new(atomic.Value)}
}

// Derive makes something from a Doc's value once, for all the states that share the Doc. Every Doc of one type must be
// given the same function, and its result must not be changed.
func Derive[T, Derived any](d *Doc[T], compute func(*T) *Derived) *Derived {
	derived, known := d.derived.Load().(*Derived)
	if !known {
		derived = compute(d.Value)
		d.derived.Store(derived)
	}
	return derived
}

func contentID(body []byte) string {
	sum := sha256.Sum256(body)
	return hex.EncodeToString(sum[:8])
}

func (d Doc[T]) IsZero() bool { return d.id == "" }

func (d Doc[T]) MarshalText() ([]byte, error) { return []byte(d.id), nil }

func (d *Doc[T]) UnmarshalText(id []byte) error {
	*d = Doc[T]{id: string(id)}
	return nil
}

func (d *Doc[T]) saveTo(content map[string]json.RawMessage) {
	if !d.IsZero() {
		content[d.id] = d.body
	}
}

func (d *Doc[T]) loadFrom(content map[string]json.RawMessage) error {
	if d.IsZero() {
		return nil
	}
	d.body = content[d.id]
	d.Value = new(T)
	d.derived = new(atomic.Value)
	if err := json.Unmarshal(d.body, d.Value); err != nil {
		return fmt.Errorf("content %s is missing or damaged: %w", d.id, err)
	}
	return nil
}

// AnyDoc is a pointer to a Doc or a Blob.
type AnyDoc interface {
	saveTo(content map[string]json.RawMessage)
	loadFrom(content map[string]json.RawMessage) error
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

func (b *Blob) saveTo(content map[string]json.RawMessage) { content[b.id] = b.body }

func (b *Blob) loadFrom(content map[string]json.RawMessage) error {
	b.body = content[b.id]
	if b.body == nil {
		return fmt.Errorf("content %s is missing", b.id)
	}
	return nil
}
