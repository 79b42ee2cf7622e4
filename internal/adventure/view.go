package adventure

import (
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

var questions = map[phase]string{
	phaseGather:       "Gather your party",
	phaseChoose:       "What do you do?",
	phaseContinue:     "When you are ready",
	phaseBeforeFight:  "It comes to a fight",
	phaseBetweenRooms: "Deeper, or back?",
	phaseEnded:        "The end",
	phaseHalted:       "The story has stopped",
}

func (s *State) View(viewer engine.Viewer) engine.View {
	view := s.State.View(viewer)
	if s.Phase == phaseFree {
		// One role is enough for a seat that runs several.
		if len(view.Roles) > 0 {
			gm := slices.IndexFunc(view.Roles, func(r engine.Role) bool { return r.Actor == engine.GM })
			role := &view.Roles[max(gm, 0)]
			role.Moves = slices.Concat(s.voteMoves(role.Actor, viewer), role.Moves, s.oracleMoves(role.Actor))
		}
		return view
	}
	view.Picture = s.Picture
	view.Counters = s.countersFor(viewer)
	wait := s.Waiting()
	step := s.pendingGMStep()
	view.Waiting = slices.Clone(wait.Who)
	if view.Round == 0 {
		view.Phase = s.progressText()
	}
	if !wait.Answer && (view.Round == 0 || step != "") {
		view.Prompt = s.onlookerPrompt()
	}
	for i := range view.Roles {
		role := &view.Roles[i]
		if role.Actor == engine.GM {
			s.guideGM(role, &view, viewer)
		} else if _, hero := s.member(role.Actor); hero {
			s.guideHero(role, &view, viewer)
		} else if step == stepEndFight {
			role.Prompt = nil
			withdrawSuggestion(role.Moves, engine.GroupAction)
		}
	}
	return view
}

// progressText is the story's name, or in a delve the room and the score.
func (s *State) progressText() string {
	if s.story().Kind != KindDelve {
		return s.story().Name
	}
	progress := fmt.Sprintf("Room %d · score %d", s.Depth, s.Score)
	if s.Depth == 0 {
		progress = s.story().Name
	}
	if s.Best > 0 {
		progress += fmt.Sprintf(" · best %d", s.Best)
	}
	return progress
}

func (s *State) names(ids []engine.ID) string {
	var called []string
	for _, id := range ids {
		m, _ := s.member(id)
		if id == engine.GM {
			m.Name = "the GM"
		}
		called = append(called, m.Name)
	}
	return text.List(called)
}

// onlookerPrompt is what someone with nothing to choose is told.
func (s *State) onlookerPrompt() engine.Prompt {
	switch who := s.undecided(); {
	case len(s.party()) == 0:
		return engine.Prompt{Title: "The story needs a hero", Text: engine.Say("Join as one, and it can go on.")}
	case s.pendingGMStep() == stepEndFight:
		return engine.Prompt{Title: s.fightVerdict()}
	case s.Phase == phaseEnded:
		return s.endingPrompt()
	case s.Phase == phaseHalted:
		return engine.Prompt{Title: questions[phaseHalted], Text: engine.Say("Choose how to go on.")}
	case len(who) > 0:
		what := engine.Say("Waiting for %v to choose.", engine.Strong(s.names(who)))
		return engine.Prompt{Title: questions[s.Phase], Text: what}
	}
	return engine.Prompt{Title: "The story goes on"}
}

func (s *State) fightVerdict() string {
	switch outcomeOf(s.fightStatus()) {
	case fightWon:
		return "The fight is won"
	case fightLost:
		return "The fight is lost"
	}
	return "The fight is a stand-off"
}

func (s *State) endingPrompt() engine.Prompt {
	prompt := engine.Prompt{Title: questions[phaseEnded]}
	prompt.Text = engine.Say("Stop here, or take the same heroes on to something new.")
	if s.story().Kind == KindDelve {
		prompt.Text = engine.Say("You score %v. The best at this table is %v.", s.Score, engine.Strong(s.Best))
	}
	return prompt
}

func (s *State) move(actor engine.ID, verb, group, label, hint string) engine.Move {
	cmd := engine.Command{Actor: actor, Verb: verb, Decision: s.Shared().Turn}
	return engine.Move{Command: cmd, Group: group, Label: label, Hint: hint}
}

func (s *State) Sheet(about engine.ID, viewer engine.Viewer) (engine.Sheet, bool) {
	sheet, found := s.State.Sheet(about, viewer)
	if _, hero := s.member(about); hero && len(s.Carried) > 0 {
		section := engine.Section{Title: "The party carries"}
		for _, item := range s.story().Items {
			if s.Carried.has(item.Name) {
				section.Traits = append(section.Traits, engine.Trait{Name: item.Name, Text: item.Text})
			}
		}
		sheet.Sections = append(sheet.Sections, section)
	}
	return sheet, found
}

func (s *State) Preview(cmd *engine.Command, viewer engine.Viewer) engine.Preview {
	switch cmd.Verb {
	case VerbSeated, VerbProceed, VerbVote, VerbReady, VerbJump, VerbOracle, VerbPrompt:
		return engine.Preview{}
	}
	return s.State.Preview(cmd, viewer)
}
