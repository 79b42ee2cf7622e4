package editor

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
)

// A prepared scene stores the commands that will add its opponents. Packs can change before the scene is played, so
// each command also records which entry it was made from. This file keeps those commands in step with the packs.

// argPrepared is the argument in which a scene's command keeps its source.
const argPrepared = "prepared"

// A source is what a prepared opponent was made from.
type source struct {
	// Values are the catalogue's at the time. Where the command differs from them, the GM chose that.
	Values map[string]string `json:"values,omitempty"`
	// Renames is how many renames each of the table's packs had at the time, by the pack's ID.
	Renames map[string]int `json:"renames,omitempty"`
	// Became is the entry that took its place in an update, and differs from it only in name.
	Became string `json:"became,omitempty"`
	// Pack holds the entry and all that it needs, for when no pack at the table does.
	Pack json.RawMessage `json:"pack,omitempty"`
}

// A Bestiary is the opponents that some packs offer.
type Bestiary struct {
	game  *Game
	built *builtRules
	rules engine.SceneRules
	foes  []engine.Foe
	// had is set on an earlier bestiary, and says whether its pack had an entry.
	had func(name string) bool
}

// Bestiary lists the opponents at a table with some packs.
func (g *Game) Bestiary(packs []engine.Homebrew) *Bestiary { return g.bestiaryOf(g.rulesFor(packs)) }

func (g *Game) bestiaryOf(b *builtRules) *Bestiary {
	return &Bestiary{game: g, built: b, rules: b.plain, foes: b.plain.Catalog().Foes}
}

// Earlier is this bestiary with an earlier version of a pack laid over it. It returns nil if the document is no
// pack, or does not fit.
func (b *Bestiary) Earlier(document []byte) *Bestiary {
	pack, err := b.game.Decode(document)
	if err != nil {
		return nil
	}
	plain, err := b.built.plain.With(pack.Content)
	if err != nil {
		return nil
	}
	earlier := b.game.bestiaryOf(&builtRules{plain: plain, renames: b.built.renames})
	// The other packs are as they are today, so only this one says which entries there were then.
	for _, list := range b.game.listEditors(plain) {
		if list.Form().Kind == schema.FoeKind {
			earlier.had = func(name string) bool { return list.Find(pack.Content, name) >= 0 }
		}
	}
	return earlier
}

func (b *Bestiary) find(name string) *engine.Foe {
	if name == "" {
		return nil
	}
	i := names.Index(b.foes, name, func(foe engine.Foe) string { return foe.Name })
	if i < 0 {
		return nil
	}
	return &b.foes[i]
}

func (b *Bestiary) entryName(foe *engine.Command) string { return foe.Args[b.rules.FoeArg()] }

func sourceOf(foe *engine.Command) (source, bool) {
	var from source
	err := json.Unmarshal([]byte(foe.Args[argPrepared]), &from)
	return from, err == nil
}

// IsPrepared is whether a scene's command knows its source.
func IsPrepared(foe engine.Command) bool {
	_, known := sourceOf(&foe)
	return known
}

func withSource(foe engine.Command, from source) engine.Command {
	text, _ := json.Marshal(from) // it is strings, numbers and a pack that was just encoded
	foe.Args = maps.Clone(foe.Args)
	foe.Args[argPrepared] = string(text)
	return foe
}

func valueOf(foe *engine.Command, key string) string {
	if key == "name" {
		return foe.Name
	}
	return foe.Args[key]
}

// Prepare records a command's source in it, assuming that it was made from this bestiary.
func (b *Bestiary) Prepare(foe engine.Command) engine.Command {
	var from source
	if entry := b.find(b.entryName(&foe)); entry != nil {
		from.Values = entry.Values
	} else if b.entryName(&foe) != "" || foe.Args["class"] == "" {
		return foe
	}
	return b.recordSource(foe, from)
}

// recordSource brings a source's copy of the entry up to date, and stores it in the command.
func (b *Bestiary) recordSource(foe engine.Command, from source) engine.Command {
	from.Renames = map[string]int{}
	from.Became = ""
	for id, renames := range b.built.renames {
		from.Renames[id] = len(renames)
	}
	if content, whole := b.rules.Excerpt(&foe); whole {
		pack := b.game.NewPack()
		pack.Content = content
		from.Pack, _ = pack.marshal() // a pack is plain data
	}
	return withSource(foe, from)
}

// SharedValues counts the values that a command shares with the entry that it names. It is -1 if there is no such
// entry.
func (b *Bestiary) SharedValues(foe engine.Command) int {
	entry := b.find(b.entryName(&foe))
	if entry == nil {
		if _, whole := b.rules.Excerpt(&foe); !whole {
			return -1
		}
		return 0
	}
	shared := 0
	for key, value := range entry.Values {
		if valueOf(&foe, key) == value {
			shared++
		}
	}
	return shared
}

// currentEntry follows the renames made since a command was prepared. It returns nil if its entry is gone.
func (b *Bestiary) currentEntry(foe *engine.Command, from source) *engine.Foe {
	name := b.entryName(foe)
	for _, id := range slices.Sorted(maps.Keys(from.Renames)) {
		renames := b.built.renames[id]
		known := min(max(from.Renames[id], 0), len(renames))
		name = renames[known:].apply(name)
	}
	// A pack that was replaced may have brought back the name that the command still has.
	return cmp.Or(b.find(name), b.find(from.Became), b.find(b.entryName(foe)))
}

// Current is a prepared command with the name and numbers that its entry has now, except for those that the GM chose.
func (b *Bestiary) Current(foe engine.Command) engine.Command {
	from, known := sourceOf(&foe)
	if !known {
		return foe
	}
	if b.entryName(&foe) == "" {
		return b.recordSource(foe, from)
	}
	entry := b.currentEntry(&foe, from)
	if entry == nil {
		return foe
	}
	foe.Args = maps.Clone(foe.Args)
	was := from.Values
	from.Values = maps.Clone(entry.Values)
	for key, old := range was {
		now := entry.Values[key]
		switch given := valueOf(&foe, key); {
		case given == "":
		case given != old:
			// It stays the GM's choice even if the entry comes to agree with it for a while.
			from.Values[key] = old
		case key == "name":
			foe.Name = now
		case now == "":
			delete(foe.Args, key)
		default:
			foe.Args[key] = now
		}
	}
	arg := b.rules.FoeArg()
	foe.Args[arg], from.Values[arg] = entry.Name, entry.Name
	return b.recordSource(foe, from)
}

// InferRename prepares a command for a later bestiary. A file records no renames, so an entry that is gone
// is taken to have become the one new entry that is the same in all but name.
func (b *Bestiary) InferRename(foe engine.Command, later *Bestiary) engine.Command {
	from, known := sourceOf(&foe)
	entry := b.find(b.entryName(&foe))
	if !known || entry == nil || later.currentEntry(&foe, from) != nil {
		return foe
	}
	if restored := b.underEarlierName(entry.Name, later); restored != nil {
		from.Became = restored.Name
		return withSource(foe, from)
	}
	var candidates []string
	for i := range later.foes {
		if other := &later.foes[i]; b.differsOnlyInName(entry, other) && !b.has(other.Name) {
			candidates = append(candidates, other.Name)
		}
		if len(candidates) > 1 {
			return foe
		}
	}
	if len(candidates) == 0 {
		return foe
	}
	from.Became = candidates[0]
	return withSource(foe, from)
}

// underEarlierName finds in a later bestiary an entry whose rename has been undone, or returns nil.
func (b *Bestiary) underEarlierName(name string, later *Bestiary) *engine.Foe {
	for _, id := range slices.Sorted(maps.Keys(b.built.renames)) {
		for _, rename := range slices.Backward(b.built.renames[id]) {
			if !names.Same(rename.Now, name) {
				continue
			}
			name = rename.Was
			// It may have been given another name since the undo.
			found := cmp.Or(later.find(name), later.find(later.built.renames[id].apply(name)))
			if found != nil && !b.has(found.Name) {
				return found
			}
		}
	}
	return nil
}

func (b *Bestiary) has(name string) bool {
	if b.had != nil {
		return b.had(name) || b.game.isListed(name)
	}
	return b.find(name) != nil
}

// isListed is whether the server itself has an opponent.
func (g *Game) isListed(name string) bool {
	return slices.ContainsFunc(g.listEditors(g.plain), func(list schema.ListEditor) bool {
		return list.Form().Kind == schema.FoeKind && list.Find(g.plain.Content(), name) >= 0
	})
}

func (b *Bestiary) differsOnlyInName(one, other *engine.Foe) bool {
	if one.Face != other.Face || one.Text != other.Text || one.Summary != other.Summary {
		return false
	}
	values := maps.Clone(other.Values)
	values["name"], values[b.rules.FoeArg()] = one.Name, one.Name
	return maps.Equal(one.Values, values)
}
