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

// maxAmount bounds damage and healing, maxScore the points of one scene, and maxGuard the bonus of a guard.
const (
	maxAmount = 20
	maxScore  = 1000
	maxGuard  = 20
)

// place is a value of the file. Where the value is missing it is the nearest one around it.
type place struct {
	node *yamlfile.Node
	line int
}

func (p place) key(key string) place {
	for _, entry := range p.node.Entries {
		if entry.Key == key {
			return place{entry.Value, entry.Line}
		}
	}
	return place{&yamlfile.Node{}, p.line}
}

func (p place) item(i int) place {
	if i >= len(p.node.Items) {
		return p
	}
	return place{p.node.Items[i], p.node.Items[i].Line}
}

// A validator finds what would stop an adventure from being played. To check numbers such as a difficulty, it asks
// the game itself, in a trial state that nobody sees.
type validator struct {
	*Adventure
	file  *yamlfile.File
	rules engine.Rules
	trial *State

	// These are the names that the file may use.
	abilities, magic, items, sizes, classes, foes, deeds, deedsAndItems, scenes Words
	// links holds the scenes that each scene can lead to.
	links map[string][]string
	// able holds the answers of ableClasses.
	able map[string]Words
	// keys holds each list of known names in the form that is compared, by its noun.
	keys map[string]map[string]bool
}

func validate(rules engine.Rules, a *Adventure, file *yamlfile.File) error {
	game, err := newGame(rules, nil, scratchEnv())
	if err != nil {
		return err
	}
	v := &validator{
		Adventure: a,
		file:      file,
		rules:     rules,
		trial:     &State{State: game, rules: Wrap(rules).(*storyRules)},
		links:     map[string][]string{},
		able:      map[string]Words{},
		keys:      map[string]map[string]bool{},
	}
	top := place{file.Root, 1}
	v.gatherNames(top)
	v.header(top)
	if a.Kind == KindOracle {
		if file.Err() == nil {
			v.tables(top.key("tables"))
		}
		return file.Err()
	}
	for i := range a.Scenes {
		v.scene(&a.Scenes[i], top.key("scenes").item(i))
	}
	v.rooms(top)
	v.paths(top.key("scenes"))
	if file.Err() == nil {
		v.loops(top.key("scenes"))
	}
	return file.Err()
}

func (v *validator) require(holds bool, at place, format string, args ...any) {
	if !holds {
		v.file.Fault(at.line, format, args...)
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
		if !v.keys[noun][names.Key(name)] && !v.file.Full() {
			v.file.Fault(at.item(i).line, "unknown %s %s%s", noun, yamlfile.Excerpt(name), yamlfile.Suggest(name, known))
		}
	}
}

func (v *validator) requireOneOf(at place, key, value string, values ...string) {
	if value != "" && !slices.Contains(values, value) {
		v.file.Fault(at.key(key).line, "%s cannot be %s%s", key, yamlfile.Excerpt(value), yamlfile.Suggest(value, values))
	}
}

func (v *validator) requireAllowed(r *engine.Refusal, at place) {
	if r != nil {
		v.file.Fault(at.line, "%v", r)
	}
}

func (v *validator) gatherNames(top place) {
	v.abilities, v.magic, v.items, v.sizes = v.trial.Vocabulary()
	catalog := v.rules.Catalog()
	for _, class := range catalog.Classes {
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
		repeated := scene.ID != "" && slices.Contains(v.scenes, scene.ID)
		v.require(!repeated, at, "there is already a scene called %s", yamlfile.Excerpt(scene.ID))
		v.scenes = append(v.scenes, scene.ID)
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
	v.require(delve == (v.TurnBack != ""), top.key("turn-back"), "a delve, and only a delve, has turn-back")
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

// link checks the scene that a key names, and records the link to it.
func (v *validator) link(from string, at place, key, to string) {
	at = at.key(key)
	switch {
	case to == "":
		v.file.Fault(at.line, "dead end: %q must name a scene", key)
	case slices.Contains(v.scenes, to) || to == onward && v.Kind == KindDelve:
		v.links[from] = append(v.links[from], to)
		return
	case !v.file.Full():
		v.file.Fault(at.line, "unknown scene %s%s", yamlfile.Excerpt(to), yamlfile.Suggest(to, v.scenes))
	}
	// One mistyped name is not also reported as a dead end of every scene before it.
	v.links[from] = append(v.links[from], "")
}

func (v *validator) scene(scene *Scene, at place) {
	for i := range scene.Also {
		v.needs(&scene.Also[i].Needs, at.key("also").item(i))
	}
	v.requireAllowed(engine.CheckText(scene.Truth), at.key("truth"))
	v.effects(scene, at)
	v.tutorialKeys(scene, at)
	exits := 0
	for _, given := range []bool{
		len(scene.Choices) > 0,
		scene.Check != nil,
		scene.Fight != nil,
		scene.Next != "",
		len(scene.Branch) > 0,
		scene.Ending != "",
	} {
		if given {
			exits++
		}
	}
	const list = "choices, check, fight, next, branch or ending"
	v.require(exits > 0, at, "dead end: scene %s needs one of %s", yamlfile.Excerpt(scene.ID), list)
	v.require(exits < 2, at, "scene %s must have only one of %s", yamlfile.Excerpt(scene.ID), list)
	if exits == 0 || scene.Ending != "" {
		v.links[scene.ID] = []string{""}
	}
	v.requireOneOf(at, "ending", scene.Ending, Won, Lost)
	v.require(scene.Ending == "" || scene.Title != "", at, "an ending needs a title")
	v.choices(scene, at.key("choices"))
	v.check(scene.ID, scene.Check, at.key("check"))
	v.fight(scene, at.key("fight"))
	if scene.Next != "" {
		v.link(scene.ID, at, "next", scene.Next)
	}
	for i := range scene.Branch {
		branch := &scene.Branch[i]
		at := at.key("branch").item(i)
		v.needs(&branch.Needs, at)
		v.link(scene.ID, at, "to", branch.To)
		last := i == len(scene.Branch)-1
		v.require(branch.none() == last, at, "the last branch, and only the last, must have no condition")
	}
}

func (v *validator) needs(n *Needs, at place) {
	v.requireKnown("class", v.classes, at.key("class"), n.Class...)
	v.requireKnown("item", v.items, at.key("item"), n.Item...)
	v.requireKnown("deed", v.deeds, at.key("deed"), n.Deed...)
	v.requireKnown("deed or item", v.deedsAndItems, at.key("unless"), n.Unless...)
	if n.Spell != "" {
		v.requireKnown("spell", v.magic, at.key("spell"), n.Spell)
	}
}

func (v *validator) effects(scene *Scene, at place) {
	v.requireKnown("item", v.items, at.key("give"), scene.Give...)
	v.requireKnown("item", v.items, at.key("take"), scene.Take...)
	v.requireOneOf(at, "rest", scene.Rest, "day", "full")
	v.require(scene.Hurt >= 0 && scene.Hurt <= maxAmount, at.key("hurt"), "hurt runs from 0 to %d", maxAmount)
	v.require(scene.Heal >= 0 && scene.Heal <= maxAmount, at.key("heal"), "heal runs from 0 to %d", maxAmount)
	scoreFits := scene.Score >= -maxScore && scene.Score <= maxScore
	v.require(scoreFits, at.key("score"), "score runs from %d to %d", -maxScore, maxScore)
	if scene.Boon != nil {
		v.requireAllowed(v.trial.checkAsGM(scene.Boon.on(v.trial.Shared().LastID)), at.key("boon"))
	}
}

func (v *validator) tutorialKeys(scene *Scene, at place) {
	scripted := len(scene.Coach)+len(scene.Draws)+len(scene.placed()) > 0 || scene.Trump != card.NoSuit
	v.require(!scripted || v.Kind == KindTutorial, at, "only a tutorial has hand, draws, cards, trump or coach")
	for i, advice := range scene.Coach {
		_, known := v.rules.Notation(advice.When)
		line := at.key("coach").item(i)
		isMoment := slices.Contains([]string{whenSuggested, whenChoosing, whenWaiting}, advice.When)
		v.require(known || isMoment, line, "unknown moment %s: it is a verb of the game, %s, %s or %s",
			yamlfile.Excerpt(advice.When), whenSuggested, whenChoosing, whenWaiting)
		v.require(!isMoment || len(advice.Cards) == 0, line, "a line with cards needs a verb as its moment")
	}
	placed := scene.placed()
	for i, c := range placed {
		v.require(!placed[:i].Has(c), at.key("hand"), "%s is dealt twice", c)
	}
}

func (v *validator) choices(scene *Scene, list place) {
	always := len(scene.Choices) == 0
	for i := range scene.Choices {
		choice := &scene.Choices[i]
		at := list.item(i)
		if choice.none() && !choice.Once {
			always = true
		}
		v.needs(&choice.Needs, at)
		v.require(strings.TrimSpace(choice.Text) != "", at, "a choice needs text")
		v.require(choice.To == "" || choice.Check == nil, at, "a choice has either to or check, not both")
		v.check(scene.ID, choice.Check, at.key("check"))
		if choice.Check == nil {
			v.link(scene.ID, at, "to", choice.To)
		}
	}
	v.require(always, list, "dead end for some parties: one choice must have no condition and no once")
}

func (v *validator) check(from string, check *Check, at place) {
	if check == nil {
		return
	}
	v.link(from, at, "pass", check.Pass)
	v.link(from, at, "fail", check.Fail)
	v.requireAllowed(engine.CheckText(check.Text), at.key("text"))
	ability := ""
	if len(v.abilities) > 0 {
		v.requireKnown("ability", v.abilities, at.key("ability"), check.Ability)
		// Any ability will do for trying the difficulty.
		ability = v.abilities[0]
		check.Ability = v.abilities.spelling(check.Ability)
	}
	v.require(ability != "" || check.Ability == "", at.key("ability"), "%s has no abilities", v.rules.Info().Title)
	call := v.trial.CheckCommand(v.trial.Shared().LastID, ability, check.Difficulty)
	v.requireAllowed(v.trial.checkAsGM(call), at.key("difficulty"))
}

func (v *validator) fight(scene *Scene, at place) {
	fight := scene.Fight
	if fight == nil {
		return
	}
	v.link(scene.ID, at, "win", fight.Win)
	v.link(scene.ID, at, "lose", fight.Lose)
	if fight.StandOff != "" {
		v.link(scene.ID, at, "stand-off", fight.StandOff)
	}
	for _, bonus := range fight.Guard {
		v.guard(bonus, at.key("guard"))
	}
	var foes [largestListedParty + 1]int
	for i := range fight.Foes {
		foe := &fight.Foes[i]
		at := at.key("foes").item(i)
		v.requireKnown("foe", v.foes, at.key("foe"), foe.Foe)
		v.requireKnown("size", v.sizes, at.key("size"), slices.Sorted(maps.Keys(foe.Size))...)
		for party := 1; party <= largestListedParty; party++ {
			count := foe.count(partySize(party))
			foes[party] += count
			if count > 0 && v.foes.has(foe.Foe) {
				v.requireAllowed(v.trial.checkAsGM(v.trial.addFoeCommand(foe, partySize(party), count)), at)
			}
		}
	}
	empty := slices.Index(foes[1:], 0)
	v.require(empty < 0, at.key("foes"), "a party of %d would meet no foes", empty+1)
}

func (v *validator) guard(bonus int, at place) {
	v.require(bonus >= 0 && bonus <= maxGuard, at, "a guard runs from 0 to %d", maxGuard)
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
			if !slices.Contains(v.scenes, room) && !v.file.Full() {
				v.file.Fault(at.item(i).line, "unknown scene %s%s", yamlfile.Excerpt(room), yamlfile.Suggest(room, v.scenes))
			}
		}
		v.links[onward] = append(v.links[onward], rooms...)
	}
}
