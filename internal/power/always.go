package power

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// This file holds the bonuses of powers that are always at work.

// Situation is what a standing bonus may depend on besides its bearer: whom someone attacks or defends against, and
// the cards that they have face up for it. Either may be left out.
type Situation struct {
	Other  engine.ID
	Played card.Pile
}

// AlwaysBonuses visits the bonuses that someone has from anyone's powers that are always at work. Powers of one name
// count once.
func (r Runner) AlwaysBonuses(id engine.ID, situation Situation, visit func(Bonus)) {
	if !r.Triggers.Has(Always) {
		return
	}
	const mostNames = 16
	counted := make([]string, 0, mostNames)
	target := r.host.Facts(id)
	for bearer := range r.cast {
		if !bearer.Up {
			continue
		}
		for p := range r.of(bearer.ID).powers {
			if p.When != Always || slices.Contains(counted, p.Name) {
				continue
			}
			c := call{Runner: r, power: p, bearer: bearer, target: target}
			if c.giveAlways(situation, visit) {
				counted = append(counted, p.Name)
			}
		}
	}
}

// Party is someone who takes part in an attack.
type Party struct {
	ID engine.ID
	Situation
}

// KeepAlways is for a game that would rather not ask for AlwaysBonuses at each total. It puts them among everyone's
// Bonuses, in place of those that it put there before. The parties are those of any attack in progress.
func (r Runner) KeepAlways(attacker, defender Party) {
	for who := range r.cast {
		if bonuses := r.host.Bonuses(who.ID); len(*bonuses) > 0 {
			*bonuses = slices.DeleteFunc(*bonuses, func(b Bonus) bool { return b.Always })
		}
	}
	for bearer := range r.cast {
		for p := range r.of(bearer.ID).powers {
			if p.When == Always && bearer.Up {
				c := call{Runner: r, power: p, bearer: bearer}
				c.keepAlways(attacker, defender)
			}
		}
	}
}

func (c *call) keepAlways(attacker, defender Party) {
	for c.target = range c.cast {
		var situation Situation
		switch c.target.ID {
		case attacker.ID:
			situation = attacker.Situation
		case defender.ID:
			situation = defender.Situation
		}
		c.giveAlways(situation, func(bonus Bonus) { c.host.Bonuses(c.target.ID).add(bonus) })
	}
}

// AlwaysSum adds up the AlwaysBonuses that count in attacks, defences or checks.
func (r Runner) AlwaysSum(id engine.ID, to string, situation Situation) int {
	total := 0
	r.AlwaysBonuses(id, situation, func(b Bonus) {
		if b.CountsIn(to) {
			total += b.Amount
		}
	})
	return total
}

// giveAlways visits the bonuses that the power gives the target, and says whether there were any.
func (c *call) giveAlways(situation Situation, visit func(Bonus)) (gave bool) {
	condition := &c.power.If
	if !c.bearer.is(condition.Bearer) || !condition.isPlayed(situation.Played, c.bearer.Trump) {
		return false
	}
	for i := range c.power.Effects {
		e := &c.power.Effects[i]
		if e.Kind != KindText && c.isAlwaysFor(c.power.targetOf(e), situation.Other) {
			bonus := e.bonus(c.power.Name)
			bonus.Always = true
			visit(bonus)
			gave = true
		}
	}
	return gave
}

func (c *call) isAlwaysFor(target Target, other engine.ID) bool {
	if target != Self {
		return c.isOnAlly() == (target == Allies) && c.target.is(c.power.If.Target)
	}
	if c.target.ID != c.bearer.ID {
		return false
	}
	tested := c.host.Facts(other)
	return tested.is(c.power.If.Target)
}
