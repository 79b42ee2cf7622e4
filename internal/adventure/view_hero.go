package adventure

import (
	"cmp"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/names"
)

// voteMoves has the suggested vote as its primary move, for anyone who is awaited.
func (s *State) voteMoves(actor engine.ID, viewer engine.Viewer) []engine.Move {
	options := s.options()
	if len(options) == 0 || !s.mayVote(actor) {
		return nil
	}
	suggested := s.voteToSuggest(actor, viewer)
	isDilemma := len(options) > 1 && (s.Phase == phaseChoose || s.Phase == phaseBetweenRooms)
	var moves []engine.Move
	for _, option := range options {
		m := s.move(actor, VerbVote, engine.GroupChoice, option.label, option.hint(actor))
		if votersFor := s.votersFor(option.key); len(votersFor) > 0 {
			m.Hint = strings.TrimPrefix(m.Hint+" · Chosen by "+s.names(votersFor), " · ")
		}
		m.Command.Name = option.key
		m.Dilemma = isDilemma
		if viewer.Odds {
			m.Odds = s.oddsOf(option.choice, actor, viewer)
		}
		if option.key == suggested.key {
			m.Primary = true
			m.Reason = suggested.reason
		}
		moves = append(moves, m)
	}
	return moves
}

// voteToSuggest leaves out the advice for someone who has voted, and for a GM who has players to do the choosing.
func (s *State) voteToSuggest(actor engine.ID, viewer engine.Viewer) voteSuggestion {
	if actor == engine.GM && len(s.voters()) > 0 || s.hasVoted(actor) {
		return voteSuggestion{}
	}
	return s.suggestedVote(actor, viewer)
}

// hasVoted is whether a hero's player has voted, and now waits for others.
func (s *State) hasVoted(hero engine.ID) bool { return s.hasVoteAmong(s.Votes, hero) }

func (s *State) guideHero(role *engine.Role, view *engine.View, viewer engine.Viewer) {
	if s.pendingGMStep() == stepEndFight {
		role.Prompt = nil
		role.Moves = slices.DeleteFunc(role.Moves, func(m engine.Move) bool { return m.Group == engine.GroupAction })
	}
	hasUpkeep := slices.Contains(s.botsWithUpkeep(), role.Actor)
	if view.Round == 0 && !hasUpkeep && !s.shouldPrepare(role.Actor) {
		withdrawSuggestion(role.Moves, engine.GroupAction)
	}
	for i := range role.Moves {
		s.annotate(&role.Moves[i])
	}
	asked := view.Answer && slices.Contains(view.Waiting, role.Actor)
	if !asked {
		s.offerVote(role, viewer)
	}
	if hasUpkeep {
		s.offerReady(role)
	}
	role.Notice = cmp.Or(s.noticeFor(role, view), role.Notice)
	if view.Coach == nil {
		view.Coach = s.coach(role, viewer)
	}
}

func withdrawSuggestion(moves []engine.Move, group string) {
	for i := range moves {
		if moves[i].Group == group {
			moves[i].Primary = false
			moves[i].Reason = ""
		}
	}
}

func hasSuggestedAction(role *engine.Role) bool {
	return slices.ContainsFunc(role.Moves, func(m engine.Move) bool {
		return m.Primary && m.Reason != "" && m.Group == engine.GroupAction
	})
}

func (s *State) offerVote(role *engine.Role, viewer engine.Viewer) {
	votes := s.voteMoves(role.Actor, viewer)
	if len(votes) == 0 {
		return
	}
	role.Prompt = &engine.Prompt{Title: questions[s.Phase]}
	switch {
	case hasSuggestedAction(role):
		role.Prompt.Title = "Before the fight"
		withdrawSuggestion(votes, engine.GroupChoice)
	case s.isOver() || s.hasVoted(role.Actor):
		role.Prompt = new(s.onlookerPrompt())
	case len(s.voters()) > 1:
		role.Prompt.Text = engine.Say("The most votes win, and the first cast breaks a tie.")
	}
	if slices.ContainsFunc(votes, func(m engine.Move) bool { return m.Primary }) {
		withdrawSuggestion(role.Moves, engine.GroupAction)
	}
	role.Moves = append(votes, role.Moves...)
}

func (s *State) offerReady(role *engine.Role) {
	ready := s.move(role.Actor, VerbReady, engine.GroupAction, "Ready", "No more healing or prayer for now.")
	ready.Decline = true
	if !hasSuggestedAction(role) {
		withdrawSuggestion(role.Moves, engine.GroupChoice)
		ready.Primary = true
		ready.Reason = readyReason
	}
	role.Moves = append(role.Moves, ready)
	role.Prompt = cmp.Or(role.Prompt, &engine.Prompt{Title: "A moment to heal or pray"})
}

// noticeFor says what becomes of a fallen hero in a story, or whom a voter is waiting for. It is otherwise nil.
func (s *State) noticeFor(role *engine.Role, view *engine.View) *engine.Prompt {
	if s.hasVoted(role.Actor) && len(s.undecided()) > 0 {
		const format = "Waiting for %v. Until then you can change your vote."
		return &engine.Prompt{Title: "You have voted", Text: engine.Say(format, engine.Strong(s.names(s.undecided())))}
	}
	fighter := s.fighter(role.Actor)
	if fighter.Life > 0 || fighter.ID == engine.Nobody {
		return nil
	}
	notice := &engine.Prompt{Title: "You are down"}
	if fighter.Dead {
		notice.Title = "You are dead"
	}
	switch {
	case s.isOver():
		notice.Text = engine.Say("Play again, or go on to another story, and you start it healed.")
	case s.isOnWayToRuin():
		notice.Text = engine.Say("The fight is lost. Continue, to see how the story ends.")
	case view.Round == 0:
		notice.Text = engine.Say("You still have a vote, and you get up again when the next fight is over.")
	case fighter.Dead:
		notice.Title = "You are dead, for now"
		notice.Text = engine.Say("In a story you get up when the fight ends, unless the story ends with it.")
	default:
		notice.Text = engine.Say("If no friend gets you up, you rise when the fight ends, unless the story ends too.")
	}
	return notice
}

func (s *State) isOnWayToRuin() bool {
	next := s.story().scene(s.Next)
	return next != nil && next.Ending == Lost
}

// annotate warns of the moves that only a human GM could give a meaning.
func (s *State) annotate(m *engine.Move) {
	cmd := &m.Command
	if s.isPerson(engine.GM) {
		return
	}
	if cmd.Verb == engine.VerbTry && cmd.Name == "" {
		m.Hint += " With Deckhand as the GM this is only practice: the story moves by its choices."
		return
	}
	if m.Group != engine.GroupAction || !s.Unenforced(cmd.Actor, cmd.Name) {
		return
	}
	usesIt := func(c Choice) bool { return names.Same(c.Spell, cmd.Name) && s.holds(&c.Needs) }
	if s.Phase == phaseChoose && slices.ContainsFunc(s.scene().Choices, usesIt) {
		m.Label += " (see the choices)"
		m.Hint = "This scene has a use for it: pick it from the story’s choices."
	} else {
		m.Label += " (no use here)"
		m.Hint = "It does nothing in this scene. Where it would help, the story offers it as a choice."
	}
}
