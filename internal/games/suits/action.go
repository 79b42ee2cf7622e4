package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Action is the one thing in progress (S11). It has no Kind when the table is idle.
type Action struct {
	Kind actionKind `json:"kind,omitempty"`
	// Step names the latest step begun.
	Step   string      `json:"step,omitempty"`
	Asking Question    `json:"asking,omitempty"`
	Asked  []engine.ID `json:"asked,omitempty"`
	Actor  engine.ID   `json:"actor,omitempty"`
	Target engine.ID   `json:"target,omitempty"`

	Call Call `json:"call,omitzero"`
	// Power names the magic or ability in use.
	Power string `json:"power,omitempty"`
	// Learning is set on an advancement that is for a spell or miracle.
	Learning bool `json:"learning,omitempty"`

	// Offence is the actor's sum and Defence the target's. Like Flips, they only record cards that lie in piles.
	Offence Total  `json:"offence"`
	Defence Total  `json:"defence"`
	Flips   []Flip `json:"flips,omitempty"`
	// ClosedFlips counts the flips whose window has closed.
	ClosedFlips int  `json:"settled,omitempty"`
	Tactics     bool `json:"tactics,omitempty"`
	Blow        int  `json:"blow,omitempty"`
	// Redraw is set when the actor's card is replaced at once, even in rounds.
	Redraw bool `json:"redraw,omitempty"`

	// These are kept so that cancelling can give them back. Spell is the card that cast the attack in progress.
	Uses        []SpecialUse `json:"uses,omitempty"`
	Spell       card.Card    `json:"spell,omitempty"`
	SpellBurned bool         `json:"spellBurned,omitempty"`
	FromHiding  bool         `json:"fromHiding,omitempty"`

	// InPlay is discarded at the end (D3). Guard is the defence card, and Peek the card that Filch looks at.
	InPlay      card.Pile `json:"inPlay,omitempty"`
	DefenceCard card.Pile `json:"guard,omitempty"`
	Peek        card.Pile `json:"peek,omitempty"`
}

// Flip is a GM flip. Was is the card that Alter Probability replaced.
type Flip struct {
	Card card.Card `json:"card"`
	Was  card.Card `json:"was,omitempty"`
}

type actionKind string

const (
	kindCheck   actionKind = "check"
	kindContest actionKind = "contest"
	// A strike is a character's attack on a monster, a duel one on a character, and an assault a monster's attack.
	kindAttackOnMonster   actionKind = "strike"
	kindAttackOnCharacter actionKind = "duel"
	kindMonsterAttack     actionKind = "assault"
	kindCast              actionKind = "cast"
	kindFilch             actionKind = "filch"
	kindScry              actionKind = "scry"
	kindHeal              actionKind = "heal"
	kindPray              actionKind = "pray"
	kindAdvance           actionKind = "advance"
)

type Question string

const (
	askDifficulty Question = "difficulty"
	askCheck      Question = "check"
	askAttack     Question = "attack-cards"
	askDefence    Question = "defence"
	askPayment    Question = "payment"
	askSwap       Question = "swap"
	askProtect    Question = "protect"
	askBerserk    Question = "berserk"
	askAlter      Question = "alter"
)

func (q Question) isWindow() bool { return q == askProtect || q == askBerserk || q == askAlter }

// A step is one item of a rule's order. If it asks a question, the next step waits for the answers.
type step struct {
	name string
	run  func(*State, *engine.Env)
}

func (k actionKind) steps() []step {
	switch k {
	case kindContest:
		return contestSteps
	case kindAttackOnMonster:
		return attackOnMonsterSteps
	case kindAttackOnCharacter:
		return attackOnCharacterSteps
	case kindMonsterAttack:
		return monsterAttackSteps
	case kindCast:
		return castSteps
	case kindFilch:
		return filchSteps
	case kindScry:
		return scrySteps
	case kindHeal:
		return healSteps
	case kindPray:
		return praySteps
	case kindAdvance:
		return advanceSteps
	}
	return nil
}

func (s *State) begin(k actionKind, actor, target engine.ID) *Action {
	a := &s.Action
	a.Kind, a.Step, a.Actor, a.Target = k, "", actor, target
	return a
}

func (s *State) actor() *Character { return s.character(s.Action.Actor) }

func (s *State) target() *Character { return s.character(s.Action.Target) }

// playAutomatic runs steps until someone must answer or the action is over.
func (s *State) playAutomatic(env *engine.Env) {
	for a := &s.Action; a.Kind != "" && len(a.Asked) == 0; {
		steps, next := a.Kind.steps(), 0
		if a.Step != "" {
			next = slices.IndexFunc(steps, func(st step) bool { return st.name == a.Step }) + 1
		}
		if next == len(steps) {
			s.finish(env)
			return
		}
		// A step may begin another action, which empties Step.
		for _, st := range steps[next:] {
			a.Step = st.name
			if st.run(s, env); len(a.Asked) > 0 || a.Step == "" {
				break
			}
		}
	}
}

// finish ends the action, resolved or not: its cards are discarded, and only then replaced (D3, S12).
func (s *State) finish(env *engine.Env) {
	a := &s.Action
	s.Deck.Discard(&a.InPlay)
	s.Deck.Discard(&a.Peek)
	if c := s.actor(); c != nil {
		if env.Logging() {
			s.logNoLongerHidden(c, a.FromHiding && !c.Hidden)
		}
		if a.Redraw {
			s.draw(c, 1, env)
		}
		s.replaceOutsideRounds(c, env)
	}
	if c := s.target(); c != nil {
		s.replaceOutsideRounds(c, env)
	}
	a.clear()
	s.Answered()
}

// clear keeps the memory of the lists.
func (a *Action) clear() {
	asked, offence, defence, flips := a.Asked[:0], a.Offence.Cards[:0], a.Defence.Cards[:0], a.Flips[:0]
	inPlay, guard, peek, uses := a.InPlay[:0], a.DefenceCard[:0], a.Peek[:0], a.Uses[:0]
	*a = Action{}
	a.Asked, a.Offence.Cards, a.Defence.Cards, a.Flips = asked, offence, defence, flips
	a.InPlay, a.DefenceCard, a.Peek, a.Uses = inPlay, guard, peek, uses
}

func (a *Action) copyFrom(from *Action) {
	own := *a
	*a = *from
	a.Asked = engine.Reuse(own.Asked, a.Asked)
	a.Offence.Cards = engine.Reuse(own.Offence.Cards, a.Offence.Cards)
	a.Defence.Cards = engine.Reuse(own.Defence.Cards, a.Defence.Cards)
	a.Flips = engine.Reuse(own.Flips, a.Flips)
	a.Uses = engine.Reuse(own.Uses, a.Uses)
	a.InPlay = engine.Reuse(own.InPlay, a.InPlay)
	a.DefenceCard = engine.Reuse(own.DefenceCard, a.DefenceCard)
	a.Peek = engine.Reuse(own.Peek, a.Peek)
}

func (s *State) ask(q Question, who ...engine.ID) {
	s.Action.Asking, s.Action.Asked = q, append(s.Action.Asked[:0], who...)
	s.Ask()
}

// openWindow asks all who could react, if there are any (S11).
func (s *State) openWindow(q Question, could func(*Character) bool) {
	a := &s.Action
	for c := range s.everyone {
		if could(c) && !c.isOut() {
			a.Asked = append(a.Asked, c.ID)
		}
	}
	if len(a.Asked) > 0 {
		a.Asking = q
		s.Ask()
	}
}

func (s *State) markAnswered(id engine.ID) { s.Action.Asked = without(s.Action.Asked, id) }

func (s *State) isAsked(id engine.ID, q Question) bool {
	return s.Action.Asking == q && slices.Contains(s.Action.Asked, id)
}

func (s *State) checkIdle() *engine.Refusal {
	if s.Action.Kind == "" {
		return nil
	}
	r := engine.Refuse("S11", "One thing at a time: the table is waiting for %s to %s.", s.names(s.Action.Asked), s.Action.Asking.task())
	r.Busy = true
	return r
}

func (s *State) checkPass(c *Character, _ *engine.Command) *engine.Refusal {
	if q := s.Action.Asking; !q.isWindow() || !s.isAsked(c.ID, q) {
		return engine.Refuse("S11", "%s has no reaction to pass up just now.", c.name())
	}
	return nil
}

func (s *State) doPass(c *Character, _ *engine.Command, _ *engine.Env) {
	c.PassedProtection = c.PassedProtection || s.Action.Asking == askProtect
	s.markAnswered(c.ID)
}

// flip turns up the top card, which stays in play until the action ends.
func (s *State) flip(env *engine.Env) card.Card {
	c := s.Deck.Flip(env)
	s.Action.InPlay.Add(c)
	return c
}
