// This file lets chance choose the card of an attack or a defence (W8). Always playing the best card would tell the
// other side that the rest of the hand is lower.

package showdown

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

const (
	// A command leaves its card to chance by giving argCard the value mixedChoice, and naming no card.
	argCard     = "card"
	mixedChoice = "mixed"
	// anyCardOneIn is how seldom a mixed choice is any playable card. At other times it is the best.
	anyCardOneIn = 4
)

func withMixedCard(cmd engine.Command) engine.Command {
	cmd.Cards = nil
	cmd.Args = map[string]string{argCard: mixedChoice}
	return cmd
}

func leavesCardToChance(cmd *engine.Command) bool {
	return len(cmd.Cards) == 0 && cmd.Args[argCard] == mixedChoice
}

// checkChosenCard refuses a command unless it names one playable card, or leaves the choice of one to chance.
func checkChosenCard(c *Character, cmd *engine.Command) *engine.Refusal {
	if !leavesCardToChance(cmd) {
		return checkPlayable(c, cmd.Cards)
	}
	if !c.canPlay() {
		return engine.Refuse("W12", "You have no card that you can play.")
	}
	return nil
}

// chosenCard is the card of a command that checkChosenCard accepts.
func (s *State) chosenCard(c *Character, cmd *engine.Command, env *engine.Env) card.Card {
	if !leavesCardToChance(cmd) {
		return cmd.Cards[0]
	}
	playable := slices.DeleteFunc(slices.Clone(c.Hand), c.blocked)
	return s.mixedCard(c, env.Chance.Pick(slices.Repeat(playable, anyCardOneIn)))
}

// mixedCard is the card for a random number below anyCardOneIn times the number of playable cards. The first numbers
// stand for one card each, and all the others for the best.
func (s *State) mixedCard(c *Character, number int) card.Card {
	for _, held := range c.Hand {
		if c.blocked(held) {
			continue
		}
		if number == 0 {
			return held
		}
		number--
	}
	return s.playable(c, c.Hand).high
}

// botsMixedCard is the same choice for the quick bot. A suggestion's seed is no secret, so the hand shifts the number.
func (s *State) botsMixedCard(c *Character, rng *engine.Seeded) card.Card {
	numbers := anyCardOneIn * s.playable(c, c.Hand).count
	number := rng.IntN(numbers)
	for _, held := range c.Hand {
		number += int(held)
	}
	return s.mixedCard(c, number%numbers)
}
