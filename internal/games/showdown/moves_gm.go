package showdown

import (
	"slices"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func (v *sight) gmMoves() []engine.Move {
	m := &menu{sight: v, c: &v.GM}
	m.flow()
	m.group = engine.GroupTime
	m.offer("day", engine.Move{Label: "New day", Hint: "Each hero’s oldest wound heals.", Rule: "W14"})
	m.offer("adventure", engine.Move{Label: "New adventure", Hint: "Every hero’s wounds heal.", Rule: "W14"})
	m.offer("session", engine.Move{Label: "New session", Hint: "Flip for a new trump, and deal Seers new predictions.", Rule: "W2"})
	if v.Stage != stageRuling {
		m.checks()
	}
	m.group = engine.GroupFoe
	m.offerAdd()
	return m.moves
}

func (m *menu) flow() {
	m.group = engine.GroupFlow
	heroes, foes := m.sides()
	free, living := m.Stage == stageNone, m.ids((*Character).alive)
	m.offer("fight", engine.Move{
		Label: "Start the fight", Hint: "Turns go round in the order that you choose.", Rule: "W6", Primary: free && heroes > 0 && foes > 0,
		Targets: orderChoice(living),
	})
	m.offer("end", engine.Move{
		Label: "End the fight", Hint: "The opponents leave, and the heroes refill their hands.", Rule: "W9",
		Primary: free && (heroes == 0 || foes == 0),
	})
	if last := len(m.moves) - 1; last >= 0 && m.fighting() {
		// Held during an attack, it would otherwise go stale as that attack ends the turn.
		m.moves[last].Command.Decision = 0
	}
}

var (
	wordsField    = engine.Field{Key: "text", Kind: engine.FieldLine, Label: "What is it for?", More: true}
	modifierField = engine.Field{
		Key: "modifier", Kind: engine.FieldNumber, Label: "Modifier", Hint: "Added to the total of whoever takes the test.",
		Default: "0", Min: -maxModifier, Max: maxModifier, More: true,
	}
)

func (s *State) testFields() []engine.Field {
	ladder := engine.Field{
		Key: "number", Kind: engine.FieldLadder, Label: "Target to beat", Default: strconv.Itoa(s.rules.usualTarget()),
		Min: 1, Max: maxTarget, Open: true, Required: true,
	}
	for _, rung := range s.rules.content.Chart {
		ladder.Choices = append(ladder.Choices, choice(strconv.Itoa(rung.Target), rung.Name, ""))
	}
	return []engine.Field{ladder, wordsField, modifierField}
}

// heroesFirst lists those who can play a card.
func (s *State) heroesFirst() []engine.ID {
	ids := s.ids((*Character).standing)
	slices.SortStableFunc(ids, func(a, b engine.ID) int { return firstIf(!s.character(a).Foe, !s.character(b).Foe) })
	return ids
}

func (m *menu) checks() {
	m.group = engine.GroupCheck
	ids := m.heroesFirst()
	if len(ids) == 0 {
		return
	}
	m.offer("test", engine.Move{
		Label: "Call for a test", Hint: "A card and a flip must beat your target.", Rule: "W15",
		Targets: engine.OneOf("Who takes the test?", ids...), Fields: m.testFields(),
	})
	m.calls(engine.Command{}, engine.TargetChoice{
		Label: "Who acts, and then who stands against them?", Options: append(ids, engine.GM),
		Suggested: []engine.ID{ids[0], engine.GM}, Min: 2, Max: len(ids) + 1, Ordered: true,
	})
}

func (m *menu) calls(cmd engine.Command, targets engine.TargetChoice) {
	opposers, rivals := targets, targets
	m.offer("oppose", engine.Move{
		Command: cmd, Label: "Opposed test", Hint: "Each plays a card and adds a flip. The one who acts needs the highest total.", Rule: "W17",
		Targets: &opposers, Fields: []engine.Field{wordsField, modifierField},
	})
	m.offer("contest", engine.Move{
		Command: cmd, Label: "Contest", Hint: "Each plays one card face down. The highest wins, and nobody is hurt.", Rule: "W5",
		Targets: &rivals, Fields: []engine.Field{wordsField},
	})
}

// rulings answers a try (W15).
func (m *menu) rulings() {
	m.offer("target", engine.Move{
		Label: "Set the target", Hint: "A card and a flip must beat it.", Rule: "W15", Primary: true, Fields: m.testFields(),
	})
	others := append(m.ids(func(c *Character) bool { return c.standing() && c != m.actor() }), engine.GM)
	m.calls(engine.Command{Args: map[string]string{argAnswer: "true"}}, engine.TargetChoice{
		Label: "Who stands against " + m.actor().name() + "?", Options: others, Suggested: []engine.ID{engine.GM}, Min: 1, Max: len(others),
	})
	m.offer("decline", engine.Move{Label: "No test", Hint: "It just works, or cannot be done. No turn is used up.", Rule: "W15", Decline: true})
}

func sizeFields(size Size) []engine.Field {
	return []engine.Field{
		engine.NumberField("hand", "Hand", 0, handLimit, min(size.Hand, handLimit)).Hinted("Cards to attack and defend with."),
		engine.NumberField("health", "Health", 0, maxHealth, min(size.Health, maxHealth)).Hinted("Each health card takes two hits. With none, the first hit kills."),
	}
}

var addProseFields = engine.AddFoeProseFields()

func (m *menu) offerAdd() {
	m.offer("add", engine.Move{Label: "Add opponents", Rule: "W8", Fields: slices.Concat(
		[]engine.Field{
			engine.NameField("Name"),
			engine.NumberField("count", "How many", 1, maxAdded, 1),
		},
		sizeFields(defaultFoeSize),
		[]engine.Field{
			{
				Key: "class", Kind: engine.FieldChoice, Label: "Class", Hint: "Gives that class’s powers.", More: true,
				Choices: append([]engine.Choice{choice(noClass, "None", "")}, m.rules.classChoices()...),
			},
			{Key: "face", Kind: engine.FieldFace, Label: "Portrait", More: true},
		},
		addProseFields,
	)})
}
