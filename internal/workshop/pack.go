package workshop

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/deckhand-rpg/deckhand/internal/content"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/spreadsheet"
	"github.com/deckhand-rpg/deckhand/internal/spreadsheet/column"
	"github.com/deckhand-rpg/deckhand/internal/workshop/craft"
)

// Pack is a pack that is being worked on. Its Content is its own.
type Pack struct {
	content.Pack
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
		return p.game.plain.StockWithoutNotes()
	}
	return p.game.plain.Stock()
}

// NewPack is an empty one.
func (g *Game) NewPack() *Pack {
	return &Pack{Pack: content.Pack{Header: content.Header{System: g.game.Info().ID}, Content: g.plain.NewPack()}, game: g}
}

// stored is a pack as a library and a table keep it, which loads many times as fast as YAML.
type stored struct {
	Format int `json:"format"`
	content.Header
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
	if _, err := content.Read("the pack is full, so start another", []byte(p.YAML())); err != nil {
		return nil, err
	}
	return p.marshal()
}

// marshal is Encode without its checks.
func (p *Pack) marshal() ([]byte, error) {
	return json.Marshal(stored{Format: packFormat, Header: p.Header, Content: p.Content, Renames: p.Renames})
}

const maxCredit = 200

func (p *Pack) rules() (craft.Rules, error) { return p.game.lay(p.game.plain, p.Content) }

// ReadFile takes a parsed YAML file. It fails with every fault and its line.
func (g *Game) ReadFile(file *content.File) (*Pack, error) {
	if file.IsAdventure() {
		return nil, errors.New("that is an adventure, not a pack: to play it, start Deckhand with --adventure and the file’s name")
	}
	pack := file.Pack(g.game)
	if _, err := content.Lay(g.game, []any{g.plain.Stock()}, file); err != nil {
		return nil, err
	}
	g.plain.Settle(pack.Content)
	pack.System, pack.Name = g.game.Info().ID, cmp.Or(strings.TrimSpace(pack.Name), NameOf(file.Name))
	return &Pack{Pack: pack, game: g}, nil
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
	for _, c := range p.game.plain.Crafts() {
		switch n, form := c.Len(p.Content), c.Form(); {
		case n == 1:
			counts = append(counts, "1 "+form.Noun)
		case n > 1:
			counts = append(counts, humanize.Comma(int64(n))+" "+strings.ToLower(form.Title))
		}
	}
	return engine.List(counts)
}

func (g *Game) sheetList(kind string) (column.List, error) { return spreadsheet.Find(g.game, kind) }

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

// Sheet says how to read a spreadsheet.
type Sheet struct {
	Kind  string `json:"kind"`
	Sheet string `json:"sheet,omitempty"`
	spreadsheet.Matching
}

// Reading is what a spreadsheet holds. With Faults, nothing was taken from it.
type Reading struct {
	spreadsheet.Layout
	Faults  []string `json:"faults,omitempty"`
	Notices []string `json:"notices,omitempty"`
	// Count is the entries read, of which Replaced have the names of some in the pack. Sample shows the first few.
	Count    int           `json:"count,omitempty"`
	Replaced int           `json:"replaced,omitempty"`
	Sample   []craft.Plate `json:"sample,omitempty"`
}

const sampleSize = 3

// Import adds the rows of a spreadsheet, all or none.
func (p *Pack) Import(how Sheet, file []byte) (Reading, error) {
	list, err := p.game.sheetList(how.Kind)
	if err != nil {
		return Reading{}, err
	}
	c, err := p.craft(list.Kind)
	if err != nil {
		return Reading{}, err
	}
	request := spreadsheet.Request{Game: p.game.game, List: list, Sheet: how.Sheet, Matching: &how.Matching, Beside: []any{p.stock(), p.Content}}
	result, err := spreadsheet.Import(request, "", file)
	reading := Reading{Layout: result.Layout}
	if faults, listed := errors.AsType[content.Faults](err); listed {
		for _, fault := range faults {
			reading.Faults = append(reading.Faults, engine.Capital(fault.Cause))
		}
		return reading, nil
	} else if err != nil {
		return reading, err
	}
	for _, notice := range result.Notices {
		reading.Notices = append(reading.Notices, engine.Capital(notice))
	}
	p.game.plain.Settle(result.Content)
	reading.Count, reading.Replaced = c.Len(result.Content), c.Absorb(p.Content, result.Content)
	for i := range min(reading.Count, sampleSize) {
		reading.Sample = append(reading.Sample, c.Plate(p.Content, c.Find(p.Content, c.Plate(result.Content, i).Name)))
	}
	return reading, nil
}
