package adventure

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Moments for advice that are no verb of a game's.
const (
	whenChoosing  = "choose"
	whenWaiting   = "wait"
	whenSuggested = "any"
)

const lessonReason = "It is what this lesson is about."

// coach is the scene's advice for a hero now. Advice that names cards becomes the primary move.
func (s *State) coach(role *engine.Role, viewer engine.Viewer) engine.Text {
	if s.scene() == nil || s.pendingGMStep() != "" {
		return nil
	}
	advice, move := s.adviceFor(role)
	if advice == nil {
		return nil
	}
	if len(advice.Cards) > 0 {
		for i := range role.Moves {
			role.Moves[i].Primary = false
			role.Moves[i].Reason = ""
		}
		move.Primary = true
		move.Reason = lessonReason
		move.Cards.Suggested = advice.Cards
	}
	return s.wordAdvice(advice, move, viewer)
}

// adviceFor is the first line that is about the primary move or names a move of its own, and failing that the first
// about any move. It comes with that move, which is nil for a line about waiting.
func (s *State) adviceFor(role *engine.Role) (*Advice, *engine.Move) {
	var otherAdvice *Advice
	var otherMove *engine.Move
	lines := s.scene().Coach
	for i := range lines {
		advice := &lines[i]
		if !s.isTimely(advice) {
			continue
		}
		if advice.When == whenWaiting && role.Prompt == nil {
			return advice, nil
		}
		move := s.moveFor(advice, role)
		if move == nil {
			continue
		}
		if move.Primary || len(advice.Cards) > 0 {
			return advice, move
		}
		if otherAdvice == nil {
			otherAdvice, otherMove = advice, move
		}
	}
	return otherAdvice, otherMove
}

func (s *State) isTimely(advice *Advice) bool {
	rightRound := advice.Round == 0 || advice.Round == s.fightStatus().Round
	return rightRound && (len(advice.FoesHold) == 0 || s.foesHoldOnly(advice.FoesHold))
}

// foesHoldOnly is whether the foes have any cards, in hand or face down, and all of them are in a list.
func (s *State) foesHoldOnly(listed card.Pile) bool {
	var held card.Pile
	status := s.fightStatus()
	s.Piles(func(pile *card.Pile, seenBy engine.ID) {
		if seenBy > 0 && status.SideOf(seenBy) == engine.Foes {
			held.Add(*pile...)
		}
	})
	return len(held) > 0 && len(without(held, listed.Has)) == 0
}

// moveFor is the move that a line is about, if the hero can make it now. Of several, it is the primary one.
func (s *State) moveFor(advice *Advice, role *engine.Role) *engine.Move {
	var found *engine.Move
	for i := range role.Moves {
		move := &role.Moves[i]
		fits := move.Refusal == nil && advice.isAbout(move) && s.canPlayCardsOf(advice, move)
		if fits && (found == nil || move.Primary) {
			found = move
		}
	}
	return found
}

func (advice *Advice) isAbout(move *engine.Move) bool {
	switch advice.When {
	case whenSuggested:
		return move.Primary && move.Command.Verb != VerbVote
	case whenChoosing:
		return move.Command.Verb == VerbVote
	}
	return move.Command.Verb == advice.When
}

func (s *State) canPlayCardsOf(advice *Advice, move *engine.Move) bool {
	if len(advice.Cards) == 0 {
		return true
	}
	cmd := move.Default()
	cmd.Cards = advice.Cards
	return move.Cards != nil && engine.Check(s.State, &cmd) == nil
}

// planLesson plans the move that the coach names, so that a hint says the same. It reports whether there is one.
func (s *State) planLesson(actor engine.ID, plan *engine.Plan) bool {
	_, isHero := s.member(actor)
	if !isHero || s.scene() == nil || s.pendingGMStep() != "" {
		return false
	}
	namesCards := func(advice Advice) bool { return len(advice.Cards) > 0 }
	if !slices.ContainsFunc(s.scene().Coach, namesCards) {
		return false
	}
	view := s.State.View(engine.Viewer{Runs: []engine.ID{actor}})
	advice, move := s.adviceFor(&view.Roles[0])
	if advice == nil || !namesCards(*advice) {
		return false
	}
	cmd := move.Default()
	cmd.Cards = advice.Cards
	plan.Take(&cmd)
	return true
}

var placeholder = regexp.MustCompile(`\{(cards|move|outcome)\}`)

// wordAdvice puts in place of {cards}, {move} and {outcome} what the game says of a move as it is suggested.
func (s *State) wordAdvice(advice *Advice, move *engine.Move, viewer engine.Viewer) engine.Text {
	values := map[string]engine.Text{}
	if move != nil {
		cmd := move.Default()
		preview := s.Preview(&cmd, viewer)
		values["{cards}"] = engine.Cards(cmd.Cards, " + ")
		values["{move}"] = engine.Strong(cmp.Or(preview.Button.String(), move.Label))
		values["{outcome}"] = preview.Headline
	}
	words := strings.Join(paragraphs(s.fill(advice.Text)), " ")
	keys := placeholder.FindAllString(words, -1)
	var said engine.Text
	for i, part := range placeholder.Split(words, -1) {
		said = append(said, emphasised(part)...)
		if i < len(keys) {
			said = append(said, values[keys[i]]...)
		}
	}
	return said.For(viewer)
}
