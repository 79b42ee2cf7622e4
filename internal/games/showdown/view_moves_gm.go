// This file lists the GM's everyday moves. The overrides are in view_moves_sheet.go.

package showdown

import (
	"slices"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
)

func (v *forecaster) gmMoves() []engine.Move {
	m := &menu{forecaster: v, c: &v.GM}
	m.offerStartAndEnd()
	m.group = engine.GroupTime
	m.offer(verbDay, engine.Move{Label: "New day", Hint: "Each hero’s oldest wound heals.", Rule: "W14"})
	m.offer(verbAdventure, engine.Move{Label: "New adventure", Hint: "Every hero’s wounds heal.", Rule: "W14"})
	m.offer(verbSession, engine.Move{
		Label: "New session",
		Hint:  "Flip for a new trump, and deal Seers new predictions.",
		Rule:  "W2",
	})
	if v.Asking != questionRuling {
		m.offerTests()
	}
	m.group = engine.GroupFoe
	m.offerAdd()
	m.offerOverrule()
	return m.moves
}

func (m *menu) offerStartAndEnd() {
	m.group = engine.GroupFlow
	heroes, foes := m.countSides()
	idle := m.Asking == questionNone
	living := m.ids((*Character).alive)
	m.offer(engine.VerbFight, engine.Move{
		Label:   "Start the fight",
		Hint:    "Turns go round in the order that you choose.",
		Rule:    "W6",
		Primary: idle && heroes > 0 && foes > 0,
		Targets: orderChoice(living),
	})
	m.offer(verbFightOn, engine.Move{Label: "Fight on", Hint: "Turns go on in spite of the stand-off.", Rule: "W9"})
	end := engine.Move{Label: "End the fight", Hint: "The opponents leave, and the heroes refill their hands.", Rule: "W9"}
	if idle && m.fightOutcome().isOver() {
		end.Primary = true
		end.Reason = plainReasons[verbEnd]
	}
	m.offer(verbEnd, end)
	if last := len(m.moves) - 1; last >= 0 && m.fighting() {
		// The move to end the fight belongs to no turn. If it did, one held during an attack would go stale
		// when that attack ended the turn.
		m.moves[last].Command.Decision = 0
	}
}

var (
	descriptionField = engine.Field{Key: "text", Kind: engine.FieldLine, Label: "What is it for?", More: true}
	modifierField    = engine.Field{
		Key: "modifier", Kind: engine.FieldNumber, Label: "Modifier", Hint: "Added to the total of whoever takes the test.",
		Default: "0", Min: -maxModifier, Max: maxModifier, More: true,
	}
)

func (s *State) testFields() []engine.Field {
	ladder := engine.Field{
		Key: "number", Kind: engine.FieldLadder, Label: "Target to beat", Default: strconv.Itoa(s.rules.usualTarget()),
		Min: 1, Max: content.MaxTarget, Open: true, Required: true,
	}
	for _, entry := range s.rules.pack.Chart {
		ladder.Choices = append(ladder.Choices, choice(strconv.Itoa(entry.Target), entry.Name, ""))
	}
	return []engine.Field{ladder, descriptionField, modifierField}
}

// heroesFirst lists those who are standing, with the heroes before the opponents.
func (s *State) heroesFirst() []engine.ID {
	ids := s.ids((*Character).standing)
	slices.SortStableFunc(ids, func(a, b engine.ID) int { return trueFirst(!s.character(a).Foe, !s.character(b).Foe) })
	return ids
}

func (m *menu) offerTests() {
	m.group = engine.GroupCheck
	ids := m.heroesFirst()
	if len(ids) == 0 {
		return
	}
	m.offer(verbTest, engine.Move{
		Label: "Call for a test", Hint: "A card and a flip must beat your target.", Rule: "W15",
		Targets: engine.OneOf("Who takes the test?", ids...),
		Fields:  m.testFields(),
	})
	m.offerOpposedAndContest(engine.Command{}, engine.TargetChoice{
		Label: "Who acts, and then who stands against them?", Options: append(ids, engine.GM),
		Suggested: []engine.ID{ids[0], engine.GM}, Min: 2, Max: len(ids) + 1, Ordered: true,
	})
}

func (m *menu) offerOpposedAndContest(cmd engine.Command, targets engine.TargetChoice) {
	opposers := targets
	rivals := targets
	m.offer(verbOppose, engine.Move{
		Command: cmd,
		Label:   "Opposed test",
		Hint:    "Each plays a card and adds a flip. The one who acts needs the highest total.",
		Rule:    "W17",
		Targets: &opposers,
		Fields:  []engine.Field{descriptionField, modifierField},
	})
	m.offer(verbContest, engine.Move{
		Command: cmd,
		Label:   "Contest",
		Hint:    "Each plays one card face down. The highest wins, and nobody is hurt.",
		Rule:    "W5",
		Targets: &rivals,
		Fields:  []engine.Field{descriptionField},
	})
}

// offerRulings lists the GM's answers to a try (W15).
func (m *menu) offerRulings() {
	m.offer(verbTarget, engine.Move{
		Label: "Set the target", Hint: "A card and a flip must beat it.", Rule: "W15", Fields: m.testFields(),
	})
	others := append(m.ids(func(c *Character) bool { return c.standing() && c != m.actor() }), engine.GM)
	m.offerOpposedAndContest(engine.Command{Args: map[string]string{argAnswer: "true"}}, engine.TargetChoice{
		Label:     "Who stands against " + m.actor().name() + "?",
		Options:   others,
		Suggested: []engine.ID{engine.GM},
		Min:       1,
		Max:       len(others),
	})
	m.offer(verbDecline, engine.Move{
		Label:   "No test",
		Hint:    "It just works, or cannot be done. No turn is used up.",
		Rule:    "W15",
		Decline: true,
	})
}

var addProseFields = engine.AddFoeProseFields()

func (m *menu) offerAdd() {
	m.offer(verbAdd, engine.Move{Label: "Add opponents", Rule: "W8", Fields: slices.Concat(
		[]engine.Field{
			engine.NameField("Name"),
			engine.NumberField("count", "How many", 1, maxAdded, 1),
		},
		content.SizeFields(content.DefaultFoeSize),
		[]engine.Field{
			{
				Key: "class", Kind: engine.FieldChoice, Label: "Class", Hint: "Gives that class’s powers.", More: true,
				Choices: m.rules.pack.ClassChoicesOrNone(),
			},
			{Key: "face", Kind: engine.FieldFace, Label: "Portrait", More: true},
		},
		addProseFields,
	)})
}
