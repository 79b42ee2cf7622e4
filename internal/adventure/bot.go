package adventure

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func (s *State) Quick(actor engine.ID, rng *engine.Seeded, plan *engine.Plan) bool {
	switch {
	case s.Phase == phaseFree:
		return s.State.Quick(actor, rng, plan)
	case actor == engine.GM && s.pendingGMStep() != "":
		plan.Start(actor, VerbProceed).Routine = true
	case actor == engine.GM && !s.mustChoose(actor):
		return s.Ruling(plan) || s.State.Quick(actor, rng, plan)
	case slices.Contains(s.botsWithUpkeep(), actor):
		if !s.State.Quick(actor, rng, plan) {
			plan.Start(actor, VerbReady).Routine = true
		}
	case s.mustChoose(actor):
		s.planChoice(actor, rng, plan)
	default:
		return s.planLesson(actor, plan) || s.State.Quick(actor, rng, plan)
	}
	return true
}

// planChoice is for someone whose vote is awaited.
func (s *State) planChoice(actor engine.ID, rng *engine.Seeded, plan *engine.Plan) {
	if s.shouldPrepare(actor) && s.State.Quick(actor, rng, plan) {
		return
	}
	plan.Start(actor, VerbVote).Called(s.suggestedVote(actor, viewerFor(actor)).key)
}

// shouldPrepare is whether a person's hero is advised to heal or pray before the fight that is about to start.
func (s *State) shouldPrepare(hero engine.ID) bool {
	return s.Phase == phaseBeforeFight && hero != engine.GM && s.isPerson(hero) && s.HasUpkeep(hero)
}

// viewerFor sees one hero's cards, and no odds.
func viewerFor(hero engine.ID) engine.Viewer { return engine.Viewer{Runs: []engine.ID{hero}} }

func (s *State) Reason(cmd *engine.Command) string {
	switch cmd.Verb {
	case VerbVote:
		if suggested := s.suggestedVote(cmd.Actor, viewerFor(cmd.Actor)); suggested.key == cmd.Name {
			return suggested.reason
		}
		return "The story goes on whichever you choose."
	case VerbProceed:
		return proceedReason
	case VerbReady:
		return readyReason
	}
	var lesson engine.Plan
	if s.Phase != phaseFree && s.planLesson(cmd.Actor, &lesson) && lesson.Same(engine.Plan{Command: *cmd}) {
		return lessonReason
	}
	return s.State.Reason(cmd)
}

const (
	proceedReason = "It is the next step of the story."
	readyReason   = "No card in the hand is worth playing now."
)
