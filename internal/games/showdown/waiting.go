// This file says who is awaited and for what, and gives the answers that can be made for them.

package showdown

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// Question is what the table is waiting to hear. While one is open, turns do not go on.
type Question string

const (
	questionNone Question = ""
	// questionRuling asks the GM how a try is to be tested (W15).
	questionRuling Question = "ruling"
	// questionCard asks the participants of an action to put a card down (W3).
	questionCard Question = "commit"
	// questionPray is the window for prayers (W24).
	questionPray Question = "pray"
	// questionDamage asks whoever was hit which health card takes it (W11).
	questionDamage Question = "damage"
	// questionPoison asks a poisoned character to resist or suffer (W22).
	questionPoison Question = "poison"
	// questionDiscard asks for the cards over the hand limit (W7).
	questionDiscard Question = "discard"
	// questionPower stands for whichever question State.Powers has open (W30).
	questionPower Question = "power"
)

func (s *State) ask(question Question) {
	s.Asking = question
	s.Ask()
}

func (s *State) closeQuestion() {
	s.Asking = questionNone
	s.Answered()
}

// asks is whether a question is open, and a character has yet to answer it.
func (s *State) asks(question Question, c *Character) bool {
	return s.Asking == question && slices.Contains(s.Awaited, c.ID)
}

// listAwaited works out State.Awaited afresh.
func (s *State) listAwaited() {
	s.Awaited = s.Awaited[:0]
	switch s.Asking {
	case questionRuling:
		s.Awaited = append(s.Awaited, engine.GM)
	case questionCard:
		participants := s.Action.Participants
		if s.Action.Step == attackDeclared || s.actorLacksCard() {
			participants = participants[:1]
		}
		for i := range participants {
			if !participants[i].chosen() {
				s.Awaited = append(s.Awaited, participants[i].Who)
			}
		}
	case questionPray:
		for i := range s.Cast {
			if s.mayPray(&s.Cast[i]) {
				s.Awaited = append(s.Awaited, s.Cast[i].ID)
			}
		}
	case questionDamage:
		s.Awaited = append(s.Awaited, s.Victim)
	case questionPower:
		s.Awaited = append(s.Awaited, s.Powers.Asked...)
	default:
		if c := s.current(); c != nil {
			s.Awaited = append(s.Awaited, c.ID)
		}
	}
}

// Waiting lends its list of who is awaited, which holds until the next Do.
func (s *State) Waiting() engine.Wait {
	isWindow := s.Asking == questionPray || s.Powers.Asking == power.AskWindow
	wait := engine.Wait{Answer: s.Asking != questionNone, Window: isWindow}
	if len(s.Awaited) > 0 {
		wait.Who = slices.Clip(s.Awaited)
		wait.What = s.awaitedMove()
	}
	return wait
}

// awaitedMove completes "Waiting for Ann to …".
func (s *State) awaitedMove() string {
	switch s.Asking {
	case questionRuling:
		return "set a test"
	case questionCard:
		if s.Action.isDefending() {
			return "defend"
		}
		return "play a card"
	case questionPray:
		return "decide whether to pray"
	case questionDamage:
		return "take the damage"
	case questionPoison:
		return "resist or suffer the Poison"
	case questionDiscard:
		return "discard down to 12 cards"
	case questionPower:
		return s.Powers.Asking.Task()
	}
	switch s.Fight.Step {
	case stepDraw:
		return "draw"
	case stepVolley:
		return "attack with a Study card"
	}
	return "act"
}

// awaitedCharacter is nil unless the game is waiting for that character.
func (s *State) awaitedCharacter(id engine.ID) *Character {
	if !slices.Contains(s.Awaited, id) {
		return nil
	}
	return s.characterOrGM(id)
}

func (c *Character) command(verb string) engine.Command {
	return engine.Command{Actor: c.ID, Verb: verb}
}

func (c *Character) commandWithCard(verb string, used card.Card) engine.Command {
	return engine.Command{Actor: c.ID, Verb: verb, Cards: card.Only(used)}
}

func (s *State) Forced(actor engine.ID) (engine.Command, bool) {
	c := s.awaitedCharacter(actor)
	if c == nil {
		return engine.Command{}, false
	}
	switch {
	case s.Asking == questionPray:
		return c.command(verbNoPrayer), true
	case s.Asking == questionPower && s.powers().IsForced(c.ID):
		return s.powers().Fallback(c.ID), true
	case s.Asking == questionCard && !c.canPlay():
		return c.command(verbNoCard), true
	case s.Asking == questionPoison && s.cheapestResistance(c) == card.None:
		return c.command(verbSuffer), true
	case s.Asking == questionDamage && len(c.FaceUp) == 0:
		return c.command(verbFlip), true
	case s.Asking == questionDamage && s.hasOnePossibleWound(c):
		return c.commandWithCard(verbWound, c.FaceUp[0]), true
	}
	return engine.Command{}, false
}

// Automatic has nothing to give, since turns and rounds follow each other by the rules (W6).
func (s *State) Automatic() (engine.Command, bool) { return engine.Command{}, false }

func (s *State) Fallback(actor engine.ID) (engine.Command, bool) {
	c := s.awaitedCharacter(actor)
	if c == nil {
		return engine.Command{}, false
	}
	if cmd, forced := s.Forced(actor); forced {
		return cmd, true
	}
	if s.Asking == questionNone {
		return s.fallbackTurn(c), true
	}
	return s.fallbackAnswer(c), true
}

// fallbackAnswer is the cautious answer to a question that leaves a choice.
func (s *State) fallbackAnswer(c *Character) engine.Command {
	switch s.Asking {
	case questionRuling:
		return engine.Command{Actor: c.ID, Verb: verbTarget, Number: s.rules.usualTarget()}
	case questionCard:
		return c.commandWithCard(s.playVerb(), s.bestCard(c, c.Hand))
	case questionDamage:
		if s.mayTurnUp(c) {
			return c.command(verbFlip)
		}
		return c.commandWithCard(verbWound, s.mildestWound(c))
	case questionPower:
		return s.powers().Fallback(c.ID)
	case questionPoison:
		return c.commandWithCard(verbResist, s.cheapestResistance(c))
	}
	return engine.Command{Actor: c.ID, Verb: verbDiscard, Cards: s.cardsOverLimit(c)}
}

// fallbackTurn draws and rests, and attacks only with the cards of a Study, which must be played.
func (s *State) fallbackTurn(c *Character) engine.Command {
	switch {
	case s.Fight.Step == stepDraw:
		return c.command(verbDraw)
	case s.Fight.Step == stepVolley:
		attack := c.commandWithCard(verbAttack, s.sorted(c.Unleashed)[0])
		attack.Targets = s.targetsFor(c)[:1]
		return attack
	case len(c.Hand)+restDraws > content.HandLimit:
		return c.command(verbPass)
	}
	return c.command(verbRest)
}
