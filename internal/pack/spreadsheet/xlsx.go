package spreadsheet

import (
	"bytes"
	"cmp"
	"encoding/hex"
	"encoding/xml"
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
)

const (
	maxSheets = 256
	maxShared = 500_000
	// maxLinks bounds the parts that a workbook may point to.
	maxLinks = 4 * maxSheets
	// maxSheetName is far past Excel's own limit, which other programs ignore.
	maxSheetName = 1000
)

// An xlsxFile reads a workbook as a stream. No spreadsheet library is used for this, because they load all of a
// workbook whatever that costs, read on past damage, and do not tell a formula with no result from an empty cell.
type xlsxFile struct {
	*archive
	sheets []sheet
	shared []string
	// formats has the number format of each cell style.
	formats   []numberFormat
	formatter *formatter
	// uncalculated is set by programs that write formulas without working them out, and store 0 as each result.
	uncalculated bool
	// cells and text count what the sheets have come to, with their gaps filled in and their shared strings written out.
	cells, text int
}

type sheet struct {
	name, part string
	hidden     bool
}

// link leads from one part to another.
type link struct{ id, kind, part string }

// readWorkbook reads the sheet of a name, or else every one that is not hidden. It lists the sheets even if it then
// fails.
func readWorkbook(data []byte, only string) (source, error) {
	b, err := openXLSX(data)
	if err != nil {
		return source{}, err
	}
	var src source
	var quoted []string
	for _, s := range b.sheets {
		src.sheets = append(src.sheets, s.name)
		quoted = append(quoted, yamlfile.Excerpt(s.name))
	}
	chosen := slices.DeleteFunc(slices.Clone(b.sheets), func(s sheet) bool { return s.hidden })
	if only != "" {
		i := names.Index(b.sheets, only, func(s sheet) string { return s.name })
		if i < 0 {
			return src, fmt.Errorf("there is no sheet %s: the workbook has %s",
				yamlfile.Excerpt(only), strings.Join(quoted, ", "))
		}
		chosen = b.sheets[i : i+1]
	}
	if len(chosen) == 0 {
		chosen = b.sheets
	}
	for _, s := range chosen {
		g, err := b.readSheet(s)
		if _, over := errors.AsType[limitError](err); over && len(chosen) > 1 {
			return src, fmt.Errorf("%w, or choose one of its sheets", err)
		}
		if err != nil {
			return src, err
		}
		src.grids = append(src.grids, g)
	}
	return src, nil
}

func openXLSX(data []byte) (*xlsxFile, error) {
	a, err := openArchive(data)
	if err != nil {
		return nil, err
	}
	b := &xlsxFile{archive: a, formatter: &formatter{}}
	if a.parts["/_rels/.rels"] == nil {
		return nil, errNotWorkbook
	}
	top, err := b.readLinks("/")
	if err != nil {
		return nil, err
	}
	main := partOf(top, "officeDocument")
	if !strings.HasSuffix(main, ".xml") {
		return nil, errNotWorkbook
	}
	links, err := b.readLinks(main)
	if err != nil {
		return nil, err
	}
	if err := b.readSheetList(main, links); err != nil {
		return nil, err
	}
	if len(b.sheets) == 0 {
		return nil, errNotWorkbook
	}
	if err := b.readShared(cmp.Or(partOf(links, "sharedStrings"), "/xl/sharedStrings.xml")); err != nil {
		return nil, err
	}
	return b, b.readStyles(cmp.Or(partOf(links, "styles"), "/xl/styles.xml"))
}

func (b *xlsxFile) readLinks(from string) (links []link, err error) {
	folder, name := path.Split(from)
	err = b.read(folder+"_rels/"+name+".rels", visitor{start: func(stack []string, element xml.StartElement) error {
		if !endsWith(stack, "Relationship") {
			return nil
		}
		if len(links) == maxLinks {
			return overLimit("the workbook has more parts than the limit of %d", maxLinks)
		}
		part := attribute(element, "Target")
		if !path.IsAbs(part) {
			part = folder + part
		}
		if len(part) > maxSheetName {
			return errNotWorkbook
		}
		links = append(links, link{attribute(element, "Id"), path.Base(attribute(element, "Type")), part})
		return nil
	}})
	return links, err
}

func partOf(links []link, kind string) string {
	for _, l := range links {
		if l.kind == kind {
			return l.part
		}
	}
	return ""
}

func (b *xlsxFile) readSheetList(part string, links []link) error {
	return b.read(part, visitor{start: func(stack []string, element xml.StartElement) error {
		switch {
		case endsWith(stack, "workbook", "workbookPr"):
			b.formatter.from1904, _ = strconv.ParseBool(attribute(element, "date1904")) // left out, it is false
		case endsWith(stack, "workbook", "calcPr"):
			b.uncalculated, _ = strconv.ParseBool(attribute(element, "fullCalcOnLoad"))
		case endsWith(stack, "sheets", "sheet"):
			if len(b.sheets) == maxSheets {
				return overLimit("the workbook has more sheets than the limit of %d", maxSheets)
			}
			id := attribute(element, "id")
			name := attribute(element, "name")
			state := attribute(element, "state")
			i := slices.IndexFunc(links, func(l link) bool { return l.id == id })
			repeated := slices.ContainsFunc(b.sheets, func(s sheet) bool { return s.name == name })
			if i < 0 || name == "" || len(name) > maxSheetName || repeated {
				return errNotWorkbook
			}
			b.sheets = append(b.sheets, sheet{name, links[i].part, state == "hidden" || state == "veryHidden"})
		}
		return nil
	}})
}

// readShared reads the strings that cells share. The part may be missing, which is damage only if a cell needs it.
func (b *xlsxFile) readShared(part string) error {
	if b.parts[partName(part)] == nil {
		return nil
	}
	var text []byte
	return b.read(part, visitor{
		text: func(stack []string, more []byte) error {
			if endsWith(stack, "si", "t") || endsWith(stack, "si", "r", "t") {
				text = append(text, more...)
			}
			if len(text) > maxToken {
				return errLongCell
			}
			return nil
		},
		end: func(stack []string) error {
			if endsWith(stack, "si") {
				b.shared = append(b.shared, cellText(text))
				text = text[:0]
			}
			if len(b.shared) > maxShared {
				return overLimit("the workbook has more different texts than the limit of %d", maxShared)
			}
			return nil
		},
	})
}

func (b *xlsxFile) readStyles(part string) error {
	if b.parts[partName(part)] == nil {
		return nil
	}
	codes := map[int]string{}
	return b.read(part, visitor{start: func(stack []string, element xml.StartElement) error {
		custom := endsWith(stack, "numFmts", "numFmt")
		style := endsWith(stack, "cellXfs", "xf")
		if !custom && !style {
			return nil
		}
		id, err := strconv.Atoi(cmp.Or(attribute(element, "numFmtId"), "0"))
		switch {
		case len(b.formats)+len(codes) == maxStyles:
			return overLimit("the workbook has more cell styles than the limit of %d", maxStyles)
		case custom:
			codes[id] = attribute(element, "formatCode")
		default:
			b.formats = append(b.formats, numberFormat{id, codes[id]})
		}
		return err
	}})
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// cellText undoes the escapes, such as _x000D_, in which a workbook writes what XML cannot hold.
func cellText(stored []byte) string {
	if !bytes.Contains(stored, []byte("_x")) {
		return lineEnds.Replace(string(stored))
	}
	text := make([]byte, 0, len(stored))
	for len(stored) > 0 {
		r, escaped := unescape(stored)
		if !escaped {
			text = append(text, stored[0])
			stored = stored[1:]
			continue
		}
		stored = stored[escapeLength:]
		if low, paired := unescape(stored); paired && utf16.IsSurrogate(r) {
			r = utf16.DecodeRune(r, low)
			stored = stored[escapeLength:]
		}
		text = utf8.AppendRune(text, r)
	}
	return lineEnds.Replace(string(text))
}

const escapeLength = len("_x000D_")

// unescape reads the escape that a text starts with, if it does.
func unescape(text []byte) (r rune, escaped bool) {
	if len(text) < escapeLength || text[0] != '_' || text[1] != 'x' || text[escapeLength-1] != '_' {
		return 0, false
	}
	var unit [2]byte
	_, err := hex.Decode(unit[:], text[2:escapeLength-1])
	return rune(unit[0])<<8 | rune(unit[1]), err == nil
}
