package engine

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

const maxDealt = 12

func (p *Person) checkHand() *Refusal {
	if r := p.Status.CheckHere(p.Name); r != nil || p.Hand != nil {
		return r
	}
	return Refuse("", "%s has no hand of cards.", p.Name)
}

func (p *Person) checkRoom(n int) *Refusal {
	if r := p.checkHand(); r != nil || n <= p.Room {
		return r
	}
	return Refuse("", "%s has room for %s.", p.Name, text.Count(max(p.Room, 0), "more card"))
}

func (d *commonCall) checkDeal() *Refusal {
	n, r := d.cmd.Amount(maxDealt)
	return cmp.Or(r, d.who.checkRoom(n), d.deck().CheckDeal(n))
}

func (d *commonCall) deal() {
	n, _ := d.cmd.Amount(maxDealt)
	var dealt card.Pile
	d.deck().Draw(&dealt, n, d.env)
	d.who.Hand.Add(dealt...)
	d.overrule("deals %v to %v", Secret(Cards(dealt, " "), text.SomeCards(len(dealt)), d.who.ID), Strong(d.who.Name))
	d.s.HandChanged(d.who.ID, len(dealt), d.env)
}

// checkTake does not look at a named card, since a refusal would tell the GM what a hand holds.
func (d *commonCall) checkTake() *Refusal {
	switch r := d.who.checkHand(); {
	case r != nil:
		return r
	case len(*d.who.Hand) == 0:
		return Refuse("", "%s’s hand is empty.", d.who.Name)
	case len(d.cmd.Cards) > 1:
		return Refuse("", "Choose one card, or leave it to chance.")
	}
	return nil
}

// pull takes the named card if it is in the hand, and otherwise one by chance.
func (d *commonCall) pull() card.Card {
	if named := d.cmd.Cards; len(named) == 1 && d.who.Hand.Remove(named[0]) {
		return named[0]
	}
	return d.env.TakeAny(d.who.Hand)
}

func (d *commonCall) take() {
	taken := d.pull()
	d.deck().Cards.Add(taken)
	d.overrule("takes %v from %v, and shuffles it into the deck", Secret(Say("%v", taken), "a card", d.who.ID), Strong(d.who.Name))
	d.s.HandChanged(d.who.ID, -1, d.env)
}

func (d *commonCall) discard() {
	taken := d.pull()
	d.deck().Discards.Add(taken)
	d.overrule("discards %v from %v’s hand", taken, Strong(d.who.Name))
	d.s.HandChanged(d.who.ID, -1, d.env)
}

func (d *commonCall) checkGive() *Refusal {
	if len(d.cmd.Cards) != 1 || !d.deck().Discards.Has(d.cmd.Cards[0]) {
		return Refuse("", "Choose one card from the discards.")
	}
	return cmp.Or(d.who.checkRoom(1), d.deck().CheckDeal(1))
}

func (d *commonCall) give() {
	d.deck().Discards.Move(d.who.Hand, d.cmd.Cards[0])
	d.overrule("gives %v from the discards to %v", d.cmd.Cards[0], Strong(d.who.Name))
	d.s.HandChanged(d.who.ID, 1, d.env)
}

// argTo names a receiver by ID, for a form whose one target is already taken.
const argTo = "to"

func (d *commonCall) receiver() (Person, bool) {
	if len(d.cmd.Targets) == 2 {
		return d.s.Person(d.cmd.Targets[1])
	}
	id, _ := strconv.Atoi(d.cmd.Args[argTo])
	return d.s.Person(ID(id))
}

func (d *commonCall) checkMove() *Refusal {
	to, found := d.receiver()
	if !found || to.ID == d.who.ID {
		return Refuse("", "Choose whose card it is, and someone else to get it.")
	}
	return cmp.Or(d.checkTake(), to.checkRoom(1))
}

func (d *commonCall) move() {
	to, _ := d.receiver()
	moved := d.pull()
	to.Hand.Add(moved)
	d.overrule("moves %v from %v to %v", Secret(Say("%v", moved), "a card", d.who.ID, to.ID), Strong(d.who.Name), Strong(to.Name))
	d.s.HandChanged(d.who.ID, -1, d.env)
	d.s.HandChanged(to.ID, 1, d.env)
}

func (d *commonCall) flip() {
	flipped := d.deck().Flip(d.env)
	d.deck().Discards.Add(flipped)
	event := Override("flips %v", flipped)
	event.Kind = KindNews
	d.env.Log(event)
}

func (d *commonCall) checkReshuffle() *Refusal {
	if len(d.deck().Discards) == 0 {
		return Refuse("D3", "There are no discards to shuffle in.")
	}
	return nil
}

func (d *commonCall) reshuffle() {
	d.deck().Reshuffle(&Env{})
	d.overrule("shuffles the discards into the deck")
}

// checkShow takes no target to mean everyone.
func (d *commonCall) checkShow() *Refusal {
	to := d.cmd.Target()
	_, found := d.s.Person(to)
	switch r := d.who.checkHand(); {
	case r != nil:
		return r
	case len(d.cmd.Cards) != 1 || !d.who.Hand.Has(d.cmd.Cards[0]):
		return Refuse("", "Choose one card from your hand.")
	case len(d.cmd.Targets) > 0 && (to == d.who.ID || !found && (to != GM || !d.s.HasGM())):
		return Refuse("", "Choose someone else at the table to show it to.")
	}
	return nil
}

func (d *commonCall) show() {
	shown, audience := Say("%v", d.cmd.Cards[0]), "everyone"
	if id := d.cmd.Target(); id != Nobody {
		to, _ := d.s.Person(id)
		shown, audience = Secret(shown, "a card", d.who.ID, id), cmp.Or(to.Name, "the GM")
	}
	event := d.who.Event("%v shows %v to %v", shown, Strong(audience))
	event.Kind = KindNews
	d.env.Log(event)
}

// anyOf is a choice of one card of a pile that is no zone, each face once.
func anyOf(pile card.Pile, least int) *CardChoice {
	return From("", slices.Compact(slices.Sorted(slices.Values(pile))), least, 1)
}
