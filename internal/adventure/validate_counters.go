package adventure

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
)

func (v *validator) counterList(list place) {
	v.require(len(v.Counters) <= maxCounters, list, "an adventure has at most %d counters", maxCounters)
	for i, counter := range v.Counters[:min(len(v.Counters), maxCounters)] {
		at := list.item(i)
		v.requireAllowed(engine.CheckName(counter.Name), at.key("name"))
		v.requireAllowed(engine.CheckText(counter.Text), at.key("text"))
		canBeNamed := inBraces.FindString("{"+counter.Name+"}") == "{"+counter.Name+"}" || counter.Name == ""
		v.require(canBeNamed, at.key("name"), "a counter’s name cannot have { or } in it")
		v.require(!names.Same(counter.Name, heroWord), at.key("name"), "a counter cannot be called %q", heroWord)
		repeated := v.counters.has(counter.Name)
		v.require(!repeated, at.key("name"), "there is already a counter called %s", yamlfile.Excerpt(counter.Name))
		v.counters = append(v.counters, counter.Name)
		v.requireCount(counter.Min, at.key("min"))
		v.requireCount(counter.highest(), at.key("max"))
		v.require(counter.Min <= counter.highest(), at.key("max"), "max cannot be less than min")
		startFits := counter.clamp(counter.Start) == counter.Start
		v.require(startFits, at.key("start"), "start runs from %d to %d", counter.Min, counter.highest())
	}
}

func (v *validator) requireCount(value int, at place) {
	v.require(everyValue.has(value), at, "a counter’s numbers run from %d to %d", -maxCount, maxCount)
}

func (v *validator) amounts(amounts Amounts, list place) {
	listed := map[string]bool{}
	for _, name := range amounts.names() {
		at := list.key(name)
		if !v.counters.has(name) {
			v.reportUnknown("counter", name, v.counters, at)
		}
		v.require(!listed[names.Key(name)], at, "the counter %s is given twice", yamlfile.Excerpt(name))
		listed[names.Key(name)] = true
		v.requireCount(amounts[name], at)
	}
}

// counterNeeds also finds a condition that no value of its counter could meet.
func (v *validator) counterNeeds(n *Needs, at place) {
	v.amounts(n.AtLeast, at.key("at-least"))
	v.amounts(n.AtMost, at.key("at-most"))
	for _, counter := range v.Counters[:len(v.counters)] {
		accepted := n.spanOf(&counter)
		canHold := max(accepted.low, counter.Min) <= min(accepted.high, counter.highest())
		v.require(canHold || accepted == everyValue, at, "this can never hold: the counter %s runs from %d to %d",
			yamlfile.Excerpt(counter.Name), counter.Min, counter.highest())
	}
}

// namedCounters finds a counter's name that is mistyped in a text. Other words in braces are only text.
func (v *validator) namedCounters(words string, at place) {
	if len(v.counters) == 0 {
		return
	}
	for _, match := range inBraces.FindAllStringSubmatch(words, -1) {
		name := match[1]
		if name == heroWord || v.counters.has(name) {
			continue
		}
		for _, meant := range v.counters {
			if yamlfile.Misspells(names.Key(name), names.Key(meant)) {
				v.reportUnknown("counter", name, Words{meant}, at)
			}
		}
	}
}
