// Package realdeck lets a game be played with real cards, which stay in people's hands. It wraps a state whose hidden
// cards are all card.Unnamed. A command is run on a copy, and if it comes to a card that turns face up and has no name,
// the copy is dropped and someone is asked. The command is then run again with the answer, so no rule is written twice.
//
//   - state.go is the wrapper, and begin.go makes one.
//   - commands.go checks and queues commands, answers.go has the answers, and count.go the GM's recount.
//   - outcomes.go lets a person keep score for Deckhand's opponents.
//   - dealer*.go is one run of a command: dealing, asking, and finishing.
//   - census.go tells the real cards from those of Deckhand's own pack, which bots play with.
//   - automatic.go is what is played without a tap, and instructions.go what people are told to do.
//   - view*.go is what a seat sees, and unnamed_text.go keeps unnamed cards out of it.
package realdeck

import "github.com/deckhand-rpg/deckhand/internal/engine"

// State is a game, or a story, that is played with real cards. All that it adds is stored in the game's Core.Real.
type State struct {
	engine.State
}

// Wrap leaves a game with dealt cards as it is, and so one that is wrapped already.
func Wrap(game engine.State) engine.State {
	if _, isWrapped := game.(*State); isWrapped || game.Shared().Real == nil {
		return game
	}
	return &State{game}
}

// Unwrap is the game or story inside, for reading or for making another state from.
func Unwrap(game engine.State) engine.State {
	if s, isWrapped := game.(*State); isWrapped {
		return s.State
	}
	return game
}

// AsDealt is a game that bots and the simulator can play: with real cards, a copy with a guess for each unnamed one.
func AsDealt(game engine.State) engine.State {
	if game.Shared().Real == nil {
		return game
	}
	return engine.Guess(Unwrap(game), engine.NewSeeded(uint64(game.Shared().Serial)))
}

// question is nil unless a command waits for an answer.
func (s *State) question() *engine.CardQuestion { return s.Shared().Real.Question }

func (s *State) Clone() engine.State { return &State{s.State.Clone()} }

func (s *State) CopyFrom(from engine.State) { s.State.CopyFrom(Unwrap(from)) }

func (s *State) Waiting() engine.Wait {
	q := s.question()
	if q == nil {
		return s.State.Waiting()
	}
	return engine.Wait{Who: []engine.ID{q.Who}, Answer: true, What: taskOf(q)}
}

// taskOf completes "waiting for Bran to …".
func taskOf(q *engine.CardQuestion) string {
	switch q.Kind {
	case engine.AskMisplaced:
		return "say where a card is"
	case engine.AskNumber:
		return "count some cards"
	}
	return "name a card"
}

// nameOf is what a character is called at the start of an instruction.
func nameOf(roster []engine.Member, id engine.ID) string {
	for _, m := range roster {
		if m.ID == id {
			return m.Name
		}
	}
	return "GM"
}

// isGMPresent is whether a person is the GM.
func (s *State) isGMPresent() bool { return !s.Shared().Real.IsDealt(engine.GM) }
