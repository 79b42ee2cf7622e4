package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/lists"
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
	// Power names the magic or power in use, and Bonus is what it adds to its attack.
	Power string `json:"power,omitempty"`
	Bonus int    `json:"bonus,omitempty"`
	// Learning is set on an advancement that is for a spell or miracle.
	Learning bool `json:"learning,omitempty"`

	// Offence is the actor's total and Defence the target's. Like Flips, they hold no cards: they only name cards
	// that are in some pile.
	Offence Total  `json:"offence"`
	Defence Total  `json:"defence"`
	Flips   []Flip `json:"flips,omitempty"`
	// ClosedFlips counts the flips whose window has closed.
	ClosedFlips int  `json:"settled,omitempty"`
	Tactics     bool `json:"tactics,omitempty"`
	// Blow is set while it has yet to be paid for.
	Blow int `json:"blow,omitempty"`
	// Landed is set once an attack is settled against this defender, and Harmed if it has done them damage.
	Landed bool `json:"landed,omitempty"`
	Harmed bool `json:"harmed,omitempty"`
	// TotalIsFixed is set once an attack on several has been set against one of them (S40).
	TotalIsFixed bool `json:"fixed,omitempty"`
	// Redraw is set when the actor's card is replaced at once, even in rounds.
	Redraw bool `json:"redraw,omitempty"`
	// EndsTurn is set when the actor has said that they will be done once it is over (S10).
	EndsTurn bool `json:"endsTurn,omitempty"`
	// Score is set once the action has been given its outcome (S42). Copies of a state share it.
	Score *Score `json:"score,omitempty"`
	// FollowsScore is set once an earlier attack of the power in use has been given its outcome.
	FollowsScore bool `json:"followsScore,omitempty"`

	// These are kept so that cancelling can give them back. Spell is the card that cast the attack in progress.
	Uses        []SpecialUse `json:"uses,omitempty"`
	Spell       card.Card    `json:"spell,omitempty"`
	SpellBurned bool         `json:"spellBurned,omitempty"`
	FromHiding  bool         `json:"fromHiding,omitempty"`

	// InPlay is discarded at the end (D3). DefenceCard goes back to the hand, and Peek is the card that Filch looks at.
	InPlay      card.Pile `json:"inPlay,omitempty"`
	DefenceCard card.Pile `json:"guard,omitempty"`
	Peek        card.Pile `json:"peek,omitempty"`
}

// Flip is a GM flip. Was is the card that Alter Probability replaced.
type Flip struct {
	Card card.Card `json:"card"`
	Was  card.Card `json:"was,omitempty"`
}

// An actionKind says which steps an action has. Its values are stored.
type actionKind string

const (
	kindCheck   actionKind = "check"
	kindContest actionKind = "contest"
	// A character with a hand attacks a monster or another character, or a monster attacks either.
	kindAttackOnMonster   actionKind = "strike"
	kindAttackOnCharacter actionKind = "duel"
	kindMonsterAttack     actionKind = "assault"
	kindMonsterOnMonster  actionKind = "clash"
	// kindPower has no steps. It is the action while powers are at work, or ask something, outside an attack or a test.
	kindPower actionKind = "power"
	// These are the three kinds of test that a power may have (S40).
	kindBeatTest  actionKind = "beat-test"
	kindFlipTest  actionKind = "flip-test"
	kindPietyTest actionKind = "piety-test"
	kindCast      actionKind = "cast"
	kindFilch     actionKind = "filch"
	kindScry      actionKind = "scry"
	kindHeal      actionKind = "heal"
	kindPray      actionKind = "pray"
	kindAdvance   actionKind = "advance"
)

func (a *Action) isAttack() bool {
	return a.Kind == kindAttackOnMonster || a.Kind == kindAttackOnCharacter || a.isByMonster()
}

// isByMonster is whether the action is an attack whose total is a toughness and the GM's flips.
func (a *Action) isByMonster() bool {
	return a.Kind == kindMonsterAttack || a.Kind == kindMonsterOnMonster
}

// involves is whether someone is the action's actor or target, or is being asked.
func (a *Action) involves(id engine.ID) bool {
	return id == a.Actor || id == a.Target || slices.Contains(a.Asked, id)
}

// isPiety is whether an action needs a card that is lower than the GM's flip (S29).
func (k actionKind) isPiety() bool { return k == kindHeal || k == kindPray || k == kindPietyTest }

// A Question is what the action in progress is waiting to be told. Its values are stored.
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
	askTest       Question = "test"
	// askPower and askTrade stand for a question of the powers' own queue: its window, or a card for a swap or recall.
	askPower Question = "power"
	askTrade Question = "trade"
)

// isWindow is whether a question is a chance to react, which may be passed up (S11).
func (q Question) isWindow() bool {
	return q == askProtect || q == askBerserk || q == askAlter || q == askPower
}

func (q Question) isForPowers() bool { return q == askPower || q == askTrade }

// A step is one item of a rule's order. If it asks a question, the next step waits for the answers.
type step struct {
	name string
	run  func(*State, *engine.Env)
}

// stepGMFlip is the GM's flip, and the chance to alter it.
const stepGMFlip = "gm-flip"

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
	case kindMonsterOnMonster:
		return monsterOnMonsterSteps
	case kindBeatTest:
		return beatTestSteps
	case kindFlipTest:
		return flipTestSteps
	case kindPietyTest:
		return pietyTestSteps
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

func (s *State) isIdle() bool { return s.Action.Kind == "" }

func (s *State) begin(k actionKind, actor, target engine.ID) *Action {
	a := &s.Action
	a.Kind = k
	a.Step = ""
	a.Score = nil
	a.Actor = actor
	a.Target = target
	return a
}

func (s *State) actor() *Character { return s.character(s.Action.Actor) }

func (s *State) target() *Character { return s.character(s.Action.Target) }

// playAutomatic runs powers and steps until someone must answer, or nothing is left to do.
func (s *State) playAutomatic(env *engine.Env) {
	a := &s.Action
	if s.Powers.Asking != "" {
		a.stopAskingForPowers()
	}
	for len(a.Asked) == 0 {
		switch {
		case s.Powers.NeedsRun() && a.letsPowersRun():
			s.runPowers(env)
		case s.isIdle():
			return
		default:
			s.takeSteps(env)
		}
	}
}

// takeSteps goes on with the action until it asks something, sets off a power or has no step left.
func (s *State) takeSteps(env *engine.Env) {
	a := &s.Action
	for _, next := range a.remainingSteps() {
		a.Step = next.name
		next.run(s, env)
		// A step may end the action, begin another or go back to one that was set aside.
		if len(a.Asked) > 0 || a.Step != next.name || len(s.Powers.Offers) > 0 && a.letsPowersRun() {
			return
		}
	}
	s.afterLastStep(env)
}

// afterLastStep ends the action, unless its attack has another target or its power has more to do.
func (s *State) afterLastStep(env *engine.Env) {
	a := &s.Action
	if a.isAttack() && !s.Powers.IsDormant() && s.attackNextDefender(env) {
		return
	}
	if s.Powers.Main.IsActive() {
		a.FollowsScore = a.FollowsScore || a.isAttack() && a.Score != nil
		s.begin(kindPower, a.Actor, engine.Nobody)
		return
	}
	s.finish(env)
}

func (a *Action) remainingSteps() []step {
	steps := a.Kind.steps()
	if a.Score != nil && a.isAttack() {
		steps = scoredAttackSteps
	}
	if a.Step == "" {
		return steps
	}
	latest := slices.IndexFunc(steps, func(st step) bool { return st.name == a.Step })
	return steps[latest+1:]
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
		if a.EndsTurn {
			c.Actions = actionsPerRound
		}
		s.replaceOutsideRounds(c, env)
	}
	// A power may have had anyone spend cards.
	for i := 0; i < len(s.Cast) && !s.inRounds(); i++ {
		s.replaceOutsideRounds(&s.Cast[i], env)
	}
	a.clear()
	s.Answered()
}

// clear empties the action, but keeps the memory of its lists, so that a fight allocates nothing.
func (a *Action) clear() {
	*a = Action{
		Asked:       a.Asked[:0],
		Offence:     Total{Cards: a.Offence.Cards[:0]},
		Defence:     Total{Cards: a.Defence.Cards[:0]},
		Flips:       a.Flips[:0],
		Uses:        a.Uses[:0],
		InPlay:      a.InPlay[:0],
		DefenceCard: a.DefenceCard[:0],
		Peek:        a.Peek[:0],
	}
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
	s.Action.Asking = q
	s.Action.Asked = append(s.Action.Asked[:0], who...)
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

func (s *State) markAnswered(id engine.ID) { s.Action.Asked = lists.Remove(s.Action.Asked, id) }

func (s *State) isAsked(id engine.ID, q Question) bool {
	return s.Action.Asking == q && slices.Contains(s.Action.Asked, id)
}

func (s *State) checkPass(c *Character, _ *engine.Command) *engine.Refusal {
	if q := s.Action.Asking; !q.isWindow() || !s.isAsked(c.ID, q) {
		return engine.Refuse("S11", "%s has no reaction to pass up just now.", c.name())
	}
	return nil
}

func (s *State) doPass(c *Character, _ *engine.Command, env *engine.Env) {
	if s.Action.Asking == askPower {
		s.powers(env).DoPass(c.ID)
	}
	if s.Action.Asking == askProtect {
		c.PassedProtection = true
		c.WithheldProtection = c.WithheldProtection || s.needsProtection(c)
	}
	s.markAnswered(c.ID)
}
