// This file says, in a sentence, why a move is suggested.

package showdown

import (
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// plainReasons holds the reasons that depend on nothing but the verb.
var plainReasons = map[string]string{
	verbDraw:      "One more card is worth more than anything else you can do now.",
	verbReload:    "Fresh cards should be better than the ones you hold.",
	verbStudy:     "Giving up one draw buys attacks next turn that cost nothing from your hand.",
	verbUnleash:   "Your Study is ready, and it lapses if you wait.",
	verbRest:      "More cards now make for better attacks and defences later.",
	verbPass:      "There is nobody left to fight.",
	verbSetAside:  "The lowest of these cards is the threshold, and it is high enough to matter.",
	verbDesperate: "Four new cards are worth turning a health card up for.",
	verbNoCard:    "You have no card that you can play.",
	verbNoPrayer:  "A prayer is unlikely to help enough to be worth your next draw.",
	verbFlip:      "Turning a health card up blocks nothing in your hand.",
	verbResist:    "This card is enough to hold the Poison off.",
	verbSuffer:    "You have no card to spare that is high enough to resist with.",
	verbDiscard:   "These are the cards that you will miss least.",
	verbTarget:    "That is the target for an everyday task.",
	verbEnd:       "One side has nobody left standing.",
	verbRematch:   "Your rival wants another duel.",
}

func (s *State) Reason(cmd *engine.Command) string {
	c := s.characterOrGM(cmd.Actor)
	target := s.characterOrGM(cmd.Target())
	switch cmd.Verb {
	case verbAttack:
		return s.attackReason(c, target, cmd.Cards[0])
	case verbDefend, verbPlay:
		return s.cardReason(c, cmd.Cards[0])
	case verbSteal:
		return fmt.Sprintf("A stolen card is one more for you and one fewer for %s.", target.name())
	case verbRiposte:
		taken := s.riposteCard(c, cmd.Cards[0].Suit())
		return fmt.Sprintf("Swapping %s for %s does more for your hand than a draw.", cmd.Cards.Pretty(), taken.Pretty())
	case verbForesee:
		return fmt.Sprintf("You know what %s is worth, and a new prediction takes its place.", cmd.Cards.Pretty())
	case verbPray:
		return fmt.Sprintf("A prayer could turn this round for %s.", target.name())
	case verbAid:
		return fmt.Sprintf("%s will die unless someone helps.", target.name())
	case verbApply:
		rounds := text.Count(len(c.SetAside), "round")
		return fmt.Sprintf("The %s stays on %s for %s.", c.effectNamed(cmd.Name).name(), target.name(), rounds)
	case verbWound:
		blocked := text.Count(c.wouldBlock(cmd.Cards[0]), "card")
		return fmt.Sprintf("A wound on %s blocks %s that you hold.", cmd.Cards.Pretty(), blocked)
	}
	if reason, known := plainReasons[cmd.Verb]; known {
		return reason
	}
	return "It is the safe choice."
}

func (s *State) attackReason(c, target *Character, played card.Card) string {
	chance := s.attackChance(played, target, s.supplyFor(engine.Viewer{Runs: []engine.ID{c.ID}}))
	switch {
	case len(target.Hand) == 0:
		return fmt.Sprintf("%s has no card in hand, so %s should be enough.", target.name(), played.Pretty())
	case chance < 0.25:
		return fmt.Sprintf("%s must spend a card to answer, and you will not miss %s.", target.name(), played.Pretty())
	}
	return fmt.Sprintf("%s beats %s’s best card %s of the time.", played.Pretty(), target.name(), oddsOf(chance).Text)
}

func (s *State) cardReason(c *Character, played card.Card) string {
	switch hand := s.playable(c, c.Hand); {
	case hand.count == 1:
		return fmt.Sprintf("%s is the only card that you can play.", played.Pretty())
	case played == s.bestCard(c, c.Hand):
		return fmt.Sprintf("%s is your best chance.", played.Pretty())
	case played == hand.low && s.Action.Kind == actionAttack:
		return fmt.Sprintf("Giving up %s saves your better cards for when they are likelier to win.", played.Pretty())
	}
	return fmt.Sprintf("%s should be enough, and saves your best card.", played.Pretty())
}
