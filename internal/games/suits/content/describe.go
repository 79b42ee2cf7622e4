package content

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/power"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// Sentences joins those that are not empty.
func Sentences(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " ")
}

// MonsterHits is "3 hits" or "3 hits, undead".
func MonsterHits(hits int, undead bool) string {
	if undead {
		return text.Count(hits, "hit") + ", undead"
	}
	return text.Count(hits, "hit")
}

// Summary is a monster's size in a few words.
func (m Monster) Summary() string {
	return fmt.Sprintf("Toughness %d, %s", m.Toughness, MonsterHits(m.Hits, m.Undead))
}

// DescribePower is for a spell or a miracle.
func DescribePower(p Power) string {
	difficulty := ""
	if p.Difficulty != 0 {
		difficulty = "Difficulty " + strconv.Itoa(p.Difficulty) + "."
	}
	return Sentences(Arcane.Context().Explain(p), difficulty)
}

func DescribeItem(i Item) string {
	parts := []string{i.Text}
	if i.Attack != 0 {
		parts = append(parts, text.Signed(i.Attack)+" to ordinary attacks.")
	}
	if i.Defence != 0 {
		parts = append(parts, text.Signed(i.Defence)+" to defence.")
	}
	if i.Ability != "" {
		parts = append(parts, "Trains you in "+strings.ToLower(AbilityName(i.Ability))+".")
	}
	if i.Special != "" {
		parts = append(parts, "Lends you "+i.Special.About().Name+".")
	}
	if magic := i.Magic(); magic != nil {
		if magic.Text != i.Text {
			parts = append(parts, magic.Text)
		}
		parts = append(parts, Arcane.Context().Describe(*magic), i.howToWorkMagic())
	}
	for _, p := range i.Powers {
		parts = append(parts, fmt.Sprintf("%s: %s", p.Name, PowerContext(power.Item).Trait(p).Text))
	}
	if i.For != ForAnyone {
		parts = append(parts, "Only for "+text.Capital(i.For)+".")
	}
	return cmp.Or(Sentences(parts...), "The GM says what it is good for.")
}

func (i *Item) howToWorkMagic() string {
	if i.Spell != nil {
		return fmt.Sprintf("Cast it like a spell, at difficulty %d.", i.Spell.Difficulty)
	}
	return "Pray for it each day, like a miracle."
}

// ClassTraits says what a class is trained in, and what its trump is.
func ClassTraits(class *ClassRules) []engine.Trait {
	trained := text.Capital(strings.ToLower(strings.Join(lists.Map(class.Abilities, AbilityName), ", ")))
	return []engine.Trait{
		{Name: "Trained", Text: cmp.Or(trained, "In nothing"), Rule: "S3"},
		{Name: "Trump", Text: "When trained, a " + strings.TrimSuffix(class.Trump.Name(), "s") + " adds a flip", Rule: "S6"},
	}
}

// CatalogEntry is a class as it is offered to someone who joins.
func (c Class) CatalogEntry() engine.Class {
	traits := ClassTraits(&c.ClassRules)
	for _, special := range c.Specials {
		about := special.About()
		traits = append(traits, engine.Trait{Name: about.Name, Text: about.Brief, Rule: about.Rule})
	}
	for _, school := range Schools {
		if starting := *c.PowerNames(school); len(starting) > 0 {
			traits = append(traits, engine.Trait{
				Name: text.Capital(school.Plural()),
				Text: text.List(starting) + ", which you can change",
				Rule: school.Rule,
			})
		}
	}
	entry := engine.Class{
		ID: Key(c.Name), Name: c.Name, Face: c.Face, Suit: c.Trump, Tagline: c.Tagline,
		Traits: traits, Names: append([]string{}, c.Names...), Option: c.If.Option,
	}
	PowerContext(power.Class).AddTraits(&entry, c.Powers)
	return entry
}
