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
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// Pack is a pack that is being edited. Its Content is shared with nothing else.
type Pack struct {
	pack.Pack
	Renames Renames
	// EncodingNotice says which encoding was taken, for a pack just read from a file that is not Unicode.
	EncodingNotice string
	game           *Game
	// notesWithheld keeps the notes of the server's own opponents out of whatever is copied from them.
	notesWithheld bool
}

// WithholdNotes is for a pack in the hands of someone who may not be a GM on this server.
func (p *Pack) WithholdNotes() { p.notesWithheld = true }

// serverContent is the server's own content, as far as the pack's holder may read it.
func (p *Pack) serverContent() any {
	if p.notesWithheld {
		return p.game.game.WithoutNotes(p.game.plain.Content())
	}
	return p.game.plain.Content()
}

// NewPack makes an empty pack.
func (g *Game) NewPack() *Pack {
	header := pack.Header{System: g.game.Info().ID}
	return &Pack{Pack: pack.Pack{Header: header, Content: g.game.NewPack()}, game: g}
}

// storedPack is the JSON in which a library and a table keep a pack. It loads many times as fast as YAML.
type storedPack struct {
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
	from := storedPack{Content: p.Content}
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
	return json.Marshal(storedPack{Format: packFormat, Header: p.Header, Content: p.Content, Renames: p.Renames})
}

const maxCredit = 200

func (p *Pack) rules() (engine.Rules, error) {
	return p.game.layOver(p.game.plain, p.game.plain, p.Content)
}

// ReadFile takes a parsed YAML file. It fails with every fault and its line.
func (g *Game) ReadFile(file *yamlfile.File) (*Pack, error) {
	if file.IsAdventure() {
		return nil, errors.New("that is an adventure, not a pack")
	}
	loaded := pack.Decode(file, g.game)
	if _, err := pack.Lay(g.game, []any{g.plain.Content()}, file); err != nil {
		return nil, err
	}
	g.game.Normalize(loaded.Content)
	loaded.System = g.game.Info().ID
	loaded.Name = cmp.Or(strings.TrimSpace(loaded.Name), NameOf(file.Name))
	return &Pack{Pack: loaded, game: g, EncodingNotice: file.EncodingNotice()}, nil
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
	for _, list := range p.game.listEditors(p.game.plain) {
		form := list.Form()
		switch n := list.Len(p.Content); {
		case n == 1:
			counts = append(counts, "1 "+form.Noun)
		case n > 1:
			counts = append(counts, humanize.Comma(int64(n))+" "+strings.ToLower(form.Title))
		}
	}
	return text.List(counts)
}
