package server

import (
	"context"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/sim/queue"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const (
	maxAdventureRuns = 20_000
	// fightsPerRun is what one run of an adventure counts as in the queue.
	fightsPerRun = 10
	// gradeFights is how many are played for each party.
	gradeFights = 400
)

// draftOf gives an adventure to try, with the owner's classes as well as what it carries.
func (api labAPI) draftOf(ctx context.Context, game string, key wire.PackKey) (*editor.Draft, error) {
	return withSemaphore(ctx, packSemaphore, func() (*editor.Draft, error) {
		draft, err := api.library.AdventureToPlay(ctx, key, true)
		if err != nil {
			return nil, err
		}
		if draft.Playable.System != game {
			return nil, fault.Refuse("That adventure is for another game.")
		}
		return draft, nil
	})
}

func (api labAPI) planAdventure(
	ctx context.Context, game string, request *wire.LabAdventure,
) (labPlan[adventure.Report], error) {
	if request.Runs < 1 || request.Runs > maxAdventureRuns {
		const format = "An adventure is played here 1 to %d times, not %d: deckhand sim has a higher limit."
		return labPlan[adventure.Report]{}, fault.Refuse(format, maxAdventureRuns, request.Runs)
	}
	draft, err := api.draftOf(ctx, game, request.PackKey)
	work := func(ctx context.Context, job *queue.Job) (adventure.Report, error) {
		countFights := job.Config(0, 0).Progress
		return adventure.Simulate(ctx, draft.TableRules(), draft.Playable, adventure.Simulation{
			Party: request.Party, Runs: request.Runs, Seed: request.Seed, Suggested: request.Suggested,
			AfterRun: func() { countFights(fightsPerRun) },
		})
	}
	return labPlan[adventure.Report]{request.Runs * fightsPerRun, work}, err
}

// planGrade always plays the same seed, so that a grade moves only when the fight does.
func (api labAPI) planGrade(
	ctx context.Context, game string, request *wire.LabGrade,
) (labPlan[wire.FightGrades], error) {
	draft, err := api.draftOf(ctx, game, request.PackKey)
	if err != nil {
		return labPlan[wire.FightGrades]{}, err
	}
	rules := draft.TableRules()
	parties := [][]string{request.Party}
	if len(request.Party) == 0 {
		parties = draft.Playable.GradedParties(rules)
	}
	work := func(ctx context.Context, job *queue.Job) (answer wire.FightGrades, _ error) {
		for _, party := range parties {
			grade, err := adventure.GradeFight(ctx, rules, draft.Playable, request.Scene, party, job.Config(gradeFights, 1))
			if err != nil {
				return answer, err
			}
			answer.Grades = append(answer.Grades, grade)
		}
		return answer, nil
	}
	return labPlan[wire.FightGrades]{len(parties) * gradeFights, work}, nil
}
