package table

import (
	"context"
	"errors"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/bot"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/realdeck"
	"github.com/deckhand-rpg/deckhand/internal/sim"
	"github.com/deckhand-rpg/deckhand/internal/sim/queue"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const estimateFights = 2000

// IsSlowAsk reports whether an ask may take a while. Such an ask changes nothing, so it can be answered out of order.
func IsSlowAsk(ask *wire.Ask) bool {
	return ask.Type == wire.AskHint || ask.Type == wire.AskEstimate || ask.Type == wire.AskBalance
}

func (q *seatQuery) hint(_ context.Context, ask *wire.Ask, reply *wire.Reply) error {
	q.game = q.game.Clone()
	if err := q.mayAskBot(q.seat, ask.Character); err != nil {
		return err
	}
	hint, found := bot.Suggest(q.game, ask.Character)
	if !found {
		return fault.Refuse("A bot has nothing to suggest here.")
	}
	cmd := q.fitToKeptCard(q.game, ask.Character, hint.Command, func(position engine.State) (engine.Command, bool) {
		other, found := bot.Suggest(position, ask.Character)
		return other.Command, found
	})
	reply.Hint = &wire.Hint{Command: cmd, Reason: hint.Reason}
	if !slices.Equal(cmd.Cards, hint.Command.Cards) {
		reply.Hint.Reason = keptCardReason(&cmd)
	}
	return nil
}

// addsFoes reports whether a command has the verb by which the GM can add opponents now.
func addsFoes(game engine.State, cmd *engine.Command) bool {
	for _, role := range game.View(engine.Viewer{Runs: []engine.ID{engine.GM}}).Roles {
		for _, m := range role.Moves {
			if m.Group == engine.GroupFoe && m.Command.Verb == cmd.Verb {
				return true
			}
		}
	}
	return false
}

// opponents gives a copy of the game, and the commands by which an ask would add opponents to it.
func (q *seatQuery) opponents(ask *wire.Ask) (engine.State, []engine.Command, error) {
	if len(ask.Foes) > MaxSceneFoes {
		return nil, nil, fault.Refuse("An estimate can add at most %d kinds of opponent.", MaxSceneFoes)
	}
	setup, err := q.rules().SetUpScene(realdeck.AsDealt(q.game).Clone(), ask.Foes)
	if err != nil {
		return nil, nil, err
	}
	foes := slices.Clone(setup.Foes)
	for i := range foes {
		foes[i].Actor = engine.GM
		foes[i].Decision = 0
		if !addsFoes(setup.Game, &foes[i]) {
			return nil, nil, fault.Refuse("An estimate can only add opponents, and %.40q does not.", foes[i].Verb)
		}
	}
	return setup.Game, foes, nil
}

// estimate simulates the table's fight, with any opponents that the ask adds.
func (q *seatQuery) estimate(ctx context.Context, ask *wire.Ask, reply *wire.Reply) error {
	if err := q.room.mayRun(q.seat, engine.GM); err != nil {
		return err
	}
	game, foes, err := q.opponents(ask)
	if err != nil {
		return err
	}
	work := func(ctx context.Context, job *queue.Job) (*wire.Estimate, error) {
		return estimateOf(ctx, job, game, foes)
	}
	reply.Estimate, err = queue.Run(ctx, queue.Shared, estimateFights, work)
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
	estimate := &wire.Estimate{
		Fights: result.Fights, Win: engine.Uncertain(result.WinRate), Down: *riskOf(result.DownRate),
		Rounds: result.Rounds.Median, Grade: string(result.Grade), LeftOut: result.LeftOut,
	}
	if result.DeathRate > 0 {
		estimate.Death = riskOf(result.DeathRate)
	}
	return estimate, nil
}

// riskOf is the odds of something bad, so a low chance has a good tone.
func riskOf(rate float64) *engine.Odds {
	risk := engine.Uncertain(rate)
	risk.Tone = engine.Uncertain(1 - rate).Tone
	return &risk
}

// balance proposes the opponents that would make the table's fight as hard as the ask says.
func (q *seatQuery) balance(ctx context.Context, ask *wire.Ask, reply *wire.Reply) error {
	if err := q.room.mayRun(q.seat, engine.GM); err != nil {
		return err
	}
	wanted := sim.Grade(ask.Text)
	if !slices.Contains(sim.Grades, wanted) {
		return fault.Refuse("A fight cannot be %.40q: the choices are easy, fair and deadly.", ask.Text)
	}
	game, foes, err := q.opponents(ask)
	if err != nil {
		return err
	}
	for _, foe := range foes {
		// Each simulated fight deals the hidden cards afresh, so what these draw does not matter.
		if refusal := engine.Play(game, &foe, &engine.Env{Chance: engine.NewSeeded(0)}); refusal != nil {
			return fault.FromRefusal(refusal)
		}
	}
	rules, _ := q.table.hub.rulesWithPacks(&q.snapshot)
	work := func(ctx context.Context, job *queue.Job) (*wire.Estimate, error) {
		return proposeFoes(ctx, job, rules, game, wanted, q.table.hub.cfg.ProposalSeed())
	}
	reply.Estimate, err = queue.Run(ctx, queue.Shared, 2*estimateFights+sim.ProposalFights, work)
	return explainSimError(err)
}

// proposeFoes gives an estimate with the opponents to add. It adds none to a fight that is hard enough already.
func proposeFoes(
	ctx context.Context, job *queue.Job, rules engine.Rules, game engine.State, wanted sim.Grade, seed uint64,
) (*wire.Estimate, error) {
	current, err := estimateOf(ctx, job, game, nil)
	if err == nil && sim.Grade(current.Grade).Compare(wanted) >= 0 {
		return current, nil
	}
	proposal, err := sim.Propose(ctx, rules, game, wanted, seed)
	if err != nil {
		return nil, err
	}
	// The figure must be the one that the GM sees once they are added.
	estimate, err := estimateOf(ctx, job, game, proposal.Commands)
	if err != nil {
		return nil, err
	}
	estimate.Foes = proposal.Commands
	return estimate, nil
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
