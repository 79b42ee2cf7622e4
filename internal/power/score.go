package power

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// This file holds what a game needs of powers when it settles an action by its outcome, with no cards named.

// CheckUnnamedUse is CheckUse for a cost whose cards are not named. That they match is the player's word.
func (r Runner) CheckUnnamedUse(cmd *engine.Command) *engine.Refusal {
	p := r.Find(cmd.Actor, cmd.Name)
	if p == nil {
		return r.CheckUse(cmd)
	}
	c := r.callOf(cmd.Actor, p)
	if refusal := c.checkMoment(); refusal != nil {
		return refusal
	}
	if refusal := c.checkTargets(cmd.Targets); refusal != nil {
		return refusal
	}
	switch {
	case c.bearer.Cards < p.Cost.Cards:
		return c.refuse("%s costs %s.", p.Name, p.Cost.describeCards())
	case p.Has(KindTrump):
		return c.refuse("%s takes a suit from the cards that pay for it, so they must be named.", p.Name)
	case p.When.isChosen():
		return r.host.CheckIdle(cmd.Actor)
	}
	return nil
}

// DoUnnamedUse is DoUse for a command that CheckUnnamedUse accepts. It gives the power.
func (r Runner) DoUnnamedUse(cmd *engine.Command) *Power {
	p := r.Find(cmd.Actor, cmd.Name)
	paid := *cmd
	paid.Cards = engine.PickUnnamed(*r.host.Hand(cmd.Actor), p.Cost.Cards, r.env)
	r.DoUse(&paid)
	return p
}

// PassUpBeforeDamage lets go the powers that could have been chosen before the attack in progress landed.
// Those that happen by themselves stay.
func (r Runner) PassUpBeforeDamage() {
	r.Offers = slices.DeleteFunc(r.Offers, func(o Offer) bool {
		p := r.exactly(o.Ref)
		return p != nil && p.IsOptional() && p.When.isBeforeDamage()
	})
}

// AttacksOneChosen is whether a power's attack is on the one character who is picked for it.
func (p *Power) AttacksOneChosen() bool {
	i := slices.IndexFunc(p.Effects, func(e Effect) bool { return e.Kind == KindAttack })
	if i < 0 {
		return false
	}
	target := p.targetOf(&p.Effects[i])
	for _, other := range chosenTargets {
		if p.chooses(other) != (other == target) {
			return false
		}
	}
	return slices.Contains(chosenTargets[:], target)
}

// DefendersToCome lists those whom the attack in progress has yet to be turned on.
func (r Runner) DefendersToCome() []engine.ID {
	if r.Main.Awaits != awaitsAttack {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(r.Main.Targets), func(id engine.ID) bool { return !r.host.Facts(id).Up })
}

// Outcomes fills in what could come of using a power: its test, or else its attack, or else only the paying of its
// cost. It gives whom that attack could reach, for the game to describe.
func (r Runner) Outcomes(bearer engine.ID, p *Power, into *engine.Outcomes) (victims []engine.ID) {
	switch {
	case p.HasTest():
		into.Checks = engine.PassOrFail()
	case p.AttacksOneChosen():
		into.Chosen = true
		return into.Base.Targets.Options
	case p.Has(KindAttack):
		return r.standingEnemies(bearer)
	case p.Cost.Cards > 0:
		into.Checks = []engine.CheckOutcome{{Label: "Paid", Success: true}}
	}
	return nil
}

func (r Runner) standingEnemies(id engine.ID) []engine.ID {
	var ids []engine.ID
	side := r.host.Facts(id).Side
	for other := range r.cast {
		if other.Up && other.Side != side {
			ids = append(ids, other.ID)
		}
	}
	return ids
}
