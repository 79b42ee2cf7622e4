package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

const maxSetAside = 12

// Effect is a Poison or a Shield that has been applied (W21).
type Effect struct {
	Kind   Power     `json:"kind"`
	On     engine.ID `json:"on"`
	By     engine.ID `json:"by"`
	Cards  card.Pile `json:"cards,omitempty"`
	Rounds int       `json:"rounds"`
	// Threshold is set on one that has no cards: the GM added it, or its bearer has sat out.
	Threshold int `json:"threshold,omitempty"`
}

func (e *Effect) copyFrom(from *Effect) {
	own := e.Cards
	*e = *from
	e.Cards = engine.Reuse(own, from.Cards)
}

func leastCards(kind Power) int {
	if kind == Poison {
		return 3
	}
	return 2
}

// brews is what a character's set-aside cards become. A class that has both chooses by name.
func (c *Character) brews(named string) Power {
	switch {
	case named != "":
		return Power(named)
	case c.has(Poison):
		return Poison
	}
	return Shield
}

func (s *State) lowestValue(cards card.Pile) int {
	lowest := topValue
	for _, c := range cards {
		lowest = min(lowest, s.value(c))
	}
	return lowest
}

func (s *State) thresholdOf(e *Effect) int {
	if len(e.Cards) == 0 {
		return e.Threshold
	}
	return s.lowestValue(e.Cards)
}

// effectOn is the highest threshold and the most rounds among a character's Poisons or Shields, or zeros.
func (s *State) effectOn(id engine.ID, kind Power) (threshold, rounds int) {
	for i := range s.Effects {
		if e := &s.Effects[i]; e.On == id && e.Kind == kind {
			threshold, rounds = max(threshold, s.thresholdOf(e)), max(rounds, e.Rounds)
		}
	}
	return threshold, rounds
}

func (s *State) threshold(id engine.ID, kind Power) int {
	threshold, _ := s.effectOn(id, kind)
	return threshold
}

func (s *State) checkBrewer(c *Character, cmd *engine.Command) *engine.Refusal {
	if !c.has(Poison) && !c.has(Shield) {
		return engine.Refuse("W21", "%s has neither Poison nor Shield.", c.name())
	}
	return s.checkMainAction(c, cmd)
}

func (s *State) checkSetAside(c *Character, cmd *engine.Command) *engine.Refusal {
	switch r := s.checkBrewer(c, cmd); {
	case r != nil:
		return r
	case len(cmd.Cards) == 0:
		return engine.Refuse("W21", "Choose the cards to set aside.")
	case len(c.SetAside)+len(cmd.Cards) > maxSetAside:
		return engine.Refuse("W21", "You can have at most %d cards set aside.", maxSetAside)
	}
	return checkHeld(c, cmd.Cards)
}

func (s *State) setAside(c *Character, cmd *engine.Command, env *engine.Env) {
	s.tellSetAside(c, cmd.Cards, env)
	c.Hand.Move(&c.SetAside, cmd.Cards...)
}

func (s *State) checkApply(c *Character, cmd *engine.Command) *engine.Refusal {
	kind := c.brews(cmd.Name)
	switch r := s.checkBrewer(c, cmd); {
	case r != nil:
		return r
	case kind != Poison && kind != Shield || !c.has(kind):
		return engine.Refuse("W21", "%s cannot apply %q.", c.name(), kind)
	case len(c.SetAside) < leastCards(kind):
		return engine.Refuse("W21", "A %s needs at least %d cards set aside.", kind.name(), leastCards(kind))
	case cmd.Target() == c.ID:
		return engine.Refuse("W21", "A %s must go on someone else.", kind.name())
	}
	return s.checkLiving(cmd.Target())
}

func (s *State) apply(c *Character, cmd *engine.Command, env *engine.Env) {
	e := engine.Extend(&s.Effects)
	e.copyFrom(&Effect{Kind: c.brews(cmd.Name), On: cmd.Target(), By: c.ID, Rounds: len(c.SetAside)})
	c.SetAside.MoveAll(&e.Cards)
	s.tellApplied(e, env)
	s.endTurn()
}

// runDown takes a round from each Poison on a character (W22), or each Shield cast by them (W23).
func (s *State) runDown(kind Power, id engine.ID, env *engine.Env) {
	for i := len(s.Effects) - 1; i >= 0; i-- {
		e := &s.Effects[i]
		if e.Kind != kind || kind == Poison && e.On != id || kind == Shield && e.By != id {
			continue
		}
		if e.Rounds--; e.Rounds == 0 {
			s.tellWornOff(e, env)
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

// tellEnded logs the conditions and effects that have run out for a character, if there are any.
func (s *State) tellEnded(c *Character, effects []string, env *engine.Env) {
	if env.Logging() && len(effects) > 0 {
		env.Log(c.member().Ended(effects...))
	}
}

// tellEffectsEnd logs the end of any Poison or Shield on a character.
func (s *State) tellEffectsEnd(c *Character, env *engine.Env) {
	for _, kind := range [...]Power{Poison, Shield} {
		if env.Logging() && s.threshold(c.ID, kind) > 0 {
			s.tellWornOff(&Effect{Kind: kind, On: c.ID}, env)
		}
	}
}

// endEffect leaves the emptied entry just past the end of the list, for engine.Extend to reuse.
func (s *State) endEffect(i int) {
	s.Deck.Discard(&s.Effects[i].Cards)
	ended, last := s.Effects[i], len(s.Effects)-1
	copy(s.Effects[i:], s.Effects[i+1:])
	s.Effects[last] = ended
	s.Effects = s.Effects[:last]
}

// shieldStops is whether the attack in progress would fail with a card (W23).
func (s *State) shieldStops(attack card.Card) bool {
	return s.Action.Kind == kindAttack && s.value(attack) < s.threshold(s.Action.defender().Who, Shield)
}

// testPoison asks a poisoned character to resist or suffer, unless their main action beat it (W22).
func (s *State) testPoison(c *Character) {
	threshold := s.threshold(c.ID, Poison)
	if threshold == 0 {
		return
	}
	for _, played := range s.Fight.Played {
		if s.value(played) > threshold {
			return
		}
	}
	s.ask(stagePoison)
}

func (s *State) checkPoisoned(c *Character, _ *engine.Command) *engine.Refusal {
	if !s.asks(stagePoison, c) {
		return engine.Refuse("W22", "No Poison is troubling you right now.")
	}
	return nil
}

func (s *State) checkResist(c *Character, cmd *engine.Command) *engine.Refusal {
	if r := s.checkPoisoned(c, cmd); r != nil {
		return r
	}
	if r := checkPlayable(c, cmd.Cards); r != nil {
		return r
	}
	if threshold := s.threshold(c.ID, Poison); s.value(cmd.Cards[0]) <= threshold {
		return engine.Refuse("W22", "It takes a card worth more than %d to resist this Poison.", threshold)
	}
	return nil
}

func (s *State) resist(c *Character, cmd *engine.Command, env *engine.Env) {
	s.tellCards(c, "%v resists the Poison by discarding %v", cmd.Cards, "W22", env)
	c.Hand.Move(&s.Deck.Discards, cmd.Cards[0])
	s.closeQuestion()
}

func (s *State) poisonDamages(c *Character) bool { return s.Settings.PoisonDamages || len(c.Hand) == 0 }

func (s *State) suffer(c *Character, _ *engine.Command, env *engine.Env) {
	if s.poisonDamages(c) {
		s.tellPlain(c, "is hurt by the Poison", "W22", env)
		s.damage(c, env)
		return
	}
	lost := env.TakeAny(&c.Hand)
	s.Deck.Discards.Add(lost)
	s.tellCards(c, "%v loses %v to the Poison", only(lost), "W22", env)
	s.closeQuestion()
}
