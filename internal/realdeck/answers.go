package realdeck

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// The verbs that answer a question about real cards.
const (
	// VerbName gives the Cards or the Number that is asked for. With the Name "any", Deckhand picks them.
	VerbName = "name"
	// VerbBack takes back the last answer, or with none the command itself.
	VerbBack = "back"
	// VerbHere and VerbShuffled explain a card that Deckhand thought was elsewhere.
	VerbHere     = "here"
	VerbShuffled = "shuffled"

	anyCard = "any"
)

// IsAnswer is whether a verb answers a question about real cards.
func IsAnswer(verb string) bool {
	return verb == VerbName || verb == VerbBack || verb == VerbHere || verb == VerbShuffled
}

func (s *State) checkAnswer(cmd *engine.Command) *engine.Refusal {
	q := s.question()
	switch {
	case q == nil:
		return engine.Refuse("", "Nobody is being asked to name a card. To take back one that was named, use Undo.")
	case cmd.Actor != q.Who:
		r := s.refuseWhileAsking(cmd)
		r.Busy = false
		return r
	case cmd.Verb == VerbBack && !s.mayGoBack():
		return engine.Refuse("", "There is nothing to take back.")
	case cmd.Verb == VerbBack:
		return nil
	case q.Kind == engine.AskMisplaced:
		return checkExplanation(q, cmd)
	case cmd.Verb != VerbName:
		return engine.Refuse("", "No card is out of place.")
	case cmd.Name == anyCard:
		return nil
	case q.Kind == engine.AskNumber:
		return checkNumber(cmd, 0, q.Count)
	}
	return checkNames(q, cmd.Cards)
}

func (s *State) mayGoBack() bool { return len(s.firstPending().Answers) > 0 || s.mayDropPending() }

func checkExplanation(q *engine.CardQuestion, cmd *engine.Command) *engine.Refusal {
	switch {
	case cmd.Verb == VerbName:
		return engine.Refuse("", "First say whether the last card is really there, or take it back.")
	case cmd.Verb == VerbShuffled && !q.Discarded:
		return engine.Refuse("", "That card was not among the discards.")
	}
	return nil
}

func checkNumber(cmd *engine.Command, least, most int) *engine.Refusal {
	if cmd.Number < least || cmd.Number > most || len(cmd.Cards) > 0 {
		return engine.Refuse("", "Give a number from %d to %d.", least, most)
	}
	return nil
}

func checkNames(q *engine.CardQuestion, named card.Pile) *engine.Refusal {
	if len(named) != q.Count {
		return engine.Refuse("", "Name exactly %s.", text.Count(q.Count, "card"))
	}
	for _, c := range named {
		if why := whyBarred(q, c); why != "" {
			return engine.Refuse("", "%s", why)
		}
	}
	return nil
}

func whyBarred(q *engine.CardQuestion, c card.Card) string {
	for _, option := range q.Barred {
		if option.Card == c {
			return option.Why
		}
	}
	return ""
}

func (s *State) answer(cmd *engine.Command, env *engine.Env) {
	q := s.question()
	pending := *s.firstPending()
	s.Shared().EditReal().Question = nil
	given := engine.CardAnswer{Kind: q.Kind, Who: q.Who}
	switch {
	case cmd.Verb == VerbBack && len(pending.Answers) == 0:
		s.dropPending()
		s.Shared().EditReal().TakenBack = true
		return
	case cmd.Verb == VerbBack:
		pending.Answers = pending.Answers[:len(pending.Answers)-1]
		s.replacePending(pending)
		return
	case q.Kind == engine.AskMisplaced:
		given.Shuffled = cmd.Verb == VerbShuffled
	case cmd.Name == anyCard:
		given = pickAnswer(q, s.Roster(), env)
	default:
		given.Cards = slices.Clone(cmd.Cards)
		given.Number = cmd.Number
	}
	pending.Answers = append(slices.Clip(pending.Answers), given)
	s.replacePending(pending)
}

// pickAnswer answers for someone who is not there to, and says so. A count is taken to be zero.
func pickAnswer(q *engine.CardQuestion, roster []engine.Member, env *engine.Env) engine.CardAnswer {
	picked := engine.CardAnswer{Kind: q.Kind, Who: q.Who}
	if q.Kind == engine.AskNumber || q.Kind == engine.AskMisplaced {
		return picked
	}
	for range q.Count {
		allowed := allowedCards(q, slices.Concat(q.Seen, picked.Cards))
		picked.Cards.Add(allowed[env.Chance.Pick(allowed)])
	}
	logPicked(picked.Cards, q.Who, roster, env)
	return picked
}

// allowedCards is those that could be there and that no rule forbids. Failing any, it asks less of them.
func allowedCards(q *engine.CardQuestion, seen card.Pile) card.Pile {
	isBarred := func(c card.Card) bool { return whyBarred(q, c) != "" }
	for _, candidates := range []card.Pile{engine.Possible(q.Packs, seen), everyFace()} {
		if allowed := slices.DeleteFunc(candidates, isBarred); len(allowed) > 0 {
			return allowed
		}
	}
	return everyFace()
}

func everyFace() card.Pile { return engine.Possible(1, nil) }

func logPicked(cards card.Pile, who engine.ID, roster []engine.Member, env *engine.Env) {
	name := engine.Strong("the GM")
	if who != engine.GM {
		name = engine.Strong(nameOf(roster, who))
	}
	env.Log(engine.Event{Head: engine.Say("Deckhand cannot see the cards, so it picks %v for %v", cards, name)})
}
