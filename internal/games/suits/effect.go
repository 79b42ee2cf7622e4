package suits

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// The effects of S35.
const (
	effectAttack  = "attack"
	effectHeal    = "heal"
	effectBoost   = "boost"
	effectWeaken  = "weaken"
	effectHold    = "hold"
	effectSpecial = "special"
	effectText    = "text"
)

// What a Charm applies to.
const (
	toAttacks    = engine.ToAttacks
	toDefences   = engine.ToDefences
	toChecks     = engine.ToChecks
	toEverything = engine.ToEverything
)

// usualCharm is the size of a boost or a weakening that does not state one.
const usualCharm = 2

// Effect is what the rules enforce of a Power. In a file it may be just its kind.
type Effect struct {
	Kind string `json:"kind"`
	// Amount is an attack's bonus, the points healed, or the size of a boost or weakening.
	Amount int `json:"amount,omitempty"`
	// To is what a boost adds to: "attacks", "defences" or "checks".
	To string `json:"to,omitempty"`
	// Rounds is how long a boost or weakening lasts. Zero is the encounter.
	Rounds  int     `json:"rounds,omitempty"`
	Special Special `json:"special,omitempty"`
}

func (e *Effect) UnmarshalJSON(data []byte) error {
	type mapping Effect
	return nameOrMapping(data, &e.Kind, (*mapping)(e))
}

func (e *Effect) tidy() error {
	e.Kind = cmp.Or(e.Kind, effectText)
	tidied := Effect{Kind: e.Kind}
	err := oneOf("an effect", e.Kind, effectAttack, effectHeal, effectBoost, effectWeaken, effectHold, effectSpecial, effectText)
	switch e.Kind {
	case effectAttack:
		tidied.Amount = e.Amount
	case effectHeal:
		tidied.Amount = cmp.Or(e.Amount, 1)
	case effectBoost:
		tidied.Amount, tidied.Rounds, tidied.To = cmp.Or(e.Amount, usualCharm), e.Rounds, cmp.Or(e.To, toAttacks)
		err = oneOf("what a boost adds to", tidied.To, toAttacks, toDefences, toChecks)
	case effectWeaken:
		tidied.Amount, tidied.Rounds = cmp.Or(e.Amount, usualCharm), e.Rounds
	case effectSpecial:
		tidied.Special = cmp.Or(e.Special, Berserk)
		err = tidied.Special.check()
	}
	stray := func(key string, isStray bool) error {
		return either(isStray, fmt.Errorf("the effect %s takes no %q (S35)", e.Kind, key), nil)
	}
	err = cmp.Or(err, within("amount", e.Amount, 0, maxBonus), within("rounds", e.Rounds, 0, maxRounds),
		stray("amount", e.Amount != 0 && tidied.Amount == 0), stray("rounds", e.Rounds != tidied.Rounds),
		stray("to", e.To != "" && tidied.To == ""), stray("special", e.Special != "" && tidied.Special == ""))
	*e = tidied
	return err
}

// MagicBonus is a boost or, with a negative amount, a weakening.
type MagicBonus struct {
	Name   string `json:"name"`
	Amount int    `json:"amount"`
	To     string `json:"to"`
	// Rounds counts the ends of rounds that are left. Zero is the encounter.
	Rounds int `json:"rounds,omitempty"`
}

func (c *Character) magicBonus(to string) int {
	total := 0
	for _, charm := range c.MagicBonuses {
		if charm.To == to || charm.To == toEverything {
			total += charm.Amount
		}
	}
	return total
}

// addMagicBonus renews one of the same name rather than adding to it, since a miracle can be invoked without limit.
func (c *Character) addMagicBonus(addMagicBonus MagicBonus) {
	c.MagicBonuses = append(slices.DeleteFunc(c.MagicBonuses, func(old MagicBonus) bool { return old.Name == addMagicBonus.Name }), addMagicBonus)
}

func (s *State) countDownMagicBonuses(c *Character, env *engine.Env) {
	kept := c.MagicBonuses[:0]
	for _, charm := range c.MagicBonuses {
		if charm.Rounds != 1 {
			charm.Rounds = max(charm.Rounds-1, 0)
			kept = append(kept, charm)
		} else if env.Logging() {
			env.Log(c.event(engine.Say("%v wears off %v", charm.Name, c.strong()), nil, "S35"))
		}
	}
	c.MagicBonuses = kept
}

// targetOf lets a boost or a special with no target fall on its user.
func (e Effect) targetOf(user *Character, cmd *engine.Command) engine.ID {
	if len(cmd.Targets) == 0 && (e.Kind == effectBoost || e.Kind == effectSpecial) {
		return user.ID
	}
	return cmd.Target()
}

// checkEffect is whether a power's user has the action for it, and a fit target.
func (s *State) checkEffect(user *Character, e Effect, cmd *engine.Command) *engine.Refusal {
	target := s.character(e.targetOf(user, cmd))
	if r := s.checkAction(user); r != nil {
		return r
	}
	switch e.Kind {
	case effectAttack:
		return s.checkAttackOn(user, target)
	case effectHeal:
		return target.checkInjured("S35")
	case effectBoost, effectSpecial:
		return cmp.Or(target.checkCharacter(), target.checkPresent())
	case effectText:
		if len(cmd.Targets) == 0 || target != nil && target.isDown() && !target.Absent() {
			return nil
		}
	}
	return target.checkPresent()
}

// applyEffect is S35's table.
func (s *State) applyEffect(user *Character, m magic, target *Character, env *engine.Env) {
	if env.Logging() {
		s.logEffect(m.Power, target)
	}
	switch e := m.Effect; e.Kind {
	case effectAttack:
		s.beginAttack(user, target, m.baseAttack(user), nil)
		s.Action.Power = m.Name
	case effectHeal:
		s.heal(target, e.Amount, env)
	case effectBoost:
		target.addMagicBonus(MagicBonus{m.Name, e.Amount, e.To, e.Rounds})
	case effectWeaken:
		target.addMagicBonus(MagicBonus{m.Name, -e.Amount, toEverything, e.Rounds})
	case effectHold:
		target.HeldNext = true
	case effectSpecial:
		target.GrantedSpecials = appendNew(target.GrantedSpecials, e.Special)
	}
}

// EffectSpecs lists the kinds of effect, for the editor.
func EffectSpecs() []string { return engine.Values(effectChoices) }
