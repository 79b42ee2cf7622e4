// Package editor is homebrew in a running server: packs that are edited through forms, and games that carry their
// own.
//
//   - The rules for a table's packs: game.go, cache.go and server_packs.go.
//   - One pack: pack.go and upgrade.go store it, and edit.go, sentence.go, bundle.go and proposal.go change it.
//   - Files: spreadsheet.go imports and exports a pack's lists, and compare.go says how two packs differ.
//   - Testing a design: balance*.go by simulation, and tryout.go in a fight that its designer plays.
//   - An adventure in a library: draft.go checks and stores it, and draft_*.go find the homebrew that it carries.
//   - The opponents in prepared scenes: bestiary.go, renames.go and scene.go.
package editor

import (
	"errors"
	"fmt"
	"strings"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/realdeck"
)

// Limits on the homebrew of one table.
const (
	MaxTablePacks = 12
	MaxTableBytes = 4 << 20
)

// Game is a game's rules, whose states may carry packs of their own.
type Game struct {
	engine.Rules
	game schema.Game
	// plain is the server's rules without adventures.
	plain      engine.Rules
	adventures []*adventure.Adventure
	// builtIn is what comes with Deckhand, and own is what this server has: the same, with the server's files.
	builtIn, own contentSet
	// ownCopy is own as a table keeps it. It has no body if the server has no files.
	ownCopy engine.Homebrew

	// cache holds the rules for each set of packs that a table has used lately.
	cache *lru.Cache[string, *builtRules]
	// builtInRatings holds the ratings of built-in contenders in balance tests, of which there are few.
	builtInRatings sync.Map
}

// builtRules is the rules for one table's set of packs.
type builtRules struct {
	engine.Rules
	packs []engine.Homebrew
	// plain is the rules without adventures, and renames those of each pack, by its ID.
	plain   engine.Rules
	renames map[string]Renames
	// supplemented and updated give what Game.Supplemented and Game.Updated put in place of the table's copy of the
	// server's files. They are read only when that copy is the one pack.
	supplemented, updated func() (engine.Homebrew, bool)
	// leftOut says which packs were left out and why, or is nil.
	leftOut error
	// size is what these rules count against cacheBytes.
	size int
}

// New takes rules from pack.Rules, and the adventures to play with them.
func New(game schema.Game, rules engine.Rules, adventures ...*adventure.Adventure) (*Game, error) {
	cache, err := lru.New[string, *builtRules](cacheBytes / entryBytes)
	if err != nil {
		return nil, err
	}
	g := &Game{
		Rules:      adventure.Wrap(rules, adventures...),
		game:       game,
		plain:      rules,
		adventures: adventures,
		cache:      cache,
	}
	return g, g.sortContent()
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

// Load restores a state with its own packs. A pack that no longer fits the server's content is left out, so that
// the table still opens.
func (g *Game) Load(saved engine.Saved) (engine.State, error) {
	state, err := g.Rules.Load(saved)
	if err != nil {
		return nil, err
	}
	if len(state.Shared().Homebrew) == 0 {
		return realdeck.Wrap(state), nil
	}
	rules, _ := g.WithHomebrew(state.Shared().Homebrew)
	return loadWhole(rules, saved)
}

// loadWhole also restores what a game with real cards adds.
func loadWhole(rules engine.Rules, saved engine.Saved) (engine.State, error) {
	state, err := rules.Load(saved)
	if err != nil {
		return nil, err
	}
	return realdeck.Wrap(state), nil
}

// Use is a copy of a state, with other packs. It refuses packs that do not go together.
func (g *Game) Use(state engine.State, packs []engine.Homebrew) (engine.State, error) {
	rules, err := g.WithHomebrew(packs)
	if err != nil {
		// A pack that had already stopped fitting must not block a change to the others.
		_, already := g.WithHomebrew(state.Shared().Homebrew)
		if already == nil || already.Error() != err.Error() {
			return nil, err
		}
	}
	state = state.Clone()
	state.Shared().Homebrew = packs
	saved, err := state.Save()
	if err != nil {
		return nil, err
	}
	return loadWhole(rules, saved)
}

// WithHomebrew is the rules with all of some packs that fit. The error names those that do not.
func (g *Game) WithHomebrew(packs []engine.Homebrew) (engine.Rules, error) {
	b := g.rulesFor(packs)
	return b.Rules, b.leftOut
}

func (g *Game) build(packs []engine.Homebrew) *builtRules {
	b := &builtRules{packs: packs, size: entryBytes, renames: map[string]Renames{}}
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
			b.leftOut = fmt.Errorf("a table can use at most %d packs, of %d MB in all", MaxTablePacks, MaxTableBytes>>20)
			break
		}
		if err := g.addPack(b, base, pack); err != nil {
			b.leftOut = errors.Join(b.leftOut, fmt.Errorf("%.60q does not fit at this table: %w", pack.Name, err))
		}
	}
	b.size += size
	b.Rules = adventure.Wrap(b.plain, adventures...)
	return b
}

func (g *Game) addPack(b *builtRules, base engine.Rules, from engine.Homebrew) error {
	pack, err := g.Decode(from.Body.Bytes())
	if err != nil {
		return err
	}
	more, err := g.layOver(base, b.plain, pack.Content)
	if err != nil {
		return err
	}
	b.plain = more
	b.renames[from.ID] = pack.Renames
	return nil
}

// layOver adds a pack to some rules, within the limit on each list. The entries of base, from which the rules
// started, do not count against the limits.
func (g *Game) layOver(base, rules engine.Rules, pack any) (engine.Rules, error) {
	editors := g.listEditors(g.plain)
	// A long list is refused before the game spends time on it.
	for _, list := range editors {
		if err := checkLength(list.Form(), list.Len(pack)); err != nil {
			return nil, err
		}
	}
	more, err := rules.With(pack)
	if err != nil {
		return nil, err
	}
	for _, list := range editors {
		added := list.Len(more.Content()) - list.Len(base.Content())
		if err := checkLength(list.Form(), added); err != nil {
			return nil, err
		}
	}
	return more, nil
}

func checkLength(form schema.Form, length int) error {
	if length > form.Most {
		return fmt.Errorf("there can be at most %d homebrew %s, not %d", form.Most, strings.ToLower(form.Title), length)
	}
	return nil
}

func (g *Game) listEditors(rules engine.Rules) []schema.ListEditor {
	return g.game.ListEditors(rules.Content())
}
