// This file holds what a prepared scene needs to know of the command that adds opponents.

package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
)

// FoeArg is the arg that names a pack's opponent.
func (*Rules) FoeArg() string { return "foe" }

// Excerpt is the content that a command relies on, as a pack, and whether all of it was found.
func (r *Rules) Excerpt(add *engine.Command) (any, bool) {
	var excerpt content.Pack
	opponent, found := content.Find(r.pack.Opponents, add.Args["foe"])
	if found {
		excerpt.Opponents = []content.Opponent{opponent}
	}
	whole := found || add.Args["foe"] == ""
	for _, id := range []string{opponent.Class, add.Args["class"]} {
		if id == "" || id == content.NoClass || content.IndexOf(excerpt.Classes, id) >= 0 {
			continue
		}
		class, known := content.Find(r.pack.Classes, id)
		if !known {
			return &excerpt, false
		}
		excerpt.Classes = append(excerpt.Classes, class)
	}
	return &excerpt, whole
}

// Improvise rewrites a command whose content is missing to do without it. That is possible only if the command gives
// both sizes.
func (r *Rules) Improvise(add *engine.Command) bool {
	if add.Args["hand"] == "" || add.Args["health"] == "" {
		return false
	}
	delete(add.Args, "foe")
	if content.IndexOf(r.pack.Classes, add.Args["class"]) < 0 {
		delete(add.Args, "class")
	}
	return true
}
