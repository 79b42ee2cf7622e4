package suits

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// weighedTargets is how many enemies a character's search considers.
const weighedTargets = 2

func (s *State) Candidates(actor engine.ID, plans *engine.Plans) {
	switch c := s.character(actor); {
	case c == nil:
	case s.Action.Kind != "":
		s.answerCandidates(c, plans)
	case c.isMonster():
		s.monsterCandidates(c, plans)
	default:
		s.turnCandidates(c, plans)
	}
}

// lowestAndHighest is the lowest card and the highest.
func (s *State) lowestAndHighest(hand card.Pile) card.Pile {
	return card.Pile{s.lowest(hand), s.highest(hand)}
}

// attackSets is a few sets of attack cards: all, all but the highest one or two, and the highest alone.
func (s *State) attackSets(c *Character, t *Total) []card.Pile {
	cards := slices.DeleteFunc(slices.Clone(c.Hand), func(held card.Card) bool { return !s.mayPlay(t, held) })
	slices.SortFunc(cards, func(a, b card.Card) int { return cmp.Or(s.value(a)-s.value(b), int(a)-int(b)) })
	var sets []card.Pile
	for n := len(cards); n > 0 && n >= len(cards)-2; n-- {
		sets = append(sets, cards[either(s.Settings.TwoAttackCards, max(n-2, 0), 0):n])
	}
	return append(sets, cards[max(len(cards)-1, 0):])
}

func (s *State) answerCandidates(c *Character, plans *engine.Plans) {
	a := &s.Action
	each := func(verb string, cards card.Pile) {
		for _, held := range cards {
			plans.Add(c.ID, verb).With(held)
		}
	}
	if a.Asking.isWindow() {
		plans.Add(c.ID, "pass").Routine = true
	}
	switch a.Asking {
	case askCheck:
		// Playing a check out would show the bot a difficulty that is hidden from it.
		if !a.Call.Hidden {
			each("play", c.Hand)
		}
	case askAttack:
		for _, set := range s.attackSets(c, &a.Offence) {
			plans.Add(c.ID, "play").With(set...)
		}
	case askDefence:
		each("defend", append(s.lowestAndHighest(c.Hand), s.highestTrump(c, &a.Defence)))
	case askPayment:
		each("lose", c.Hand)
	case askSwap:
		plans.Add(c.ID, "keep")
		each("swap", s.lowestAndHighest(c.Hand))
	case askProtect:
		each("protect", s.lowestAndHighest(c.Hand))
	case askBerserk:
		plans.Add(c.ID, "berserk")
	case askAlter:
		for _, flip := range a.Flips[a.ClosedFlips:] {
			plans.Add(c.ID, "alter").With(flip.Card)
		}
	}
}

func (s *State) enemiesOf(c *Character) []engine.ID {
	return s.idsWhere(func(other *Character) bool { return other.Foe != c.Foe && !other.isOut() })
}

func (s *State) monsterCandidates(c *Character, plans *engine.Plans) {
	powers := c.profile().Abilities
	for _, enemy := range s.enemiesOf(c) {
		plans.Add(c.ID, "attack").On(enemy)
		for _, power := range powers {
			if kind := power.Effect.Kind; kind == effectAttack || c.Actions == 0 && (kind == effectHold || kind == effectWeaken) {
				plans.Add(c.ID, "use").Called(power.Name).On(enemy)
			}
		}
	}
}

// likelyTargets is the enemy nearest to falling, and the most dangerous.
func (s *State) likelyTargets(c *Character) []engine.ID {
	enemies := s.enemiesOf(c)
	if len(enemies) <= weighedTargets {
		return enemies
	}
	work := func(id engine.ID) int { return s.character(id).life() * s.character(id).threat() }
	weakest := slices.MinFunc(enemies, func(a, b engine.ID) int { return work(a) - work(b) })
	return []engine.ID{weakest, s.toughestEnemy(c, "").ID}
}

func (s *State) turnCandidates(c *Character, plans *engine.Plans) {
	plans.Add(c.ID, "done").Routine = true
	marks := s.likelyTargets(c)
	for _, enemy := range marks {
		verb, t := "attack", c.baseAttack()
		if c.Hidden {
			verb, t = "backstab", c.baseBackstab()
		}
		for _, set := range s.attackSets(c, &t) {
			plans.Add(c.ID, verb).On(enemy).With(set...)
		}
	}
	aims := func(m magic) []engine.ID {
		if m.isAttack() {
			return marks
		} else if target := s.bestTargetFor(c, m.Power); target != nil {
			return []engine.ID{target.ID}
		}
		return nil
	}
	lowest, highest := s.lowest(c.Hand), s.highest(c.Hand)
	for m := range c.allSpells {
		for _, target := range aims(m) {
			plans.Add(c.ID, "cast").Called(m.Name).On(target).With(highest)
			plans.Add(c.ID, "cast").Called(m.Name).On(target).With(s.cheapestOver(c, &Total{Suit: m.suit}, m.Difficulty))
		}
	}
	for m := range c.allMiracles {
		for _, target := range aims(m) {
			plans.Add(c.ID, "invoke").Called(m.Name).On(target)
			plans.Add(c.ID, "pray").Called(m.Name).With(lowest)
		}
	}
	if patient := s.patientOf(c, c.FailedPatients); patient != nil {
		plans.Add(c.ID, "heal").On(patient.ID).With(lowest)
	}
	if !c.Hidden && c.canUse(Backstab) {
		plans.Add(c.ID, "try").Called(stealth)
	}
	plans.Add(c.ID, "protect").With(highest)
	plans.Add(c.ID, "turn").With(highest)
	plans.Add(c.ID, "filch").With(lowest)
	plans.Add(c.ID, "discard").With(lowest)
}

var plainReasons = map[string]string{
	"try":        "Hiding first would double your attack.",
	"discard":    "This card is doing nothing for you, and a new one comes at the end of the round.",
	"filch":      "Win or lose, this low card is replaced at once.",
	"scry":       "You have no good attack, and Scrying replaces this card at once.",
	"turn":       "One good card could send all of the undead fleeing.",
	"done":       "The cards that you have left are best kept for defence.",
	"give-up":    "No card of yours can beat the difficulty, so keep them.",
	"lose":       "This covers the blow, and leaves you the best of your hand.",
	"keep":       "The filched card is no better than the ones you hold.",
	"swap":       "The filched card is the better one.",
	"berserk":    "One more card is likely to do more harm.",
	"alter":      "Another flip is likely to be kinder to your side.",
	"pass":       "It is better kept for a moment when it matters more.",
	"difficulty": "That is a routine task, or as hard as the toughest foe.",
	"decline":    "That character cannot try this.",
	"opponents":  "Every hero has acted.",
	"round":      "Every opponent has acted.",
	"end":        "One side has nobody left standing.",
}

func (s *State) Reason(cmd *engine.Command) string {
	c, target := s.character(cmd.Actor), s.character(cmd.Target())
	switch cmd.Verb {
	case "attack":
		t := c.baseAttack()
		return s.attackReason(c, target, &t, cmd.Cards)
	case "backstab":
		t := c.baseBackstab()
		return s.attackReason(c, target, &t, cmd.Cards)
	case "play":
		if s.Action.Asking == askAttack {
			return s.attackReason(c, s.target(), &s.Action.Offence, cmd.Cards)
		}
		if t := s.baseCheck(c); s.Action.Kind == kindCheck && !s.Action.Call.Hidden && s.totalOf(t.with(cmd.Cards...)) > s.Action.Call.Difficulty {
			return fmt.Sprintf("%s is sure to beat the difficulty.", cmd.Cards.Pretty())
		}
		return fmt.Sprintf("%s is your best chance.", cmd.Cards.Pretty())
	case "defend":
		return fmt.Sprintf("Defending spends nothing, and %s should hold as well as any card you have.", cmd.Cards.Pretty())
	case "protect":
		return fmt.Sprintf("It adds %d to every defence on your side.", s.sum(cmd.Cards))
	case "heal":
		return fmt.Sprintf("%s is hurt, and a low card like %s is the likeliest to heal.", target.name(), cmd.Cards.Pretty())
	case "pray":
		return fmt.Sprintf("%s must be granted first, and a low card like %s is the likeliest to win it.", cmd.Name, cmd.Cards.Pretty())
	case "cast", "invoke", "use":
		return s.powerReason(c, target, cmd)
	}
	return cmp.Or(plainReasons[cmd.Verb], "It is the safe choice.")
}

func (s *State) attackReason(c, target *Character, t *Total, cards card.Pile) string {
	if c.isMonster() {
		return fmt.Sprintf("%s has %s to defend with.", target.name(), text.Count(len(target.Hand), "card"))
	}
	total := s.likelyTotal(t, cards)
	result := fmt.Sprintf("come to about %d against %s", total, target.name())
	if harm := either(target.redacted, 0, s.likelyDamage(target, total)); target.isMonster() && harm == target.Hits {
		result = "finish " + target.name()
	} else if target.isMonster() && harm > 0 {
		result = fmt.Sprintf("take %s from %s", text.Count(harm, "hit"), target.name())
	}
	if kept := len(c.Hand) - len(cards); kept > 0 {
		extra := either(len(cards) > 1, " Low cards are worth throwing in, since new ones replace them when the round ends.", "")
		return fmt.Sprintf("This should %s, and leaves you %s for defence.%s", result, text.Count(kept, "card"), extra)
	}
	return fmt.Sprintf("This should %s, which is worth an empty hand.", result)
}

func (s *State) powerReason(c, target *Character, cmd *engine.Command) string {
	power := cmp.Or(c.spell(cmd.Name).Power, c.miracle(cmd.Name).Power, named(c.profile().Abilities, cmd.Name))
	name := cmp.Or(target, c).name()
	switch power.Effect.Kind {
	case effectAttack:
		return fmt.Sprintf("%s is your best way to hurt %s.", power.Name, name)
	case effectHeal:
		return fmt.Sprintf("%s is hurt, and %s can mend that.", name, power.Name)
	case effectHold:
		return fmt.Sprintf("%s would stop %s’s next attack.", power.Name, name)
	case effectWeaken:
		return fmt.Sprintf("%s makes %s less of a threat.", power.Name, name)
	}
	return fmt.Sprintf("%s would make %s stronger.", power.Name, name)
}
