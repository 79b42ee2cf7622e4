package wire

import (
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/paging"
)

// AskChoices searches the choices of the field whose Rest is Ref.
const AskChoices = "choices"

// The kinds of list that a catalogue or an adventure's words can be searched in.
const (
	ListFoes    = "foe"
	ListClasses = "class"
	ListSpells  = "spell"
	ListItems   = "item"
)

// maxBriefChoices is how many choices a field keeps in a brief form, besides those that it starts with.
const maxBriefChoices = 40

// Search is the part of an ask that chooses a page of a list.
func (a *Ask) Search() paging.Search {
	return paging.Search{Brief: a.Brief, Text: a.Text, Names: a.Names, Skip: a.Skip, Limit: a.Limit}
}

// SetExtent says which page of a list the reply holds.
func (r *Reply) SetExtent(extent paging.Extent) {
	r.Total = extent.Total
	r.Skipped = extent.Skipped
	r.More = extent.More
}

// LobbyQuery is the body of POST api/tables/{table}/lobby. Its search is among the classes.
type LobbyQuery struct {
	InviteKey
	paging.Search
}

// LobbyPage answers a LobbyQuery. With a search it always lists classes, even the game's own.
type LobbyPage struct {
	Lobby
	paging.Extent
}

// ChoicePage is some of the choices of a field.
type ChoicePage struct {
	Choices []engine.Choice `json:"choices,omitempty"`
	paging.Extent
}

// FindFoes searches opponents by name.
func FindFoes(foes []engine.Foe, search paging.Search) ([]engine.Foe, paging.Extent) {
	return paging.Find(foes, search, func(foe engine.Foe) (string, string) { return foe.Name, "" })
}

// FindClasses searches classes by name.
func FindClasses(classes []engine.Class, search paging.Search) ([]engine.Class, paging.Extent) {
	return paging.Find(classes, search, func(class engine.Class) (string, string) { return class.Name, "" })
}

// FindChoices searches a field's choices by label.
func FindChoices(field engine.Field, search paging.Search) ChoicePage {
	describe := func(choice engine.Choice) (string, string) { return choice.Label, "" }
	choices, extent := paging.Find(field.Choices, search, describe)
	return ChoicePage{choices, extent}
}

// ClassOutlines is classes with only what it takes to pick one by name.
func ClassOutlines(classes []engine.Class) []engine.Class {
	outlines := slices.Clone(classes)
	for i := range outlines {
		outlines[i].Traits = nil
		outlines[i].OptionalTraits = nil
		outlines[i].Names = nil
	}
	return outlines
}

// FoeOutlines is opponents without their prose, and with only some of their values.
func FoeOutlines(foes []engine.Foe, keys []string) []engine.Foe {
	return lists.Map(foes, func(foe engine.Foe) engine.Foe {
		values := map[string]string{}
		for _, key := range keys {
			if value, has := foe.Values[key]; has {
				values[key] = value
			}
		}
		return engine.Foe{Name: foe.Name, Face: foe.Face, Summary: foe.Summary, Values: values}
	})
}

// BriefFields cuts each long list of choices short. The Rest of such a field is the prefix and then its key.
func BriefFields(fields []engine.Field, prefix string) []engine.Field {
	fields = slices.Clone(fields)
	for i := range fields {
		field := &fields[i]
		if field.Kind == engine.FieldLadder || len(field.Choices) <= maxBriefChoices {
			continue
		}
		kept := slices.Clone(FindChoices(*field, paging.Search{Limit: maxBriefChoices}).Choices)
		defaults := strings.Split(field.Default, ",")
		for _, choice := range field.Choices[len(kept):] {
			if slices.Contains(defaults, choice.Value) {
				kept = append(kept, choice)
			}
		}
		field.Choices = kept
		field.Rest = prefix + field.Key
	}
	return fields
}

// FieldOfRest finds the field that BriefFields would give a Rest.
func FieldOfRest(fields []engine.Field, prefix, rest string) (engine.Field, bool) {
	for _, field := range fields {
		if prefix+field.Key == rest {
			return field, true
		}
	}
	return engine.Field{}, false
}
