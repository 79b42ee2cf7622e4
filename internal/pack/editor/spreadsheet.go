package editor

import (
	"errors"

	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/pack/spreadsheet"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

func (g *Game) sheetList(kind string) (schema.Spreadsheet, error) {
	return spreadsheet.Find(g.game, kind)
}

// CSV is one list of the pack, or of the server's own content. Its notices say what it leaves out.
func (p *Pack) CSV(kind string, builtIn bool) (spreadsheet.Result, error) {
	list, err := p.game.sheetList(kind)
	if err != nil {
		return spreadsheet.Result{}, err
	}
	from := p.Content
	if builtIn {
		from = p.serverContent()
	}
	return spreadsheet.Export(list, from)
}

// ImportOptions says how to read a spreadsheet.
type ImportOptions struct {
	Kind  string `json:"kind"`
	Sheet string `json:"sheet,omitempty"`
	spreadsheet.Matching
}

// ImportResult is what a spreadsheet holds. With Faults, nothing was taken from it.
type ImportResult struct {
	spreadsheet.Layout
	Faults  []string `json:"faults,omitempty"`
	Notices []string `json:"notices,omitempty"`
	// Count is the entries read, of which Replaced have the names of some in the pack. Sample shows the first few.
	Count    int                `json:"count,omitempty"`
	Replaced int                `json:"replaced,omitempty"`
	Sample   []schema.EntryCard `json:"sample,omitempty"`
}

const sampleSize = 3

// Import adds the rows of a spreadsheet, all or none.
func (p *Pack) Import(how ImportOptions, file []byte) (ImportResult, error) {
	sheet, err := p.game.sheetList(how.Kind)
	if err != nil {
		return ImportResult{}, err
	}
	list, err := p.listEditor(sheet.Kind)
	if err != nil {
		return ImportResult{}, err
	}
	imported, err := spreadsheet.Import(spreadsheet.Request{
		Game:     p.game.game,
		List:     sheet,
		Sheet:    how.Sheet,
		Matching: &how.Matching,
		Beside:   []any{p.serverContent(), p.Content},
	}, "", file)
	result := ImportResult{Layout: imported.Layout}
	if faults, listed := errors.AsType[yamlfile.Faults](err); listed {
		for _, fault := range faults {
			result.Faults = append(result.Faults, text.Capital(fault.Cause))
		}
		return result, nil
	}
	if err != nil {
		return result, err
	}
	for _, notice := range imported.Notices {
		result.Notices = append(result.Notices, text.Capital(notice))
	}
	p.game.game.Normalize(imported.Content)
	result.Count = list.Len(imported.Content)
	result.Replaced = list.MergeImport(p.Content, imported.Content)
	for i := range min(result.Count, sampleSize) {
		name := list.Card(imported.Content, i).Name
		result.Sample = append(result.Sample, list.Card(p.Content, list.Find(p.Content, name)))
	}
	return result, nil
}
