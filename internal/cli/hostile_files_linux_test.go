package cli

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"maps"
	"strconv"
	"strings"
)

// repeated makes n copies of a text between a start and an end, with each § as its number.
func repeated(start, text string, n int, end string) func() string {
	return func() string {
		if !strings.Contains(text, "§") {
			return start + strings.Repeat(text, n) + end
		}
		var out strings.Builder
		for i := range n {
			out.WriteString(strings.ReplaceAll(text, "§", strconv.Itoa(i+1)))
		}
		return start + out.String() + end
	}
}

func joined(pieces ...func() string) func() string {
	return func() (text string) {
		for _, piece := range pieces {
			text += piece()
		}
		return text
	}
}

func fixed(text string) func() string { return repeated(text, "", 0, "") }

type xlsxParts map[string]func() string

func inlineCell(text string) string { return `<c t="inlineStr"><is><t>` + text + `</t></is></c>` }

var sheetStart = "<worksheet><sheetData><row>" +
	inlineCell("name") + inlineCell("toughness") + inlineCell("hits") + inlineCell("notes") +
	"</row><row>" + inlineCell("Eel") + "<c><v>5</v></c><c><v>2</v></c></row>"

const (
	sheetEnd     = "</sheetData></worksheet>"
	twoNumbers   = "<c><v>5</v></c><c><v>2</v></c>"
	sheetPart    = "xl/sheet1.xml"
	sharedPart   = "xl/sharedStrings.xml"
	stylesPart   = "xl/styles.xml"
	tooMuchXML   = "XML tags and attributes"
	tooLongToken = "one cell or tag"
)

// xlsx is a workbook of some sheets that each have one monster, with some of its parts replaced.
func xlsx(sheets int, replaced xlsxParts) func() string {
	return func() string {
		parts := xlsxParts{
			"_rels/.rels": fixed(
				`<Relationships><Relationship Type="x/officeDocument" Target="xl/workbook.xml"/></Relationships>`),
			"xl/workbook.xml": repeated("<workbook><sheets>", `<sheet name="S§" r:id="r§"/>`, sheets, "</sheets></workbook>"),
			"xl/_rels/workbook.xml.rels": repeated("<Relationships>",
				`<Relationship Id="r§" Type="x/worksheet" Target="sheet§.xml"/>`, sheets, "</Relationships>"),
		}
		maps.Copy(parts, replaced)
		if parts[sheetPart] == nil {
			parts[sheetPart] = fixed(sheetStart + sheetEnd)
		}
		for i := range sheets {
			parts[fmt.Sprintf("xl/sheet%d.xml", i+1)] = parts[sheetPart]
		}
		var out bytes.Buffer
		archive := zip.NewWriter(&out)
		for name, text := range parts {
			part, _ := archive.Create(name) // a buffer takes every write
			_, _ = io.WriteString(part, text())
		}
		_ = archive.Close()
		return out.String()
	}
}

func rowsOf(row string, n int) func() string { return repeated(sheetStart, row, n, sheetEnd) }

func oneSheet(text func() string) func() string { return xlsx(1, xlsxParts{sheetPart: text}) }

func oneString(text string, n int) func() string {
	return repeated("<sst><si><t>", text, n, "</t></si></sst>")
}

func emptyParts() string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for i := range 90_000 {
		_, _ = archive.CreateRaw(&zip.FileHeader{Name: strconv.Itoa(i)}) // a buffer takes every write
	}
	_ = archive.Close()
	return out.String()
}

const sharedCell = `<c t="s"><v>0</v></c>`

var hostileWorkbooks = []hostileFile{
	{
		"styles", xlsx(1, xlsxParts{
			stylesPart: repeated("<styleSheet><cellXfs>", "<xf/>", 6e6, "</cellXfs></styleSheet>"),
		}), "cell styles",
	},
	{"fonts", xlsx(1, xlsxParts{stylesPart: repeated("<styleSheet>", "<b/>", 8e6, "</styleSheet>")}), tooMuchXML},
	{
		"formats", xlsx(1, xlsxParts{
			stylesPart: repeated("<s><numFmts>", `<numFmt numFmtId="§"/>`, 1e5, "</numFmts></s>"),
		}), "cell styles",
	},
	{"long-format", xlsx(1, xlsxParts{
		stylesPart: repeated(`<s><numFmts><numFmt numFmtId="0" formatCode="`, "d-mmm ", 42,
			`"/></numFmts><cellXfs><xf/></cellXfs></s>`),
		sheetPart: rowsOf("<row>"+inlineCell("Eel §")+twoNumbers+"<c><v>§</v></c></row>", 9000),
	}), "one of too many"},
	{"shared-strings", xlsx(1, xlsxParts{sharedPart: repeated("<sst>", "<si/>", 6e6, "</sst>")}), "different texts"},
	{
		"shared-text", xlsx(1, xlsxParts{
			sharedPart: oneString(" ", 3e4), sheetPart: rowsOf("<row>"+sharedCell+"</row>", 9000),
		}), "more text",
	},
	{"shared-notes", xlsx(1, xlsxParts{
		sharedPart: oneString("e\u0301", 500),
		sheetPart:  rowsOf("<row>"+inlineCell("Eel §")+twoNumbers+sharedCell+"</row>", 9000),
	}), "split the file"},
	{"shared-headings", xlsx(50, xlsxParts{
		sharedPart: oneString("\ufdfa(", 7),
		sheetPart:  repeated("<w><sheetData>", "<row>"+strings.Repeat(sharedCell, 150)+"</row>", 50, "</sheetData></w>"),
	}), "no name column"},
	{
		"rich-text", xlsx(1, xlsxParts{
			sharedPart: repeated("<sst><si>", "<t>"+strings.Repeat("_x", 1e5)+"</t>", 160, "</si></sst>"),
		}), tooLongToken,
	},
	{
		"escapes", xlsx(1, xlsxParts{
			sharedPart: repeated("<sst>", "<si><t>"+strings.Repeat("_x", 1e5)+"</t></si>", 160, "</sst>"),
		}), "Eel",
	},
	{"far-row", oneSheet(rowsOf(`<row r="2000000000"><c><v>1</v></c></row>`, 1)), "damaged"},
	{"far-column", oneSheet(rowsOf(`<row><c r="XFD3"><v>1</v></c></row>`, 9000)), "more columns"},
	{"far-cells", xlsx(20, xlsxParts{sheetPart: rowsOf(`<row><c r="IV3"><v>1</v></c></row>`, 9000)}), "more cells"},
	{"empty-cells", oneSheet(rowsOf("<row>"+strings.Repeat("<c/>", 16000)+"</row>", 500)), tooMuchXML},
	{"empty-rows", oneSheet(rowsOf("<row/>", 1e6)), "Eel"},
	{
		"merged", oneSheet(repeated(sheetStart+`</sheetData><dimension ref="A1:XFD1048576"/>`,
			`<mergeCell ref="A1:XFD1048576"/>`, 5e5, "</worksheet>")), "Eel",
	},
	{"full", oneSheet(rowsOf("<row>"+inlineCell("Eel §")+strings.Repeat(twoNumbers, 20)+"</row>", 9990)), "Eel 9990"},
	{"sheets", xlsx(300, nil), "more sheets"},
	{"parts", emptyParts, "not an .xlsx"},
	{"zip-bomb", oneSheet(rowsOf(" ", 40<<20)), "unzipped"},
	{"long-cell", oneSheet(rowsOf("a", 30<<20)), tooLongToken},
	{"deep-xml", oneSheet(rowsOf("<a>", 9e6)), "damaged"},
	{"wide-tag", oneSheet(repeated("<worksheet", ` a=""`, 6e6, "/>")), tooLongToken},
	{"wide-tags", oneSheet(rowsOf("<a"+strings.Repeat(` a=""`, 9e4)+"/>", 70)), tooMuchXML},
}

const csvStart = "name,toughness,hits,trump,notes\nEel,5,2\n"

var hostileText = []hostileFile{
	{"commas", repeated(csvStart+";\t|\n", ",", 2e6, ""), "Eel"},
	{"newlines", repeated(csvStart+";\t|", "\n", 2e6, ""), "Eel"},
	{"wide-rows", repeated(csvStart, strings.Repeat(",", 200)+"a;\t|\n", 9990, ""), "more cells than headings"},
	{"quotes", repeated(csvStart, `"a"b;`, 4e5, ""), "Eel"},
	{"long-name", repeated(csvStart, "\ufdfa", 6e5, ",5,2"), "too long"},
	{"long-names", repeated(csvStart, strings.Repeat("\ufdfa", 60)+"§,5,2\n", 9990, ""), "split the file"},
	{"accents", repeated(csvStart, strings.Repeat("é", 55)+"§,5,2\n", 9990, ""), "9990"},
	{"cell-faults", repeated(csvStart, "Eel §,x,y,z\n", 9990, ""), "row 9992"},
	{"rule-faults", repeated(csvStart, "Eel §,5,2,spades\n", 9990, ""), "were not checked"},
	{"totals", repeated(csvStart, "Eel §,5,2\nTotal,2,1\n", 4990, ""), "same name"},
	{"not-unicode", repeated(csvStart, "\xe9\xe0", 1e6, ""), "not Unicode"},
	{"bestiary", repeated(csvStart, "Marsh Beast §,5,2,clubs,"+strings.Repeat("Wet. ", 20)+"\n", 9990, ""), "Beast 9990"},
}

const (
	packStart     = "system: suits\n"
	tooManyMarks  = "punctuation marks"
	tooManyValues = "more values"
	validEel      = "- {name: Eel §, toughness: 5, hits: 2}\n"
)

var hostileYAML = []hostileFile{
	{"brackets", repeated(packStart+"a: ", "[", 2e6, ""), tooManyMarks},
	{"some-brackets", repeated(packStart+"a: ", "[", 2e5, ""), "nested deeper"},
	{"dashes", repeated(packStart+"a:\n", "- ", 2e5, ""), "nested deeper"},
	{"items", repeated(packStart+"a: [", "a,", 249_000, "]"), tooManyValues},
	{"pairs", repeated(packStart+"a: [", "a: ,", 124_000, "]"), tooManyValues},
	{"keys", repeated(packStart+"a: {", "k§,", 249_000, "}"), "more keys"},
	{"keyless", repeated(packStart+"a:\n", "- ?\n", 124_000, ""), tooManyValues},
	{"anchors", repeated(packStart+"a: [", "&§ ,", 230_000, "]"), tooManyValues},
	{"comments", repeated(packStart, "#\n\n", 249_000, ""), "ok"},
	{"documents", repeated(packStart, "---\n", 249_000, ""), "ok"},
	{"blank-lines", repeated(packStart+"about: |\n  a", "\n", 2e6, "  b"), "ok"},
	{"tabs", repeated(packStart+`about: "a`, "\t", 2e6, `"`), "ok"},
	{"angles", repeated(packStart+"about: a", "<", 2e6, ""), "ok"},
	{"long-key", joined(repeated(packStart+"? ", "k", 1e6, "\n: ["), repeated("", "a,", 1e5, "]")), "unknown key"},
	{
		"aliases", joined(repeated(packStart+"monsters:\n- &m {abilities: [", "{},", 1000, "]}\n"),
			repeated("", "- *m\n", 4000, "")), tooManyValues,
	},
	{"empty-entries", repeated(packStart+"classes: [", "{},", 120_000, "]"), "more entries"},
	{
		"same-fault", joined(repeated(packStart+"monsters: [&m x,", "*m,", 9000, ""),
			repeated("&n {},", "*n,", 10_000, "]")), "expected keys",
	},
	{
		"late-faults", joined(repeated(packStart+"monsters:\n", validEel, 19_000, ""),
			repeated("", "- {name: Bad §}\n", 60, "")), "toughness",
	},
	{
		"accented-names", repeated(packStart+"monsters:\n",
			"- {name: "+strings.Repeat("é", 28)+"§, toughness: 5, hits: 2}\n", 20_000, ""), "ok",
	},
	{"references", joined(
		repeated(packStart+"spells:\n", "- {name: Zäp §, difficulty: 5}\n", 1000, "rivals:\n"),
		repeated("", "- {name: Witch §, class: mage, spells: [Zäp 999, Zäp 998]}\n", 990, ""),
	), "ok"},
	{"japanese-references", joined(
		repeated(packStart+"spells:\n", "- {name: 沼の魔女の呪文§, difficulty: 5}\n", 1000, "rivals:\n"),
		repeated("", "- {name: Witch §, class: mage, spells: [沼の魔女の呪文999, 沼の魔女の呪文998]}\n", 990, ""),
	), "ok"},
	{
		"samples", joined(repeated(packStart+"monsters:\n", validEel, 15_000, "sample:\n"),
			repeated("", "- {monster: eel 15000}\n", 1000, "")), "split",
	},
	{"unknown-classes", joined(
		repeated("system: showdown\nclasses:\n",
			"- {name: A class with a name that is as long as a name can be §, hand: 5}\n", 100, "monsters:\n"),
		repeated("", "- {name: Eel §, class: x}\n", 20_000, ""),
	), "no class"},
}

const storyStart = "system: suits\nname: A\n"

var hostileAdventures = []hostileFile{
	{"scenes", repeated(storyStart+"scenes:\n", "- {id: s§, next: s1}\n", 39_000, ""), "more entries"},
	{
		"unknown-scenes", repeated(storyStart+"scenes:\n",
			"- {id: s§, choices: ["+strings.Repeat("{text: a, to: x§y},", 10)+"]}\n", 3000, ""), "unknown scene",
	},
	{
		"story-items",
		repeated(storyStart+"scenes: [{id: a, title: A, ending: won}]\nitems:\n", "- {name: Ïtem §}\n", 1000, ""), "ok",
	},
	{"deeds", joined(
		repeated(storyStart+"scenes:\n- id: a\n  title: A\n  ending: won\n  deeds: [", "dëed §,", 60_000, "]\n  also:\n"),
		repeated("", "  - {unless: [dëed 9]}\n", 25_000, ""),
	), "split"},
	{
		"foes", repeated(storyStart+"scenes:\n- {id: z, title: Z, ending: won}\n- id: a\n  fight:\n    foes:\n",
			"    - {foe: Goblin}\n", 10_000, ""), "dead end",
	},
	{
		"checks", repeated(storyStart+"scenes:\n- id: a\n  choices:\n",
			"  - {text: a, check: {ability: stealth, difficulty: 9, pass: a, fail: a}}\n", 15_000, ""), "dead end",
	},
}

var hostileScenarios = []hostileFile{
	{"scenario-brackets", repeated(packStart+"steps: ", "[", 2e6, ""), tooManyMarks},
	{
		"scenario-steps",
		repeated(packStart+"cast: [{name: Ann, class: mage}]\nsteps:\n", "- Bob§ draw\n", 100_000, ""), "Bob1",
	},
	{
		"scenario-cast", repeated(packStart+"steps: []\ncast:\n", "- {name: Ann §, class: mage}\n", 30_000, ""),
		"more entries",
	},
}
