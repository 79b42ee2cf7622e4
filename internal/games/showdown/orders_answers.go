// This file gives the answers of the standing orders. Whether there is one never depends on a hidden card.

package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// answerSource is where a standing order's answer comes from.
type answerSource uint8

const (
	// askPlayer is no answer.
	askPlayer answerSource = iota
	useFallback
	useSuggestion
	useMixedCard
	useSuffering
)

// Standing takes a missing order to have its first choice.
func (s *State) Standing(actor engine.ID, orders engine.Options) (engine.Command, bool) {
	c := s.awaitedCharacter(actor)
	if c == nil {
		return engine.Command{}, false
	}
	if s.Powers.IsTrading(actor) && s.playsSuggestedCards(c, orders) {
		return s.powers().Fallback(actor), true
	}
	if s.Asking == questionPower {
		return s.powers().Standing(actor, orders)
	}
	switch s.answerSource(c, orders) {
	case useFallback:
		return s.Fallback(actor)
	case useSuggestion:
		return s.suggestedCommand(c), true
	case useMixedCard:
		return s.mixedAnswer(c), true
	case useSuffering:
		return c.command(verbSuffer), true
	default:
		return engine.Command{}, false
	}
}

// suggestedCommand is the quick bot's move. It leaves the card of an opponent's attack to the table's own chance.
func (s *State) suggestedCommand(c *Character) engine.Command {
	var plan engine.Plan
	s.Quick(c.ID, engine.NewSeeded(0), &plan)
	if plan.Verb == verbAttack && !s.unleashing(c) {
		return withMixedCard(plan.Command)
	}
	return plan.Command
}

func (s *State) mixedAnswer(c *Character) engine.Command {
	if c.canPlay() {
		return withMixedCard(c.command(s.playVerb()))
	}
	return s.suggestedCommand(c)
}

func (s *State) answerSource(c *Character, orders engine.Options) answerSource {
	switch s.Asking {
	case questionNone:
		return s.turnSource(c, orders)
	case questionCard:
		return s.cardSource(c, orders)
	case questionPray:
		return s.prayerSource(c, orders[prayOrder.ID])
	case questionDamage:
		return s.damageSource(c, orders[damageOrder.ID])
	case questionPoison:
		return poisonSource(c, orders[poisonOrder.ID])
	case questionDiscard:
		if orders[discardOrder.ID] == orderSuggested {
			return useSuggestion
		}
	}
	return askPlayer
}

func (s *State) turnSource(c *Character, orders engine.Options) answerSource {
	goesOn := s.fightOutcome() == fightGoesOn
	switch {
	case goesOn && s.followsPlan(c):
		return useSuggestion
	case s.Fight.Step == stepDraw:
		return s.drawSource(c, orders[drawOrder.ID], goesOn)
	case goesOn && s.takesSuggestedTurn(c, orders):
		return useSuggestion
	}
	if !goesOn || s.Fight.Step != stepMain || orders[restOrder.ID] != orderAlways {
		return askPlayer
	}
	isOutOfReach := s.Settings.Rows && s.bestTarget(c) == nil
	emptyHanded := len(c.Hand)+len(c.SetAside) == 0
	switch {
	case s.Fight.Held || isOutOfReach:
		return useSuggestion
	case emptyHanded && !s.couldUse(c, power.AsAction):
		return useFallback
	}
	return askPlayer
}

// takesSuggestedTurn is whether it is a character's turn, and that is being taken as suggested.
func (s *State) takesSuggestedTurn(c *Character, orders engine.Options) bool {
	return s.current() == c && orders[engine.OrderTurn] == engine.OrderSuggested
}

// playsSuggestedCards is whether the orders choose the card that a test or a power calls for. Someone who takes their
// own turn still chooses the card of its attack.
func (s *State) playsSuggestedCards(c *Character, orders engine.Options) bool {
	isOwnAttack := s.Action.Step == attackDeclared && s.current() == c
	return s.takesSuggestedTurn(c, orders) || orders[checksOrder.ID] == orderSuggested && !isOwnAttack
}

// drawSource uses no power by itself in a fight that is decided.
func (s *State) drawSource(c *Character, order string, goesOn bool) answerSource {
	switch order {
	case orderAsk:
		return askPlayer
	case orderSuggested, orderPromising:
		hasChoice := order == orderPromising && s.drawActionPromising(c) && !c.Studied
		if hasChoice || !goesOn {
			return askPlayer
		}
		return useSuggestion
	}
	hasChoice := order != orderAlways && s.drawActionAvailable(c)
	if hasChoice || c.Studied {
		return askPlayer
	}
	return useFallback
}

func (s *State) cardSource(c *Character, orders engine.Options) answerSource {
	if len(c.Hand) == 0 {
		switch order := orders[desperateOrder.ID]; {
		case !s.canBeDesperate(c) || order == orderNever:
			return useFallback
		case order == orderSuggested:
			return useSuggestion
		}
		return askPlayer
	}
	// An opponent that defends by itself also picks the cards that its powers call for.
	picksItsOwn := c.Foe && orders[defenceOrder.ID] == mixedChoice
	switch {
	case picksItsOwn && s.Action.isPowerTest():
		return useSuggestion
	case picksItsOwn && s.Action.Step == attackDeclared:
		return useMixedCard
	case !s.Action.isDefending() && s.playsSuggestedCards(c, orders):
		return useSuggestion
	case !s.Action.isDefending():
		return askPlayer
	}
	switch orders[defenceOrder.ID] {
	case "best":
		return useFallback
	case mixedChoice:
		return useMixedCard
	case orderSuggested:
		return useSuggestion
	}
	return askPlayer
}

func (s *State) prayerSource(c *Character, order string) answerSource {
	switch {
	case order == orderAlways:
		return askPlayer
	case order == orderSuggested:
		return useSuggestion
	case order == orderDanger && s.prayerCouldSaveLife(c):
		return useSuggestion
	case order == orderNever || order == orderDanger:
		return useFallback
	case order == orderPromising && s.prayerWorthADraw(c) == nil:
		return useFallback
	case s.bestPrayerTarget(c) == nil:
		return useFallback
	}
	return askPlayer
}

func (s *State) damageSource(c *Character, order string) answerSource {
	_, forced := s.Forced(c.ID) // this reveals nothing, since it goes by the face-up health cards
	switch {
	case order == orderSuggested:
		return useSuggestion
	case forced || order == "flip":
		return useFallback
	}
	return askPlayer
}

func poisonSource(c *Character, order string) answerSource {
	switch {
	case order == "suffer":
		return useSuffering
	case order == orderSuggested:
		return useSuggestion
	case order == "resist" || len(c.Hand) == 0:
		return useFallback
	}
	return askPlayer
}
