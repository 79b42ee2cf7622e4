package power

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// This file sets powers off. A moment only adds to the Offers, and Run then takes them up.

// BeginFight is the start of a fight, which is the start of its first round too.
func (r Runner) BeginFight() {
	r.offerToAll(OnFight)
	r.offerToAll(OnRound)
}

// BeginRound is the start of any later round.
func (r Runner) BeginRound() {
	r.Renew(PerRound)
	r.offerToAll(OnRound)
}

// Announce is the start of an attack, before any defence. An attack on several is announced for each in turn.
func (r Runner) Announce(attacker, defender engine.ID) {
	if r.Attack == (Parties{}) {
		r.Fired = r.Fired[:0]
	}
	r.Attack = Parties{attacker, defender}
	r.Cancelled = false
	r.offerToSide(OnAttacked, OnAllyAttacked, r.Attack, nil)
}

// Reveal is the moment when the attacker's cards are face up.
func (r Runner) Reveal(attacker, defender engine.ID, cards card.Pile) {
	r.Attack = Parties{attacker, defender}
	r.offer(attacker, OnAttacks, r.Attack, cards)
}

// Land follows an attack's damage, if it did any. It takes the cards that each party played.
func (r Runner) Land(attacker, defender engine.ID, attack, defence card.Pile) {
	parties := Parties{attacker, defender}
	if r.Main.Awaits == awaitsAttack && !slices.Contains(r.Main.Hurt, defender) {
		r.Main.Hurt = append(r.Main.Hurt, defender)
	}
	r.offer(attacker, OnHits, parties, attack)
	if r.host.Facts(defender).Up {
		r.offerToSide(OnHurt, OnAllyHurt, parties, defence)
	} else {
		r.offerToSide(OnFalls, OnAllyFalls, parties, defence)
	}
}

// Fall is someone's going down, dying or being defeated by anything but an attack. The cause may be Nobody.
func (r Runner) Fall(fallen, cause engine.ID) {
	r.offerToSide(OnFalls, OnAllyFalls, Parties{cause, fallen}, nil)
}

// AttackGoesOn is false once a power has cancelled the attack in progress, or has put either party out of it.
// It is for an attack that has yet to land, which then fails against this defender.
func (r Runner) AttackGoesOn() bool {
	if r.Attack == (Parties{}) {
		return true
	}
	return !r.Cancelled && r.host.Facts(r.Attack.Attacker).Up && r.isAttackable(r.Attack.Defender)
}

// isAttackable counts a collapsed hero in Showdown, who has fallen but has a life left to lose.
func (r Runner) isAttackable(id engine.ID) bool {
	facts := r.host.Facts(id)
	return facts.Present && facts.Life > 0
}

// NextDefender takes the next target of an attack on several, or gives Nobody if it is over. The game then attacks
// them with the same cards and total, beginning with Announce.
func (r Runner) NextDefender() engine.ID {
	u := &r.Main
	if u.Awaits != awaitsAttack || !r.host.Facts(u.Bearer).Up {
		return engine.Nobody
	}
	for len(u.Targets) > 0 {
		next := u.Targets[0]
		u.Targets = slices.Delete(u.Targets, 0, 1)
		if r.host.Facts(next).Up {
			return next
		}
	}
	return engine.Nobody
}

// EndAttack follows every attack, whether or not it landed.
func (r Runner) EndAttack() {
	r.Attack = Parties{}
	r.Cancelled = false
	r.Fired = r.Fired[:0]
	if u := &r.Main; u.Awaits == awaitsAttack {
		u.Awaits = ""
		u.Targets = u.Targets[:0]
	} else {
		r.endAction()
	}
}

func (r Runner) offerToAll(when Trigger) {
	if !r.Triggers.Has(when) {
		return
	}
	for who := range r.cast {
		r.offer(who.ID, when, Parties{}, nil)
	}
}

// offerToSide sets off one trigger for the defender, and another for the rest of their side, in cast order.
func (r Runner) offerToSide(own, allied Trigger, parties Parties, played card.Pile) {
	if !r.Triggers.Has(allied) {
		r.offer(parties.Defender, own, parties, played)
		return
	}
	side := r.host.Facts(parties.Defender).Side
	for who := range r.cast {
		if who.ID == parties.Defender {
			r.offer(who.ID, own, parties, played)
		} else if who.Side == side && who.Up {
			r.offer(who.ID, allied, parties, nil)
		}
	}
}

// offer sets off one character's powers. It tests the cards that they played, and leaves all else until the power's
// turn comes.
func (r Runner) offer(id engine.ID, when Trigger, parties Parties, played card.Pile) {
	if !r.Triggers.Has(when) {
		return
	}
	for p := range r.of(id).powers {
		ref := Ref{id, p.Name}
		if p.When == when && r.offerIndex(ref) < 0 && p.If.isPlayed(played, r.host.Facts(id).Trump) {
			r.Offers = append(r.Offers, Offer{ref, parties})
		}
	}
}

// isPlayed is whether some cards meet the condition on a card, if there is one.
func (condition *Condition) isPlayed(played card.Pile, trump card.Suit) bool {
	meets := func(c card.Card) bool { return condition.Card.allows(c, trump) }
	return condition.Card == "" || slices.ContainsFunc(played, meets)
}

func (r Runner) offerIndex(ref Ref) int {
	return slices.IndexFunc(r.Offers, func(o Offer) bool { return o.Ref == ref })
}

func (r Runner) isFall(o Offer) bool {
	p := r.exactly(o.Ref)
	return p != nil && (p.When == OnFalls || p.When == OnAllyFalls)
}

// takeOffers starts the first power in cast order that happens by itself. When none is left, it opens the window for
// those of the others that can be used.
func (r Runner) takeOffers() {
	for who := range r.cast {
		for i, o := range r.Offers {
			if o.Bearer != who.ID {
				continue
			}
			if p := r.exactly(o.Ref); p != nil && !p.IsOptional() {
				r.Offers = slices.Delete(r.Offers, i, i+1)
				if c, stands := r.callFor(o); stands {
					c.react(nil)
				}
				return
			}
		}
	}
	r.Offers = slices.DeleteFunc(r.Offers, func(o Offer) bool {
		_, stands := r.callFor(o)
		return !stands
	})
	for who := range r.cast {
		if slices.ContainsFunc(r.Offers, func(o Offer) bool { return o.Bearer == who.ID }) {
			r.ask(AskWindow, who.ID)
		}
	}
}

// callFor is the use of an offer on its best targets, and whether by public facts it can be made now.
func (r Runner) callFor(o Offer) (call, bool) {
	c := r.newCall(o.Bearer, r.exactly(o.Ref), o.Parties)
	if c.power == nil || slices.Contains(r.Fired, o.Ref) || !c.isStillMoment() {
		return c, false
	}
	stands := c.obstacle() == noObstacle && c.chooseBest() && c.hasEffect(true)
	return c, stands
}

// isStillMoment is whether nothing has happened since the power was set off that takes its moment away.
func (c *call) isStillMoment() bool {
	when := c.power.When
	isDefender := c.bearer.ID == c.Attack.Defender
	switch {
	case !c.bearer.Present || !c.bearer.Up && when != OnFalls:
		return false
	case when == OnFight || when == OnRound:
		return c.host.InFight()
	case !when.isBeforeDamage():
		return true
	case c.Attack == Parties{} || !c.AttackGoesOn():
		return false
	}
	// A guard changes who is attacked.
	return when == OnAttacks || isDefender == (when == OnAttacked)
}

// react starts a power that was set off.
func (c call) react(cards card.Pile) {
	c.Fired = append(c.Fired, c.ref())
	c.start(&c.Reaction, cards)
}
