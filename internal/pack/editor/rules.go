// Package editor is homebrew in a running server: packs that are edited through forms, and games that carry their own.
package editor

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
)

// Limits on the homebrew of one table.
const (
	MaxTablePacks = 12
	MaxTableBytes = 4 << 20
)

// Sizes of the cache of built rules, in bytes of packs. Each entry also holds its own copy of the adventures.
const (
	cacheBytes = 16 << 20
	entryBytes = 128 << 10
)

// Game is a game's rules, whose states may carry packs of their own.
type Game struct {
	engine.Rules
	game       schema.Game
	plain      engine.Rules
	adventures []*adventure.Adventure
	// builtIn is what comes with Deckhand, and own is what this server has: the same, with the server's files.
	builtIn, own stock
	// ownCopy is own as a table keeps it. It has no body if the server has no files.
	ownCopy engine.Homebrew

	mu     sync.Mutex
	built  map[string]*built
	weight int
	// benchmarks holds the figures of built-in contenders, of which there are few.
	benchmarks sync.Map
}

// built is the rules for some packs.
type built struct {
	engine.Rules
	packs []engine.Homebrew
	// plain is the rules without adventures, and renames those of each pack, by its ID.
	plain   engine.Rules
	renames map[string]Renames
	// supplemented and updated are later copies of the server's files, for when packs is only the table's copy of them.
	supplemented, updated func() (engine.Homebrew, bool)
	// unfit is why some were left out, or nil.
	unfit  error
	weight int
}

// New takes rules from pack.Rules, and the adventures to play with them.
func New(game schema.Game, rules engine.Rules, adventures ...*adventure.Adventure) (*Game, error) {
	g := &Game{Rules: adventure.Wrap(rules, adventures...), game: game, plain: rules, adventures: adventures, built: map[string]*built{}}
	return g, g.takeStock()
}

// Builtin is a game with the content and adventures that come with Deckhand.
func Builtin(game schema.Game) (*Game, error) {
	rules, err := pack.Builtin(game)
	if err != nil {
		return nil, err
	}
	adventures, err := adventure.Included(game)
	if err != nil {
		return nil, err
	}
	return New(game, rules, adventures...)
}

// Load never fails for a pack's sake: one that no longer fits the server's own content is left out.
func (g *Game) Load(saved engine.Saved) (engine.State, error) {
	state, err := g.Rules.Load(saved)
	if err != nil || len(state.Shared().Homebrew) == 0 {
		return state, err
	}
	rules, _ := g.WithHomebrew(state.Shared().Homebrew)
	return rules.Load(saved)
}

// Use is a copy of a state, with other packs. It refuses packs that do not go together.
func (g *Game) Use(state engine.State, packs []engine.Homebrew) (engine.State, error) {
	rules, err := g.WithHomebrew(packs)
	// A pack that had stopped fitting must not block a change to the others.
	if _, already := g.WithHomebrew(state.Shared().Homebrew); err != nil && (already == nil || already.Error() != err.Error()) {
		return nil, err
	}
	state = state.Clone()
	state.Shared().Homebrew = packs
	saved, err := state.Save()
	if err != nil {
		return nil, err
	}
	return rules.Load(saved)
}

// WithHomebrew is the rules with all of some packs that fit. The error names those that do not.
func (g *Game) WithHomebrew(packs []engine.Homebrew) (engine.Rules, error) {
	b := g.builtFor(packs)
	return b.Rules, b.unfit
}

func (g *Game) builtFor(packs []engine.Homebrew) *built {
	if len(packs) == 0 || len(packs) == 1 && g.isOwnCopy(packs[0]) {
		return &built{Rules: g.Rules, plain: g.plain}
	}
	var key strings.Builder
	for _, pack := range packs {
		key.WriteString(pack.ID + "/" + pack.Body.ID() + "/")
	}
	g.mu.Lock()
	b := g.built[key.String()]
	g.mu.Unlock()
	// An imported table can give any body any ID.
	if b == nil || !slices.EqualFunc(b.packs, packs, sameBody) {
		b = g.build(packs)
		g.remember(key.String(), b)
	}
	return b
}

func sameBody(a, b engine.Homebrew) bool { return bytes.Equal(a.Body.Bytes(), b.Body.Bytes()) }

func (g *Game) remember(key string, b *built) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if old := g.built[key]; old != nil {
		g.weight -= old.weight
		delete(g.built, key)
	}
	for other, old := range g.built {
		if g.weight+b.weight <= cacheBytes {
			break
		}
		g.weight -= old.weight
		delete(g.built, other)
	}
	g.built[key], g.weight = b, g.weight+b.weight
}

func (g *Game) build(packs []engine.Homebrew) *built {
	b := &built{packs: packs, weight: entryBytes, renames: map[string]Renames{}}
	base, adventures := g.plain, g.adventures
	if HasServerCopy(packs) {
		base, adventures = g.buildOnCopy(b, packs[0])
		packs = packs[1:]
	}
	b.plain = base
	size := 0
	for i, pack := range packs {
		size += len(pack.Body.Bytes())
		if i == MaxTablePacks || size > MaxTableBytes {
			b.unfit = fmt.Errorf("a table can use at most %d packs, of %d MB in all", MaxTablePacks, MaxTableBytes>>20)
			break
		}
		if err := g.layer(b, base, pack); err != nil {
			b.unfit = errors.Join(b.unfit, fmt.Errorf("%.60q does not fit at this table: %w", pack.Name, err))
		}
	}
	b.weight += size
	b.Rules = adventure.Wrap(b.plain, adventures...)
	return b
}

func (g *Game) layer(b *built, base engine.Rules, from engine.Homebrew) error {
	pack, err := g.Decode(from.Body.Bytes())
	if err != nil {
		return err
	}
	more, err := g.layOver(base, b.plain, pack.Content)
	if err == nil {
		b.plain, b.renames[from.ID] = more, pack.Renames
	}
	return err
}

// lay adds a pack, within the limits on each list.
func (g *Game) lay(rules engine.Rules, pack any) (engine.Rules, error) {
	return g.layOver(g.plain, rules, pack)
}

// layOver is lay for rules that started from a base, whose entries do not count against the limits.
func (g *Game) layOver(base, rules engine.Rules, pack any) (engine.Rules, error) {
	crafts := g.listEditors(g.plain)
	check := func(count func(schema.ListEditor) int) error {
		for _, c := range crafts {
			if form := c.Form(); count(c) > form.Most {
				return fmt.Errorf("there can be at most %d homebrew %s, not %d", form.Most, strings.ToLower(form.Title), count(c))
			}
		}
		return nil
	}
	// A long list is refused before the game spends time on it.
	if err := check(func(c schema.ListEditor) int { return c.Len(pack) }); err != nil {
		return nil, err
	}
	more, err := rules.With(pack)
	if err != nil {
		return nil, err
	}
	return more, check(func(c schema.ListEditor) int { return c.Len(more.Content()) - c.Len(base.Content()) })
}

func (g *Game) listEditors(rules engine.Rules) []schema.ListEditor {
	return g.game.ListEditors(rules.Content())
}
