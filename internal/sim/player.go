package sim

import (
	"context"
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/bot"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

const (
	// MaxRounds is how long a fight may last before it counts as one that never ends.
	MaxRounds = 200
	// maxMoves stops a fight in which even the rounds stand still.
	maxMoves = 200_000
)

// player plays fights one after another in the same memory.
type player struct {
	arena  *Arena
	config Config
	state  engine.State
	chance engine.Seeded
	env    engine.Env
	dealer engine.Dealer
	bot    bot.Bot
	survey engine.FightStatus
	// shares is the fight in progress, in cast order.
	shares []share
}

// share is one character's part in a fight, or in many.
type share struct {
	engine.Fighter
	dealt, taken, downs int
}

// fight is how one fight went.
type fight struct {
	number, rounds, decisions int
	outcome                   Outcome
}

// Outcome is how a fight ended for the heroes.
type Outcome string

const (
	Won        Outcome = "won"
	Lost       Outcome = "lost"
	Unfinished Outcome = "unfinished"
)

func newPlayer(a *Arena, config Config) *player {
	p := &player{arena: a, config: config, state: a.start.Clone()}
	p.env.Chance = &p.chance
	return p
}

// mix spreads neighbouring numbers over all 64 bits (SplitMix64).
func mix(n uint64) uint64 {
	n = (n ^ n>>30) * 0xbf58476d1ce4e5b9
	n = (n ^ n>>27) * 0x94d049bb133111eb
	return n ^ n>>31
}

// begin sets up a fight from the seed and its number alone, so that it is the same whoever plays it.
func (p *player) begin(number int) error {
	seed := mix(mix(p.config.Seed+1) + uint64(number))
	p.chance.Reseed(seed)
	p.bot.Reseed(mix(seed))
	p.state.CopyFrom(p.arena.start)
	p.survey.Clear()
	if err := p.arena.open(p, number); err != nil {
		return err
	}
	p.state.ReadFightStatus(&p.survey)
	p.shares = p.shares[:0]
	for _, fighter := range p.survey.Fighters {
		p.shares = append(p.shares, share{Fighter: fighter})
	}
	return nil
}

func (p *player) play(ctx context.Context, number int) (fight, error) {
	f := fight{number: number, outcome: Unfinished}
	if err := p.begin(number); err != nil {
		return f, err
	}
	now, first, slow := &p.survey, p.survey.Round, p.config.slow()
	for moves, starter := 0, engine.Nobody; !now.Over() && now.Round-first < MaxRounds && moves < maxMoves; moves++ {
		if slow && ctx.Err() != nil {
			return f, ctx.Err()
		}
		if !now.Answer {
			starter, f.rounds = now.Next, now.Round-first+1
		}
		decided, err := p.move()
		if err != nil {
			return f, fmt.Errorf("fight %d: %w", number, err)
		}
		if decided {
			f.decisions++
		}
		life := now.Life
		if p.state.ReadFightStatus(now); now.Life != life {
			p.account(starter)
		}
	}
	switch {
	case !now.Over():
	case now.Life[engine.Heroes] > 0:
		f.outcome = Won
	default:
		f.outcome = Lost
	}
	return f, nil
}

// move has a bot play for whoever is next, and says whether that was a decision.
func (p *player) move() (bool, error) {
	actor, strength := p.survey.Next, p.config.HeroBot
	if p.config.FoeBot != strength && p.survey.SideOf(actor) == engine.Foes {
		strength = p.config.FoeBot
	}
	plan := p.bot.Plan(p.state, actor, strength)
	if plan == nil {
		return false, fmt.Errorf("the bot has no move for character %d", actor)
	}
	// Every move is checked as at a table, so that a bot which misreads a pack cannot skew the figures.
	if r := engine.Play(p.state, &plan.Command, &p.env); r != nil {
		return false, fmt.Errorf("the bot’s %s was refused: %w", plan.Verb, r)
	}
	return !plan.Routine, nil
}

// account credits the damage of an action to whoever started it, if it fell on the other side.
func (p *player) account(starter engine.ID) {
	for i, fighter := range p.survey.Fighters {
		hurt := &p.shares[i]
		lost := hurt.Life - fighter.Life
		if hurt.Life = fighter.Life; lost <= 0 {
			continue
		}
		if hurt.taken += lost; hurt.Life == 0 {
			hurt.downs = 1
		}
		for j := range p.shares {
			if by := &p.shares[j]; by.ID == starter && by.Side != hurt.Side {
				by.dealt += lost
			}
		}
	}
}
