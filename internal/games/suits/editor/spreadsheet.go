package editor

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

var (
	nameColumn  = schema.Column{Heading: "name", Required: true}
	textColumn  = schema.Column{Heading: "notes", Also: []string{"note", "text", "description"}, Key: "text"}
	trumpColumn = schema.Column{Heading: "trump", Also: []string{"trumps", "trump suit"}, Type: schema.SuitColumn}
)

func (e Editor) Spreadsheets() []schema.Spreadsheet {
	difficulty := requiredNumberColumn("difficulty", power.MinDifficulty, power.MaxDifficulty)
	spellColumns := slices.Concat([]schema.Column{nameColumn, difficulty}, e.effectColumns(), []schema.Column{textColumn})
	miracleColumns := slices.Concat([]schema.Column{nameColumn}, e.effectColumns(), []schema.Column{textColumn})
	return []schema.Spreadsheet{
		spreadsheet("monsters", monsterColumns(), func(p *content.Pack) any { return p.Monsters }),
		spreadsheet("spells", spellColumns, func(p *content.Pack) any { return p.Spells }),
		spreadsheet("miracles", miracleColumns, func(p *content.Pack) any { return p.Miracles }),
		spreadsheet("items", itemColumns(), func(p *content.Pack) any { return p.Items }),
	}
}

func spreadsheet(kind string, columns []schema.Column, entries func(*content.Pack) any) schema.Spreadsheet {
	return schema.Spreadsheet{
		Kind: kind, Columns: columns, Identity: names.Key,
		Entries: func(pack any) any { return entries(pack.(*content.Pack)) },
	}
}

func requiredNumberColumn(heading string, least, most int) schema.Column {
	return schema.Column{Heading: heading, Type: schema.NumberColumn, Required: true, Min: least, Max: most}
}

func monsterColumns() []schema.Column {
	return []schema.Column{
		nameColumn,
		requiredNumberColumn("toughness", content.MinToughness, content.MaxToughness),
		requiredNumberColumn("hits", 1, content.MaxHits),
		{Heading: "undead", Type: schema.BoolColumn},
		trumpColumn,
		schema.Notes,
		schema.PlayerText,
	}
}

func itemColumns() []schema.Column {
	const most = content.MaxBonus
	return []schema.Column{
		nameColumn,
		{Heading: "for", Type: schema.WordColumn, Choices: []string{content.ForAnyone, content.ForMages, content.ForPriests}},
		{Heading: "attack", Type: schema.NumberColumn, Min: -most, Max: most},
		{Heading: "defence", Also: []string{"defense"}, Type: schema.NumberColumn, Min: -most, Max: most},
		{Heading: "ability", Type: schema.WordColumn},
		{Heading: "special", Type: schema.WordColumn, Choices: engine.Values(content.SpecialChoices())},
		trumpColumn,
		textColumn,
	}
}

// effectColumns has one column for an effect's kind, and one for each of its keys.
func (e Editor) effectColumns() []schema.Column {
	kind := schema.Column{
		Heading: "effect", Within: "effect", Key: "kind", Type: schema.WordColumn, Choices: content.Arcane.Context().Kinds(),
	}
	return []schema.Column{
		kind,
		{Heading: "amount", Within: "effect", Type: schema.NumberColumn, Min: -power.MaxAmount, Max: power.MaxAmount},
		{Heading: "to", Within: "effect", Type: schema.WordColumn},
		{Heading: "rounds", Within: "effect", Type: schema.NumberColumn, Max: power.MaxRounds},
		{Heading: "special", Within: "effect", Type: schema.WordColumn, Choices: engine.Values(content.SpecialChoices())},
	}
}
