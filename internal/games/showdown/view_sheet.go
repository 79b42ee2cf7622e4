// This file builds the text of a character's sheet, and of the GM's. Their moves are in view_moves_sheet.go.

package showdown

import (
	"fmt"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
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
	for _, entry := range s.rules.pack.Chart {
		chart.Traits = append(chart.Traits, engine.Trait{
			Name: entry.Name,
			Text: fmt.Sprintf("Beat %d.", entry.Target),
			Rule: "W16",
		})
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
	if c.alive() && c.size() != (content.Size{}) {
		section.Traits = append(section.Traits, s.sizeTraits(c)...)
	}
	return section
}

func (s *State) sizeTraits(c *Character) []engine.Trait {
	hand := engine.Trait{Name: fmt.Sprint("Hand size ", c.HandSize), Rule: "W7"}
	hand.Text = "A hand does not refill during a fight, so rest to draw more."
	health := engine.Trait{Name: text.Count(c.size().Health, "health card"), Rule: "W11"}
	health.Text = fmt.Sprintf("Each takes two hits: one turns it up, and another makes it a wound. %s %s.",
		c.name(), s.survivalText(c))
	return []engine.Trait{hand, health}
}

func (s *State) powerSection(c *Character) engine.Section {
	section := engine.Section{Title: "Powers"}
	for _, power := range c.class().Powers() {
		trait := powerTrait(power, s.Settings)
		trait.Card = classPowerCard(power)
		if sheetTag := powerTable[power].sheetTag; sheetTag != nil && c.alive() {
			trait.Tag = sheetTag(s, c)
		}
		section.Traits = append(section.Traits, trait)
	}
	section.Traits = append(section.Traits, s.powers().Traits(c.ID)...)
	return section
}

func (s *State) conditionSection(c *Character) engine.Section {
	section := engine.Section{Title: "Wounds and effects", Traits: append(c.Traits(), s.ownPowerTraits(c)...)}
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
		add(
			"Wound "+wound.Pretty(), "W12",
			fmt.Sprintf("Blocks every %s. A hero’s oldest wound heals each day.", rankWord(wound)),
		)
	}
	for _, e := range s.Effects {
		if e.On == c.ID {
			name := strings.TrimSpace(e.kind().name() + " " + s.sorted(e.Cards).Pretty())
			add(name, e.kind().rule(), s.describeEffect(&e))
		}
	}
	return section
}
