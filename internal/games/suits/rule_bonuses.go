package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// The bonuses that boosts and weakenings leave on a character: S35.

// What a bonus counts in.
const (
	toAttacks    = engine.ToAttacks
	toDefences   = engine.ToDefences
	toChecks     = engine.ToChecks
	toEverything = engine.ToEverything
)

// usualBonus is the size of a boost or a weakening that does not state one.
const usualBonus = 2

// The keys of a boost or a weakening: how large it is, and how long it lasts.
var (
	bonusAmountParam = content.EffectParam{
		Key:   content.AmountKey,
		Field: engine.NumberField("amount", "By how much", 1, content.MaxBonus, usualBonus),
	}
	bonusRoundsParam = content.EffectParam{
		Key:   content.RoundsKey,
		Field: engine.NumberField("rounds", "Rounds", 0, content.MaxRounds, 0).Hinted("0 lasts the whole encounter."),
	}
)

// MagicBonus is a boost or, with a negative amount, a weakening. Its name is that of the power which gave it.
type MagicBonus struct {
	Name   string `json:"name"`
	Amount int    `json:"amount"`
	To     string `json:"to"`
	// Rounds is how many rounds it has left, counting this one. With zero it lasts for the encounter.
	Rounds int `json:"rounds,omitempty"`
}

// describe is "+2 attacks", or "−2" for one that counts in everything.
func (b MagicBonus) describe() string {
	if b.To == toEverything {
		return text.Signed(b.Amount)
	}
	return text.Signed(b.Amount) + " " + b.To
}

// everythingOf says what a bonus to everything changes for a character.
func everythingOf(c *Character) string {
	if c.isMonster() {
		return "toughness"
	}
	return "attacks, defences and checks"
}

// magicBonus adds up the boosts and weakenings that count in one kind of total.
func (c *Character) magicBonus(to string) int {
	total := 0
	for _, bonus := range c.MagicBonuses {
		if bonus.To == to || bonus.To == toEverything {
			total += bonus.Amount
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

// addMagicBonus renews one of the same name rather than adding to it, since a miracle can be invoked without limit.
func (c *Character) addMagicBonus(bonus MagicBonus) {
	c.MagicBonuses = slices.DeleteFunc(c.MagicBonuses, func(old MagicBonus) bool { return old.Name == bonus.Name })
	c.MagicBonuses = append(c.MagicBonuses, bonus)
}

// countDownMagicBonuses takes a round off each bonus that lasts some rounds, and ends those that had one left.
func (s *State) countDownMagicBonuses(c *Character, env *engine.Env) {
	kept := c.MagicBonuses[:0]
	for _, bonus := range c.MagicBonuses {
		if bonus.Rounds != 1 {
			bonus.Rounds = max(bonus.Rounds-1, 0)
			kept = append(kept, bonus)
		} else if env.Logging() {
			env.Log(c.event(engine.Say("%v wears off %v", bonus.Name, c.strong()), nil, "S35"))
		}
	}
	c.MagicBonuses = kept
}
