package spreadsheet

import (
	"strings"
	"testing"
)

// outcome is all that an import says.
func outcome(r Request, data string) string {
	got, err := Import(r, "f", []byte(data))
	said := strings.Join(append(got.Notices, got.Layout.Skipped...), "\n") + "\n" + got.Text
	if err != nil {
		said += "REFUSED " + err.Error()
	}
	return said
}

// wantAll checks that each wanted text is there, or is not if it starts with "!".
func wantAll(t *testing.T, got string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if unwanted, negated := strings.CutPrefix(want, "!"); strings.Contains(got, unwanted) == negated {
			t.Errorf("want %q in:\n%s", want, got)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	for name, wanted := range map[string][]string{
		"rows-placeholder.csv":            {`REFUSED f: row 3: hits "depends" is not a whole number`},
		"number-with-dice.csv":            {"hits: 9\n", `row 2: hits "9 (2d6+2)" is read as 9, and the bracket is left out`},
		"encoding-1251.csv":               {"not Unicode, and was read as", "--encoding"},
		"names-accent.csv":                {"name: Élémentaire", "name: Moorjäger", "!Unicode"},
		"names-apostrophe.csv":            {"name: Will-o'-Wisp", "name: Hag’s Cat"},
		"xlsx-bad-xml-ampersand.xlsx":     {"REFUSED f: the workbook is damaged"},
		"xlsx-error-name.xlsx":            {`REFUSED f: row 2: name holds the error "#REF!"`},
		"xlsx-unsaved-formula-row.xlsx":   {"REFUSED f: row 3: name holds a formula with no saved result"},
		"xlsx-long-sheet-name-alone.xlsx": {"name: Bog Eel", "name: Reed Wight"},
	} {
		wantAll(t, outcome(request("suits", "monsters"), sample("sheets/"+name)), wanted...)
	}
}

func TestEncodingCanBeChosen(t *testing.T) {
	r := request("suits", "monsters")
	r.Encoding = "cp1251"
	wantAll(t, outcome(r, sample("sheets/encoding-1251.csv")), "name: Болотник", "name: Леший", "!Unicode")
	r.Encoding = "utf-8"
	wantAll(t, outcome(r, sample("sheets/encoding-1251.csv")), "REFUSED f: line 2 is not utf-8")
	r.Encoding = "utf-16le"
	wantAll(t, outcome(r, sample("same/unicode-text.txt")[2:]), "name: Fée des Marais")
}

func TestFaultyRowsCanBeSkipped(t *testing.T) {
	const top = "name,toughness,hits,trump\n"
	const rows = "Eel,5,2\nBlank,,1\nHuge,100,1\nSpade,5,1,spades\nCrab,6,1\neel,7,1\n#REF!,3,1\n" +
		"Vague,5,varies (see text)\nTotal,131,8\n"
	r := request("suits", "monsters")
	if got, err := Import(r, "f", []byte(top+rows)); err == nil || got.Layout.ValidRows != 2 {
		t.Errorf("got %+v, %v", got, err)
	}
	r.SkipFaulty = true
	wantAll(t, outcome(r, top+rows),
		"monsters:\n  - name: Eel\n    toughness: 5\n    hits: 2\n  - name: Crab\n", "!name: Total",
		`row 3, "Blank", is left out`, `row 4, "Huge"`, `row 5, "Spade"`,
		`row 7, "eel"`, `row 8, "#REF!"`, `row 9, "Vague"`)
	for _, refused := range []string{top + "Blank,,1", top + "Eel,5,2\n\"Crab,6,1\nOrc,3,1", "name,hits\nEel,2"} {
		wantAll(t, outcome(r, refused), "REFUSED")
	}
}

func TestBrackets(t *testing.T) {
	r := request("suits", "monsters")
	const cells = "name,toughness,hits\nEel,15 (natural armour),47 (5d8+25)\nCrab,6,12[2d8]\nNewt,6,3\u00a0(1d6)"
	wantAll(t, outcome(r, cells), "toughness: 15", "hits: 47", "hits: 12", "hits: 3", "as it is in 2 more rows")
	for _, cell := range []string{"(5)", "5 (a) or 7 (b)", "2.5 (1d4)", "2d6 (7)", "1/2 (a)"} {
		wantAll(t, outcome(r, "name,toughness,hits\nEel,5,"+cell), "REFUSED f: row 2: hits")
	}
}

func TestDoubtfulProseGoesToTheGM(t *testing.T) {
	for heading, key := range map[string]string{
		"Description": "notes", "Text (GM only)": "notes", "Description (players)": "text",
	} {
		wantAll(t, outcome(request("suits", "monsters"), "name,toughness,hits,"+heading+"\nEel,5,2,Shy"), key+": Shy")
	}
}
