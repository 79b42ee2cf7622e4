package suits

import (
	"fmt"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/power"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// A character's sheet.

func (s *State) Sheet(about engine.ID, viewer engine.Viewer) (engine.Sheet, bool) {
	s = s.knownTo(viewer)
	sheet := engine.Sheet{About: about}
	c := s.character(about)
	if c == nil {
		if about == engine.GM {
			sheet.Moves = s.tableMoves(viewer)
		}
		return sheet, about == engine.GM
	}
	sections := s.characterSections
	if c.isMonster() {
		sections = s.monsterSections
	}
	affected := engine.Section{Title: "Affected by", Traits: append(c.Traits(), effectTraits(c)...)}
	for _, section := range append(sections(c), affected, engine.NotesSection(c.profile().Notes, viewer)) {
		if len(section.Traits) > 0 {
			sheet.Sections = append(sheet.Sections, section)
		}
	}
	sheet.Moves = s.sheetMoves(c, viewer)
	return sheet, true
}

func (s *State) monsterSections(c *Character) []engine.Section {
	p := c.profile()
	traits := append(aboutTraits(p),
		engine.Trait{
			Name: "Toughness " + c.visibleNumber(c.toughness()), Rule: "S17",
			Text: "Beat it to take a hit; each multiple takes another. It is also added to the monster’s attacks.",
		},
		engine.Trait{
			Name: fmt.Sprintf("%d of %s left", c.Hits, text.Count(c.FullHits, "hit")), Rule: "S15",
			Text: "With none left it is defeated.",
		},
	)
	if suit := c.trump(); suit != card.NoSuit {
		traits = append(traits, engine.Trait{
			Name: "Trump " + suit.Symbol(), Rule: "S20",
			Text: "When its attack flips a " + strings.TrimSuffix(suit.Name(), "s") + ", it adds another flip.",
		})
	}
	if p.Undead {
		traits = append(traits, engine.Trait{Name: "Undead", Text: "A Priest can try to make it flee.", Rule: "S32"})
	}
	return []engine.Section{
		{Title: "Monster", Traits: append(traits, s.rowTraits(c)...)},
		{Title: "Abilities", Traits: s.powers(nil).Traits(c.ID)},
	}
}

// rowTraits says where someone stands and whom they reach, at a table with rows.
func (s *State) rowTraits(c *Character) []engine.Trait {
	if !s.Settings.Rows {
		return nil
	}
	reach := "A plain attack reaches only from the front row to the other side’s front row."
	if c.reachesFar() {
		reach = "Any attack reaches any row, from any row."
	}
	return []engine.Trait{{Name: text.Capital(power.RowName(c.Back)) + " row", Text: reach, Rule: "S41"}}
}

func aboutTraits(p *Profile) []engine.Trait {
	if p.Text == "" {
		return nil
	}
	return []engine.Trait{{Name: "About", Text: p.Text}}
}

func (s *State) characterSections(c *Character) []engine.Section {
	p := c.profile()
	untrained := engine.Trait{Name: "Untrained", Text: "At anything else, " + s.limitNote(), Rule: "S7"}
	class := append(aboutTraits(p), c.levelTrait())
	class = append(class, content.ClassTraits(&p.Class)...)
	miracles := powerTraits(p.Miracles, "S34", miracleCard())
	for i := range miracles {
		miracles[i].Tag = c.prayerTag(miracles[i].Name)
	}
	return []engine.Section{
		{Title: p.Class.Name, Traits: slices.Concat(class, []engine.Trait{untrained}, s.rowTraits(c))},
		{Title: "Specials", Traits: s.specialTraits(c)},
		{Title: "Powers", Traits: s.powers(nil).Traits(c.ID)},
		{Title: "Spells", Traits: append(powerTraits(p.Spells, "S33", spellCard()), roomTraits(c, content.Arcane)...)},
		{Title: "Miracles", Traits: append(miracles, roomTraits(c, content.Divine)...)},
		{Title: "Items", Traits: lists.Map(p.Items, c.itemTrait)},
	}
}

func (c *Character) levelTrait() engine.Trait {
	const about = "A full hand is %s. Each damage takes one away until it is healed, and with none left you are down."
	trait := engine.Trait{
		Name: fmt.Sprint("Level ", c.Level), Rule: "S2",
		Text: fmt.Sprintf(about, text.Count(c.Level, "card")),
	}
	if c.Damage > 0 {
		trait.Tag = tag(fmt.Sprint(c.Damage, " damage"), engine.Harm)
	}
	return trait
}

func (s *State) specialTraits(c *Character) []engine.Trait {
	var traits []engine.Trait
	for _, sp := range content.Specials {
		if !c.owns(sp) && !c.canUse(sp) {
			continue
		}
		about := sp.About()
		trait := engine.Trait{Name: about.Name, Text: s.specialText(sp), Rule: about.Rule, Card: specialCard(sp)}
		switch {
		case c.owns(sp) && !sp.HasOneUse(): // it is always ready, which needs no tag
		case c.canUse(sp):
			trait.Tag = tag("Ready", engine.Good)
		default:
			trait.Tag = tag("Used", engine.Off)
		}
		traits = append(traits, trait)
	}
	return traits
}

func (c *Character) itemTrait(item content.Item) engine.Trait {
	trait := engine.Trait{Name: item.Name, Text: content.DescribeItem(item), Rule: "S36", Card: itemCard(&item)}
	if item.Magic() != nil || item.Ability != "" || item.Special != "" {
		trait.Rule = "S37"
	}
	switch {
	case item.Stowed:
		trait.Tag = tag("Put away", engine.Off)
	case item.Miracle != nil:
		trait.Tag = c.prayerTag(item.Name)
	default:
		trait.Tag = tag("Equipped", engine.Good)
	}
	return trait
}

func (c *Character) prayerTag(name string) *engine.Tag {
	switch {
	case slices.Contains(c.Granted, name):
		return tag("Granted today", engine.Good)
	case slices.Contains(c.Prayed, name):
		return tag("Refused today", engine.Off)
	}
	return tag("Needs a prayer", engine.Even)
}

func powerTraits(powers []content.Power, rule string, printed *engine.PowerCard) []engine.Trait {
	return lists.Map(powers, func(p content.Power) engine.Trait {
		return engine.Trait{Name: p.Name, Text: content.DescribePower(p), Rule: rule, Card: printed}
	})
}

// roomTraits tells a caster that they could know more spells or miracles.
func roomTraits(c *Character, school content.School) []engine.Trait {
	free := c.powerLimit(school) - len(*c.profile().powers(school))
	if free <= 0 || !c.profile().Class.Trains(school.Ability) {
		return nil
	}
	return []engine.Trait{{
		Name: "Room for " + text.Count(free, "more "+school.Noun), Rule: school.Rule,
		Text: "Choose from the list, or invent your own.",
	}}
}

func effectTraits(c *Character) []engine.Trait {
	var traits []engine.Trait
	add := func(name, about, rule string) {
		traits = append(traits, engine.Trait{Name: name, Text: about, Rule: rule})
	}
	for _, bonus := range c.MagicBonuses {
		to := bonus.To
		if to == toEverything {
			to = everythingOf(c)
		}
		add(bonus.Name, fmt.Sprintf("%s to %s %s.", text.Signed(bonus.Amount), to, bonus.Lasting()), "S35")
	}
	switch {
	case c.Held:
		add("Held", "Cannot attack in this half.", "S35")
	case c.HeldNext:
		add("Held", "Cannot attack in the side’s next half.", "S35")
	}
	if c.Hidden {
		add("Hidden", "Can backstab. Any attack or a failed stealth check ends it.", "S26")
	}
	return traits
}
