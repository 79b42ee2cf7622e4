package power

import (
	"cmp"
	"errors"
	"slices"
)

// Limits on what a power may say.
const (
	MaxEffects = 4
	MaxCost    = 12
	MaxUses    = 20
	MaxAmount  = 20
	MaxRounds  = 20
	// MinDifficulty and MaxDifficulty bound a spell's difficulty, and a test in Four Suits (S5).
	MinDifficulty = 2
	MaxDifficulty = 20
	// maxSkillTarget bounds a test in Showdown (W15).
	maxSkillTarget = 99
)

// Power is a power, a spell, a miracle or a monster's ability, as a pack writes it. The rules take only one that has
// been through Context.Normalize.
type Power struct {
	Name string `json:"name,omitempty"`
	Text string `json:"text,omitempty"`
	// Difficulty is for spells alone.
	Difficulty int       `json:"difficulty,omitempty"`
	When       Trigger   `json:"when,omitempty"`
	If         Condition `json:"if,omitzero"`
	// Uses is how many times it may be used in each period.
	Per    Period `json:"per,omitempty"`
	Uses   int    `json:"uses,omitempty"`
	Cost   Cost   `json:"cost,omitzero"`
	Test   Test   `json:"test,omitzero"`
	Target Target `json:"target,omitempty"`
	Reach  string `json:"reach,omitempty"`
	// Effect is short for a list of one. Normalize moves it into Effects.
	Effect  Effect   `json:"effect,omitzero"`
	Effects []Effect `json:"effects,omitempty"`
}

// Title and Key are the power's name, for the games' lists that are looked up by name.
func (p Power) Title() string { return p.Name }
func (p Power) Key() string   { return p.Name }

// onlyText is what a power with no effects does.
var onlyText = []Effect{{Kind: KindText}}

func (p *Power) effects() []Effect {
	if len(p.Effects) == 0 {
		return onlyText
	}
	return p.Effects
}

// Has is whether an effect of some kind is written in the power, in either form.
func (p *Power) Has(kind string) bool {
	for i := range p.Effects {
		if p.Effects[i].Kind == kind {
			return true
		}
	}
	return p.Effect.Kind == kind
}

// IsAttack is whether using the power as an action is the round's attack.
func (p *Power) IsAttack() bool { return p.Has(KindAttack) || p.Has(KindDamage) }

// IsLeftToGM is whether the GM rules on any part of what the power does.
func (p *Power) IsLeftToGM() bool {
	return p.Has(KindText) || len(p.Effects) == 0 && p.Effect.Kind == ""
}

// IsOnlyText is whether the rules enforce none of what a normalized power does.
func (p *Power) IsOnlyText() bool { return p.mainEffect().Kind == KindText }

// IsForEnemies is whether a normalized power is chiefly meant for the other side.
func (p *Power) IsForEnemies() bool { return p.mainEffect().kind().meantFor == enemies }

// IsOptional is whether a triggered power is offered in a window, as opposed to happening by itself.
func (p *Power) IsOptional() bool { return p.Per != "" || p.Cost != Cost{} || p.HasTest() }

func (p *Power) HasTest() bool { return p.Test != Test{} }

// Short is the power with its effect in the short form, if it has only one.
func (p Power) Short() Power {
	if len(p.Effects) == 1 {
		p.Effect = p.Effects[0]
		p.Effects = nil
	}
	return p
}

// targetOf is whom an effect is for, or nothing if its kind takes no target.
func (p *Power) targetOf(e *Effect) Target {
	if e.kind().meantFor == nobody {
		return ""
	}
	return cmp.Or(e.Target, p.Target, Self)
}

// aimsAt is whether any effect has some target.
func (p *Power) aimsAt(target Target) bool {
	effects := p.effects()
	for i := range effects {
		if p.targetOf(&effects[i]) == target {
			return true
		}
	}
	return false
}

// isOnlyForBearer is whether no effect has a target other than the bearer.
func (p *Power) isOnlyForBearer() bool {
	effects := p.effects()
	for i := range effects {
		if target := p.targetOf(&effects[i]); target != "" && target != Self {
			return false
		}
	}
	return true
}

// Period is a length of time in which a power's uses are counted.
type Period string

const (
	PerRound     Period = "round"
	PerEncounter Period = "encounter"
	PerDay       Period = "day"
	PerSession   Period = "session"
)

var Periods = []Period{PerRound, PerEncounter, PerDay, PerSession}

// Target is whom an effect is for.
type Target string

const (
	Self Target = "self"
	// Ally, Foe and Any are chosen as the power is used. An ally is someone other than the bearer.
	Ally Target = "ally"
	Foe  Target = "foe"
	Any  Target = "any"
	// Allies is the bearer's whole side, the bearer included.
	Allies Target = "allies"
	Foes   Target = "foes"
	// Attacker and Defender are the two parties to the attack that set the power off.
	Attacker Target = "attacker"
	Defender Target = "defender"
)

var Targets = []Target{Self, Foe, Ally, Any, Foes, Allies, Attacker, Defender}

// chosenTargets are in the order in which a command's targets are matched to them.
var chosenTargets = [...]Target{Foe, Ally, Any}

func (t Target) isChosen() bool { return slices.Contains(chosenTargets[:], t) }

func (t Target) isOwnSide() bool { return t == Self || t == Ally || t == Allies }

// The words of a Condition.
const (
	IsHurt   = "hurt"
	IsUndead = "undead"
)

// Condition is what must hold for a power to work. Each part may be left out.
type Condition struct {
	// Card is a suit, "face" or "trump": the bearer played such a card in the action that set the power off.
	Card   Match  `json:"card,omitempty"`
	Bearer string `json:"bearer,omitempty"`
	Target string `json:"target,omitempty"`
	// Option is NAME=VALUE. A table without that option does not have the power at all.
	Option string `json:"option,omitempty"`
}

// The kinds of Test that have no number (S25, S29).
const (
	TestFlip  = "flip"
	TestPiety = "piety"
)

// Test is what the bearer must pass for a power to work: a number to beat, or else one of the named kinds.
// In a file it may be just its kind or its number.
type Test struct {
	Kind string `json:"kind,omitempty"`
	Beat int    `json:"beat,omitempty"`
}

func (t *Test) UnmarshalJSON(data []byte) error {
	type mapping Test
	err := decodeShortForm(data, &t.Kind, &t.Beat, (*mapping)(t))
	if err == nil && *t == (Test{}) && string(data) != "null" {
		return errors.New("a test needs a number to beat, as in {beat: 7}")
	}
	return err
}
