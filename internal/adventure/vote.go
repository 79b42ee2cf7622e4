package adventure

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Vote is one person's pick among the options. For is the option's key.
type Vote struct {
	By  engine.ID `json:"by"`
	For string    `json:"for"`
}

// choosing reports whether the story is waiting for a vote.
func (s *State) choosing() bool {
	switch s.Phase {
	case phaseGather, phaseChoose, phaseContinue, phaseBeforeFight, phaseBetweenRooms, phaseEnded, phaseHalted:
		return s.fightStatus().Round == 0 && len(s.party()) > 0
	}
	return false
}

// voters is the people in the party.
func (s *State) voters() []engine.ID {
	var voters []engine.ID
	for _, m := range s.party() {
		if s.isPerson(m.ID) {
			voters = append(voters, m.ID)
		}
	}
	return voters
}

func (s *State) mayVote(actor engine.ID) bool {
	if actor == engine.GM {
		return true
	}
	_, present := s.member(actor)
	return present && (s.isPerson(actor) || len(s.voters()) == 0)
}

// botsWithUpkeep is the bots who have healing or prayers to see to. No vote waits for them.
func (s *State) botsWithUpkeep() []engine.ID {
	if s.Phase == phaseGather || s.isOver() || !s.choosing() || s.fightStatus().Answer {
		return nil
	}
	var ids []engine.ID
	for _, m := range s.party() {
		if !s.isPerson(m.ID) && !slices.Contains(s.Ready, m.ID) && s.HasUpkeep(m.ID) {
			ids = append(ids, m.ID)
		}
	}
	return ids
}

// undecided is who a choice waits for. With no people a bot chooses, but never starts a story.
// At an ending nobody is waited for, since stopping is a fine choice too.
func (s *State) undecided() []engine.ID {
	if !s.choosing() || s.isOver() {
		return nil
	}
	voters := s.voters()
	if len(voters) == 0 && s.Phase != phaseGather && len(s.botsWithUpkeep()) == 0 {
		return []engine.ID{s.party()[0].ID}
	}
	return slices.DeleteFunc(voters, func(id engine.ID) bool {
		return slices.ContainsFunc(s.Votes, func(v Vote) bool { return v.By == id })
	})
}

func (s *State) mustChoose(actor engine.ID) bool {
	return slices.Contains(s.undecided(), actor) && !s.fightStatus().Answer
}

func (s *State) option(key string) (voteOption, bool) {
	for _, option := range s.options() {
		if option.key == key {
			return option, true
		}
	}
	return voteOption{}, false
}

func (s *State) checkVote(cmd *engine.Command) *engine.Refusal {
	if _, found := s.option(cmd.Name); !found {
		return engine.Refuse("", "That is not one of the choices now.")
	}
	if !s.mayVote(cmd.Actor) {
		return engine.Refuse("", "Only the heroes that people play have a vote.")
	}
	return nil
}

func (s *State) vote(cmd *engine.Command, env *engine.Env) {
	if option, _ := s.option(cmd.Name); option.atOnce {
		option.take(cmd.Actor, env)
	} else if cmd.Actor == engine.GM || len(s.voters()) == 0 {
		s.takeOption(option, cmd.Actor, env)
	} else {
		s.Votes = without(s.Votes, func(v Vote) bool { return v.By == cmd.Actor })
		s.Votes = append(s.Votes, Vote{cmd.Actor, cmd.Name})
	}
}

func (s *State) takeOption(option voteOption, chooser engine.ID, env *engine.Env) {
	byPerson := chooser == engine.GM || s.isPerson(chooser)
	if byPerson && s.Phase != phaseContinue && s.Phase != phaseBeforeFight {
		s.Unasked = 0
	}
	s.Unread = false
	option.take(chooser, env)
}

func (s *State) votersFor(key string) []engine.ID {
	var ids []engine.ID
	for _, v := range s.Votes {
		if v.For == key {
			ids = append(ids, v.By)
		}
	}
	return ids
}

// leadingKey is the key of the option with the most votes, the first cast breaking a tie. With no votes it is the
// first option's.
func (s *State) leadingKey() string {
	key := s.options()[0].key
	most := 0
	for _, v := range s.Votes {
		if n := len(s.votersFor(v.For)); n > most {
			key, most = v.For, n
		}
	}
	return key
}

// countVotes runs after every command, since someone leaving can decide a vote too.
func (s *State) countVotes(env *engine.Env) {
	voters := s.voters()
	s.Votes = without(s.Votes, func(v Vote) bool {
		_, open := s.option(v.For)
		return !open || !slices.Contains(voters, v.By)
	})
	if len(s.Votes) == 0 {
		return
	}
	option, _ := s.option(s.leadingKey())
	if votersFor := s.votersFor(option.key); 2*len(votersFor) > len(voters) || len(s.Votes) == len(voters) {
		s.takeOption(option, votersFor[0], env)
	}
}
