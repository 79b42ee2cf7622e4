package sim

import (
	"context"
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/bot"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

const (
	// MaxRounds is how long a fight may last before it is given up, even if it is still getting somewhere.
	MaxRounds = 200
	// maxMoves stops a fight in which even the rounds stand still.
	maxMoves = 200_000
)

// A runner plays fights one after another in the same memory.
type runner struct {
	arena  *Arena
	config Config
	state  engine.State
	rng    engine.Seeded
	env    engine.Env
	dealer engine.Dealer
	bot    bot.Bot
	// status and fighters are of the fight in progress. The fighters are in cast order.
	status   engine.FightStatus
	fighters []fighterStats
}

// fighterStats is the damage that one character dealt and took, in one fight or in many.
type fighterStats struct {
	engine.Fighter
	startingLife, dealt, taken int
	// downs counts the fights in which they went down, and deaths those in which they died.
	downs, deaths int
}

// fightStats is how one fight went.
type fightStats struct {
	number, rounds, decisions int
	outcome                   Outcome
}

// Outcome is how a fight ended for the heroes.
type Outcome string

const (
	Won  Outcome = "won"
	Lost Outcome = "lost"
	// Unfinished is a stand-off, or a fight that was given up after MaxRounds.
	Unfinished Outcome = "unfinished"
)

func outcomeOf(status *engine.FightStatus) Outcome {
	switch {
	case status.Life[engine.Heroes] == 0:
		return Lost
	case status.Life[engine.Foes] == 0:
		return Won
	}
	return Unfinished
}

func newRunner(a *Arena, config Config) *runner {
	r := &runner{arena: a, config: config, state: a.start.Clone()}
	r.env.Chance = &r.rng
	return r
}

// hashSeed spreads neighbouring numbers over all 64 bits (SplitMix64).
func hashSeed(n uint64) uint64 {
	n = (n ^ n>>30) * 0xbf58476d1ce4e5b9
	n = (n ^ n>>27) * 0x94d049bb133111eb
	return n ^ n>>31
}

// setUp prepares a fight from the seed and its number alone, so that it is the same whichever worker plays it.
func (r *runner) setUp(number int) error {
	seed := hashSeed(hashSeed(r.config.Seed+1) + uint64(number))
	r.rng.Reseed(seed)
	r.bot.Reseed(hashSeed(seed))
	r.state.CopyFrom(r.arena.start)
	r.status.Clear()
	if err := r.arena.startFight(r, number); err != nil {
		return err
	}
	r.state.ReadFightStatus(&r.status)
	r.fighters = r.fighters[:0]
	for _, fighter := range r.status.Fighters {
		r.fighters = append(r.fighters, fighterStats{Fighter: fighter, startingLife: fighter.Life})
	}
	return nil
}

func (r *runner) playFight(ctx context.Context, number int) (fightStats, error) {
	fight := fightStats{number: number, outcome: Unfinished}
	if err := r.setUp(number); err != nil {
		return fight, err
	}
	status := &r.status
	firstRound := status.Round
	slow := r.config.hasSlowBot()
	// starter is whoever began the action in progress.
	starter := engine.Nobody
	for range maxMoves {
		if status.Over() || status.Round-firstRound >= MaxRounds {
			break
		}
		if slow && ctx.Err() != nil {
			return fight, ctx.Err()
		}
		if !status.Answer {
			starter = status.Next
			fight.rounds = status.Round - firstRound + 1
		}
		wasDecision, err := r.playMove()
		if err != nil {
			return fight, fmt.Errorf("fight %d: %w", number, err)
		}
		if wasDecision {
			fight.decisions++
		}
		lifeBefore := status.Life
		r.state.ReadFightStatus(status)
		if status.Life != lifeBefore {
			r.recordDamage(status.Principal(starter))
		}
	}
	fight.outcome = outcomeOf(status)
	r.recordDeaths()
	return fight, nil
}

// playMove has a bot play for whoever is next. A pass or a forced answer is not a decision.
func (r *runner) playMove() (wasDecision bool, err error) {
	actor := r.status.Next
	strength := r.config.HeroBot
	if r.config.FoeBot != strength && r.status.SideOf(actor) == engine.Foes {
		strength = r.config.FoeBot
	}
	plan := r.bot.Plan(r.state, actor, strength)
	if plan == nil {
		return false, fmt.Errorf("the bot has no move for character %d", actor)
	}
	// Every move is checked as at a table, so that a bot which misreads a pack cannot skew the figures.
	if refusal := engine.Play(r.state, &plan.Command, &r.env); refusal != nil {
		return false, fmt.Errorf("the bot’s %s was refused: %w", plan.Verb, refusal)
	}
	return !plan.Routine, nil
}

// recordDeaths notes who has died in the fight. A hero who bleeds to death loses no life as they do.
func (r *runner) recordDeaths() {
	for i, now := range r.status.Fighters {
		if now.Dead && !r.fighters[i].Dead {
			r.fighters[i].deaths = 1
		}
	}
}

// recordDamage notes who has lost life. It credits whoever started the action, if they are on the other side.
// What a summoned creature deals is its summoner's, and what it takes is nobody's.
func (r *runner) recordDamage(starter engine.ID) {
	for i, now := range r.status.Fighters {
		hurt := &r.fighters[i]
		lost := hurt.Life - now.Life
		hurt.Life = now.Life
		if lost <= 0 {
			continue
		}
		hurt.taken += lost
		if hurt.Life == 0 {
			hurt.downs = 1
		}
		for j := range r.fighters {
			if by := &r.fighters[j]; by.ID == starter && by.Side != hurt.Side {
				by.dealt += lost
			}
		}
	}
}
