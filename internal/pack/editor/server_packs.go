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

// stock is all of a server's content, and adventures to go with it.
type stock struct {
	rules      engine.Rules
	adventures []*adventure.Adventure
}

// HasServerCopy is whether a table's packs include a copy of a server's.
func HasServerCopy(packs []engine.Homebrew) bool { return len(packs) > 0 && packs[0].ID == ServerPacks }

func (g *Game) isOwnCopy(pack engine.Homebrew) bool {
	return pack.ID == ServerPacks && g.hasFiles() && sameBody(pack, g.ownCopy)
}

func (g *Game) hasFiles() bool { return g.ownCopy.Body.Bytes() != nil }

// takeStock sorts what the server has into what came with Deckhand and what came from its files.
func (g *Game) takeStock() error {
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
	g.ownCopy, err = g.copyOf(g.own)
	return err
}

// copyOf stores a stock as a pack that has one more key.
func (g *Game) copyOf(from stock) (engine.Homebrew, error) {
	pack := g.NewPack()
	pack.Name, pack.Content = serverPacksName, from.rules.Content()
	body, err := pack.marshal()
	if err != nil {
		return engine.Homebrew{}, err
	}
	var keys map[string]json.RawMessage
	if err := json.Unmarshal(body, &keys); err != nil {
		return engine.Homebrew{}, err
	}
	if keys["adventures"], err = json.Marshal(from.adventures); err != nil {
		return engine.Homebrew{}, err
	}
	body, err = json.Marshal(keys)
	return engine.Homebrew{ID: ServerPacks, Name: serverPacksName, Body: engine.NewBlob(body)}, err
}

// stockOf is the inverse of copyOf.
func (g *Game) stockOf(copied engine.Homebrew) (stock, error) {
	pack, err := g.Decode(copied.Body.Bytes())
	if err != nil {
		return stock{}, err
	}
	for _, c := range g.listEditors(g.plain) {
		form := c.Form()
		if most := max(serverAllowance*form.Most, c.Len(g.plain.Content())); c.Len(pack.Content) > most {
			return stock{}, fmt.Errorf("it has over %d %s", most, strings.ToLower(form.Title))
		}
	}
	var more struct {
		Adventures []*adventure.Adventure `json:"adventures"`
	}
	err = json.Unmarshal(copied.Body.Bytes(), &more)
	if err != nil || slices.ContainsFunc(more.Adventures, (*adventure.Adventure).IsDamaged) {
		return stock{}, errors.New("its adventures are damaged")
	}
	rules, err := g.builtIn.rules.With(pack.Content)
	return stock{rules, more.Adventures}, err
}

// buildOnCopy gives what a table's other packs are laid on. If the copy cannot be used, that is the server's own content.
func (g *Game) buildOnCopy(b *built, copied engine.Homebrew) (engine.Rules, []*adventure.Adventure) {
	b.weight += len(copied.Body.Bytes())
	if g.isOwnCopy(copied) {
		return g.plain, g.adventures
	}
	kept, err := g.stockOf(copied)
	if err != nil {
		b.unfit = fmt.Errorf("the table’s copy of the server’s packs cannot be used: %w", err)
		return g.plain, g.adventures
	}
	b.supplemented = sync.OnceValues(func() (engine.Homebrew, bool) { return g.merge(kept, false) })
	b.updated = sync.OnceValues(func() (engine.Homebrew, bool) { return g.merge(kept, true) })
	return kept.rules, slices.Concat(g.builtIn.adventures, kept.adventures)
}

// merge adds the server's stock to a table's, and says whether that changed anything. Nothing is ever dropped,
// since a story may need it. What both have stays as the table has it, unless it is to be replaced.
func (g *Game) merge(kept stock, replace bool) (engine.Homebrew, bool) {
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
		adventures = slices.DeleteFunc(adventures, func(a *adventure.Adventure) bool { return hasAdventure(g.own.adventures, a) })
	}
	for _, a := range g.own.adventures {
		if replace || !hasAdventure(kept.adventures, a) {
			adventures = append(adventures, a)
		}
	}
	before, badBefore := g.copyOf(stock{kept.rules, byID(kept.adventures)})
	sorted, badSorted := g.copyOf(stock{rules, byID(adventures)})
	after, badAfter := g.copyOf(stock{rules, adventures})
	return after, errors.Join(badBefore, badSorted, badAfter) == nil && !sameBody(before, sorted)
}

func hasAdventure(list []*adventure.Adventure, a *adventure.Adventure) bool {
	return slices.ContainsFunc(list, func(other *adventure.Adventure) bool { return other.ID == a.ID })
}

// byID puts adventures in an order in which two lists can be compared.
func byID(list []*adventure.Adventure) []*adventure.Adventure {
	return slices.SortedStableFunc(slices.Values(list), func(a, b *adventure.Adventure) int { return strings.Compare(a.ID, b.ID) })
}

// Supplemented is a table's packs with whatever the server's files have that its copy of them lacks, and whether there was any.
func (g *Game) Supplemented(packs []engine.Homebrew) ([]engine.Homebrew, bool) {
	switch {
	case !g.hasFiles():
		return packs, false
	case !HasServerCopy(packs):
		return slices.Concat([]engine.Homebrew{g.ownCopy}, packs), true
	}
	return withCopy(packs, g.builtFor(packs[:1]).supplemented)
}

// Updated is a table's packs with everything that the server has in place of the table's copy of it, and whether that differs.
func (g *Game) Updated(packs []engine.Homebrew) ([]engine.Homebrew, bool) {
	if !HasServerCopy(packs) {
		return packs, false
	}
	return withCopy(packs, g.builtFor(packs[:1]).updated)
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
