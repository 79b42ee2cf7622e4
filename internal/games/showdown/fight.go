package showdown

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

const (
	handLimit  = 12
	gmHandSize = 5
	restDraws  = 2
)

// Fight is the order of turns and the turn in progress (W6).
type Fight struct {
	// Round is zero outside a fight.
	Round int `json:"round,omitempty"`
	// Order keeps the places of those who die or leave, since their Shields still run down there (W23).
	Order []engine.ID `json:"order,omitempty"`
	At    int         `json:"at,omitempty"`
	Step  Step        `json:"step,omitempty"`
	// Played names the cards of this turn's main action (W22).
	Played card.Pile `json:"played,omitempty"`
	// Latest is the last to play a card, and the last other one before them (W19).
	Latest [2]engine.ID `json:"latest,omitzero"`
}

// Step is a part of a turn. Those after the main action need no command.
type Step string

const (
	stepDraw Step = "draw"
	stepMain Step = "main"
	// stepVolley is the main action of a Wizard who has unleashed a Study.
	stepVolley Step = "volley"
	stepPoison Step = "poison"
	stepLimit  Step = "limit"
	stepOver   Step = "over"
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
	if s.count((*Character).alive) == 0 {
		return engine.Refuse("W6", "There is nobody to fight.")
	}
	return s.checkOrder(cmd.Targets)
}

// checkOrder accepts everyone alive, or nobody.
func (s *State) checkOrder(order []engine.ID) *engine.Refusal {
	for _, id := range order {
		if r := s.checkLiving(id); r != nil {
			return r
		}
	}
	for i := range s.Cast {
		if c := &s.Cast[i]; len(order) > 0 && c.alive() && !slices.Contains(order, c.ID) {
			return engine.Refuse("W6", "Everyone alive needs a place in the order, and %s has none.", c.name())
		}
	}
	return nil
}

func (s *State) fight(_ *Character, cmd *engine.Command, env *engine.Env) {
	s.startFight(cmd.Targets, env)
}

// startFight takes an order, or none for cast order.
func (s *State) startFight(order []engine.ID, env *engine.Env) {
	f := &s.Fight
	*f = Fight{Round: 1, Order: append(f.Order[:0], order...), Played: f.Played[:0]}
	for i := range s.Cast {
		if len(order) == 0 && s.Cast[i].alive() {
			f.Order = append(f.Order, s.Cast[i].ID)
		}
	}
	s.tellFight(env)
	s.startTurn(env)
}

// advanceFight takes one automatic step of a fight, and says whether there was one.
func (s *State) advanceFight(env *engine.Env) bool {
	c := s.current()
	switch step := s.Fight.Step; {
	case s.Duel && s.count((*Character).alive) < 2:
		s.endDuel(env)
	case c == nil && s.count((*Character).alive) == 0:
		return false
	case c == nil || step == stepOver:
		s.nextPlace(env)
	case step == stepVolley && (len(c.Unleashed) == 0 || s.count((*Character).alive) < 2):
		s.endVolley(c, env)
	case step == stepPoison:
		s.Fight.Step = stepLimit
		s.testPoison(c)
	case step == stepLimit:
		s.Fight.Step = stepOver
		s.runDown(Poison, c.ID, env)
		if len(c.Hand) > handLimit { // W7
			s.ask(stageDiscard)
		}
	default:
		return false
	}
	return true
}

func (s *State) nextPlace(env *engine.Env) {
	f := &s.Fight
	if f.At++; f.At == len(f.Order) {
		f.At = 0
		f.Round++
		s.tellRound(env)
		for i := range s.Cast {
			s.Cast[i].switchHands()
		}
	}
	s.startTurn(env)
}

func (s *State) startTurn(env *engine.Env) {
	f := &s.Fight
	s.NextTurn()
	f.Step, f.Played = stepOver, f.Played[:0]
	s.runDown(Shield, f.Order[f.At], env)
	switch c := s.character(f.Order[f.At]); {
	case !c.alive():
	case c.Bleeding > 0:
		s.bleed(c, env)
	case c.Skips:
		c.Skips = false
		s.tellPlain(c, "misses a turn", "", env)
	case c.Debt: // W24
		c.Debt, f.Step = false, stepMain
		s.tellPlain(c, "skips the draw, to pay for a prayer", "W24", env)
	default:
		f.Step = stepDraw
	}
}

func (s *State) endTurn() { s.Fight.Step = stepPoison }

func (s *State) checkTurn(c *Character) *engine.Refusal {
	switch step := s.Fight.Step; {
	case !s.fighting():
		return engine.Refuse("W6", "That can be done only in a fight.")
	case s.current() != c:
		return engine.Refuse("W6", "It is %s’s turn.", s.name(s.Fight.Order[s.Fight.At]))
	case s.Action.Main || step != stepDraw && step != stepMain && step != stepVolley:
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

func (s *State) checkDrawAction(c *Character, power Power) *engine.Refusal {
	if r := checkPower(c, power); r != nil {
		return r
	}
	return s.checkDrawStep(c, nil)
}

func (s *State) checkMainAction(c *Character, _ *engine.Command) *engine.Refusal {
	switch r := s.checkTurn(c); {
	case r != nil:
		return r
	case s.Fight.Step == stepDraw:
		return engine.Refuse("W6", "Your turn starts with the draw.")
	case s.Fight.Step == stepVolley:
		return engine.Refuse("W26", "You must attack with the cards that you unleashed.")
	}
	return nil
}

func (s *State) draw(c *Character, _ *engine.Command, env *engine.Env) {
	c.Studied = false
	s.tellDraw(c, s.drawInto(&c.Hand, 1, env), "W6", env)
	s.Fight.Step = stepMain
}

// drawInto returns the cards that came, as a slice of the pile.
func (s *State) drawInto(pile *card.Pile, n int, env *engine.Env) card.Pile {
	held := len(*pile)
	s.Deck.Draw(pile, n, env)
	return (*pile)[held:]
}

func (s *State) checkAttack(c *Character, cmd *engine.Command) *engine.Refusal {
	r := s.checkTurn(c)
	if r == nil && !s.volleying(c) {
		r = s.checkMainAction(c, cmd)
	}
	if r == nil {
		r = s.checkLiving(cmd.Target())
	}
	switch {
	case r != nil:
		return r
	case cmd.Target() == c.ID:
		return engine.Refuse("W6", "You cannot attack yourself.")
	case s.volleying(c):
		return checkOne(c.Unleashed, cmd.Cards, "one of the cards that you unleashed")
	}
	return checkPlayable(c, cmd.Cards)
}

func (s *State) attack(c *Character, cmd *engine.Command, env *engine.Env) {
	a := &s.Action
	a.open(kindAttack, c.ID, true)
	a.include(cmd.Target())
	s.source(c).Move(&a.actor().Played, cmd.Cards[0])
	s.callForCards()
	if !a.defender().NoCard {
		s.tellAttack(env)
	}
}

// rest first replaces the blocked cards (W6, W12).
func (s *State) rest(c *Character, _ *engine.Command, env *engine.Env) {
	blocked := s.discardBlocked(c, &c.Hand, env)
	s.tellRest(c, s.drawInto(&c.Hand, blocked+restDraws, env), env)
	s.endTurn()
}

func (s *State) pass(c *Character, _ *engine.Command, env *engine.Env) {
	s.tellPlain(c, "passes", "W6", env)
	s.endTurn()
}

func (s *State) checkDiscard(c *Character, cmd *engine.Command) *engine.Refusal {
	if !s.asks(stageDiscard, c) {
		return engine.Refuse("W7", "You discard only when your turn ends with more than %d cards.", handLimit)
	}
	if excess := len(c.Hand) - handLimit; len(cmd.Cards) != excess {
		return engine.Refuse("W7", "Choose exactly %s, to leave %d.", text.Count(excess, "card"), handLimit)
	}
	return checkHeld(c, cmd.Cards)
}

func (s *State) discard(c *Character, cmd *engine.Command, env *engine.Env) {
	s.tellCards(c, "%v discards %v, having too many cards", cmd.Cards, "W7", env)
	c.Hand.Move(&s.Deck.Discards, cmd.Cards...)
	s.closeQuestion()
}

// refillGM is W8.
func (s *State) refillGM(env *engine.Env) {
	s.tellDraw(&s.GM, s.drawInto(&s.GM.Hand, s.GM.HandSize-len(s.GM.Hand), env), "W8", env)
}

func (s *State) checkEnd(*Character, *engine.Command) *engine.Refusal {
	if !s.fighting() {
		return engine.Refuse("W6", "There is no fight to end.")
	}
	return nil
}

// end is W9.
func (s *State) end(_ *Character, _ *engine.Command, env *engine.Env) {
	s.tellEnd(env)
	for i := range s.Cast {
		if c := &s.Cast[i]; !c.Foe {
			s.tellEnded(c, c.EndEncounter(), env)
			s.tellEffectsEnd(c, env)
		}
	}
	s.stopFight()
	for i := range s.Cast {
		if s.Cast[i].Foe {
			s.discardAll(&s.Cast[i])
		}
	}
	s.Cast = slices.DeleteFunc(s.Cast, func(c Character) bool { return c.Foe })
	for i := range s.Cast {
		if c := &s.Cast[i]; c.alive() {
			s.recoverFromFight(c, env)
		} else {
			c.Bleeding, c.Kept = 0, c.Kept.healed(0)
		}
	}
}

// stopFight ends the turns and all that lasts only as long as they do.
func (s *State) stopFight() {
	s.Fight = Fight{Order: s.Fight.Order[:0], Played: s.Fight.Played[:0]}
	s.NextTurn()
	s.endEffects(func(*Effect) bool { return true })
	for i := range s.Cast {
		c := &s.Cast[i]
		s.Deck.Discard(&c.SetAside)
		s.Deck.Discard(&c.Unleashed)
		c.Studied, c.Debt, c.Skips = false, false, false
		c.EndEncounter()
	}
	s.forget()
}

func (s *State) recoverFromFight(c *Character, env *engine.Env) {
	if c.Bleeding > 0 {
		s.revive(c, env)
	}
	for _, hand := range c.hands() {
		if hand != nil {
			s.discardBlocked(c, hand, env)
			s.tellDraw(c, s.drawInto(hand, c.HandSize-len(*hand), env), "W9", env)
		}
	}
	s.heal(c, 0, "W9", env)
}
