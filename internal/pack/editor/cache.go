package editor

import (
	"bytes"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// cacheBytes bounds the cache of built rules, in bytes of packs. Each entry counts entryBytes more, for its own
// copy of the adventures.
const (
	cacheBytes = 16 << 20
	entryBytes = 128 << 10
)

// rulesFor builds the rules for some packs, or takes them from the cache.
func (g *Game) rulesFor(packs []engine.Homebrew) *builtRules {
	if len(packs) == 0 || len(packs) == 1 && g.isOwnCopy(packs[0]) {
		return &builtRules{Rules: g.Rules, plain: g.plain}
	}
	var key strings.Builder
	for _, pack := range packs {
		key.WriteString(pack.ID + "/" + pack.Body.ID() + "/")
	}
	b, cached := g.cache.Get(key.String())
	// An imported table can give any body any ID, so the bodies are compared too.
	if !cached || !slices.EqualFunc(b.packs, packs, sameBody) {
		b = g.build(packs)
		g.addToCache(key.String(), b)
	}
	return b
}

func sameBody(a, b engine.Homebrew) bool { return bytes.Equal(a.Body.Bytes(), b.Body.Bytes()) }

func (g *Game) addToCache(key string, b *builtRules) {
	g.cache.Add(key, b)
	for g.cache.Len() > 1 && g.cachedBytes() > cacheBytes {
		g.cache.RemoveOldest()
	}
}

func (g *Game) cachedBytes() (total int) {
	for _, b := range g.cache.Values() {
		total += b.size
	}
	return total
}
