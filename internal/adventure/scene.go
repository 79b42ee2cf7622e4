package adventure

import (
	"cmp"
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// open starts an adventure with whoever is at the table. A tutorial brings its own hero, and is under way at once.
// So is a story that its author tries from the scene named first, with a hero of the game's first class.
func (s *State) open(doc engine.Doc[Adventure], first string, env *engine.Env) {
	s.Story = Story{Adventure: doc, First: first, Seated: s.Seated, Best: s.Best, Begun: s.Begun}
	s.cachedGraph = nil
	a := s.story()
	if a.Hero == nil && first == "" {
		startPage(a.Name, "", env)
		s.narrate(env, a.About,
			"Who sets out? You can go alone or take companions, and the foes are fitted to the party. Friends can join at any time.")
		s.await(phaseGather)
		return
	}
	join := s.joinCommand(s.rules.catalog.Classes[0])
	if a.Hero != nil {
		join = engine.Command{Verb: engine.VerbJoin, Name: a.Hero.Name, Args: map[string]string{"class": a.Hero.Class}}
	}
	s.playOrReport(join, env)
	s.Seated = []engine.ID{s.Shared().LastID}
	s.begin(env)
	for range a.Scenes {
		if s.pendingGMStep() != "" {
			s.proceed(env)
		}
	}
}

// begin starts the first scene. Heroes who come from an earlier story are healed first.
func (s *State) begin(env *engine.Env) {
	s.Begun++
	if s.Begun > 1 {
		s.reviveFallen(env)
		s.playOrReport(engine.Command{Verb: engine.VerbNewAdventure}, env)
		s.playOrReport(engine.Command{Verb: engine.VerbNewSession}, env)
	}
	s.startScene(cmp.Or(s.First, s.story().Scenes[0].ID), env)
}

// goTo makes a scene the next one. If it would replace a page that is unread, the players are asked to continue.
func (s *State) goTo(id string, env *engine.Env) {
	if id == onward && s.story().Rooms != nil {
		s.leaveRoom(env)
		return
	}
	if s.story().scene(id) == nil {
		s.halt(Halt{Why: fmt.Sprintf("Scene %s leads to no scene of the story.", s.titleOf(s.Scene))}, env)
		return
	}
	s.Next = id
	if s.Unread && s.story().scene(id).Title != "" {
		s.await(phaseContinue)
	} else {
		s.await(phaseNextScene)
	}
}

// startScene enters a scene, on a new page if it has a title.
func (s *State) startScene(id string, env *engine.Env) {
	scene := s.story().scene(id)
	news := s.changeCounters(scene)
	if scene.Title != "" {
		s.turnPage(scene, s.fill(scene.Title), env)
	}
	s.enter(id, news, env)
}

func (s *State) turnPage(scene *Scene, title string, env *engine.Env) {
	startPage(title, scene.Picture, env)
	s.Page = scene.ID
	s.Truth = ""
	s.Picture = ""
}

// enter narrates a scene on the current page, applies its effects, and waits for whatever comes next.
// Its counters have been changed already, so that its title can name them, and news tells how.
func (s *State) enter(id string, news []engine.Text, env *engine.Env) {
	s.Scene = id
	s.Next = ""
	s.Trying = 0
	s.AfterCheck = false
	s.Ready = nil
	s.Draws = nil
	s.Advancing = nil
	scene := s.scene()
	if scene.Truth != "" {
		s.Truth = id
	}
	s.Picture = cmp.Or(scene.Picture, s.Picture)
	texts := []string{scene.Text}
	for i := range scene.Also {
		if s.holds(&scene.Also[i].Needs) {
			texts = append(texts, scene.Also[i].Text)
		}
	}
	s.narrate(env, texts...)
	s.applyEffects(scene, news, env)
	s.arrange(scene, env)
	if scene.Advance {
		for _, m := range s.party() {
			s.Advancing = with(s.Advancing, m.ID)
		}
	}
	s.leaveScene(env)
}

// advance takes one hero at a time, since the game may stop to ask for a reaction after each.
func (s *State) advance(env *engine.Env) {
	if len(s.Advancing) > 0 {
		if m, found := s.member(s.Advancing[0]); found {
			s.playOrReport(s.AdvanceCommand(m.ID), env)
			s.Unread = true
		}
		s.Advancing = s.Advancing[1:]
	}
	s.leaveScene(env)
}

// leaveScene waits for whatever leads out of the current scene: a choice, a check, a fight or the next scene.
func (s *State) leaveScene(env *engine.Env) {
	if len(s.Advancing) > 0 {
		s.await(phaseAdvance)
		return
	}
	halted := s.haltInLoop(env)
	if halted {
		return
	}
	switch scene := s.scene(); {
	case len(scene.Choices) > 0 && !s.hasOpenChoice():
		s.haltWithoutChoices(env)
	case len(scene.Choices) > 0:
		s.await(phaseChoose)
	case scene.Check != nil:
		s.await(phaseCallCheck)
	case scene.Fight != nil:
		// A fight takes the place of the page, so it waits until that has been read.
		s.await(phaseBeforeFight)
	case scene.Ending != "":
		s.recordScore(scene.Ending == Won, env)
		head := engine.Say("%v ends: %v", engine.Strong(s.story().Name), s.fill(scene.Title))
		env.Log(engine.Event{Face: "gm", Notable: true, Head: head})
		s.await(phaseEnded)
	case scene.Next != "":
		s.goTo(scene.Next, env)
	default:
		s.goTo(s.branchOf(scene), env)
	}
}

// branchOf is where the first branch that holds leads.
func (s *State) branchOf(scene *Scene) string {
	for i := range scene.Branch {
		if s.holds(&scene.Branch[i].Needs) {
			return scene.Branch[i].To
		}
	}
	return ""
}
