package editor

import (
	"errors"
	"strconv"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
)

// chartEditor shows a pack's chart as a list of one entry, or none.
type chartEditor struct {
	rules     Rules
	available *content.Pack
}

const chartName = "Target chart"

func (chartEditor) Form() schema.Form {
	return schema.Form{
		Kind:  "chart",
		Title: chartName,
		Noun:  "chart",
		Most:  1,
		Hint:  "The named targets that the GM picks from for a skill test.",
		Rows: &schema.RowForm{
			Title: "Targets, from the easiest up", Noun: "target", Most: content.MaxChartEntries,
			Fields: []engine.Field{
				engine.NameField("Called"),
				engine.NumberField("target", "To beat", 1, content.MaxTarget, 30),
			},
		},
	}
}

func (chartEditor) Len(pack any) int { return min(len(pack.(*content.Pack).Chart), 1) }

func (c chartEditor) Find(pack any, _ string) int { return c.Len(pack) - 1 }

func (chartEditor) Card(pack any, _ int) schema.EntryCard {
	entryCard := schema.EntryCard{Name: chartName, Suit: "s"}
	targets := []string{}
	for _, entry := range pack.(*content.Pack).Chart {
		targets = append(targets, strconv.Itoa(entry.Target))
		entryCard.Traits = append(entryCard.Traits, engine.Trait{
			Name: entry.Name,
			Text: "Beat " + strconv.Itoa(entry.Target),
		})
	}
	entryCard.Summary = strings.Join(targets, ", ")
	return entryCard
}

func (chartEditor) Design(pack any, _ int) schema.Design {
	design := schema.Design{Kind: "chart", Was: chartName}
	for _, entry := range pack.(*content.Pack).Chart {
		design.Rows = append(design.Rows, schema.Answers{"name": entry.Name, "target": strconv.Itoa(entry.Target)})
	}
	return design
}

func (chartEditor) Put(pack any, _ int, d schema.Design) error {
	p := pack.(*content.Pack)
	p.Chart = nil
	if len(d.Rows) == 0 {
		return errors.New("a chart needs at least one target (W16)")
	}
	var form engine.FormReader
	for _, row := range d.Rows {
		form.Values = row
		p.Chart = append(p.Chart, content.ChartEntry{
			Name:   form.Text("name"),
			Target: form.Number("target", 1, content.MaxTarget),
		})
	}
	return form.Err()
}

func (chartEditor) Drop(pack any, _ int) { pack.(*content.Pack).Chart = nil }

func (chartEditor) MergeImport(any, any) int { return 0 }

func (chartEditor) Needs(any, int) []schema.Ref { return nil }

func (chartEditor) Tryout(any, int) (schema.Tryout, bool) { return schema.Tryout{}, false }

func (chartEditor) Grant(string, engine.ID) (engine.Command, bool) { return engine.Command{}, false }

func (c chartEditor) BalanceTests(pack any, _ int, _ engine.Options) []schema.BalanceTest {
	return []schema.BalanceTest{
		chartChances(c.rules, "How hard is each?", pack.(*content.Pack).Chart, true),
		chartChances(c.rules, "The built-in chart", c.available.Chart, false),
	}
}
