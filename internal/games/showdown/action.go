package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Kind is a way in which cards meet.
type Kind string

const (
	kindAttack  Kind = "attack"
	kindContest Kind = "contest"
	kindTest    Kind = "test"
	kindOpposed Kind = "opposed"
)

// Action is the attack, contest or test in progress.
type Action struct {
	Kind Kind `json:"kind,omitempty"`
	// Parties is the actor, the others in cast order, then the GM (W3).
	Parties []Party `json:"parties,omitempty"`
	// Main is set when this is the main action of a turn.
	Main     bool               `json:"main,omitempty"`
	Target   int                `json:"target,omitempty"`
	Modifier int                `json:"modifier,omitempty"`
	Words    engine.Doc[string] `json:"words,omitzero"`
	// Aiding is the collapsed hero whom a test would save.
	Aiding engine.ID `json:"aiding,omitempty"`
	// Declined lists the Priests who have let the cards stand as they are.
	Declined []engine.ID `json:"declined,omitempty"`
}

// Party is one participant in an Action.
type Party struct {
	Who engine.ID `json:"who"`
	// Played holds their own card, once chosen. NoCard is set when they have none to play.
	Played  card.Pile `json:"played,omitempty"`
	NoCard  bool      `json:"noCard,omitempty"`
	Prayers card.Pile `json:"prayers,omitempty"`
	// Drawn holds tie-break cards, or the flip of a test.
	Drawn card.Pile `json:"drawn,omitempty"`
	// Counts names the card that stands after the reveal: their own, or a prayer.
	Counts card.Card `json:"counts,omitempty"`
	// Bonus is what their conditions add.
	Bonus int `json:"bonus,omitempty"`
	// PrayedBy lists who drew the Prayers, so that their debts can be undone with the action.
	PrayedBy []engine.ID `json:"prayedBy,omitempty"`
}

func (p *Party) copyFrom(from *Party) {
	own := *p
	*p = *from
	p.Played = engine.Reuse(own.Played, from.Played)
	p.Prayers = engine.Reuse(own.Prayers, from.Prayers)
	p.PrayedBy = engine.Reuse(own.PrayedBy, from.PrayedBy)
	p.Drawn = engine.Reuse(own.Drawn, from.Drawn)
}

func (p *Party) chosen() bool { return p.NoCard || len(p.Played) > 0 }

func (a *Action) isSum() bool { return a.Kind == kindTest || a.Kind == kindOpposed }

func (a *Action) clear() { *a = Action{Parties: a.Parties[:0], Declined: a.Declined[:0]} }

func (a *Action) open(kind Kind, actor engine.ID, main bool) {
	a.Kind, a.Main = kind, main
	a.include(actor)
}

func (a *Action) include(who engine.ID) { engine.Extend(&a.Parties).copyFrom(&Party{Who: who}) }

func (a *Action) actor() *Party { return &a.Parties[0] }

func (a *Action) defender() *Party { return &a.Parties[1] }

// party is nil for someone who takes no part.
func (a *Action) party(who engine.ID) *Party {
	for i := range a.Parties {
		if a.Parties[i].Who == who {
			return &a.Parties[i]
		}
	}
	return nil
}

// opposed is whether anyone has played a card against the actor.
func (a *Action) opposed() bool {
	for i := range a.Parties[1:] {
		if len(a.Parties[i+1].Played) > 0 {
			return true
		}
	}
	return false
}

// role is what a party's bonuses must apply to.
func (a *Action) role(p *Party) string {
	switch {
	case a.Kind != kindAttack:
		return engine.ToChecks
	case p == a.actor():
		return engine.ToAttacks
	}
	return engine.ToDefences
}

// added is all that a party adds to the cards of a sum.
func (a *Action) added(p *Party) int {
	if p == a.actor() {
		return p.Bonus + a.Modifier
	}
	return p.Bonus
}

func (a *Action) describe(words string) {
	if words != "" {
		a.Words = engine.NewDoc(words)
	}
}

// source is the pile that a party plays from.
func (s *State) source(c *Character) *card.Pile {
	if s.volleying(c) && s.Action.Main {
		return &c.Unleashed
	}
	return &c.Hand
}

// callForCards starts the commit stage. Only an empty hand is known to all, so only it drops out unasked.
func (s *State) callForCards() {
	for i := range s.Action.Parties {
		p := &s.Action.Parties[i]
		c := s.holder(p.Who)
		p.Bonus = c.Bonus(s.Action.role(p))
		p.NoCard = !p.chosen() && (!c.standing() || len(c.Hand) == 0 && !s.canBeDesperate(c))
	}
	s.ask(stageCommit)
}

// actorStalls is whether a contest's actor is known to have no card, so that nobody else should play yet (W5).
func (s *State) actorStalls() bool {
	if s.Action.Kind != kindContest || len(s.Action.actor().Played) > 0 {
		return false
	}
	c := s.holder(s.Action.actor().Who)
	return s.Action.actor().NoCard || len(c.Hand) == 0 || s.Scripted && !c.canPlay()
}

func (s *State) checkAskedForCard(c *Character) *engine.Refusal {
	p := s.Action.party(c.ID)
	switch {
	case s.asks(stageCommit, c):
		return nil
	case s.Stage != stageCommit || p == nil || p.NoCard:
		return engine.Refuse("W3", "Nobody is asking you for a card.")
	case p.chosen():
		return engine.Refuse("W3", "You have already put a card down.")
	}
	return engine.Refuse("W5", "Nobody plays unless %s finds a card.", s.name(s.Action.actor().Who))
}

func (s *State) playVerb() string {
	if s.Action.Kind == kindAttack {
		return "defend"
	}
	return "play"
}

func (s *State) checkPlay(c *Character, cmd *engine.Command) *engine.Refusal {
	if r := s.checkAskedForCard(c); r != nil {
		return r
	}
	if cmd.Verb != s.playVerb() {
		return engine.Refuse("W3", "The move for this is %q, not %q.", s.playVerb(), cmd.Verb)
	}
	return checkPlayable(c, cmd.Cards)
}

func (s *State) checkChange(c *Character, cmd *engine.Command) *engine.Refusal {
	if p := s.Action.party(c.ID); s.Stage != stageCommit || s.Action.Kind == kindAttack || p == nil || len(p.Played) == 0 {
		return engine.Refuse("W3", "You can change your card only in a contest or opposed test, until the last card is down.")
	}
	return checkPlayable(c, cmd.Cards)
}

func (s *State) play(c *Character, cmd *engine.Command, _ *engine.Env) {
	played, p := cmd.Cards[0], s.Action.party(c.ID)
	p.Played.MoveAll(&c.Hand)
	c.Hand.Move(&p.Played, played)
}

func (s *State) checkNoCard(c *Character, _ *engine.Command) *engine.Refusal {
	if r := s.checkAskedForCard(c); r != nil {
		return r
	}
	if c.canPlay() {
		return engine.Refuse("W3", "You have a card that you can play, so you must play one.")
	}
	return nil
}

func (s *State) noCard(c *Character, _ *engine.Command, _ *engine.Env) {
	s.Action.party(c.ID).NoCard = true
}

// reveal turns the cards up and opens the Pray window (W3).
func (s *State) reveal(env *engine.Env) {
	a := &s.Action
	if a.Kind == kindContest && a.actor().NoCard { // W5
		s.takeCardsBack()
		s.SetResult(false)
		s.tellForfeit(env)
		s.finish(env)
		return
	}
	for i := range a.Parties {
		if p := &a.Parties[i]; len(p.Played) > 0 {
			p.Counts = p.Played[0]
		}
	}
	s.ask(stagePray)
}

func (s *State) resolve(env *engine.Env) {
	if s.Action.isSum() {
		s.resolveTest(env)
	} else {
		s.resolveConflict(env)
	}
}

// notePlays records who played what, for Steal, Poison and Riposte (W19, W22, W28).
func (s *State) notePlays() {
	s.forgetIfShuffled()
	for i := range s.Action.Parties {
		p := &s.Action.Parties[i]
		if len(p.Played) == 0 {
			continue
		}
		c := s.holder(p.Who)
		if s.source(c) == &c.Hand {
			c.LastPlayed = engine.HandZone
		}
		if s.fighting() && s.Fight.Latest[0] != c.ID {
			s.Fight.Latest = [2]engine.ID{c.ID, s.Fight.Latest[0]}
		}
		if i == 0 && s.Action.Main {
			s.Fight.Played.Add(p.Played[0])
		}
		s.rememberSuit(p.Played[0])
	}
}

// finish discards an action's cards (D3), and then replaces what the rules replace.
func (s *State) finish(env *engine.Env) {
	a := &s.Action
	s.closeQuestion()
	s.discardAction()
	if !s.fighting() {
		s.drawAfterTest(env)
	}
	if p := a.party(engine.GM); p != nil && p.Counts != card.None {
		s.refillGM(env)
	}
	if a.Main && s.Fight.Step == stepVolley {
		s.afterVolleyAttack(env)
	} else if a.Main {
		s.endTurn()
	}
	a.clear()
}

// abandon calls an action off as if it had not been started.
func (s *State) abandon() {
	s.takeCardsBack()
	s.forgivePrayers()
	s.discardAction()
	s.Action.clear()
	s.closeQuestion()
}

func (s *State) forgivePrayers() {
	for i := range s.Action.Parties {
		for _, id := range s.Action.Parties[i].PrayedBy {
			if priest := s.character(id); priest != nil {
				priest.Debt = false
			}
		}
	}
}

func (s *State) takeCardsBack() {
	for i := range s.Action.Parties {
		p := &s.Action.Parties[i]
		p.Played.MoveAll(s.source(s.holder(p.Who)))
	}
}

func (s *State) discardAction() {
	for i := range s.Action.Parties {
		p := &s.Action.Parties[i]
		s.Deck.Discard(&p.Played)
		s.Deck.Discard(&p.Prayers)
		s.Deck.Discard(&p.Drawn)
	}
}
