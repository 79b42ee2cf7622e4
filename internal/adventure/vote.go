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

// keyAbstain is a vote for nothing, which leaves the choice to the others.
const keyAbstain = "abstain"

// choosing reports whether the story is waiting for a vote.
func (s *State) choosing() bool {
	switch s.Phase {
	case phaseGather, phaseChoose, phaseContinue, phaseBeforeFight, phaseBetweenRooms, phaseEnded, phaseHalted:
		return s.fightStatus().Round == 0 && len(s.party()) > 0
	}
	return false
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
	hasTime := s.choosing() || s.Phase == phaseStartFight
	if s.Phase == phaseGather || s.isOver() || !hasTime || s.fightStatus().Answer {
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

// undecided is who a choice waits for. With no voters the GM chooses, or else a bot, which never starts a story.
// At an ending nobody is waited for, since stopping is a fine choice too.
func (s *State) undecided() []engine.ID {
	if !s.choosing() || s.isOver() {
		return nil
	}
	heroes := s.votingHeroes()
	if len(heroes) == 0 && s.isPerson(engine.GM) {
		return []engine.ID{engine.GM}
	}
	if len(heroes) == 0 && s.Phase != phaseGather && len(s.botsWithUpkeep()) == 0 {
		return []engine.ID{s.party()[0].ID}
	}
	votes := s.countedVotes()
	return slices.DeleteFunc(heroes, func(id engine.ID) bool { return s.hasVoteAmong(votes, id) })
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
	_, found := s.option(cmd.Name)
	abstains := cmd.Name == keyAbstain && s.mayAbstain(cmd.Actor)
	if !found && !abstains {
		return engine.Refuse("", "That is not one of the choices now.")
	}
	if !s.mayVote(cmd.Actor) {
		return engine.Refuse("", "Only the heroes that people play have a vote.")
	}
	return nil
}

func (s *State) mayAbstain(actor engine.ID) bool {
	return s.mustChoose(actor) && len(s.voters()) > 1
}

// cautiousVote is the key of the vote that is given for someone who does not answer.
func (s *State) cautiousVote(actor engine.ID) string {
	if s.mayAbstain(actor) {
		return keyAbstain
	}
	return s.leadingKey()
}

func (s *State) vote(cmd *engine.Command, env *engine.Env) {
	if option, _ := s.option(cmd.Name); option.atOnce {
		option.take(cmd.Actor, env)
	} else if cmd.Actor == engine.GM || len(s.voters()) == 0 {
		s.takeOption(option, cmd.Actor, env)
	} else {
		s.Votes = without(s.Votes, func(v Vote) bool { return s.havePlayerInCommon(v.By, cmd.Actor) })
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
	for _, v := range s.countedVotes() {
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
	for _, v := range s.countedVotes() {
		if n := len(s.votersFor(v.For)); n > most && v.For != keyAbstain {
			key, most = v.For, n
		}
	}
	return key
}

// awaitsOutrunVoter reports whether someone who missed the last choice has yet to vote on this one.
func (s *State) awaitsOutrunVoter() bool {
	wasOutrun := func(id engine.ID) bool { return slices.Contains(s.Outrun, id) }
	return s.Electorate.ByPost && slices.ContainsFunc(s.undecided(), wasOutrun)
}

// countVotes runs after every command, since someone leaving can decide a vote too.
func (s *State) countVotes(env *engine.Env) {
	s.Votes = without(s.Votes, func(v Vote) bool {
		_, open := s.option(v.For)
		stands := open || (v.For == keyAbstain && s.choosing())
		return !stands || !s.isPerson(v.By)
	})
	votes := s.countedVotes()
	if len(votes) == 0 {
		return
	}
	option, _ := s.option(s.leadingKey())
	inFavour := s.votersFor(option.key)
	voters := len(s.voters())
	hasMajority := 2*len(inFavour) > voters-len(s.votersFor(keyAbstain))
	if !hasMajority && len(votes) < voters {
		return
	}
	if s.awaitsOutrunVoter() {
		return
	}
	s.Outrun = nil
	if s.Electorate.ByPost {
		s.Outrun = s.undecided()
	}
	chooser := votes[0].By
	if len(inFavour) > 0 {
		chooser = inFavour[0]
	}
	s.takeOption(option, chooser, env)
}
