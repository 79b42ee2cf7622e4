package table

import (
	"maps"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/bot"
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
)

// A player may keep one card of a hero's hand for defence. It is stored with the seat, so no other seat and no file
// learns of it.

const (
	orderKeep = "keep"
	keepNone  = "none"
)

// handToKeepFrom is empty for an opponent, and at a table with real cards, where Deckhand knows no hand.
func (p *snapshot) handToKeepFrom(id engine.ID) card.Pile {
	if p.room.actor(id).Foe || p.hasRealCards() {
		return nil
	}
	return p.game.HandOf(id)
}

// keepOrder lists the order that names the kept card, if there is any card to keep.
func (p *snapshot) keepOrder(id engine.ID) []engine.Option {
	hand := p.handToKeepFrom(id)
	if len(hand) == 0 {
		return nil
	}
	order := engine.Option{ID: orderKeep, Label: "Keep a card for defence"}
	order.Choices = []engine.Choice{{Value: keepNone, Label: "None"}}
	for _, held := range slices.Compact(hand) {
		order.Choices = append(order.Choices, engine.Choice{Value: held.String(), Label: held.Pretty()})
	}
	return []engine.Option{order}
}

// keptCardNamed reads one of keepOrder's values.
func keptCardNamed(value string) card.Card {
	kept, err := card.Parse(value)
	if err != nil {
		return card.None
	}
	return kept
}

// keep marks a character's card, or with None takes the mark off.
func (st *seat) keep(id engine.ID, kept card.Card) {
	all := map[engine.ID]card.Card{}
	maps.Copy(all, st.Kept)
	if kept == card.None {
		delete(all, id)
	} else {
		all[id] = kept
	}
	st.Kept = all
}

// keptCard is None for a character who keeps none.
func (r *room) keptCard(id engine.ID) card.Card {
	if st := r.runner(id); st != nil {
		return st.Kept[id]
	}
	return card.None
}

// forgetKeptCards takes the mark off each card that has left its hand, or whose hero has left the seat.
func (s *step) forgetKeptCards() {
	for _, st := range s.room.Seats {
		for id, kept := range st.Kept {
			if s.room.runner(id) != st || !s.handToKeepFrom(id).Has(kept) {
				st.keep(id, card.None)
			}
		}
	}
}

// A chooser picks an actor's command in some position, if there is one to pick.
type chooser func(engine.State) (engine.Command, bool)

// mindingKeptCard is what a chooser picks, once fitted to the kept card.
func (p *snapshot) mindingKeptCard(game engine.State, id engine.ID, choose chooser) (engine.Command, bool) {
	cmd, found := choose(game)
	if !found {
		return cmd, false
	}
	return p.fitToKeptCard(game, id, cmd, choose), true
}

// fitToKeptCard changes a chooser's command so that a defence uses the kept card, and any other command does without
// it, wherever the rules allow.
func (p *snapshot) fitToKeptCard(game engine.State, id engine.ID, cmd engine.Command, choose chooser) engine.Command {
	kept := p.room.keptCard(id)
	if kept == card.None {
		return cmd
	}
	var preferred []engine.Command
	switch {
	case cmd.Verb == engine.VerbDefend:
		defence := cmd
		defence.Cards = card.Pile{kept}
		defence.Args = nil
		preferred = append(preferred, defence)
	case cmd.Cards.Has(kept):
		// A game never expects a card to vanish in mid-action. If it cannot cope, the other ways are left.
		_ = fault.CatchPanic(func() error {
			if spared, hasOne := choose(withoutCard(game, id, kept)); hasOne {
				preferred = append(preferred, spared)
			}
			return nil
		})
		preferred = append(preferred, withOtherCards(cmd, kept, p.handToKeepFrom(id))...)
	}
	for _, other := range preferred {
		if refusal := engine.Check(game, &other); refusal == nil || refusal.Busy {
			return other
		}
	}
	return cmd
}

// withOtherCards lists a command with each other card of a hand in the place of one.
func withOtherCards(cmd engine.Command, unwanted card.Card, hand card.Pile) []engine.Command {
	var others []engine.Command
	for _, held := range hand {
		if !cmd.Cards.Has(held) {
			other := cmd
			other.Cards = slices.Clone(cmd.Cards)
			other.Cards[slices.Index(other.Cards, unwanted)] = held
			others = append(others, other)
		}
	}
	return others
}

// withoutCard is a copy of a game in which a character lacks one of their hidden cards. It is only for reading.
func withoutCard(game engine.State, id engine.ID, unwanted card.Card) engine.State {
	imagined := game.Clone()
	removed := false
	imagined.Piles(func(pile *card.Pile, seenBy engine.ID) {
		if seenBy == id && !removed {
			removed = pile.Remove(unwanted)
		}
	})
	return imagined
}

// suggestedCommand is the quick bot's move for someone who is not there to make it.
func (p *snapshot) suggestedCommand(id engine.ID) (engine.Command, bool) {
	return p.mindingKeptCard(p.game, id, func(game engine.State) (engine.Command, bool) {
		return bot.Choose(game, id, bot.Quick, uint64(game.Shared().Serial))
	})
}
