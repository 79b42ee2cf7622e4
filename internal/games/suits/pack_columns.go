package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
)

func (Editor) Spreadsheets() []schema.Spreadsheet {
	name := schema.Column{Heading: "name", Required: true}
	text := schema.Column{Heading: "notes", Also: []string{"note", "text", "description"}, Key: "text"}
	trump := schema.Column{Heading: "trump", Also: []string{"trumps", "trump suit"}, Type: schema.SuitColumn}
	specialNames := each(specials, func(sp Special) string { return string(sp) })
	effect := []schema.Column{
		{Heading: "effect", Within: "effect", Key: "kind", Type: schema.WordColumn,
			Choices: []string{effectAttack, effectHeal, effectBoost, effectWeaken, effectHold, effectSpecial, effectText}},
		{Heading: "amount", Within: "effect", Type: schema.NumberColumn, Max: maxBonus},
		{Heading: "to", Within: "effect", Type: schema.WordColumn, Choices: []string{toAttacks, toDefences, toChecks}},
		{Heading: "rounds", Within: "effect", Type: schema.NumberColumn, Max: maxRounds},
		{Heading: "special", Within: "effect", Type: schema.WordColumn, Choices: specialNames},
		text,
	}
	return []schema.Spreadsheet{
		listOf("monsters", func(p *Pack) any { return p.Monsters }, name,
			schema.Column{Heading: "toughness", Type: schema.NumberColumn, Required: true, Min: minToughness, Max: maxToughness},
			schema.Column{Heading: "hits", Type: schema.NumberColumn, Required: true, Min: 1, Max: maxHits},
			schema.Column{Heading: "undead", Type: schema.BoolColumn}, trump, schema.Notes, schema.PlayerText),
		listOf("spells", func(p *Pack) any { return p.Spells }, slices.Concat([]schema.Column{name,
			{Heading: "difficulty", Type: schema.NumberColumn, Required: true, Min: minDifficulty, Max: maxDifficulty}}, effect)...),
		listOf("miracles", func(p *Pack) any { return p.Miracles }, slices.Concat([]schema.Column{name}, effect)...),
		listOf("items", func(p *Pack) any { return p.Items }, name,
			schema.Column{Heading: "for", Type: schema.WordColumn, Choices: []string{forAnyone, forMages, forPriests}},
			schema.Column{Heading: "attack", Type: schema.NumberColumn, Min: -maxBonus, Max: maxBonus},
			schema.Column{Heading: "defence", Also: []string{"defense"}, Type: schema.NumberColumn, Min: -maxBonus, Max: maxBonus},
			schema.Column{Heading: "ability", Type: schema.WordColumn},
			schema.Column{Heading: "special", Type: schema.WordColumn, Choices: specialNames}, trump, text),
	}
}

func listOf(kind string, entries func(*Pack) any, columns ...schema.Column) schema.Spreadsheet {
	return schema.Spreadsheet{Kind: kind, Columns: columns, Identity: names.Key, Entries: func(pack any) any { return entries(pack.(*Pack)) }}
}
