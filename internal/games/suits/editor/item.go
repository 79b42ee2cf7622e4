package editor

import (
	"cmp"
	"slices"
	"strconv"
	"sync"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/power"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

var itemContext = content.PowerContext(power.Item)

// itemFields unfolds the fields that the GM's form folds away, since the editor has room for them.
var itemFields = sync.OnceValue(func() []engine.Field {
	fields := content.ItemFields(content.Arcane.Context())
	for i := range fields {
		fields[i].More = false
	}
	return fields
})

func (b builder) items() schema.ListEditor {
	magic := schema.SentenceFor(content.Arcane.Context(), "Its magic", magicFields())
	magic.Absent = schema.Answers{"effect": content.None}
	return schema.List[content.Pack, content.Item]{
		About: schema.Form{
			Kind: "items", Title: "Items", Noun: "item", Most: mostPowers,
			Hint:     "A weapon, armour or something magical.",
			HowToUse: "You carry it now.",
			Fields:   itemFields(),
			Sentence: magic,
			Powers:   schema.PowerRows(itemContext, content.MaxItemPowers, "They are the wielder’s, and need no casting."),
		},
		In:    func(p *content.Pack) *[]content.Item { return &p.Items },
		Name:  content.Item.Title,
		Write: itemDesign,
		Read:  readItem,
		Show:  itemCard,
		Test:  b.itemTests,
		Try:   b.itemTryout,
		Names: func(i content.Item) []schema.Ref { return schema.Summoned(powersOfItem(i)...) },
		Renamed: func(p *content.Pack, was, now content.Item) {
			for _, c := range slices.Concat(p.Heroes, p.Rivals) {
				renameAll(c.Items, was.Name, now.Name)
			}
		},
		Give: func(name string, hero engine.ID) engine.Command { return grantCommand(engine.VerbGiveItem, name, hero) },
	}
}

func itemDesign(i content.Item) schema.Design {
	answers := schema.Answers{"effect": content.None}
	switch {
	case i.Spell != nil:
		answers = content.Arcane.Context().Answers(*i.Spell)
		answers["magic"] = content.ArcaneItem
	case i.Miracle != nil:
		answers = content.Divine.Context().Answers(*i.Miracle)
		answers["magic"] = content.DivineItem
	}
	answers["name"] = i.Name
	answers["text"] = cmp.Or(i.Text, answers["text"])
	answers["for"] = cmp.Or(i.For, content.ForAnyone)
	answers["attack"] = strconv.Itoa(i.Attack)
	answers["defence"] = strconv.Itoa(i.Defence)
	answers["ability"] = cmp.Or(content.Key(i.Ability), content.None)
	answers["lends"] = cmp.Or(string(i.Special), content.None)
	return schema.Design{Values: answers, Powers: schema.WritePowers(itemContext, i.Powers)}
}

// readItem keeps what the form has no field for: the item's trump, and a text of its magic's own.
func readItem(d schema.Design, old *content.Item) error {
	item, r := content.ReadItem(commandOf(d))
	item.Trump = old.Trump
	// An item's magic goes by the item's own name and text, unless a file gave each a text.
	if magic := item.Magic(); magic != nil {
		*magic = asWritten(*magic)
		magic.Name = ""
		magic.Text = ""
		if old.Text != "" && old.Magic() != nil {
			magic.Text = old.Magic().Text
		}
	}
	powers, badPower := schema.ReadPowers(itemContext, d.Powers)
	item.Powers = powers
	*old = item
	return cmp.Or(errorOf(r), badPower)
}

func itemCard(i content.Item) schema.EntryCard {
	summary := itemSummary(i)
	shown := schema.EntryCard{Name: i.Name, Suit: card.Clubs.String(), Text: i.Text, Summary: summary}
	plain := i
	plain.Powers = nil
	// An item that has only powers says nothing else.
	if rest := itemSummary(plain); len(i.Powers) == 0 || rest != itemSummary(content.Item{}) {
		shown.Traits = []engine.Trait{{Name: "Effect", Text: rest}}
	}
	shown.Traits = append(shown.Traits, lists.Map(i.Powers, itemContext.Trait)...)
	switch {
	case i.Spell != nil:
		shown.Suit = content.Arcane.Suit.String()
	case i.Miracle != nil:
		shown.Suit = content.Divine.Suit.String()
	}
	if i.Attack != 0 {
		shown.Badges = append(shown.Badges, engine.NumberBadge{Label: "Attack", Value: text.Signed(i.Attack)})
	}
	if i.Defence != 0 {
		shown.Badges = append(shown.Badges, engine.NumberBadge{Label: "Defence", Value: text.Signed(i.Defence)})
	}
	return shown
}

// itemSummary says what an item does, without its maker's prose.
func itemSummary(i content.Item) string {
	i.Text = ""
	i.For = cmp.Or(i.For, content.ForAnyone)
	if i.Spell != nil {
		i.Spell = new(withoutProse(*i.Spell))
	}
	if i.Miracle != nil {
		i.Miracle = new(withoutProse(*i.Miracle))
	}
	i.Powers = lists.Map(i.Powers, withoutProse)
	return content.DescribeItem(i)
}

// powersOfItem is an item's powers, and its magic if it has any.
func powersOfItem(i content.Item) []content.Power {
	if i.Magic() == nil {
		return i.Powers
	}
	return append(slices.Clip(i.Powers), *i.Magic())
}
