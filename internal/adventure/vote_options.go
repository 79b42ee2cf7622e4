package adventure

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// These are the keys of options that come from Deckhand, and not from the file.
const (
	keyOn   = "on"
	keyBack = "back"
)

// A voteOption is something that the heroes can choose.
type voteOption struct {
	key, label string
	// hint is worked out only for a view.
	hint func(chooser engine.ID) string
	take func(chooser engine.ID, env *engine.Env)
	// atOnce is set on an option that is taken without counting votes.
	atOnce bool
	// choice is set on an option that comes from the file.
	choice *Choice
}

func fixedHint(hint string) func(engine.ID) string { return func(engine.ID) string { return hint } }

// optionTo is an option that only moves the story to another phase.
func (s *State) optionTo(next phase, label, hint string) voteOption {
	return voteOption{key: keyOn, label: label, hint: fixedHint(hint), take: func(chooser engine.ID, _ *engine.Env) {
		s.Volunteer = chooser
		s.AfterCheck = false
		s.await(next)
	}}
}

// options lists what can be chosen now. While the story waits for a choice there is at least one.
func (s *State) options() []voteOption {
	if s.Phase == phaseFree && len(s.party()) == 0 {
		return s.recruitOptions("Play a", "You move for them, and for the world as well.")
	}
	if !s.choosing() {
		return nil
	}
	switch s.Phase {
	case phaseGather:
		begin := s.optionTo(phaseBegin, "Set out alone", "")
		if n := len(s.party()); n > 1 {
			begin.label = fmt.Sprintf("Set out as a party of %d", n)
		}
		return append([]voteOption{begin}, s.recruitOptions("Take a", "A companion, whom Deckhand plays.")...)
	case phaseContinue:
		return []voteOption{s.optionTo(phaseNextScene, "Continue", "")}
	case phaseBeforeFight:
		return []voteOption{s.optionTo(phaseStartFight, "Fight", "")}
	case phaseBetweenRooms:
		return s.optionsBetweenRooms()
	case phaseEnded:
		return s.nextStoryOptions()
	case phaseHalted:
		return s.optionsAfterHalt()
	}
	return s.choiceOptions()
}

// recruitOptions offers a new hero of each class that the party lacks.
func (s *State) recruitOptions(verb, hint string) []voteOption {
	party := s.party()
	if len(party) >= largestListedParty {
		return nil
	}
	var options []voteOption
	for _, class := range s.rules.catalog.Classes {
		inParty := slices.ContainsFunc(party, func(m engine.Member) bool { return m.Class == class.Name })
		if inParty || s.checkAsGM(s.joinCommand(class)) != nil {
			continue
		}
		tagline := strings.TrimLeft(strings.TrimSuffix(class.Tagline, ".")+". ", ". ")
		options = append(options, voteOption{
			key: "add-" + class.ID, label: verb + " " + class.Name, atOnce: true,
			hint: fixedHint(tagline + hint),
			take: func(_ engine.ID, env *engine.Env) { s.recruit(class, env) },
		})
	}
	return options
}

// joinCommand adds a hero of a class, under the first of its suggested names that is free.
func (s *State) joinCommand(class engine.Class) engine.Command {
	roster := s.Roster()
	name := engine.FreeName(roster, class.Name, false)
	for _, suggested := range slices.Backward(class.Names) {
		if _, taken := engine.Named(roster, suggested); !taken {
			name = suggested
		}
	}
	return engine.Command{Verb: engine.VerbJoin, Name: name, Args: map[string]string{"class": class.ID}}
}

func (s *State) recruit(class engine.Class, env *engine.Env) {
	join := s.joinCommand(class)
	if r := s.playAsGM(join, env); r != nil {
		reportRefusal(r, env)
	} else if env.Logging() {
		post(env, engine.Say("%v the %v comes with you.", engine.Strong(join.Name), class.Name))
	}
}

func choiceKey(scene *Scene, i int) string { return fmt.Sprintf("%d-%.40s", i+1, scene.ID) }

// isOpen is whether the party may take one of a scene's choices.
func (s *State) isOpen(scene *Scene, i int) bool {
	choice := &scene.Choices[i]
	isTaken := choice.Once && slices.Contains(s.Taken, choiceKey(scene, i))
	return !isTaken && s.holds(&choice.Needs)
}

// hasOpenChoice is also true while no hero is there, since the story then waits for one.
func (s *State) hasOpenChoice() bool {
	scene := s.scene()
	for i := range scene.Choices {
		if s.isOpen(scene, i) {
			return true
		}
	}
	return len(s.party()) == 0
}

func (s *State) choiceOptions() []voteOption {
	var options []voteOption
	scene := s.scene()
	for i := range scene.Choices {
		choice := &scene.Choices[i]
		key := choiceKey(scene, i)
		if !s.isOpen(scene, i) {
			continue
		}
		label := s.fill(choice.Text)
		hint := func(chooser engine.ID) string { return s.hintFor(choice, chooser) }
		take := func(chooser engine.ID, env *engine.Env) {
			s.Volunteer = s.heroWhoMeets(&choice.Needs, chooser)
			s.Hero = s.Volunteer
			if choice.Once {
				s.Taken = with(s.Taken, key)
			}
			s.countChoice(key)
			env.Log(s.hero().Event("%v chooses: %v", strings.TrimSuffix(label, ".")))
			if choice.Check == nil {
				s.goTo(choice.To, env)
				return
			}
			s.Trying = i + 1
			s.await(phaseCallCheck)
		}
		options = append(options, voteOption{key: key, label: label, hint: hint, take: take, choice: choice})
	}
	return options
}

func (s *State) countChoice(key string) {
	counts := map[string]int{}
	maps.Copy(counts, s.TimesChosen)
	counts[key]++
	s.TimesChosen = counts
}

// hintFor says what a choice rests on, and who would make its check.
func (s *State) hintFor(choice *Choice, chooser engine.ID) string {
	var parts []string
	hero, _ := s.member(s.heroWhoMeets(&choice.Needs, chooser))
	if choice.Spell != "" {
		parts = append(parts, hero.Name+"’s "+choice.Spell)
	} else if len(choice.Class) > 0 {
		parts = append(parts, hero.Name+" the "+hero.Class)
	}
	parts = append(parts, choice.Item...)
	for _, counter := range s.story().Counters {
		if least, given := choice.AtLeast.of(&counter); given && !counter.Secret {
			parts = append(parts, fmt.Sprintf("%s %d or more", counter.Name, least))
		}
	}
	if reward := s.reward(choice, hero.ID); reward != "" {
		parts = append(parts, reward)
	}
	if choice.Check != nil {
		parts = append(parts, s.checkHint(choice.Check, hero.ID))
	}
	return strings.Join(parts, " · ")
}

func (s *State) checkHint(check *Check, volunteer engine.ID) string {
	ability := text.Capital(strings.ReplaceAll(check.Ability, "-", " "))
	m, found := s.member(s.bestHeroFor(check, volunteer))
	if !found {
		return ability + ": nobody can, so it will fail"
	}
	difficulty := s.checkCommandFor(m.ID, check).Number
	if ability != "" && !s.Trained(m.ID, check.Ability) {
		return fmt.Sprintf("%s: %s, untrained, must beat %d", ability, m.Name, difficulty)
	}
	return fmt.Sprintf("%s: %s must beat %d", cmp.Or(ability, "Test"), m.Name, difficulty)
}

// nextStoryOptions lead from an ending to the other stories, and to this one again.
func (s *State) nextStoryOptions() []voteOption {
	var options, again []voteOption
	stories := s.rules.stories
	if _, listed := s.rules.story(s.story().Mode()); !listed {
		stories = with(stories, s.Adventure)
	}
	for _, doc := range stories {
		a := doc.Value
		if a.Kind == KindTutorial {
			continue
		}
		next := voteOption{
			key:   fmt.Sprintf("%.50s", a.Mode()),
			label: "Go on to " + a.Name,
			hint:  fixedHint(a.summary()),
			take:  func(_ engine.ID, env *engine.Env) { s.open(doc, "", env) },
		}
		if a.ID == s.story().ID {
			next.label = "Play it again"
			next.hint = fixedHint("With the same heroes, healed.")
			again = append(again, next)
		} else {
			options = append(options, next)
		}
	}
	return append(options, again...)
}

// reward describes the gear that a choice names and leads straight to, by trying it on in a copy of the game.
func (s *State) reward(choice *Choice, hero engine.ID) string {
	next := s.story().scene(choice.To)
	if next == nil || len(next.Give) != 1 {
		return ""
	}
	item := next.Give[0]
	// A reward that the choice does not mention is a surprise.
	noun := strings.Join(names.Words(item[strings.LastIndex(item, " ")+1:]), " ")
	if !strings.Contains(strings.Join(names.Words(choice.Text), " "), noun) {
		return ""
	}
	trial := s.State.Clone()
	give := giveCommand(hero, item)
	if r := engine.Play(trial, &give, scratchEnv()); r != nil {
		return ""
	}
	return onSheet(trial, hero, item)
}
