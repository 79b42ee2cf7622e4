package realdeck

import (
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// ask gives the next answer, if it is one to this question. Otherwise it stops the run, by a panic that run recovers.
func (d *dealer) ask(q engine.CardQuestion, env *engine.Env) engine.CardAnswer {
	if d.answered < len(d.answers) && answers(&d.answers[d.answered], &q) {
		d.answered++
		// These were shown with the question.
		d.instructions = engine.Instructions{}
		return d.answers[d.answered-1]
	}
	q.Packs = d.deck.Packs
	q.Seen = d.census().seen
	// The table gives out or takes away a seat as soon as it has played one of these, so they cannot wait.
	if d.command.Verb == engine.VerbJoin || d.command.Verb == engine.VerbLeave {
		return pickAnswer(&q, d.game.Roster(), env)
	}
	q.Instructions = d.instructions
	panic(&q)
}

// answers is false once an override has sent the command another way than it went before.
func answers(a *engine.CardAnswer, q *engine.CardQuestion) bool {
	switch {
	case a.Kind != q.Kind || a.Who != q.Who:
		return false
	case q.Kind == engine.AskNumber:
		return a.Number >= 0 && a.Number <= q.Count
	}
	return checkNames(q, a.Cards) == nil
}

// confirm asks about a card that has just been named, if every copy of it has been seen elsewhere.
func (d *dealer) confirm(who engine.ID, named card.Card, env *engine.Env) {
	now := d.census()
	if now.seen.Count(named) < d.deck.Packs {
		return
	}
	q := engine.CardQuestion{
		Kind: engine.AskMisplaced, Who: who, Task: fmt.Sprintf("is it really %s?", named.Pretty()),
		Why: "Deckhand thought that card was already on the table.", Discarded: now.discards.Has(named),
	}
	if q.Discarded {
		q.Why = "Deckhand thought that card was among the discards."
	}
	answer := d.ask(q, env)
	switch {
	case answer.Shuffled:
		d.deck.Reshuffle(env)
		d.instructions = engine.Instructions{} // it has been done
	case q.Discarded:
		d.deck.Discards[slices.Index(d.deck.Discards, named)] = card.Unnamed
		d.before.discards.Remove(named)
	}
}

// TurnUp leaves the cards unnamed under a command that only keeps score.
func (d *dealer) TurnUp(turned engine.TurnUpCall, env *engine.Env) {
	count := turned.Cards.Count(card.Unnamed)
	if count == 0 || engine.NamesNoCards(&d.command) {
		return
	}
	names := d.namesFor(turned, count, env)
	d.expected[turned.Who] -= count
	for _, c := range names {
		d.forgetInHand(turned.Who, c)
	}
	for _, c := range names {
		if !d.isDealt(turned.Who) {
			d.confirm(turned.Who, c, env)
		}
		turned.Cards[slices.Index(turned.Cards, card.Unnamed)] = c
	}
}

// forgetInHand is for a card that went back to a hand earlier in the run, and has now been picked out of it.
func (d *dealer) forgetInHand(who engine.ID, c card.Card) {
	for _, held := range d.census().returned {
		if held.Owner == who && held.card == c {
			(*held.Pile)[held.index] = card.Unnamed
			d.expected[who]++
			return
		}
	}
}

// namesFor asks a person. A bot's unnamed card was a real one, which is discarded for one of Deckhand's.
func (d *dealer) namesFor(turned engine.TurnUpCall, count int, env *engine.Env) card.Pile {
	if d.isDealt(turned.Who) {
		var own card.Pile
		for range count {
			own.Add(d.takeOwn())
		}
		d.deck.Discards.Add(unnamed(count)...)
		return own
	}
	q := engine.CardQuestion{Kind: engine.AskCards, Who: turned.Who, Task: turned.Task, Why: turned.Why, Count: count}
	for _, c := range everyFace() {
		if turned.Barred != nil && turned.Barred(c) != "" {
			q.Barred = append(q.Barred, engine.CardOption{Card: c, Why: turned.Barred(c)})
		}
	}
	if len(q.Barred) == card.PackSize {
		q.Barred = nil
	}
	return d.ask(q, env).Cards
}

func (d *dealer) Count(who engine.ID, most int, task, why string) int {
	return d.ask(engine.CardQuestion{Kind: engine.AskNumber, Who: who, Task: task, Why: why, Count: most}, nil).Number
}

// Cut takes any card at all, since it may come from a spare pack.
func (d *dealer) Cut(who engine.ID, why string, env *engine.Env) card.Card {
	if d.isDealt(who) {
		return everyFace()[d.Pick(everyFace())]
	}
	question := engine.CardQuestion{Kind: engine.AskCut, Who: who, Task: "cut the deck", Why: why, Count: 1}
	return d.ask(question, env).Cards[0]
}
