package editor

import (
	"slices"
	"sync"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

var (
	nameColumn  = schema.Column{Heading: "name", Required: true}
	textColumn  = schema.Column{Heading: "notes", Also: []string{"note", "text", "description"}, Key: "text"}
	trumpColumn = schema.Column{Heading: "trump", Also: []string{"trumps", "trump suit"}, Type: schema.SuitColumn}
)

func (Editor) Spreadsheets() []schema.Spreadsheet {
	difficulty := requiredNumberColumn("difficulty", content.MinDifficulty, content.MaxDifficulty)
	spellColumns := slices.Concat([]schema.Column{nameColumn, difficulty}, effectColumns(), []schema.Column{textColumn})
	miracleColumns := slices.Concat([]schema.Column{nameColumn}, effectColumns(), []schema.Column{textColumn})
	return []schema.Spreadsheet{
		spreadsheet("monsters", monsterColumns(), func(p *content.Pack) any { return p.Monsters }),
		spreadsheet("spells", spellColumns, func(p *content.Pack) any { return lists.Map(p.Spells, asWritten) }),
		spreadsheet("miracles", miracleColumns, func(p *content.Pack) any { return lists.Map(p.Miracles, asWritten) }),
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

// effectColumns has one column for an effect's kind, one for each of its keys, and one for its target. Each allows
// whatever any kind of effect does, and validation then holds a row to its own kind.
func effectColumns() []schema.Column {
	context := content.Arcane.Context()
	columns := []schema.Column{{
		Heading: "effect", Within: "effect", Key: "kind", Replaces: "effects",
		Type: schema.WordColumn, Choices: spellKinds(),
	}}
	for _, key := range context.EffectKeys() {
		column := schema.Column{Heading: key.Name, Within: "effect", Min: key.Min, Max: key.Max, Choices: key.Choices}
		switch {
		case key.IsFlag:
			continue // only a reaction has any use for one
		case key.IsNumber:
			column.Type = schema.NumberColumn
		case len(key.Choices) > 0:
			column.Type = schema.WordColumn
		}
		columns = append(columns, column)
	}
	targets := lists.Map(power.Targets, func(target power.Target) string { return string(target) })
	return append(columns, schema.Column{Heading: "target", Type: schema.WordColumn, Choices: targets})
}

// spellKinds is worked out once, since that takes trying each kind.
var spellKinds = sync.OnceValue(content.Arcane.Context().Kinds)
