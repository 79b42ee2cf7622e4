package yamlfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/deckhand-rpg/deckhand/internal/card"
)

type size struct {
	Hits int `json:"hits"`
}

// class is a name or a mapping.
type class struct {
	Name  string    `json:"name"`
	Trump card.Suit `json:"trump"`
}

func (c *class) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, &c.Name) == nil {
		return nil
	}
	type plain class
	return json.Unmarshal(data, (*plain)(c))
}

type monster struct {
	size
	Name   string            `json:"name"`
	Undead bool              `json:"undead"`
	Hand   card.Pile         `json:"hand"`
	Class  *class            `json:"class"`
	Weight float64           `json:"weight"`
	Notes  map[string]string `json:"notes"`
	Brood  []monster         `json:"brood"`
}

func readMonster(data []byte) (monster, error) {
	var m monster
	file, err := Read("m.yaml", data)
	if err != nil {
		return m, err
	}
	file.Decode(file.Root, &m)
	return m, file.Err()
}

func TestValuesMeanWhatTheirPlaceWants(t *testing.T) {
	cases := map[string]monster{
		"hits: 5.0":                  {size: size{5}},
		"hits: 010":                  {size: size{10}},
		"hits: '+5'":                 {size: size{5}},
		"weight: 2.5":                {Weight: 2.5},
		"undead: Yes":                {Undead: true},
		"name:\nhand:\nclass: ~":     {},
		"name: >\n  Old\n  Nan\n":    {Name: "Old Nan\n"},
		"name: 'a: #b' # c":          {Name: "a: #b"},
		"name: !!str 7":              {Name: "7"},
		"---\nname: a\n...\n":        {Name: "a"},
		"%YAML 1.2\n---\nname: a\n":  {Name: "a"},
		"# c\n---\nname: a\n---\n":   {Name: "a"},
		`{"name": "a", "hits": 2}`:   {Name: "a", size: size{2}},
		"notes: {1: no, on: 1.50}":   {Notes: map[string]string{"1": "no", "on": "1.50"}},
		"class: 7":                   {Class: &class{Name: "7"}},
		"class: {name: 7, trump: c}": {Class: &class{"7", card.Clubs}},
		"hand: [10d, 2s, 5h, Q♦]": {Hand: card.Pile{
			card.Of(10, card.Diamonds), card.Of(2, card.Spades), card.Of(5, card.Hearts), card.Of(card.Queen, card.Diamonds),
		}},
		"brood:\n- &rat {name: Rat, hits: 1}\n- *rat\n- {hits: 2, <<: *rat}": {
			Brood: []monster{{Name: "Rat", size: size{1}}, {Name: "Rat", size: size{1}}, {Name: "Rat", size: size{2}}},
		},
	}
	for text, name := range map[string]string{
		"name: Bite\t2\t1 reach\t# c":      "Bite\t2\t1 reach",
		"{name: a\tb}":                     "a\tb",
		"name: \"a\tb\t\tc\"\nhand:":       "a\tb\t\tc",
		"name: |\n  a\tb\n  \tc\n":         "a\tb\n\tc\n",
		"{name: Who? Me at 10:30?}":        "Who? Me at 10:30?",
		"name: a\x1b[1m\u2028b\u0085\x7fc": "a\x1b[1m\u2028b\u0085\x7fc",
		`{"name": "\ud83d\udc09 \/"}`:      "🐉 /",
	} {
		cases[text] = monster{Name: name}
	}
	cases["brood:\n\u00a0\u00a0-\u00a0name:\u00a0Old\u00a0Nan"] = monster{Brood: []monster{{Name: "Old\u00a0Nan"}}}
	for _, name := range []string{
		"7", "007", "no", "10e2", "1.50", "0x1F", "Null", "TRUE", ".inf", "2024-01-02", "1_000",
	} {
		cases["name: "+name] = monster{Name: name}
	}
	for text, want := range cases {
		if got, err := readMonster([]byte(text)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %+v, %v; want %+v", text, got, err, want)
		}
	}
}

func TestEveryFaultIsReportedAtOnce(t *testing.T) {
	_, err := readMonster([]byte(`name: Ogre
hits: 2.7
undaed: true
name: Troll
hand: [Ah, 1h, ~]
class: {name: brute, trunp: c}
brood:
  - {hits: lots, undead: maybe}
  - name: [a]
    hand: Ah
    hits: 99999999999999999999
    class: [a]
  - Rat
  - class: {colour: red, name: a}
`))
	want := `m.yaml:2: hits: expected a whole number, but found "2.7"
m.yaml:3: unknown key "undaed": did you mean "undead"?
m.yaml:4: the key "name" is repeated: it is already on line 1
m.yaml:5: hand: "1h" is not a card: write a rank and a suit, such as Ah, 10s or Qd
m.yaml:5: hand: the list has an empty item
m.yaml:6: unknown key "trunp": did you mean "trump"?
m.yaml:8: hits: expected a whole number, but found "lots"
m.yaml:8: undead: expected true or false, but found "maybe"
m.yaml:9: name: expected text, but found a list
m.yaml:10: hand: expected a list such as [a, b], but found "Ah"
m.yaml:11: hits: 99999999999999999999 is out of range
m.yaml:12: class: cannot use a list in this form
m.yaml:13: brood: expected keys with values, but found "Rat"
m.yaml:14: unknown key "colour": the choices are name, trump`
	if err == nil || err.Error() != want {
		t.Errorf("got\n%v\nwant\n%s", err, want)
	}
}

func TestFilesAsEditorsSaveThem(t *testing.T) {
	for name, encoding := range map[string]encoding.Encoding{
		"UTF-8 with a mark": unicode.UTF8BOM,
		"UTF-16LE":          unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE":          unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		"Windows-1252":      charmap.Windows1252,
	} {
		for _, newline := range []string{"\n", "\r\n", "\r"} {
			data, err := encoding.NewEncoder().Bytes([]byte("name: Zoë’s rat" + newline + newline + "hits: x" + newline))
			if err != nil {
				t.Fatal(err)
			}
			m, err := readMonster(data)
			if m.Name != "Zoë’s rat" || err == nil || !strings.HasPrefix(err.Error(), "m.yaml:3: hits") {
				t.Errorf("%s with %q: got %q, %v", name, newline, m.Name, err)
			}
		}
	}
}

func numbered(format string, n int) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, format, i, i+1)
	}
	return text.String()
}

func TestUnreadableFiles(t *testing.T) {
	for i, c := range []struct{ text, want string }{
		{"", "m.yaml: the file is empty"},
		{"# only a comment\n", "m.yaml: the file is empty"},
		{"- a\n", "m.yaml:1: expected keys with values"},
		{"\x89PNG\r\n\x1a\n\x00", "not a text file"},
		{"name: a\n---\nname: b\n", "m.yaml:2: a second document"},
		{"name: a\nhand: [Ah\n", "m.yaml:2: this is not valid YAML"},
		{"notes:\n\ta: b\n", "m.yaml:2: this is not valid YAML: indent with spaces"},
		{"name: *x\n", `no earlier value has the anchor "&x"`},
		{"brood: &x [*x]\n", `no earlier value has the anchor "&x"`},
		{"name: !include x\n", "reads as a YAML tag"},
		{strings.Repeat("#", MaxBytes+1), "limit of 2 MB"},
		{"a: " + strings.Repeat("[", 20000), "nested deeper"},
		{"a:\n" + strings.Repeat("- ", 20000) + "a", "nested deeper"},
		{"a0: &a0 x\n" + numbered("a%[2]d: &a%[2]d [*a%[1]d]\n", 100), "nested deeper"},
		{
			"a0: &a0 x\n" + numbered("a%[2]d: &a%[2]d [*a%[1]d, *a%[1]d, *a%[1]d, *a%[1]d]\n", 30),
			"more values than the limit",
		},
		{"a: &a " + strings.Repeat("x", 1<<20) + "\nb: [*a, *a, *a, *a]", "aliases make the file larger"},
		{numbered("a%d: %d\n", maxKeys+1), "more keys here than the limit"},
		{"a:\n" + strings.Repeat("-\n", maxMarks), "punctuation marks"},
		{"a:\n" + strings.Repeat("-\n", maxValues), "more values than the limit"},
		{"n\x00a\x00m\x00e\x00", "UTF-16 with no byte order mark"},
		{"%TAG ! x\n---\na: b", "%TAG"},
		{numbered("a%d: %d\n", 500), "stopped after 50 faults"},
	} {
		_, err := readMonster([]byte(c.text))
		var faults Faults
		if !errors.As(err, &faults) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("case %d: want %q, got %.300v", i, c.want, err)
		}
	}
}

func FuzzText(f *testing.F) {
	f.Add([]byte("F\xe9e\r\n"), "")
	f.Add([]byte("\xff\xfea\x00"), "")
	f.Add([]byte("\xcb\xe5\xf8\xe8\xe9"), "cp1251")
	f.Fuzz(func(t *testing.T, data []byte, label string) {
		text, taken, err := Text(data, label)
		if err == nil && (!utf8.ValidString(text) || strings.ContainsAny(text, "\r\x00")) {
			t.Errorf("got %q", text)
		}
		if _, again, _ := Text(data, label); again != taken {
			t.Errorf("took %v, and then %v", taken, again)
		}
	})
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		"name: a\nhits: 5.0\nhand: [Ah]\nclass: {trump: c}", "brood:\n- &a {name: |\n   x}\n- <<: *a",
		"? a\n: !!str b", "\xff\xfea\x00",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, err := readMonster(data); err != nil && !strings.HasPrefix(err.Error(), "m.yaml:") {
			t.Errorf("the error does not name the file: %v", err)
		}
	})
}
