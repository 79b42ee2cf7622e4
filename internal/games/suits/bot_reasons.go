package suits

import (
	"cmp"
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// Why a bot chose a move, in words for a hint.

var plainReasons = map[string]string{
	engine.VerbTry:      "Hiding first would double your attack.",
	verbDiscard:         "This card is doing nothing for you, and a new one comes at the end of the round.",
	verbFilch:           "Win or lose, this low card is replaced at once.",
	verbScry:            "You have no good attack, and Scrying replaces this card at once.",
	verbTurn:            "One good card could send all of the undead fleeing.",
	verbDone:            "The cards that you have left are best kept for defence.",
	verbGiveUp:          "No card of yours can beat the difficulty, so keep them.",
	verbLose:            "This covers the blow, and leaves you the best of your hand.",
	verbKeep:            "The filched card is no better than the ones you hold.",
	verbSwap:            "The filched card is the better one.",
	verbBerserk:         "One more card is likely to do more harm.",
	verbAlter:           "Another flip is likely to be kinder to your side.",
	verbPass:            "It is better kept for a moment when it matters more.",
	verbDifficulty:      "That is a routine task, or as hard as the toughest foe.",
	verbDecline:         "That character cannot try this.",
	verbOpponents:       "Every hero has acted.",
	verbRound:           "Every opponent has acted.",
	engine.VerbEndFight: "One side has nobody left standing.",
}

func (s *State) Reason(cmd *engine.Command) string {
	c := s.character(cmd.Actor)
	target := s.character(cmd.Target())
	cards := cmd.Cards.Pretty()
	switch cmd.Verb {
	case verbAttack:
		t := c.baseAttack()
		return s.attackReason(c, target, &t, cmd.Cards)
	case verbBackstab:
		t := c.baseBackstab()
		return s.attackReason(c, target, &t, cmd.Cards)
	case verbPlay:
		return s.playReason(c, cmd.Cards)
	case verbDefend:
		return fmt.Sprintf("Defending spends nothing, and %s should hold as well as any card you have.", cards)
	case verbProtect:
		return fmt.Sprintf("It adds %d to every defence on your side.", s.sum(cmd.Cards))
	case verbHeal:
		return fmt.Sprintf("%s is hurt, and a low card like %s is the likeliest to heal.", target.name(), cards)
	case verbPray:
		return fmt.Sprintf("%s must be granted first, and a low card like %s is the likeliest to win it.", cmd.Name, cards)
	case verbCast, verbInvoke, verbUse:
		return powerReason(c, cmp.Or(target, c), cmd.Name)
	}
	return cmp.Or(plainReasons[cmd.Verb], "It is the safe choice.")
}

func (s *State) playReason(c *Character, cards card.Pile) string {
	a := &s.Action
	if a.Asking == askAttack {
		return s.attackReason(c, s.target(), &a.Offence, cards)
	}
	difficultyKnown := a.Kind == kindCheck && !a.Call.Hidden
	if difficultyKnown && s.totalOf(s.baseCheck(c).with(cards...)) > a.Call.Difficulty {
		return fmt.Sprintf("%s is sure to beat the difficulty.", cards.Pretty())
	}
	return fmt.Sprintf("%s is your best chance.", cards.Pretty())
}

func (s *State) attackReason(c, target *Character, t *Total, cards card.Pile) string {
	if c.isMonster() {
		return fmt.Sprintf("%s has %s to defend with.", target.name(), text.Count(len(target.Hand), "card"))
	}
	result := s.likelyResult(target, s.likelyTotal(t, cards))
	kept := len(c.Hand) - len(cards)
	if kept <= 0 {
		return fmt.Sprintf("This should %s, which is worth an empty hand.", result)
	}
	reason := fmt.Sprintf("This should %s, and leaves you %s for defence.", result, text.Count(kept, "card"))
	if len(cards) > 1 {
		reason += " Low cards are worth throwing in, since new ones replace them when the round ends."
	}
	return reason
}

// likelyResult completes "This should …".
func (s *State) likelyResult(target *Character, total int) string {
	if target.isMonster() && !target.redacted {
		switch hits := s.hitsOn(target, total); {
		case hits == target.Hits:
			return "finish " + target.name()
		case hits > 0:
			return fmt.Sprintf("take %s from %s", text.Count(hits, "hit"), target.name())
		}
	}
	return fmt.Sprintf("come to about %d against %s", total, target.name())
}

func powerReason(c, target *Character, name string) string {
	power := cmp.Or(c.spell(name).Power, c.miracle(name).Power, content.Find(c.profile().Abilities, name))
	return fmt.Sprintf(kindOf(power).reason, power.Name, target.name())
}
