package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/spreadsheet/column"
)

func (game) Lists() []column.List {
	name := column.Column{Heading: "name", Required: true}
	text := column.Column{Heading: "notes", Also: []string{"note", "text", "description"}, Key: "text"}
	trump := column.Column{Heading: "trump", Also: []string{"trumps", "trump suit"}, Type: column.Suit}
	specialNames := each(specials, func(sp Special) string { return string(sp) })
	effect := []column.Column{
		{Heading: "effect", Within: "effect", Key: "kind", Type: column.Word,
			Choices: []string{effectAttack, effectHeal, effectBoost, effectWeaken, effectHold, effectSpecial, effectText}},
		{Heading: "amount", Within: "effect", Type: column.Whole, Max: maxBonus},
		{Heading: "to", Within: "effect", Type: column.Word, Choices: []string{toAttacks, toDefences, toChecks}},
		{Heading: "rounds", Within: "effect", Type: column.Whole, Max: maxRounds},
		{Heading: "special", Within: "effect", Type: column.Word, Choices: specialNames},
		text,
	}
	return []column.List{
		listOf("monsters", func(p *Pack) any { return p.Monsters }, name,
			column.Column{Heading: "toughness", Type: column.Whole, Required: true, Min: minToughness, Max: maxToughness},
			column.Column{Heading: "hits", Type: column.Whole, Required: true, Min: 1, Max: maxHits},
			column.Column{Heading: "undead", Type: column.Switch}, trump, column.Notes, column.PlayerText),
		listOf("spells", func(p *Pack) any { return p.Spells }, slices.Concat([]column.Column{name,
			{Heading: "difficulty", Type: column.Whole, Required: true, Min: minDifficulty, Max: maxDifficulty}}, effect)...),
		listOf("miracles", func(p *Pack) any { return p.Miracles }, slices.Concat([]column.Column{name}, effect)...),
		listOf("items", func(p *Pack) any { return p.Items }, name,
			column.Column{Heading: "for", Type: column.Word, Choices: []string{forAnyone, forMages, forPriests}},
			column.Column{Heading: "attack", Type: column.Whole, Min: -maxBonus, Max: maxBonus},
			column.Column{Heading: "defence", Also: []string{"defense"}, Type: column.Whole, Min: -maxBonus, Max: maxBonus},
			column.Column{Heading: "ability", Type: column.Word},
			column.Column{Heading: "special", Type: column.Word, Choices: specialNames}, trump, text),
	}
}

func listOf(kind string, entries func(*Pack) any, columns ...column.Column) column.List {
	return column.List{Kind: kind, Columns: columns, Identity: names.Key, Entries: func(pack any) any { return entries(pack.(*Pack)) }}
}
