package adventure

import (
	"cmp"
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

const (
	roomsPerPeril = 3
	// Bots turn back after botDepth rooms, or once the heroes have on average no more life than botNerve.
	botDepth = 6
	botNerve = 2
)

// peril is how much harder than written a delve has grown. Elsewhere it is zero.
func (s *State) peril() int { return max(s.Depth-1, 0) / roomsPerPeril }

func (s *State) dealRoom(env *engine.Env) {
	s.order(engine.Command{Verb: engine.VerbFlipCard}, quietly(env))
	discards := s.Shared().Deck.Discards
	s.Room, s.Depth, s.Taken = discards[len(discards)-1], s.Depth+1, nil
	rooms := s.story().Rooms.of(s.Room.Suit())
	scene := s.story().scene(rooms[(s.Room.Rank()-card.Ace)*len(rooms)/card.King])
	turnPage(cmp.Or(s.fill(scene.Title), fmt.Sprintf("Room %d", s.Depth)), env)
	s.Page, s.Truth = scene.ID, ""
	post(env, engine.Say("Room %v is dealt %v, and is worth %v.", s.Depth, s.Room, text.Count(s.Room.Rank(), "point")))
	s.enter(scene.ID, env)
}

func (s *State) leaveRoom(env *engine.Env) {
	if s.Room != card.None {
		s.Score += s.Room.Rank()
		post(env, engine.Say("The room is behind you. Your score is %v.", engine.Strong(s.Score)))
	}
	s.Room = card.None
	if s.Depth == 0 && !s.Unread {
		// The party has just chosen to go down, so there is nothing to ask.
		s.await(beatDeal)
		return
	}
	s.await(beatFork)
}

func (s *State) forks() []way {
	deeper := s.wayTo(beatDeal, "Go deeper", "A card deals the next room. If you fall, the score is lost.")
	if s.Depth == 0 {
		deeper.label = "Deal the first room"
		return []way{deeper}
	}
	if s.Depth%roomsPerPeril == 0 {
		deeper.hint = says("From here on the checks are harder and the foes stronger. If you fall, the score is lost.")
	}
	return []way{deeper, {
		key: keyBack, label: "Turn back", hint: says(fmt.Sprintf("Keep your score of %d.", s.Score)),
		take: func(_ engine.ID, env *engine.Env) { s.goTo(s.story().TurnBack, env) },
	}}
}

func (s *State) hasHadEnough() bool {
	return s.Depth >= botDepth || s.Depth > 0 && s.survey().Life[engine.Heroes] <= botNerve*len(s.party())
}

func (s *State) bankScore(kept bool, env *engine.Env) {
	switch rooms := text.Count(s.Depth, "room"); {
	case s.story().Kind != KindDelve:
	case !kept:
		post(env, engine.Say("After %v, a score of %v is lost. The best at this table is %v.", rooms, s.Score, engine.Strong(s.Best)))
		s.Score = 0
	case s.Score > s.Best:
		s.Best = s.Score
		post(env, engine.Say("After %v you score %v, the best yet at this table.", rooms, engine.Strong(s.Score)))
	default:
		post(env, engine.Say("After %v you score %v. The best at this table is %v.", rooms, engine.Strong(s.Score), s.Best))
	}
}
