// This file lists the moves on the sheets, which are mostly the GM's overrides.

package showdown

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// tableMoves is the moves on the GM's own sheet.
func (s *State) tableMoves(viewer engine.Viewer) []engine.Move {
	m := engine.NewSheetMenu(s, engine.GM, viewer)
	cancel := engine.Move{
		Label: "Cancel the action",
		Hint:  "Played cards go back to their hands, and a prayer costs nothing.",
	}
	switch s.Asking {
	case questionDamage:
		cancel.Hint = "The hit has landed, so only its damage is dropped. Played cards are discarded."
	case questionPower:
		cancel.Hint = "Play goes on without the power that it is waiting for."
	case questionPoison, questionDiscard:
		cancel.Hint = "The turn ends without this answer."
	}
	m.Override(verbCancel, cancel)
	if c := s.current(); c != nil {
		m.Override(verbSkip, engine.Move{Label: "Skip this turn", Hint: c.name() + "’s turn ends now."})
	}
	outOfPlay := func(id engine.ID) bool { return !s.character(id).alive() }
	living := slices.DeleteFunc(slices.Clone(s.Fight.Order), outOfPlay)
	m.Override(verbReorder, engine.Move{
		Label:   "Reorder turns",
		Hint:    "The turn in progress goes on, and the new order follows from it.",
		Rule:    "W6",
		Targets: orderChoice(living),
	})
	var suits []engine.Choice
	for _, suit := range card.Suits {
		if suit != s.Trump {
			suits = append(suits, choice(suit.String(), suit.Symbol()+" "+text.Capital(suit.Name()), ""))
		}
	}
	m.Override(verbTrump, engine.Move{
		Label: "Set trump", Hint: "It counts at once, even for cards already down.", Rule: "W2",
		Fields: []engine.Field{engine.ChoiceField("name", "Trump", suits)},
	})
	m.Common("", "")
	return m.Moves
}

func orderChoice(ids []engine.ID) *engine.TargetChoice {
	return &engine.TargetChoice{
		Label:     "In what order?",
		Options:   ids,
		Suggested: ids,
		Min:       len(ids),
		Max:       len(ids),
		Ordered:   true,
	}
}

func powerField(label string, powers []content.Power) engine.Field {
	var choices []engine.Choice
	for _, power := range powers {
		choices = append(choices, choice(string(power), powerName(power), ""))
	}
	return engine.ChoiceField("name", label, choices)
}

// characterMoves is the moves on a character's sheet.
func (s *State) characterMoves(c *Character, viewer engine.Viewer) []engine.Move {
	m := engine.NewSheetMenu(s, c.ID, viewer)
	s.offerSettling(c, m)
	hits := []engine.Field{engine.NumberField("number", "Hits", 1, maxHits, 1)}
	m.Override(verbHurt, engine.Move{
		Label:  "Hurt",
		Hint:   "Health cards turn up first, and then the lowest become wounds.",
		Rule:   "W11",
		Fields: hits,
	})
	m.Override(verbCure, engine.Move{
		Label:  "Heal",
		Hint:   "Takes hits back, starting with the oldest wound.",
		Rule:   "W11",
		Fields: hits,
	})
	m.Override(verbKill, engine.Move{Label: "Kill", Hint: "Dead at once, whatever health is left.", Rule: "W13"})
	m.Override(verbRevive, engine.Move{
		Label: "Revive",
		Hint:  "The bleeding get up. The dead are dealt in afresh, at full health.",
		Rule:  "W13",
	})
	m.Override(verbResize, engine.Move{
		Label:  "Change hand and health",
		Hint:   "The way to advance a hero, or to toughen an opponent.",
		Rule:   "W14",
		Fields: content.SizeFields(c.size()),
	})
	m.ByGM(verbClass, engine.Move{
		Label:  "Change class",
		Hint:   "To one in this table’s packs, as it now stands there. They get a new hand and full health.",
		Fields: []engine.Field{engine.ChoiceField("name", "Class", s.rules.pack.ClassChoices())},
	})
	m.Override(verbRestore, engine.Move{
		Label:  "Make a power ready",
		Hint:   "Forgives a prayer’s debt, has a Study ready to unleash, or gives a power its uses back.",
		Fields: []engine.Field{s.restoreField(c)},
	})
	m.Override(verbAddEffect, engine.Move{
		Label: "Poison or shield", Hint: "It needs no cards, and runs down on their turns.", Rule: "W21",
		Fields: effectFields(),
	})
	active := slices.DeleteFunc(effectPowers(), func(kind content.Power) bool { return s.threshold(c.ID, kind) == 0 })
	m.Override(verbEndEffect, engine.Move{
		Label:  "End an effect",
		Hint:   "Its cards are discarded.",
		Rule:   "W21",
		Fields: []engine.Field{powerField("Effect", active)},
	})
	skip := engine.Move{Label: "Skip a turn", Hint: "Their next turn is missed.", Rule: "W6"}
	if c == s.current() {
		skip.Hint = "Their turn ends now."
	}
	m.Override(verbSkip, skip)
	m.ByCharacter(verbPlan, engine.Move{Label: "Drop the planned attack", Hint: "You are asked on its turn.", Rule: "W8"})
	m.ByCharacter(verbConcede, engine.Move{Label: "Concede", Hint: "The duel ends now, as a win for your rival."})
	m.Common("", "")
	return m.Moves
}
