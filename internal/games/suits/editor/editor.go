// Package editor describes Four Suits' content to the homebrew editor, the spreadsheets and the JSON schema.
//
// class.go, monster.go, power.go and item.go each have one list's form and card. balance.go has their balance
// tests, and tryout.go the fights in which they are tried. spreadsheet.go has the columns, and starter.go the pack
// that a newcomer begins with.
package editor

import (
	"strconv"
	"sync"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
)

// How much homebrew one table can list.
const (
	mostClasses  = 100
	mostMonsters = 10000
	mostPowers   = 500
)

// Editor is Four Suits' schema.Editor.
type Editor struct{}

func (Editor) WithoutNotes(all any) any {
	pack := all.(*content.Pack).Clone()
	for i := range pack.Monsters {
		pack.Monsters[i].Notes = ""
	}
	for i := range pack.Rivals {
		pack.Rivals[i].Notes = ""
	}
	return &pack
}

// Normalize has nothing to do: everything in a Four Suits pack has one name.
func (Editor) Normalize(any) {}

// Every request makes the forms afresh, and these take long to work out. Neither may be changed.
var (
	magicFields   = sync.OnceValue(func() []engine.Field { return content.Arcane.Context().Fields("What it does") })
	abilityFields = sync.OnceValue(func() []engine.Field { return abilityContext.Fields("What it does") })
)

// A builder makes the editor of each list.
type builder struct {
	// all is the content that gives forms their choices, and balance tests their rivals.
	all *content.Pack
}

func (Editor) ListEditors(all any) []schema.ListEditor {
	b := builder{all.(*content.Pack)}
	return []schema.ListEditor{b.classes(), b.monsters(), b.powers(content.Arcane), b.powers(content.Divine), b.items()}
}

// commandOf is a design as the rules would get it in a move, with its name and text outside the arguments.
func commandOf(d schema.Design) *engine.Command {
	cmd := d.Values.Command()
	cmd.Name = d.Values["name"]
	cmd.Text = d.Values["text"]
	return cmd
}

// errorOf keeps a nil Refusal from becoming an error that is not nil.
func errorOf(r *engine.Refusal) error {
	if r == nil {
		return nil
	}
	return r
}

// grantCommand is the GM's command that gives a hero an entry from the packs.
func grantCommand(verb, name string, hero engine.ID) engine.Command {
	args := map[string]string{"from": name}
	return engine.Command{Actor: engine.GM, Verb: verb, Targets: []engine.ID{hero}, Args: args}
}

// rename keeps a reference pointing at an entry whose name has changed.
func rename(reference *string, was, now string) {
	if content.SameName(*reference, was) {
		*reference = now
	}
}

func renameAll(references []string, was, now string) {
	for i := range references {
		rename(&references[i], was, now)
	}
}

// numberBadge shows a question mark for a number that has yet to be filled in.
func numberBadge(label string, n int) engine.NumberBadge {
	if n == 0 {
		return engine.NumberBadge{Label: label, Value: "?"}
	}
	return engine.NumberBadge{Label: label, Value: strconv.Itoa(n)}
}
