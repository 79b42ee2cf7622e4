// Package bot chooses moves for any seat of any game, from what that seat's character sees.
// bot.go picks among a game's own plans, search.go is the strong bot's search, and hint.go gives advice to a person.
package bot

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Strength is a way of choosing. The zero value is Quick.
type Strength string

const (
	// Random picks any of the moves that Strong would weigh. It is a baseline to measure the others against.
	Random Strength = "random"
	// Quick follows each game's rules of thumb.
	Quick Strength = "quick"
	// Strong plays its moves out against guesses at the cards that it cannot see.
	Strong Strength = "strong"
)

func ParseStrength(text string) (Strength, error) {
	if s := Strength(text); s == Random || s == Quick || s == Strong {
		return s, nil
	}
	return Quick, fmt.Errorf("there is no %q bot: the strengths are random, quick and strong", text)
}

// Bot keeps the memory that choosing needs. It serves one game and one goroutine, and is not copied after use.
type Bot struct {
	rng    engine.Seeded
	quick  engine.Plan
	plans  engine.Plans
	search search
}

// Reseed makes the choices that follow repeatable.
func (b *Bot) Reseed(seed uint64) { b.rng.Reseed(seed) }

// Plan is an actor's move, or nil if there is nothing for them to do. It lasts until the next call.
// At a table, give it the state as KnownTo the actor.
func (b *Bot) Plan(s engine.State, actor engine.ID, strength Strength) *engine.Plan {
	if !s.Quick(actor, &b.rng, &b.quick) {
		return nil
	}
	if strength != Random && strength != Strong {
		return &b.quick
	}
	b.listPlans(s, actor)
	if len(b.plans) < 2 {
		return &b.quick
	}
	if strength == Random {
		return &b.plans[b.rng.IntN(len(b.plans))]
	}
	seed := uint64(b.rng.IntN(math.MaxInt32))
	return &b.plans[b.search.best(s, actor, b.plans, seed)]
}

// listPlans puts the quick move first, and then the other legal candidates. Outside a fight it lists nothing.
func (b *Bot) listPlans(s engine.State, actor engine.ID) {
	b.plans = b.plans[:0]
	fight := &b.search.atStart
	fight.Clear()
	s.ReadFightStatus(fight)
	if fight.Round == 0 || fight.Life[engine.Heroes] == 0 || fight.Life[engine.Foes] == 0 {
		return
	}
	quick := b.plans.Add(actor, "").Take(&b.quick.Command)
	quick.Routine = b.quick.Routine
	s.Candidates(actor, &b.plans)
	kept := 1
	for i := 1; i < len(b.plans); i++ {
		plan := &b.plans[i]
		if !slices.ContainsFunc(b.plans[:kept], plan.Same) && engine.Check(s, &plan.Command) == nil {
			// A swap, unlike a copy, leaves each plan with memory of its own.
			b.plans[kept], b.plans[i] = b.plans[i], b.plans[kept]
			kept++
		}
	}
	b.plans = b.plans[:kept]
}

// Choose is a legal command for an actor, or false if there is nothing for them to do. It leaves the state alone.
// The same seed gives the same choice, wherever the cards that the actor cannot see may lie.
func Choose(s engine.State, actor engine.ID, strength Strength, seed uint64) (engine.Command, bool) {
	var b Bot
	b.Reseed(seed)
	plan := b.Plan(s.KnownTo(actor), actor, strength)
	if plan == nil {
		return engine.Command{}, false
	}
	plan.Decision = cmp.Or(s.Shared().Question, s.Shared().Turn)
	return plan.Command, true
}
