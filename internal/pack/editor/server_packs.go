package editor

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack"
)

// ServerPacks is the ID of a table's copy of the server's packs and adventures, which comes first among its packs.
// No pack in a library can have that ID.
const ServerPacks = ""

const (
	serverPacksName = "Server packs"
	// serverAllowance is how many times a table's limit on each list a copy from another server may hold.
	serverAllowance = 10
)

// contentSet is all of a server's content, and adventures to go with it.
type contentSet struct {
	rules      engine.Rules
	adventures []*adventure.Adventure
}

// HasServerCopy is whether a table's packs include a copy of a server's.
func HasServerCopy(packs []engine.Homebrew) bool { return len(packs) > 0 && packs[0].ID == ServerPacks }

func (g *Game) isOwnCopy(pack engine.Homebrew) bool {
	return pack.ID == ServerPacks && g.hasFiles() && sameBody(pack, g.ownCopy)
}

func (g *Game) hasFiles() bool { return g.ownCopy.Body.Bytes() != nil }

// sortContent separates what the server has into what came with Deckhand and what came from its files.
func (g *Game) sortContent() error {
	rules, badRules := pack.Builtin(g.game)
	included, badAdventures := adventure.Included(g.game)
	if err := errors.Join(badRules, badAdventures); err != nil {
		return err
	}
	g.builtIn.rules, g.own.rules = rules, g.plain
	for _, a := range g.adventures {
		if slices.Contains(included, a) {
			g.builtIn.adventures = append(g.builtIn.adventures, a)
		} else {
			g.own.adventures = append(g.own.adventures, a)
		}
	}
	if g.own.rules == g.builtIn.rules && len(g.own.adventures) == 0 {
		return nil
	}
	var err error
	g.ownCopy, err = g.encodeCopy(g.own)
	return err
}

// encodeCopy encodes a server's content for a table to keep: a stored pack with one more key, for the adventures.
func (g *Game) encodeCopy(from contentSet) (engine.Homebrew, error) {
	pack := g.NewPack()
	pack.Name = serverPacksName
	pack.Content = from.rules.Content()
	body, err := pack.marshal()
	if err != nil {
		return engine.Homebrew{}, err
	}
	var keys map[string]json.RawMessage
	if err := json.Unmarshal(body, &keys); err != nil {
		return engine.Homebrew{}, err
	}
	keys["adventures"], err = json.Marshal(from.adventures)
	if err != nil {
		return engine.Homebrew{}, err
	}
	body, err = json.Marshal(keys)
	return engine.Homebrew{ID: ServerPacks, Name: serverPacksName, Body: engine.NewBlob(body)}, err
}

// decodeCopy is the inverse of encodeCopy.
func (g *Game) decodeCopy(copied engine.Homebrew) (contentSet, error) {
	pack, err := g.Decode(copied.Body.Bytes())
	if err != nil {
		return contentSet{}, err
	}
	for _, list := range g.listEditors(g.plain) {
		form := list.Form()
		if most := max(serverAllowance*form.Most, list.Len(g.plain.Content())); list.Len(pack.Content) > most {
			return contentSet{}, fmt.Errorf("it has over %d %s", most, strings.ToLower(form.Title))
		}
	}
	var more struct {
		Adventures []*adventure.Adventure `json:"adventures"`
	}
	err = json.Unmarshal(copied.Body.Bytes(), &more)
	if err != nil || slices.ContainsFunc(more.Adventures, (*adventure.Adventure).IsDamaged) {
		return contentSet{}, errors.New("its adventures are damaged")
	}
	rules, err := g.builtIn.rules.With(pack.Content)
	return contentSet{rules, more.Adventures}, err
}

// buildOnCopy gives what a table's other packs are laid on. If the copy cannot be used, that is the server's own
// content.
func (g *Game) buildOnCopy(b *builtRules, copied engine.Homebrew) (engine.Rules, []*adventure.Adventure) {
	b.size += len(copied.Body.Bytes())
	if g.isOwnCopy(copied) {
		return g.plain, g.adventures
	}
	kept, err := g.decodeCopy(copied)
	if err != nil {
		b.leftOut = fmt.Errorf("the table’s copy of the server’s packs cannot be used: %w", err)
		return g.plain, g.adventures
	}
	b.supplemented = sync.OnceValues(func() (engine.Homebrew, bool) { return g.merge(kept, false) })
	b.updated = sync.OnceValues(func() (engine.Homebrew, bool) { return g.merge(kept, true) })
	return kept.rules, slices.Concat(g.builtIn.adventures, kept.adventures)
}

// merge adds the server's content to a table's copy, and says whether that changed anything. Nothing is ever dropped,
// since a story may need it. What both have stays as the table has it, unless it is to be replaced.
func (g *Game) merge(kept contentSet, replace bool) (engine.Homebrew, bool) {
	layers := []any{g.own.rules.Content(), kept.rules.Content()}
	if replace {
		layers = layers[:1]
	}
	rules, err := kept.rules.With(layers...)
	if err != nil {
		return engine.Homebrew{}, false
	}
	adventures := slices.Clone(kept.adventures)
	if replace {
		replaced := func(a *adventure.Adventure) bool { return hasAdventure(g.own.adventures, a) }
		adventures = slices.DeleteFunc(adventures, replaced)
	}
	for _, a := range g.own.adventures {
		if replace || !hasAdventure(kept.adventures, a) {
			adventures = append(adventures, a)
		}
	}
	before, badBefore := g.encodeCopy(contentSet{kept.rules, byID(kept.adventures)})
	sorted, badSorted := g.encodeCopy(contentSet{rules, byID(adventures)})
	after, badAfter := g.encodeCopy(contentSet{rules, adventures})
	return after, errors.Join(badBefore, badSorted, badAfter) == nil && !sameBody(before, sorted)
}

func hasAdventure(list []*adventure.Adventure, a *adventure.Adventure) bool {
	return slices.ContainsFunc(list, func(other *adventure.Adventure) bool { return other.ID == a.ID })
}

// byID puts adventures in an order in which two lists can be compared.
func byID(list []*adventure.Adventure) []*adventure.Adventure {
	compare := func(a, b *adventure.Adventure) int { return strings.Compare(a.ID, b.ID) }
	return slices.SortedStableFunc(slices.Values(list), compare)
}

// Supplemented adds to a table's copy of the server's files whatever it lacks, and reports whether there was any.
func (g *Game) Supplemented(packs []engine.Homebrew) ([]engine.Homebrew, bool) {
	switch {
	case !g.hasFiles():
		return packs, false
	case !HasServerCopy(packs):
		return slices.Concat([]engine.Homebrew{g.ownCopy}, packs), true
	}
	return withCopy(packs, g.rulesFor(packs[:1]).supplemented)
}

// Updated replaces what is in a table's copy with the server's versions, and reports whether any differed.
func (g *Game) Updated(packs []engine.Homebrew) ([]engine.Homebrew, bool) {
	if !HasServerCopy(packs) {
		return packs, false
	}
	return withCopy(packs, g.rulesFor(packs[:1]).updated)
}

func withCopy(packs []engine.Homebrew, later func() (engine.Homebrew, bool)) ([]engine.Homebrew, bool) {
	if later == nil {
		return packs, false
	}
	copied, differs := later()
	if !differs {
		return packs, false
	}
	return slices.Concat([]engine.Homebrew{copied}, packs[1:]), true
}
