package showdown

import (
	"cmp"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// maxHits is what the largest health row can take, and one more.
const maxHits = 2*maxHealth + 1

func overrule(env *engine.Env, format string, args ...any) {
	env.Log(engine.Override(format, args...))
}

// mend fits the action in progress to a table that an override has changed, and closes a question that has lost its point.
func (s *State) mend(env *engine.Env) {
	switch c := s.current(); {
	case s.Stage == stageDamage && s.character(s.Hurt).hitsLeft() == 0:
		s.damage(s.character(s.Hurt), env)
	case s.Stage == stageDiscard && len(c.Hand) <= handLimit, s.Stage == stagePoison && s.threshold(c.ID, Poison) == 0:
		s.closeQuestion()
	case s.Stage == stageCommit || s.Stage == stagePray:
		s.recount(env)
	}
}

func (s *State) recount(env *engine.Env) {
	a := &s.Action
	if a.Aiding != engine.Nobody && s.character(a.Aiding).Bleeding == 0 {
		s.callOff(env)
	}
	for i := range a.Parties {
		p := &a.Parties[i]
		p.Bonus = s.holder(p.Who).Bonus(a.role(p))
		if p.Counts != card.None {
			p.Counts = p.Played[0]
		}
		for _, prayer := range p.Prayers {
			p.Counts = s.higher(p.Counts, prayer)
		}
	}
}

func (s *State) callOff(env *engine.Env) {
	tellDivider("", "The action in progress is called off", "", env)
	s.abandon()
}

// release frees the action in progress of someone who can take no further part.
func (s *State) release(c *Character, env *engine.Env) {
	switch a := &s.Action; {
	case s.Stage == stageDamage && s.Duel:
		s.Hurt = engine.Nobody
		s.abandon()
	case s.Stage == stageDamage && s.Hurt == c.ID:
		s.afterDamage(env)
	case s.Stage == stageDamage:
		// The blow has landed, even if it was theirs.
	case a.party(c.ID) != nil || a.Aiding == c.ID:
		s.callOff(env)
	case s.asks(stagePoison, c) || s.asks(stageDiscard, c):
		s.closeQuestion()
	}
}

func (s *State) checkOnLiving(_ *Character, cmd *engine.Command) *engine.Refusal {
	_, r := cmd.Amount(maxHits)
	return cmp.Or(s.checkLiving(cmd.Target()), r)
}

// absorb takes a hit without asking. The wound is picked from public cards alone, so it tells nothing of the hand.
func (s *State) absorb(c *Character, env *engine.Env) {
	if len(c.FaceDown) > 0 {
		s.tellDamage(c, c.turnUp(), false, env)
		return
	}
	wound := slices.MinFunc(c.FaceUp, s.order)
	c.FaceUp.Move(&c.Wounds, wound)
	s.tellDamage(c, wound, true, env)
}

func (s *State) hurt(_ *Character, cmd *engine.Command, env *engine.Env) {
	c := s.character(cmd.Target())
	hits, _ := cmd.Amount(maxHits)
	overrule(env, "deals %v damage to %v", hits, s.strong(c.ID))
	for ; hits > 0 && c.hitsLeft() > 0; hits-- {
		s.absorb(c, env)
	}
	if hits > 0 {
		s.release(c, env)
		s.fell(c, nil, env)
	}
}

func (s *State) checkCure(gm *Character, cmd *engine.Command) *engine.Refusal {
	if c := s.character(cmd.Target()); c.standing() && len(c.Wounds)+len(c.FaceUp) == 0 {
		return engine.Refuse("", "%s is not hurt.", c.name())
	}
	return s.checkOnLiving(gm, cmd)
}

// cure takes hits back: wounds first, the oldest leading.
func (s *State) cure(_ *Character, cmd *engine.Command, env *engine.Env) {
	c := s.character(cmd.Target())
	hits, _ := cmd.Amount(maxHits)
	for ; hits > 0 && len(c.Wounds) > 0; hits-- {
		c.FaceUp.Add(c.Wounds.Take(0))
	}
	fresh := min(hits, len(c.FaceUp))
	for range fresh {
		s.Deck.Discards.Add(c.FaceUp.Take(0))
	}
	s.dealHealth(c, fresh, env)
	overrule(env, "heals %v, who %v", s.strong(c.ID), survival(c))
	if c.Bleeding > 0 {
		s.revive(c, env)
	}
}

func (s *State) checkSlay(_ *Character, cmd *engine.Command) *engine.Refusal {
	return s.checkLiving(cmd.Target())
}

func (s *State) slay(_ *Character, cmd *engine.Command, env *engine.Env) {
	c := s.character(cmd.Target())
	overrule(env, "strikes %v down", s.strong(c.ID))
	s.release(c, env)
	s.kill(c, nil, env)
}

func (s *State) checkRaise(_ *Character, cmd *engine.Command) *engine.Refusal {
	switch c := s.character(cmd.Target()); {
	case c == nil || c.Absent():
		return s.checkLiving(cmd.Target())
	case c.standing():
		return engine.Refuse("", "%s is neither dead nor bleeding.", c.name())
	case c.Dead:
		return s.Deck.CheckDeal(c.owed())
	}
	return nil
}

// raise deals the dead in afresh, at full health.
func (s *State) raise(_ *Character, cmd *engine.Command, env *engine.Env) {
	c := s.character(cmd.Target())
	overrule(env, "revives %v", s.strong(c.ID))
	if !c.Dead {
		s.revive(c, env)
		return
	}
	c.Dead, c.Kept = false, Health{FaceDown: c.Kept.total()}
	s.tellNotable(c, "is alive again", env)
	s.Rejoin(c.ID, env)
}

func (s *State) checkTrump(_ *Character, cmd *engine.Command) *engine.Refusal {
	switch suit, err := card.ParseSuit(cmd.Name); {
	case err != nil:
		return engine.Refuse("W2", "Choose clubs, diamonds, hearts or spades.")
	case suit == s.Trump:
		return engine.Refuse("W2", "%s are already trump.", text.Capital(suit.Name()))
	}
	return nil
}

func (s *State) setTrump(_ *Character, cmd *engine.Command, env *engine.Env) {
	s.Trump, _ = card.ParseSuit(cmd.Name)
	event := engine.Override("makes %v trump", engine.Strong(s.Trump.Name()))
	event.Kind, event.Rules = engine.KindNews, []string{"W1"}
	env.Log(event)
}

// restorable lists the powers that a character must otherwise wait for.
func (c *Character) restorable() []Power {
	var powers []Power
	if c.has(Pray) && c.Debt {
		powers = append(powers, Pray)
	}
	if c.has(Study) && !c.Studied {
		powers = append(powers, Study)
	}
	return powers
}

func (s *State) checkRestore(_ *Character, cmd *engine.Command) *engine.Refusal {
	c := s.character(cmd.Target())
	if c.alive() && !slices.Contains(c.restorable(), Power(cmd.Name)) {
		return engine.Refuse("", "%s has no %q to restore. It is for a used prayer, or a Study that is not ready.", c.name(), cmd.Name)
	}
	return s.checkLiving(cmd.Target())
}

func (s *State) restore(_ *Character, cmd *engine.Command, env *engine.Env) {
	c, power := s.character(cmd.Target()), Power(cmd.Name)
	if power == Pray {
		c.Debt = false
	} else {
		c.Studied = true
	}
	overrule(env, "makes %v’s %v ready", s.strong(c.ID), power.name())
}

const (
	usualThreshold = 8
	usualRounds    = 3
)

// effectIn reads the GM's own Poison or Shield, which has no cards, and runs down at its bearer's turns.
func effectIn(cmd *engine.Command) (Effect, *engine.Refusal) {
	threshold, badThreshold := cmd.Int("threshold", 2, topValue, usualThreshold)
	rounds, badRounds := cmd.Int("rounds", 1, maxSetAside, usualRounds)
	e := Effect{Kind: Power(cmd.Name), On: cmd.Target(), By: cmd.Target(), Threshold: threshold, Rounds: rounds}
	if e.Kind != Poison && e.Kind != Shield {
		return e, engine.Refuse("W21", "An effect is a poison or a shield.")
	}
	return e, cmp.Or(badThreshold, badRounds)
}

func (s *State) checkAddEffect(_ *Character, cmd *engine.Command) *engine.Refusal {
	_, r := effectIn(cmd)
	return cmp.Or(s.checkLiving(cmd.Target()), r)
}

// addEffect replaces an earlier one of the GM's.
func (s *State) addEffect(_ *Character, cmd *engine.Command, env *engine.Env) {
	added, _ := effectIn(cmd)
	s.endEffects(func(e *Effect) bool { return e.On == added.On && e.Kind == added.Kind && len(e.Cards) == 0 })
	engine.Extend(&s.Effects).copyFrom(&added)
	event := engine.Override("puts a %v on %v", added.Kind.name(), s.strong(added.On))
	event.Rules = []string{added.Kind.rule()}
	event.Lines = []engine.Text{say("%v", s.effectText(added.Kind, s.name(added.On), added.Threshold, added.Rounds))}
	env.Log(event)
}

func (s *State) checkEndEffect(_ *Character, cmd *engine.Command) *engine.Refusal {
	if c := s.character(cmd.Target()); c.alive() && s.threshold(c.ID, Power(cmd.Name)) == 0 {
		return engine.Refuse("W21", "%s has no effect called %q.", c.name(), cmd.Name)
	}
	return s.checkLiving(cmd.Target())
}

func (s *State) dispel(_ *Character, cmd *engine.Command, env *engine.Env) {
	on, kind := cmd.Target(), Power(cmd.Name)
	s.endEffects(func(e *Effect) bool { return e.On == on && e.Kind == kind })
	overrule(env, "ends the %v on %v", kind.name(), s.strong(on))
}

// checkSkip takes no target to mean whoever's turn it is.
func (s *State) checkSkip(_ *Character, cmd *engine.Command) *engine.Refusal {
	if !s.fighting() || len(cmd.Targets) == 0 && s.current() == nil {
		return engine.Refuse("W6", "There is no turn to skip.")
	}
	if len(cmd.Targets) == 0 {
		return nil
	}
	if c := s.character(cmd.Target()); c != nil && c.Skips {
		return engine.Refuse("W6", "%s is already going to miss a turn.", c.name())
	}
	return s.checkStanding(cmd.Target())
}

func (s *State) skip(_ *Character, cmd *engine.Command, env *engine.Env) {
	c := cmp.Or(s.character(cmd.Target()), s.current())
	if c != s.current() {
		c.Skips = true
		overrule(env, "has %v miss a turn", s.strong(c.ID))
		return
	}
	overrule(env, "ends %v’s turn", s.strong(c.ID))
	if s.Stage == stageDamage {
		s.absorb(s.character(s.Hurt), env)
		s.afterDamage(env)
	} else if s.Action.Main || s.Action.Kind == "" {
		s.release(c, env)
	}
	s.Deck.Discard(&c.Unleashed)
	s.Fight.Step = stepOver
}

func (s *State) checkReorder(_ *Character, cmd *engine.Command) *engine.Refusal {
	if !s.fighting() || len(cmd.Targets) == 0 {
		return engine.Refuse("W6", "Turns can be reordered in a fight, by naming everyone alive.")
	}
	return s.checkOrder(cmd.Targets)
}

// reorder leaves the places of the dead and absent as they are. The turn in progress goes on from its new place.
func (s *State) reorder(_ *Character, cmd *engine.Command, env *engine.Env) {
	f, next := &s.Fight, cmd.Targets
	acting := f.Order[f.At]
	for i, id := range f.Order {
		if s.character(id).alive() {
			f.Order[i], next = next[0], next[1:]
		}
	}
	f.At = slices.Index(f.Order, acting)
	overrule(env, "changes the order to %v", s.names(cmd.Targets))
}

func (s *State) checkCancel(*Character, *engine.Command) *engine.Refusal {
	if s.Stage == stageNone {
		return engine.Refuse("", "There is no action in progress.")
	}
	return nil
}

func (s *State) cancel(_ *Character, _ *engine.Command, env *engine.Env) {
	switch s.Stage {
	case stageDamage:
		overrule(env, "cancels the damage to %v", s.strong(s.Hurt))
		s.afterDamage(env)
	case stagePoison, stageDiscard:
		overrule(env, "rules that %v need not %v", s.strong(s.Awaited[0]), s.Waiting().What)
		s.closeQuestion()
	default:
		overrule(env, "cancels the action, and played cards go back to their hands")
		s.abandon()
	}
}
