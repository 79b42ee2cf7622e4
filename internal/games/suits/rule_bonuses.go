package suits

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// Counting the bonuses that boosts and weakenings leave on a character, and those of standing powers: S35 and S40.

// What a bonus counts in.
const (
	toAttacks    = engine.ToAttacks
	toDefences   = engine.ToDefences
	toChecks     = engine.ToChecks
	toEverything = engine.ToEverything
)

// severalSources labels bonuses that come from more than one power.
const severalSources = "bonuses"

// everythingOf says what a bonus to everything changes for a character.
func everythingOf(c *Character) string {
	if c.isMonster() {
		return "toughness"
	}
	return "attacks, defences and checks"
}

// counts is whether a bonus adds to one kind of a character's totals. A weakened monster has lost toughness instead.
func (c *Character) counts(bonus *power.Bonus, to string) bool {
	return bonus.To == to || bonus.To == toEverything && !c.isMonster()
}

// magicBonus adds up the boosts and weakenings that count in one kind of total.
func (c *Character) magicBonus(to string) int {
	total := 0
	for i := range c.MagicBonuses {
		if c.counts(&c.MagicBonuses[i], to) {
			total += c.MagicBonuses[i].Amount
		}
	}
	return total
}

func (c *Character) hasMagicBonus(name string) bool {
	for i := range c.MagicBonuses {
		if c.MagicBonuses[i].Name == name {
			return true
		}
	}
	return false
}

// countBonuses puts in a total a character's boosts and weakenings, in place of any that it had.
func (t *Total) countBonuses(c *Character, to string) {
	t.Magic = 0
	t.MagicName = ""
	for i := range c.MagicBonuses {
		if bonus := &c.MagicBonuses[i]; c.counts(bonus, to) {
			t.addBonus(bonus.Name, bonus.Amount)
		}
	}
}

// countAttackBonuses also takes the bonus of the power that makes the attack.
func (t *Total) countAttackBonuses(c *Character, own int) {
	t.countBonuses(c, toAttacks)
	if own != 0 {
		t.addBonus("bonus", own)
	}
}

func (t *Total) addBonus(name string, amount int) {
	if t.MagicName != "" && t.MagicName != name {
		name = severalSources
	}
	t.Magic += amount
	t.MagicName = name
}

// defenceBoost is what boosts add to the toughness that attacks on a monster must beat.
func (c *Character) defenceBoost() namedBonus {
	var t Total
	t.countBonuses(c, toDefences)
	return namedBonus{t.MagicName, t.Magic}
}

// keepAlwaysBonuses brings the bonuses of standing powers up to date, for everyone.
func (s *State) keepAlwaysBonuses() {
	if s.Powers.HasAlways() {
		s.renewAlwaysBonuses()
	}
}

// renewAlwaysBonuses counts the parties to an attack as facing each other, with the cards that they have played.
func (s *State) renewAlwaysBonuses() {
	var attacker, defender power.Party
	if a := s.outerAction(); a.isAttack() {
		attacker = power.Party{ID: a.Actor, Situation: power.Situation{Other: a.Target, Played: a.Offence.Cards}}
		defender = power.Party{ID: a.Target, Situation: power.Situation{Other: a.Actor, Played: a.Defence.Cards}}
	}
	s.powers(nil).KeepAlways(attacker, defender)
}

// recountAlwaysBonuses is for the moment when an attack is settled, and all its cards are known.
func (s *State) recountAlwaysBonuses() {
	if s.Powers.HasAlways() {
		s.recountBonuses()
	}
}

// recountBonuses counts both totals of the attack in progress afresh, since powers may have changed them.
// An attack on several keeps one total for all.
func (s *State) recountBonuses() {
	a := &s.Action
	s.keepAlwaysBonuses()
	if !a.TotalIsFixed {
		a.Offence.countAttackBonuses(s.actor(), a.Bonus)
	}
	a.Defence.countBonuses(s.target(), toDefences)
	s.recountProtection()
}

// startCheck starts a check's total, with any standing bonus that its card earns.
func (s *State) startCheck(t *Total, c *Character, base Total, cards card.Pile) {
	t.start(base, cards...)
	s.countSituation(t, c, toChecks, engine.Nobody)
}

// countSituation adds to a total the standing bonuses that its cards, or the one whom it is set against, would earn.
func (s *State) countSituation(t *Total, c *Character, to string, other engine.ID) {
	if !s.Powers.HasAlways() {
		return
	}
	s.powers(nil).AlwaysBonuses(c.ID, power.Situation{Other: other, Played: t.Cards}, func(bonus power.Bonus) {
		if c.counts(&bonus, to) && !c.MagicBonuses.HasLike(bonus) {
			t.addBonus(bonus.Name, bonus.Amount)
		}
	})
}
