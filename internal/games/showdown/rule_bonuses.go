// This file adds up what counts on top of a card: the GM's conditions, and the boosts and weakenings of powers (W30).

package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/power"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// bonusIn is what a character adds to attacks, defences or checks in a situation.
func (s *State) bonusIn(c *Character, to string, situation power.Situation) int {
	total := c.Bonus(to) + c.Bonuses.Sum(to)
	if s.Powers.HasAlways() && c.ID != engine.GM {
		total += s.powers().AlwaysSum(c.ID, to, situation)
	}
	return total
}

func (s *State) checkBonus(c *Character) int { return s.bonusIn(c, engine.ToChecks, power.Situation{}) }

func (s *State) attackBonus(attacker, defender *Character) int {
	return s.bonusIn(attacker, engine.ToAttacks, power.Situation{Other: defender.ID})
}

func (s *State) defenceBonus(defender, attacker *Character) int {
	return s.bonusIn(defender, engine.ToDefences, power.Situation{Other: attacker.ID})
}

// edge is by how much an attacker's bonus is above the defender's, before any card is turned up.
func (s *State) edge(attacker, defender *Character) int {
	return s.attackBonus(attacker, defender) - s.defenceBonus(defender, attacker)
}

// situationOf names a participant's card only once it is face up, since a bonus is there for all to see.
func (a *Action) situationOf(p *Participant) power.Situation {
	var situation power.Situation
	if p.Effective != card.None {
		situation.Played = p.Played
	}
	if a.Kind == actionAttack && p == a.actor() {
		situation.Other = a.defender().Who
	} else if a.Kind == actionAttack {
		situation.Other = a.actor().Who
	}
	return situation
}

// countBonuses works out the bonus of each participant in the action in progress.
func (s *State) countBonuses() {
	a := &s.Action
	for i := range a.Participants {
		p := &a.Participants[i]
		p.Bonus = s.bonusIn(s.characterOrGM(p.Who), a.bonusKind(p), a.situationOf(p))
	}
	if a.PowerBonus != 0 {
		a.actor().Bonus += a.PowerBonus
	}
}

// bonusName names the conditions and powers that make up bonusIn, and the power that is making an attack.
func (s *State) bonusName(c *Character, to string, situation power.Situation) string {
	var sources []string
	add := func(b power.Bonus) {
		if b.Amount != 0 && b.CountsIn(to) {
			sources = lists.AppendNew(sources, b.Name)
		}
	}
	for _, condition := range c.Conditions {
		add(power.Bonus{Name: condition.Name, Amount: condition.Bonus, To: condition.To})
	}
	for _, bonus := range c.Bonuses {
		add(bonus)
	}
	if c.ID != engine.GM {
		s.powers().AlwaysBonuses(c.ID, situation, add)
	}
	add(power.Bonus{Name: s.Action.Power, Amount: s.Action.PowerBonus, To: engine.ToAttacks})
	return text.List(sources)
}

func (s *State) bonusNameOf(p *Participant) string {
	return s.bonusName(s.characterOrGM(p.Who), s.Action.bonusKind(p), s.Action.situationOf(p))
}

// bonusText is what a participant adds, such as " + 2 for Blessed".
func (s *State) bonusText(p *Participant) string { return bonusWords(p.Bonus, s.bonusNameOf(p)) }

// bonusWords continues a sum. It is empty for a bonus of zero.
func bonusWords(bonus int, name string) string {
	if bonus == 0 {
		return ""
	}
	return text.Plus(bonus) + " for " + name
}
