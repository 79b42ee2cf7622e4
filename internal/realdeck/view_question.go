package realdeck

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// showQuestion lays the open question over a view of the game as it was before the pending command.
// The host is given the role of whoever is asked, so that one device can name every card.
func (s *State) showQuestion(view *engine.View, viewer engine.Viewer) {
	q := s.question()
	view.Waiting = []engine.ID{q.Who}
	view.Answer = true
	view.Prompt = s.questionPrompt()
	view.Instructions = linesOf(joined(s.Shared().Real.Instructions, q.Instructions))
	before := slices.Clone(view.Roles)
	isAsked := func(role engine.Role) bool { return role.Actor == q.Who }
	if viewer.Host && !slices.ContainsFunc(view.Roles, isAsked) {
		view.Roles = append(view.Roles, engine.Role{Actor: q.Who})
	}
	for i := range view.Roles {
		role := &view.Roles[i]
		role.Prompt = nil
		role.Moves = slices.DeleteFunc(s.whileAsking(role.Moves), isPlay)
		if isAsked(*role) {
			role.Prompt = new(s.questionPrompt())
			role.Moves = slices.Concat(s.answerMoves(), role.Moves)
		}
		outcomes := engine.OutcomesFor(&s.firstPending().Command, before, role.Actor)
		if len(outcomes) == 0 && isAsked(*role) {
			outcomes = s.outcomesOfPendingFoe()
		}
		role.Moves = append(role.Moves, s.whileAsking(outcomes)...)
	}
	if view.Comparison != nil && view.Comparison.Duel {
		s.showReveal(view.Comparison.Sides)
	}
}

// showReveal adds the card that the pending command puts down, and turns up those that have been named since.
func (s *State) showReveal(sides []engine.Side) {
	pending := s.firstPending()
	putsCardDown := s.SourceOf(&pending.Command).From != nil
	for i := range sides {
		side := &sides[i]
		if len(side.Terms) == 0 && side.Who == pending.Command.Actor && putsCardDown {
			side.Terms = []engine.Term{{Card: &engine.ShownCard{}}}
		}
		isFaceDown := len(side.Terms) == 1 && side.Terms[0].Card != nil && side.Terms[0].Card.Card == card.None
		named := slices.IndexFunc(pending.Answers, func(answer engine.CardAnswer) bool {
			return answer.Kind == engine.AskCards && answer.Who == side.Who
		})
		if isFaceDown && named >= 0 {
			side.Terms = []engine.Term{{Card: &engine.ShownCard{Card: pending.Answers[named].Cards[0]}}}
		}
	}
}

// isPlay is whether a move belongs to a turn or a question that the pending command may be about to end.
func isPlay(m engine.Move) bool {
	groups := []string{engine.GroupAnswer, engine.GroupAction, engine.GroupChoice, engine.GroupScore}
	return slices.Contains(groups, m.Group)
}

// whileAsking leaves the moves that can still be sent, with none suggested.
func (s *State) whileAsking(moves []engine.Move) []engine.Move {
	var kept []engine.Move
	for _, m := range moves {
		m.Primary = false
		m.Reason = ""
		goesAhead := s.goesFirst(&m.Command) || m.Command.Verb == engine.VerbFight || s.settlesPending(&m.Command)
		if !goesAhead && m.Possible() {
			m.Refusal = s.refuseWhileAsking(&m.Command)
		}
		if m.Possible() {
			kept = append(kept, m)
		}
	}
	return kept
}

func (s *State) questionPrompt() engine.Prompt {
	q := s.question()
	prompt := engine.Prompt{Title: nameOf(s.Roster(), q.Who) + ": " + q.Task, Text: engine.Say("%v", q.Why)}
	if named := s.namedSoFar(); len(named) > 0 {
		prompt.Text = engine.Say("%v Named so far: %v.", q.Why, named)
	}
	return prompt
}

// namedSoFar leaves out a card that was put face down with a name, since that is still a secret.
func (s *State) namedSoFar() card.Pile {
	pending := s.firstPending()
	var named card.Pile
	source := s.SourceOf(&pending.Command)
	if isReal(source) && source.Unnamed == 0 && !source.AnyNumber {
		named.Add(pending.Command.Cards...)
	}
	for _, answer := range pending.Answers {
		named.Add(answer.Cards...)
	}
	return named
}

func (s *State) answerMoves() []engine.Move {
	q := s.question()
	answer := func(verb, label, hint string) engine.Move {
		return engine.Move{
			Command: engine.Command{Actor: q.Who, Verb: verb, Decision: q.Decision},
			Group:   engine.GroupAnswer, Label: label, Hint: hint, Rule: rule, Decline: true,
		}
	}
	first := answer(VerbName, "Name it", "")
	switch q.Kind {
	case engine.AskMisplaced:
		first = answer(VerbHere, "It is really here", "Deckhand takes your word for it.")
	case engine.AskNumber:
		first.Label = "That many"
		first.Fields = []engine.Field{engine.NumberField("number", "How many", 0, q.Count, 0)}
	default:
		first.Cards = questionPad(q)
	}
	first.Primary = true
	first.Decline = false
	moves := []engine.Move{first}
	if q.Discarded {
		moves = append(moves, answer(VerbShuffled, "We reshuffled", "The discards were shuffled into the deck."))
	}
	if s.mayGoBack() {
		moves = append(moves, answer(VerbBack, "Back", "Take back the last card that was named, or else the move."))
	}
	return moves
}

func questionPad(q *engine.CardQuestion) *engine.CardChoice {
	possible := engine.Possible(q.Packs, q.Seen)
	if q.Kind == engine.AskCut {
		possible = everyFace()
	}
	pad := &engine.CardChoice{Pad: true, Min: q.Count, Max: q.Count}
	pad.Options = padOptions(possible, q.Count, func(c card.Card) string { return whyBarred(q, c) })
	return pad
}
