package engine

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
)

// Guess is a copy of a state with real cards as a dealt one, in which each unnamed card is one that it could be.
// Deckhand's own pack is shuffled into the deck.
func Guess(s State, chance Chance) State {
	guess := s.Clone()
	core := guess.Shared()
	deck := &core.Deck
	var pool card.Pile
	unseen := unseenAmong(deck.Packs, core.Real.Seen)
	unseen.AppendTo(&pool)
	name := func(pile *card.Pile, _ ID) {
		for i, c := range *pile {
			if c != card.Unnamed {
				continue
			}
			if len(pool) == 0 {
				pool.Add(wholePack[:]...)
			}
			(*pile)[i] = takeUnordered(&pool, chance)
		}
	}
	guess.Piles(name)
	name(&deck.Discards, Everyone)
	name(&deck.Cards, Nobody)

	var own card.Counts
	own.Add(core.Real.Own, 1)
	ownPacks := slices.Max(own[:])
	left := unseenAmong(ownPacks, core.Real.Own)
	left.AppendTo(&deck.Cards)
	deck.Packs += ownPacks
	core.Real = nil
	return guess
}

// HoldsUnnamed is whether a character, or the GM, has real cards that only they can see.
func HoldsUnnamed(s State, id ID) bool {
	if s.Shared().Real == nil {
		return false
	}
	holds := false
	s.Piles(func(pile *card.Pile, seenBy ID) { holds = holds || seenBy == id && pile.Has(card.Unnamed) })
	return holds
}

// OwnPack is the cards that Deckhand can deal next from its own pack, given those that are out of it.
// If all are out, it opens another.
func OwnPack(out card.Pile) card.Pile {
	var counts card.Counts
	counts.Add(out, 1)
	emptyPacks := slices.Min(counts[1 : card.PackSize+1])
	return Possible(emptyPacks+1, out)
}

// redealOwn is Redeal at a table with real cards, where only Deckhand's own can be dealt afresh.
func redealOwn(s State, keep func(seenBy ID) bool, chance Chance) {
	cards := s.Shared().EditReal()
	cards.Own = slices.Clone(cards.Own)
	var places []*card.Card
	s.Piles(func(pile *card.Pile, seenBy ID) {
		mayBeOwn := seenBy == Nobody || cards.IsDealt(seenBy)
		if keep(seenBy) || !mayBeOwn {
			return
		}
		for i := range *pile {
			wasOwn := cards.Own.Remove((*pile)[i])
			if wasOwn {
				places = append(places, &(*pile)[i])
			}
		}
	})
	for _, place := range places {
		pack := OwnPack(cards.Own)
		*place = pack[chance.Pick(pack)]
		cards.Own.Add(*place)
	}
}

// guessesForSuggestion is how many hands are imagined for a suggestion.
const guessesForSuggestion = 7

// suggestForRealHand is Suggest for someone whose cards Deckhand cannot see. It marks the move that most hands would
// make, with no cards. Where a card is called for, that is never to go without one.
func suggestForRealHand(s State, role *Role) *Move {
	wait := s.Waiting()
	mayDecline := wait.Window || !wait.Answer
	isOpen := func(m Move) bool { return m.isPlay() && m.Possible() && (mayDecline || !m.Decline) }
	// A set of cards, such as a pair, is too often missing from a hand.
	isCandidate := func(m Move) bool { return isOpen(m) && (m.Cards == nil || !m.Cards.Together) }
	best := slices.IndexFunc(role.Moves, isCandidate)
	if best < 0 {
		best = slices.IndexFunc(role.Moves, isOpen)
	}
	votes := make([]int, len(role.Moves))
	plans := make([]*Plan, len(role.Moves))
	rng := NewSeeded(0)
	for range guessesForSuggestion {
		plan := &Plan{}
		if !Guess(s, rng).KnownTo(role.Actor).Quick(role.Actor, rng, plan) {
			continue
		}
		i := slices.IndexFunc(role.Moves, func(m Move) bool { return isCandidate(m) && m.fitsGuess(&plan.Command) })
		if i < 0 {
			continue
		}
		votes[i]++
		plans[i] = plan
		if votes[i] > votes[best] {
			best = i
		}
	}
	if best < 0 || votes[best] == 0 && !slices.Contains(wait.Who, role.Actor) {
		return nil
	}
	for i := range role.Moves {
		if role.Moves[i].isPlay() {
			role.Moves[i].Primary = i == best
		}
	}
	m := &role.Moves[best]
	if !slices.Contains(wait.Who, role.Actor) {
		m.Reason = "With most hands it is worth doing now."
	}
	if plan := plans[best]; plan != nil && m.Targets != nil {
		m.Targets.Suggested = plan.Targets
	}
	if plan := plans[best]; plan != nil && m.Cards != nil && !m.Cards.HasUnnamed() {
		m.Cards.Suggested = plan.Cards
	}
	return m
}

// fitsGuess is fits for a command whose cards may be guesses at unnamed ones.
func (m *Move) fitsGuess(cmd *Command) bool {
	if m.Cards == nil || !m.Cards.HasUnnamed() {
		return m.fits(cmd)
	}
	unnamed := *cmd
	unnamed.Cards = slices.Repeat(card.Only(card.Unnamed), len(cmd.Cards))
	return len(cmd.Cards) <= m.Cards.Max && m.fits(&unnamed)
}

// HasUnnamed is whether any of the cards to choose from is a real one that nobody has named.
func (choice *CardChoice) HasUnnamed() bool {
	return slices.ContainsFunc(choice.Options, func(option CardOption) bool { return option.Card == card.Unnamed })
}
