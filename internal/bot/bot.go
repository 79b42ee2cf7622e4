// Package bot chooses moves for any seat of any game, from what that seat's character sees.
package bot

import (
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Strength is a way of choosing. The zero value is Quick.
type Strength string

const (
	// Random picks any of the moves that Strong would weigh. It is a yardstick.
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
	dice   engine.Seeded
	quick  engine.Plan
	plans  engine.Plans
	search search
}

// Reseed makes the choices that follow repeatable.
func (b *Bot) Reseed(seed uint64) { b.dice.Reseed(seed) }

// Plan is an actor's move, or nil if there is nothing for them to do. It lasts until the next call.
// At a table, give it the state as KnownTo the actor.
func (b *Bot) Plan(s engine.State, actor engine.ID, strength Strength) *engine.Plan {
	if !s.Quick(actor, &b.dice, &b.quick) {
		return nil
	}
	if strength != Random && strength != Strong || !b.listMoves(s, actor) {
		return &b.quick
	}
	if strength == Random {
		return &b.plans[b.dice.IntN(len(b.plans))]
	}
	return &b.plans[b.search.best(s, actor, b.plans, uint64(b.dice.IntN(1<<31-1)))]
}

// listMoves puts the quick move first, and then the other legal candidates. It says whether there is a choice.
func (b *Bot) listMoves(s engine.State, actor engine.ID) bool {
	now := &b.search.root
	now.Clear()
	if s.ReadFightStatus(now); now.Round == 0 || now.Life[engine.Heroes] == 0 || now.Life[engine.Foes] == 0 {
		return false
	}
	b.plans = b.plans[:0]
	b.plans.Add(actor, "").Take(&b.quick.Command).Routine = b.quick.Routine
	s.Candidates(actor, &b.plans)
	kept := 1
	for i := 1; i < len(b.plans); i++ {
		plan := &b.plans[i]
		if !slices.ContainsFunc(b.plans[:kept], plan.Same) && engine.Check(s, &plan.Command) == nil {
			b.plans[kept], b.plans[i] = b.plans[i], b.plans[kept]
			kept++
		}
	}
	b.plans = b.plans[:kept]
	return kept > 1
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
	if plan.Decision = s.Shared().Question; plan.Decision == 0 {
		plan.Decision = s.Shared().Turn
	}
	return plan.Command, true
}

// Hint is a suggested move and what speaks for it.
type Hint struct {
	Command engine.Command `json:"command"`
	Reason  string         `json:"reason"`
}

// Suggest is the strong bot's move. Asking twice gives the same answer.
func Suggest(s engine.State, actor engine.ID) (Hint, bool) {
	cmd, found := Choose(s, actor, Strong, uint64(s.Shared().Serial))
	if !found {
		return Hint{}, false
	}
	return Hint{Command: cmd, Reason: s.KnownTo(actor).Reason(&cmd)}, true
}
