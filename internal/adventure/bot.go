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
	case actor == engine.GM:
		return s.Ruling(plan) || s.State.Quick(actor, rng, plan)
	case slices.Contains(s.botsWithUpkeep(), actor):
		if !s.State.Quick(actor, rng, plan) {
			plan.Start(actor, VerbReady).Routine = true
		}
	case s.mustChoose(actor):
		plan.Start(actor, VerbVote).Called(s.botVote(rng))
	default:
		return s.State.Quick(actor, rng, plan)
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

// botVote is the key that a bot votes for. Among a scene's choices it picks at random.
func (s *State) botVote(rng *engine.Seeded) string {
	switch options := s.options(); {
	case s.Phase == phaseBetweenRooms && s.botShouldTurnBack():
		return keyBack
	case s.Phase == phaseChoose:
		return options[rng.IntN(len(options))].key
	default:
		return options[0].key
	}
}

func (s *State) botShouldTurnBack() bool {
	weak := s.fightStatus().Life[engine.Heroes] <= botLowLife*len(s.party())
	return s.Depth >= botMaxDepth || (s.Depth > 0 && weak)
}
