package adventure

import (
	"encoding/json"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Electorate is what the table knows about the people behind the heroes. With the zero value, each hero that a person
// plays has a vote.
type Electorate struct {
	// Away lists the heroes whose players have gone.
	Away []engine.ID `json:"away,omitempty"`
	// Together has a list for each person who plays several heroes.
	Together [][]engine.ID `json:"together,omitempty"`
	// ByPost is set where people read at different times. A majority then never goes on twice in a row without someone.
	ByPost bool `json:"byPost,omitempty"`
}

func (e Electorate) Equal(other Electorate) bool {
	sameVoters := slices.Equal(e.Away, other.Away) && slices.EqualFunc(e.Together, other.Together, slices.Equal)
	return sameVoters && e.ByPost == other.ByPost
}

// SeatedCommand tells a story which actors people play, and how they vote.
func SeatedCommand(people []engine.ID, electorate Electorate) engine.Command {
	cmd := engine.Command{Actor: engine.GM, Verb: VerbSeated, Targets: people}
	if !electorate.Equal(Electorate{}) {
		encoded, _ := json.Marshal(electorate) // Numbers always encode.
		cmd.Text = string(encoded)
	}
	return cmd
}

// seat carries out a SeatedCommand.
func (s *State) seat(cmd *engine.Command) {
	s.Seated = slices.Clone(cmd.Targets)
	s.Electorate = Electorate{}
	_ = json.Unmarshal([]byte(cmd.Text), &s.Electorate) // With no text, everyone has a vote.
}

// IsVoting reports whether the electorate matters just now.
func (s *State) IsVoting() bool { return s.choosing() }

func (s *State) havePlayerInCommon(a, b engine.ID) bool {
	hasBoth := func(heroes []engine.ID) bool { return slices.Contains(heroes, a) && slices.Contains(heroes, b) }
	return a == b || slices.ContainsFunc(s.Electorate.Together, hasBoth)
}

// votingHeroes is the heroes of the people who are present. If all have gone and there is no GM to choose, the story
// waits for them.
func (s *State) votingHeroes() []engine.ID {
	var all, present []engine.ID
	for _, m := range s.party() {
		if !s.isPerson(m.ID) {
			continue
		}
		all = append(all, m.ID)
		if !slices.Contains(s.Electorate.Away, m.ID) {
			present = append(present, m.ID)
		}
	}
	if len(present) == 0 && !s.isPerson(engine.GM) {
		return all
	}
	return present
}

// voters has one hero for each person who has a vote.
func (s *State) voters() []engine.ID {
	var voters []engine.ID
	for _, id := range s.votingHeroes() {
		counted := slices.ContainsFunc(voters, func(other engine.ID) bool { return s.havePlayerInCommon(id, other) })
		if !counted {
			voters = append(voters, id)
		}
	}
	return voters
}

// countedVotes has the first vote of each person who is present. That of someone who has gone is kept for their return.
func (s *State) countedVotes() []Vote {
	heroes := s.votingHeroes()
	var votes []Vote
	for _, v := range s.Votes {
		if slices.Contains(heroes, v.By) && !s.hasVoteAmong(votes, v.By) {
			votes = append(votes, v)
		}
	}
	return votes
}

func (s *State) hasVoteAmong(votes []Vote, hero engine.ID) bool {
	return slices.ContainsFunc(votes, func(v Vote) bool { return s.havePlayerInCommon(v.By, hero) })
}
