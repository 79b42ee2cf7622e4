package power

import (
	"fmt"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Random makes n valid powers for tests of random play, as a pack would write them. Their names are a stem and a
// number. Any trigger, key and effect that fits the context may come up, and summoning if it lists Monsters.
func (c Context) Random(stem string, n int, rng *engine.Seeded) []Power {
	g := generator{c, rng}
	powers := make([]Power, n)
	for i := range powers {
		powers[i] = g.power(fmt.Sprintf("%s %d", stem, i+1))
	}
	return powers
}

type generator struct {
	Context
	rng *engine.Seeded
}

func (g generator) oneIn(n int) bool { return g.rng.IntN(n) == 0 }

func (g generator) between(least, most int) int { return least + g.rng.IntN(most-least+1) }

func anyOf[T any](g generator, list ...T) T { return list[g.rng.IntN(len(list))] }

// try keeps a change to a power only if the power is still valid.
func (g generator) try(p *Power, change func(*Power)) {
	changed := *p
	change(&changed)
	normalized := changed
	if g.Normalize(&normalized) == nil {
		*p = changed
	}
}

func (g generator) power(name string) Power {
	p := Power{Name: name}
	if g.Bearer == Spell {
		p.Difficulty = g.between(MinDifficulty, usualDifficulty)
	}
	sometimes := func(oneIn int, change func(*Power)) {
		if g.oneIn(oneIn) {
			g.try(&p, change)
		}
	}
	if !g.oneIn(4) {
		g.try(&p, func(p *Power) { p.When = anyOf(g, Triggers...) })
	}
	sometimes(8, func(p *Power) { p.If.Card = anyOf(g, cardMatches...) })
	sometimes(8, func(p *Power) { p.If.Bearer = IsHurt })
	sometimes(10, func(p *Power) { p.If.Target = anyOf(g, IsHurt, IsHurt, IsUndead) })
	sometimes(3, func(p *Power) { p.Per = anyOf(g, Periods...) })
	sometimes(2, func(p *Power) { p.Uses = g.between(1, 3) })
	sometimes(3, func(p *Power) { p.Cost.Cards = anyOf(g, 1, 1, 2, 2, 3) })
	sometimes(2, func(p *Power) { p.Cost.Match = anyOf(g, Matches...) })
	sometimes(10, func(p *Power) { p.Cost.Damage = 1 })
	sometimes(8, func(p *Power) { p.Test = Test{Beat: g.between(MinDifficulty, g.usualBeat())} })
	sometimes(10, func(p *Power) { p.Test = Test{Kind: anyOf(g, TestFlip, TestPiety)} })
	sometimes(4, func(p *Power) { p.Reach = Far })
	g.try(&p, func(p *Power) { p.Target = anyOf(g, Targets...) })
	g.addEffects(&p)
	return p
}

// addEffects adds each at the front, so that a bonus which lasts for one action can find an attack after it.
func (g generator) addEffects(p *Power) {
	const mostTries = 60
	wanted := anyOf(g, 1, 1, 2, 2, 3, MaxEffects)
	for tries := 0; len(p.Effects) < wanted && tries < mostTries; tries++ {
		g.try(p, func(p *Power) { p.Effects = append([]Effect{g.effect()}, p.Effects...) })
	}
}

func (g generator) effect() Effect {
	k := anyOf(g, g.gameKinds()...)
	// Attacks set off the most, and guards and cancels fit the fewest triggers.
	if g.oneIn(4) {
		k = (&Effect{Kind: anyOf(g, KindAttack, KindAttack, KindGuard, KindCancel)}).kind()
	}
	e := Effect{Kind: k.word}
	if g.oneIn(3) {
		e.Target = anyOf(g, Targets...)
	}
	for _, param := range k.params {
		switch field := param.fieldIn(g.Context); {
		case field.Kind == engine.FieldNumber:
			param.key.set(&e, strconv.Itoa(g.between(field.Min, 2)))
		case field.Kind == engine.FieldToggle:
			param.key.set(&e, toggleValue(g.oneIn(2)))
		case len(field.Choices) > 0:
			param.key.set(&e, anyOf(g, field.Choices...).Value)
		}
	}
	return e
}
