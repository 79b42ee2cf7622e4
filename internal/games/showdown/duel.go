package showdown

import (
	"cmp"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// clearDuel gathers every card into one fresh pack, keeping only who the players are and their score.
func (s *State) clearDuel() {
	s.closeQuestion()
	s.stopFight()
	s.Deck.Reset()
	s.forget()
	for i := range s.Cast {
		c := &s.Cast[i]
		c.copyFrom(&Character{ID: c.ID, Profile: c.Profile, Wins: c.Wins})
	}
}

// startDuel deals afresh. The first to move is given by their place in the cast.
func (s *State) startDuel(first int, env *engine.Env) {
	s.clearDuel()
	s.flipForTrump(env)
	for i := range s.Cast {
		c := &s.Cast[i]
		size := c.class().size(s.Settings)
		c.HandSize = size.Hand
		s.deal(c, size, env)
	}
	s.startFight([]engine.ID{s.Cast[first].ID, s.Cast[1-first].ID}, env)
}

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
	s.tellDuelWon(winner, env)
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

func (s *State) rematch(c *Character, cmd *engine.Command, env *engine.Env) {
	if c.Rematch == "" {
		s.tellPlain(c, "asks for a rematch", "", env)
	}
	c.Rematch = cmp.Or(cmd.Args["class"], c.class().ID)
	if s.Cast[0].Rematch == "" || s.Cast[1].Rematch == "" {
		return
	}
	loser := 0
	for i := range s.Cast {
		player := &s.Cast[i]
		if class, r := s.classNamed(player.Rematch); r == nil && class.ID != player.class().ID {
			player.Profile = engine.NewDoc(Profile{Name: player.name(), Text: player.Profile.Value.Text, Face: cmp.Or(class.Face, player.face()), Class: class})
		}
		if player.Dead {
			loser = i
		}
	}
	s.startDuel(loser, env)
}
