// This file says, in a few words, why a move is suggested.

package showdown

import (
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// plainReasons holds the reasons that depend on nothing but the verb.
var plainReasons = map[string]string{
	verbDraw:      "One more card helps most.",
	verbReload:    "Fresh cards should beat these.",
	verbStudy:     "Buys free attacks next turn.",
	verbUnleash:   "Your Study is ready.",
	verbRest:      "You need better cards first.",
	verbPass:      "Nobody is left to fight.",
	verbSetAside:  "High enough to matter.",
	verbDesperate: "Four cards are worth the risk.",
	verbNoCard:    "No card can be played.",
	verbNoPrayer:  "Not worth your next draw.",
	verbFlip:      "It blocks nothing yet.",
	verbResist:    "Enough to hold the Poison off.",
	verbSuffer:    "No high card to spare.",
	verbDiscard:   "You will miss these least.",
	verbForesee:   "The best that you foresee.",
	verbTarget:    "Right for an everyday task.",
	verbEnd:       "The fight is over.",
	verbRematch:   "Your rival wants another duel.",
}

func (s *State) Reason(cmd *engine.Command) string {
	c := s.characterOrGM(cmd.Actor)
	target := s.characterOrGM(cmd.Target())
	if leavesCardToChance(cmd) {
		return guessingReason
	}
	if cmd.Verb == verbRest && s.Fight.Held {
		return "You cannot attack this turn."
	}
	switch cmd.Verb {
	case verbAttack:
		return s.attackReason(c, target, cmd.Cards[0])
	case verbDefend, verbPlay:
		return s.cardReason(c, cmd.Cards[0])
	case verbUse, verbPower, verbNoPower, verbSwap:
		return s.powers().Reason(cmd)
	case verbRow:
		return rowReason(c)
	case verbSteal:
		return fmt.Sprintf("Leaves %s a card short.", target.name())
	case verbRiposte:
		return fmt.Sprintf("%s is better than a draw.", s.riposteCard(c, cmd.Cards[0].Suit()).Pretty())
	case verbPray:
		return fmt.Sprintf("It could turn this for %s.", target.name())
	case verbAid:
		return fmt.Sprintf("%s dies without help.", target.name())
	case verbApply:
		return fmt.Sprintf("It lasts %s.", text.Count(len(c.SetAside), "round"))
	case verbWound:
		return woundReason(c, cmd.Cards[0])
	}
	if reason, known := plainReasons[cmd.Verb]; known {
		return reason
	}
	return "The safe choice."
}

const guessingReason = "Keeps them guessing."

func rowReason(c *Character) string {
	if c.Back {
		return "You can reach nobody from here."
	}
	return "You are safer at the back."
}

func woundReason(c *Character, wound card.Card) string {
	if blocked := c.wouldBlock(wound); blocked > 0 {
		return fmt.Sprintf("Blocks %s that you hold.", text.Count(blocked, "card"))
	}
	return "Blocks nothing that you hold."
}

func (s *State) attackReason(c, target *Character, played card.Card) string {
	switch {
	case len(target.Hand) == 0:
		return fmt.Sprintf("%s has no card to defend with.", target.name())
	case s.isOpponent(c) && target.ID == c.Plan:
		return "As planned."
	case s.isOpponent(c) && s.countEnemies(c) > 1 && target == s.spreadTarget(c, nil):
		return "Spreads the attacks."
	case s.value(played) < middleCard:
		return fmt.Sprintf("Makes %s spend a card.", target.name())
	case target.hitsLeft() == 0:
		return fmt.Sprintf("A hit finishes %s.", target.name())
	case s.countEnemies(c) > 1 && target == s.bestTarget(c):
		return fmt.Sprintf("%s is the quickest to bring down.", target.name())
	case s.unleashing(c):
		return "Each card of the Study is an attack."
	case played != s.playable(c, c.Hand).high:
		return fmt.Sprintf("%s keeps your best card back.", played.Pretty())
	}
	return fmt.Sprintf("%s is your best attack.", played.Pretty())
}

func (s *State) cardReason(c *Character, played card.Card) string {
	switch hand := s.playable(c, c.Hand); {
	case hand.count == 1:
		return "Your only playable card."
	case s.valueInAction(played) == s.valueInAction(s.bestCard(c, c.Hand)):
		return "Your best chance."
	case s.isOpponent(c) && s.Action.Kind == actionAttack:
		return guessingReason
	case s.Action.Kind == actionTest || !s.Action.actor().isFaceDown():
		return "Enough, and saves your best."
	}
	return "Saves your best card for later."
}
