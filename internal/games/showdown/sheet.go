package showdown

import (
	"fmt"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

func (s *State) Sheet(about engine.ID, viewer engine.Viewer) (engine.Sheet, bool) {
	if about == engine.GM {
		return engine.Sheet{About: about, Sections: s.gmSections(), Moves: s.tableMoves(viewer)}, true
	}
	c := s.character(about)
	if c == nil {
		return engine.Sheet{}, false
	}
	sheet := engine.Sheet{About: about, Moves: s.characterMoves(c, viewer)}
	notes := engine.NotesSection(c.Profile.Value.Notes, viewer)
	for _, section := range []engine.Section{s.aboutSection(c), s.powerSection(c), s.conditionSection(c), notes} {
		if len(section.Traits) > 0 {
			sheet.Sections = append(sheet.Sections, section)
		}
	}
	return sheet, true
}

func (s *State) gmSections() []engine.Section {
	chart := engine.Section{Title: "Targets for tests"}
	for _, rung := range s.rules.content.Chart {
		chart.Traits = append(chart.Traits, engine.Trait{Name: rung.Name, Text: fmt.Sprintf("Beat %d.", rung.Target), Rule: "W16"})
	}
	return []engine.Section{{Title: "The GM", Traits: []engine.Trait{{
		Name: "Your own hand", Rule: "W8",
		Text: "Play it for storms, traps and other forces, by naming the GM in a contest or opposed test. It refills by itself.",
	}}}, chart}
}

func (s *State) aboutSection(c *Character) engine.Section {
	section := engine.Section{Title: "About"}
	if words := c.Profile.Value.Text; words != "" {
		section.Traits = append(section.Traits, engine.Trait{Name: c.name(), Text: words})
	}
	if class := c.class(); class.Tagline != "" {
		section.Traits = append(section.Traits, engine.Trait{Name: class.Name, Text: class.Tagline})
	}
	if c.alive() && c.size() != (Size{}) {
		section.Traits = append(section.Traits,
			engine.Trait{Name: fmt.Sprint("Hand size ", c.HandSize), Text: "A hand does not refill during a fight, so rest to draw more.", Rule: "W7"},
			engine.Trait{
				Name: text.Count(c.size().Health, "health card"), Rule: "W11",
				Text: fmt.Sprintf("Each takes two hits: one turns it up, and another makes it a wound. %s %s.", c.name(), survival(c)),
			})
	}
	return section
}

func (s *State) powerSection(c *Character) engine.Section {
	section := engine.Section{Title: "Powers"}
	for _, power := range c.class().powers() {
		trait := power.trait(s.Settings)
		switch {
		case !c.alive():
		case power == Pray && c.Debt:
			trait.Tag = tag("Used", engine.Off)
		case power == Desperate && len(c.FaceDown) == 0:
			trait.Tag = tag("No face-down health", engine.Off)
		case power == Pray, power == Desperate, power == Study && c.Studied, power == Riposte && s.drawActionOpen(c),
			(power == Poison || power == Shield) && len(c.SetAside) >= leastCards(power):
			trait.Tag = tag("Ready", engine.Good)
		}
		section.Traits = append(section.Traits, trait)
	}
	for _, feat := range c.class().Feats {
		section.Traits = append(section.Traits, feat.trait())
	}
	return section
}

func (s *State) conditionSection(c *Character) engine.Section {
	section := engine.Section{Title: "Wounds and effects", Traits: c.Traits()}
	add := func(name, rule, words string) {
		section.Traits = append(section.Traits, engine.Trait{Name: name, Text: words, Rule: rule})
	}
	if c.Dead {
		add("Dead", "W13", "Only the GM can bring "+c.name()+" back.")
	} else if c.Kept.Wounds > 0 {
		add(text.Count(c.Kept.Wounds, "wound"), "W12", "New cards are dealt for them on returning.")
	}
	if c.Bleeding > 0 {
		add("Bleeding", "W13", bleedingText(c))
	}
	for _, wound := range c.Wounds {
		add("Wound "+wound.Pretty(), "W12", fmt.Sprintf("Blocks every %s. A hero’s oldest wound heals each day.", rankWord(wound)))
	}
	for _, e := range s.Effects {
		if e.On == c.ID {
			add(strings.TrimSpace(e.Kind.name()+" "+s.sorted(e.Cards).Pretty()), e.Kind.rule(), s.effectText(e.Kind, c.name(), s.thresholdOf(&e), e.Rounds))
		}
	}
	return section
}

func (s *State) effectText(kind Power, on string, threshold, rounds int) string {
	if kind == Shield {
		return fmt.Sprintf("For %s, attacks on %s fail if worth less than %d.", text.Count(rounds, "round"), on, threshold)
	}
	cost := "lose a card"
	if s.Settings.PoisonDamages {
		cost = "take damage"
	}
	return fmt.Sprintf("For %s, %s must play or discard a card worth more than %d each turn, or %s.",
		text.Count(rounds, "round"), on, threshold, cost)
}
