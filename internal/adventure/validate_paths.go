package adventure

import (
	"fmt"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// This file checks the story as a whole: every scene can be reached, and every party can reach an ending.

// paths finds the scenes that nothing leads to, and those that lead to no ending. The empty name stands for any
// ending.
func (v *validator) paths(list place) {
	if len(v.Scenes) == 0 {
		return
	}
	back := map[string][]string{}
	for from, links := range v.links {
		for _, to := range links {
			back[to] = append(back[to], from)
		}
	}
	reached := reach(v.links, v.Scenes[0].ID)
	ends := reach(back, "")
	for i, scene := range v.Scenes {
		v.requireElse(unreachable, reached[scene.ID], list.item(i),
			"scene %s is unreachable", yamlfile.Excerpt(scene.ID))
		v.requireElse(noEnding, ends[scene.ID], list.item(i),
			"dead end: no ending can be reached from scene %s", yamlfile.Excerpt(scene.ID))
	}
}

// loops finds a loop that some party can enter and never leave.
func (v *validator) loops(list place) {
	g := newGraph(v.Adventure)
	first := v.Scenes[0].ID
	gear := map[string]bool{}
	for _, name := range v.items[:len(v.items)-len(v.Items)] {
		gear[names.Key(name)] = true
	}
	letters := make([]byte, len(g.facts))
	for i, f := range g.facts {
		letters[i] = v.atTheStart(f, gear)
	}
	values := g.countsOf(func(c *Counter) int { return c.Start })
	start := position{first, g.knowing(string(letters), g.nodes[first].effects...), g.counting(values, g.nodes[first])}
	loop := g.explore(start, func(known string) bool { return v.isPossible(g, known) }).closedLoop()
	if loop == nil {
		return
	}
	inside := scenesOf(loop)
	ids := without(v.scenes, func(id string) bool { return !slices.Contains(inside, id) })
	i := slices.Index(v.scenes, ids[0])
	const mostNamed = 6
	var quoted []string
	for _, id := range ids[:min(len(ids), mostNamed)] {
		quoted = append(quoted, yamlfile.Excerpt(id))
	}
	if len(ids) > mostNamed {
		quoted = append(quoted, fmt.Sprintf("%d more", len(ids)-mostNamed))
	}
	party := describeParty(g, ids, loop[0])
	v.requireElse(endlessLoop, false, list.item(i), "endless loop: %s can never leave %s", party, text.List(quoted))
}

// atTheStart is what is known of a fact before the first scene. Heroes may bring gear from an earlier story.
func (v *validator) atTheStart(f fact, gear map[string]bool) byte {
	switch f.kind {
	case factClass:
		if v.Hero != nil && names.Same(v.Hero.Class, f.written) {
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
func (v *validator) isPossible(g *graph, known string) bool {
	for i, ability := range g.facts {
		if ability.kind != factAble || known[i] != no {
			continue
		}
		able := v.ableClasses(ability.written)
		if len(able) == len(v.classes) {
			return false
		}
		for j, f := range g.facts {
			makesAble := f.kind == factSpell || (f.kind == factClass && able.has(f.written))
			if known[j] == yes && makesAble {
				return false
			}
		}
	}
	return true
}

// ableClasses lists those whose heroes may try a check of an ability.
func (v *validator) ableClasses(ability string) Words {
	if able, tried := v.able[ability]; tried {
		return able
	}
	var able Words
	env := scratchEnv()
	check := &Check{Ability: ability, Difficulty: v.difficultyOf(ability)}
	for _, class := range v.trial.rules.everyClass() {
		game, err := newGame(v.rules, optionsOffering(v.rules.Info(), class), env)
		if err != nil {
			continue
		}
		alone := &State{State: game, rules: v.trial.rules}
		alone.recruit(class, env)
		if alone.bestHeroFor(check, engine.Nobody) != engine.Nobody {
			able = append(able, class.ID)
		}
	}
	v.able[ability] = able
	return able
}

// optionsOffering is the rule options of a table at which a class can be played.
func optionsOffering(info engine.Info, class engine.Class) engine.Options {
	name, value, needed := strings.Cut(class.Option, "=")
	if !needed {
		return nil
	}
	options, _ := info.Resolve(engine.Options{name: value}) // the game has checked a class's option
	return options
}

// describeParty names a party by one fact that keeps it in a loop.
func describeParty(g *graph, loop []string, at position) string {
	known := at.known
	for _, id := range loop {
		for _, e := range g.nodes[id].edges {
			if slices.Contains(loop, e.to) {
				continue
			}
			if holds, _ := e.when.evaluate(known); holds {
				if party := describeShortfall(g, e.limits, at.counts); party != "" {
					return party
				}
				continue
			}
			for _, needed := range slices.Concat(e.when...) {
				if value := known[needed.fact]; value != needed.value && value != unknown {
					return describeFact(g.facts[needed.fact], value == yes)
				}
			}
		}
	}
	return "a party"
}

// describeShortfall names a party by a counter that is outside its limits. It is empty if none is.
func describeShortfall(g *graph, limits []limit, values counts) string {
	for _, l := range limits {
		name := yamlfile.Excerpt(g.counters[l.counter].Name)
		switch value := int(values[l.counter]); {
		case value < l.low:
			return fmt.Sprintf("a party with less than %d of the counter %s", l.low, name)
		case value > l.high && value != anyValue:
			return fmt.Sprintf("a party with more than %d of the counter %s", l.high, name)
		}
	}
	return ""
}

var factNouns = map[factKind]string{
	factClass: "class", factSpell: "spell", factItem: "item", factDeed: "deed", factAble: "ability",
}

func describeFact(f fact, holds bool) string {
	noun := factNouns[f.kind]
	switch {
	case f.kind == factTaken:
		return "a party that has used up the choice that is offered once"
	case holds:
		return fmt.Sprintf("a party with the %s %s", noun, yamlfile.Excerpt(f.written))
	}
	return fmt.Sprintf("a party without the %s %s", noun, yamlfile.Excerpt(f.written))
}
