// This file holds the attack, contest or test in progress, and its steps: calling for cards, the reveal, and clearing
// up (W3, D3). The cards are compared in rule_conflict.go and rule_skill.go.

package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// ActionKind is one of the four things that cards are played for.
type ActionKind string

const (
	actionAttack      ActionKind = "attack"
	actionContest     ActionKind = "contest"
	actionTest        ActionKind = "test"
	actionOpposedTest ActionKind = "opposed"
)

// Action is the attack, contest or test in progress.
type Action struct {
	Kind ActionKind `json:"kind,omitempty"`
	// Participants is the actor, the others in cast order, then the GM (W3).
	Participants []Participant `json:"parties,omitempty"`
	// Main is set when this is the main action of a turn.
	Main     bool `json:"main,omitempty"`
	Target   int  `json:"target,omitempty"`
	Modifier int  `json:"modifier,omitempty"`
	// Description is what the player or the GM said that the test is for.
	Description engine.Doc[string] `json:"words,omitzero"`
	// Aiding is the collapsed hero whom a test would save.
	Aiding engine.ID `json:"aiding,omitempty"`
	// Heavy is set once an attack has made a heavy hit, which must leave a wound (W11).
	Heavy bool `json:"heavy,omitempty"`
	// Declined lists the Priests who have let the cards stand as they are.
	Declined []engine.ID `json:"declined,omitempty"`
	// Power names the power that an attack or a test is for, and PowerBonus is what that adds to an attack (W30).
	Power      string `json:"power,omitempty"`
	PowerBonus int    `json:"powerBonus,omitempty"`
	// Step is set while an attack waits for powers.
	Step AttackStep `json:"step,omitempty"`
	// Score is set once an attack has been given its outcome (W32). Copies of a state share it.
	Score *Score `json:"score,omitempty"`
}

// IsZero leaves an action that has ended out of a saved state, whatever memory it keeps.
func (a *Action) IsZero() bool { return a.Kind == "" }

// copyLists moves the lists that an action shares with its original into the memory of an old action.
func (a *Action) copyLists(old *Action) {
	a.Participants = engine.CopyEach(old.Participants, a.Participants, (*Participant).copyFrom)
	a.Declined = engine.Reuse(old.Declined, a.Declined)
}

// Participant is a character, or the GM, who takes part in an Action.
type Participant struct {
	Who engine.ID `json:"who"`
	// Played holds their own card, once chosen. NoCard is set when they have none to play.
	Played  card.Pile `json:"played,omitempty"`
	NoCard  bool      `json:"noCard,omitempty"`
	Prayers card.Pile `json:"prayers,omitempty"`
	// Wounds is those that they had when they put a real card down. Copies of a state share it.
	Wounds card.Pile `json:"wounds,omitempty"`
	// Drawn holds tie-break cards, or the flip of a test.
	Drawn card.Pile `json:"drawn,omitempty"`
	// Effective names the card that counts after the reveal: their own, or a prayer.
	Effective card.Card `json:"counts,omitempty"`
	// Bonus is what their conditions and powers add.
	Bonus int `json:"bonus,omitempty"`
	// PrayedBy lists who drew the Prayers, so that their debts can be undone with the action.
	PrayedBy []engine.ID `json:"prayedBy,omitempty"`
}

func (p *Participant) copyFrom(from *Participant) {
	own := *p
	*p = *from
	p.Played = engine.Reuse(own.Played, from.Played)
	p.Prayers = engine.Reuse(own.Prayers, from.Prayers)
	p.PrayedBy = engine.Reuse(own.PrayedBy, from.PrayedBy)
	p.Drawn = engine.Reuse(own.Drawn, from.Drawn)
}

// chosen is whether a participant has put a card down, or has none to play.
func (p *Participant) chosen() bool { return p.NoCard || len(p.Played) > 0 }

// isFaceDown is whether a participant's own card, if they have put one down, has yet to be turned up.
func (p *Participant) isFaceDown() bool { return p.Effective == card.None }

// isSum is whether the action adds a flip to each card, as tests do.
func (a *Action) isSum() bool { return a.Kind == actionTest || a.Kind == actionOpposedTest }

// clear ends the action, keeping its memory for the next.
func (a *Action) clear() { *a = Action{Participants: a.Participants[:0], Declined: a.Declined[:0]} }

func (a *Action) start(kind ActionKind, actor engine.ID, main bool) {
	a.Kind = kind
	a.Main = main
	a.addParticipant(actor)
}

func (a *Action) addParticipant(who engine.ID) {
	engine.Extend(&a.Participants).copyFrom(&Participant{Who: who})
}

func (a *Action) actor() *Participant { return &a.Participants[0] }

func (a *Action) defender() *Participant { return &a.Participants[1] }

// participant is nil for someone who takes no part.
func (a *Action) participant(who engine.ID) *Participant {
	for i := range a.Participants {
		if a.Participants[i].Who == who {
			return &a.Participants[i]
		}
	}
	return nil
}

func (s *State) actor() *Character { return s.characterOrGM(s.Action.actor().Who) }

// everyone lists all who take part, starting with the actor.
func (a *Action) everyone() []engine.ID {
	var ids []engine.ID
	for i := range a.Participants {
		ids = append(ids, a.Participants[i].Who)
	}
	return ids
}

// others lists all who take part but the actor.
func (a *Action) others() []engine.ID { return a.everyone()[1:] }

// opposed is whether anyone has played a card against the actor.
func (a *Action) opposed() bool {
	for i := 1; i < len(a.Participants); i++ {
		if len(a.Participants[i].Played) > 0 {
			return true
		}
	}
	return false
}

// rule is the number of the rule for this kind of action.
func (a *Action) rule() string {
	switch a.Kind {
	case actionAttack:
		return "W3"
	case actionContest:
		return "W5"
	case actionTest:
		return "W15"
	case actionOpposedTest:
		return "W17"
	}
	return ""
}

// bonusKind is which of a participant's conditions count: those to attacks, to defences or to checks.
func (a *Action) bonusKind(p *Participant) string {
	switch {
	case a.Kind != actionAttack:
		return engine.ToChecks
	case p == a.actor():
		return engine.ToAttacks
	}
	return engine.ToDefences
}

// totalBonus is all that a participant adds to the cards of a sum: their conditions, and for the actor the GM's
// modifier.
func (a *Action) totalBonus(p *Participant) int {
	if p == a.actor() {
		return p.Bonus + a.Modifier
	}
	return p.Bonus
}

func (a *Action) setDescription(words string) {
	if words != "" {
		a.Description = engine.NewDoc(words)
	}
}

// pileToPlayFrom is the hand in use, or the cards of a Study while they are being unleashed (W26).
func (s *State) pileToPlayFrom(c *Character) *card.Pile {
	if s.unleashing(c) && s.Action.Main {
		return &c.Unleashed
	}
	return &c.Hand
}

// callForCards asks the participants to put a card down. Only those who plainly have none drop out unasked:
// a hand of blocked cards is its holder's secret.
func (s *State) callForCards() {
	s.countBonuses()
	for i := range s.Action.Participants {
		p := &s.Action.Participants[i]
		c := s.characterOrGM(p.Who)
		emptyHanded := len(c.Hand) == 0 && !s.canBeDesperate(c)
		p.NoCard = !p.chosen() && (emptyHanded || !c.standing())
	}
	s.ask(questionCard)
}

// actorLacksCard is whether a contest's actor is known to have no card, so that nobody else should play yet (W5).
func (s *State) actorLacksCard() bool {
	if s.Action.Kind != actionContest || len(s.Action.actor().Played) > 0 {
		return false
	}
	c := s.actor()
	visiblyBlocked := s.Scripted && !c.canPlay()
	return s.Action.actor().NoCard || len(c.Hand) == 0 || visiblyBlocked
}

func (s *State) checkAskedForCard(c *Character) *engine.Refusal {
	p := s.Action.participant(c.ID)
	switch {
	case s.asks(questionCard, c):
		return nil
	case s.Asking != questionCard || p == nil || p.NoCard || s.Action.Step == attackDeclared:
		return engine.Refuse("W3", "Nobody is asking you for a card.")
	case p.chosen():
		return engine.Refuse("W3", "You have already put a card down.")
	}
	return engine.Refuse("W5", "Nobody plays unless %s finds a card.", s.name(s.Action.actor().Who))
}

// playVerb is the verb that puts a card down in the action in progress.
func (s *State) playVerb() string {
	if s.Action.isDefending() {
		return verbDefend
	}
	return verbPlay
}

func (s *State) checkPlay(c *Character, cmd *engine.Command) *engine.Refusal {
	if r := s.checkAskedForCard(c); r != nil {
		return r
	}
	if cmd.Verb != s.playVerb() {
		return engine.Refuse("W3", "The move for this is %q, not %q.", s.playVerb(), cmd.Verb)
	}
	return checkChosenCard(c, cmd)
}

func (s *State) checkChange(c *Character, cmd *engine.Command) *engine.Refusal {
	p := s.Action.participant(c.ID)
	hasCardDown := p != nil && len(p.Played) > 0
	canChange := s.Asking == questionCard && s.Action.Kind != actionAttack
	if !hasCardDown || !canChange {
		return engine.Refuse("W3", "You can change your card only in a contest or opposed test, until the last card is down.")
	}
	return checkPlayable(c, cmd.Cards)
}

// doPlay puts a card face down, taking back any that was there.
func (s *State) doPlay(c *Character, cmd *engine.Command, env *engine.Env) {
	played := s.chosenCard(c, cmd, env)
	p := s.Action.participant(c.ID)
	p.Played.MoveAll(&c.Hand)
	p.putDown(c, &c.Hand, played)
}

func (s *State) checkNoCard(c *Character, _ *engine.Command) *engine.Refusal {
	if r := s.checkAskedForCard(c); r != nil {
		return r
	}
	if c.canPlay() && !c.mayAllBeBlocked() {
		return engine.Refuse("W3", "You have a card that you can play, so you must play one.")
	}
	return nil
}

func (s *State) doNoCard(c *Character, _ *engine.Command, _ *engine.Env) {
	s.Action.participant(c.ID).NoCard = true
}

// reveal turns the cards up and opens the Pray window (W3).
func (s *State) reveal(env *engine.Env) {
	a := &s.Action
	if a.Step == attackDeclared { // only the attacker's card is down
		s.closeQuestion()
		return
	}
	if a.Kind == actionContest && a.actor().NoCard { // W5
		s.takeCardsBack()
		s.settleCheck(false)
		s.logForfeit(env)
		s.finishAction(env)
		return
	}
	for i := range a.Participants {
		if p := &a.Participants[i]; len(p.Played) > 0 && p.isFaceDown() {
			s.nameFaceDown(p, env)
			p.Effective = p.Played[0]
		}
	}
	if s.Powers.HasAlways() { // a standing bonus may depend on a card
		s.countBonuses()
	}
	s.ask(questionPray)
}

// resolve compares the cards once the Pray window has closed.
func (s *State) resolve(env *engine.Env) {
	switch s.Action.Kind {
	case actionAttack:
		s.resolveAttack(env)
	case actionContest:
		s.resolveConflict(env)
	default:
		s.resolveTest(env)
	}
}

// recordPlays records who played what, for Steal, Poison and Riposte (W19, W22, W28).
func (s *State) recordPlays() {
	s.forgetIfShuffled()
	for i := range s.Action.Participants {
		p := &s.Action.Participants[i]
		if len(p.Played) == 0 {
			continue
		}
		c := s.characterOrGM(p.Who)
		if s.pileToPlayFrom(c) == &c.Hand {
			c.LastPlayed = engine.HandZone
		}
		if s.fighting() && s.Fight.Latest[0] != c.ID {
			s.Fight.Latest = [2]engine.ID{c.ID, s.Fight.Latest[0]}
		}
		usesOwnPower := s.Fight.Step == stepMainPower && s.current() == c
		if i == 0 && (s.Action.Main || usesOwnPower) {
			s.Fight.Played.Add(p.Played[0])
		}
		s.rememberSuit(p.Played[0])
	}
}

// finishAction discards an action's cards (D3), and then replaces what the rules replace.
func (s *State) finishAction(env *engine.Env) {
	a := &s.Action
	s.closeQuestion()
	s.discardAction()
	if !s.fighting() {
		s.drawAfterTest(env)
	}
	if p := a.participant(engine.GM); p != nil && p.Effective != card.None {
		s.refillGM(env)
	}
	if a.Main && s.Fight.Step == stepVolley {
		s.afterVolleyAttack(env)
	} else if a.Main {
		s.endTurn()
	}
	if a.isPowerTest() {
		s.endPowerTest(s.Result == resultSuccess, env)
	} else {
		a.clear()
	}
}

// cancelAction calls an action off as if it had not been started. If it is the test for a power that was set off,
// that power fails, and whatever set it off goes on.
func (s *State) cancelAction(env *engine.Env) {
	s.takeCardsBack()
	s.forgivePrayers()
	s.discardAction()
	s.closeQuestion()
	if s.Action.isPowerTest() && s.Powers.Reaction.IsActive() {
		s.endPowerTest(false, env)
		return
	}
	s.Action.clear()
	s.cancelPowers(env)
}

// takeCardsBack passes over anyone whom a power has put out of play meanwhile.
func (s *State) takeCardsBack() {
	for i := range s.Action.Participants {
		p := &s.Action.Participants[i]
		if c := s.characterOrGM(p.Who); c.alive() {
			p.Played.MoveAll(s.pileToPlayFrom(c))
		}
	}
}

func (s *State) discardAction() {
	for i := range s.Action.Participants {
		s.discardPlays(&s.Action.Participants[i])
	}
}

func (s *State) discardPlays(p *Participant) {
	s.Deck.Discard(&p.Played)
	s.Deck.Discard(&p.Prayers)
	s.Deck.Discard(&p.Drawn)
}
