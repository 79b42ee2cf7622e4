package realdeck

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Dealing, flipping and shuffling, from the real deck or from Deckhand's own pack.

func (d *dealer) Deal(into *card.Pile, env *engine.Env) {
	h := d.holdingOf(into)
	if d.isDealt(h.Owner) {
		into.Add(d.takeOwn())
		return
	}
	d.takeTop("Shuffle the discards when the deck runs out", env)
	into.Add(card.Unnamed)
	d.expected[h.Owner]++
	addDraw(&d.instructions, engine.Draw{Name: d.name(h.Owner), Count: 1, Purpose: h.Purpose, First: h.Owner > d.lastID})
}

func (d *dealer) Flip(flip engine.FlipCall, env *engine.Env) card.Card {
	who := d.flipper(flip)
	if who == engine.Nobody {
		return d.takeOwn()
	}
	d.takeTop(shuffleNow, env)
	question := engine.CardQuestion{Kind: engine.AskFlip, Who: who, Task: "flip the top card", Why: flip.Why, Count: 1}
	flipped := d.ask(question, env).Cards[0]
	d.confirm(who, flipped, env)
	return flipped
}

// flipper is who makes a flip with the real deck, or Nobody if it comes from Deckhand's pack. A flip of the GM's is
// real if it concerns anyone who is not a bot. With no person as the GM, the first of those makes it.
func (d *dealer) flipper(flip engine.FlipCall) engine.ID {
	concerned := flip.For[:]
	switch {
	case flip.By != engine.GM:
		concerned = []engine.ID{flip.By}
	case flip.For == [2]engine.ID{}:
		concerned = []engine.ID{engine.GM}
		for _, m := range d.game.Roster() {
			if !m.Absent {
				concerned = append(concerned, m.ID)
			}
		}
	}
	for _, id := range concerned {
		switch {
		case id == engine.Nobody || d.isDealt(id):
		case flip.By == engine.GM && !d.isDealt(engine.GM):
			return engine.GM
		default:
			return id
		}
	}
	return engine.Nobody
}

// takeTop takes a card off the count of the real deck (D2, D3), with the words for any shuffle that this needs.
func (d *dealer) takeTop(shuffle string, env *engine.Env) {
	if len(d.deck.Cards) == 0 && len(d.census().discards) == 0 {
		d.addPack(env)
	}
	if len(d.deck.Cards) == 0 {
		d.deck.Reshuffle(env)
		d.instructions.Lines[len(d.instructions.Lines)-1] = engine.Say("%v", shuffle)
	}
	d.deck.Cards = d.deck.Cards[:len(d.deck.Cards)-1]
}

func (d *dealer) MakeRoom(who engine.ID, n int, env *engine.Env) {
	if n <= 0 || d.isDealt(who) {
		return
	}
	discards := len(d.census().discards)
	for len(d.deck.Cards)+discards-n < engine.Reserve && d.deck.Packs < engine.MaxPacks {
		d.addPack(env)
	}
}

func (d *dealer) addPack(env *engine.Env) {
	d.deck.AddPack(env)
	d.deck.Cards = unnamed(len(d.deck.Cards))
	d.Instruct(engine.Say("Shuffle another pack into the deck, making %v", d.deck.Packs))
	d.Instruct(engine.Say(ifNoSparePack))
}

const shuffleNow = "Shuffle the discards"

// BeforeShuffle gives Deckhand's own discards back to its pack, and forgets the faces of the real ones.
func (d *dealer) BeforeShuffle() {
	now := d.census()
	d.noteDiscards(now)
	for _, c := range now.ownDiscards {
		d.cards.Own.Remove(c)
	}
	d.deck.Discards = unnamed(len(now.discards))
	d.before = &census{}
	d.Instruct(engine.Say("Shuffle the discards into the deck"))
	d.instructions.Shuffles = true
}

func (d *dealer) AfterGather() {
	d.deck.Cards = unnamed(len(d.deck.Cards))
	d.cards.Own = nil
	d.cards.Surplus = 0
	d.cards.Instructions = engine.Instructions{}
	d.instructions = engine.Instructions{}
	d.before = &census{}
	clear(d.expected)
	d.Instruct(engine.Say("Shuffle one whole pack, with no jokers"))
}

// takeOwn deals from Deckhand's pack. When that runs out, its discards are shuffled back in.
func (d *dealer) takeOwn() card.Card {
	if len(engine.Possible(1, d.cards.Own)) == 0 {
		for _, c := range d.census().ownDiscards {
			d.cards.Own.Remove(c)
			d.deck.Discards.Remove(c)
		}
	}
	pack := engine.OwnPack(d.cards.Own)
	taken := pack[d.Pick(pack)]
	d.cards.Own.Add(taken)
	return taken
}
