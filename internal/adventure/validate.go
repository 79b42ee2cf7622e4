package adventure

import (
	"maps"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
)

// A validator finds what would stop an adventure from being played. To check numbers such as a difficulty, it asks
// the game itself, in a trial state that nobody sees.
type validator struct {
	*Adventure
	rules engine.Rules
	trial *State

	faults []Fault
	// found counts faults, listed or not, by whether they are of flow.
	found map[bool]int

	// These are the names that the file may use.
	abilities, magic, items, sizes, classes, foes, deeds, deedsAndItems, counters, scenes Words
	isScene                                                                               map[string]bool
	// links holds the scenes that each scene can lead to.
	links map[string][]string
	// able holds the answers of ableClasses.
	able map[string]Words
	// keys holds each list of known names in the form that is compared, by its noun.
	keys map[string]map[string]bool
}

// Validate lists an adventure's faults, at their lines in its file. It also respells classes and abilities as the game
// does, which play needs.
func (a *Adventure) Validate(rules engine.Rules, file *yamlfile.File) ([]Fault, error) {
	game, err := newGame(rules, nil, scratchEnv())
	if err != nil {
		return nil, err
	}
	v := &validator{
		Adventure: a,
		rules:     rules,
		trial:     &State{State: game, rules: Wrap(rules).(*storyRules)},
		found:     map[bool]int{},
		isScene:   map[string]bool{},
		links:     map[string][]string{},
		able:      map[string]Words{},
		keys:      map[string]map[string]bool{},
	}
	v.story(place{node: file.Root, line: 1})
	slices.SortStableFunc(v.faults, func(x, y Fault) int { return x.Line - y.Line })
	return v.faults, nil
}

func (v *validator) story(top place) {
	v.gatherNames(top)
	v.header(top)
	if v.Kind == KindOracle {
		if len(v.faults) == 0 {
			v.tables(top.key("tables"))
		}
		return
	}
	v.handouts(top.key("handouts"))
	v.counterList(top.key("counters"))
	for i := range v.Scenes {
		v.scene(&v.Scenes[i], top.key("scenes").item(i))
	}
	v.rooms(top)
	v.paths(top.key("scenes"))
	if len(v.faults) == 0 {
		v.loops(top.key("scenes"))
	}
}

// requireKnown records a fault for each given name that is not among the known ones.
func (v *validator) requireKnown(noun string, known Words, at place, given ...string) {
	if v.keys[noun] == nil {
		v.keys[noun] = map[string]bool{}
		for _, name := range known {
			v.keys[noun][names.Key(name)] = true
		}
	}
	for i, name := range given {
		if !v.keys[noun][names.Key(name)] {
			v.reportUnknown(noun, name, known, at.element(i))
		}
	}
}

func (v *validator) requireOneOf(at place, key, value string, values ...string) {
	if value != "" && !slices.Contains(values, value) {
		v.report(at.key(key), "%s cannot be %s%s", key, yamlfile.Excerpt(value), yamlfile.Suggest(value, values))
	}
}

func (v *validator) requireAllowed(r *engine.Refusal, at place) {
	if r != nil {
		v.report(at, "%v", r)
	}
}

func (v *validator) gatherNames(top place) {
	v.abilities, v.magic, v.items, v.sizes = v.trial.Vocabulary()
	catalog := v.rules.Catalog()
	for _, class := range v.trial.rules.everyClass() {
		v.classes = append(v.classes, class.ID)
	}
	if len(catalog.Classes) > 0 {
		v.trial.recruit(catalog.Classes[0], scratchEnv())
	}
	for _, foe := range catalog.Foes {
		v.foes = append(v.foes, foe.Name)
	}
	listed := map[string]bool{}
	for _, name := range v.items {
		listed[names.Key(name)] = true
	}
	for i, item := range v.Items {
		at := top.key("items").item(i)
		v.requireAllowed(engine.CheckName(item.Name), at)
		key := names.Key(item.Name)
		v.require(!listed[key], at, "there is already an item called %s", yamlfile.Excerpt(item.Name))
		v.items = append(v.items, item.Name)
		listed[key] = true
	}
	for i, scene := range v.Scenes {
		at := top.key("scenes").item(i).key("id")
		v.require(scene.ID != "" && scene.ID != onward, at, "a scene needs an id, other than %q", onward)
		repeated := scene.ID != "" && v.isScene[scene.ID]
		v.require(!repeated, at, "there is already a scene called %s", yamlfile.Excerpt(scene.ID))
		v.scenes = append(v.scenes, scene.ID)
		v.isScene[scene.ID] = true
		v.deeds = append(v.deeds, scene.Deeds...)
	}
	slices.Sort(v.deeds)
	v.deeds = slices.Compact(v.deeds)
	v.deedsAndItems = slices.Concat(v.deeds, v.items)
}

func (v *validator) header(top place) {
	info := v.rules.Info()
	rightGame := strings.EqualFold(v.System, info.ID)
	v.require(rightGame, top.key("system"), "system must be %q, not %s", info.ID, yamlfile.Excerpt(v.System))
	v.requireAllowed(engine.CheckName(v.Name), top.key("name"))
	v.requireOneOf(top, "kind", v.Kind, kinds...)
	var presets []string
	for _, preset := range info.Presets {
		presets = append(presets, preset.ID)
	}
	v.requireOneOf(top, "preset", v.Preset, presets...)
	oracle := v.Kind == KindOracle
	tutorial := v.Kind == KindTutorial
	delve := v.Kind == KindDelve
	v.require(oracle == (len(v.Tables) > 0), top.key("tables"), "an oracle, and only an oracle, has tables")
	v.require(oracle == (len(v.Scenes) == 0), top.key("scenes"), "every kind of file but an oracle has scenes")
	v.require(tutorial == (v.Hero != nil), top.key("hero"), "a tutorial, and only a tutorial, has a hero")
	v.require(delve == (v.Rooms != nil), top.key("rooms"), "a delve, and only a delve, has rooms")
	const onlyDelves = "a delve, and only a delve, has turn-back"
	v.requireElse(noTurnBack, !delve || v.TurnBack != "", top.key("turn-back"), onlyDelves)
	v.require(delve || v.TurnBack == "", top.key("turn-back"), onlyDelves)
	for _, class := range slices.Sorted(maps.Keys(v.LoneGuard)) {
		at := top.key("lone-guard").key(class)
		v.requireKnown("class", v.classes, at, class)
		v.guard(v.LoneGuard[class], at)
	}
	if v.Hero != nil {
		v.requireAllowed(engine.CheckFreeName(nil, v.Hero.Name), top.key("hero"))
		v.requireKnown("class", v.classes, top.key("hero").key("class"), v.Hero.Class)
		v.Hero.Class = v.classes.spelling(v.Hero.Class)
	}
}

func (v *validator) tables(at place) {
	for i, table := range v.Tables {
		v.requireAllowed(engine.CheckName(table.Name), at.item(i))
		v.require(len(table.Columns) > 0, at.item(i), "a table needs columns")
		for j, column := range table.Columns {
			fits := len(column) > 0 && len(column) <= card.PackSize
			v.require(fits, at.item(i).key("columns").item(j), "a column has 1 to %d entries", card.PackSize)
		}
	}
}

func (v *validator) rooms(top place) {
	if v.Rooms == nil {
		return
	}
	v.link(onward, top, "turn-back", v.TurnBack)
	for _, suit := range card.Suits {
		at := top.key("rooms").key(suit.Name())
		rooms := v.Rooms.of(suit)
		v.require(len(rooms) > 0 && len(rooms) <= card.King, at, "%s needs 1 to %d rooms", suit.Name(), card.King)
		for i, room := range rooms {
			if !v.isScene[room] {
				v.reportUnknown("scene", room, v.scenes, at.item(i))
			}
		}
		v.links[onward] = append(v.links[onward], rooms...)
	}
}
