package suits

import (
	"slices"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// The moves that the GM is offered to run the game.

func gmMove(verb, group, label, hint, rule string, fields ...engine.Field) engine.Move {
	cmd := engine.Command{Actor: engine.GM, Verb: verb}
	return engine.Move{Command: cmd, Group: group, Label: label, Hint: hint, Rule: rule, Fields: fields}
}

func (s *State) gmRole() engine.Role {
	prompt, next := s.gmPrompt()
	const usualMoves = 6
	moves := make([]engine.Move, 0, usualMoves)
	offer := func(m engine.Move) { moves = engine.AppendOffer(moves, s, m) }
	s.offerGMAnswers(offer)
	s.offerOverrule(offer)
	s.offerFlow(offer)
	s.offerChecks(offer)
	// Offer would read the whole of this long form, although only a full table refuses its defaults.
	if engine.CheckRoom(len(s.Cast), 1) == nil {
		moves = append(moves, s.addMove())
	}
	if !s.inRounds() {
		s.offerTime(offer)
	}
	for i := range moves {
		cmd := &moves[i].Command
		isNext := cmd.Verb == next && cmd.Name == "" // a named fight is an ambush
		if isNext {
			moves[i].Primary = true
			moves[i].Reason = s.Reason(cmd)
		}
	}
	return engine.Role{Actor: engine.GM, Prompt: prompt, Moves: append(moves, s.gmScoreMoves()...)}
}

func (s *State) offerGMAnswers(offer func(engine.Move)) {
	if s.Action.Asking == askDifficulty {
		offer(gmMove(verbDifficulty, engine.GroupAnswer, "Set the difficulty", "", "S8", s.rulingFields()...))
		decline := gmMove(verbDecline, engine.GroupAnswer, "No check",
			"It simply works, or cannot be done. The action is given back.", "S8")
		decline.Decline = true
		offer(decline)
	}
	for c := range s.everyone {
		if c.ScryingQuestion != "" {
			answer := engine.TextField("A true answer", "")
			answer.Required = true
			hint := c.name() + " scried, and asks: " + quoted(c.ScryingQuestion)
			reply := gmMove(engine.VerbReply, engine.GroupAside, "Answer "+c.name(), hint, "S27", answer)
			reply.Command.Targets = []engine.ID{c.ID}
			offer(reply)
		}
	}
}

// rulingFields is the form that answers a try, starting at the difficulty that the quick bot would set.
func (s *State) rulingFields() []engine.Field {
	fields := slices.Clone(difficultyFields)
	fields[0].Default = strconv.Itoa(s.difficultyFor(s.actor()))
	return fields
}

func (s *State) offerFlow(offer func(engine.Move)) {
	endLabel := "End encounter"
	if s.inRounds() {
		endLabel = "End fight"
		offer(gmMove(verbOpponents, engine.GroupFlow, "Opponents’ turn", "End the heroes’ half of the round.", "S10"))
		offer(gmMove(verbRound, engine.GroupFlow, "Next round",
			"Spent cards are replaced, and the heroes act again.", "S12"))
	} else {
		offer(gmMove(engine.VerbFight, engine.GroupFlow, "Start the fight",
			"Start rounds, heroes first. They suit a chase or a debate too.", "S9"))
		surprise := gmMove(engine.VerbFight, engine.GroupFlow, "Ambush",
			"Start rounds with the opponents going first.", "S10")
		surprise.Command.Name = ambush
		offer(surprise)
	}
	offer(gmMove(engine.VerbEndFight, engine.GroupFlow, endLabel,
		"The opponents leave. Heroes get back their cards and specials, but damage stays.", "S14"))
}

func (s *State) offerTime(offer func(engine.Move)) {
	goal := engine.ChoiceField("name", "Try for", []engine.Choice{
		{Value: forLevel, Label: "A Level", Hint: "One more card in the hand."},
		{Value: forLearning, Label: "A spell or miracle", Hint: "For casters only."},
	})
	advance := gmMove(verbAdvance, engine.GroupTime, "Advance a hero",
		"The hero flips against you, and gains if higher.", "S39", goal)
	advance.Targets = engine.OneOf("Who has earned a try?", s.idsWhere(func(c *Character) bool { return !c.Foe })...)
	offer(gmMove(engine.VerbNewDay, engine.GroupTime, "New day",
		"Each hero heals one damage, and miracles need new prayers.", "S38"))
	offer(gmMove(engine.VerbNewAdventure, engine.GroupTime, "New adventure",
		"All damage heals, and miracles need new prayers.", "S38"))
	offer(gmMove(engine.VerbNewSession, engine.GroupTime, "New session", "Scrying can be used again.", "S38"))
	offer(advance)
	// Offer drops from the move above anyone at the Level limit, though a caster there can still learn.
	capped := s.idsWhere(func(c *Character) bool { return !c.Foe && c.Level >= content.MaxLevel && c.isCaster() })
	if len(capped) > 0 {
		learn := gmMove(verbAdvance, engine.GroupTime, "Advance at Level 20",
			"A caster at the limit can still try for a spell or miracle.", "S39")
		learn.Command.Name = forLearning
		learn.Targets = engine.OneOf(advance.Targets.Label, capped...)
		offer(learn)
	}
}

// These forms are in every view of the GM's, and never change.
var (
	difficultyFields = append([]engine.Field{difficultyField()}, checkOptionFields()...)
	checkFields      = append([]engine.Field{abilityField("name", "Ability"), difficultyField()}, checkOptionFields()...)
	contestFields    = append([]engine.Field{
		abilityField("name", "Ability"),
		abilityField("against", "The second one’s ability").Hinted("The same, if left empty."),
	}, callFields("Modifier for the first")...)
)

// difficultyField shows every difficulty, with the odds beside it.
func difficultyField() engine.Field {
	field := engine.Field{
		Key: "number", Kind: engine.FieldLadder, Label: "Difficulty",
		Min: content.MinDifficulty, Max: content.MaxDifficulty, Default: "10", Required: true,
		Hint: "2 is very easy, and 20 nearly impossible.",
	}
	for n := content.MinDifficulty; n <= content.MaxDifficulty; n++ {
		field.Choices = append(field.Choices, engine.Choice{Value: strconv.Itoa(n), Label: strconv.Itoa(n)})
	}
	return field
}

func abilityField(key, label string) engine.Field {
	return engine.Field{
		Key: key, Kind: engine.FieldChoice, Label: label, Choices: knownAbilities, Open: true, Required: key == "name",
	}
}

// callFields are the options of S8 that a check and a contest share.
func callFields(modifierLabel string) []engine.Field {
	return content.Folded(
		engine.TextField("Your words", "Shown to the player with the check."),
		engine.ChoiceField("training", "Training", []engine.Choice{
			{Value: byClass, Label: "By class"},
			{Value: ruledTrained, Label: "Trained"},
			{Value: ruledUntrained, Label: "Untrained"},
		}),
		engine.NumberField("modifier", modifierLabel, -content.MaxBonus, content.MaxBonus, 0),
	)
}

func checkOptionFields() []engine.Field {
	hide := engine.Field{Key: "hidden", Kind: engine.FieldToggle, Label: "Hide the difficulty", More: true}
	return append(callFields("Modifier"), hide)
}

func (s *State) offerChecks(offer func(engine.Move)) {
	able := func(foes bool) []engine.ID {
		return s.idsWhere(func(c *Character) bool { return c.Foe == foes && !c.isMonster() && !c.isOut() })
	}
	who := append(able(false), able(true)...)
	check := gmMove(verbCheck, engine.GroupCheck, "Call a check",
		"Each plays one card and must beat your number. It costs no action.", "S8", checkFields...)
	check.Targets = &engine.TargetChoice{
		Label: "Who makes it?", Options: who, Min: 1, Max: len(who), Suggested: who[:min(len(who), 1)],
	}
	offer(check)
	contest := gmMove(verbContest, engine.GroupCheck, "Set two against each other",
		"The higher total wins. A tie fails the one who started it.", "S8", contestFields...)
	contest.Targets = &engine.TargetChoice{
		Label: "Who starts it, and against whom?", Options: who,
		Min: 2, Max: 2, Ordered: true, Suggested: who[:min(len(who), 2)],
	}
	offer(contest)
}

func (s *State) addMove() engine.Move {
	add := gmMove(engine.VerbAddFoe, engine.GroupFoe, "Add an opponent",
		"Heroes hit hard: give monsters plenty of hits, and bring several.", "S15", s.rules.cache.addFields()...)
	add.Refusal = s.CheckIdle(nil)
	return add
}

// formContext is the context for a form at the table. It offers a few monsters to summon, and any other can be typed.
func (rules *Rules) formContext(bearer power.Bearer) power.Context {
	const mostOffered = 12
	context := content.PowerContext(bearer)
	context.Monsters = lists.Map(rules.Monsters[:min(len(rules.Monsters), mostOffered)], content.Monster.Title)
	return context
}

const hiddenToughnessHint = "Players see a ? and get no odds against it, until it is hit or lands a blow."

func (rules *Rules) addFields() []engine.Field {
	classes := lists.Map(rules.Classes, func(class content.Class) engine.Choice {
		const hint = "An opponent with a hand, who plays by the heroes’ rules."
		return engine.Choice{Value: content.Key(class.Name), Label: class.Name, Hint: hint}
	})
	forMonster := func(field engine.Field) engine.Field {
		field.When = "class"
		field.Is = []string{noClass}
		return field
	}
	level := engine.NumberField("level", "Level", 1, content.MaxLevel, content.StartingLevel)
	level.When = "class"
	level.Is = engine.Values(classes)
	hide := engine.Field{Key: "hidden", Kind: engine.FieldToggle, Label: "Hide its toughness", Hint: hiddenToughnessHint}
	context := rules.formContext(power.Ability)
	effect := content.OptionalEffectFields(context, "An ability")
	effect[0] = forMonster(effect[0])
	effect[slices.IndexFunc(effect, func(field engine.Field) bool { return field.Key == "count" })].Key = argAbilityCount
	abilityName := engine.Field{Key: "ability", Kind: engine.FieldLine, Label: "The ability’s name", Max: engine.MaxName}
	return slices.Concat(
		[]engine.Field{
			engine.NameField("Name"),
			engine.NumberField("count", "How many", 1, engine.MaxCast/4, 1),
			forMonster(engine.NumberField("toughness", "Toughness", content.MinToughness, content.MaxToughness, 6)),
			forMonster(engine.NumberField("hits", "Hits", 1, content.MaxHits, 4)),
		},
		content.Folded(
			engine.ChoiceField("class", "Kind", append([]engine.Choice{{Value: noClass, Label: "Monster"}}, classes...)),
			level,
			forMonster(hide),
			forMonster(engine.Field{Key: "undead", Kind: engine.FieldToggle, Label: "Undead"}),
			forMonster(engine.ChoiceField("trump", "Trump", content.MonsterTrumpChoices())),
			engine.Field{Key: "face", Kind: engine.FieldFace, Label: "Portrait"},
			engine.Field{Key: "ally", Kind: engine.FieldToggle, Label: "On the heroes’ side"},
		),
		effect,
		content.Folded(
			content.WithAnyEffect(context, abilityName),
			content.WithAnyEffect(context, engine.TextField("What it looks like", "")),
		),
		engine.AddFoeProseFields(),
	)
}
