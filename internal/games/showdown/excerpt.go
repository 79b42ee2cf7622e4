package showdown

import "github.com/deckhand-rpg/deckhand/internal/engine"

// This file is what a prepared scene needs to know of the command that adds opponents.

func (*Rules) FoeArg() string { return "foe" }

func (r *Rules) Excerpt(add *engine.Command) (any, bool) {
	var pack Pack
	opponent, found := find(r.content.Opponents, add.Args["foe"])
	if found {
		pack.Opponents = []Opponent{opponent}
	}
	whole := found || add.Args["foe"] == ""
	for _, id := range []string{opponent.Class, add.Args["class"]} {
		if id == "" || id == noClass || indexOf(pack.Classes, id) >= 0 {
			continue
		}
		class, known := find(r.content.Classes, id)
		if !known {
			return &pack, false
		}
		pack.Classes = append(pack.Classes, class)
	}
	return &pack, whole
}

func (r *Rules) Improvise(add *engine.Command) bool {
	if add.Args["hand"] == "" || add.Args["health"] == "" {
		return false
	}
	delete(add.Args, "foe")
	if indexOf(r.content.Classes, add.Args["class"]) < 0 {
		delete(add.Args, "class")
	}
	return true
}
