package editor

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

func (b builder) items() schema.ListEditor {
	// The editor has room for the fields that the GM's form folds away.
	fields := content.ItemFields(content.Arcane.Context())
	for i := range fields {
		fields[i].More = false
	}
	return schema.List[content.Pack, content.Item]{
		About: schema.Form{
			Kind: "items", Title: "Items", Noun: "item", Most: mostPowers,
			Hint:     "A weapon, armour or something magical.",
			HowToUse: "You carry it now.",
			Fields:   fields,
		},
		In:    func(p *content.Pack) *[]content.Item { return &p.Items },
		Name:  content.Item.Title,
		Write: b.itemDesign,
		Read:  b.readItem,
		Show:  b.itemCard,
		Test:  b.itemTests,
		Try:   itemTryout,
		Renamed: func(p *content.Pack, was, now content.Item) {
			for _, c := range slices.Concat(p.Heroes, p.Rivals) {
				renameAll(c.Items, was.Name, now.Name)
			}
		},
		Give: func(name string, hero engine.ID) engine.Command { return grantCommand(engine.VerbGiveItem, name, hero) },
	}
}

func (b builder) itemDesign(i content.Item) schema.Design {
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
	return schema.Design{Values: answers}
}

// readItem keeps what the form has no field for: the item's trump, and a text of its magic's own.
func (b builder) readItem(d schema.Design, old *content.Item) error {
	item, r := content.ReadItem(commandOf(d))
	item.Trump = old.Trump
	item.Powers = old.Powers
	// An item's magic goes by the item's own name and text, unless a file gave each a text.
	if power := item.Magic(); power != nil {
		power.Name = ""
		power.Text = ""
		if old.Text != "" && old.Magic() != nil {
			power.Text = old.Magic().Text
		}
	}
	*old = item
	return errorOf(r)
}

func (b builder) itemCard(i content.Item) schema.EntryCard {
	summary := b.itemSummary(i)
	shown := schema.EntryCard{
		Name: i.Name, Suit: card.Clubs.String(), Text: i.Text, Summary: summary,
		Traits: []engine.Trait{{Name: "Effect", Text: summary}},
	}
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
func (b builder) itemSummary(i content.Item) string {
	i.Text = ""
	if i.Spell != nil {
		i.Spell = new(withoutProse(*i.Spell))
	}
	if i.Miracle != nil {
		i.Miracle = new(withoutProse(*i.Miracle))
	}
	_ = content.NormalizeItem(&i) // a faulty item is shown too, with its defaults
	return content.DescribeItem(i)
}
