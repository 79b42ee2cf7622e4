package suits

import (
	"cmp"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/lists"
)

// The table of the kinds of effect: S35. Each effect_KIND.go adds one, and no other code knows a kind by its name.

// An effectKind is everything about one kind of effect.
type effectKind struct {
	// The spec is its keys, defaults, form fields and description.
	content.EffectSpec

	// hostile is set if it is meant for the other side, whom menus and bots then try first.
	hostile bool
	// defaultsToUser is set if it falls on its user when the command names no target.
	defaultsToUser bool
	// reachesTheDown is set if a spell goes on when its target is struck down during the casting.
	reachesTheDown bool
	// targets is the choice that a move offers, or nil for none. Those whom check refuses are dropped from it later.
	targets func(m *menu, kind *effectKind) *engine.TargetChoice

	// check refuses a use. The target is nil if the command names nobody, or a stranger.
	check func(s *State, user, target *Character, cmd *engine.Command) *engine.Refusal
	// log adds a line to the entry for the power, before apply changes anything. Either may be nil.
	log   func(s *State, use powerUse)
	apply func(s *State, use powerUse, env *engine.Env)

	// bestTarget is whom a bot would use a power on, or nil if it would be wasted. A kind that has none is never
	// chosen that way: attacks are weighed by their totals, in bot_attack.go.
	bestTarget func(s *State, user *Character, power *content.Power) *Character
	// reason is why a bot chose it, as a format in which %s is the target's name.
	reason string
}

// A powerUse is one use of a spell, a miracle or a monster's ability. Its target may be nil.
type powerUse struct {
	user *Character
	magic
	target *Character
}

var (
	// effectKinds and effectSpecs are in the same order.
	effectKinds []*effectKind
	effectSpecs content.EffectSpecs
	// kindLeftToGM is the kind of an effect that names none, or one that this version does not know.
	kindLeftToGM *effectKind
)

// addEffectKind is called from the init function of each kind's file.
func addEffectKind(kind *effectKind) {
	effectKinds = append(effectKinds, kind)
	slices.SortFunc(effectKinds, func(a, b *effectKind) int { return a.Order - b.Order })
	effectSpecs = lists.Map(effectKinds, func(k *effectKind) *content.EffectSpec { return &k.EffectSpec })
	if kind.LeftToGM {
		kindLeftToGM = kind
	}
}

// EffectSpecs is the part of the table that the editor needs.
func EffectSpecs() content.EffectSpecs { return effectSpecs }

// kindOf is the kind of a power's effect.
func kindOf(power *content.Power) *effectKind {
	for _, kind := range effectKinds {
		if kind.Kind == power.Effect.Kind {
			return kind
		}
	}
	return kindLeftToGM
}

func (kind *effectKind) targetOf(user *Character, cmd *engine.Command) engine.ID {
	if len(cmd.Targets) == 0 && kind.defaultsToUser {
		return user.ID
	}
	return cmd.Target()
}

// checkEffect is whether a power's user has the action for it, and a fit target.
func (s *State) checkEffect(user *Character, power *content.Power, cmd *engine.Command) *engine.Refusal {
	if r := s.checkAction(user); r != nil {
		return r
	}
	kind := kindOf(power)
	return kind.check(s, user, s.character(kind.targetOf(user, cmd)), cmd)
}

func (s *State) applyEffect(use powerUse, env *engine.Env) {
	kind := kindOf(use.Power)
	if env.Logging() {
		s.addRule("S35", true)
		if use.Text != "" {
			s.addLine("%v", use.Text)
		}
		if kind.log != nil {
			kind.log(s, use)
		}
	}
	if kind.apply != nil {
		kind.apply(s, use, env)
	}
}

// The functions below are parts that several kinds share.

// anyTarget offers everyone, beginning with the side that the kind is meant for.
func anyTarget(m *menu, kind *effectKind) *engine.TargetChoice {
	return m.targets("On whom?", kind.hostile)
}

// checkTargetNotOut accepts any target who is not out.
func checkTargetNotOut(_ *State, _, target *Character, _ *engine.Command) *engine.Refusal {
	return target.checkNotOut()
}

// checkTargetHasHand accepts any target who has a hand and is not out.
func checkTargetHasHand(_ *State, _, target *Character, _ *engine.Command) *engine.Refusal {
	return cmp.Or(target.checkHasHand(), target.checkNotOut())
}
