// This file holds the order of turns in a fight and the steps of a turn (W6), and the hand limit (W7).

package showdown

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
	"github.com/deckhand-rpg/deckhand/internal/power"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// restDraws is how many cards a rest draws (W6).
const restDraws = 2

// Fight is the order of turns and the turn in progress (W6).
type Fight struct {
	// Round is zero outside a fight.
	Round int `json:"round,omitempty"`
	// Order keeps the places of those who die or leave, since their Shields still run down there (W23).
	Order []engine.ID `json:"order,omitempty"`
	// At is the position in Order of the turn in progress.
	At   int      `json:"at,omitempty"`
	Step TurnStep `json:"step,omitempty"`
	// Played names the cards of this turn's main action (W22).
	Played card.Pile `json:"played,omitempty"`
	// Planned is set once this turn's main action has begun by a plan (W8).
	Planned bool `json:"planned,omitempty"`
	// Held is set if a power forbids an attack in this turn (W30).
	Held bool `json:"held,omitempty"`
	// Latest is the last to play a card, and the last other one before them (W19).
	Latest [2]engine.ID `json:"latest,omitzero"`
}

// TurnStep is a part of a turn. Those after the main action need no command.
type TurnStep string

const (
	// stepBegin comes before a round's first turn, while the powers that the round sets off are used.
	stepBegin TurnStep = "begin"
	stepDraw  TurnStep = "draw"
	stepMain  TurnStep = "main"
	// stepDrawPower and stepMainPower last while a pack's power is used as the draw action or the main action (W30).
	stepDrawPower TurnStep = "draw-power"
	stepMainPower TurnStep = "main-power"
	// stepVolley is the main action of a Wizard who has unleashed a Study.
	stepVolley TurnStep = "volley"
	// stepPoison, stepHandLimit and stepOver end a turn, in that order.
	stepPoison    TurnStep = "poison"
	stepHandLimit TurnStep = "limit"
	stepOver      TurnStep = "over"
)

func (s *State) fighting() bool { return s.Fight.Round > 0 }

// current is whose turn it is, or nil.
func (s *State) current() *Character {
	if !s.fighting() {
		return nil
	}
	if c := s.character(s.Fight.Order[s.Fight.At]); c.standing() {
		return c
	}
	return nil
}

func (s *State) checkFight(_ *Character, cmd *engine.Command) *engine.Refusal {
	if s.fighting() {
		return engine.Refuse("W6", "A fight is already going on.")
	}
	if s.countAlive() == 0 {
		return engine.Refuse("W6", "There is nobody to fight.")
	}
	return s.checkOrder(cmd.Targets)
}

// checkOrder accepts an order of turns that names everyone alive, or an empty one.
func (s *State) checkOrder(order []engine.ID) *engine.Refusal {
	for _, id := range order {
		if r := s.checkLiving(id); r != nil {
			return r
		}
	}
	if len(order) == 0 {
		return nil
	}
	for i := range s.Cast {
		if c := &s.Cast[i]; c.alive() && !slices.Contains(order, c.ID) {
			return engine.Refuse("W6", "Everyone alive needs a place in the order, and %s has none.", c.name())
		}
	}
	return nil
}

func (s *State) doFight(_ *Character, cmd *engine.Command, env *engine.Env) {
	s.startFight(cmd.Targets, env)
}

// startFight begins the first round. An empty order stands for cast order.
func (s *State) startFight(order []engine.ID, env *engine.Env) {
	f := &s.Fight
	*f = Fight{Round: 1, Order: append(f.Order[:0], order...), Played: f.Played[:0]}
	for i := range s.Cast {
		if len(order) == 0 && s.Cast[i].alive() {
			f.Order = append(f.Order, s.Cast[i].ID)
		}
	}
	s.LastCheck = FinishedCheck{}
	s.Progress = engine.Progress{}
	s.noteRound()
	s.logFight(env)
	s.runner(env).BeginFight()
	s.startFirstTurn(env)
}

// startFirstTurn begins a round's first turn, unless that must wait for the powers that the round has set off.
func (s *State) startFirstTurn(env *engine.Env) {
	if s.Powers.IsBusy() {
		s.NextTurn()
		s.Fight.Step = stepBegin
		s.Fight.Held = false
		return
	}
	s.startTurn(env)
}

// advanceFight takes one automatic step of a fight, and says whether there was one.
func (s *State) advanceFight(env *engine.Env) bool {
	c := s.current()
	switch step := s.Fight.Step; {
	case s.Duel && (s.Cast[0].Dead || s.Cast[1].Dead || s.isStandOff()):
		s.endDuel(env)
	case c == nil && s.count((*Character).standing) == 0:
		return false
	case step == stepBegin:
		s.startTurn(env)
	case c == nil || step == stepOver:
		s.nextTurnInOrder(env)
	case step == stepVolley && !s.volleyGoesOn(c):
		s.endVolley(c, env)
	case step == stepDrawPower:
		s.Fight.Step = stepMain
	case step == stepMainPower:
		s.endTurn()
	case step == stepPoison:
		s.Fight.Step = stepHandLimit
		s.askIfPoisoned(c)
	case step == stepHandLimit:
		s.Fight.Step = stepOver
		s.runDownEffects(turnEnd, c.ID, env)
		if len(c.Hand) > content.HandLimit { // W7
			s.ask(questionDiscard)
		}
	default:
		return false
	}
	return true
}

func (s *State) countAlive() int { return s.count((*Character).alive) }

func (s *State) nextTurnInOrder(env *engine.Env) {
	f := &s.Fight
	f.At++
	if f.At == len(f.Order) {
		s.startRound(env)
	} else {
		s.startTurn(env)
	}
}

// startRound begins any round but the first. It sets off no power in a fight that is won.
func (s *State) startRound(env *engine.Env) {
	for i := range s.Cast {
		if c := &s.Cast[i]; len(c.Bonuses) > 0 {
			s.runner(env).CountDown(c.ID)
		}
	}
	s.Fight.At = 0
	s.Fight.Round++
	s.noteRound()
	s.logRound(env)
	for i := range s.Cast {
		s.Cast[i].switchHandsAloud(env)
	}
	if s.Powers.Triggers != 0 && s.opponentsAreBeaten() {
		s.Powers.Renew(power.PerRound)
	} else {
		s.runner(env).BeginRound()
	}
	s.startFirstTurn(env)
}

// startTurn begins the turn at the current place in the order. The turn is over at once for someone who cannot act.
func (s *State) startTurn(env *engine.Env) {
	f := &s.Fight
	s.NextTurn()
	f.Step = stepOver
	f.Played = f.Played[:0]
	f.Planned = false
	s.runDownEffects(turnStart, f.Order[f.At], env)
	c := s.character(f.Order[f.At])
	f.Held = c != nil && c.Held
	if f.Held {
		c.Held = false
	}
	switch {
	case !c.alive():
	case c.Bleeding > 0:
		s.bleed(c, env)
	case c.Skips:
		c.Skips = false
		s.logPlain(c, "misses a turn", "", env)
	case c.Debt: // W24
		c.Debt = false
		f.Step = stepMain
		s.logPlain(c, "skips the draw, to pay for a prayer", "W24", env)
	default:
		f.Step = stepDraw
	}
}

// endTurn follows the main action. advanceFight then takes the steps that end the turn.
func (s *State) endTurn() { s.Fight.Step = stepPoison }

// checkTurn refuses a character unless it is their turn and they have yet to take its main action.
func (s *State) checkTurn(c *Character) *engine.Refusal {
	step := s.Fight.Step
	beforeTurnEnd := step == stepDraw || step == stepMain || step == stepVolley
	switch {
	case !s.fighting():
		return engine.Refuse("W6", "That can be done only in a fight.")
	case s.current() != c:
		return engine.Refuse("W6", "It is %s’s turn.", s.name(s.Fight.Order[s.Fight.At]))
	case step == stepBegin || step == stepDrawPower:
		return engine.Refuse("W30", "A power is still being used.")
	case s.Action.Main || s.Suspended.Main || !beforeTurnEnd:
		return engine.Refuse("W6", "You have already acted this turn.")
	}
	return nil
}

func (s *State) checkDrawStep(c *Character, _ *engine.Command) *engine.Refusal {
	if r := s.checkTurn(c); r != nil {
		return r
	}
	if s.Fight.Step != stepDraw {
		return engine.Refuse("W6", "Your draw step is over for this turn.")
	}
	return nil
}

func (s *State) doDraw(c *Character, _ *engine.Command, env *engine.Env) {
	c.Studied = false
	drawn := s.drawInto(&c.Hand, 1, env)
	s.logDraw(c, drawn, "W6", env)
	s.Fight.Step = stepMain
}

func (s *State) checkMainAction(c *Character, _ *engine.Command) *engine.Refusal {
	if r := s.checkTurn(c); r != nil {
		return r
	}
	switch s.Fight.Step {
	case stepDraw:
		return engine.Refuse("W6", "Your turn starts with the draw.")
	case stepVolley:
		return engine.Refuse("W26", "You must attack with the cards that you unleashed.")
	}
	return nil
}

// doRest replaces the blocked cards, and draws two more (W6, W12).
func (s *State) doRest(c *Character, _ *engine.Command, env *engine.Env) {
	blocked := s.discardBlocked(c, &c.Hand, env)
	drawn := s.drawInto(&c.Hand, blocked+restDraws, env)
	s.logRest(c, drawn, env)
	s.usePlan(c)
	s.endTurn()
}

func (s *State) doPass(c *Character, _ *engine.Command, env *engine.Env) {
	s.logPlain(c, "passes", "W6", env)
	s.usePlan(c)
	s.endTurn()
}

func (s *State) checkDiscard(c *Character, cmd *engine.Command) *engine.Refusal {
	if !s.asks(questionDiscard, c) {
		return engine.Refuse("W7", "You discard only when your turn ends with more than %d cards.", content.HandLimit)
	}
	if excess := len(c.Hand) - content.HandLimit; len(cmd.Cards) != excess {
		return engine.Refuse("W7", "Choose exactly %s, to leave %d.", text.Count(excess, "card"), content.HandLimit)
	}
	return checkHeld(c, cmd.Cards)
}

func (s *State) doDiscard(c *Character, cmd *engine.Command, env *engine.Env) {
	s.logCards(c, "%v discards %v, having too many cards", cmd.Cards, "W7", env)
	c.Hand.Move(&s.Deck.Discards, cmd.Cards...)
	s.closeQuestion()
}
