package realdeck

import (
	"maps"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// finish ends a run. It works out what people must do with their cards, and keeps the two packs apart: afterwards a
// person's hidden cards are all unnamed, and a bot's are all Deckhand's own.
func (d *dealer) finish(env *engine.Env) {
	d.noteLosses()
	now := d.census()
	for _, c := range now.strayOwn {
		// It has been put into the deck, which stands for Deckhand's pack as well.
		d.cards.Own.Remove(c)
		d.deck.Cards.Remove(c)
	}
	d.deck.Cards = unnamed(len(d.deck.Cards))
	for _, held := range now.crossed {
		d.sendBack(held)
	}
	for _, held := range now.crossed {
		d.replace(held, env)
	}
	d.forgetReturned(now.returned)
	if len(now.crossed) > 0 {
		// A shuffle may have taken the discards from a power that was to choose among them.
		d.expected, _ = d.countUnnamed()
		d.game.AfterRecount(engine.Nobody, 0, env)
		d.finish(env)
		return
	}

	dealt := []engine.ID{engine.GM}
	for _, m := range d.game.Roster() {
		dealt = append(dealt, m.ID)
	}
	d.cards.Dealt = slices.DeleteFunc(dealt, func(id engine.ID) bool { return !d.isDealt(id) })
	now = d.census()
	d.noteDiscards(now)
	now.record(d.cards)
}

// noteLosses tells those who have fewer unnamed cards than they were dealt what to do with the rest.
func (d *dealer) noteLosses() {
	has, faceUp := d.countUnnamed()
	receiver := engine.Nobody
	for _, id := range slices.Sorted(maps.Keys(has)) {
		if has[id] > d.expected[id] && !d.isDealt(id) {
			receiver = id
		}
	}
	for _, id := range slices.Sorted(maps.Keys(d.expected)) {
		lost := d.expected[id] - has[id]
		if d.isDealt(id) {
			lost = d.expected[id]
		}
		if lost <= 0 {
			continue
		}
		cards := text.SomeCards(lost)
		if d.atRandom && has[id] > 0 {
			cards += " at random"
		}
		leftover := d.emptiedLeftover(id, lost)
		mayLoseNewCards := d.atRandom || has[id] == 0
		switch {
		case d.command.Verb == engine.VerbTakeCard:
			d.instruct(id, "shuffle %v into the deck", cards)
		case receiver != engine.Nobody:
			d.instruct(id, "give %v to %v", cards, engine.Strong(d.name(receiver)))
		case leftover != "" && d.hasYetToDraw(id):
			d.instructions.AfterDraws = append(d.instructions.AfterDraws, d.lineFor(id, "then discard %v", leftover))
		case leftover != "":
			d.instruct(id, "discard %v", leftover)
		case d.faceUp[id]-faceUp[id] >= lost:
			d.instruct(id, "discard %v", text.Count(lost, "face-up card"))
		case mayLoseNewCards && d.hasYetToDraw(id):
			d.instructions.AfterDraws = append(d.instructions.AfterDraws, d.lineFor(id, "then discard %v", cards))
		default:
			d.instruct(id, "discard %v", cards)
		}
	}
}

// A leftover is a holding with a Leftover, and the number of its unnamed cards.
type leftover struct {
	owner engine.ID
	words string
	count int
}

func (d *dealer) listLeftovers() []leftover {
	var found []leftover
	for _, h := range d.game.Holdings() {
		if h.Leftover != "" && h.Pile.Has(card.Unnamed) {
			found = append(found, leftover{h.Owner, h.Leftover, h.Pile.Count(card.Unnamed)})
		}
	}
	return found
}

// emptiedLeftover has the words for such a pile if it is now empty, and its cards are all that its owner has lost.
func (d *dealer) emptiedLeftover(id engine.ID, lost int) string {
	isTheirs := func(pile leftover) bool { return pile.owner == id }
	i := slices.IndexFunc(d.leftovers, isTheirs)
	if i < 0 || d.leftovers[i].count != lost || slices.ContainsFunc(d.listLeftovers(), isTheirs) {
		return ""
	}
	return d.leftovers[i].words
}

func (d *dealer) hasYetToDraw(id engine.ID) bool {
	draws := slices.Concat(d.cards.Instructions.Draws, d.instructions.Draws)
	return slices.ContainsFunc(draws, func(draw engine.Draw) bool { return draw.Name == d.name(id) })
}

// sendBack discards a card that has come to someone who uses the other pack.
func (d *dealer) sendBack(held heldCard) {
	d.deck.Discards.Add(held.card)
	(*held.Pile)[held.index] = card.Unnamed
}

// replace gives someone a card from the pack that they use, for one that was sent back. A card that was taken from the
// discards was chosen for its face, so it is replaced by its twin.
func (d *dealer) replace(held heldCard, env *engine.Env) {
	place := &(*held.Pile)[held.index]
	switch {
	case d.isDealt(held.Owner) && held.card != card.Unnamed:
		*place = held.card
		d.cards.Own.Add(held.card)
	case d.isDealt(held.Owner):
		*place = d.takeOwn()
	case d.before.ownDiscards.Has(held.card):
		d.takeTop(shuffleNow, env)
		d.instruct(held.Owner, "take %v out of the deck and shuffle it, or draw a card if it is not there", held.card)
	default:
		d.takeTop("Shuffle the discards when the deck runs out", env)
		addDraw(&d.instructions, engine.Draw{Name: d.name(held.Owner), Count: 1, Purpose: held.Purpose})
	}
}

// forgetReturned takes the names off the real cards that have gone into a hand, such as a defence.
func (d *dealer) forgetReturned(returned []heldCard) {
	byOwner := map[engine.ID]card.Pile{}
	for _, held := range returned {
		byOwner[held.Owner] = append(byOwner[held.Owner], held.card)
		(*held.Pile)[held.index] = card.Unnamed
	}
	for _, id := range slices.Sorted(maps.Keys(byOwner)) {
		task := "take %v back"
		if d.before.discards.Has(byOwner[id][0]) && d.command.Verb != engine.VerbDefend {
			task = "take %v from the discards"
		}
		d.instruct(id, task, byOwner[id])
	}
}

// noteDiscards tells of the named real cards that have newly come to the discards.
func (d *dealer) noteDiscards(now *census) {
	earlier := slices.Clone(d.before.discards)
	for _, c := range now.discards {
		wasThere := earlier.Remove(c)
		if !wasThere && c != card.Unnamed {
			addDiscards(&d.instructions, c)
		}
	}
}

// isUntrue is whether the cards of a secret are not what its audience gets: they are unnamed, or have passed between
// a person and a bot.
func (d *dealer) isUntrue(secret engine.Text) bool {
	isPerson := func(id engine.ID) bool { return !d.isDealt(id) }
	audience := secret[0].Only
	crossesPacks := slices.ContainsFunc(audience, d.isDealt) && slices.ContainsFunc(audience, isPerson)
	hasCrossed := crossesPacks && hasAnyCard(secret) && d.command.Verb != engine.VerbShow
	return hasUnnamed(secret) || hasCrossed
}
