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

var questions = map[beat]string{
	beatGather: "Gather your party", beatChoose: "What do you do?", beatContinue: "When you are ready",
	beatBrace: "It comes to a fight", beatFork: "Deeper, or back?", beatEnded: "The end", beatHalted: "The story has stopped",
}

func (s *State) View(viewer engine.Viewer) engine.View {
	view := s.State.View(viewer)
	if s.Beat == beatFree {
		// One role is enough for a seat that runs several.
		if len(view.Roles) > 0 {
			role := &view.Roles[max(slices.IndexFunc(view.Roles, func(r engine.Role) bool { return r.Actor == engine.GM }), 0)]
			role.Moves = slices.Concat(s.voteMoves(role.Actor), role.Moves, s.oracleMoves(role.Actor))
		}
		return view
	}
	wait, duty := s.Waiting(), s.duty()
	view.Waiting = slices.Clone(wait.Who)
	if view.Round == 0 {
		view.Phase = s.phase()
	}
	if !wait.Answer && (view.Round == 0 || duty != "") {
		view.Prompt = s.onlookerPrompt()
	}
	for i := range view.Roles {
		role := &view.Roles[i]
		if role.Actor == engine.GM {
			s.directGM(role, &view)
		} else if _, hero := s.member(role.Actor); hero {
			s.guideHero(role, &view)
		} else if duty == dutyEnd {
			role.Prompt = nil
		}
	}
	return view
}

func (s *State) phase() string {
	if s.story().Kind != KindDelve {
		return s.story().Name
	}
	phase := fmt.Sprintf("Room %d · score %d", s.Depth, s.Score)
	if s.Depth == 0 {
		phase = s.story().Name
	}
	if s.Best > 0 {
		phase += fmt.Sprintf(" · best %d", s.Best)
	}
	return phase
}

func (s *State) names(ids []engine.ID) string {
	var called []string
	for _, id := range ids {
		m, _ := s.member(id)
		called = append(called, m.Name)
	}
	return text.List(called)
}

func (s *State) onlookerPrompt() engine.Prompt {
	switch who := s.undecided(); {
	case len(s.party()) == 0:
		return engine.Prompt{Title: "The story needs a hero", Text: engine.Say("Join as one, and it can go on.")}
	case s.duty() == dutyEnd:
		return engine.Prompt{Title: "The fight is over"}
	case s.Beat == beatEnded:
		return engine.Prompt{Title: questions[beatEnded], Text: engine.Say("Stop here, or take the same heroes on to something new.")}
	case s.Beat == beatHalted:
		return engine.Prompt{Title: questions[beatHalted], Text: engine.Say("Choose how to go on.")}
	case len(who) > 0:
		return engine.Prompt{Title: questions[s.Beat], Text: engine.Say("Waiting for %v to choose.", engine.Strong(s.names(who)))}
	}
	return engine.Prompt{Title: "The story goes on"}
}

func (s *State) move(actor engine.ID, verb, group, label, hint string) engine.Move {
	return engine.Move{Command: engine.Command{Actor: actor, Verb: verb, Decision: s.Shared().Turn}, Group: group, Label: label, Hint: hint}
}

func (s *State) voteMoves(actor engine.ID) []engine.Move {
	if !s.mayVote(actor) {
		return nil
	}
	var moves []engine.Move
	ways := s.ways()
	for i, w := range ways {
		m := s.move(actor, VerbVote, engine.GroupChoice, w.label, w.hint(actor))
		if backers := s.backers(w.key); len(backers) > 0 {
			m.Hint = strings.TrimPrefix(m.Hint+" · Chosen by "+s.names(backers), " · ")
		}
		m.Command.Name, m.Primary = w.key, actor != engine.GM && i == 0 && (len(ways) == 1 || s.Beat == beatGather)
		moves = append(moves, m)
	}
	return moves
}

func (s *State) guideHero(role *engine.Role, view *engine.View) {
	if s.duty() == dutyEnd {
		role.Prompt = nil
		role.Moves = slices.DeleteFunc(role.Moves, func(m engine.Move) bool { return m.Group == engine.GroupAction })
	}
	for i := range role.Moves {
		s.annotate(&role.Moves[i], view.Round > 0)
	}
	asked := view.Answer && slices.Contains(view.Waiting, role.Actor)
	if votes := s.voteMoves(role.Actor); len(votes) > 0 && !asked {
		role.Moves = append(votes, role.Moves...)
		role.Prompt = &engine.Prompt{Title: questions[s.Beat]}
		if s.isOver() || len(s.voters()) > 1 && !slices.Contains(s.undecided(), role.Actor) {
			role.Prompt.Text = s.onlookerPrompt().Text
		} else if len(s.voters()) > 1 {
			role.Prompt.Text = engine.Say("The most votes win, and the first cast breaks a tie.")
		}
	}
	if slices.Contains(s.tending(), role.Actor) {
		ready := s.move(role.Actor, VerbReady, engine.GroupAction, "Ready", "No more healing or prayer for now.")
		ready.Decline = true
		role.Moves, role.Prompt = append(role.Moves, ready), cmp.Or(role.Prompt, &engine.Prompt{Title: "A moment to heal or pray"})
	}
	if view.Coach == nil {
		view.Coach = s.coach(view, role)
	}
}

// annotate warns of the moves that only a human GM could give a meaning.
func (s *State) annotate(m *engine.Move, fighting bool) {
	cmd := &m.Command
	m.Primary = m.Primary && (fighting || m.Group != engine.GroupAction)
	switch {
	case slices.Contains(s.Seated, engine.GM):
	case cmd.Verb == "try" && cmd.Name == "":
		m.Hint += " With Deckhand as the GM this is only practice: the story moves by its choices."
	case m.Group != engine.GroupAction || !s.Unenforced(cmd.Actor, cmd.Name):
	case s.Beat == beatChoose && slices.ContainsFunc(s.scene().Choices, func(c Choice) bool { return names.Same(c.Spell, cmd.Name) && s.holds(&c.Needs) }):
		m.Label, m.Hint = m.Label+" (see the choices)", "This scene has a use for it: pick it from the story’s choices."
	default:
		m.Label, m.Hint = m.Label+" (no use here)", "It does nothing in this scene. Where it would help, the story offers it as a choice."
	}
}

// directGM makes the story a prepared module: the next step is the gold button, beside what the players cannot see.
func (s *State) directGM(role *engine.Role, view *engine.View) {
	duty := s.duty()
	if duty != "" {
		next := s.move(engine.GM, VerbProceed, engine.GroupFlow, duty, "The story’s next step, as Deckhand would take it.")
		role.Moves = append([]engine.Move{next}, role.Moves...)
	}
	if !view.Answer && (duty != "" || view.Round == 0) {
		for i := range role.Moves {
			role.Moves[i].Primary = role.Moves[i].Command.Verb == VerbProceed
		}
		role.Prompt = &engine.Prompt{Title: cmp.Or(duty, view.Prompt.Title), Text: s.briefing()}
	}
	var scenes []engine.Choice
	for _, scene := range s.story().Scenes {
		scenes = append(scenes, engine.Choice{Value: scene.ID, Label: cmp.Or(scene.Title, scene.ID)})
	}
	jump := s.move(engine.GM, VerbJump, engine.GroupTime, "Turn to a scene", "For when the players find a way that the story did not.")
	jump.Fields = []engine.Field{engine.ChoiceField("name", "Scene", scenes)}
	role.Moves = engine.AppendOffer(append(role.Moves, s.voteMoves(engine.GM)...), s, jump)
}

// briefing is the hidden parts of the scene, or of the one about to be told.
func (s *State) briefing() engine.Text {
	var sentence engine.Text
	add := func(label, words string) {
		if words = strings.Join(paragraphs(s.fill(words)), " "); words != "" {
			sentence = append(sentence, engine.Say("%v %v ", engine.Strong(label+":"), words)...)
		}
	}
	a, title := s.story(), s.titleOf
	outcomes := func(check *Check) string {
		return fmt.Sprintf("%s, then %s, or on a failure %s.", strings.TrimSpace(fmt.Sprintf("%s %d", check.Ability, check.Difficulty)), title(check.Pass), title(check.Fail))
	}
	scene := s.scene()
	if s.Beat == beatTell {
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
			if n := foe.count(len(s.party()) + s.peril()); n > 0 {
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
