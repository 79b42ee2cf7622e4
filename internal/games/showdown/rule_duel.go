// This file holds the rules under "Duels": two players, no GM, and a score that runs over rematches.

package showdown

import (
	"cmp"
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// startDuel deals afresh. The first to move is given by their place in the cast.
func (s *State) startDuel(first int, env *engine.Env) {
	s.clearDuel(env)
	if env.Real == nil {
		s.flipForTrump(env)
	} else {
		s.ForgetOpeningFlip() // it is asked for once both players have their seats
	}
	for i := range s.Cast {
		c := &s.Cast[i]
		size := c.class().SizeUnder(s.Settings.classSizes())
		c.HandSize = size.Hand
		s.deal(c, size, env)
	}
	s.surveyPowers()
	s.startFight([]engine.ID{s.Cast[first].ID, s.Cast[1-first].ID}, env)
}

// clearDuel gathers every card into one fresh pack, keeping only who the players are and their score.
func (s *State) clearDuel(env *engine.Env) {
	s.closeQuestion()
	s.Action.clear()
	s.Suspended.clear()
	s.Powers.Reset()
	s.stopFight()
	s.Deck.Reset()
	if env.Real != nil {
		env.Real.AfterGather()
	}
	s.forgetPlayedCards()
	for i := range s.Cast {
		c := &s.Cast[i]
		c.copyFrom(&Character{ID: c.ID, Profile: c.Profile, Wins: c.Wins, Back: c.class().StartsBack()})
	}
}

// awaitChallenger resets the duel and its score after one of the players has left.
func (s *State) awaitChallenger(env *engine.Env) {
	s.clearDuel(env)
	for i := range s.Cast {
		s.Cast[i].Wins = 0
	}
}

func (s *State) duelOver() bool { return s.Duel && !s.fighting() && len(s.Cast) == 2 }

func (c *Character) lostDuel() bool { return c.Dead || c.Conceded }

// bothFell is whether a duel's last blow, and the powers that it set off, killed both players.
func (s *State) bothFell() bool { return s.count((*Character).lostDuel) == 2 }

// duelWinner is nil after a draw.
func (s *State) duelWinner() *Character {
	if s.bothFell() {
		return nil
	}
	for i := range s.Cast {
		if c := &s.Cast[i]; c.lostDuel() {
			return s.rivalOf(c)
		}
	}
	return nil
}

func (s *State) rivalOf(c *Character) *Character {
	if c == &s.Cast[0] {
		return &s.Cast[1]
	}
	return &s.Cast[0]
}

func (s *State) endDuel(env *engine.Env) {
	s.stopFight()
	winner := s.duelWinner()
	if winner == nil {
		s.logDuelDrawn(env)
		return
	}
	winner.Wins++
	s.logDuelWon(winner, env)
}

// standings is the score after a duel, with a word of any concession.
func (s *State) standings() string {
	for i := range s.Cast {
		if c := &s.Cast[i]; c.Conceded {
			return fmt.Sprintf("%s conceded. The score is %s.", c.name(), s.score())
		}
	}
	return fmt.Sprintf("The score is %s.", s.score())
}

// drawReason is a sentence that says why a duel was drawn.
func (s *State) drawReason() string {
	if s.bothFell() {
		return "Both have fallen."
	}
	return fmt.Sprintf("Nobody was hurt for %d rounds.", engine.StandOffRounds)
}

func (s *State) checkConcede(c *Character, _ *engine.Command) *engine.Refusal {
	if !s.Duel || !s.fighting() {
		return engine.Refuse("", "Only a duel that is being fought can be conceded.")
	}
	if c.isSummoned() {
		return engine.Refuse("", "Only %s can concede.", s.name(c.Summoner))
	}
	return nil
}

// doConcede calls off whatever is in progress, and gives the rival the win.
func (s *State) doConcede(c *Character, _ *engine.Command, env *engine.Env) {
	s.logNotable(c, "concedes", env)
	s.Victim = engine.Nobody
	s.abandon(&s.Action)
	s.abandon(&s.Suspended)
	s.Powers.Reset()
	s.closeQuestion()
	c.Conceded = true
	s.endDuel(env)
}

// abandon ends an action where it stands. Cards that were never turned up go back, and the rest are discarded.
func (s *State) abandon(a *Action) {
	for i := range a.Participants {
		p := &a.Participants[i]
		if c := s.character(p.Who); p.isFaceDown() && c.alive() {
			p.Played.MoveAll(s.pileToPlayFrom(c))
		}
		s.discardPlays(p)
	}
	a.clear()
}

func (s *State) checkRematch(c *Character, cmd *engine.Command) *engine.Refusal {
	if !s.duelOver() {
		return engine.Refuse("", "A rematch comes after a duel has ended.")
	}
	if id := cmd.Args["class"]; id != "" && id != c.class().ID {
		_, r := s.classNamed(id)
		return r
	}
	return nil
}

// doRematch notes a player's wish, and starts the next duel once both have asked. The loser goes first.
func (s *State) doRematch(c *Character, cmd *engine.Command, env *engine.Env) {
	if c.Rematch == "" {
		s.logPlain(c, "asks for a rematch", "", env)
	}
	c.Rematch = cmp.Or(cmd.Args["class"], c.class().ID)
	if s.count((*Character).wantsRematch) < 2 {
		return
	}
	loser := 0
	for i := range s.Cast {
		s.takeRematchClass(&s.Cast[i])
		if s.Cast[i].lostDuel() && !s.bothFell() {
			loser = i
		}
	}
	s.startDuel(loser, env)
}

func (c *Character) wantsRematch() bool { return c.Rematch != "" }

// takeRematchClass gives a player the class that they asked for, with its portrait, if it is a new one.
func (s *State) takeRematchClass(c *Character) {
	class, r := s.classNamed(c.Rematch)
	if r != nil || class.ID == c.class().ID {
		return
	}
	face := cmp.Or(class.Face, c.face())
	c.Profile = engine.NewDoc(Profile{
		Name: c.name(), Text: c.Profile.Value.Text, Face: face, Class: class, Summons: s.rules.summonsOf(&class),
	})
}
