package power

import (
	"cmp"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Game is the rule book that a power is written for.
type Game uint8

const (
	Suits Game = iota + 1
	Showdown
)

// choose gives the first of two values in Four Suits, and the second in Showdown.
func choose[T any](g Game, suits, showdown T) T {
	if g == Suits {
		return suits
	}
	return showdown
}

func (g Game) title() string { return choose(g, "Four Suits", "Showdown") }

// Rule is the number of the rule on powers, and RangeRule that of the rule on rows.
func (g Game) Rule() string      { return choose(g, "S40", "W30") }
func (g Game) RangeRule() string { return choose(g, "S41", "W31") }

// effectRule is the number of the rule that lists the effects.
func (g Game) effectRule() string { return choose(g, "S35", "W30") }

// PassVerb passes up a window. In Showdown "pass" is a main action already.
func (g Game) PassVerb() string { return choose(g, "pass", "no-power") }

// Bearer is the kind of thing that lists a power.
type Bearer uint8

const (
	Class Bearer = iota
	// Monster is for a Four Suits monster's powers, and Ability for its abilities.
	Monster
	Ability
	// Opponent is Showdown's, and has a hand.
	Opponent
	Item
	Spell
	Miracle
)

func (b Bearer) isMagic() bool { return b == Spell || b == Miracle }

func (b Bearer) isMonster() bool { return b == Monster || b == Ability }

func (b Bearer) isOpponent() bool { return b.isMonster() || b == Opponent }

// Context is where a power is written. Whatever validates, describes or asks for a power is one of its methods.
type Context struct {
	Game   Game
	Bearer Bearer
	// Specials are those that an effect can grant in Four Suits.
	Specials []engine.Choice
	// Monsters names what a form offers to summon. Validation leaves that name to CheckReferences.
	Monsters []string
}

// defaultTarget is the target of a power that names none.
func (c Context) defaultTarget() Target {
	if c.Bearer.isMagic() || c.Bearer == Ability {
		return Any
	}
	return Self
}

func lower[T ~string](word T) T { return T(strings.ToLower(strings.TrimSpace(string(word)))) }

// WithDefaults is a power in its long form, with its words in lower case and whatever it leaves out filled in.
// It shares no list with the original.
func (c Context) WithDefaults(p Power) Power {
	p.When = lower(p.When)
	if p.When == actionWord {
		p.When = AsAction
	}
	p.If = Condition{p.If.Card.normalized(), lower(p.If.Bearer), lower(p.If.Target), normalizeOption(p.If.Option)}
	p.Per = lower(p.Per)
	if p.Per != "" {
		p.Uses = cmp.Or(p.Uses, 1)
	}
	p.Cost.Match = p.Cost.Match.normalized()
	p.Test.Kind = lower(p.Test.Kind)
	p.Target = cmp.Or(lower(p.Target), c.defaultTarget())
	p.Reach = lower(p.Reach)
	if c.Bearer.isMagic() {
		p.Reach = cmp.Or(p.Reach, Far)
	}
	p.Effects = slices.Clone(p.Effects)
	if p.Effect != (Effect{}) {
		p.Effects = slices.Insert(p.Effects, 0, p.Effect)
		p.Effect = Effect{}
	}
	for i := range p.Effects {
		p.Effects[i] = p.Effects[i].withDefaults()
	}
	return p
}

// normalizeOption takes the spaces out of NAME=VALUE.
func normalizeOption(option string) string { return strings.Join(strings.Fields(lower(option)), "") }
