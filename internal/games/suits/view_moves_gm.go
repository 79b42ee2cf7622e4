package suits

import (
	"slices"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func gmMove(verb, group, label, hint, rule string, fields ...engine.Field) engine.Move {
	return engine.Move{Command: engine.Command{Actor: engine.GM, Verb: verb}, Group: group, Label: label, Hint: hint, Rule: rule, Fields: fields}
}

func (s *State) offerAll(moves ...engine.Move) []engine.Move {
	var possible []engine.Move
	for _, m := range moves {
		possible = engine.AppendOffer(possible, s, m)
	}
	return possible
}

func (s *State) gmRole() engine.Role {
	prompt, next := s.gmPrompt()
	const usualMoves = 6
	moves := make([]engine.Move, 0, usualMoves)
	offer := func(m engine.Move) { moves = engine.AppendOffer(moves, s, m) }
	s.offerGMAnswers(offer)
	s.offerFlow(offer)
	s.offerChecks(offer)
	offer(s.addMove())
	if !s.inRounds() {
		s.offerTime(offer)
	}
	for i := range moves {
		cmd := &moves[i].Command
		moves[i].Primary = cmd.Verb == "difficulty" || cmd.Verb == next && cmd.Name == ""
	}
	return engine.Role{Actor: engine.GM, Prompt: prompt, Moves: moves}
}

func (s *State) offerGMAnswers(offer func(engine.Move)) {
	if s.Action.Asking == askDifficulty {
		offer(gmMove("difficulty", engine.GroupAnswer, "Set the difficulty", "", "S8", difficultyFields...))
		decline := gmMove("decline", engine.GroupAnswer, "No check", "It simply works, or cannot be done. The action is given back.", "S8")
		decline.Decline = true
		offer(decline)
	}
	for c := range s.everyone {
		if c.ScryingQuestion != "" {
			reply := gmMove("reply", engine.GroupAside, "Answer "+c.name(), c.name()+" scried, and asks: "+quoted(c.ScryingQuestion), "S27", engine.TextField("A true answer", ""))
			reply.Command.Targets, reply.Fields[0].Required = []engine.ID{c.ID}, true
			offer(reply)
		}
	}
}

func (s *State) offerFlow(offer func(engine.Move)) {
	if s.inRounds() {
		offer(gmMove("opponents", engine.GroupFlow, "Opponents’ turn", "End the heroes’ half of the round.", "S10"))
		offer(gmMove("round", engine.GroupFlow, "Next round", "Spent cards are replaced, and the heroes act again.", "S12"))
	} else {
		offer(gmMove(engine.VerbFight, engine.GroupFlow, "Start the fight", "Start rounds, heroes first. They suit a chase or a debate too.", "S9"))
		surprise := gmMove(engine.VerbFight, engine.GroupFlow, "Ambush", "Start rounds with the opponents going first.", "S10")
		surprise.Command.Name = ambush
		offer(surprise)
	}
	offer(gmMove("end", engine.GroupFlow, either(s.inRounds(), "End fight", "End encounter"),
		"The opponents leave. Heroes get back their cards and specials, but damage stays.", "S14"))
}

func (s *State) offerTime(offer func(engine.Move)) {
	goal := engine.ChoiceField("name", "Try for", []engine.Choice{
		{Value: forLevel, Label: "A Level", Hint: "One more card in the hand."},
		{Value: forLearning, Label: "A spell or miracle", Hint: "For casters only."},
	})
	advance := gmMove("advance", engine.GroupTime, "Advance a hero", "The hero flips against you, and gains if higher.", "S39", goal)
	advance.Targets = engine.OneOf("Who has earned a try?", s.idsWhere(func(c *Character) bool { return !c.Foe })...)
	offer(gmMove("day", engine.GroupTime, "New day", "Each hero heals one damage, and miracles need new prayers.", "S38"))
	offer(gmMove("adventure", engine.GroupTime, "New adventure", "All damage heals, and miracles need new prayers.", "S38"))
	offer(gmMove("session", engine.GroupTime, "New session", "Scrying can be used again.", "S38"))
	offer(advance)
	// Offer drops from the move above anyone at the Level limit, though a caster there can still learn.
	if capped := s.idsWhere(func(c *Character) bool { return !c.Foe && c.Level >= maxLevel && c.isCaster() }); len(capped) > 0 {
		learn := gmMove("advance", engine.GroupTime, "Advance at Level 20", "A caster at the limit can still try for a spell or miracle.", "S39")
		learn.Command.Name, learn.Targets = forLearning, engine.OneOf(advance.Targets.Label, capped...)
		offer(learn)
	}
}

// These forms are in every view of the GM's, and never change.
var (
	difficultyFields = append([]engine.Field{ladderField()}, callFields(true)...)
	checkFields      = append([]engine.Field{abilityField("name", "Ability"), ladderField()}, callFields(true)...)
	contestFields    = append([]engine.Field{
		abilityField("name", "Ability"), abilityField("against", "The second one’s ability").Hinted("The same, if left empty."),
	}, callFields(false)...)
)

func ladderField() engine.Field {
	field := engine.Field{Key: "number", Kind: engine.FieldLadder, Label: "Difficulty", Min: minDifficulty, Max: maxDifficulty, Default: "10", Required: true}
	field.Hint = "2 is very easy, and 20 nearly impossible."
	for n := minDifficulty; n <= maxDifficulty; n++ {
		field.Choices = append(field.Choices, engine.Choice{Value: strconv.Itoa(n), Label: strconv.Itoa(n)})
	}
	return field
}

func abilityField(key, label string) engine.Field {
	return engine.Field{Key: key, Kind: engine.FieldChoice, Label: label, Choices: knownAbilities, Open: true, Required: key == "name"}
}

// callFields are S8's options. A contest has no difficulty to hide.
func callFields(hideable bool) []engine.Field {
	fields := more(
		engine.TextField("Your words", "Shown to the player with the check."),
		engine.ChoiceField("training", "Training", []engine.Choice{
			{Value: byClass, Label: "By class"}, {Value: ruledTrained, Label: "Trained"}, {Value: ruledUntrained, Label: "Untrained"},
		}),
		engine.NumberField("modifier", either(hideable, "Modifier", "Modifier for the first"), -maxBonus, maxBonus, 0),
	)
	if hideable {
		fields = append(fields, more(engine.Field{Key: "hidden", Kind: engine.FieldToggle, Label: "Hide the difficulty"})...)
	}
	return fields
}

func (s *State) offerChecks(offer func(engine.Move)) {
	able := func(foes bool) []engine.ID {
		return s.idsWhere(func(c *Character) bool { return c.Foe == foes && !c.isMonster() && !c.isOut() })
	}
	who := append(able(false), able(true)...)
	check := gmMove("check", engine.GroupCheck, "Call a check", "Each plays one card and must beat your number. It costs no action.", "S8", checkFields...)
	check.Targets = &engine.TargetChoice{Label: "Who makes it?", Options: who, Min: 1, Max: len(who), Suggested: who[:min(len(who), 1)]}
	offer(check)
	contest := gmMove("contest", engine.GroupCheck, "Set two against each other", "The higher total wins. A tie fails the one who started it.", "S8", contestFields...)
	contest.Targets = &engine.TargetChoice{Label: "Who starts it, and against whom?", Options: who, Min: 2, Max: 2, Ordered: true, Suggested: who[:min(len(who), 2)]}
	offer(contest)
}

func (s *State) addMove() engine.Move {
	return gmMove("add", engine.GroupFoe, "Add an opponent", "Heroes hit hard: give monsters plenty of hits, and bring several.", "S15", s.rules.addForm()...)
}

// addForm is made once, since it depends only on the packs.
func (rules *Rules) addForm() []engine.Field {
	rules.addFormOnce.Do(func() { rules.addFormFields = rules.addFields() })
	return rules.addFormFields
}

func (rules *Rules) addFields() []engine.Field {
	classes := each(rules.Classes, func(class Class) engine.Choice {
		return engine.Choice{Value: key(class.Name), Label: class.Name, Hint: "An opponent with a hand, who plays by the heroes’ rules."}
	})
	forClass := func(field engine.Field, classes ...string) engine.Field {
		field.When, field.Is = "class", classes
		return field
	}
	effect := effectFields("An ability", true)
	effect[0] = forClass(effect[0], noClass)
	return slices.Concat(
		[]engine.Field{
			engine.NameField("Name"),
			engine.NumberField("count", "How many", 1, engine.MaxCast/4, 1),
			forClass(engine.NumberField("toughness", "Toughness", minToughness, maxToughness, 6), noClass),
			forClass(engine.NumberField("hits", "Hits", 1, maxHits, 4), noClass),
		},
		more(
			engine.ChoiceField("class", "Kind", append([]engine.Choice{{Value: noClass, Label: "Monster"}}, classes...)),
			forClass(engine.NumberField("level", "Level", 1, maxLevel, startingLevel), engine.Values(classes)...),
			forClass(engine.Field{Key: "hidden", Kind: engine.FieldToggle, Label: "Hide its toughness", Hint: hiddenToughnessHint}, noClass),
			forClass(engine.Field{Key: "undead", Kind: engine.FieldToggle, Label: "Undead"}, noClass),
			forClass(engine.ChoiceField("trump", "Trump", orNone("None", suitChoices(card.Clubs, card.Diamonds, card.Hearts))), noClass),
			engine.Field{Key: "face", Kind: engine.FieldFace, Label: "Portrait"},
			engine.Field{Key: "ally", Kind: engine.FieldToggle, Label: "On the heroes’ side"},
		),
		effect,
		more(
			withEffect(engine.Field{Key: "ability", Kind: engine.FieldLine, Label: "The ability’s name", Max: engine.MaxName}),
			withEffect(engine.TextField("What it looks like", "")),
		),
		engine.AddFoeProseFields(),
	)
}
