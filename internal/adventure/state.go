package adventure

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// The story's verbs.
const (
	// VerbSeated, from the GM, names in Targets the heroes that people play.
	VerbSeated = "seated"
	// VerbProceed is the GM's next step, whatever that is.
	VerbProceed = "proceed"
	// VerbVote picks the way on that Name gives. From the GM it settles the matter.
	VerbVote = "vote"
	// VerbReady is a companion with nothing more to do in this scene.
	VerbReady = "ready"
	// VerbJump is the GM turning to the scene in Name.
	VerbJump = "jump"
	// VerbOracle asks the question in Text, at the likelihood in Name. VerbPrompt draws on the table in Name.
	VerbOracle = "oracle"
	VerbPrompt = "prompt"
)

// A beat is what the story needs next.
type beat string

const (
	// In free solo play it needs nothing.
	beatFree beat = ""

	// These wait for the heroes to choose.
	beatGather   beat = "gather"
	beatChoose   beat = "choose"
	beatContinue beat = "continue"
	beatBrace    beat = "brace"
	beatFork     beat = "fork"
	beatEnded    beat = "ended"
	beatHalted   beat = "halted"

	// These wait for the GM.
	beatBegin   beat = "begin"
	beatTell    beat = "tell"
	beatAdvance beat = "advance"
	beatCall    beat = "call"
	beatMuster  beat = "muster"
	beatDeal    beat = "deal"

	// These wait for the game.
	beatCheck beat = "check"
	beatFight beat = "fight"
)

// State is a game and the story that it is in.
type State struct {
	engine.State `json:"-"`
	Story
	rules *book
	// charted is the story's chart, once it has been needed. It never changes, so copies share it.
	charted *chart
}

// Story is plain data. Copies share its slices, so they are replaced and never changed in place.
type Story struct {
	Adventure engine.Doc[Adventure] `json:"adventure,omitzero"`
	Seated    []engine.ID           `json:"seated,omitempty"`
	// Best is the table's best score in a delve, and Begun counts the stories that it has started.
	Best  int `json:"best,omitempty"`
	Begun int `json:"begun,omitempty"`

	Beat beat `json:"beat,omitempty"`
	// Scene is the last one told, Page the last with a title, and Truth the last on that page with a true answer.
	Scene string `json:"scene,omitempty"`
	Page  string `json:"page,omitempty"`
	Truth string `json:"truth,omitempty"`
	// Next is the scene to tell. Unread is set while that would take the page from someone who is still reading.
	Next   string `json:"next,omitempty"`
	Unread bool   `json:"unread,omitempty"`
	// Trying numbers the choice whose check is being made, from 1. Zero is the scene's own check.
	Trying int `json:"trying,omitempty"`
	// Hero is whom the text calls {hero}, and Keen who has first claim on the next check.
	Hero engine.ID `json:"hero,omitempty"`
	Keen engine.ID `json:"keen,omitempty"`

	Deeds   Words `json:"deeds,omitempty"`
	Carried Words `json:"carried,omitempty"`
	// Taken holds the keys of choices that are offered only once.
	Taken     Words       `json:"taken,omitempty"`
	Votes     []Vote      `json:"votes,omitempty"`
	Ready     []engine.ID `json:"ready,omitempty"`
	Advancing []engine.ID `json:"advancing,omitempty"`
	// Fell is the scene of the fight that was last lost.
	Fell string `json:"fell,omitempty"`
	// Unasked counts the GM's steps since a person last had a choice. Halt is the latest, and is read at beatHalted.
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

func without[List ~[]T, T any](list List, unwanted func(T) bool) List {
	return slices.DeleteFunc(slices.Clone(list), unwanted)
}

// isOver is whether the story has ended, or stopped short of that.
func (s *State) isOver() bool { return s.Beat == beatEnded || s.Beat == beatHalted }

func (s *State) story() *Adventure { return s.Adventure.Value }

func (s *State) scene() *Scene { return s.story().scene(s.Scene) }

// isWhole is whether a loaded story has what its beat reads.
func (s *State) isWhole() bool {
	a := s.story()
	if a == nil || len(a.Scenes) == 0 {
		return s.Beat == beatFree
	}
	return s.canTakeUp(s.Beat)
}

func (s *State) canTakeUp(at beat) bool {
	a, scene := s.story(), s.scene()
	switch at {
	case beatHalted:
		return s.Halt != nil && (s.Halt.Resume == beatFree || s.Halt.Resume != beatHalted && s.canTakeUp(s.Halt.Resume))
	case beatGather, beatBegin:
		return true
	case beatTell, beatContinue:
		return a.scene(s.Next) != nil
	case beatFork, beatDeal:
		return a.Rooms != nil
	case beatBrace, beatMuster, beatFight:
		return scene != nil && scene.Fight != nil
	case beatCall, beatCheck:
		return scene != nil && s.Trying >= 0 && s.Trying <= len(scene.Choices) && s.check() != nil
	case beatChoose, beatAdvance, beatEnded:
		return scene != nil
	}
	return false
}

func (s *State) Clone() engine.State {
	return &State{State: s.State.Clone(), Story: s.Story, rules: s.rules, charted: s.charted}
}

func (s *State) CopyFrom(from engine.State) {
	other := from.(*State)
	s.State.CopyFrom(other.State)
	s.Story, s.rules, s.charted = other.Story, other.rules, other.charted
}

func (s *State) KnownTo(actor engine.ID) engine.State {
	known := &State{State: s.State.KnownTo(actor), Story: s.Story, rules: s.rules, charted: s.charted}
	known.Draws = nil
	return known
}

// party is the heroes who are in play, on their feet or not.
func (s *State) party() []engine.Member {
	return slices.DeleteFunc(s.Roster(), func(m engine.Member) bool { return m.Foe || m.Absent || m.Class == "" })
}

func (s *State) member(id engine.ID) (engine.Member, bool) {
	for _, m := range s.party() {
		if m.ID == id {
			return m, true
		}
	}
	return engine.Member{}, false
}

func (s *State) survey() *engine.FightStatus {
	var survey engine.FightStatus
	s.ReadFightStatus(&survey)
	return &survey
}

func (s *State) life(id engine.ID) int {
	for _, fighter := range s.survey().Fighters {
		if fighter.ID == id {
			return fighter.Life
		}
	}
	return 0
}

func (s *State) Check(cmd *engine.Command) *engine.Refusal {
	switch cmd.Verb {
	case VerbSeated, VerbProceed, VerbJump:
		if cmd.Actor != engine.GM {
			return engine.Refuse("", "Only the GM can do that.")
		}
	}
	switch cmd.Verb {
	case VerbSeated:
		return nil
	case VerbProceed:
		if s.duty() == "" {
			return engine.Refuse("", "The story is not waiting for the GM.")
		}
		return nil
	case VerbJump:
		return s.checkJump(cmd)
	case VerbVote:
		return s.checkVote(cmd)
	case VerbReady:
		if !slices.Contains(s.tending(), cmd.Actor) {
			return engine.Refuse("", "Nobody is waiting for that.")
		}
		return nil
	case VerbOracle, VerbPrompt:
		return s.checkOracle(cmd)
	}
	return s.State.Check(cmd)
}

func (s *State) Do(cmd *engine.Command, env *engine.Env) {
	switch cmd.Verb {
	case VerbSeated:
		s.Seated = slices.Clone(cmd.Targets)
	case VerbProceed:
		s.proceed(env)
	case VerbJump:
		env.Log(engine.Override("turns to another scene"))
		s.tell(cmd.Name, env)
	case VerbVote:
		s.vote(cmd, env)
	case VerbReady:
		s.Ready = with(s.Ready, cmd.Actor)
	case VerbOracle:
		s.askOracle(cmd, env)
	case VerbPrompt:
		s.drawPrompt(cmd, env)
	default:
		s.State.Do(cmd, s.scripted(env))
	}
	if s.Beat == beatCheck && !s.survey().Answer {
		s.settleCheck(env)
	}
	if len(s.Votes) > 0 {
		s.countVotes(env)
	}
}

func (s *State) Waiting() engine.Wait {
	wait := s.State.Waiting()
	if s.Beat == beatFree || wait.Answer {
		return wait
	}
	if s.duty() != "" {
		return engine.Wait{Who: []engine.ID{engine.GM}, What: "go on with the story"}
	}
	if len(s.party()) == 0 {
		return engine.Wait{}
	}
	if s.survey().Round > 0 {
		return wait
	}
	if who := append(s.tending(), s.undecided()...); len(who) > 0 {
		return engine.Wait{Who: who, What: "choose"}
	}
	return engine.Wait{}
}

func (s *State) Fallback(actor engine.ID) (engine.Command, bool) {
	cmd := engine.Command{Actor: actor, Decision: s.Shared().Turn}
	switch {
	case actor == engine.GM && s.duty() != "":
		cmd.Verb = VerbProceed
	case slices.Contains(s.tending(), actor):
		cmd.Verb = VerbReady
	case s.mustChoose(actor):
		cmd.Verb, cmd.Name = VerbVote, s.leading()
	default:
		return s.State.Fallback(actor)
	}
	return cmd, true
}

func (s *State) Quick(actor engine.ID, dice *engine.Seeded, plan *engine.Plan) bool {
	switch {
	case s.Beat == beatFree:
		return s.State.Quick(actor, dice, plan)
	case actor == engine.GM && s.duty() != "":
		plan.Start(actor, VerbProceed).Routine = true
	case actor == engine.GM:
		return s.Ruling(plan) || s.State.Quick(actor, dice, plan)
	case slices.Contains(s.tending(), actor):
		if !s.State.Quick(actor, dice, plan) {
			plan.Start(actor, VerbReady).Routine = true
		}
	case s.mustChoose(actor):
		plan.Start(actor, VerbVote).Called(s.whim(dice))
	default:
		return s.State.Quick(actor, dice, plan)
	}
	return true
}

func (s *State) Reason(cmd *engine.Command) string {
	switch cmd.Verb {
	case VerbVote:
		return "The story goes on whichever you choose. This is as good a way as any."
	case VerbProceed:
		return "It is the next step of the story."
	case VerbReady:
		return "No card in the hand is worth playing now."
	}
	return s.State.Reason(cmd)
}
