package spreadsheet

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/pack"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func request(system, kind string) Request {
	game, _ := games.Find(system)
	return Request{Game: game, List: must(Find(game, kind))}
}

func monsters(data string) (Result, error) {
	return Import(request("suits", "monsters"), "f", []byte(data))
}

func sample(name string) string { return string(must(os.ReadFile(filepath.Join("testdata", name)))) }

// The Goblin has the face, text and power of the built-in one, since the sheets have no columns for those.
const bestiary = `system: suits

monsters:
  - name: Goblin
    face: goblin
    text: "Small, quick, and armed with whatever it last stole."
    toughness: 3
    hits: 1
    powers:
      - name: Craven
        text: "Once it bleeds, the sight of a fallen friend is enough."
        when: ally-falls
        if:
          bearer: hurt
          option: "powers=on"
        effect:
          kind: flee
    notes: Runs when alone
  - name: Barrow Wight
    toughness: 8
    hits: 3
    undead: true
    trump: hearts
    notes: "Cold, and patient"
  - name: Fée des Marais
    toughness: 6
    hits: 2
    trump: diamonds
    notes: "Calls herself \"Auntie\""
  - name: "Ogre/Chief: the Old-One"
    toughness: 11
    hits: 5
    trump: clubs
    notes: "=2+2 is all he knows"
`

func TestSamplesAgree(t *testing.T) {
	for name, notice := range map[string]string{
		"bestiary.csv": "", "same/spreadsheet-europe.csv": "read as windows-1252", "same/unicode-text.txt": "",
		"same/title-and-gaps.csv": `the column "Page" is left out`,
	} {
		got, err := monsters(sample(name))
		notices := strings.Join(got.Notices, "")
		rightNotices := strings.Contains(notices, notice) && (notice != "" || notices == "")
		if err != nil || got.Text != bestiary || !rightNotices {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

// workbook has a sheet for each list of rows, called Sheet1 and so on. Its second column shows no decimals.
func workbook(sheets ...[][]any) string {
	book := excelize.NewFile()
	defer book.Close()
	for i, rows := range sheets {
		name := fmt.Sprint("Sheet", i+1)
		must(book.NewSheet(name))
		must(0, book.SetColStyle(name, "B", must(book.NewStyle(&excelize.Style{NumFmt: 1}))))
		for n := range rows {
			must(0, book.SetSheetRow(name, fmt.Sprint("A", n+1), &rows[n]))
		}
	}
	return must(book.WriteToBuffer()).String()
}

var headings = []any{"Name", "Toughness", "Hits", "Undead"}

func TestWaysOfSaving(t *testing.T) {
	const want = "system: suits\n\nmonsters:\n  - name: Imp\n    toughness: 5\n    hits: 2\n    undead: true\n"
	for _, data := range []string{
		"sep=;\rname;toughness;hits;undead\rImp;5,00;2;WAHR",
		"Name\n\nName:|Toughness (2-99)|Hits*|Undead?|Trump\nImp|+5|02|✓|-\n",
		"name, toughness, hits, undead\n \"Imp\" , \"5.0\", '2, X,,\nname, toughness, hits, undead\n# the end\n",
		"\tname\ttoughness\thits\tundead\n1\t\u00a0Imp\t５\t٢\t1\n",
		workbook([][]any{{"Read me"}}, [][]any{{"Bestiary"}, {}, headings, {"Imp", 5.0, "2", true}}),
	} {
		if got, err := monsters(data); err != nil || got.Text != want {
			t.Errorf("%.80q: got %q, %v", data, got.Text, err)
		}
	}
}

func TestTotalsAndLookalikes(t *testing.T) {
	const top = "name,toughness,hits\nFée Noire,60,1\nOrc,50,2\n"
	got := must(monsters("```csv\nname,toughness,hits\nFe\u0301e\u00a0Noire,60,1\nOrc,50,2\nTotal:,110,3\n```\n"))
	if got.Text != must(monsters(top)).Text || !strings.Contains(got.Notices[0], "row 5 adds up") {
		t.Errorf("got %+v", got)
	}
	if got := must(monsters(top + "Total,9,9")); !strings.Contains(got.Text, "name: Total") {
		t.Errorf("a monster called Total was lost: %+v", got)
	}
}

func TestRefusals(t *testing.T) {
	const top = "name,toughness,hits,undead,trump\n"
	imp := [][]any{headings, {"Imp", 3, 1}}
	for _, c := range [][2]string{
		{sample("refused/fraction.csv"), `f: row 3: toughness "2.7" is not a whole number: write 2 or 3`},
		{sample("refused/same-name.csv"), `rows 2 and 3 have the same name`},
		{sample("refused/no-toughness.csv"), `no toughness column: the columns found are "name" and "hits"`},
		{"name,toughnes,hits\nImp,3,1", `did you mean "toughness" for "toughnes"?`},
		{"name,toughness,hits,undaed\nImp,3,1,x", `did you mean "undead"?`},
		{"name,hits,toughness,Hits\nImp,3,3,1", `columns B and D are both headed "hits"`},
		{top + "Imp,3,1.000", `may mean 1 or 1000`},
		{top + "Imp,3,0,1,no,clubs", `row 2: there are more cells than headings`},
		{top + "\"Imp,3,1\nOrc,3,1\n\"Elf\",3,1", `row 2: a quotation mark is never closed`},
		{top + "Cave Rat,3,1\n\ncave-rat,3,1", `rows 2 and 4 have the same name`},
		{top, "no monsters below"},
		{" \n,,\n", "the file is empty"},
		{top + strings.Repeat("a,3,1\n", maxRows), "stopped after 100 faults"},
		{strings.Repeat("a,", maxColumns+1), "more columns than the limit"},
		{workbook([][]any{headings, {}, {"Imp", 2.7, 1}}), `row 3: toughness "2.7" is not a whole`},
		{workbook(imp, imp), "choose one with --sheet"},
		{workbook(imp)[:900], "damaged"},
	} {
		if got, err := monsters(c[0]); err == nil || !strings.Contains(err.Error(), c[1]) || got.Text != "" {
			t.Errorf("%.60q: got %q, %v; want %s", c[0], got.Text, err, c[1])
		}
	}
}

func TestAllFaultsComeAtOnce(t *testing.T) {
	_, err := monsters("name,toughness,hits,undead,trump\nImp,1,,maybe,herats\n\nOrc,3,1,,spades\nElf,3,1\n,3,1\n")
	const want = `f: row 2: toughness "1" is out of range: write a number from 2 to 99
f: row 2: hits is missing: fill in column C, or delete the row
f: row 2: undead "maybe" is neither yes nor no: write one of those, or leave it empty
f: row 2: trump "herats" is not a suit: did you mean "hearts"?
f: row 4: monster "Orc": a monster’s trump is clubs, or diamonds or hearts if it uses magic (S20)
f: row 6: name is missing: fill in column A, or delete the row`
	if err == nil || err.Error() != want {
		t.Errorf("got %v", err)
	}
}

func TestSheetCanBeChosen(t *testing.T) {
	r := request("suits", "monsters")
	r.Sheet = "sheet2"
	got, err := Import(r, "f", []byte(workbook([][]any{headings, {"Imp", 3, 1}}, [][]any{headings, {"Orc", 3, 1}})))
	if err != nil || !strings.Contains(got.Text, "Orc") {
		t.Errorf("got %q, %v", got.Text, err)
	}
}

// roundTrip takes an imported pack through the pack reader, the game, an export and a second import.
func roundTrip(t *testing.T, r Request, packYAML string) (csv string) {
	t.Helper()
	file, err := yamlfile.Read("pack", []byte(packYAML))
	if err == nil {
		_, err = pack.Rules(r.Game, file)
	}
	if err != nil {
		t.Fatalf("%v in\n%s", err, packYAML)
	}
	exported := must(Export(r.List, pack.Decode(file, r.Game).Content))
	if again, err := Import(r, "csv", []byte(exported.Text)); err != nil || again.Text != packYAML {
		t.Fatalf("%q became %q, then %q, %v", packYAML, exported.Text, again.Text, err)
	}
	return exported.Text
}

func TestExportRunsNoFormula(t *testing.T) {
	const cells = "name,toughness,hits,notes\n@Imp,3,1,''=1\n-Elf,3,1,a;=1\nNo,3,1,'Tis +1\n"
	const want = "name,toughness,hits,undead,trump,notes,text\n" +
		"'@Imp,3,1,,,''=1,\n'-Elf,3,1,,,\"a;=1\",\nNo,3,1,,,'Tis +1,\n"
	if got := roundTrip(t, request("suits", "monsters"), must(monsters(cells)).Text); got != want {
		t.Errorf("got %q", got)
	}
}

func TestEveryBuiltinListComesBack(t *testing.T) {
	for _, r := range []Request{
		request("suits", "monsters"), request("suits", "spells"), request("suits", "miracles"),
		request("suits", "items"), request("showdown", "monsters"),
	} {
		csv := must(Export(r.List, must(pack.BuiltinContents(r.Game))...)).Text
		if again := roundTrip(t, r, must(Import(r, "csv", []byte(csv))).Text); again != csv {
			t.Errorf("%s became %s", csv, again)
		}
	}
}

func FuzzImport(f *testing.F) {
	for _, name := range []string{
		"bestiary.csv", "same/spreadsheet-europe.csv", "same/unicode-text.txt", "same/title-and-gaps.csv",
	} {
		f.Add(sample(name))
	}
	f.Add(workbook([][]any{headings, {"Imp", 5, 2, true}}))
	f.Add("name,toughness,hits,notes\nNull,3,1,\"a:\u00a0b\n\t#c \\ \x7f\u0085\u2028 🂡\"\n")
	f.Fuzz(func(t *testing.T, data string) {
		if got, err := monsters(data); err == nil {
			roundTrip(t, request("suits", "monsters"), got.Text)
		}
	})
}

func manyMonsters(n int) string {
	var csv strings.Builder
	csv.WriteString("name,toughness,hits,undead,trump,notes\n")
	for i := range n {
		fmt.Fprintf(&csv, "Marsh Beast %d,6,3,yes,clubs,\"%s\"\n", i, strings.Repeat("Wet, and cross. ", 10))
	}
	return csv.String()
}

func countFoes(packYAML string) int {
	game, _ := games.Find("suits")
	return len(must(pack.Rules(game, must(yamlfile.Read("pack", []byte(packYAML))))).Catalog().Foes)
}

func TestFiveThousandMonstersFit(t *testing.T) {
	if added := countFoes(must(monsters(manyMonsters(5000))).Text) - countFoes("system: suits"); added != 5000 {
		t.Errorf("got %d monsters", added)
	}
}

func BenchmarkLoadPack(b *testing.B) {
	for _, n := range []int{500, 1250, 5000} {
		pack := must(monsters(manyMonsters(n))).Text
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for b.Loop() {
				countFoes(pack)
			}
		})
	}
}
