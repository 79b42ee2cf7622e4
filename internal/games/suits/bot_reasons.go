package suits

import (
	"cmp"
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/power"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// Why a bot chose a move, in a few words. They go beside a suggestion, and in a hint.

var plainReasons = map[string]string{
	engine.VerbTry:   "Hiding first doubles your attack.",
	engine.VerbFight: "The opponents are here.",
	verbDiscard:      "Trades a useless card for a new one.",
	verbFilch:        "A free try at a better card.",
	verbScry:         "Replaces this card at once.",
	verbTurn:         "Could rout all the undead.",
	verbDone:         "Nothing else would help now.",
	verbGiveUp:       "No card of yours can pass.",
	verbDefend:       "Your best defence, and you keep it.",
	verbLose:         "The cheapest way to pay.",
	verbKeep:         "Your own cards are as good.",
	verbSwap:         "The filched card is higher.",
	verbBerserk:      "Likely to do more harm.",
	verbAlter:        "Another flip should be kinder.",
	verbPass:         "Save it for a better moment.",
	verbDifficulty:   "Routine, or as hard as the toughest foe.",
	verbDecline:      "That character cannot try this.",
	verbOpponents:    "Every hero has acted.",
	verbRound:        "Everyone has acted.",
}

func (s *State) Reason(cmd *engine.Command) string {
	c := s.character(cmd.Actor)
	target := s.character(cmd.Target())
	switch cmd.Verb {
	case verbAttack:
		t := c.baseAttack()
		return s.attackReason(c, target, &t, cmd.Cards)
	case verbBackstab:
		t := c.baseBackstab()
		return s.attackReason(c, target, &t, cmd.Cards)
	case verbPlay:
		return s.playReason(c, cmd.Cards)
	case verbProtect:
		return fmt.Sprintf("Adds %d to your side’s defences.", s.protectionBonus(cmd.Cards[0]))
	case verbHeal:
		return fmt.Sprintf("%s is hurt, and low cards heal best.", target.name())
	case verbPray:
		return fmt.Sprintf("Your best chance to win %s for today.", cmd.Name)
	case verbCast:
		return s.powers(nil).ReasonFor(c.ID, c.spell(cmd.Name).Power, cmd.Targets)
	case verbInvoke:
		return s.powers(nil).ReasonFor(c.ID, c.miracle(cmd.Name).Power, cmd.Targets)
	case verbUse:
		return s.powers(nil).Reason(cmd)
	case verbSwap, verbPass:
		if s.Action.Asking.isForPowers() {
			return s.powers(nil).Reason(cmd)
		}
	case power.VerbRow:
		if c.Back {
			return "Your attack reaches nobody from here."
		}
		return "Safer there, and you can still attack."
	case engine.VerbEndFight:
		if s.outcome() == standOff {
			return "Neither side can win."
		}
		return "One side has nobody standing."
	}
	return cmp.Or(plainReasons[cmd.Verb], "The safe choice.")
}

func (s *State) playReason(c *Character, cards card.Pile) string {
	a := &s.Action
	if a.Asking == askAttack {
		return s.attackReason(c, s.target(), &a.Offence, cards)
	}
	t := s.baseCheck(c)
	difficultyKnown := a.Kind == kindCheck && !a.Call.Hidden
	if difficultyKnown && s.isSureToBeat(&t, cards[0], a.Call.Difficulty) {
		return "Sure to pass."
	}
	return "Your best chance."
}

func (s *State) attackReason(c, target *Character, t *Total, cards card.Pile) string {
	if c.isMonster() {
		return monsterAttackReason(s.suggestedVictim(c), target)
	}
	result := s.likelyResult(target, s.likelyTotal(t, cards))
	if len(cards) >= len(c.Hand) {
		return fmt.Sprintf("%s, with your whole hand.", result)
	}
	return fmt.Sprintf("%s, and keeps a defence.", result)
}

func monsterAttackReason(suggested, target *Character) string {
	if target == suggested {
		return "Spreads the attacks."
	}
	return fmt.Sprintf("%s has %s to defend with.", target.name(), text.Count(len(target.Hand), "card"))
}

// likelyResult gives only the total if the target's defence or toughness is unknown.
func (s *State) likelyResult(target *Character, total int) string {
	if target.isMonster() && !target.redacted {
		switch hits := s.hitsOn(target, total); {
		case hits == target.Hits:
			return "Should fell " + target.name()
		case hits > 0:
			return "Should take " + text.Count(hits, "hit")
		}
	}
	return fmt.Sprintf("Comes to about %d", total)
}
