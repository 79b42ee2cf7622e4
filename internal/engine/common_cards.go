package engine

import (
	"cmp"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

const maxDealt = 12

// secretCard is a card for an audience, and "a card" for anyone else.
func secretCard(c card.Card, audience ...ID) Text { return Secret(Say("%v", c), "a card", audience...) }

func (p *Person) checkHand() *Refusal {
	if r := p.Status.CheckHere(p.Name); r != nil {
		return r
	}
	if p.Hand == nil {
		return Refuse("", "%s has no hand of cards.", p.Name)
	}
	return nil
}

func (p *Person) checkRoom(n int) *Refusal {
	if r := p.checkHand(); r != nil {
		return r
	}
	if n > p.Room {
		return Refuse("", "%s has room for %s.", p.Name, text.Count(max(p.Room, 0), "more card"))
	}
	return nil
}

func (call *commonCall) checkDealCard() *Refusal {
	n, r := call.cmd.Amount(maxDealt)
	return cmp.Or(r, call.who.checkRoom(n), call.deck().CheckDeal(n))
}

func (call *commonCall) doDealCard() {
	n, _ := call.cmd.Amount(maxDealt)
	held := len(*call.who.Hand)
	call.deck().Draw(call.who.Hand, n, call.env)
	dealt := (*call.who.Hand)[held:]
	cards := Secret(Cards(dealt, " "), text.SomeCards(len(dealt)), call.who.ID)
	call.logOverride("deals %v to %v", cards, Strong(call.who.Name))
	call.s.HandChanged(call.who.ID, len(dealt), call.env)
}

// checkTakeCard does not look at a named card, since a refusal would tell the GM what a hand holds.
func (call *commonCall) checkTakeCard() *Refusal {
	if r := call.who.checkHand(); r != nil {
		return r
	}
	switch {
	case len(*call.who.Hand) == 0:
		return Refuse("", "%s’s hand is empty.", call.who.Name)
	case len(call.cmd.Cards) > 1:
		return Refuse("", "Choose one card, or leave it to chance.")
	}
	return nil
}

// removeCard takes the named card if it is in the hand, and otherwise one by chance.
func (call *commonCall) removeCard() card.Card {
	if named := call.cmd.Cards; len(named) == 1 && call.who.Hand.Has(named[0]) {
		call.who.Hand.Remove(named[0])
		return named[0]
	}
	return call.env.TakeAny(call.who.Hand)
}

func (call *commonCall) doTakeCard() {
	taken := call.removeCard()
	call.deck().Cards.Add(taken)
	shown := secretCard(taken, call.who.ID)
	call.logOverride("takes %v from %v, and shuffles it into the deck", shown, Strong(call.who.Name))
	call.s.HandChanged(call.who.ID, -1, call.env)
}

func (call *commonCall) doDiscardCard() {
	taken := call.removeCard()
	call.deck().Discards.Add(taken)
	call.logOverride("discards %v from %v’s hand", taken, Strong(call.who.Name))
	call.s.HandChanged(call.who.ID, -1, call.env)
}

func (call *commonCall) checkGiveCard() *Refusal {
	if len(call.cmd.Cards) != 1 || !call.deck().Discards.Has(call.cmd.Cards[0]) {
		return Refuse("", "Choose one card from the discards.")
	}
	return cmp.Or(call.who.checkRoom(1), call.deck().CheckDeal(1))
}

func (call *commonCall) doGiveCard() {
	call.deck().Discards.Move(call.who.Hand, call.cmd.Cards[0])
	call.logOverride("gives %v from the discards to %v", call.cmd.Cards[0], Strong(call.who.Name))
	call.s.HandChanged(call.who.ID, 1, call.env)
}

// argTo names a receiver by ID, for a form whose one target is already taken.
const argTo = "to"

func (call *commonCall) receiver() (Person, bool) {
	if len(call.cmd.Targets) == 2 {
		return call.s.Person(call.cmd.Targets[1])
	}
	id, _ := strconv.Atoi(call.cmd.Args[argTo])
	return call.s.Person(ID(id))
}

func (call *commonCall) checkMoveCard() *Refusal {
	to, found := call.receiver()
	if !found || to.ID == call.who.ID {
		return Refuse("", "Choose whose card it is, and someone else to get it.")
	}
	return cmp.Or(call.checkTakeCard(), to.checkRoom(1))
}

func (call *commonCall) doMoveCard() {
	to, _ := call.receiver()
	moved := call.removeCard()
	to.Hand.Add(moved)
	shown := secretCard(moved, call.who.ID, to.ID)
	call.logOverride("moves %v from %v to %v", shown, Strong(call.who.Name), Strong(to.Name))
	call.s.HandChanged(call.who.ID, -1, call.env)
	call.s.HandChanged(to.ID, 1, call.env)
}

func (*commonCall) checkFlipCard() *Refusal { return nil }

func (call *commonCall) doFlipCard() {
	flipped := call.deck().FlipFor(FlipCall{By: GM, Why: "It is shown to everyone, and discarded."}, call.env)
	call.deck().Discards.Add(flipped)
	event := Override("flips %v", flipped)
	event.Kind = KindNews
	call.env.Log(event)
}

func (call *commonCall) checkReshuffle() *Refusal {
	if len(call.deck().Discards) == 0 {
		return Refuse("D3", "There are no discards to shuffle in.")
	}
	return nil
}

func (call *commonCall) doReshuffle() {
	call.deck().Reshuffle(&Env{Real: call.env.Real}) // unlogged, since the override says it
	call.logOverride("shuffles the discards into the deck")
}

// checkShow takes no target to mean everyone.
func (call *commonCall) checkShow() *Refusal {
	if r := call.who.checkHand(); r != nil {
		return r
	}
	if len(call.cmd.Cards) != 1 || !call.who.Hand.MayHold(call.cmd.Cards[0]) {
		return Refuse("", "Choose one card from your hand.")
	}
	to := call.cmd.Target()
	_, isCharacter := call.s.Person(to)
	isAtTable := isCharacter || to == GM && call.s.HasGM()
	if len(call.cmd.Targets) > 0 && (to == call.who.ID || !isAtTable) {
		return Refuse("", "Choose someone else at the table to show it to.")
	}
	return nil
}

func (call *commonCall) doShow() {
	shown := Say("%v", call.cmd.Cards[0])
	audience := "everyone"
	if id := call.cmd.Target(); id != Nobody {
		to, _ := call.s.Person(id)
		shown = secretCard(call.cmd.Cards[0], call.who.ID, id)
		audience = cmp.Or(to.Name, "the GM")
	}
	event := call.who.Event("%v shows %v to %v", shown, Strong(audience))
	event.Kind = KindNews
	call.env.Log(event)
}
