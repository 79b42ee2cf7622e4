package adventure

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/names"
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
			role.Moves = slices.Concat(s.voteMoves(role.Actor), role.Moves, s.oracleMoves(role.Actor))
		}
		return view
	}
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
			s.guideGM(role, &view)
		} else if _, hero := s.member(role.Actor); hero {
			s.guideHero(role, &view)
		} else if step == stepEndFight {
			role.Prompt = nil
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
		return engine.Prompt{Title: "The fight is over"}
	case s.Phase == phaseEnded:
		what := engine.Say("Stop here, or take the same heroes on to something new.")
		return engine.Prompt{Title: questions[phaseEnded], Text: what}
	case s.Phase == phaseHalted:
		return engine.Prompt{Title: questions[phaseHalted], Text: engine.Say("Choose how to go on.")}
	case len(who) > 0:
		what := engine.Say("Waiting for %v to choose.", engine.Strong(s.names(who)))
		return engine.Prompt{Title: questions[s.Phase], Text: what}
	}
	return engine.Prompt{Title: "The story goes on"}
}

func (s *State) move(actor engine.ID, verb, group, label, hint string) engine.Move {
	cmd := engine.Command{Actor: actor, Verb: verb, Decision: s.Shared().Turn}
	return engine.Move{Command: cmd, Group: group, Label: label, Hint: hint}
}

func (s *State) voteMoves(actor engine.ID) []engine.Move {
	if !s.mayVote(actor) {
		return nil
	}
	var moves []engine.Move
	options := s.options()
	for i, option := range options {
		m := s.move(actor, VerbVote, engine.GroupChoice, option.label, option.hint(actor))
		if votersFor := s.votersFor(option.key); len(votersFor) > 0 {
			m.Hint = strings.TrimPrefix(m.Hint+" · Chosen by "+s.names(votersFor), " · ")
		}
		m.Command.Name = option.key
		obvious := i == 0 && (len(options) == 1 || s.Phase == phaseGather)
		m.Primary = obvious && actor != engine.GM
		moves = append(moves, m)
	}
	return moves
}

func (s *State) guideHero(role *engine.Role, view *engine.View) {
	if s.pendingGMStep() == stepEndFight {
		role.Prompt = nil
		role.Moves = slices.DeleteFunc(role.Moves, func(m engine.Move) bool { return m.Group == engine.GroupAction })
	}
	for i := range role.Moves {
		s.annotate(&role.Moves[i], view.Round > 0)
	}
	asked := view.Answer && slices.Contains(view.Waiting, role.Actor)
	if votes := s.voteMoves(role.Actor); len(votes) > 0 && !asked {
		role.Moves = append(votes, role.Moves...)
		role.Prompt = &engine.Prompt{Title: questions[s.Phase]}
		several := len(s.voters()) > 1
		hasVoted := several && !slices.Contains(s.undecided(), role.Actor)
		if s.isOver() || hasVoted {
			role.Prompt.Text = s.onlookerPrompt().Text
		} else if several {
			role.Prompt.Text = engine.Say("The most votes win, and the first cast breaks a tie.")
		}
	}
	if slices.Contains(s.botsWithUpkeep(), role.Actor) {
		ready := s.move(role.Actor, VerbReady, engine.GroupAction, "Ready", "No more healing or prayer for now.")
		ready.Decline = true
		role.Moves = append(role.Moves, ready)
		role.Prompt = cmp.Or(role.Prompt, &engine.Prompt{Title: "A moment to heal or pray"})
	}
	if view.Coach == nil {
		view.Coach = s.coach(view, role)
	}
}

// annotate warns of the moves that only a human GM could give a meaning.
func (s *State) annotate(m *engine.Move, fighting bool) {
	cmd := &m.Command
	if m.Group == engine.GroupAction && !fighting {
		m.Primary = false
	}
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

// guideGM lets a person run the story: its next step is their main button, and their prompt shows its secrets.
func (s *State) guideGM(role *engine.Role, view *engine.View) {
	step := s.pendingGMStep()
	if step != "" {
		const hint = "The story’s next step, as Deckhand would take it."
		next := s.move(engine.GM, VerbProceed, engine.GroupFlow, step, hint)
		role.Moves = append([]engine.Move{next}, role.Moves...)
	}
	if !view.Answer && (step != "" || view.Round == 0) {
		for i := range role.Moves {
			role.Moves[i].Primary = role.Moves[i].Command.Verb == VerbProceed
		}
		role.Prompt = &engine.Prompt{Title: cmp.Or(step, view.Prompt.Title), Text: s.briefing()}
	}
	var scenes []engine.Choice
	for _, scene := range s.story().Scenes {
		scenes = append(scenes, engine.Choice{Value: scene.ID, Label: cmp.Or(scene.Title, scene.ID)})
	}
	const jumpHint = "For when the players find a way that the story did not."
	jump := s.move(engine.GM, VerbJump, engine.GroupTime, "Turn to a scene", jumpHint)
	jump.Fields = []engine.Field{engine.ChoiceField("name", "Scene", scenes)}
	role.Moves = engine.AppendOffer(append(role.Moves, s.voteMoves(engine.GM)...), s, jump)
}

// briefing is the hidden parts of the scene, or of the one about to be entered.
func (s *State) briefing() engine.Text {
	var sentence engine.Text
	add := func(label, words string) {
		words = strings.Join(paragraphs(s.fill(words)), " ")
		if words != "" {
			sentence = append(sentence, engine.Say("%v %v ", engine.Strong(label+":"), words)...)
		}
	}
	a := s.story()
	title := s.titleOf
	outcomes := func(check *Check) string {
		test := strings.TrimSpace(fmt.Sprintf("%s %d", check.Ability, check.Difficulty))
		return fmt.Sprintf("%s, then %s, or on a failure %s.", test, title(check.Pass), title(check.Fail))
	}
	scene := s.scene()
	if s.Phase == phaseNextScene {
		scene = a.scene(s.Next)
		add("Next", title(s.Next)+".")
	}
	if scene == nil {
		return nil
	}
	add("Notes", scene.Notes)
	if page := a.scene(s.Truth); scene.Truth == "" && scene.Title == "" && page != nil {
		add("The truth", page.Truth)
	}
	add("The truth", scene.Truth)
	for _, choice := range scene.Choices {
		if label := strings.TrimSuffix(s.fill(choice.Text), "."); choice.Check != nil {
			add(label, outcomes(choice.Check))
		} else {
			add(label, title(choice.To)+".")
		}
	}
	if scene.Check != nil {
		add("Check", outcomes(scene.Check))
	}
	if fight := scene.Fight; fight != nil {
		var foes []string
		for _, foe := range fight.Foes {
			if n := foe.count(len(s.party()) + s.extraDifficulty()); n > 0 {
				foes = append(foes, fmt.Sprintf("%s × %d", cmp.Or(foe.Name, foe.Foe), n))
			}
		}
		add("Fight", fmt.Sprintf("%s, then %s, or on a loss %s.", text.List(foes), title(fight.Win), title(fight.Lose)))
	}
	return sentence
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
