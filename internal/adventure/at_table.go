package adventure

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/names"
)

// A GM can hand a table that is already in play to Deckhand, with an adventure or with the scenes of their binder.

// StartIn begins an adventure in a game that is in no story, with the heroes that it has.
func StartIn(rules engine.Rules, game engine.State, a *Adventure, env *engine.Env) engine.State {
	s := &State{State: game.Clone(), rules: withStories(rules)}
	s.open(engine.NewDoc(*a), "", env)
	return s
}

// WithoutStory is a copy of the game alone.
func (s *State) WithoutStory() engine.State { return s.State.Clone() }

// NameScenes gives each scene that has no ID one that is made from its title.
func (a *Adventure) NameScenes() {
	for i := range a.Scenes {
		if scene := &a.Scenes[i]; scene.ID == "" {
			scene.ID = a.freeID(scene.Title)
		}
	}
}

func (a *Adventure) freeID(title string) string {
	stem := cmp.Or(strings.Join(names.Words(title), "-"), "scene")
	id := stem
	for n := 2; id == onward || a.scene(id) != nil; n++ {
		id = fmt.Sprintf("%s-%d", stem, n)
	}
	return id
}

// LinkInOrder makes each of some scenes that leads nowhere lead to the scene after it, or end the story if it is the
// last. A fight that names no scene for a loss ends the story then.
func (a *Adventure) LinkInOrder(mayChange func(i int) bool) {
	victory := Scene{ID: a.freeID("Victory"), Title: "Victory", Text: "The last foe is down.", Ending: Won}
	defeat := Scene{ID: a.freeID("Defeat"), Title: "Defeat", Text: "The fight is lost, and the day too.", Ending: Lost}
	var needsVictory, needsDefeat bool
	for i := range a.Scenes {
		if !mayChange(i) {
			continue
		}
		scene := &a.Scenes[i]
		next := ""
		if i+1 < len(a.Scenes) {
			next = a.Scenes[i+1].ID
		}
		switch {
		case scene.Fight != nil:
			fight := *scene.Fight
			needsVictory = needsVictory || cmp.Or(fight.Win, next) == ""
			needsDefeat = needsDefeat || fight.Lose == ""
			fight.Win = cmp.Or(fight.Win, next, victory.ID)
			fight.Lose = cmp.Or(fight.Lose, defeat.ID)
			scene.Fight = &fight
		case scene.leadsOn():
		case next == "":
			scene.Ending = Won
		default:
			scene.Next = next
		}
	}
	if needsVictory {
		a.Scenes = append(a.Scenes, victory)
	}
	if needsDefeat {
		a.Scenes = append(a.Scenes, defeat)
	}
}

func (scene *Scene) leadsOn() bool {
	hasList := len(scene.Choices)+len(scene.Branch) > 0
	return hasList || scene.Check != nil || scene.Next != "" || scene.Ending != ""
}

// withStories wraps some rules, unless Wrap has done so already.
func withStories(rules engine.Rules) *storyRules {
	if wrapped, already := rules.(*storyRules); already {
		return wrapped
	}
	return Wrap(rules).(*storyRules)
}
