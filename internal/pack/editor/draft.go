package editor

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
)

const (
	// MaxDraftBytes limits an adventure as JSON. It is more than any file comes to.
	MaxDraftBytes = 6 << 20
	// draftFormat numbers the shape of a storedDraft.
	draftFormat = 1
)

// A Draft is an adventure in a library. It may have faults.
type Draft struct {
	// Adventure is exactly as its author left it.
	Adventure *adventure.Adventure
	Faults    []adventure.Fault
	// Playable is the adventure in the form that is played, under Rules.
	Playable *adventure.Adventure
	// Rules is the server's own with the homebrew that the adventure carries.
	Rules engine.Rules

	game *Game
	// borrowed has copies of the library's entries that it uses, and carried has those and its own homebrew.
	borrowed, carried *Pack
	// packs are its author's.
	packs []engine.Homebrew
}

// storedDraft is the JSON in which a library keeps an adventure.
type storedDraft struct {
	Format    int                  `json:"format"`
	Adventure *adventure.Adventure `json:"adventure"`
	// Borrowed is a stored pack.
	Borrowed json.RawMessage `json:"borrowed,omitempty"`
}

func decodeStoredDraft(body []byte) (storedDraft, error) {
	var stored storedDraft
	err := json.Unmarshal(body, &stored)
	if stored.Format > draftFormat {
		return stored, errors.New("it was saved by a newer Deckhand")
	}
	if err != nil || stored.Adventure == nil {
		return stored, errDamagedPack
	}
	return stored, nil
}

// Encode is what a library stores. DecodeDraft is its inverse.
func (d *Draft) Encode() ([]byte, error) {
	stored := storedDraft{Format: draftFormat, Adventure: d.Adventure}
	if !isEmpty(d.borrowed.Content) {
		stored.Borrowed, _ = d.borrowed.marshal() // a pack is plain data
	}
	return json.Marshal(stored)
}

// DecodeDraft opens a stored adventure, with the entries that it uses as some packs now have them.
func (g *Game) DecodeDraft(body []byte, packs []engine.Homebrew) (*Draft, error) {
	stored, err := decodeStoredDraft(body)
	if err != nil {
		return nil, err
	}
	return g.newDraft(stored, packs, nil)
}

// ReviseDraft checks an adventure that is to replace a stored one. The body is nil for a new one.
func (g *Game) ReviseDraft(a *adventure.Adventure, body []byte, packs []engine.Homebrew) (*Draft, error) {
	// A stored version that is damaged has only its copies of entries to lose.
	stored, _ := decodeStoredDraft(body)
	stored.Adventure = a
	return g.newDraft(stored, packs, nil)
}

// ReadDraft takes a parsed file. It fails only if that cannot be decoded, or its homebrew breaks a rule.
func (g *Game) ReadDraft(file *yamlfile.File, packs []engine.Homebrew) (*Draft, error) {
	a := adventure.Parse(file)
	if err := file.Err(); err != nil {
		return nil, err
	}
	a.System = g.game.Info().ID
	part, err := file.Homebrew()
	if err != nil {
		return nil, err
	}
	if part != nil {
		if _, err := pack.Lay(g.game, []any{g.plain.Content()}, part); err != nil {
			return nil, err
		}
		a.Homebrew, _ = json.Marshal(pack.Decode(part, g.game).Content) // a pack is plain data
	}
	return g.newDraft(storedDraft{Adventure: a}, packs, file)
}

// newDraft gives the faults their lines in a file, or with none in the file that Draft.YAML writes.
func (g *Game) newDraft(stored storedDraft, packs []engine.Homebrew, file *yamlfile.File) (*Draft, error) {
	d := &Draft{Adventure: stored.Adventure, game: g, packs: packs}
	written, err := json.Marshal(d.Adventure)
	if err != nil {
		return nil, err
	}
	if len(d.Adventure.Scenes) > yamlfile.MaxScenes || len(written) > MaxDraftBytes {
		const format = "an adventure can have at most %d scenes, and %d MB of text: split it in two"
		return nil, fmt.Errorf(format, yamlfile.MaxScenes, MaxDraftBytes>>20)
	}
	if err := json.Unmarshal(written, &d.Playable); err != nil {
		return nil, err
	}
	d.Playable.Kind = cmp.Or(d.Playable.Kind, adventure.KindAdventure)
	d.Playable.Homebrew = nil
	if err := d.carryHomebrew(stored.Borrowed, packs); err != nil {
		d.Faults = append(d.Faults, adventure.Fault{Text: err.Error(), Path: []string{"homebrew"}})
	}
	if file == nil {
		text, err := yamlfile.FromJSON(written)
		if err != nil {
			return nil, err
		}
		// A file's limits also bound the work of checking it.
		file, err = yamlfile.Read("its file could not be loaded again", text)
		if err != nil {
			d.Faults = append(d.Faults, adventure.Fault{Text: err.Error(), Path: []string{}})
			return d, nil
		}
	}
	faults, err := d.Playable.Validate(d.Rules, file)
	d.Faults = append(d.Faults, faults...)
	return d, err
}

// YAML is a file that another server can load. It has what the adventure uses of this server's own packs too, with or
// without the notes of their opponents.
func (d *Draft) YAML(serverNotes bool) ([]byte, error) {
	g := d.game
	server := g.plain.Content()
	if !serverNotes {
		server = g.game.WithoutNotes(server)
	}
	used := g.entriesUsed(d.Rules, d.Adventure.PackNames(), d.carried.Content)
	builtIn := indexEntries(g.builtIn.rules.Content())
	own := indexEntries(g.plain.Content())
	isServers := func(e entry) bool { return used.has(e) && !builtIn.hasSame(own[e.key()]) }
	homebrew := withEntries(d.carried.Content, server, isServers)
	whole := *d.Adventure
	if !isEmpty(homebrew) {
		whole.Homebrew, _ = json.Marshal(homebrew) // a pack is plain data
	}
	return whole.YAML()
}

// Homebrew is the pack that a table must take to play the adventure, and whether there is one.
func (d *Draft) Homebrew() (engine.Homebrew, bool) {
	body, _ := d.carried.marshal() // a pack is plain data
	blob := engine.NewBlob(body)
	carried := engine.Homebrew{ID: "carried-" + blob.ID(), Name: d.carried.Name, Body: blob}
	return carried, !isEmpty(d.carried.Content)
}

// WithHomebrew is some packs, and then the one that the adventure carries, if any.
func (d *Draft) WithHomebrew(packs []engine.Homebrew) []engine.Homebrew {
	if carried, has := d.Homebrew(); has {
		return append(slices.Clip(packs), carried)
	}
	return packs
}

// TableRules is Rules with all of the author's packs beneath the adventure's homebrew, if they fit together.
func (d *Draft) TableRules() engine.Rules {
	built := d.game.rulesFor(d.WithHomebrew(d.packs))
	if built.leftOut != nil {
		return d.Rules
	}
	return built.plain
}

// Title is a name for the adventure even while it has none that will do.
func (d *Draft) Title() string {
	name := strings.TrimSpace(fmt.Sprintf("%.*s", engine.MaxName, d.Adventure.Name))
	if engine.CheckName(name) != nil {
		return "Untitled"
	}
	return name
}

// BuiltInAdventures lists those that come with Deckhand. They must not be changed.
func (g *Game) BuiltInAdventures() []*adventure.Adventure { return g.builtIn.adventures }
