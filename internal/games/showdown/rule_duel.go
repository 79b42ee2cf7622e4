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

func (s *State) duelResult() (winner, loser *Character) {
	if s.Cast[0].Dead {
		return &s.Cast[1], &s.Cast[0]
	}
	return &s.Cast[0], &s.Cast[1]
}

func (s *State) endDuel(env *engine.Env) {
	s.stopFight()
	winner, _ := s.duelResult()
	winner.Wins++
	s.logDuelWon(winner, env)
}

func (s *State) checkRematch(c *Character, cmd *engine.Command) *engine.Refusal {
	if !s.duelOver() {
		return engine.Refuse("", "A rematch comes after a duel has been won.")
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
		if s.Cast[i].Dead {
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
