package suits

import (
	"cmp"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/lists"
)

// The overrides that the GM is offered, on the table's sheet and on each character's.

func (s *State) tableMoves(viewer engine.Viewer) []engine.Move {
	m := engine.NewSheetMenu(s, engine.GM, viewer)
	cancel := engine.Move{
		Label: "Cancel the action",
		Hint:  "Its action, cards and specials are given back. What was flipped is discarded.",
	}
	switch a := &s.Action; {
	case a.Blow > 0:
		cancel.Hint = "The blow has landed, so only its damage is dropped. What was spent stays spent."
	case a.Kind == kindCheck && a.Actor == engine.GM:
		cancel.Hint = "Nobody else has to answer. A check that is already made stands."
	}
	m.Override(verbCancel, cancel)
	m.Override(verbReorder, engine.Move{
		Label: "Let the " + sideName(!s.FoesHalf) + " act now", Rule: "S10",
		Hint: "The round stays the same, and so do the actions that everyone has left.",
	})
	m.Common("", "")
	return m.Moves
}

// An offerOverride lists one override, if it is possible.
type offerOverride func(verb, label, hint, rule string, fields ...engine.Field)

// overridesOn ends with the sheet moves that every game has.
func (s *State) overridesOn(c *Character, viewer engine.Viewer) []engine.Move {
	m := engine.NewSheetMenu(s, c.ID, viewer)
	offer := func(verb, label, hint, rule string, fields ...engine.Field) {
		m.Override(verb, engine.Move{Label: label, Hint: hint, Rule: rule, Fields: fields})
	}
	s.offerSettling(c, m)
	if c.isMonster() {
		offerMonsterOverrides(c, offer)
	} else {
		offerCharacterOverrides(c, offer)
	}
	offer(engine.VerbRevive, "Revive", "Back in play, and fully healed.", "")
	s.offerToggles(c, offer)
	offer(verbSkip, "Skip a turn", "No more actions this round.", "S10")
	offerSetTrump(c, offer)
	m.Common(
		" It fills a burned or spent slot, or else heals a damage, or else adds a Level.",
		" Its slot is burned until the encounter ends.",
	)
	return m.Moves
}

func offerMonsterOverrides(c *Character, offer offerOverride) {
	hits := engine.NumberField("number", "Hits", 1, c.FullHits, 1)
	offer(engine.VerbHurt, "Hurt", "Takes hits, whatever its toughness.", "S17", hits)
	offer(engine.VerbCure, "Heal", "Gives hits back.", "S17", hits)
	offer(verbKill, "Kill", "It is defeated at once.", "S15")
	offer(verbResize, "Change toughness and hits", "For a fight that is too easy or too hard.", "S15",
		engine.NumberField("toughness", "Toughness", content.MinToughness, content.MaxToughness, c.Toughness),
		engine.NumberField("hits", "Hits left", 1, content.MaxHits, c.Hits))
	offer(verbHideToughness, "Hide its toughness", hiddenToughnessHint, "S15")
	offer(verbRevealToughness, "Reveal its toughness", "The players see it, and their odds against it.", "S15")
}

func offerCharacterOverrides(c *Character, offer offerOverride) {
	damage := engine.NumberField("number", "Damage", 1, c.Level, 1)
	offer(engine.VerbHurt, "Hurt", "Each damage costs a card, picked by chance.", "S21", damage)
	offer(engine.VerbCure, "Heal", "A card is drawn for each damage healed.", "S2", damage)
	offer(verbKill, "Strike down", "Down at once, until healed. For a death, retire or remove them afterwards.", "S2")
	offer(verbResize, "Change Level",
		"Level is the size of a full hand. Cards are drawn, or lost by chance, to match.", "S2",
		engine.NumberField("level", "Level", 1, content.MaxLevel, c.Level))
}

func (s *State) offerToggles(c *Character, offer offerOverride) {
	offerChoice := func(verb, label, hint, question string) {
		all, _ := s.togglesFor(verb, c)
		choices := lists.Map(all, func(t toggle) engine.Choice { return t.Choice })
		offer(verb, label, hint, "", engine.ChoiceField("name", question, choices))
	}
	addHint := "Hold or hide them, or grant one use of a special."
	if c.isMonster() {
		addHint = "Hold it, or have it flee."
	}
	offerChoice(verbRestore, "Restore", "A special, a prayer or the actions that have been used.", "Give back")
	offerChoice(verbAddEffect, "Add an effect", addHint, "Effect")
	offerChoice(verbEndEffect, "End an effect", "It stops counting at once.", "Effect")
}

func offerSetTrump(c *Character, offer offerOverride) {
	suits := content.SuitChoices(card.Suits[:]...)
	rule := "S6"
	if c.isMonster() {
		suits = content.OrNone("None", suits)
		rule = "S20"
	}
	trump := engine.ChoiceField("name", "Trump", suits)
	trump.Default = cmp.Or(c.trump().String(), content.None)
	offer(engine.VerbSetTrump, "Set trump", "The suit that earns an extra flip.", rule, trump)
}
