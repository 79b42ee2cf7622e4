package adventure

import (
	"cmp"
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

const (
	// roomsPerLevel is how many rooms of a delve are dealt before it grows harder.
	roomsPerLevel = 3
	// A party is advised to turn back after advisedDepth rooms, or once its heroes average no more life than lowLife.
	advisedDepth = 6
	lowLife      = 2
)

// extraDifficulty is how much harder than written a delve has grown. Outside a delve it is zero.
func (s *State) extraDifficulty() int { return max(s.Depth-1, 0) / roomsPerLevel }

// dealRoom flips a card, whose suit picks a list of rooms and whose rank picks one from that list.
func (s *State) dealRoom(env *engine.Env) {
	if r := s.playAsGM(engine.Command{Verb: engine.VerbFlipCard}, withoutLog(env)); r != nil {
		s.halt(Halt{Why: "The next room cannot be dealt. " + r.Reason, Resume: phaseDealRoom}, env)
		return
	}
	discards := s.Shared().Deck.Discards
	s.Room = discards[len(discards)-1]
	s.Depth++
	s.Taken = nil
	s.TimesChosen = nil
	s.StandOffs = nil
	rooms := s.story().Rooms.of(s.Room.Suit())
	scene := s.story().scene(rooms[(s.Room.Rank()-card.Ace)*len(rooms)/card.King])
	news := s.changeCounters(scene)
	s.turnPage(scene, cmp.Or(s.fill(scene.Title), fmt.Sprintf("Room %d", s.Depth)), env)
	post(env, engine.Say("Room %v is dealt %v, and is worth %v.", s.Depth, s.Room, text.Count(s.Room.Rank(), "point")))
	s.enter(scene.ID, news, env)
}

func (s *State) leaveRoom(env *engine.Env) {
	if s.Room != card.None {
		s.Score += s.Room.Rank()
		post(env, engine.Say("The room is behind you. Your score is %v.", engine.Strong(s.Score)))
	}
	s.Room = card.None
	if s.Depth == 0 && !s.Unread {
		// The party has just chosen to go down, so there is nothing to ask.
		s.await(phaseDealRoom)
		return
	}
	s.await(phaseBetweenRooms)
}

// optionsBetweenRooms offers to go deeper and, after the first room, to turn back.
func (s *State) optionsBetweenRooms() []voteOption {
	deeper := s.optionTo(phaseDealRoom, "Go deeper", "A card deals the next room. If you fall, the score is lost.")
	if s.Depth == 0 {
		deeper.label = "Deal the first room"
		return []voteOption{deeper}
	}
	if s.Depth%roomsPerLevel == 0 {
		deeper.hint = fixedHint(
			"From here on the checks are harder and the foes stronger. If you fall, the score is lost.")
	}
	keep := fmt.Sprintf("Keep your score of %d.", s.Score)
	if s.Best > 0 {
		keep = fmt.Sprintf("Keep your score of %d. The best at this table is %d.", s.Score, s.Best)
	}
	return []voteOption{deeper, {
		key: keyBack, label: "Turn back", hint: fixedHint(keep),
		take: func(_ engine.ID, env *engine.Env) { s.goTo(s.story().TurnBack, env) },
	}}
}

func (s *State) deeperOrBack() voteSuggestion {
	isWeak := s.fightStatus().Life[engine.Heroes] <= lowLife*len(s.party())
	switch {
	case s.Depth == 0:
		return voteSuggestion{keyOn, "There is nothing to lose yet."}
	case isWeak:
		return voteSuggestion{keyBack, "The party is badly hurt."}
	case s.Depth >= advisedDepth:
		return voteSuggestion{keyBack, "Deeper down, a good score is easily lost."}
	}
	return voteSuggestion{keyOn, "The party is fit for another room."}
}

// recordScore ends a delve: its score is kept if the party won, and lost if not.
func (s *State) recordScore(kept bool, env *engine.Env) {
	if s.story().Kind != KindDelve {
		return
	}
	rooms := text.Count(s.Depth, "room")
	score := engine.Strong(s.Score)
	switch {
	case !kept:
		best := engine.Strong(s.Best)
		post(env, engine.Say("After %v, a score of %v is lost. The best at this table is %v.", rooms, s.Score, best))
		s.Score = 0
	case s.Score > s.Best:
		s.Best = s.Score
		post(env, engine.Say("After %v you score %v, the best yet at this table.", rooms, score))
	default:
		post(env, engine.Say("After %v you score %v. The best at this table is %v.", rooms, score, s.Best))
	}
}
