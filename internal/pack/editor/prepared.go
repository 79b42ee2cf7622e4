package editor

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
)

// argPrepared is the argument in which a scene's command keeps its source.
const argPrepared = "prepared"

// A source is what a prepared opponent was made from.
type source struct {
	// Values are the catalogue's at the time. Where the command differs from them, the GM chose that.
	Values map[string]string `json:"values,omitempty"`
	// Renames counts those of each of the table's packs at the time, by the pack's ID.
	Renames map[string]int `json:"renames,omitempty"`
	// Became is the entry that took its place in an update, and differs from it only in name.
	Became string `json:"became,omitempty"`
	// Pack holds the entry and all that it needs, for when no pack at the table does.
	Pack json.RawMessage `json:"pack,omitempty"`
}

// foeRules is what a game knows of its command that adds opponents.
type foeRules interface {
	// FoeArg is the argument that names a pack's entry.
	FoeArg() string
	// Excerpt is a pack of all that the command names, and whether all of that was found.
	Excerpt(add *engine.Command) (pack any, whole bool)
	// Improvise makes the command name no entry, if it has numbers enough of its own.
	Improvise(add *engine.Command) bool
}

// A Bestiary is the opponents that some packs offer.
type Bestiary struct {
	game  *Game
	built *built
	rules foeRules
	foes  []engine.Foe
	// had is set on an earlier bestiary, and says whether its pack had an entry.
	had func(name string) bool
}

func (g *Game) Bestiary(packs []engine.Homebrew) *Bestiary { return g.bestiaryOf(g.builtFor(packs)) }

func (g *Game) bestiaryOf(b *built) *Bestiary {
	return &Bestiary{game: g, built: b, rules: b.plain.(foeRules), foes: b.plain.Catalog().Foes}
}

// Earlier is this bestiary with an earlier version of a pack laid over it. It is nil for a document that is no such thing.
func (b *Bestiary) Earlier(document []byte) *Bestiary {
	pack, err := b.game.Decode(document)
	if err != nil {
		return nil
	}
	plain, err := b.built.plain.With(pack.Content)
	if err != nil {
		return nil
	}
	earlier := b.game.bestiaryOf(&built{plain: plain, renames: b.built.renames})
	// Only the pack's own entries are of that time.
	for _, c := range b.game.listEditors(plain) {
		if c.Form().Kind == foeKind {
			earlier.had = func(name string) bool { return c.Find(pack.Content, name) >= 0 }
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

func (b *Bestiary) named(foe *engine.Command) string { return foe.Args[b.rules.FoeArg()] }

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

// Prepare notes a command's source in it, taking it to have been made from this bestiary.
func (b *Bestiary) Prepare(foe engine.Command) engine.Command {
	var from source
	if entry := b.find(b.named(&foe)); entry != nil {
		from.Values = entry.Values
	} else if b.named(&foe) != "" || foe.Args["class"] == "" {
		return foe
	}
	return b.note(foe, from)
}

// note brings a source's copy of the entry up to date, and stores it in the command.
func (b *Bestiary) note(foe engine.Command, from source) engine.Command {
	from.Renames, from.Became = map[string]int{}, ""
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

// SharedValues counts the values that a command shares with the entry that it names. It is -1 if there is no such entry.
func (b *Bestiary) SharedValues(foe engine.Command) int {
	entry := b.find(b.named(&foe))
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

// follow finds what a command's entry is called now.
func (b *Bestiary) follow(foe *engine.Command, from source) *engine.Foe {
	name := b.named(foe)
	for _, id := range slices.Sorted(maps.Keys(from.Renames)) {
		for i, rename := range b.built.renames[id] {
			if i >= from.Renames[id] && names.Same(rename.Was, name) {
				name = rename.Now
			}
		}
	}
	if entry := b.find(name); entry != nil {
		return entry
	}
	return b.find(from.Became)
}

// Current is a prepared command with the name and numbers that its entry has now, except for those that the GM chose.
func (b *Bestiary) Current(foe engine.Command) engine.Command {
	from, known := sourceOf(&foe)
	if !known {
		return foe
	}
	if b.named(&foe) == "" {
		return b.note(foe, from)
	}
	entry := b.follow(&foe, from)
	if entry == nil {
		return foe
	}
	foe.Args = maps.Clone(foe.Args)
	was := from.Values
	from.Values = maps.Clone(entry.Values)
	for key, old := range was {
		switch given, now := valueOf(&foe, key), entry.Values[key]; {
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
	return b.note(foe, from)
}

// InferRename readies a prepared command for a later bestiary. A file records no renames, so an entry that is gone
// is taken to have become the one new entry that is the same in all but name.
func (b *Bestiary) InferRename(foe engine.Command, later *Bestiary) engine.Command {
	from, known := sourceOf(&foe)
	entry := b.find(b.named(&foe))
	if !known || entry == nil || later.follow(&foe, from) != nil {
		return foe
	}
	var twins []string
	for i := range later.foes {
		if other := &later.foes[i]; b.differsOnlyInName(entry, other) && !b.has(other.Name) {
			twins = append(twins, other.Name)
		}
		if len(twins) > 1 {
			return foe
		}
	}
	if len(twins) == 0 {
		return foe
	}
	from.Became = twins[0]
	return withSource(foe, from)
}

func (b *Bestiary) has(name string) bool {
	if b.had != nil {
		return b.had(name) || b.game.isListed(name)
	}
	return b.find(name) != nil
}

// isListed is whether the server itself has an opponent.
func (g *Game) isListed(name string) bool {
	return slices.ContainsFunc(g.listEditors(g.plain), func(c schema.ListEditor) bool {
		return c.Form().Kind == foeKind && c.Find(g.plain.Content(), name) >= 0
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

// A SceneSetup is a scene's opponents, ready to be added.
type SceneSetup struct {
	Game engine.State
	Foes []engine.Command
	// Borrowed is set if Game is a copy whose rules have entries that the table's lack. It must be saved and loaded afterwards.
	Borrowed bool
	// Improvised names the opponents whose entry is lost.
	Improvised []string
}

// SetUpScene gives the commands that add a scene's opponents now, and a game that accepts them.
func (g *Game) SetUpScene(state engine.State, prepared []engine.Command) (SceneSetup, error) {
	m := SceneSetup{Game: state}
	if len(prepared) == 0 {
		return m, nil
	}
	b := g.Bestiary(state.Shared().Homebrew)
	rules := b.built.plain
	for _, foe := range prepared {
		foe = b.Current(foe)
		from, _ := sourceOf(&foe)
		foe.Args = maps.Clone(foe.Args)
		delete(foe.Args, argPrepared)
		if _, whole := b.rules.Excerpt(&foe); !whole {
			if more := g.borrow(rules, from.Pack); more != nil {
				rules, m.Borrowed = more, true
			} else if b.rules.Improvise(&foe) {
				m.Improvised = append(m.Improvised, foe.Name)
			}
		}
		m.Foes = append(m.Foes, foe)
	}
	if !m.Borrowed {
		return m, nil
	}
	saved, err := state.Save()
	if err == nil {
		m.Game, err = adventure.Wrap(rules).Load(saved)
	}
	return m, err
}

// borrow adds those of a stored pack's entries that some rules lack. It is nil if that cannot be done.
func (g *Game) borrow(rules engine.Rules, body []byte) engine.Rules {
	pack, err := g.Decode(body)
	if err != nil {
		return nil
	}
	more, err := g.layOver(rules, rules, pack.Content)
	if err != nil {
		return nil
	}
	if more, err = more.With(rules.Content()); err != nil {
		return nil
	}
	return more
}
