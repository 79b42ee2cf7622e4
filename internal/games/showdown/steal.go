package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// exposedHand is the hand that a Thief takes from: the one last played from (W19).
func (c *Character) exposedHand() *card.Pile {
	if c.LastPlayed == zoneOther {
		return &c.Other
	}
	return &c.Hand
}

func (s *State) latestBesides(thief *Character) engine.ID {
	if s.Fight.Latest[0] == thief.ID {
		return s.Fight.Latest[1]
	}
	return s.Fight.Latest[0]
}

func (s *State) checkVictim(thief *Character, id engine.ID) *engine.Refusal {
	switch victim := s.holder(id); {
	case !victim.alive():
		return s.checkLiving(id)
	case victim == thief:
		return engine.Refuse("W19", "You cannot steal from yourself.")
	case s.Settings.StealFromLatest && id != s.latestBesides(thief):
		return engine.Refuse("W19", "You can steal only from whoever last played a card in this fight.")
	case len(*victim.exposedHand()) == 0:
		return engine.Refuse("W19", "The hand that %s last played from is empty.", victim.name())
	}
	return nil
}

func (s *State) checkSteal(c *Character, cmd *engine.Command) *engine.Refusal {
	if r := s.checkDrawAction(c, Steal); r != nil {
		return r
	}
	switch r := s.checkVictim(c, cmd.Target()); {
	case r != nil:
		return r
	case s.Settings.ContestedSteal:
		return checkPlayable(c, cmd.Cards)
	case len(cmd.Cards) > 0:
		return engine.Refuse("W19", "You steal blind, so name no card.")
	}
	return nil
}

func (s *State) steal(c *Character, cmd *engine.Command, env *engine.Env) {
	victim := s.holder(cmd.Target())
	hand := victim.exposedHand()
	held := len(*hand)
	if s.Settings.ContestedSteal {
		s.contestSteal(c, victim, cmd.Cards[0], env)
	} else {
		stolen := env.TakeAny(hand)
		c.Hand.Add(stolen)
		s.tellSteal(c, victim, stolen, env)
	}
	if victim == &s.GM && len(*hand) < held {
		s.refillGM(env)
	}
	s.Fight.Step = stepMain
}

// contestSteal is W20.
func (s *State) contestSteal(thief, victim *Character, stake card.Card, env *engine.Env) {
	hand := victim.exposedHand()
	prize := (*hand)[env.Chance.Pick(*hand)]
	flipped := s.Deck.Flip(env)
	s.Deck.Discards.Add(flipped)
	switch sum := s.sumValue(stake) + s.sumValue(flipped); {
	case sum > s.sumValue(prize):
		hand.Move(&thief.Hand, prize)
	case sum < s.sumValue(prize):
		thief.Hand.Move(hand, stake)
	}
	s.tellContestedSteal(thief, victim, stake, flipped, prize, env)
}
