// This file holds the table of effect kinds, and what they share: setting cards aside, applying them, and running down
// (W21). Each kind has an effect_ file, and nothing else tests for a kind by name.

package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
)

// effectKind is all that differs between kinds of effect.
type effectKind struct {
	// power is the ability that makes the effect. It is also the kind's name in commands and in a stored state.
	power content.Power
	// leastCards is how many cards must be set aside before it can be applied.
	leastCards int
	// losesRound is whether an effect runs down at the start or the end of someone's turn.
	losesRound func(e *Effect, moment turnMoment, whose engine.ID) bool

	// hostile is set for a kind that goes on enemies. It decides the colour of a tag, and who is suggested first.
	hostile bool
	// describe is the ability's name, rule number and text.
	describe func(Settings) engine.Trait
	// describeApplied is a sentence about the effect on one bearer.
	describeApplied func(settings Settings, bearer string, threshold, rounds int) string
	// scenarioKey is the key by which a scenario expects its rounds.
	scenarioKey string

	// bestTarget is the character on whom it is worth most to the quick bot, or nil.
	bestTarget func(s *State, c *Character) *Character
}

// effectKinds is in order of preference: a class with several applies the first, unless it names another.
var effectKinds = [...]*effectKind{&poisonKind, &shieldKind}

// effectKindOf is nil for a power that makes no effect.
func effectKindOf(power content.Power) *effectKind {
	for _, kind := range effectKinds {
		if kind.power == power {
			return kind
		}
	}
	return nil
}

// effectPowers lists the names of all the kinds.
func effectPowers() []content.Power {
	var powers []content.Power
	for _, kind := range effectKinds {
		powers = append(powers, kind.power)
	}
	return powers
}

func (k *effectKind) name() string { return k.describe(Settings{}).Name }

func (k *effectKind) rule() string { return k.describe(Settings{}).Rule }

func (k *effectKind) tone() string {
	if k.hostile {
		return engine.Harm
	}
	return engine.Good
}

func (k *effectKind) sheetTag(_ *State, c *Character) *engine.Tag {
	if len(c.SetAside) >= k.leastCards {
		return readyTag()
	}
	return nil
}

// Effect is a Poison or a Shield that has been applied (W21).
type Effect struct {
	Kind   content.Power `json:"kind"`
	On     engine.ID     `json:"on"`
	By     engine.ID     `json:"by"`
	Cards  card.Pile     `json:"cards,omitempty"`
	Rounds int           `json:"rounds"`
	// Threshold is set on one that has no cards: the GM added it, or its bearer has sat out.
	Threshold int `json:"threshold,omitempty"`
}

func (e *Effect) copyFrom(from *Effect) {
	own := e.Cards
	*e = *from
	e.Cards = engine.Reuse(own, from.Cards)
}

func (e *Effect) kind() *effectKind { return effectKindOf(e.Kind) }

// describeEffect is a sentence about what an effect does to its bearer.
func (s *State) describeEffect(e *Effect) string {
	return e.kind().describeApplied(s.Settings, s.name(e.On), s.thresholdOf(e), e.Rounds)
}

// usualEffect is the kind that a character's set-aside cards become, or nil if their class has none.
func (c *Character) usualEffect() *effectKind {
	for _, kind := range effectKinds {
		if c.has(kind.power) {
			return kind
		}
	}
	return nil
}

// effectNamed is the kind that a command names, or the character's usual one if it names none. It may be nil.
func (c *Character) effectNamed(name string) *effectKind {
	if name == "" {
		return c.usualEffect()
	}
	return effectKindOf(content.Power(name))
}

const maxSetAside = 12

func (s *State) checkCanMakeEffect(c *Character, cmd *engine.Command) *engine.Refusal {
	if c.usualEffect() == nil {
		return engine.Refuse("W21", "%s has neither Poison nor Shield.", c.name())
	}
	return s.checkMainAction(c, cmd)
}

func (s *State) checkSetAside(c *Character, cmd *engine.Command) *engine.Refusal {
	if r := s.checkCanMakeEffect(c, cmd); r != nil {
		return r
	}
	switch {
	case len(cmd.Cards) == 0:
		return engine.Refuse("W21", "Choose the cards to set aside.")
	case len(c.SetAside)+len(cmd.Cards) > maxSetAside:
		return engine.Refuse("W21", "You can have at most %d cards set aside.", maxSetAside)
	}
	return checkHeld(c, cmd.Cards)
}

func (s *State) doSetAside(c *Character, cmd *engine.Command, env *engine.Env) {
	s.logSetAside(c, cmd.Cards, env)
	c.Hand.Move(&c.SetAside, cmd.Cards...)
}

func (s *State) checkApply(c *Character, cmd *engine.Command) *engine.Refusal {
	if r := s.checkCanMakeEffect(c, cmd); r != nil {
		return r
	}
	switch kind := c.effectNamed(cmd.Name); {
	case kind == nil || !c.has(kind.power):
		return engine.Refuse("W21", "%s cannot apply %q.", c.name(), cmd.Name)
	case len(c.SetAside) < kind.leastCards:
		return engine.Refuse("W21", "A %s needs at least %d cards set aside.", kind.name(), kind.leastCards)
	case cmd.Target() == c.ID:
		return engine.Refuse("W21", "A %s must go on someone else.", kind.name())
	}
	if r := s.checkLiving(cmd.Target()); r != nil || !c.effectNamed(cmd.Name).hostile {
		return r
	}
	return s.checkReach(c, cmd.Target())
}

// doApply turns all the cards set aside into an effect that lasts a round for each.
func (s *State) doApply(c *Character, cmd *engine.Command, env *engine.Env) {
	nameCards(c, c.SetAside, "turn up the cards that you set aside", "The lowest of them sets the threshold.", env)
	e := engine.Extend(&s.Effects)
	e.copyFrom(&Effect{Kind: c.effectNamed(cmd.Name).power, On: cmd.Target(), By: c.ID, Rounds: len(c.SetAside)})
	c.SetAside.MoveAll(&e.Cards)
	s.logApplied(e, env)
	s.usePlan(c)
	s.endTurn()
}

// thresholdOf is the value of an effect's lowest card, which can shift when trump changes.
func (s *State) thresholdOf(e *Effect) int {
	if len(e.Cards) == 0 {
		return e.Threshold
	}
	return s.lowestValue(e.Cards)
}

func (s *State) lowestValue(cards card.Pile) int {
	lowest := topValue
	for _, c := range cards {
		lowest = min(lowest, s.value(c))
	}
	return lowest
}

// effectOn is the highest threshold and the most rounds among a character's effects of one kind, or zeros.
func (s *State) effectOn(id engine.ID, kind content.Power) (threshold, rounds int) {
	for i := range s.Effects {
		if e := &s.Effects[i]; e.On == id && e.Kind == kind {
			threshold = max(threshold, s.thresholdOf(e))
			rounds = max(rounds, e.Rounds)
		}
	}
	return threshold, rounds
}

// threshold is zero for a character with no effect of that kind.
func (s *State) threshold(id engine.ID, kind content.Power) int {
	threshold, _ := s.effectOn(id, kind)
	return threshold
}

// turnMoment is a point in a turn at which effects run down.
type turnMoment uint8

const (
	turnStart turnMoment = iota
	turnEnd
)

// runDownEffects takes a round from each effect that loses one at this moment of someone's turn.
func (s *State) runDownEffects(moment turnMoment, whose engine.ID, env *engine.Env) {
	for i := len(s.Effects) - 1; i >= 0; i-- {
		e := &s.Effects[i]
		if !e.kind().losesRound(e, moment, whose) {
			continue
		}
		e.Rounds--
		if e.Rounds == 0 {
			s.logWornOff(e.kind(), e.On, env)
			s.endEffect(i)
		}
	}
}

func (s *State) endEffects(ends func(*Effect) bool) {
	for i := len(s.Effects) - 1; i >= 0; i-- {
		if ends(&s.Effects[i]) {
			s.endEffect(i)
		}
	}
}

// endEffect discards an effect's cards and removes it. The emptied entry stays just past the end of the list, for
// engine.Extend to reuse.
func (s *State) endEffect(i int) {
	s.Deck.Discard(&s.Effects[i].Cards)
	ended := s.Effects[i]
	last := len(s.Effects) - 1
	copy(s.Effects[i:], s.Effects[i+1:])
	s.Effects[last] = ended
	s.Effects = s.Effects[:last]
}
