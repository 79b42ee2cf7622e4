package adventure

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// A phase is what the story needs next. The strings are stored in saved games.
type phase string

const (
	// In free solo play it needs nothing.
	phaseFree phase = ""

	// These wait for the heroes to choose.
	phaseGather       phase = "gather"
	phaseChoose       phase = "choose"
	phaseContinue     phase = "continue"
	phaseBeforeFight  phase = "brace"
	phaseBetweenRooms phase = "fork"
	phaseEnded        phase = "ended"
	phaseHalted       phase = "halted"

	// These wait for the GM.
	phaseBegin      phase = "begin"
	phaseNextScene  phase = "tell"
	phaseAdvance    phase = "advance"
	phaseCallCheck  phase = "call"
	phaseStartFight phase = "muster"
	phaseDealRoom   phase = "deal"

	// These wait for the game.
	phaseCheck phase = "check"
	phaseFight phase = "fight"
)

// State is a game and the story that it is in.
type State struct {
	engine.State `json:"-"`
	Story
	rules *storyRules
	// cachedGraph is built when it is first needed. It never changes, so copies share it.
	cachedGraph *graph
}

// GameOf is a state without any story that it is in. It is not a copy.
func GameOf(state engine.State) engine.State {
	if s, inStory := state.(*State); inStory {
		return s.State
	}
	return state
}

// Story is plain data. Copies share its slices and maps, so they are replaced and never changed in place.
type Story struct {
	Adventure engine.Doc[Adventure] `json:"adventure,omitzero"`
	Seated    []engine.ID           `json:"seated,omitempty"`
	// Electorate is up to date only during a vote.
	Electorate Electorate `json:"electorate,omitzero"`
	// Best is the table's best score in a delve, and Begun counts the stories that it has started.
	Best  int `json:"best,omitempty"`
	Begun int `json:"begun,omitempty"`

	Phase phase `json:"beat,omitempty"`
	// Scene is the last one entered, Page the last with a title, and Truth the last on that page with a true answer.
	Scene string `json:"scene,omitempty"`
	Page  string `json:"page,omitempty"`
	Truth string `json:"truth,omitempty"`
	// Picture is that of the page, or of a later scene on it.
	Picture string `json:"picture,omitempty"`
	// First is where an author has asked the story to begin, in place of its first scene.
	First string `json:"first,omitempty"`
	// Next is the scene to enter. Unread is set while that would take the page from someone who is still reading.
	Next   string `json:"next,omitempty"`
	Unread bool   `json:"unread,omitempty"`
	// Trying numbers the choice whose check is being made, from 1. Zero is the scene's own check.
	Trying int `json:"trying,omitempty"`
	// Hero is whom the text calls {hero}. Volunteer chose the last option, and is preferred for the next check.
	Hero      engine.ID `json:"hero,omitempty"`
	Volunteer engine.ID `json:"keen,omitempty"`

	// Deeds is what the party has done, and Carried is the story's own items that it has.
	Deeds   Words `json:"deeds,omitempty"`
	Carried Words `json:"carried,omitempty"`
	// Counts has the counters' values by name, once a scene has changed any.
	Counts map[string]int `json:"counts,omitempty"`
	// Taken holds the keys of choices that are offered only once.
	Taken Words  `json:"taken,omitempty"`
	Votes []Vote `json:"votes,omitempty"`
	// Outrun lists, by post, the heroes whose vote had not come when a majority made the latest choice.
	Outrun []engine.ID `json:"outrun,omitempty"`
	// TimesChosen counts how often each choice has been taken, by its key.
	TimesChosen map[string]int `json:"timesChosen,omitempty"`
	// Ready lists the bots that have finished healing in this scene, and Advancing the heroes still to advance.
	Ready     []engine.ID `json:"ready,omitempty"`
	Advancing []engine.ID `json:"advancing,omitempty"`
	// LostFight is the scene of the fight that was last lost.
	LostFight string `json:"fell,omitempty"`
	// StandOffs lists the scenes whose fights have ended as one.
	StandOffs Words `json:"standOffs,omitempty"`
	// AfterCheck is set from the end of a check until the story acts on its result.
	AfterCheck bool `json:"afterCheck,omitempty"`
	// CheckIsLatest is set from the end of a check until a hero next does anything.
	CheckIsLatest bool `json:"checkIsLatest,omitempty"`
	// Unasked counts the GM's steps since a person last had a choice. Halt is read only in phaseHalted.
	Unasked int   `json:"unasked,omitempty"`
	Halt    *Halt `json:"halt,omitempty"`

	// Draws is what is left of a tutorial's arranged cards.
	Draws card.Pile `json:"draws,omitempty"`

	// Depth counts a delve's rooms, and Room is the card of the one that is not yet done.
	Depth int       `json:"depth,omitempty"`
	Room  card.Card `json:"room,omitempty"`
	Score int       `json:"score,omitempty"`
}

// with is append that leaves the list as it was for its other holders.
func with[List ~[]T, T any](list List, more ...T) List { return append(slices.Clip(list), more...) }

// without is slices.DeleteFunc on a copy.
func without[List ~[]T, T any](list List, unwanted func(T) bool) List {
	return slices.DeleteFunc(slices.Clone(list), unwanted)
}

// isOver is whether the story has ended, or stopped short of that.
func (s *State) isOver() bool { return s.Phase == phaseEnded || s.Phase == phaseHalted }

func (s *State) story() *Adventure { return s.Adventure.Value }

func (s *State) scene() *Scene { return s.story().scene(s.Scene) }

// isValid reports whether a loaded story has everything that its phase will read.
func (s *State) isValid() bool {
	a := s.story()
	if a == nil || len(a.Scenes) == 0 {
		return s.Phase == phaseFree
	}
	return s.canResumeAt(s.Phase)
}

func (s *State) canResumeAt(at phase) bool {
	a := s.story()
	scene := s.scene()
	switch at {
	case phaseHalted:
		if s.Halt == nil || s.Halt.Resume == phaseHalted {
			return false
		}
		return s.Halt.Resume == phaseFree || s.canResumeAt(s.Halt.Resume)
	case phaseGather, phaseBegin:
		return s.First == "" || a.scene(s.First) != nil
	case phaseNextScene, phaseContinue:
		return a.scene(s.Next) != nil
	case phaseBetweenRooms, phaseDealRoom:
		return a.Rooms != nil
	case phaseBeforeFight, phaseStartFight, phaseFight:
		return scene != nil && scene.Fight != nil
	case phaseCallCheck, phaseCheck:
		if scene == nil || s.Trying < 0 || s.Trying > len(scene.Choices) {
			return false
		}
		return s.currentCheck() != nil
	case phaseChoose, phaseAdvance, phaseEnded:
		return scene != nil
	}
	return false
}

func (s *State) Clone() engine.State {
	return &State{State: s.State.Clone(), Story: s.Story, rules: s.rules, cachedGraph: s.cachedGraph}
}

func (s *State) CopyFrom(from engine.State) {
	other := from.(*State)
	s.State.CopyFrom(other.State)
	s.Story = other.Story
	s.rules = other.rules
	s.cachedGraph = other.cachedGraph
}

func (s *State) KnownTo(actor engine.ID) engine.State {
	known := &State{State: s.State.KnownTo(actor), Story: s.Story, rules: s.rules, cachedGraph: s.cachedGraph}
	known.Draws = nil
	return known
}

// party is the heroes who are in play, on their feet or not.
func (s *State) party() []engine.Member {
	return slices.DeleteFunc(s.Roster(), isOutsideParty)
}

func isOutsideParty(m engine.Member) bool { return m.Foe || m.Absent || m.Class == "" }

// isPerson reports whether a hero or the GM is played by a person, and not by Deckhand.
func (s *State) isPerson(id engine.ID) bool { return slices.Contains(s.Seated, id) }

func (s *State) member(id engine.ID) (engine.Member, bool) {
	person, found := s.Person(id)
	if !found || isOutsideParty(person.Member) {
		return engine.Member{}, false
	}
	return person.Member, true
}

func (s *State) fightStatus() *engine.FightStatus { return engine.FightStatusOf(s) }

func (s *State) life(id engine.ID) int { return s.fighter(id).Life }

// fighter is the zero value for someone who is not at the table.
func (s *State) fighter(id engine.ID) engine.Fighter {
	for _, fighter := range s.fightStatus().Fighters {
		if fighter.ID == id {
			return fighter
		}
	}
	return engine.Fighter{}
}
