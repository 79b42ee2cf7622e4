// This file keeps score: it settles an attack, a test or a contest by its outcome alone (W32).

package showdown

import (
	"cmp"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// The toggles that an outcome may have.
const (
	// argKept says that the defender had no playable card, or took theirs back behind a Shield.
	argKept = "kept"
	// argAbovePoison says that the actor's card was above the threshold of their Poison.
	argAbovePoison = "above-poison"
	// argPrayed is followed by the number of a Priest who prayed.
	argPrayed = "prayed-"
)

// Score is the outcome that an attack has been given. It takes the place of comparing the cards.
type Score struct {
	engine.Score
	// Kept is set if the defence cost no card.
	Kept bool `json:"kept,omitempty"`
}

// shown is the card that a participant has turned up. There is none if an outcome has left it unnamed.
func (p *Participant) shown() card.Pile {
	if p.isFaceDown() {
		return nil
	}
	return p.Played
}

func (s *State) readSettlement(cmd *engine.Command) (engine.Settlement, *engine.Refusal) {
	return engine.ReadSettlement(s, cmd, s.mostDamage(), "W32")
}

// awaitsOutcome is whether an action or some damage is in progress, with its outcome still to come.
func (s *State) awaitsOutcome() bool {
	a := &s.Action
	switch s.Asking {
	case questionRuling, questionCard, questionPray, questionDamage:
		return true
	case questionPower:
		isBeforeDamage := a.Step == attackAnnounced || a.Step == attackRevealed
		return isBeforeDamage && a.Score == nil && s.Powers.Asking == power.AskWindow
	}
	return false
}

// hasPart is whether someone plays a card in the action in progress, or is being asked about it.
func (s *State) hasPart(id engine.ID) bool {
	return s.Action.participant(id) != nil || slices.Contains(s.Awaited, id)
}

func (s *State) checkSettle(_ *Character, cmd *engine.Command) *engine.Refusal {
	settlement, r := s.readSettlement(cmd)
	move := &settlement.Move
	byGM := cmd.Actor == engine.GM
	switch {
	case s.Duel && byGM:
		return engine.Refuse("", "A duel has no GM.")
	case r != nil:
		return r
	case move.Verb != "":
		return s.checkSettledMove(move)
	case !s.awaitsOutcome() || move.Actor != engine.GM && !s.hasPart(move.Actor):
		return engine.Refuse("W32", "There is no such attack, test or contest to settle just now.")
	case s.Asking == questionRuling && !byGM:
		return engine.Refuse("W15", "The GM has yet to set a test.")
	case s.Asking == questionDamage && !settlement.Success:
		return engine.Refuse("W11", "The hit has landed, so its damage must be taken.")
	}
	return nil
}

// checkSettledMove judges a move by how many cards the hand has, and never by which.
func (s *State) checkSettledMove(move *engine.Command) *engine.Refusal {
	c := s.character(move.Actor)
	if c == nil {
		return engine.Refuse("W32", "Choose the character whose attack or test it is.")
	}
	switch move.Verb {
	case verbUse:
		return cmp.Or(s.CheckActor(c, engine.ByCharacter, move), s.powers().CheckUnnamedUse(move))
	case verbAid:
		return s.Check(move)
	case verbAttack:
		pile := s.attackPile(c)
		withCard := *move
		withCard.Cards = pile[:min(len(pile), 1)]
		r := s.Check(&withCard)
		if r != nil && r.Rule == "W12" {
			// That no wound blocked the card is the player's word.
			return s.CheckIdle(c)
		}
		return r
	}
	return engine.Refuse("W32", "Only an attack, a test or a contest can be settled by its outcome.")
}

// attackPile is the cards that a character's next attack is made with.
func (s *State) attackPile(c *Character) card.Pile {
	if s.unleashing(c) {
		return c.Unleashed
	}
	return c.Hand
}

func (s *State) doSettle(_ *Character, cmd *engine.Command, env *engine.Env) {
	settlement, _ := s.readSettlement(cmd)
	engine.LogSettledByGM(cmd, env)
	if settlement.Move.Verb != "" {
		needsOutcome := s.beginSettledMove(&settlement.Move, env)
		if !needsOutcome {
			return
		}
	}
	if s.Asking == questionDamage {
		s.logPlain(s.character(s.Victim), "takes the damage with no card named", "W32", env)
		s.takeScoredDamage(env)
		return
	}
	s.noteScoredToggles(cmd, env)
	if s.Action.Kind == actionAttack {
		s.Action.Score = &Score{Score: settlement.Score, Kept: cmd.Flag(argKept)}
	} else {
		s.settleScoredCheck(settlement.Success, env)
	}
}

// beginSettledMove makes a move, and says whether that began an attack or a test. A power may begin neither.
func (s *State) beginSettledMove(move *engine.Command, env *engine.Env) bool {
	if move.Verb == verbAttack {
		move.Cards = engine.PickUnnamed(s.attackPile(s.character(move.Actor)), 1, env)
	}
	if move.Verb != verbUse {
		verbs.Do(s, move, env)
		return true
	}
	used := s.runner(env).DoUnnamedUse(move)
	if used.Has(power.KindAttack) && !used.HasTest() {
		s.runPowers(env)
	}
	return s.Action.Power == used.Name && (used.HasTest() || used.Has(power.KindAttack))
}

func (c *Character) couldPray() bool { return c.standing() && !c.Debt && c.has(content.Pray) }

// noteScoredToggles records the prayers of the action in progress, and a card that held a Poison off.
func (s *State) noteScoredToggles(cmd *engine.Command, env *engine.Env) {
	for _, id := range s.ids((*Character).couldPray) {
		if cmd.Flag(engine.ArgAbout(argPrayed, id)) {
			s.character(id).Debt = true
			s.logPlain(s.character(id), "prays", "W24", env)
		}
	}
	if cmd.Flag(argAbovePoison) && s.current() == s.actor() {
		// Only the value matters to a Poison, and the trump 3 has the highest (W1).
		s.Fight.Played.Add(card.Of(3, s.Trump))
	}
}

// putDownUnnamed has a participant who has yet to choose play a card, if they have one.
func (s *State) putDownUnnamed(p *Participant, env *engine.Env) {
	c := s.characterOrGM(p.Who)
	if !p.chosen() && c.standing() {
		c.Hand.Move(&p.Played, engine.PickUnnamed(c.Hand, 1, env)...)
	}
	p.NoCard = len(p.Played) == 0
}

// recordScoredPlays is recordPlays, except that neither Riposte nor Poison learns of a card that was not named.
func (s *State) recordScoredPlays() {
	s.forgetIfShuffled()
	lastOfSuit := slices.Clone(s.LastOfSuit)
	playedBefore := len(s.Fight.Played)
	s.recordPlays()
	isUnnamed := func(p Participant) bool { return p.isFaceDown() && len(p.Played) > 0 }
	if slices.ContainsFunc(s.Action.Participants, isUnnamed) {
		s.LastOfSuit = lastOfSuit
	}
	if isUnnamed(*s.Action.actor()) {
		s.Fight.Played = s.Fight.Played[:playedBefore]
	}
}

// settleScoredCheck spends the cards of a test or a contest, and gives it a result as the GM's overrule does.
func (s *State) settleScoredCheck(passed bool, env *engine.Env) {
	a := &s.Action
	for i := range a.Participants {
		s.putDownUnnamed(&a.Participants[i], env)
	}
	s.settleCheck(passed)
	s.logScoredCheck(passed, env)
	s.overruleAid(passed, env)
	s.recordScoredPlays()
	if a.Kind == actionContest {
		s.rememberLoss(a.scoredWinner(passed))
	}
	// The cards are discarded next, and those who played one draw (W18).
	for i := range a.Participants {
		if p := &a.Participants[i]; p.isFaceDown() && len(p.Played) > 0 {
			p.Effective = p.Played[0]
		}
	}
	s.finishAction(env)
}

func (a *Action) scoredWinner(actorWon bool) *Participant {
	if actorWon {
		return a.actor()
	}
	return a.defender()
}

// answerForScore gives the answer that an attack with a Score is waiting for, and says whether there was one.
func (s *State) answerForScore(env *engine.Env) bool {
	a := &s.Action
	s.powers().PassUpBeforeDamage()
	switch {
	case s.Asking == questionDamage:
		s.takeScoredDamage(env)
	case s.Asking != questionCard && s.Asking != questionPray:
		return false
	case a.Step == attackDeclared:
		s.closeQuestion()
		s.putDownUnnamed(a.actor(), env)
	default:
		s.closeQuestion()
		s.putDownUnnamed(a.defender(), env)
		s.resolveAttack(env)
	}
	return true
}

// resolveScoredAttack is resolveConflict for an attack with a Score.
func (s *State) resolveScoredAttack(env *engine.Env) {
	a := &s.Action
	defender := s.character(a.defender().Who)
	damage := a.Score.HarmTo(defender.ID)
	a.Heavy = damage > 1
	s.SetResult(damage > 0)
	s.logScoredAttack(damage, env)
	if a.Score.Kept {
		a.defender().Played.MoveAll(&defender.Hand)
	}
	s.recordScoredPlays()
	s.rememberLoss(a.scoredWinner(damage > 0))
	if damage > 0 {
		s.hit(defender, env)
	} else {
		s.endAttack(env)
	}
}

func (s *State) takeScoredDamage(env *engine.Env) {
	s.takeHitUnasked(s.character(s.Victim), env)
	s.afterDamage(env)
}
