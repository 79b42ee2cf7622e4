package adventure

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// A GM who runs an adventure by hand keeps its scenes in a binder, and puts them into play in any order. The story
// then remembers its own deeds, items and counters, and leaves to the GM whatever changes a hero.

// Memory is what an adventure that is run by hand keeps from scene to scene. It never changes once it is made.
type Memory struct {
	// Of is the table's name for the adventure.
	Of      string         `json:"of,omitempty"`
	Deeds   Words          `json:"deeds,omitempty"`
	Carried Words          `json:"carried,omitempty"`
	Counts  map[string]int `json:"counts,omitempty"`
}

// ByHand is one scene in a game that is not being run by Deckhand. It never changes the game.
type ByHand struct {
	state *State
	of    string
}

// NewByHand takes the keys at the top of the scene's adventure.
func NewByHand(rules engine.Rules, game engine.State, top Adventure, scene Scene, memory Memory) *ByHand {
	top.Scenes = []Scene{scene}
	story := Story{
		Adventure: engine.Doc[Adventure]{Value: &top}, Scene: scene.ID,
		Deeds: memory.Deeds, Carried: memory.Carried, Counts: memory.Counts,
	}
	return &ByHand{state: &State{State: game, Story: story, rules: withStories(rules)}, of: memory.Of}
}

// Enter logs the start of the scene, and gives what is remembered after it. The text of a scene with a title is
// left out of the log, since the table shows that as its page.
func (h *ByHand) Enter(env *engine.Env) Memory {
	s := h.state
	scene := s.scene()
	news := s.changeCounters(scene)
	var texts []string
	if scene.Title == "" {
		texts = append(texts, scene.Text)
	} else {
		startPage(s.fill(scene.Title), scene.Picture, env)
	}
	for _, extra := range scene.Also {
		if s.holds(&extra.Needs) {
			texts = append(texts, extra.Text)
		}
	}
	s.narrate(env, texts...)
	s.Deeds = with(s.Deeds, without(scene.Deeds, s.Deeds.has)...)
	for _, name := range without(scene.Take, s.isGear) {
		news = append(news, s.takeItem(name, env))
	}
	for _, name := range without(scene.Give, s.isGear) {
		news = append(news, s.giveItem(name, env))
	}
	post(env, without(news, func(line engine.Text) bool { return line == nil })...)
	return Memory{Of: h.of, Deeds: s.Deeds, Carried: s.Carried, Counts: s.Counts}
}

// isGear is whether an item is one of the game's, which a hero holds, and not one of the story's own.
func (s *State) isGear(item string) bool {
	return s.story().item(item) == nil || s.owner(item) != engine.Nobody
}

// Fill puts the first hero's name and the counters' values into some of the scene's words.
func (h *ByHand) Fill(words string) string { return h.state.fill(words) }

// Counters is those that a seat may see.
func (h *ByHand) Counters(viewer engine.Viewer) []engine.StoryCounter {
	return h.state.countersFor(viewer)
}

// Foes is the commands that add the scene's foes, fitted to the party.
func (h *ByHand) Foes() []engine.Command {
	s := h.state
	fight := s.scene().Fight
	if fight == nil {
		return nil
	}
	party := s.partyToFit()
	var commands []engine.Command
	for _, foe := range fight.Foes {
		if count := foe.count(party); count > 0 {
			commands = append(commands, s.rules.addFoeCommand(&foe, s.largestSizeAllowed(&foe, party), count))
		}
	}
	return commands
}

// Guard is the commands that give the heroes the bonus that the scene's fight was balanced with.
func (h *ByHand) Guard() []engine.Command {
	s := h.state
	fight := s.scene().Fight
	if fight == nil || s.guard() <= 0 {
		return nil
	}
	var commands []engine.Command
	for _, m := range s.party() {
		commands = append(commands, onGuard(s.guard()).on(m.ID))
	}
	return commands
}

// FixedFoes gives a fight's foes as commands, if every party meets the same.
func (f *Fight) FixedFoes(rules engine.Rules) ([]engine.Command, bool) {
	r := withStories(rules)
	var commands []engine.Command
	for _, foe := range f.Foes {
		isKnown := foe.Foe == "" || r.foe(foe.Foe) != nil
		if !isKnown || !foe.isFixed() {
			return nil, false
		}
		commands = append(commands, r.addFoeCommand(&foe, 1, foe.count(1)))
	}
	return commands, true
}

func (f *Foe) isFixed() bool {
	for _, sizes := range f.Size {
		if len(sizes) != 1 {
			return false
		}
	}
	return len(f.Count) <= 1 && f.count(1) > 0 && len(f.Cards) == 0
}

// CheckAids says what is wrong with a scene's prepared checks or its people, or returns nil.
func CheckAids(rules engine.Rules, checks []PreparedCheck, people []Person) *engine.Refusal {
	if max(len(checks), len(people)) > maxAids {
		return engine.Refuse("", "A scene can have at most %d checks and %d people.", maxAids, maxAids)
	}
	for _, person := range people {
		if engine.CheckName(person.Name) != nil {
			return engine.Refuse("", "Each person needs a name: one line of up to %d characters.", engine.MaxName)
		}
		if r := engine.CheckFace(person.Face); r != nil {
			return r
		}
	}
	for i, check := range checks {
		if r := check.tryUnder(withStories(rules)); r != nil {
			return engine.Refuse(r.Rule, "Check %d of the scene cannot be called. %s", i+1, r.Reason)
		}
	}
	return nil
}

func (c *PreparedCheck) tryUnder(rules *storyRules) *engine.Refusal {
	game, err := newGame(rules.Rules, nil, scratchEnv())
	if err != nil {
		return engine.Refuse("", "The game cannot be started: %v.", err)
	}
	trial := &State{State: game, rules: rules}
	trial.recruit(rules.catalog.Classes[0], scratchEnv())
	abilities, _, _, _ := trial.Vocabulary()
	// The first ability stands in for the check's own, which may be magic that this hero lacks.
	standIn := ""
	if len(abilities) > 0 {
		standIn = abilities[0]
	}
	if c.Ability != standIn && !Words(abilities).has(c.Ability) {
		return engine.Refuse("", "The game has no ability called %.40q.", c.Ability)
	}
	call := trial.CheckCommand(trial.Shared().LastID, standIn, c.Difficulty)
	call.Text = c.Text
	return trial.checkAsGM(call)
}

// Aids is the checks and people of the scene that a story is at. One with no title also has those of its page.
func (s *State) Aids() ([]PreparedCheck, []Person) {
	scene := s.scene()
	if scene == nil {
		return nil, nil
	}
	page := s.story().scene(s.Page)
	if page == nil || page == scene {
		page = &Scene{}
	}
	checks := slices.Concat(page.Checks, scene.Checks)
	for i := range checks {
		checks[i].Text = s.checkText(checks[i].Text)
	}
	return checks, slices.Concat(page.People, scene.People)
}
