package main

import (
	"encoding/json"
	"image"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/google/jsonschema-go/jsonschema"
)

type inner struct {
	Name  string `json:"name"`
	Shade string `json:"shade"`
}

type Extra struct {
	Note string `json:"note"`
}

type Point struct{}

type Sample struct {
	inner
	*Extra
	Shade    int             `json:"shade"`
	Card     card.Card       `json:"card"`
	Cards    []card.Card     `json:"cards,omitempty"`
	Pile     card.Pile       `json:"pile,omitzero"`
	Raw      json.RawMessage `json:"raw,omitempty"`
	Bytes    []byte          `json:"bytes,omitempty"`
	At       time.Time       `json:"at,omitzero"`
	Serial   int64           `json:"serial,string,omitempty"`
	Odds     map[int]float64 `json:"odds,omitempty"`
	Children []*Sample       `json:"children,omitempty"`
	Ours     *Point          `json:"ours,omitempty"`
	Theirs   image.Point     `json:"theirs"`
	Secret   string          `json:"-"`
}

func describeSample(t *testing.T) map[string]*jsonschema.Schema {
	t.Helper()
	document, err := describe([]any{Sample{}, &Sample{}})
	if err != nil {
		t.Fatal(err)
	}
	return document.Defs
}

func TestEachStructIsDefinedOnce(t *testing.T) {
	got := slices.Sorted(maps.Keys(describeSample(t)))
	if want := []string{"ImagePoint", "Sample", "WiretypesPoint"}; !slices.Equal(got, want) {
		t.Errorf("defined %v, want %v", got, want)
	}
}

func TestFieldsAreRequiredUnlessTheyCanBeOmitted(t *testing.T) {
	got := describeSample(t)["Sample"].Required
	if want := []string{"name", "shade", "card", "theirs"}; !slices.Equal(got, want) {
		t.Errorf("required %v, want %v", got, want)
	}
}

func TestFieldTypes(t *testing.T) {
	const text, texts = `{"type":"string"}`, `{"type":"array","items":{"type":"string"}}`
	want := map[string]string{
		"name": text, "note": text, "card": text, "bytes": text, "at": text, "serial": text,
		"cards": texts, "pile": texts,
		"shade":    `{"type":"integer"}`,
		"raw":      `{"tsType":"unknown"}`,
		"odds":     `{"type":"object","additionalProperties":{"type":"number"}}`,
		"children": `{"type":"array","items":{"$ref":"#/$defs/Sample"}}`,
		"ours":     `{"$ref":"#/$defs/WiretypesPoint"}`,
		"theirs":   `{"$ref":"#/$defs/ImagePoint"}`,
	}
	got := map[string]string{}
	for name, property := range describeSample(t)["Sample"].Properties {
		written, err := json.Marshal(property)
		if err != nil {
			t.Fatal(err)
		}
		got[name] = string(written)
	}
	if !maps.Equal(got, want) {
		t.Errorf("properties\n got %v\nwant %v", got, want)
	}
}

type opaque struct{ json.RawMessage }

type generic[T any] struct{ Value T }

func TestTypesThatCannotBeDescribedAreRefused(t *testing.T) {
	type first struct{ Name string }
	type second struct{ Name string }
	type both struct {
		first
		second
	}
	for cause, root := range map[string]any{
		"Done: chan int has no JSON form": struct{ Done chan int }{},
		"writes its own JSON":             opaque{},
		"a plain name of its own":         generic[int]{},
		`two fields named "Name"`:         both{first{}, second{}},
	} {
		if _, err := describe([]any{root}); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%T: error %v, want %q", root, err, cause)
		}
	}
}
