package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// This file is what a prepared scene needs to know of the command that adds opponents.

func (*Rules) FoeArg() string { return "from" }

func (rules *Rules) Excerpt(add *engine.Command) (any, bool) {
	var pack Pack
	from, class := add.Args["from"], add.Args["class"]
	var classes, spells, miracles, items []string
	whole := from == ""
	if monster := named(rules.Monsters, from); monster != nil {
		pack.Monsters, whole = []Monster{*monster}, true
	}
	if rival := named(rules.Rivals, from); rival != nil {
		pack.Rivals, whole = []ReadyMade{*rival}, true
		classes, spells, miracles, items = []string{rival.Class}, rival.Spells, rival.Miracles, rival.Items
	}
	if named(rules.Classes, class) != nil {
		classes = append(classes, class)
	} else if class != "" && class != noClass {
		whole = false
	}
	pack.Classes = pick(rules.Classes, classes)
	for _, c := range pack.Classes {
		spells, miracles = slices.Concat(spells, c.Spells), slices.Concat(miracles, c.Miracles)
	}
	pack.Spells, pack.Miracles, pack.Items = pick(rules.Spells, spells), pick(rules.Miracles, miracles), pick(rules.Items, items)
	return &pack, whole
}

func (rules *Rules) Improvise(add *engine.Command) bool {
	isMonster := add.Args["toughness"] != "" && add.Args["hits"] != ""
	isRival := add.Args["level"] != "" && named(rules.Classes, add.Args["class"]) != nil
	if !isMonster && !isRival {
		return false
	}
	delete(add.Args, "from")
	return true
}
