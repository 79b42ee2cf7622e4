package power

import (
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/lists"
)

// This file weighs powers for bots, in damage. It reads no hand but the bearer's.

// Choice is the best use that a bot sees for one power. It has no Power if there is none.
type Choice struct {
	Power  *Power
	Chosen Chosen
	// Worth is the good that it would do, less what it costs.
	Worth float64
	paid  payment
}

// Weigh finds the best use of a power, a spell or a miracle. It leaves to the game whether the moment is right.
func (r Runner) Weigh(bearer engine.ID, p *Power) Choice {
	c := r.callOf(bearer, p)
	if c.obstacle() != noObstacle || !c.chooseBest() || !c.hasEffect(false) {
		return Choice{}
	}
	choice := Choice{Power: p, Chosen: c.chosen}
	if p.Cost.Cards > 0 {
		hand := c.pricedHand()
		choice.paid = hand.cheapest(p.Cost)
		if !choice.paid.isPossible() {
			return Choice{}
		}
	}
	choice.Worth = c.netWorth(choice.paid)
	return choice
}

// WeighOn is a choice that has one target, turned on someone else. It has no Power if they cannot be picked.
func (r Runner) WeighOn(bearer engine.ID, choice Choice, target engine.ID) Choice {
	c := r.callOf(bearer, choice.Power)
	place := slices.Index(choice.Chosen[:], choice.Chosen.Only())
	c.target = r.host.Facts(target)
	c.chosen[place] = target
	if c.whyNotChosen(chosenTargets[place]) != "" || !c.hasEffect(false) {
		return Choice{}
	}
	choice.Chosen = c.chosen
	choice.Worth = c.netWorth(choice.paid)
	return choice
}

// leastTestChance keeps a bot, and so a suggestion, from a test that would most likely fail.
const leastTestChance = 0.35

func (c *call) netWorth(paid payment) float64 {
	p := c.power
	worth := c.effectsWorth()
	if p.HasTest() {
		chance := c.host.TestChance(c.bearer.ID, p.Test)
		if chance < leastTestChance {
			return 0
		}
		worth = worth*chance - c.host.CardWorth(c.bearer.ID, card.None)
	}
	return worth - paid.price - float64(p.Cost.Damage)*c.bearer.frailty() - reserveWorth(p.Per)
}

// reserveWorth is what a use is worth keeping for later.
func reserveWorth(per Period) float64 {
	switch per {
	case PerEncounter:
		return 0.1
	case PerDay, PerSession:
		return 0.3
	}
	return 0
}

// frailty is what one damage matters to someone, which is more the nearer they are to falling.
func (f *Facts) frailty() float64 { return 0.7 + 1/float64(max(f.Life, 1)) }

// forTarget turns the good that an effect does its target into the good that it does the bearer's side.
func (c *call) forTarget(good float64) float64 {
	if c.isOnAlly() {
		return good
	}
	return -good
}

// effectsWorth adds up the effects on the chosen targets. Those after an attack count by its chance to hurt.
// Outside a fight only healing is worth anything.
func (c call) effectsWorth() float64 {
	const usualChanceToHurt = 0.6
	inFight := c.host.InFight()
	total, chance := 0.0, 1.0
	var attacked Target
	effects := c.power.effects()
	for i := range effects {
		e := &effects[i]
		k := e.kind()
		if !inFight && e.Kind != KindHeal {
			continue
		}
		target := c.power.targetOf(e)
		if attacked != "" && target != "" && !target.isOwnSide() {
			target = attacked
		}
		c.effect = e
		worth := 0.0
		c.eachOf(target, func(reached call) bool {
			worth += k.worth(reached)
			return true
		})
		total += worth * chance
		if e.Kind == KindAttack {
			attacked = target
			chance *= min(max(worth, 0), usualChanceToHurt)
		}
	}
	return total
}

// Best is someone's best action, or draw action, among their powers that are the round's attack or among those that
// are not. The game must know that they have the action for it.
func (r Runner) Best(id engine.ID, when Trigger, isAttack bool) Choice {
	var best Choice
	for p := range r.of(id).powers {
		if p.When == when && p.IsAttack() == isAttack {
			best = better(best, r.Weigh(id, p))
		}
	}
	return best
}

// better is the choice that is worth more, unless neither is worth anything.
func better(best, other Choice) Choice {
	if other.Worth > best.Worth {
		return other
	}
	return best
}

// Plan makes a plan into the command for a choice of someone's power.
func (r Runner) Plan(id engine.ID, choice Choice, plan *engine.Plan) {
	plan.Start(id, VerbUse).Called(choice.Power.Name)
	choice.Aim(plan)
	if choice.paid.positions != 0 {
		hand := pricedHand{cards: *r.host.Hand(id)}
		hand.appendTo(&plan.Cards, choice.paid)
	}
}

// Aim adds a choice's targets to a plan, such as one for a spell.
func (choice Choice) Aim(plan *engine.Plan) {
	if choice.Power.asksForTargets() {
		plan.Targets = choice.Chosen.appendTo(plan.Targets)
	}
}

// Quick plans the answer of someone whom a power's question awaits.
func (r Runner) Quick(id engine.ID, plan *engine.Plan) {
	if r.Asking != AskWindow {
		plan.Start(id, VerbSwap).With(r.bestTrade(id))
		return
	}
	var best Choice
	for _, o := range r.Offers {
		if o.Bearer == id {
			best = better(best, r.Weigh(id, r.exactly(o.Ref)))
		}
	}
	if best.Power == nil {
		plan.Start(id, r.game().PassVerb()).Routine = true
		return
	}
	r.Plan(id, best, plan)
}

// Answers adds the answers that a search should weigh, for someone whom a power's question awaits.
func (r Runner) Answers(id engine.ID, plans *engine.Plans) {
	if r.Asking != AskWindow {
		plans.Add(id, VerbSwap).With(r.bestTrade(id))
		if r.Asking == AskGive && id == r.Current().Bearer {
			plans.Add(id, VerbSwap).With(r.bestOf(id, r.tradedFrom(id)))
		}
		return
	}
	plans.Add(id, r.game().PassVerb())
	for _, o := range r.Offers {
		if o.Bearer == id {
			r.addUses(id, r.exactly(o.Ref), plans)
		}
	}
}

// Candidates adds the uses of someone's actions, or draw actions, that a search should weigh. Some may be illegal.
func (r Runner) Candidates(id engine.ID, when Trigger, plans *engine.Plans) {
	for p := range r.of(id).powers {
		if p.When == when {
			r.addUses(id, p, plans)
		}
	}
}

// addUses adds a power's best use, unless all that it does is left to the GM.
func (r Runner) addUses(id engine.ID, p *Power, plans *engine.Plans) {
	if choice := r.Weigh(id, p); choice.Power != nil && !p.IsOnlyText() {
		r.Plan(id, choice, plans.Add(id, VerbUse))
	}
}

// mainEffect is the first that the rules enforce, or else the text.
func (p *Power) mainEffect() *Effect {
	effects := p.effects()
	for i := range effects {
		if effects[i].Kind != KindText {
			return &effects[i]
		}
	}
	return &effects[0]
}

// Reason says what speaks for a legal VerbUse, VerbSwap or pass.
func (r Runner) Reason(cmd *engine.Command) string {
	switch {
	case cmd.Verb == VerbUse:
		return r.ReasonFor(cmd.Actor, r.Find(cmd.Actor, cmd.Name), cmd.Targets)
	case cmd.Verb != VerbSwap:
		return "No power is worth using just now."
	case r.Asking == AskRecall:
		return "It is the best of the discards."
	}
	return "It is the card that you would miss least."
}

// ReasonFor says what speaks for using a power, a spell or a miracle on some legal targets. It gives the reason of the
// effect that is worth most.
func (r Runner) ReasonFor(bearer engine.ID, p *Power, targets []engine.ID) string {
	c := r.callOf(bearer, p)
	_ = c.checkTargets(targets) // this chooses them
	best := p.mainEffect()
	most := 0.0
	effects := p.leadingEffects()
	for i := range effects {
		c.effect = &effects[i]
		for reached := range c.targets {
			if worth := c.effect.kind().worth(reached); worth > most {
				best, most = c.effect, worth
			}
		}
	}
	whom := "your side"
	if target := p.targetOf(best); target == Foes {
		whom = "the other side"
	} else if target != Allies {
		whom = r.name(c.single(target))
	}
	return fmt.Sprintf(best.kind().reason, p.Name, whom)
}

// LeftOut adds the names of someone's powers that bots cannot judge in full, since the GM rules on what they do.
func (r Runner) LeftOut(id engine.ID, names []string) []string {
	for p := range r.of(id).powers {
		if p.IsLeftToGM() {
			names = lists.AppendNew(names, p.Name)
		}
	}
	return names
}

// CouldUse is whether, by public facts, someone has an action or a draw action that they might use.
func (r Runner) CouldUse(id engine.ID, when Trigger) bool { return r.couldUse(id, when, true) }

// CouldUseAction is CouldUse for an action, which counts one that is the round's attack only if they may still attack.
func (r Runner) CouldUseAction(id engine.ID, mayAttack bool) bool {
	return r.couldUse(id, AsAction, mayAttack)
}

func (r Runner) couldUse(id engine.ID, when Trigger, mayAttack bool) bool {
	for p := range r.of(id).powers {
		if p.When != when || p.IsAttack() && !mayAttack {
			continue
		}
		if c := r.callOf(id, p); c.obstacle() == noObstacle && c.hasTargets() {
			return true
		}
	}
	return false
}

// hasTargets is whether someone could be picked for each target that needs it. Unlike chooseBest it reads no hand.
func (c call) hasTargets() bool {
	for _, target := range chosenTargets {
		found := !c.power.chooses(target)
		for c.target = range c.cast {
			found = found || c.whyNotChosen(target) == ""
		}
		if !found {
			return false
		}
	}
	return true
}
