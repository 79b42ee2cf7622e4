package editor

import (
	"encoding/json"
	"slices"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// AsFoe writes a scene's command as an adventure does: the entry that it names, and all in which it differs from
// that. sizes are the game's, from its Vocabulary. If only the command still has its entry, spare is a pack with that.
func (b *Bestiary) AsFoe(cmd engine.Command, sizes []string) (foe adventure.Foe, spare *engine.Homebrew) {
	cmd = b.Current(cmd)
	from, _ := sourceOf(&cmd)
	usual := from.Values
	foe.Foe = b.entryName(&cmd)
	hasNumbers := slices.ContainsFunc(sizes, func(key string) bool { return cmd.Args[key] != "" })
	entry := b.find(foe.Foe)
	if foe.Foe == "" && !hasNumbers && cmd.Args["class"] == "" {
		entry = b.find(cmd.Name)
	}
	if entry != nil {
		foe.Foe = entry.Name
		usual = entry.Values
	}
	if _, whole := b.rules.Excerpt(&cmd); !whole && from.Pack != nil {
		spare = &engine.Homebrew{Name: cmd.Name, Body: engine.NewBlob(from.Pack)}
	}
	if cmd.Name != foe.Foe {
		foe.Name = cmd.Name
	}
	if cmd.Text != usual["text"] {
		setAnswer(&foe, "text", cmd.Text, sizes)
	}
	for key, value := range cmd.Args {
		if value != usual[key] && key != argPrepared && key != b.rules.FoeArg() {
			setAnswer(&foe, key, value, sizes)
		}
	}
	return foe, spare
}

// setAnswer puts one value of the form that adds opponents where an adventure keeps it.
func setAnswer(foe *adventure.Foe, key, value string, sizes []string) {
	number, err := strconv.Atoi(value)
	switch {
	case key == "face":
		foe.Face = value
	case key == "count" && number > 1:
		foe.Count = adventure.ByPartySize{number}
	case key == "count":
	case err == nil && slices.Contains(sizes, key):
		if foe.Size == nil {
			foe.Size = map[string]adventure.ByPartySize{}
		}
		foe.Size[key] = adventure.ByPartySize{number}
	default:
		if foe.With == nil {
			foe.With = map[string]string{}
		}
		foe.With[key] = value
	}
}

// ListedAdventure finds one that the server offers, by its ID or its mode's. It returns nil if there is none.
func (g *Game) ListedAdventure(id string) *adventure.Adventure {
	for _, a := range slices.Backward(g.adventures) {
		if a.ID == id || a.Mode() == id {
			return a
		}
	}
	return nil
}

// AsHomebrew gives one of a table's packs as an adventure carries it.
func (g *Game) AsHomebrew(from engine.Homebrew) (json.RawMessage, error) {
	pack, err := g.Decode(from.Body.Bytes())
	if err != nil {
		return nil, err
	}
	return json.Marshal(pack.Content)
}
