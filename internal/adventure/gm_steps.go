package adventure

import (
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

const (
	// maxRounds is how long a fight may last before it counts as a stand-off.
	maxRounds = 40
	// lifeAfterFalling is the life with which a fallen hero gets up after a fight.
	lifeAfterFalling = 2
	// noSecret is the true answer in a scene that has no secret.
	noSecret = "Nothing here is hidden from you: it is just as it seems."
)

// These steps of the GM's can be due in any phase. A step is known by the label of its button.
const (
	stepReply    = "Give the true answer"
	stepEndFight = "End the fight"
)

var gmSteps = map[phase]string{
	phaseBegin:      "Begin the story",
	phaseNextScene:  "Read the next scene",
	phaseAdvance:    "Advance the next hero",
	phaseCallCheck:  "Call for the card",
	phaseStartFight: "Bring on the foes",
	phaseDealRoom:   "Deal the next room",
	phaseFight:      stepEndFight,
}

// pendingGMStep is the step that the GM should take now, or "" if the story is waiting for someone else.
func (s *State) pendingGMStep() string {
	if s.Phase == phaseFree {
		return ""
	}
	status := s.fightStatus()
	fightGoesOn := status.Round > 0 && !status.Over() && status.Round <= maxRounds
	switch {
	case status.Answer:
		return ""
	case s.AwaitingAnswer() != engine.Nobody:
		return stepReply
	case fightGoesOn || len(s.party()) == 0:
		return ""
	case s.Phase == phaseStartFight && len(s.botsWithUpkeep()) > 0:
		return ""
	case status.Round > 0:
		return stepEndFight
	}
	return gmSteps[s.Phase]
}

// Automatic takes each step of the story's that leaves the GM nothing to decide. A person who is the GM still gives
// true answers, ends fights, and goes on from a check, since they may want to overrule it.
func (s *State) Automatic() (engine.Command, bool) {
	switch s.pendingGMStep() {
	case "":
		return s.State.Automatic()
	case stepEndFight, stepReply:
		return engine.Command{}, false
	}
	if s.AfterCheck && s.isPerson(engine.GM) {
		return engine.Command{}, false
	}
	return engine.Command{Actor: engine.GM, Verb: VerbProceed, Decision: s.Shared().Turn}, true
}

// proceed takes the GM's pending step.
func (s *State) proceed(env *engine.Env) {
	switch s.pendingGMStep() {
	case stepReply:
		asker := []engine.ID{s.AwaitingAnswer()}
		s.playOrReport(engine.Command{Verb: engine.VerbReply, Targets: asker, Text: s.truth()}, env)
		return
	case stepEndFight:
		s.endFight(env)
		return
	}
	halted := s.haltIfEndless(env)
	if halted {
		return
	}
	switch s.Phase {
	case phaseBegin:
		s.begin(env)
	case phaseNextScene:
		s.startScene(s.Next, env)
	case phaseAdvance:
		s.advance(env)
	case phaseCallCheck:
		s.callCheck(env)
	case phaseStartFight:
		s.startFight(env)
	case phaseDealRoom:
		s.dealRoom(env)
	}
}

// truth is what a hero learns by asking the GM for a true answer on this page.
func (s *State) truth() string {
	if scene := s.story().scene(s.Truth); scene != nil {
		return strings.Join(paragraphs(s.fill(scene.Truth)), " ")
	}
	return noSecret
}

// await moves the story to a phase. Outside a fight it starts a new turn, so that a late tap is refused.
func (s *State) await(next phase) {
	s.Phase, s.Votes = next, nil
	if s.fightStatus().Round == 0 {
		s.Shared().NextTurn()
	}
}

func (s *State) checkJump(cmd *engine.Command) *engine.Refusal {
	switch status := s.fightStatus(); {
	case s.story() == nil || s.story().scene(cmd.Name) == nil:
		return engine.Refuse("", "Choose one of the story’s scenes.")
	case len(s.party()) == 0:
		return engine.Refuse("", "The story needs a hero first.")
	case status.Answer || status.Round > 0:
		return engine.Refuse("", "Finish the fight or the action in progress first.")
	}
	return nil
}
