package spreadsheet

import (
	"archive/zip"
	"bytes"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

const (
	someShared = `<sst><si><t>name</t></si><si><t>toughness</t></si><si><t>hits</t></si><si><t>notes</t></si>` +
		`<si><r><t>Bog </t></r><r><t>Eel</t></r><rPh><t>reading</t></rPh></si>` +
		`<si><t>a_x000D_&#10;b _x005F_x0041_</t></si></sst>`
	someStyles = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="d\-mmm"/></numFmts>` +
		`<cellXfs><xf/><xf numFmtId="164"/></cellXfs></styleSheet>`
	eelCells = `<c t="s"><v>4</v></c><c><v>5</v></c><c><f>1+1</f><v>2</v></c>`
)

// workbookOfXML is a workbook with its headings, and then one row of some cells.
func workbookOfXML(cells, shared, styles string) string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, part := range [][2]string{
		{"_rels/.rels", `<Relationships><Relationship Type="x/officeDocument" Target="xl/workbook.xml"/></Relationships>`},
		{"xl/workbook.xml", `<workbook><calcPr fullCalcOnLoad="1"/><sheets><sheet name="S" r:id="a"/></sheets></workbook>`},
		{"xl/_rels/workbook.xml.rels", `<Relationships><Relationship Id="a" Target="/xl/s.xml"/></Relationships>`},
		{"xl/sharedStrings.xml", shared},
		{"xl/styles.xml", styles},
		{"xl/s.xml", `<worksheet><sheetData>` +
			`<row><c t="s"><v>0</v></c><c t="s"><v>1</v></c><c t="s"><v>2</v></c><c t="s"><v>3</v></c></row>` +
			`<row>` + cells + `</row></sheetData></worksheet>`},
	} {
		must(must(archive.CreateHeader(&zip.FileHeader{Name: part[0]})).Write([]byte(part[1])))
	}
	must(0, archive.Close())
	return out.String()
}

func TestWorkbookCells(t *testing.T) {
	r := request("suits", "monsters")
	for cell, want := range map[string]string{
		`<c t="s"><v>5</v></c>`:               `notes: "a\nb _x0041_"`,
		`<c s="1"><v>45293</v></c>`:           `notes: "2-Jan"`,
		`<c><v>0.30000000000000004</v></c>`:   `notes: "0.3"`,
		`<c t="str"><f>""</f><v></v></c>`:     "name: Bog Eel\n    toughness: 5\n    hits: 2\n",
		`<c r="F2" t="e"><v>#N/A</v></c>`:     "name: Bog Eel",
		`<c t="e"><v>#N/A</v></c>`:            `row 2: notes holds the error "#N/A"`,
		`<c t="str"><f>A1</f></c>`:            "row 2: notes holds a formula with no saved result",
		`<c><f>A1</f><v>0</v></c>`:            "row 2: notes holds a formula with no saved result",
		`<c t="s"><v>6</v></c>`:               "damaged",
		`<c r="B2"><v>9</v></c>`:              "damaged",
		`<c><v>9</c>`:                         "damaged",
		`</row></sheetData></worksheet><row>`: "damaged",
	} {
		wantAll(t, outcome(r, workbookOfXML(eelCells+cell, someShared, someStyles)), want)
	}
	wantAll(t, outcome(r, workbookOfXML(eelCells, strings.TrimSuffix(someShared, "</sst>"), someStyles)), "damaged")
	changed := strings.Replace(workbookOfXML(eelCells, someShared, someStyles), "<v>5</v>", "<v>6</v>", 1)
	wantAll(t, outcome(r, changed), "damaged")
}

func TestHiddenSheetIsNamed(t *testing.T) {
	visible := workbook([][]any{{"Read me"}}, [][]any{headings, {"Imp", 3, 1}})
	book := must(excelize.OpenReader(strings.NewReader(visible)))
	must(0, book.SetSheetVisible("Sheet2", false))
	data := must(book.WriteToBuffer()).String()
	r := request("suits", "monsters")
	wantAll(t, outcome(r, data), `only the sheet "Sheet1" is read, not "Sheet2"`, "REFUSED")
	r.Sheet = "Sheet2"
	wantAll(t, outcome(r, data), "name: Imp")
}

// FuzzWorkbookParts changes the XML, since changes to the zipped bytes seldom get past the checksums.
func FuzzWorkbookParts(f *testing.F) {
	f.Add(eelCells+`<c r="D2" s="1"><v>45293</v></c>`, someShared, someStyles)
	f.Add(eelCells+`<c t="inlineStr"><is><t>a_xD83D__xDC09_</t></is></c>`, someShared, someStyles)
	f.Fuzz(func(t *testing.T, cells, shared, styles string) {
		got, err := monsters(workbookOfXML(cells, shared, styles))
		if err == nil && countFoes(got.Text) < countFoes("system: suits") {
			t.Errorf("the pack does not load: %q", got.Text)
		}
	})
}
