package engine

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	fastjson "github.com/goccy/go-json"
)

// Saved is a state as stored. Content holds the documents that State refers to, by id.
// A document never changes, so a store keeps each once.
type Saved struct {
	State   json.RawMessage
	Content map[string]json.RawMessage
}

// Saveable is a state of plain data with json tags, which can list the Docs in it.
type Saveable interface {
	State
	Docs(visit func(AnyDoc))
	// Validate refuses a loaded state that refers to something which it does not have.
	Validate() error
}

// An envelope is the outermost JSON of a saved state.
type envelope[State any] struct {
	Format int   `json:"format"`
	State  State `json:"state"`
}

// Save encodes a state under its game's format number.
func Save(s Saveable, format int) (Saved, error) {
	body, err := fastjson.Marshal(envelope[Saveable]{format, s})
	if err != nil {
		return Saved{}, err
	}
	saved := Saved{State: body, Content: map[string]json.RawMessage{}}
	s.Docs(func(doc AnyDoc) { doc.saveTo(saved.Content) })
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
		return fmt.Errorf("the game was saved by a newer Deckhand (format %d; this one reads up to %d)",
			stored.Format, format)
	}
	if stored.Format < 1 {
		return errors.New("the saved game is damaged: it has no format number")
	}
	current, err := upgrade(Saved{State: stored.State, Content: saved.Content}, upgrades[stored.Format-1:])
	if err == nil {
		err = decodeState(into, current)
	}
	if err != nil {
		return fmt.Errorf("the saved game is damaged: %w", err)
	}
	return nil
}

// decodeState fills a state and its Docs from the current format, and validates the result.
func decodeState(into Saveable, from Saved) error {
	err := json.Unmarshal(from.State, into)
	if err != nil {
		return err
	}
	into.Docs(func(doc AnyDoc) {
		if err == nil {
			err = doc.loadFrom(from.Content)
		}
	})
	if err != nil {
		return err
	}
	if err := CheckCards(into); err != nil {
		return err
	}
	return into.Validate()
}

// CheckStored refuses a value of a loaded state that is not one of the known ones.
func CheckStored[T ~string](what string, value T, known ...T) error {
	if slices.Contains(known, value) {
		return nil
	}
	return fmt.Errorf("it has an unknown %s, %.40q", what, value)
}
