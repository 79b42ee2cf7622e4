package power

import (
	"cmp"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

const (
	// VerbUse uses the power called Name. Its cards are those of the cost, and after them any that the test and then
	// the effects need, in order. Whatever is left out of those is asked for.
	VerbUse = "use"
	// VerbSwap answers with one card for a swap or a recall.
	VerbSwap = "swap"
	// UseNotation is the order of VerbUse's arguments in a scenario.
	UseNotation = "name targets cards"
)

// CheckUse says why a VerbUse is illegal, or nil.
func (r Runner) CheckUse(cmd *engine.Command) *engine.Refusal {
	p := r.Find(cmd.Actor, cmd.Name)
	if p == nil {
		return r.refuse("%s has no power called %q.", r.name(cmd.Actor), cmd.Name)
	}
	c := r.callOf(cmd.Actor, p)
	if refusal := c.checkMoment(); refusal != nil {
		return refusal
	}
	if refusal := c.checkTargets(cmd.Targets); refusal != nil {
		return refusal
	}
	if refusal := c.checkCards(cmd.Cards); refusal != nil {
		return refusal
	}
	if p.When.isChosen() {
		return r.host.CheckIdle(cmd.Actor)
	}
	return nil
}

// callOf is a call with the parties that set the power off, if it is on offer.
func (r Runner) callOf(bearer engine.ID, p *Power) call {
	if i := r.offerIndex(Ref{bearer, p.Name}); i >= 0 {
		return r.newCall(bearer, p, r.Offers[i].Parties)
	}
	return r.newCall(bearer, p, Parties{})
}

func (c *call) checkMoment() *engine.Refusal {
	p := c.power
	switch {
	case p.When.isChosen():
		return cmp.Or(c.host.CheckAction(c.bearer.ID, p), c.checkObstacle())
	case p.When == Always:
		return c.refuse("%s is always at work, and needs no move.", p.Name)
	case !p.IsOptional():
		return c.refuse("%s happens by itself, %s.", p.Name, c.describeMoment())
	case c.Asking == AskWindow && c.offerIndex(c.ref()) >= 0:
		return nil
	case c.obstacle() == usedUp:
		return c.checkObstacle()
	}
	return c.refuse("%s is not on offer just now. It can be used %s.", p.Name, c.describeMoment())
}

func (c *call) describeMoment() string {
	return c.host.ContextOf(c.bearer.ID).describeTrigger(c.power.When)
}

// checkTargets also chooses them. A reaction that names none falls on those whom a bot would pick.
func (c *call) checkTargets(named []engine.ID) *engine.Refusal {
	if len(named) == 0 && !c.power.When.isChosen() {
		c.chooseBest()
	} else if refusal := c.choose(named); refusal != nil {
		return refusal
	}
	if !c.hasEffect(false) {
		return c.refuseNoEffect()
	}
	return nil
}

func (c *call) checkCards(cards card.Pile) *engine.Refusal {
	cost := c.power.Cost
	if len(cards) < cost.Cards {
		return c.refuse("%s costs %s.", c.power.Name, cost.describeCards())
	}
	if len(cards) == 0 {
		return nil
	}
	if !c.bearer.HasHand {
		return c.refuse("A monster plays no cards.")
	}
	if refusal := c.checkHeld(cards); refusal != nil {
		return refusal
	}
	if !cost.isMetBy(cards[:cost.Cards], c.bearer.Trump) {
		return c.refuse("%s costs %s, which %s is not.", c.power.Name, cost.describeCards(), cards[:cost.Cards].Pretty())
	}
	played := cost.Cards
	if c.power.HasTest() {
		played = min(played+1, len(cards))
	}
	for _, paid := range cards[:played] {
		if c.host.IsBlocked(c.bearer.ID, paid) {
			return c.refuse("%s is blocked by a wound, so it can neither pay nor be played.", paid.Pretty())
		}
	}
	return c.checkEffectCards(cards[played:])
}

// checkHeld refuses cards that are not in the bearer's hand. Those for a recall may be among the discards.
func (c *call) checkHeld(cards card.Pile) *engine.Refusal {
	var available card.Counts
	available.Add(*c.host.Hand(c.bearer.ID), 1)
	for i, named := range cards {
		if i == c.power.Cost.Cards && c.power.Has(KindRecall) {
			available.Add(c.host.Shared().Deck.Discards, 1)
		}
		taken := named
		if available[named] == 0 {
			taken = card.Unnamed // a real card could be any
		}
		available[taken]--
		if available[taken] < 0 {
			return engine.Refuse("", "%s is not in %s’s hand.", named.Pretty(), c.name(c.bearer.ID))
		}
	}
	return nil
}

// checkEffectCards refuses more cards than the effects can use. An attack takes all that are left.
func (c *call) checkEffectCards(cards card.Pile) *engine.Refusal {
	for _, e := range c.power.Effects {
		switch {
		case len(cards) == 0:
		case e.Kind == KindSwap:
			cards = cards[1:]
		case e.Kind == KindRecall && len(cards) > 1 && !c.canRecall(cards[0], cards[1]) && !c.canRecall(cards[1], cards[0]):
			return c.refuse("%s trades one card of the hand for one of the discards.", c.power.Name)
		case e.Kind == KindRecall:
			cards = cards[min(2, len(cards)):]
		case e.Kind == KindAttack:
			return c.host.CheckAttackCards(c.bearer.ID, cards)
		}
	}
	switch {
	case len(cards) == 0:
		return nil
	case c.power.Cost.Cards == 0:
		return c.refuse("%s does not take that many cards.", c.power.Name)
	}
	return c.refuse("%s costs exactly %s.", c.power.Name, c.power.Cost.describeCards())
}

func (c *call) canRecall(given, taken card.Card) bool {
	return c.host.Hand(c.bearer.ID).Has(given) && c.host.Shared().Deck.Discards.Has(taken)
}

// DoUse begins a use that CheckUse accepts. Run then carries it out.
func (r Runner) DoUse(cmd *engine.Command) {
	c := r.callOf(cmd.Actor, r.Find(cmd.Actor, cmd.Name))
	_ = c.checkTargets(cmd.Targets) // this chooses them, and has accepted them before
	if c.power.When.isChosen() {
		r.host.SpendAction(cmd.Actor, c.power)
		c.start(&r.Main, cmd.Cards)
		return
	}
	r.closeQuestion()
	i := r.offerIndex(c.ref())
	r.Offers = slices.Delete(r.Offers, i, i+1)
	c.react(cmd.Cards)
}

// CheckMagic refuses the targets of a spell or miracle. The game checks all else about casting or invoking it.
func (r Runner) CheckMagic(caster engine.ID, p *Power, targets []engine.ID) *engine.Refusal {
	c := r.newCall(caster, p, Parties{})
	if p.isSimplyAimed(targets) {
		c.target = r.host.Facts(targets[0])
		if c.whyNotChosen(Any) == "" {
			return c.checkObstacle()
		}
	}
	if refusal := c.checkTargets(targets); refusal != nil {
		return refusal
	}
	return c.checkObstacle()
}

// isSimplyAimed is whether a power has one effect, for anyone, and one target is named. Most magic is so, and takes a
// short cut that keeps the simulator fast.
func (p *Power) isSimplyAimed(named []engine.ID) bool {
	return len(named) == 1 && named[0] != engine.Nobody && len(p.Effects) == 1 && p.targetOf(&p.Effects[0]) == Any
}

// BeginMagic begins a spell or miracle that CheckMagic accepts. The game has spent the action, and logs the use.
// A spell waits for EndTest to give the result of its casting.
func (r Runner) BeginMagic(caster engine.ID, p *Power, targets []engine.ID, isSpell bool) {
	r.Main.Ref = Ref{caster, p.Name}
	r.Main.IsMagic = true
	if p.isSimplyAimed(targets) {
		r.Main.Chosen = Chosen{}
		r.Main.Chosen[slices.Index(chosenTargets[:], Any)] = targets[0]
	} else {
		c := r.newCall(caster, p, Parties{})
		_ = c.choose(targets) // it has accepted them before
		r.Main.Chosen = c.chosen
	}
	if isSpell {
		r.Main.Awaits = awaitsTest
	}
}

// CheckPass says why someone cannot pass up a window, or nil.
func (r Runner) CheckPass(id engine.ID) *engine.Refusal {
	if r.Asking != AskWindow || !r.IsAsked(id) {
		return r.refuse("%s has no power to pass up just now.", r.name(id))
	}
	return nil
}

// DoPass lets all of someone's offers go.
func (r Runner) DoPass(id engine.ID) {
	for _, o := range r.Offers {
		if o.Bearer == id && !slices.Contains(r.Passed, o.Ref) {
			r.Passed = append(r.Passed, o.Ref)
		}
	}
	r.Offers = slices.DeleteFunc(r.Offers, func(o Offer) bool { return o.Bearer == id })
}

// IsTrading is whether someone is asked for a VerbSwap.
func (q *Queue) IsTrading(id engine.ID) bool { return q.Asking != AskWindow && q.IsAsked(id) }

// tradedFrom is the pile that the open question picks a card from.
func (r Runner) tradedFrom(id engine.ID) card.Pile {
	if r.Asking == AskRecall {
		return r.host.Shared().Deck.Discards
	}
	return *r.host.Hand(id)
}

// CheckSwap says why a VerbSwap is illegal, or nil.
func (r Runner) CheckSwap(cmd *engine.Command) *engine.Refusal {
	switch {
	case !r.IsTrading(cmd.Actor):
		return r.refuse("%s is not being asked for a card to trade.", r.name(cmd.Actor))
	case len(cmd.Cards) == 1 && r.tradedFrom(cmd.Actor).MayHold(cmd.Cards[0]):
		return nil
	case r.Asking == AskRecall:
		return r.refuse("Choose one card from the discards.")
	}
	return r.refuse("Choose one card from %s’s hand.", r.name(cmd.Actor))
}

func (r Runner) DoSwap(cmd *engine.Command) {
	u := r.Current()
	place := slices.Index(r.tradedFrom(cmd.Actor), cmd.Cards[0]) + 1
	switch {
	case r.Asking == AskRecall:
		u.Trade.Discard = cmd.Cards[0]
	case cmd.Actor == u.Bearer:
		u.Trade.Own = place
	default:
		u.Trade.Theirs = place
	}
	r.closeQuestion()
}
