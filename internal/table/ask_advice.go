package table

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/bot"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/sim"
	"github.com/deckhand-rpg/deckhand/internal/sim/queue"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const estimateFights = 2000

var grades = []sim.Grade{sim.Easy, sim.Fair, sim.Deadly}

// IsSlowAsk is whether an ask may take a while, and changes nothing, so that it can be answered out of order.
func IsSlowAsk(ask *wire.Ask) bool {
	return ask.Type == wire.AskHint || ask.Type == wire.AskEstimate || ask.Type == wire.AskBalance
}

func (v *seatQuery) hint(_ context.Context, ask *wire.Ask, reply *wire.Reply) error {
	v.game = v.game.Clone()
	if err := v.mayAskBot(v.seat, ask.Character); err != nil {
		return err
	}
	hint, found := bot.Suggest(v.game, ask.Character)
	if !found {
		return fault.Refuse("A bot has nothing to suggest here.")
	}
	reply.Hint = &wire.Hint{Command: hint.Command, Reason: hint.Reason}
	return nil
}

// addsFoes is whether a command is of the GM's move that adds opponents.
func addsFoes(game engine.State, cmd *engine.Command) bool {
	adds := func(m engine.Move) bool { return m.Group == engine.GroupFoe && m.Command.Verb == cmd.Verb }
	roles := game.View(engine.Viewer{Runs: []engine.ID{engine.GM}}).Roles
	return slices.ContainsFunc(roles, func(role engine.Role) bool { return slices.ContainsFunc(role.Moves, adds) })
}

// opponents gives the commands by which an ask would add to the fight, and a copy of the game that accepts them.
func (v *seatQuery) opponents(ask *wire.Ask) (engine.State, []engine.Command, error) {
	if len(ask.Foes) > MaxSceneFoes {
		return nil, nil, fault.Refuse("An estimate can add at most %d kinds of opponent.", MaxSceneFoes)
	}
	muster, err := v.table.hub.rulesOf(v.Game).SetUpScene(v.game.Clone(), ask.Foes)
	if err != nil {
		return nil, nil, err
	}
	foes := slices.Clone(muster.Foes)
	for i := range foes {
		foes[i].Actor, foes[i].Decision = engine.GM, 0
		if !addsFoes(muster.Game, &foes[i]) {
			return nil, nil, fault.Refuse("An estimate can only add opponents, and %.40q does not.", foes[i].Verb)
		}
	}
	return muster.Game, foes, nil
}

func (v *seatQuery) estimate(ctx context.Context, ask *wire.Ask, reply *wire.Reply) (err error) {
	if err := v.room.mayRun(v.seat, engine.GM); err != nil {
		return err
	}
	game, foes, err := v.opponents(ask)
	if err != nil {
		return err
	}
	reply.Estimate, err = queue.Run(ctx, queue.Shared, estimateFights, func(ctx context.Context, job *queue.Job) (*wire.Estimate, error) {
		return estimateOf(ctx, job, game, foes)
	})
	if errors.Is(err, sim.ErrNoFight) {
		return nil
	}
	return explainSimError(err)
}

// estimateOf always plays the same seed, so that a figure moves only when the fight does.
func estimateOf(ctx context.Context, job *queue.Job, game engine.State, foes []engine.Command) (*wire.Estimate, error) {
	arena, err := sim.NewLiveArena(game, foes...)
	if err != nil {
		return nil, err
	}
	result, err := arena.Run(ctx, job.Config(estimateFights, 1))
	if err != nil {
		return nil, err
	}
	down := engine.Uncertain(result.DownRate)
	down.Tone = engine.Uncertain(1 - result.DownRate).Tone
	return &wire.Estimate{
		Fights: result.Fights, Win: engine.Uncertain(result.WinRate), Down: down, Rounds: result.Rounds.Median, Grade: string(result.Grade),
		LeftOut: result.LeftOut,
	}, nil
}

func (v *seatQuery) balance(ctx context.Context, ask *wire.Ask, reply *wire.Reply) (err error) {
	if err := v.room.mayRun(v.seat, engine.GM); err != nil {
		return err
	}
	wanted := slices.Index(grades, sim.Grade(ask.Text))
	if wanted < 0 {
		return fault.Refuse("A fight cannot be %.40q: the choices are easy, fair and deadly.", ask.Text)
	}
	game, present, err := v.opponents(ask)
	if err != nil {
		return err
	}
	// Each simulated fight deals the hidden cards afresh, so what these draw does not matter.
	for i := range present {
		if refusal := engine.Play(game, &present[i], &engine.Env{Chance: engine.NewSeeded(0)}); refusal != nil {
			return fault.FromRefusal(refusal)
		}
	}
	rules, _ := v.table.hub.rulesWithPacks(&v.snapshot)
	reply.Estimate, err = queue.Run(ctx, queue.Shared, 2*estimateFights+sim.ProposalFights, func(ctx context.Context, job *queue.Job) (*wire.Estimate, error) {
		if now, err := estimateOf(ctx, job, game, nil); err == nil && slices.Index(grades, sim.Grade(now.Grade)) >= wanted {
			return now, nil
		}
		proposal, err := sim.Propose(ctx, rules, game, grades[wanted], rand.Uint64())
		if err != nil {
			return nil, err
		}
		// The figure must be the one that the GM sees once they are added.
		estimate, err := estimateOf(ctx, job, game, proposal.Commands)
		if err == nil {
			estimate.Foes = proposal.Commands
		}
		return estimate, err
	})
	return explainSimError(err)
}

func explainSimError(err error) error {
	if refusal, ok := errors.AsType[*engine.Refusal](err); ok {
		return fault.FromRefusal(refusal)
	}
	switch {
	case err == nil, errors.Is(err, queue.ErrPanic):
		return err
	case errors.Is(err, context.Canceled):
		return fault.Refuse("That was cancelled, for a newer one.")
	case errors.Is(err, context.DeadlineExceeded):
		return fault.Refuse("That fight takes too long to estimate.")
	case errors.Is(err, sim.ErrNoFight):
		return fault.Refuse("There is no hero on their feet to fit a fight to.")
	}
	return fault.Refuse("There is no estimate: %v.", err)
}
