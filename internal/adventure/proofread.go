package adventure

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// maxAmount bounds damage and healing, and maxScore the points of one scene.
const (
	maxAmount = 20
	maxScore  = 1000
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

// proofreader finds what would stop an adventure from being played. Numbers are put to the game itself, at a trial table.
type proofreader struct {
	*Adventure
	file  *yamlfile.File
	rules engine.Rules
	trial *State

	abilities, magic, items, sizes, classes, foes, deeds, deedsAndItems, scenes Words
	// links holds the scenes that each scene can lead to.
	links map[string][]string
	// able holds the answers of ableClasses.
	able map[string]Words
	// keys holds each list of known names in the form that is compared, by its noun.
	keys map[string]map[string]bool
}

func proofread(rules engine.Rules, a *Adventure, file *yamlfile.File) error {
	game, err := newGame(rules, nil, &engine.Env{Chance: engine.NewSeeded(0)})
	if err != nil {
		return err
	}
	p := &proofreader{Adventure: a, file: file, rules: rules, trial: &State{State: game, rules: Wrap(rules).(*book)}, links: map[string][]string{}}
	p.able, p.keys = map[string]Words{}, map[string]map[string]bool{}
	top := place{file.Root, 1}
	p.gatherNames(top)
	p.header(top)
	if file.Err() == nil && a.Kind == KindOracle {
		p.tables(top.key("tables"))
	} else if a.Kind != KindOracle {
		for i := range a.Scenes {
			p.scene(&a.Scenes[i], top.key("scenes").item(i))
		}
		p.rooms(top)
		p.paths(top.key("scenes"))
	}
	if file.Err() == nil && a.Kind != KindOracle {
		p.loops(top.key("scenes"))
	}
	return file.Err()
}

func (p *proofreader) require(holds bool, at place, format string, args ...any) {
	if !holds {
		p.file.Fault(at.line, format, args...)
	}
}

func (p *proofreader) known(noun string, known Words, at place, given ...string) {
	if p.keys[noun] == nil {
		p.keys[noun] = map[string]bool{}
		for _, name := range known {
			p.keys[noun][names.Key(name)] = true
		}
	}
	for i, name := range given {
		if !p.keys[noun][names.Key(name)] && !p.file.Full() {
			p.file.Fault(at.item(i).line, "unknown %s %s%s", noun, yamlfile.Excerpt(name), yamlfile.Suggest(name, known))
		}
	}
}

func (p *proofreader) oneOf(at place, key, value string, values ...string) {
	if value != "" && !slices.Contains(values, value) {
		p.file.Fault(at.key(key).line, "%s cannot be %s%s", key, yamlfile.Excerpt(value), yamlfile.Suggest(value, values))
	}
}

func (p *proofreader) allowed(r *engine.Refusal, at place) {
	if r != nil {
		p.file.Fault(at.line, "%v", r)
	}
}

func (p *proofreader) gatherNames(top place) {
	p.abilities, p.magic, p.items, p.sizes = p.trial.Vocabulary()
	catalog, env := p.rules.Catalog(), &engine.Env{Chance: engine.NewSeeded(0)}
	for _, class := range catalog.Classes {
		p.classes = append(p.classes, class.ID)
	}
	if len(catalog.Classes) > 0 {
		p.trial.recruit(catalog.Classes[0], env)
	}
	for _, foe := range catalog.Foes {
		p.foes = append(p.foes, foe.Name)
	}
	listed := map[string]bool{}
	for _, name := range p.items {
		listed[names.Key(name)] = true
	}
	for i, item := range p.Items {
		at := top.key("items").item(i)
		p.allowed(engine.CheckName(item.Name), at)
		p.require(!listed[names.Key(item.Name)], at, "there is already an item called %s", yamlfile.Excerpt(item.Name))
		p.items, listed[names.Key(item.Name)] = append(p.items, item.Name), true
	}
	for i, scene := range p.Scenes {
		at := top.key("scenes").item(i).key("id")
		p.require(scene.ID != "" && scene.ID != onward, at, "a scene needs an id, other than %q", onward)
		p.require(scene.ID == "" || !slices.Contains(p.scenes, scene.ID), at, "there is already a scene called %s", yamlfile.Excerpt(scene.ID))
		p.scenes, p.deeds = append(p.scenes, scene.ID), append(p.deeds, scene.Deeds...)
	}
	slices.Sort(p.deeds)
	p.deeds = slices.Compact(p.deeds)
	p.deedsAndItems = slices.Concat(p.deeds, p.items)
}

func (p *proofreader) header(top place) {
	info := p.rules.Info()
	p.require(strings.EqualFold(p.System, info.ID), top.key("system"), "system must be %q, not %s", info.ID, yamlfile.Excerpt(p.System))
	p.allowed(engine.CheckName(p.Name), top.key("name"))
	p.oneOf(top, "kind", p.Kind, kinds...)
	var presets []string
	for _, preset := range info.Presets {
		presets = append(presets, preset.ID)
	}
	p.oneOf(top, "preset", p.Preset, presets...)
	p.require((p.Kind == KindOracle) == (len(p.Tables) > 0), top.key("tables"), "an oracle, and only an oracle, has tables")
	p.require((p.Kind == KindOracle) == (len(p.Scenes) == 0), top.key("scenes"), "every kind of file but an oracle has scenes")
	p.require((p.Kind == KindTutorial) == (p.Hero != nil), top.key("hero"), "a tutorial, and only a tutorial, has a hero")
	p.require((p.Kind == KindDelve) == (p.Rooms != nil), top.key("rooms"), "a delve, and only a delve, has rooms")
	p.require((p.Kind == KindDelve) == (p.TurnBack != ""), top.key("turn-back"), "a delve, and only a delve, has turn-back")
	if p.Hero != nil {
		p.allowed(engine.CheckFreeName(nil, p.Hero.Name), top.key("hero"))
		p.known("class", p.classes, top.key("hero").key("class"), p.Hero.Class)
		p.Hero.Class = p.classes.spelling(p.Hero.Class)
	}
}

func (p *proofreader) tables(at place) {
	for i, table := range p.Tables {
		p.allowed(engine.CheckName(table.Name), at.item(i))
		p.require(len(table.Columns) > 0, at.item(i), "a table needs columns")
		for j, column := range table.Columns {
			p.require(len(column) > 0 && len(column) <= card.PackSize, at.item(i).key("columns").item(j), "a column has 1 to %d entries", card.PackSize)
		}
	}
}

// link checks the scene that a key names, and notes the way there.
func (p *proofreader) link(from string, at place, key, to string) {
	switch at = at.key(key); {
	case to == "":
		p.file.Fault(at.line, "dead end: %q must name a scene", key)
	case slices.Contains(p.scenes, to) || to == onward && p.Kind == KindDelve:
		p.links[from] = append(p.links[from], to)
		return
	case !p.file.Full():
		p.file.Fault(at.line, "unknown scene %s%s", yamlfile.Excerpt(to), yamlfile.Suggest(to, p.scenes))
	}
	// One mistyped name is not also reported as a dead end of every scene before it.
	p.links[from] = append(p.links[from], "")
}

func (p *proofreader) scene(scene *Scene, at place) {
	for i := range scene.Also {
		p.needs(&scene.Also[i].Needs, at.key("also").item(i))
	}
	p.allowed(engine.CheckText(scene.Truth), at.key("truth"))
	p.effects(scene, at)
	p.lesson(scene, at)
	ways := 0
	for _, given := range []bool{len(scene.Choices) > 0, scene.Check != nil, scene.Fight != nil, scene.Next != "", len(scene.Branch) > 0, scene.Ending != ""} {
		if given {
			ways++
		}
	}
	const list = "choices, check, fight, next, branch or ending"
	p.require(ways > 0, at, "dead end: scene %s needs one of %s", yamlfile.Excerpt(scene.ID), list)
	p.require(ways < 2, at, "scene %s must have only one of %s", yamlfile.Excerpt(scene.ID), list)
	if ways == 0 || scene.Ending != "" {
		p.links[scene.ID] = []string{""}
	}
	p.oneOf(at, "ending", scene.Ending, Won, Lost)
	p.require(scene.Ending == "" || scene.Title != "", at, "an ending needs a title")
	p.choices(scene, at.key("choices"))
	p.check(scene.ID, scene.Check, at.key("check"))
	p.fight(scene, at.key("fight"))
	if scene.Next != "" {
		p.link(scene.ID, at, "next", scene.Next)
	}
	for i := range scene.Branch {
		branch, at := &scene.Branch[i], at.key("branch").item(i)
		p.needs(&branch.Needs, at)
		p.link(scene.ID, at, "to", branch.To)
		p.require(branch.none() == (i == len(scene.Branch)-1), at, "the last branch, and only the last, must have no condition")
	}
}

func (p *proofreader) needs(n *Needs, at place) {
	p.known("class", p.classes, at.key("class"), n.Class...)
	p.known("item", p.items, at.key("item"), n.Item...)
	p.known("deed", p.deeds, at.key("deed"), n.Deed...)
	p.known("deed or item", p.deedsAndItems, at.key("unless"), n.Unless...)
	if n.Spell != "" {
		p.known("spell", p.magic, at.key("spell"), n.Spell)
	}
}

func (p *proofreader) effects(scene *Scene, at place) {
	p.known("item", p.items, at.key("give"), scene.Give...)
	p.known("item", p.items, at.key("take"), scene.Take...)
	p.oneOf(at, "rest", scene.Rest, "day", "full")
	p.require(scene.Hurt >= 0 && scene.Hurt <= maxAmount, at.key("hurt"), "hurt runs from 0 to %d", maxAmount)
	p.require(scene.Heal >= 0 && scene.Heal <= maxAmount, at.key("heal"), "heal runs from 0 to %d", maxAmount)
	p.require(scene.Score >= -maxScore && scene.Score <= maxScore, at.key("score"), "score runs from %d to %d", -maxScore, maxScore)
	if scene.Boon != nil {
		p.allowed(p.trial.refusal(scene.Boon.on(p.trial.Shared().LastID)), at.key("boon"))
	}
}

func (p *proofreader) lesson(scene *Scene, at place) {
	scripted := len(scene.Coach)+len(scene.Draws)+len(scene.placed()) > 0 || scene.Trump != card.NoSuit
	p.require(!scripted || p.Kind == KindTutorial, at, "only a tutorial has hand, draws, cards, trump or coach")
	for i, advice := range scene.Coach {
		_, known := p.rules.Notation(advice.When)
		p.require(known || advice.When == whenChoosing || advice.When == whenWaiting, at.key("coach").item(i),
			"unknown moment %s: it is a verb of the game, %s or %s", yamlfile.Excerpt(advice.When), whenChoosing, whenWaiting)
	}
	placed := scene.placed()
	for i, c := range placed {
		p.require(!placed[:i].Has(c), at.key("hand"), "%s is dealt twice", c)
	}
}

func (p *proofreader) choices(scene *Scene, list place) {
	always := len(scene.Choices) == 0
	for i := range scene.Choices {
		choice, at := &scene.Choices[i], list.item(i)
		always = always || choice.none() && !choice.Once
		p.needs(&choice.Needs, at)
		p.require(strings.TrimSpace(choice.Text) != "", at, "a choice needs text")
		p.require(choice.To == "" || choice.Check == nil, at, "a choice has either to or check, not both")
		if p.check(scene.ID, choice.Check, at.key("check")); choice.Check == nil {
			p.link(scene.ID, at, "to", choice.To)
		}
	}
	p.require(always, list, "dead end for some parties: one choice must have no condition and no once")
}

func (p *proofreader) check(from string, check *Check, at place) {
	if check == nil {
		return
	}
	p.link(from, at, "pass", check.Pass)
	p.link(from, at, "fail", check.Fail)
	p.allowed(engine.CheckText(check.Text), at.key("text"))
	ability := ""
	if len(p.abilities) > 0 {
		p.known("ability", p.abilities, at.key("ability"), check.Ability)
		ability, check.Ability = p.abilities[0], p.abilities.spelling(check.Ability)
	}
	p.require(ability != "" || check.Ability == "", at.key("ability"), "%s has no abilities", p.rules.Info().Title)
	p.allowed(p.trial.refusal(p.trial.CheckCommand(p.trial.Shared().LastID, ability, check.Difficulty)), at.key("difficulty"))
}

func (p *proofreader) fight(scene *Scene, at place) {
	fight := scene.Fight
	if fight == nil {
		return
	}
	p.link(scene.ID, at, "win", fight.Win)
	p.link(scene.ID, at, "lose", fight.Lose)
	var foes [largestFit + 1]int
	for i := range fight.Foes {
		foe, at := &fight.Foes[i], at.key("foes").item(i)
		p.known("foe", p.foes, at.key("foe"), foe.Foe)
		p.known("size", p.sizes, at.key("size"), slices.Sorted(maps.Keys(foe.Size))...)
		for party := 1; party <= largestFit; party++ {
			if foes[party] += foe.count(party); foe.count(party) > 0 && p.foes.has(foe.Foe) {
				p.allowed(p.trial.refusal(p.trial.summons(foe, party, foe.count(party))), at)
			}
		}
	}
	empty := slices.Index(foes[1:], 0)
	p.require(empty < 0, at.key("foes"), "a party of %d would meet no foes", empty+1)
}

func (p *proofreader) rooms(top place) {
	if p.Rooms == nil {
		return
	}
	p.link(onward, top, "turn-back", p.TurnBack)
	for _, suit := range card.Suits {
		at := top.key("rooms").key(suit.Name())
		rooms := p.Rooms.of(suit)
		p.require(len(rooms) > 0 && len(rooms) <= card.King, at, "%s needs 1 to %d rooms", suit.Name(), card.King)
		for i, room := range rooms {
			if !slices.Contains(p.scenes, room) && !p.file.Full() {
				p.file.Fault(at.item(i).line, "unknown scene %s%s", yamlfile.Excerpt(room), yamlfile.Suggest(room, p.scenes))
			}
		}
		p.links[onward] = append(p.links[onward], rooms...)
	}
}

// paths finds the scenes that nothing leads to, and those that lead to no ending. The empty name stands for any ending.
func (p *proofreader) paths(list place) {
	if len(p.Scenes) == 0 {
		return
	}
	back := map[string][]string{}
	for from, links := range p.links {
		for _, to := range links {
			back[to] = append(back[to], from)
		}
	}
	reached, ends := reach(p.links, p.Scenes[0].ID), reach(back, "")
	for i, scene := range p.Scenes {
		p.require(reached[scene.ID], list.item(i), "scene %s is unreachable", yamlfile.Excerpt(scene.ID))
		p.require(ends[scene.ID], list.item(i), "dead end: no ending can be reached from scene %s", yamlfile.Excerpt(scene.ID))
	}
}

// loops finds a loop that some party can enter and never leave.
func (p *proofreader) loops(list place) {
	c, first := newChart(p.Adventure), p.Scenes[0].ID
	gear := map[string]bool{}
	for _, name := range p.items[:len(p.items)-len(p.Items)] {
		gear[names.Key(name)] = true
	}
	letters := make([]byte, len(c.facts))
	for i, f := range c.facts {
		letters[i] = p.atTheStart(f, gear)
	}
	start := position{first, c.knowing(string(letters), c.nodes[first].effects...)}
	loop := c.explore(start, func(known string) bool { return p.isPossible(c, known) }).closedLoop()
	if loop == nil {
		return
	}
	inside := scenesOf(loop)
	ids := without(p.scenes, func(id string) bool { return !slices.Contains(inside, id) })
	i := slices.Index(p.scenes, ids[0])
	const mostNamed = 6
	var quoted []string
	for _, id := range ids[:min(len(ids), mostNamed)] {
		quoted = append(quoted, yamlfile.Excerpt(id))
	}
	if len(ids) > mostNamed {
		quoted = append(quoted, fmt.Sprintf("%d more", len(ids)-mostNamed))
	}
	p.file.Fault(list.item(i).line, "endless loop: %s can never leave %s", describeParty(c, ids, loop[0].known), text.List(quoted))
}

// atTheStart is what is known of a fact before the first scene. Heroes may bring gear from an earlier story.
func (p *proofreader) atTheStart(f fact, gear map[string]bool) byte {
	switch f.kind {
	case factClass:
		if p.Hero != nil && names.Same(p.Hero.Class, f.written) {
			return yes
		}
	case factItem:
		if !gear[names.Key(f.written)] {
			return no
		}
	case factDeed, factTaken:
		return no
	}
	return unknown
}

// isPossible rules out a party in which nobody may try a check, though it has someone who could.
func (p *proofreader) isPossible(c *chart, known string) bool {
	for i, ability := range c.facts {
		if ability.kind != factAble || known[i] != no {
			continue
		}
		able := p.ableClasses(ability.written)
		if len(able) == len(p.classes) {
			return false
		}
		for j, f := range c.facts {
			if known[j] == yes && (f.kind == factSpell || f.kind == factClass && able.has(f.written)) {
				return false
			}
		}
	}
	return true
}

// ableClasses lists those whose heroes may try a check of an ability.
func (p *proofreader) ableClasses(ability string) Words {
	if able, tried := p.able[ability]; tried {
		return able
	}
	var able Words
	env, check := &engine.Env{Chance: engine.NewSeeded(0)}, &Check{Ability: ability, Difficulty: p.difficultyOf(ability)}
	for _, class := range p.trial.rules.catalog.Classes {
		game, err := newGame(p.rules, nil, env)
		if err != nil {
			continue
		}
		alone := &State{State: game, rules: p.trial.rules}
		alone.recruit(class, env)
		if alone.fittest(check, engine.Nobody) != engine.Nobody {
			able = append(able, class.ID)
		}
	}
	p.able[ability] = able
	return able
}

// describeParty names a party by one fact that keeps it in a loop.
func describeParty(c *chart, loop []string, known string) string {
	for _, id := range loop {
		for _, way := range c.nodes[id].routes {
			if holds, _ := way.when.judge(known); holds || slices.Contains(loop, way.to) {
				continue
			}
			for _, needed := range slices.Concat(way.when...) {
				if value := known[needed.fact]; value != needed.value && value != unknown {
					return describeFact(c.facts[needed.fact], value == yes)
				}
			}
		}
	}
	return "a party"
}

func describeFact(f fact, holds bool) string {
	noun := [...]string{factClass: "class", factSpell: "spell", factItem: "item", factDeed: "deed", factAble: "ability"}[f.kind]
	switch {
	case f.kind == factTaken:
		return "a party that has used up the choice that is offered once"
	case holds:
		return fmt.Sprintf("a party with the %s %s", noun, yamlfile.Excerpt(f.written))
	}
	return fmt.Sprintf("a party without the %s %s", noun, yamlfile.Excerpt(f.written))
}
