package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// What a prepared scene needs to know of the command that adds opponents.

func (*Rules) FoeArg() string { return "from" }

// Excerpt is a pack of the entries that the command needs, and whether all of them were found.
func (rules *Rules) Excerpt(add *engine.Command) (any, bool) {
	var pack content.Pack
	// needs gathers names, as a rival lists them.
	var needs content.ReadyMade
	var classes []string
	from := add.Args["from"]
	if monster := content.Find(rules.Monsters, from); monster != nil {
		pack.Monsters = []content.Monster{*monster}
	}
	if rival := content.Find(rules.Rivals, from); rival != nil {
		pack.Rivals = []content.ReadyMade{*rival}
		needs = *rival
		classes = append(classes, rival.Class)
	}
	whole := from == "" || len(pack.Monsters)+len(pack.Rivals) > 0
	if class := add.Args["class"]; content.Find(rules.Classes, class) != nil {
		classes = append(classes, class)
	} else if class != "" && class != noClass {
		whole = false
	}
	pack.Classes = content.Pick(rules.Classes, classes)
	for _, class := range pack.Classes {
		needs.Spells = slices.Concat(needs.Spells, class.Spells)
		needs.Miracles = slices.Concat(needs.Miracles, class.Miracles)
	}
	pack.Spells = content.Pick(rules.Spells, needs.Spells)
	pack.Miracles = content.Pick(rules.Miracles, needs.Miracles)
	pack.Items = content.Pick(rules.Items, needs.Items)
	rules.addSummoned(&pack)
	return &pack, whole
}

// addSummoned adds to an excerpt every monster that anything in it can summon, and those that they can in turn.
func (rules *Rules) addSummoned(pack *content.Pack) {
	powers := slices.Concat(pack.Spells, pack.Miracles)
	for _, class := range pack.Classes {
		powers = append(powers, class.Powers...)
	}
	for _, item := range pack.Items {
		powers = append(powers, item.Powers...)
		if magic := item.Magic(); magic != nil {
			powers = append(powers, *magic)
		}
	}
	add := func(powers []content.Power) {
		for _, m := range content.Pick(rules.Monsters, power.Summoned(powers...)) {
			if !slices.ContainsFunc(pack.Monsters, func(other content.Monster) bool { return other.Name == m.Name }) {
				pack.Monsters = append(pack.Monsters, m)
			}
		}
	}
	add(powers)
	for i := 0; i < len(pack.Monsters); i++ {
		add(slices.Concat(pack.Monsters[i].Abilities, pack.Monsters[i].Powers))
	}
}

// Improvise makes the command stand on its own numbers, if it has enough of them, instead of on a pack's entry.
func (rules *Rules) Improvise(add *engine.Command) bool {
	isMonster := add.Args["toughness"] != "" && add.Args["hits"] != ""
	isRival := add.Args["level"] != "" && content.Find(rules.Classes, add.Args["class"]) != nil
	if !isMonster && !isRival {
		return false
	}
	delete(add.Args, "from")
	return true
}
