package editor

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/pack/spreadsheet"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// Pack is a pack that is being worked on. Its Content is its own.
type Pack struct {
	pack.Pack
	Renames Renames
	game    *Game
	// notesWithheld keeps the notes of the server's own opponents out of whatever is copied from them.
	notesWithheld bool
}

// WithholdNotes is for a pack in the hands of someone who may not be a GM on this server.
func (p *Pack) WithholdNotes() { p.notesWithheld = true }

// stock is the server's own content, as far as the pack's holder may read it.
func (p *Pack) stock() any {
	if p.notesWithheld {
		return p.game.game.WithoutNotes(p.game.plain.Content())
	}
	return p.game.plain.Content()
}

// NewPack is an empty one.
func (g *Game) NewPack() *Pack {
	return &Pack{Pack: pack.Pack{Header: pack.Header{System: g.game.Info().ID}, Content: g.game.NewPack()}, game: g}
}

// stored is a pack as a library and a table keep it, which loads many times as fast as YAML.
type stored struct {
	Format int `json:"format"`
	pack.Header
	Content any     `json:"content"`
	Renames Renames `json:"renames,omitempty"`
}

var errDamagedPack = errors.New("it is damaged")

// Decode is the inverse of Encode.
func (g *Game) Decode(body []byte) (*Pack, error) {
	body, err := upgradePack(body)
	if err != nil {
		return nil, err
	}
	p := g.NewPack()
	from := stored{Content: p.Content}
	if err := json.Unmarshal(body, &from); err != nil || from.System != p.System {
		return nil, fmt.Errorf("it is damaged, or is no pack for %s", g.game.Info().Title)
	}
	p.Header = from.Header
	p.Renames = from.Renames
	return p, nil
}

// Encode refuses a pack that breaks a rule, or whose file could not be read back.
func (p *Pack) Encode() ([]byte, error) {
	if r := engine.CheckName(p.Name); r != nil {
		return nil, fmt.Errorf("the pack’s name: %w", r)
	}
	for _, line := range []string{p.Author, p.Licence} {
		if len([]rune(line)) > maxCredit {
			return nil, fmt.Errorf("an author or a licence can have at most %d characters", maxCredit)
		}
	}
	if r := engine.CheckText(p.About); r != nil {
		return nil, r
	}
	if _, err := p.rules(); err != nil {
		return nil, err
	}
	if _, err := yamlfile.Read("the pack is full, so start another", []byte(p.YAML())); err != nil {
		return nil, err
	}
	return p.marshal()
}

// marshal is Encode without its checks.
func (p *Pack) marshal() ([]byte, error) {
	return json.Marshal(stored{Format: packFormat, Header: p.Header, Content: p.Content, Renames: p.Renames})
}

const maxCredit = 200

func (p *Pack) rules() (engine.Rules, error) { return p.game.lay(p.game.plain, p.Content) }

// ReadFile takes a parsed YAML file. It fails with every fault and its line.
func (g *Game) ReadFile(file *yamlfile.File) (*Pack, error) {
	if file.IsAdventure() {
		return nil, errors.New("that is an adventure, not a pack: to play it, start Deckhand with --adventure and the file’s name")
	}
	loaded := pack.Decode(file, g.game)
	if _, err := pack.Lay(g.game, []any{g.plain.Content()}, file); err != nil {
		return nil, err
	}
	g.game.Normalize(loaded.Content)
	loaded.System, loaded.Name = g.game.Info().ID, cmp.Or(strings.TrimSpace(loaded.Name), NameOf(file.Name))
	return &Pack{Pack: loaded, game: g}, nil
}

// NameOf is a name for a pack that came from a file.
func NameOf(file string) string {
	name := strings.TrimSpace(fmt.Sprintf("%.*s", engine.MaxName, strings.TrimSuffix(file, path.Ext(file))))
	if engine.CheckName(name) != nil {
		return "Imported"
	}
	return name
}

// Contents counts the entries: "1 class and 40 monsters".
func (p *Pack) Contents() string {
	var counts []string
	for _, c := range p.game.listEditors(p.game.plain) {
		switch n, form := c.Len(p.Content), c.Form(); {
		case n == 1:
			counts = append(counts, "1 "+form.Noun)
		case n > 1:
			counts = append(counts, humanize.Comma(int64(n))+" "+strings.ToLower(form.Title))
		}
	}
	return text.List(counts)
}

func (g *Game) sheetList(kind string) (schema.Spreadsheet, error) {
	return spreadsheet.Find(g.game, kind)
}

// CSV is one list of the pack, or of the server's own content.
func (p *Pack) CSV(kind string, builtIn bool) (string, error) {
	list, err := p.game.sheetList(kind)
	if err != nil {
		return "", err
	}
	from := p.Content
	if builtIn {
		from = p.stock()
	}
	result, err := spreadsheet.Export(list, from)
	return result.Text, err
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
	list, err := p.game.sheetList(how.Kind)
	if err != nil {
		return ImportResult{}, err
	}
	c, err := p.craft(list.Kind)
	if err != nil {
		return ImportResult{}, err
	}
	request := spreadsheet.Request{Game: p.game.game, List: list, Sheet: how.Sheet, Matching: &how.Matching, Beside: []any{p.stock(), p.Content}}
	result, err := spreadsheet.Import(request, "", file)
	reading := ImportResult{Layout: result.Layout}
	if faults, listed := errors.AsType[yamlfile.Faults](err); listed {
		for _, fault := range faults {
			reading.Faults = append(reading.Faults, text.Capital(fault.Cause))
		}
		return reading, nil
	} else if err != nil {
		return reading, err
	}
	for _, notice := range result.Notices {
		reading.Notices = append(reading.Notices, text.Capital(notice))
	}
	p.game.game.Normalize(result.Content)
	reading.Count, reading.Replaced = c.Len(result.Content), c.MergeImport(p.Content, result.Content)
	for i := range min(reading.Count, sampleSize) {
		reading.Sample = append(reading.Sample, c.Card(p.Content, c.Find(p.Content, c.Card(result.Content, i).Name)))
	}
	return reading, nil
}
