package engine

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
)

// An Upgrade rewrites a saved state of one format as the next.
// It works on plain JSON and spells out its own values, so that later changes to a game cannot alter what it does.
type Upgrade func(state Object, docs Documents) error

// Object is a JSON object. Its numbers are json.Number.
type Object map[string]any

// Object is the object under a key, or nil.
func (o Object) Object(key string) Object {
	object, _ := o[key].(map[string]any)
	return object
}

// Objects is the objects in the list under a key.
func (o Object) Objects(key string) []Object {
	var objects []Object
	list, _ := o[key].([]any)
	for _, item := range list {
		if object, is := item.(map[string]any); is {
			objects = append(objects, object)
		}
	}
	return objects
}

// Flag is whether a key holds true.
func (o Object) Flag(key string) bool { return o[key] == true }

// Choose gives one value if a key holds true, and another if not.
func (o Object) Choose(key, ifTrue, otherwise string) string {
	if o.Flag(key) {
		return ifTrue
	}
	return otherwise
}

// Rename moves a value to another key, if there is one.
func (o Object) Rename(from, to string) {
	if value, has := o[from]; has {
		o[to] = value
		delete(o, from)
	}
}

// Documents holds the bodies of a saved state's Docs, by id.
type Documents map[string]json.RawMessage

// Revise changes the Doc whose id is under a key of holder.
// The changed Doc has a new id, since older states share the old.
func (docs Documents) Revise(holder Object, key string, change func(doc Object)) error {
	id, _ := holder[key].(string)
	if id == "" {
		return nil
	}
	doc, err := decodeObject(docs[id])
	if err != nil {
		return fmt.Errorf("content %s is missing or damaged: %w", id, err)
	}
	change(doc)
	body, err := json.Marshal(doc)
	if err != nil {
		return err
	}
	id = contentID(body)
	holder[key] = id
	docs[id] = body
	return nil
}

func decodeObject(body []byte) (Object, error) {
	var object Object
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.UseNumber()
	if err := decoder.Decode(&object); err != nil {
		return nil, err
	}
	if object == nil {
		return nil, errors.New("it is empty")
	}
	return object, nil
}

// upgrade runs each of a chain in turn. It leaves what it is given as it is.
func upgrade(saved Saved, chain []Upgrade) (Saved, error) {
	if len(chain) == 0 {
		return saved, nil
	}
	state, err := decodeObject(saved.State)
	if err != nil {
		return Saved{}, err
	}
	docs := Documents{}
	maps.Copy(docs, saved.Content)
	for _, next := range chain {
		if err := next(state, docs); err != nil {
			return Saved{}, err
		}
	}
	body, err := json.Marshal(state)
	return Saved{State: body, Content: docs}, err
}
