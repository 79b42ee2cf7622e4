package suits

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func (s *State) tableMoves(viewer engine.Viewer) []engine.Move {
	m := engine.NewSheetMenu(s, engine.GM, viewer)
	cancel := engine.Move{Label: "Cancel the action", Hint: "Its action, cards and specials are given back. What was flipped is discarded."}
	switch a := &s.Action; {
	case a.Blow > 0:
		cancel.Hint = "The blow has landed, so only its damage is dropped. What was spent stays spent."
	case a.Kind == kindCheck && a.Actor == engine.GM:
		cancel.Hint = "Nobody else has to answer. A check that is already made stands."
	}
	m.Override("cancel", cancel)
	m.Override("reorder", engine.Move{
		Label: "Let the " + sideName(!s.FoesHalf) + " act now", Hint: "The round stays the same, and so do the actions that everyone has left.", Rule: "S10",
	})
	m.Common("", "")
	return m.Moves
}

// overridesOn ends with the sheet moves that every game has.
func (s *State) overridesOn(c *Character, viewer engine.Viewer) []engine.Move {
	m := engine.NewSheetMenu(s, c.ID, viewer)
	offer := func(verb, label, hint, rule string, fields ...engine.Field) {
		m.Override(verb, engine.Move{Label: label, Hint: hint, Rule: rule, Fields: fields})
	}
	suits := suitChoices(card.Suits[:]...)
	if c.isMonster() {
		hits := engine.NumberField("number", "Hits", 1, c.FullHits, 1)
		offer("hurt", "Hurt", "Takes hits, whatever its toughness.", "S17", hits)
		offer("cure", "Heal", "Gives hits back.", "S17", hits)
		offer("kill", "Kill", "It is defeated at once.", "S15")
		offer("resize", "Change toughness and hits", "For a fight that is too easy or too hard.", "S15",
			engine.NumberField("toughness", "Toughness", minToughness, maxToughness, c.Toughness), engine.NumberField("hits", "Hits left", 1, maxHits, c.Hits))
		offer("hide-toughness", "Hide its toughness", hiddenToughnessHint, "S15")
		offer("reveal-toughness", "Reveal its toughness", "The players see it, and their odds against it.", "S15")
		suits = orNone("None", suits)
	} else {
		damage := engine.NumberField("number", "Damage", 1, c.Level, 1)
		offer("hurt", "Hurt", "Each damage costs a card, picked by chance.", "S21", damage)
		offer("cure", "Heal", "A card is drawn for each damage healed.", "S2", damage)
		offer("kill", "Strike down", "Down at once, until healed. For a death, retire or remove them afterwards.", "S2")
		offer("resize", "Change Level", "Level is the size of a full hand. Cards are drawn, or lost by chance, to match.", "S2",
			engine.NumberField("level", "Level", 1, maxLevel, c.Level))
	}
	offer("revive", "Revive", "Back in play, and fully healed.", "")
	pick := func(verb, label, hint, question string) {
		all, _ := s.togglesFor(verb, c)
		offer(verb, label, hint, "", engine.ChoiceField("name", question, each(all, func(l toggle) engine.Choice { return l.Choice })))
	}
	pick("restore", "Restore", "A special, a prayer or the actions that have been used.", "Give back")
	pick("add-effect", "Add an effect", either(c.isMonster(), "Hold it, or have it flee.", "Hold or hide them, or grant one use of a special."), "Effect")
	pick("end-effect", "End an effect", "It stops counting at once.", "Effect")
	offer("skip", "Skip a turn", "No more actions this round.", "S10")
	trump := engine.ChoiceField("name", "Trump", suits)
	trump.Default = either(c.trump() == card.NoSuit, none, c.trump().String())
	offer("trump", "Set trump", "The suit that earns an extra flip.", either(c.isMonster(), "S20", "S6"), trump)
	m.Common(" It fills a burned or spent slot, or else heals a damage, or else adds a Level.", " Its slot is burned until the encounter ends.")
	return m.Moves
}

const hiddenToughnessHint = "Players see a ? and get no odds against it, until it is hit or lands a blow."
