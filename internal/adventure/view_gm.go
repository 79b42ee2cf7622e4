package adventure

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// guideGM lets a person run the story: its next step is their main button, and their prompt shows its secrets.
func (s *State) guideGM(role *engine.Role, view *engine.View, viewer engine.Viewer) {
	step := s.pendingGMStep()
	if step != "" {
		const hint = "The story’s next step, as Deckhand would take it."
		next := s.move(engine.GM, VerbProceed, engine.GroupFlow, step, hint)
		next.Reason = proceedReason
		role.Moves = append([]engine.Move{next}, role.Moves...)
	}
	if step == stepEndFight {
		// The story's own step ends the fight, and so stands in for the game's.
		role.Moves = withoutVerb(role.Moves, engine.VerbEndFight)
	}
	if s.isTooLateToOverrule() {
		role.Moves = withoutVerb(role.Moves, engine.VerbOverrule)
	}
	view.Notes = s.briefing()
	if !view.Answer && (step != "" || view.Round == 0) {
		for i := range role.Moves {
			m := &role.Moves[i]
			m.Primary = m.Command.Verb == VerbProceed
			if !m.Primary {
				m.Reason = ""
			}
		}
		role.Prompt = &engine.Prompt{Title: cmp.Or(step, view.Prompt.Title), Text: view.Notes}
	}
	if step == stepEndFight {
		role.Prompt.Title = s.fightVerdict()
	}
	const jumpHint = "For when the players find a way that the story did not."
	jump := s.move(engine.GM, VerbJump, engine.GroupTime, "Turn to a scene", jumpHint)
	jump.Fields = *engine.Derive(&s.Adventure, jumpFields)
	role.Moves = engine.AppendOffer(append(role.Moves, s.voteMoves(engine.GM, viewer)...), s, jump)
}

// jumpFields is the GM's form for turning to a scene.
func jumpFields(a *Adventure) *[]engine.Field {
	scenes := lists.Map(a.Scenes, func(scene Scene) engine.Choice {
		return engine.Choice{Value: scene.ID, Label: cmp.Or(scene.Title, scene.ID)}
	})
	return &[]engine.Field{engine.ChoiceField("name", "Scene", scenes)}
}

func withoutVerb(moves []engine.Move, verb string) []engine.Move {
	return slices.DeleteFunc(moves, func(m engine.Move) bool { return m.Command.Verb == verb })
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
	if page := a.scene(s.Page); scene.Notes == "" && scene.Title == "" && page != nil {
		add("Notes", page.Notes)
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
			if n := foe.count(s.partyToFit()); n > 0 {
				foes = append(foes, fmt.Sprintf("%s × %d", cmp.Or(foe.Name, foe.Foe), n))
			}
		}
		add("Fight", fmt.Sprintf("%s, then %s, or on a loss %s.", text.List(foes), title(fight.Win), title(fight.Lose)))
	}
	return sentence
}
