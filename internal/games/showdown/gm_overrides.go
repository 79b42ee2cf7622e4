// This file holds the overrides of "The GM's last word" that change health, trump and turns.

package showdown

import (
	"cmp"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// maxHits is what the largest health row can take, and one more.
const maxHits = 2*content.MaxHealth + 1

func (s *State) checkHurt(_ *Character, cmd *engine.Command) *engine.Refusal {
	_, r := cmd.Amount(maxHits)
	return cmp.Or(s.checkLiving(cmd.Target()), r)
}

func (s *State) doHurt(_ *Character, cmd *engine.Command, env *engine.Env) {
	c := s.character(cmd.Target())
	hits, _ := cmd.Amount(maxHits)
	logOverride(env, "deals %v damage to %v", hits, s.strongName(c.ID))
	excess := s.takeHitsUnasked(c, hits, env)
	if excess > 0 {
		s.removeFromAction(c, env)
		s.killOrCollapse(c, nil, env)
		s.noteFall(c)
	}
}

func (s *State) checkCure(gm *Character, cmd *engine.Command) *engine.Refusal {
	if c := s.character(cmd.Target()); c.standing() && len(c.Wounds)+len(c.FaceUp) == 0 {
		return engine.Refuse("", "%s is not hurt.", c.name())
	}
	return s.checkHurt(gm, cmd)
}

func (s *State) doCure(_ *Character, cmd *engine.Command, env *engine.Env) {
	c := s.character(cmd.Target())
	hits, _ := cmd.Amount(maxHits)
	s.takeHitsBack(c, hits, env)
	logOverride(env, "heals %v, who %v", s.strongName(c.ID), s.survivalText(c))
	if c.Bleeding > 0 {
		s.getUp(c, env)
	}
}

func (s *State) checkKill(_ *Character, cmd *engine.Command) *engine.Refusal {
	return s.checkLiving(cmd.Target())
}

func (s *State) doKill(_ *Character, cmd *engine.Command, env *engine.Env) {
	c := s.character(cmd.Target())
	logOverride(env, "strikes %v down", s.strongName(c.ID))
	s.removeFromAction(c, env)
	s.kill(c, nil, env)
	s.noteFall(c)
}

func (s *State) checkRevive(_ *Character, cmd *engine.Command) *engine.Refusal {
	switch c := s.character(cmd.Target()); {
	case c == nil || c.Absent() || c.Fled:
		return s.checkLiving(cmd.Target())
	case c.standing():
		return engine.Refuse("", "%s is neither dead nor bleeding.", c.name())
	case c.Dead:
		return s.Deck.CheckDeal(c.cardsOnReturn())
	}
	return nil
}

// doRevive gets a collapsed hero up, or deals a dead character in afresh, at full health.
func (s *State) doRevive(_ *Character, cmd *engine.Command, env *engine.Env) {
	c := s.character(cmd.Target())
	logOverride(env, "revives %v", s.strongName(c.ID))
	if !c.Dead {
		s.getUp(c, env)
		return
	}
	c.Dead = false
	c.Kept = HealthCounts{FaceDown: c.Kept.total()}
	s.logNotable(c, "is alive again", env)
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

func (s *State) doTrump(_ *Character, cmd *engine.Command, env *engine.Env) {
	s.Trump, _ = card.ParseSuit(cmd.Name)
	event := engine.Override("makes %v trump", engine.Strong(s.Trump.Name()))
	event.Kind = engine.KindNews
	event.Rules = []string{"W1"}
	env.Log(event)
}

// checkSkip takes no target to mean whoever's turn it is.
func (s *State) checkSkip(_ *Character, cmd *engine.Command) *engine.Refusal {
	nobodyMeant := len(cmd.Targets) == 0 && s.current() == nil
	if !s.fighting() || nobodyMeant {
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

// doSkip ends the turn in progress, with no Poison check or hand limit. Anyone else misses their next turn.
func (s *State) doSkip(_ *Character, cmd *engine.Command, env *engine.Env) {
	c := cmp.Or(s.character(cmd.Target()), s.current())
	if c != s.current() {
		c.Skips = true
		logOverride(env, "has %v miss a turn", s.strongName(c.ID))
		return
	}
	logOverride(env, "ends %v’s turn", s.strongName(c.ID))
	if s.Asking == questionDamage {
		s.takeHitUnasked(s.character(s.Victim), env)
		s.afterDamage(env)
	} else if s.Action.Main || s.Action.Kind == "" || s.Action.Power != "" {
		s.removeFromAction(c, env)
	}
	if s.Action.Kind == "" && s.Powers.Main.IsActive() {
		s.cancelPowers(env)
	}
	// An attack that has landed may still wait for powers. It must not end the turn a second time.
	s.Action.Main = false
	s.Suspended.Main = false
	s.Deck.Discard(&c.Unleashed)
	s.Fight.Step = stepOver
}

func (s *State) checkReorder(_ *Character, cmd *engine.Command) *engine.Refusal {
	if !s.fighting() || len(cmd.Targets) == 0 {
		return engine.Refuse("W6", "Turns can be reordered in a fight, by naming everyone alive.")
	}
	return s.checkOrder(cmd.Targets)
}

// doReorder leaves the places of the dead and absent as they are. The turn in progress goes on from its new place.
func (s *State) doReorder(_ *Character, cmd *engine.Command, env *engine.Env) {
	f := &s.Fight
	next := cmd.Targets
	acting := f.Order[f.At]
	for i, id := range f.Order {
		if s.character(id).alive() {
			f.Order[i] = next[0]
			next = next[1:]
		}
	}
	f.At = slices.Index(f.Order, acting)
	logOverride(env, "changes the order to %v", s.names(cmd.Targets))
}
