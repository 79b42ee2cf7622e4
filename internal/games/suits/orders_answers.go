package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
)

// The answers that standing orders give, and when they ask instead.

func (s *State) Standing(actor engine.ID, orders engine.Options) (engine.Command, bool) {
	c := s.character(actor)
	switch {
	case c == nil:
		return engine.Command{}, false
	case s.isIdle():
		return s.standingTurn(c, orders)
	case !slices.Contains(s.Action.Asked, actor):
		return engine.Command{}, false
	case s.Action.Asking.isForPowers() && !s.isLeftToBot(c, orders):
		return s.powers(nil).Standing(actor, orders)
	case s.wantsRealProtection(c, orders):
		return engine.Command{}, false
	case s.isLeftToBot(c, orders):
		plan := engine.Plan{Command: s.answer(actor, "")}
		found := s.knownToActor(actor).Quick(actor, nil, &plan)
		return plan.Command, found
	case orders[s.Action.Asking.windowOrder()] == whenInDanger:
		return s.conditionalAnswer(c), true
	case s.mustAsk(c, orders):
		return engine.Command{}, false
	}
	return s.Fallback(actor)
}

// standingTurn is what a character does by itself on its turn: an ability before the GM aims its attack, or the
// whole of a turn that is taken as suggested.
func (s *State) standingTurn(c *Character, orders engine.Options) (engine.Command, bool) {
	takesWholeTurn := orders[engine.OrderTurn] == engine.OrderSuggested
	abilities := orders[orderAbilities]
	if abilities != byItself && !takesWholeTurn {
		return engine.Command{}, false
	}
	if !s.hasTurn(c) || s.outcome() != undecided {
		return engine.Command{}, false
	}
	plan := engine.Plan{Command: engine.Command{Decision: s.Turn}}
	if abilities != "" && s.planAbility(c, &plan) {
		return plan.Command, abilities == byItself
	}
	found := takesWholeTurn && s.knownToActor(c.ID).Quick(c.ID, nil, &plan)
	return plan.Command, found
}

// windowOrder is the standing order for a question that is a window, and is empty for any other.
func (q Question) windowOrder() string {
	switch q {
	case askProtect:
		return string(content.Protection)
	case askBerserk:
		return string(content.Berserk)
	case askAlter:
		return string(content.Alter)
	}
	return ""
}

// wantsRealProtection is whether an order would raise Protection with a real card, which only its holder can name.
func (s *State) wantsRealProtection(c *Character, orders engine.Options) bool {
	if s.Real == nil || s.Action.Asking != askProtect {
		return false
	}
	switch orders[askProtect.windowOrder()] {
	case byItself:
		return s.needsProtection(c)
	case whenInDanger:
		return s.guessedBy(engine.Viewer{}).attackCouldPutDown()
	}
	return false
}

// isLeftToBot is whether the orders have the quick bot answer the open question.
func (s *State) isLeftToBot(c *Character, orders engine.Options) bool {
	a := &s.Action
	isOwnAction := a.Actor == c.ID && a.Kind != kindContest
	// An opponent has an order of its own for the cards of its turn, which stands however the turn is taken.
	takesWholeTurn := orders[engine.OrderTurn] == engine.OrderSuggested && orders[orderCards] != alwaysAsk
	picksOwnCards := orders[orderCards] == byItself || takesWholeTurn
	playsChecks := orders[orderChecks] == whenSuggested
	switch a.Asking {
	case askProtect, askBerserk, askAlter:
		return orders[a.Asking.windowOrder()] == byItself
	case askAttack, askSwap:
		return picksOwnCards && isOwnAction
	case askCheck:
		return playsChecks || picksOwnCards && isOwnAction
	case askTest, askTrade:
		return playsChecks || picksOwnCards || s.powers(nil).IsLeftToBot(c.ID, orders)
	}
	return false
}

// mustAsk is whether a player must answer for themselves. Everyone sees whether the table waits, so it goes only by
// public facts: the cards on the table, and how many are in a hand.
func (s *State) mustAsk(c *Character, orders engine.Options) bool {
	switch q := s.Action.Asking; q {
	case askProtect, askBerserk, askAlter:
		return s.mustAskInWindow(c, orders[q.windowOrder()])
	case askDefence:
		return len(c.Hand) > 1 && orders[orderDefence] != myBest
	case askPayment:
		return len(c.Hand) > 1 && orders[orderPaying] != cheapest
	case askAttack, askTest:
		return len(c.Hand) > 1
	}
	return len(c.Hand) > 0
}

func (s *State) mustAskInWindow(c *Character, order string) bool {
	q := s.Action.Asking
	switch {
	case order == alwaysAsk || order == neverAsk:
		return order == alwaysAsk
	case order == whenSuggested && q == askProtect:
		return s.needsProtection(c)
	case order == whenSuggested:
		// The bot reads no hand to decide on Berserk Rage or Alter Probability.
		return s.guessedBy(engine.Viewer{}).planReaction(c, &engine.Plan{})
	case q == askProtect:
		return c.ID != s.Action.Actor && (!c.PassedProtection || len(s.target().Hand) <= 1)
	case q == askBerserk:
		return s.berserkMatters()
	}
	return s.alterMatters(c)
}

// orderOffer is the standing order that would answer questions of a kind from now on, or nil.
func (q Question) orderOffer() *engine.OrderOffer {
	switch {
	case q == askDefence:
		return &engine.OrderOffer{Order: orderDefence, Value: myBest, Label: "Always use my best card"}
	case q == askPayment:
		return &engine.OrderOffer{Order: orderPaying, Value: cheapest, Label: "Always pay the cheapest"}
	case q.windowOrder() != "":
		return &engine.OrderOffer{Order: q.windowOrder(), Value: byItself, Label: "Always decide for me"}
	}
	return nil
}

// berserkMatters is whether one more card could do more harm.
func (s *State) berserkMatters() bool {
	_, most := s.valueRange()
	total := s.attackTotal()
	target := s.target()
	if target.isMonster() {
		return target.ToughnessHidden || s.hitsOn(target, total+most) > s.hitsOn(target, total)
	}
	return total+most > s.totalOf(&s.Action.Defence)
}

// alterMatters is whether the flips go against a Mage's side, and replacing one could turn that round.
func (s *State) alterMatters(mage *Character) bool {
	a := &s.Action
	if a.Kind == kindMonsterOnMonster {
		return s.alterMattersBetweenMonsters(mage.Foe == s.actor().Foe)
	}
	if a.Kind == kindMonsterAttack {
		return s.actor().ToughnessHidden || s.alterMattersInMonsterAttack(mage.Foe == s.target().Foe)
	}
	wanted := mage.Foe == s.actor().Foe
	if s.actorBeatsFlip(s.gmValue()) == wanted {
		return false
	}
	least, most := s.valueRange()
	for i, flip := range a.Flips {
		// In piety there may be a second flip, and the higher of the two counts.
		other := 0
		if len(a.Flips) == 2 {
			other = s.value(a.Flips[1-i].Card)
		}
		couldTurn := s.actorBeatsFlip(max(other, least)) == wanted || s.actorBeatsFlip(most) == wanted
		if flip.Was == card.None && couldTurn {
			return true
		}
	}
	return false
}

// alterMattersBetweenMonsters is whether another flip could change the hits in a side's favour.
func (s *State) alterMattersBetweenMonsters(attacking bool) bool {
	target := s.target()
	if target.ToughnessHidden || s.actor().ToughnessHidden {
		return true
	}
	hits := s.hitsOn(target, s.attackTotal())
	withoutFlip := s.attackTotal() - s.value(s.Action.Flips[len(s.Action.Flips)-1].Card)
	least, most := s.valueRange()
	if attacking {
		return s.hitsOn(target, withoutFlip+most) > hits
	}
	return s.hitsOn(target, withoutFlip+least) < hits
}

// usualDefence stands in for a card that Tactics has yet to choose.
const usualDefence = 10

// alterMattersInMonsterAttack counts flips that are still to come at their average.
func (s *State) alterMattersInMonsterAttack(defending bool) bool {
	a := &s.Action
	defence := s.totalOf(&a.Defence)
	if a.Tactics {
		defence += usualDefence
	}
	if a.Defence.awaitsTrump() {
		defence += usualFlip
	}
	attack := s.attackTotal()
	withoutFlip := attack - s.value(a.Flips[len(a.Flips)-1].Card)
	if s.awaitsMonsterTrump() {
		attack += usualFlip
	}
	least, most := s.valueRange()
	if defending {
		return attack > defence && withoutFlip+least <= defence
	}
	return attack <= defence && withoutFlip+most > defence
}
