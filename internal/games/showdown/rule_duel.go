// This file holds the rules under "Duels": two players, no GM, and a score that runs over rematches.

package showdown

import (
	"cmp"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// startDuel deals afresh. The first to move is given by their place in the cast.
func (s *State) startDuel(first int, env *engine.Env) {
	s.clearDuel()
	s.flipForTrump(env)
	for i := range s.Cast {
		c := &s.Cast[i]
		size := c.class().SizeUnder(s.Settings.classSizes())
		c.HandSize = size.Hand
		s.deal(c, size, env)
	}
	s.startFight([]engine.ID{s.Cast[first].ID, s.Cast[1-first].ID}, env)
}

// clearDuel gathers every card into one fresh pack, keeping only who the players are and their score.
func (s *State) clearDuel() {
	s.closeQuestion()
	s.stopFight()
	s.Deck.Reset()
	s.forgetPlayedCards()
	for i := range s.Cast {
		c := &s.Cast[i]
		c.copyFrom(&Character{ID: c.ID, Profile: c.Profile, Wins: c.Wins})
	}
}

// awaitChallenger resets the duel and its score after one of the players has left.
func (s *State) awaitChallenger() {
	s.clearDuel()
	for i := range s.Cast {
		s.Cast[i].Wins = 0
	}
}

func (s *State) duelOver() bool { return s.Duel && !s.fighting() && len(s.Cast) == 2 }

func (c *Character) lostDuel() bool { return c.Dead || c.Conceded }

// duelWinner is nil after a draw.
func (s *State) duelWinner() *Character {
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

func (s *State) checkConcede(*Character, *engine.Command) *engine.Refusal {
	if !s.Duel || !s.fighting() {
		return engine.Refuse("", "Only a duel that is being fought can be conceded.")
	}
	return nil
}

// doConcede calls off whatever is in progress, and gives the rival the win.
func (s *State) doConcede(c *Character, _ *engine.Command, env *engine.Env) {
	s.logNotable(c, "concedes", env)
	s.Hurt = engine.Nobody
	if s.Asking == questionCard {
		s.takeCardsBack() // they were never turned up
	}
	s.discardAction()
	s.Action.clear()
	s.closeQuestion()
	c.Conceded = true
	s.endDuel(env)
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
		if s.Cast[i].lostDuel() {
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
	c.Profile = engine.NewDoc(Profile{Name: c.name(), Text: c.Profile.Value.Text, Face: face, Class: class})
}
