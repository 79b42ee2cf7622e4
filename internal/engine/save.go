package engine

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"

	quick "github.com/goccy/go-json"
)

// Saved is a state as stored. Content holds the documents that State refers to, by id.
// A document never changes, so a store keeps each once.
type Saved struct {
	State   json.RawMessage
	Content map[string]json.RawMessage
}

// Doc is names and prose kept beside a state. In the state's JSON it is only its id, a hash of its body.
// Copies of a state share Value, so to change it make a new Doc.
type Doc[T any] struct {
	Value *T
	id    string
	body  json.RawMessage
}

// NewDoc wraps plain data.
func NewDoc[T any](value T) Doc[T] {
	body, err := json.Marshal(value)
	if err != nil {
		panic(fmt.Sprintf("a Doc must be plain data: %v", err))
	}
	return Doc[T]{Value: &value, id: contentID(body), body: body}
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

func (d *Doc[T]) keep(content map[string]json.RawMessage) {
	if !d.IsZero() {
		content[d.id] = d.body
	}
}

func (d *Doc[T]) fetch(content map[string]json.RawMessage) error {
	if d.IsZero() {
		return nil
	}
	d.body, d.Value = content[d.id], new(T)
	if err := json.Unmarshal(d.body, d.Value); err != nil {
		return fmt.Errorf("content %s is missing or damaged: %w", d.id, err)
	}
	return nil
}

// AnyDoc is a pointer to a Doc.
type AnyDoc interface {
	keep(content map[string]json.RawMessage)
	fetch(content map[string]json.RawMessage) error
}

// Saveable is a state of plain data with json tags, which can list the Docs in it.
type Saveable interface {
	State
	Docs(visit func(AnyDoc))
	// Validate refuses a loaded state that refers to something which it does not have.
	Validate() error
}

type envelope[State any] struct {
	Format int   `json:"format"`
	State  State `json:"state"`
}

// Save encodes a state under its game's format number.
func Save(s Saveable, format int) (Saved, error) {
	body, err := quick.Marshal(envelope[Saveable]{format, s})
	if err != nil {
		return Saved{}, err
	}
	saved := Saved{State: body, Content: map[string]json.RawMessage{}}
	s.Docs(func(doc AnyDoc) { doc.keep(saved.Content) })
	return saved, nil
}

// Load fills an empty state. It refuses a newer format, and a state whose cards do not add up.
// An older format goes through the upgrades, of which the first turns format 1 into 2, and so on up to format.
func Load(into Saveable, format int, saved Saved, upgrades ...Upgrade) error {
	if len(upgrades) != format-1 {
		return fmt.Errorf("format %d needs %d upgrades, not %d", format, format-1, len(upgrades))
	}
	var stored envelope[json.RawMessage]
	if err := json.Unmarshal(saved.State, &stored); err != nil {
		return fmt.Errorf("the saved game is damaged: %w", err)
	}
	if stored.Format > format {
		return fmt.Errorf("the game was saved by a newer Deckhand (format %d; this one reads up to %d)", stored.Format, format)
	}
	if stored.Format < 1 {
		return errors.New("the saved game is damaged: it has no format number")
	}
	current, err := upgrade(Saved{State: stored.State, Content: saved.Content}, upgrades[stored.Format-1:])
	if err == nil {
		err = fill(into, current)
	}
	if err == nil {
		err = into.Validate()
	}
	if err != nil {
		return fmt.Errorf("the saved game is damaged: %w", err)
	}
	return nil
}

func fill(into Saveable, from Saved) error {
	err := json.Unmarshal(from.State, into)
	if err != nil {
		return err
	}
	into.Docs(func(doc AnyDoc) {
		if err == nil {
			err = doc.fetch(from.Content)
		}
	})
	if err != nil {
		return err
	}
	return CheckCards(into)
}
