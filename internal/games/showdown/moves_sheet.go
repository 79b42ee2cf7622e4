package showdown

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

func (s *State) tableMoves(viewer engine.Viewer) []engine.Move {
	m := engine.NewSheetMenu(s, engine.GM, viewer)
	cancel := engine.Move{Label: "Cancel the action", Hint: "Played cards go back to their hands, and a prayer costs nothing."}
	switch s.Stage {
	case stageDamage:
		cancel.Hint = "The hit has landed, so only its damage is dropped. Played cards are discarded."
	case stagePoison, stageDiscard:
		cancel.Hint = "The turn ends without this answer."
	}
	m.Override("cancel", cancel)
	if c := s.current(); c != nil {
		m.Override("skip", engine.Move{Label: "Skip this turn", Hint: c.name() + "’s turn ends now."})
	}
	living := slices.DeleteFunc(slices.Clone(s.Fight.Order), func(id engine.ID) bool { return !s.character(id).alive() })
	m.Override("reorder", engine.Move{
		Label: "Reorder turns", Hint: "The turn in progress goes on, and the new order follows from it.", Rule: "W6", Targets: orderChoice(living),
	})
	var suits []engine.Choice
	for _, suit := range card.Suits {
		if suit != s.Trump {
			suits = append(suits, choice(suit.String(), suit.Symbol()+" "+text.Capital(suit.Name()), ""))
		}
	}
	m.Override("trump", engine.Move{
		Label: "Set trump", Hint: "It counts at once, even for cards already down.", Rule: "W2",
		Fields: []engine.Field{engine.ChoiceField("name", "Trump", suits)},
	})
	m.Common("", "")
	return m.Moves
}

func orderChoice(ids []engine.ID) *engine.TargetChoice {
	return &engine.TargetChoice{Label: "In what order?", Options: ids, Suggested: ids, Min: len(ids), Max: len(ids), Ordered: true}
}

func powerField(label string, powers ...Power) []engine.Field {
	var choices []engine.Choice
	for _, power := range powers {
		choices = append(choices, choice(string(power), power.name(), ""))
	}
	return []engine.Field{engine.ChoiceField("name", label, choices)}
}

func (s *State) characterMoves(c *Character, viewer engine.Viewer) []engine.Move {
	m := engine.NewSheetMenu(s, c.ID, viewer)
	hits := []engine.Field{engine.NumberField("number", "Hits", 1, maxHits, 1)}
	m.Override("hurt", engine.Move{Label: "Hurt", Hint: "Health cards turn up first, and then the lowest become wounds.", Rule: "W11", Fields: hits})
	m.Override("cure", engine.Move{Label: "Heal", Hint: "Takes hits back, starting with the oldest wound.", Rule: "W11", Fields: hits})
	m.Override("kill", engine.Move{Label: "Kill", Hint: "Dead at once, whatever health is left.", Rule: "W13"})
	m.Override("revive", engine.Move{Label: "Revive", Hint: "The bleeding get up. The dead are dealt in afresh, at full health.", Rule: "W13"})
	m.Override("resize", engine.Move{
		Label: "Change hand and health", Hint: "The way to advance a hero, or to toughen an opponent.", Rule: "W14", Fields: sizeFields(c.size()),
	})
	m.ByGM("class", engine.Move{
		Label: "Change class", Hint: "To one in this table’s packs, as it now stands there. They get a new hand and full health.",
		Fields: []engine.Field{engine.ChoiceField("name", "Class", s.rules.classChoices())},
	})
	m.Override("restore", engine.Move{
		Label: "Make a power ready", Hint: "Forgives a prayer’s debt, or has a Study ready to unleash.", Fields: powerField("Power", c.restorable()...),
	})
	m.Override("add-effect", engine.Move{
		Label: "Poison or shield", Hint: "It needs no cards, and runs down on their turns.", Rule: "W21",
		Fields: append(powerField("Effect", Poison, Shield),
			engine.NumberField("threshold", "Strength", 2, topValue, usualThreshold).Hinted("The value to beat for a Poison, or to reach for a Shield."),
			engine.NumberField("rounds", "Rounds", 1, maxSetAside, usualRounds)),
	})
	borne := slices.DeleteFunc([]Power{Poison, Shield}, func(kind Power) bool { return s.threshold(c.ID, kind) == 0 })
	m.Override("end-effect", engine.Move{Label: "End an effect", Hint: "Its cards are discarded.", Rule: "W21", Fields: powerField("Effect", borne...)})
	skip := engine.Move{Label: "Skip a turn", Hint: "Their next turn is missed.", Rule: "W6"}
	if c == s.current() {
		skip.Hint = "Their turn ends now."
	}
	m.Override("skip", skip)
	m.Common("", "")
	return m.Moves
}
