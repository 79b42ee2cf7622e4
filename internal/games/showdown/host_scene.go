// This file holds what a prepared scene needs to know of the command that adds opponents.

package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// FoeArg is the arg that names a pack's opponent.
func (*Rules) FoeArg() string { return "foe" }

// Excerpt is the content that a command relies on, as a pack, and whether all of it was found.
func (r *Rules) Excerpt(add *engine.Command) (any, bool) {
	var excerpt content.Pack
	hasOpponent := r.excerptOpponent(&excerpt, add.Args["foe"])
	hasClass := r.excerptClass(&excerpt, add.Args["class"])
	return &excerpt, hasOpponent && hasClass
}

// excerptOpponent adds an opponent to an excerpt, with its class and all that it can summon. It says whether all were
// found.
func (r *Rules) excerptOpponent(excerpt *content.Pack, name string) bool {
	if name == "" || content.IndexOf(excerpt.Opponents, name) >= 0 {
		return true
	}
	opponent, found := content.Find(r.pack.Opponents, name)
	if !found {
		return false
	}
	excerpt.Opponents = append(excerpt.Opponents, opponent)
	r.excerptSummoned(excerpt, opponent.OwnPowers)
	return r.excerptClass(excerpt, opponent.Class)
}

func (r *Rules) excerptClass(excerpt *content.Pack, id string) bool {
	if id == "" || id == content.NoClass || content.IndexOf(excerpt.Classes, id) >= 0 {
		return true
	}
	class, found := content.Find(r.pack.Classes, id)
	if found {
		excerpt.Classes = append(excerpt.Classes, class)
		r.excerptSummoned(excerpt, class.OwnPowers)
	}
	return found
}

// excerptSummoned always finds them, since packs are refused if they summon what they lack.
func (r *Rules) excerptSummoned(excerpt *content.Pack, powers []power.Power) {
	for _, name := range power.Summoned(powers...) {
		r.excerptOpponent(excerpt, name)
	}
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
